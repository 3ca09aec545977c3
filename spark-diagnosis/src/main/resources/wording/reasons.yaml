# The steps on the way to a finding, as --explain prints them. The keys are those of rooterror.Reason.
timed-out: The run's state is TIMEOUT, so the failure is a time-out.
overran: The run is still going, and has taken three times as long as similar runs.
ending-in-log: The driver's log has the error that ended the run.
ending-in-message: Only Glue's message says how the run ended.
no-ending: Neither Glue's message nor the driver's log says how the run ended.
caught-and-logged: The script gave up after an error that it had caught and logged, so that error is traced.
cancelled-for-another: That Spark job was cancelled, so the Spark job that failed at the same time is traced.
ending-names-failure: That error names the failure itself, so its earliest copy is shown.
followed-back: That error was caused by another. The earliest error that the run did not recover from is shown.
nothing-behind: That error was caused by another, but the logs that were read do not show which.
inferred: No rule finds a reason in how the run ended, so the failure is inferred from the last errors that the run did not recover from.
last-words: No rule knows why the script gave up, so its own last message is shown.
by-words: The rule matched only words, with no type or code to confirm them.
died-listing: The logs hold no error, and end while the driver lists files.
by-category: No rule knows the error, so Glue's error category was tried.
by-metrics: The logs do not say what ran out, and one metric was at its limit.
logs-unread: Some logs were not read, and could hold an earlier error.
perhaps-another-run: The error is in a stream that does not name this run.
perhaps-a-remark: The text has no traceback, and may be only a message that the script printed.
cause-from-rule: The rule itself names the cause.
cause-from-activity: "The cause comes from what Spark was doing: its stages, tasks and frames."
