# What is said around a model's suggestion.
title: "Suggestion from a model{? ({model})}: not tested"
why: "Why{?, though the model is not sure{unsure}}: {why}"
where: "Where: line {line} of {file|the script}{?, column {key}}."
fix: "Fix: {fix}"
changes-output: "Warning: this fix can change the rows that the job writes, because {because}."
no-patch: "The model's patch is not shown, because {because}."
apply: "To apply the patch, use glue-triage fix with --suggested."
removed:
  link: "[link removed]"
  command: "[command removed]"
# Why the rows can change.
rows:
  model: the model says so
  limit: the patch adds a limit
  sample: the patch adds a sample
  distinct: the patch removes duplicates
  filter: the patch adds a filter
  logic: the patch changes how the rows are computed
# Why a patch was dropped.
withheld:
  too-large: it is too large to review
  no-file: it changes a file that is not in the job's code
  unused-file: it changes a file that the job does not use
  not-found: the text that it replaces is not in the file
  several-places: the text that it replaces is in several places
  overlap: two of its edits overlap
  no-change: it changes nothing
  hidden: it changes a line that holds a hidden secret
  secret: it adds a secret, or a new use of one
  syntax: the patched code does not parse
  unread: the job's code could not be analysed, so the patch cannot be checked
  too-complex: the patched code could not be analysed, so it cannot be checked
  invisible: it adds an invisible or look-alike character
  package: it brings in a new package
  risky: it can start a process, delete data or run other code, as eval does
  target: it adds, drops or changes a target or a write mode
  condition: it changes whether a write runs, or whether its failure fails the job
  source: it adds, drops or changes a source
  call: it adds, drops or changes a network call, or a call that cannot be checked
  setting: it changes a setting that can redirect data or load code
  address: it names a bucket or a host that the job does not use
# Why a reply could not be used.
unusable:
  too-long: the reply is longer than 200,000 characters
  broken: the reply's JSON is cut short or not valid; copy the whole answer, with plain quotation marks
  no-answer: the reply has no JSON object with the texts "why" and "fix"
  not-quoted: "the settings have quoteLogs: false, so no data from a run is sent to a model, and no reply is shown"
  one-run: "--reply works with one run, so give one recording"
  one-input: "standard input can hold the logs or the reply, not both"
  not-shown: "a suggestion is shown with --format text, json or html"
