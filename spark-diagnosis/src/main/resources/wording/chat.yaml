# What a chat or a topic is told besides a whole alert: repeats, recoveries, floods and bulletins.
# The keys failed, stuck and missed are the types of incident.

repeat:
  again: "Again: {headline}. {outlook}{? That is {failures} failed runs in a row.}{? Input: {input}}"
  retried: Glue has since made another attempt.
  failed-too: Attempt {attempt} has failed too. {outlook}
  # Teams has no threads, so it lists a job's repeats before its recovery.
  one: "{job}: one more run had failed"
  many: "{job}: {count} more runs had failed"
  lead: Repeats of an earlier card

recovery:
  title: "Recovered: {who} has succeeded"
  in-thread: "Recovered: {who} has succeeded. {recalled}"
  in-bulletin: "{recalled}{? That happened {count} times.}{? Not rerun: {left}.}"
  recalled:
    failed: It had failed with "{headline}".
    stuck: 'It had been stuck: "{headline}".'
    missed: 'It had missed its deadline: "{headline}".'
  # In place of an alert's outlook. A run that was stuck or late may have ended its own incident.
  over:
    failed: A run that started later has already succeeded.
    stuck: &since The job has since succeeded.
    missed: *since
  other-input:
    failed: '{who} has succeeded with other arguments: {changes}. The input that failed has not been rerun since "{headline}".'
    stuck: &no-run '{who} has succeeded with other arguments: {changes}. No run with the earlier input has succeeded since "{headline}".'
    missed: *no-run

# A list of many runs. It is never edited, so its notes must stay true.
flood:
  title:
    failed: "{runs} failed for one reason: {what}"
    unknown: "{runs} failed, for reasons that are not known"
    one-stuck: 1 more run was found stuck
    stuck: "{runs} were found stuck"
    one-missed: 1 more job missed its deadline
    missed: "{count} more jobs missed their deadlines"
  example: For example, {headline}. {summary} SNS has each run's own alert.
  not-final: attempt {attempt}, not the final one
  final: attempt {attempt}, Glue will not retry
  success:
    failed: "{changes}"
    stuck: "{changes} had been stuck"
    missed: "{changes} had missed its deadline"
  recovered:
    title: "Recovered: {runs} succeeded"
    failed: Each of these jobs had failed before.
    mixed: Each of these jobs had an alert before.
  other-input:
    failed:
      title: "{runs} succeeded, but not with the arguments that failed"
      lead: The input that failed has not been rerun.
    mixed:
      title: "{runs} succeeded, but not with the arguments that raised the alert"
      lead: No run with the earlier input has succeeded.
  page: Many jobs fail for one reason, such as {headline}

bulletin:
  more: And {count} more, which do not fit here.
  alarm: glue-triage needs attention
