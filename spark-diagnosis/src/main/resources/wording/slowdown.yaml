# Where a successful run's time went, and why it took longer than the baseline: a usual run like it.
verdict:
  slower: "Slower than usual: it took {now}, and the baseline run took {before}. The difference is {extra}."
  usual: "A usual run: it took {now}, and the baseline run took {before}."
  noise: "A usual run: it took {now}, and the baseline run took {before}. Runs can differ by that much, and nothing that was measured shows a reason."
  faster: "Faster than usual: it took {now}, and the baseline run took {before}."
  unlike: "It took {now}, and the baseline run took {before}.{? The difference is {extra}.} The two runs have a different job or different arguments, so this time may be normal."
alone: It took {now}. No earlier success with the same arguments is known, so there is nothing to compare it with.
split: "Change in each part: {parts}."
spent: "Where the time went: {parts}.{? Longest: {longest}.}"
part:
  waiting: waiting to start {time}
  driver: the driver alone {time}
  stages: Spark's stages {time}
  running: running {time}
stage: stage {id}{? ({does})}
span:
  waiting: waiting to start
  running: running
this-run: "This run: {time}"
baseline: "The baseline run: {time}"
reason: "{extra}{? in stage {stage}}{? and {others} more}: {why}{? {blame}}"
line: Line {line}
rows: "{rows} rows"
cores: "{cores} of the executors' cores"
why:
  more-input: More input. The run read {now}, up from {before}.
  hot-key: >-
    Data skew: one key has too many rows. One task read {now} of the stage's rows, up from {before}.
  spill: The rows did not fit in memory. Tasks spilled {now} to disk, up from {before}.
  lost-broadcast: >-
    A join is no longer broadcast, so Spark shuffled both of its sides. Those stages read {now} of shuffle data,
    compared with {before} before.
  small-files: More and smaller files. The run read {now} files, up from {before}.
  retries: "Tasks failed or lost their output, and ran again. Extra attempts: {now}, up from {before}."
  fewer-workers: Fewer workers. The run had {now}, down from {before}.
  waiting: The run waited {now} to start, up from {before}.
  driver: The driver worked alone for {now}, up from {before}. No task ran in that time.
unmeasured:
  script-edit: The script was edited.{? This change is the likely reason, but no measurement proves it.{likely}}
  settings-edit: The job's settings changed.{? This change is the likely reason, but no measurement proves it.{likely}}
  saved: Spark did different work than before, and the script was saved again. An edit is the likely reason.
  not-known: The reason is not known. Nothing that was measured explains this time.
small-tasks: Likely more and smaller files. Spark read the input in {now} tasks, up from {before}.
more-workers: >-
  First check that the extra input is wanted: a removed filter or a reset bookmark also makes a job read more. If
  the input is wanted, more workers can process it sooner.
baseline-damaged: The folder baseline/ was left out, because it cannot be read. Replay that folder to see why.
skew-metric: >-
  Likely data skew (one key has too many rows). Glue's metric shows that one task took over 10 times as long as a
  typical task. The baseline run had no such task.
changes: "{?Changed since the baseline run: {changes}.}"
compared: "The baseline run is {id}."
no-baseline-log: "{?The baseline run has no complete Spark event log, so stages were not compared.{missing}}"
no-log: To see the time of each stage, turn on the Spark event log (--enable-spark-ui true, with --spark-event-logs-path).
log-unusable: >-
  The time of each stage is not known. Stage times need the run's complete Spark event log, with at most 5,000
  stages.
# Where the cause of a failure has a fix that fits, that one is used.
fix:
  more-input:
    title: Check that the extra input is wanted
    detail: >-
      A removed filter or a reset bookmark also makes a job read more. If the input is wanted, this is the job's new
      usual time.
  hot-key:
    title: Count rows by key, to find the most common value
    detail: >-
      Group the input of each join, window or groupBy by its key, and show the ten largest counts. This changes no
      data.
  spill:
    title: Give each task less data, or more memory
    detail: Raise spark.sql.shuffle.partitions, or use a worker with more memory.
  lost-broadcast:
    title: Broadcast the small side again, if it is still small
    detail: >-
      If a broadcast() hint was removed, or spark.sql.autoBroadcastJoinThreshold was lowered, put it back. If the table
      grew, select only the columns and rows that the join needs. Do not force the broadcast of a large table: the
      driver and each executor must hold all of it.
  small-files:
    title: Compact the input
    detail: >-
      Ask the data's producer to write files of 128 MB or more. For JSON or CSV, a DynamicFrame can also read many
      files as one, with the option groupFiles set to inPartition.
  retries:
    title: Find the error of the first failed task
    detail: >-
      Search the driver's log for "Lost task". The run succeeded because Spark tried again, but the same error can fail
      the next run.
  fewer-workers:
    title: Give the job its workers back, if the time matters
    detail: With Flex or auto scaling, Glue may give a run fewer workers than its setting allows.
  script-edit:
    title: Review the edit
    detail: If the new work is needed, this is the job's new usual time. If not, undo the edit.
  settings-edit:
    title: Review the changed settings
    detail: Undo one change at a time, and compare the runs.
  waiting:
    title: Find what delayed the start
    detail: >-
      The usual reasons are Flex, a queue behind another run, and packages that pip installs at each start.
  driver:
    title: Find what the script does between Spark's jobs
    detail: >-
      Look for a gap in the driver's log. The usual reasons are a call to a slow service, a long list of files, and
      Python work on collected rows.
  not-known:
    title: Check the sources and targets at the time of the run
    detail: A busy database, or S3 throttling, can make the same work take longer.
