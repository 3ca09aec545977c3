# The steps on the way to a finding, as --explain prints them. The keys are those of rooterror.Reason.
timed-out: The run's state is TIMEOUT, which settles the kind.
overran: The run is still going, at three times the usual length of like runs.
ending-in-log: The driver's log has the error on which the run ended.
ending-in-message: Only Glue's message says how the run ended.
no-ending: Neither Glue's message nor the driver's log says how the run ended.
caught-and-logged: The script gave up after an error that it had caught and logged, so that one is followed.
cancelled-for-another: That Spark job was cancelled, so the one that failed beside it is followed.
ending-names-failure: That error names the failure itself, so its earliest copy is shown.
followed-back: That error follows from another. The earliest one that the run never got past is shown.
nothing-behind: That error follows from another, but the logs that were read hold nothing better.
inferred: No rule takes the ending for a reason, so the failure is inferred from the last errors that the run never got past.
last-words: No rule knows why the script gave up, so its own last message is shown.
by-words: The rule matched only words, with no type or code to confirm them.
died-listing: The logs hold no error, and end while the driver lists files.
by-category: No rule knows the error, so Glue's error category was tried.
by-metrics: The logs do not say what ran out, and one metric was at its ceiling.
logs-unread: Some logs were not read, and could hold an earlier error.
perhaps-another-run: The error is in a stream that does not name this run.
perhaps-a-remark: The text has no traceback, and may be the script's own remark.
cause-from-rule: The rule itself names the cause.
cause-from-activity: "The cause comes from what Spark was doing: its stages, tasks and frames."
