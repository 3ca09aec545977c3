# What each finding of `glue-triage check` says. The part of a key before any slash is its id.
# A finding about a line of the script has no `what`, since it quotes that line.
line: "Line {line}{? of {module}}: {value}"

default-timeout:
  severity: warning
  what: "The time-out is Glue's default of {value} hours"
  reason: "A run that hangs is billed for all of that time before it fails."
  fix: "Set Timeout to about twice the longest healthy run."

end-of-life/glue:
  severity: error
  what: "Glue {value} is past its end of life"
  reason: "AWS ended it on 2026-04-01."
  fix: "Move to Glue 5.0 or later, and compare a run on each version before you switch."

end-of-life/python:
  severity: warning
  what: "Python shell {value} is no longer supported"
  reason: "It gets no fixes, and current libraries do not install on it."
  fix: "Set the command's PythonVersion to 3.9."

metrics-off:
  severity: warning
  what: "Metrics are off"
  reason: "Without metrics, you cannot see the heap filling, so there is no warning before memory runs out."
  fix: "Add the argument --enable-metrics true."

observability-off:
  severity: info
  what: "Observability metrics are off"
  reason: "Only these metrics show how full the disks are."
  fix: "Add the argument --enable-observability-metrics true."

event-log-off:
  severity: warning
  what: "The Spark event log is off"
  reason: "The event log holds each task's size and the query plan. They show whether a job has skew or just too much data."
  fix: "Add the {value} --spark-event-logs-path s3://<bucket>/<prefix>/."

bookmarks-off:
  severity: info
  what: "Bookmarks are off"
  reason: "Each run reads all of its input again, so the job needs more time and memory as the input grows."
  fix: "If the job should take only new data, set --job-bookmark-option job-bookmark-enable, give each source a transformation_ctx, and call job.commit()."

false-but-on:
  severity: warning
  what: "{value} is set to false, but is on"
  reason: "Glue ignores this argument's value: the feature is on whenever the argument is present."
  fix: "Remove the argument to turn the feature off. To keep the feature, set the argument to true."

auto-scaling-candidate:
  severity: info
  what: "All {value} workers are billed for the whole run"
  reason: "Auto scaling releases workers that have no task. It does not help with memory."
  fix: "Add the argument --enable-auto-scaling true; {value} becomes the maximum number of workers."

malformed-conf/name:
  severity: error
  what: "The argument {value} is not read as a Spark setting"
  reason: &lost "The setting is lost, or the run fails to start."
  fix: &form "Use one argument named --conf, with the value: first.key=value --conf second.key=value"

malformed-conf/start:
  severity: error
  what: "The value of --conf starts with --conf"
  reason: *lost
  fix: *form

malformed-conf/pair:
  severity: error
  what: 'The setting that starts "{value}" in --conf is not key=value'
  reason: *lost
  fix: *form

malformed-conf/chain:
  severity: error
  what: 'The setting after {value} has no "--conf " before it, so it becomes part of that value'
  reason: *lost
  fix: *form

malformed-conf/twice:
  severity: warning
  what: "{value} is set twice in --conf"
  reason: "Only one of the values takes effect."
  fix: "Keep the value that you want, and remove the other."

collect:
  severity: warning
  reason: &driver "Every row goes to the one driver, whose memory does not grow with more workers."
  fix: "Aggregate or write in Spark. To look at a few rows, put limit(20) first."

to-pandas:
  severity: warning
  reason: *driver
  fix: "Aggregate first, or use mapInPandas to run pandas on the executors."

one-partition:
  severity: warning
  reason: "coalesce(1) makes one task do all the work since the last shuffle, however many workers there are."
  fix: "Use repartition(1) instead, just before the write: it still gives one file. If you do not need a single file, remove coalesce(1)."

one-partition/repartition:
  severity: warning
  reason: "After repartition(1), one task does the work that follows, however many workers there are."
  fix: "Remove repartition(1). For one file in each folder of a partitioned write, repartition by the same columns."

forced-broadcast:
  severity: warning
  reason: "The whole table is built in the driver and copied to each executor, however large the table has become."
  fix: "Remove the hint, and let Spark broadcast the table only while it is small."

unpartitioned-window:
  severity: warning
  reason: "A window with no partitionBy moves every row to one task."
  fix: "If the result is meant for each key, partition by that key; this changes the values. For a total, aggregate and join it back. To number all rows, sort and use rdd.zipWithIndex()."

