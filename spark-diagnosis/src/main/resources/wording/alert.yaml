# The alert's own sentences, which all of its formats share.
headline:
  failure: '{?probably, {likely}}{what}'
  warning: '{?succeeded, but {succeeded}}{what}'
  slower: succeeded, but was slower than the baseline run
all-clear:
  state: the run's state is {state}
  restart: Glue ended the streaming run in order to restart it
  saved-logs: no failure found
no-alert:
  state: A run in this state raises no alert.
  saved-logs: 'These logs show no error that ended the run. A run that timed out or was killed leaves no such error. The error may also be in another stream: check both the error and the output log group.'
outlook:
  stuck: Check the run now. It is still running{?, and has cost {cost} so far}.
  missed: "Check the job now: its output is late."
retry:
  none: Glue will not retry.
  not-known: It is not known whether Glue will retry.
  under-way: 'Glue is retrying: this was attempt {attempt} of {attempts}.'
orchestrator:
  once: '{name} starts this job, so start any rerun there.'
  counted: This is failure {failure} of {pageAfter}. {name} starts this job, so start any rerun there.
  in-a-row: This is failure {failure} in a row. {name} starts this job, so start any rerun there.
# The verdict, which leads with the action. Its keys are whether a rerun is safe, and then whether
# one would help. A sentence on Glue's retries follows it.
rerun:
  safe:
    'yes': 'Rerun it: a rerun is safe, and is likely to work.'
    maybe: 'Follow the fix below first. Then a rerun is safe, and may work.'
    'no': Fix this first, or expect the same failure. After the fix, a rerun is safe.
    unknown: Find the cause. A rerun is safe, but may not help.
  # In place of safe.yes, where something else may be rerunning the job already.
  unless-retried: Check that no retry is under way. If none is, a rerun is safe, and is likely to work.
  unsafe:
    'yes': &unsafe 'Do not rerun yet. Rerunning is not safe: {reason}.'
    maybe: *unsafe
    'no': 'Do not rerun yet. Rerunning is not safe: {reason}. Without a fix, expect the same failure.'
    unknown: *unsafe
  not-known:
    'yes': 'Check what this run wrote before any rerun{?: {reason}}. If no data would be lost or written twice, a rerun is likely to work.'
    maybe: 'Check what this run wrote before any rerun{?: {reason}}. If no data would be lost or written twice, a rerun may work.'
    'no': 'Fix this first, or expect the same failure. Check what this run wrote before any rerun{?: {reason}}.'
    unknown: 'Find the cause. Check what this run wrote before any rerun{?: {reason}}.'
# The same, while Glue's own retry is under way.
retrying:
  safe: &wait
    'yes': Wait for the retry, which is likely to succeed.
    maybe: Wait for the retry, which may succeed.
    'no': Fix this now, and expect the retry to fail too.
    unknown: Find the cause while the retry runs.
  unsafe:
    'yes': &twice 'Check the output now. The retry could write twice: {reason}.'
    maybe: *twice
    'no': 'Check the output now. The retry could write twice: {reason}. Without a fix, expect it to fail too.'
    unknown: *twice
  not-known: *wait
workflow:
  last-step: This job is a step of the workflow {name}, and no later step needs it to succeed.
  waiting: 'In the workflow {name}, these steps wait for this job: {steps}.'
  held-up: 'In the workflow {name}, these now will not run: {steps}. To start them, resume the workflow''s run.'
changes:
  first: 'Since the last success: {changes}.'
  more: 'Also since the last success: {changes}.'
other-script: >-
  The script in S3 is not the one that ran: the traceback shows other lines. Was it rolled back or replaced?
script-changed: The script was changed after this run began, so its lines may have moved.
line:
  failed: Script line {line}
  at-fault: Script line {line}{?, {blame}}{? ({notes})}
  surfaced: Surfaced at script line {line}
  in-module: Raised in the module {file}, line {line}
  blame: '{?probably {likely}}at fault'
  note:
    module: in {file}
    others: or line {lines}
    many-others: '{count} other lines are also possible'
    surfaced: the error appeared at line {line}
check: 'Check: {check}'
first-error: First error{? ({origin})}
code-not-shown:
  patch: 'The patch cannot be shown whole here. This command prints it. Add --script FILE --write to apply it:'
  other: 'The code for this fix cannot be shown whole here. This command prints it:'
wont-help: 'Will not help: {things}.'
measured:
  all: 'Measured: {facts}.'
  operators: the stage runs {value}
  spill: '{?at least {sampled}}{bytes} spilled from memory'
  gc: '{value} of task time in garbage collection'
  lost: '{count} executor{?s{many}} lost'
  driver-heap: driver heap up to {value}
  executor-heap: executor heap up to {value} on average
  disk: disk up to {value}
link:
  run:
    job-run: Open the run
    crawl: Open the crawler
    no-run: Open the job
  log: Open the log at the error
  orchestrator: Open it in {name}
  runbook: Open the runbook
glue-said: 'Glue said: {message|nothing}'
insights: 'Glue''s job insights: {advice}'
not-read: 'Not read: {gap}'
more-not-read: 'Not read: {count} more.'
rule-matched: The rule {rule} matched, with the rank {rank} and the confidence {confidence}.
# What follows "Not read:" when it is the diagnosis itself that shows the gap.
gap:
  failed: The diagnosis failed with {error}.
  out-of-time: The diagnosis ran out of time.
  inspection: 'The account: the inspection failed with {error}.'
  arguments: The run's arguments. They may hold secrets, so any quoted value that could be a secret is hidden.
  never-launched: 'The run has no logs: it ended before it started.'
  no-logs: No logs were found for this run.
  matched-by-time: Some log streams carry no run id and were matched by time, so they may hold another run's lines.{? None is quoted.{unquoted}}
