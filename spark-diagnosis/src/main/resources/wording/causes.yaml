# Why memory, disk or time ran out. Each is a clause that follows "Stage 3: ", with no full stop.
collect: '{action}() pulls every row into the driver{?: {size} (compressed) had arrived}{? from {tasks}}'
small-files: the driver was busy listing the input's many files
broadcast:
  driver: 'the driver was collecting a table to broadcast (copy to every executor) for a join{?: {size} (compressed) had arrived}'
  executors: executors ran out of memory while they loaded a broadcast table
large-plan:
  planning: the driver died while it worked on a query plan that has grown too large
  idle: 'the driver was busy with a query plan that has grown too large, and no task was running'
  stages: the time was spent on many small stages, because one query plan has grown too large
  rounds: every round of a loop starts a Spark job on a query plan that keeps growing
skew:
  by-size: one task got {size}, {ratio}{?, and {fate}}
  share: '{?about {rough}}{share} of the data ({size})'
  ratio: '{times} times as much as a typical task{? in the logs that were read{sampled}}'
  alone: '{done|other} tasks finished, but the task for partition {number} {fate}'
  by-metric: Glue's skewness metric shows that one task took over 10 times as long as a typical task
join-explosion:
  planned: the join had already made {rows}
  written: the join wrote {rows}, which is {times} times as many
  small-input: >-
    the join multiplies rows, because the same keys repeat on both sides. One task read only {size}, but {fate}
  pandas: >-
    a pandas merge multiplies rows, because the same keys repeat on both sides{?. The result would have had {rows}
    rows}
  pandas-killed: >-
    a pandas merge multiplies rows, because the same keys repeat on both sides. The merge comes right after the
    script's last log message
cross-join:
  counted: the join has no "=" condition to match on, so every row is paired with each of {rows} other rows
  uncounted: the join has no "=" condition to match on, so every row is paired with every row of the other side
explode:
  planned: exploding made {rows}
  small-input: a very large array or range is exploded into rows. A task with little input {fate}
blocked:
  spark: 'the script was waiting: no Spark job had run for {time}{?. Or the driver was planning a very large query, built by a loop or many unions{unread}}'
  python-shell: 'the script was waiting: it had logged nothing for {time}'
loop: most of the time was spent on many short Spark jobs{?, at least {count} of them}
udf: the time was spent in a Python function (UDF) that Spark calls on the rows{?. {progress} had finished after {time}}
few-partitions:
  usual: all {size|the data} is in {partitions}{?, {fate}}
  coalesce: coalesce() puts all {size|the data} in {partitions}{?, {fate}}
  unpartitioned_window: a window with no partitionBy puts all {size|the data} in {partitions}{?, {fate}}
unsplittable-input:
  jdbc: one task reads the whole JDBC table
  named: >-
    one task reads all of {file|one file} ({size}{? compressed{zipped}}), because the file cannot be split{?. The
    task {fate}}
  unnamed: one task reads a whole file, because the file cannot be split{?. The task {fate}}
cache:
  memory: '{?{size} of }cached data left too little memory for the tasks'
  disk: '{?{size} of }cached data overflowed from memory and filled the disks'
shuffle-volume: '{tasks} filled the disks with Spark''s temporary shuffle and spill files{? ({size} in this stage)}'
undersized:
  time: the work was evenly spread and still making progress, with {progress} finished
  memory: 'each task needs more memory than an executor has. Of {tasks}, {count} ran out of memory{? and {done} finished}'
undetermined: Spark was still running this stage, with {?at least {sampled}}{progress} finished

# What fills the blanks above.
rows: '{made} rows from {read} input rows'
progress: '{finished} of {all} tasks'
partitions: '{?one partition{one}}{?only {count} partitions}'
even-tasks: '{?{count} }tasks of similar size{? (about {size} each)}{? in the logs that were read{sampled}}'
fate:
  disk: filled its disk
  time: never finished
  memory: ran out of memory
  running: was still running after {time}
  executors: failed on {count} executors
  times: failed {count} times
lone-fate: which {fate|failed}