cross-join:
  severity: warning
  reason: "Each row of one side is paired with each row of the other, so the work is the product of their sizes."
  fix: "If the pairs that you keep share a key, join on it. If every pair is needed, make sure that one side stays small."

cross-join/condition:
  severity: warning
  reason: "Spark can find no column that must be equal in this condition, so it compares each row of one side with each row of the other."
  fix: "Add an equality to the condition, such as the same day or the same customer. For an OR, join once for each part and put the results together, without counting a pair twice."

unpartitioned-jdbc:
  severity: warning
  reason: "One task reads the whole table over one connection, however many workers there are."
  fix: "Unless the table stays small, read it in parallel. For spark.read, set dbtable (a query goes in parentheses), partitionColumn, its bounds and numPartitions. For a DynamicFrame, set hashfield. Choose an evenly spread column that has no nulls and does not change, such as the primary key."

bookmark-no-commit:
  severity: warning
  reason: "Bookmarks are on, but the script never calls job.commit(), so each run reads the same input again."
  fix: &commit "Call job.init() before the first read, and job.commit() once, after the last write has succeeded. The next run still reads that input once more: if the job appends, first remove the rows that it would repeat."

bookmark-no-commit/bare:
  severity: info
  reason: "The script never calls job.commit(). If the job has bookmarks on, each run reads the same input again."
  fix: *commit

bookmark-no-context:
  severity: warning
  reason: "Bookmarks are on, but no source has a transformation_ctx, so each run reads all of its input again. spark.read does not support bookmarks."
  fix: "If the job appends, read the source that grows with create_dynamic_frame and a transformation_ctx. Give no transformation_ctx to a lookup table. The next run still reads everything, so first remove the rows that it would repeat. If the job overwrites its output, turn bookmarks off instead: with bookmarks, the output would keep only the new rows."

bookmark-shared-context:
  severity: warning
  reason: "Another source is read with the same transformation_ctx. With bookmarks on, the two share one bookmark, so input can be skipped or read twice."
  fix: "Give each source its own transformation_ctx, such as the table's name. A new name starts a new bookmark: if the job appends, first remove the rows that the next run would repeat."

bookmark-commit-on-failure:
  severity: warning
  reason: "A commit in finally also runs after a failure, so the next run skips input that was never written."
  fix: "Commit only after the last write has succeeded."

delete-before-write:
  severity: warning
  reason: "This deletes the target before Spark has computed the new rows, which it does only at the write. That work can fail: it reads a database, runs a function of yours on each row, or explodes a sequence. If it does, the target stays empty."
  fix: "Write to a new folder first, and delete the old files only after that write has succeeded."

delete-before-write/input:
  severity: error
  reason: "This deletes files that a later write still has to read. Spark reads them only at the write, so the rows are lost."
  fix: "Write the result to another folder first, and delete the input only after that write has succeeded."

delete-before-write/loop:
  severity: error
  reason: "Each iteration of the loop deletes this same target, including what earlier iterations wrote. Only the last iteration's rows are left."
  fix: "Delete only the partition that the iteration writes. Or write all iterations to a new folder, and delete the old files after the last has succeeded."

retry-append:
  severity: warning
  reason: "Glue retries this job from its start, and a retry appends again what the failed attempt had written. Bookmarks do not prevent that."
  fix: "Set MaxRetries to 0, and look at what a failed run wrote before you rerun it. Or make the write safe to repeat, with a MERGE on a unique key."

swallowed-exception:
  severity: warning
  reason: "If the write fails, this handler continues and the run succeeds with data missing."
  fix: "Raise the error again after logging it, before any job.commit(). If the job appends, set MaxRetries to 0 first, or a retry may repeat rows."

swallowed-exception/future:
  severity: warning
  reason: "If the write fails, the error stays in a future that is never read and the run succeeds with data missing."
  fix: "Call result() on each future, before any job.commit(). If the job appends, set MaxRetries to 0 first, or a retry may repeat rows."

password-in-script:
  severity: warning
  reason: "Anyone who can read the script can read the password, and a traceback may copy it to the logs."
  fix: "Keep the password in Secrets Manager or a Glue connection, and read it when the job runs. Then change the password."
