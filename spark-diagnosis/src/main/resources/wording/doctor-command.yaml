# What `glue-triage doctor` finds by itself, without the function.
rule:
  enabled: It is enabled, and starts the function.
  disabled: "{name} is disabled. Enable it in EventBridge; a deployment will not."
  no-target: "{name} no longer has the function as a target. Add it in EventBridge."
  deleted: "{name} has been deleted."
queue:
  empty: It is empty.
  events: EventBridge could not hand {count} event{?s{many}} to the function. Mend the cause, then run glue-triage redrive.
  destinations: The function gave up on {count} event{?s{many}}. Mend the cause, then run glue-triage redrive.
function-failed: The function failed with {type|an error}. Its log says why.
no-jobs: It has no Glue job. Is this the account and Region that they run in?
untried: "{untried} of its {sorts} sorts of job were not tried. --sorts {sorts} tries all."
sort:
  alone: "{detail} Its sort: {sort}."
  shared: "{detail} It stands for {others} more job{?s{many}} of its sort: {sort}."
route:
  mute-ended: Its mute ended on {day}, so it can be deleted.
  idle-pattern: "{pattern} matches no job."
  deadline-only: No job's alerts take it, but its deadline applies to any job that fits it.
  unread: None of the jobs that could be read takes it.
  passed-over: "No job takes it: those with such a name miss another condition, or take an earlier route."
  no-match: It matches no job.{? A pattern must match the whole name, in the same case.{byName}}
set-already: "{detail} The deployed settings have it already. So another policy, such as its own or its key's, shuts the role out, or a spoke was deployed without it."
