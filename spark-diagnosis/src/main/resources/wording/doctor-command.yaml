# What `glue-triage doctor` finds by itself, without the function.
rule:
  enabled: It is enabled, and starts the function.
  disabled: "{name} is disabled. Enable it in EventBridge; deploying again does not enable it."
  no-target: "{name} no longer has the function as a target. Add it in EventBridge."
  deleted: "{name} has been deleted."
queue:
  empty: It is empty.
  events: EventBridge could not deliver {count} event{?s{many}} to the function. Fix the cause, then run glue-triage redrive.
  destinations: The function gave up on {count} event{?s{many}}. Fix the cause, then run glue-triage redrive.
function-failed: The function failed with {type|an error}. Its log says why.
no-jobs: No Glue job was found. Do your jobs run in this account and Region?
untried: "{untried} of its {sorts} types of job were not tried. --sorts {sorts} tries all."
sort:
  alone: "{detail} Job type: {sort}."
  shared: "{detail} This result stands for {others} more job{?s{many}} of the same type: {sort}."
route:
  mute-ended: Its mute ended on {day}, so you can delete the mute.
  idle-pattern: "{pattern} matches no job."
  deadline-only: No job's alerts use this route, but its deadline applies to any job that matches.
  unread: None of the jobs that could be read uses this route.
  passed-over: "No job uses this route. Jobs with a matching name fail another condition, or use an earlier route."
  no-match: It matches no job.{? A pattern must match the whole name, in the same case.{byName}}
set-already: "{detail} The deployed settings already allow this access. So another policy, such as the resource's own or its KMS key's, denies the role, or a spoke was deployed without the setting."
