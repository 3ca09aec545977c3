# What `glue-triage snooze` says below its list, and why it refuses a job.
made: "{?It matches no known job yet. {unknown}}{?It covers {covered}. }Recoveries still go out. To see what was held back: glue-triage snooze"
still-covered: "{?It is still covered by the snooze of {patterns}.}"
unknown: "{job} is not a known job or crawler{? in {place}}, so nothing was snoozed.{nearest} For a job that has not run yet, add --force."
ambiguous: "{job} is in {places}; choose with --account and --job-region, or add --everywhere"
too-many: there are {most} snoozes already; lift some, and use a pattern
none-to-lift: "{job} has no snooze of its own to lift.{? {wider}}"
none-to-dismiss: "{job} has no such failure waiting for a rerun; glue-triage digest lists the failures that are waiting"
