# The descriptions of the stack's own alarms, by their ids. People read them in a chat or a page.

FunctionFailing: glue-triage's function failed, so an alert may be late or missing. Its log group says why.
FunctionThrottled: Lambda has been throttling glue-triage's function for 15 minutes, so alerts are late. Check the account's concurrency.
DeliveryFailing: glue-triage could not deliver an alert, and keeps trying. Its log group says why.
AlertsLate: glue-triage has been failing to deliver for an hour. Its log group says why.
SweepFailing: glue-triage's sweep failed or was throttled, so stuck runs, missed deadlines and lost events may go unreported. Its log group says why.
SweepIncomplete: For an hour, glue-triage's sweep could not read some spoke, job, crawler or workflow, and cannot alert on it. Run ./glue-triage doctor.
SpokeBlocked: A spoke could not send Glue's events to glue-triage, so only the sweep reports its failures. The function's log names the spoke. Fix the cause, then purge the spoke's RuleFailures queue.
AlertsUndelivered: glue-triage gave up on an alert. Fix the cause that its log shows, then run ./glue-triage redrive.
EventsUnreceived: EventBridge could not start glue-triage. Fix the cause, then run ./glue-triage redrive.
