# Why memory, disk or time ran out. Each is a clause that follows "Stage 3: ", with no full stop.
collect: '{action}() pulls every row into the driver{?: {size} so far, compressed}{?, from {tasks}}'
small-files: the driver was busy listing the input's many files
broadcast:
  driver: 'the driver was gathering a table to broadcast for a join{?: {size} so far, compressed}'
  executors: executors ran out while they loaded a broadcast table
large-plan:
  planning: the driver died while it planned a query, whose plan has grown too large
  idle: 'the driver was busy with a query plan that has grown too large: no task was running'
  stages: the time went to the many small stages of one query, whose plan has grown too large
  rounds: every round of a loop starts a Spark job on a query plan that keeps growing
skew:
  by-size: one partition holds {size}, {ratio}{?, and {fate}}
  share: '{?about {rough}}{share} of the data ({size})'
  ratio: '{times} times the median{? of those read{sampled}}'
  alone: '{done|other} partitions finished, but partition {number} {fate}'
  by-metric: Glue's skewness metric shows a task that took over 10 times the median
join-explosion:
  planned: the join had already made {rows}
  written: the join wrote {rows}, {times} times as many
  small-input: a join's task read only {size}, yet {fate}, so keys repeat on both sides
  pandas: keys repeat on both sides of a pandas merge{?, whose result would have had {rows} rows}
  pandas-killed: keys repeat on both sides of a pandas merge, which comes right after the script's last message
cross-join:
  counted: with no equality to match on, every row is paired with each of {rows} others
  uncounted: with no equality to match on, every row is paired with every other
explode:
  planned: that made {rows}
  small-input: a task with little input {fate}, so an array or a range is very large
blocked:
  spark: 'the script was waiting{?, unless the driver was planning a query that a loop or many unions had grown{unread}}: no Spark job had run for {time}'
  python-shell: 'the script was waiting: it had logged nothing for {time}'
loop: most of the time went to many short Spark jobs{?, at least {count} of them}
udf: the time went to a Python function that Spark calls on the rows{?, with {progress} finished after {time}}
few-partitions:
  usual: all {size|the data} is in {partitions}{?, {fate}}
  coalesce: coalesce() puts all {size|the data} in {partitions}{?, {fate}}
  unpartitioned_window: a window with no partitionBy puts all {size|the data} in {partitions}{?, {fate}}
unsplittable-input:
  jdbc: one task reads the whole JDBC table
  named: one task reads all of {file|one file} ({size}{? compressed{zipped}}), which cannot be split{?, and {fate}}
  unnamed: one task reads a whole file, which cannot be split{?, and {fate}}
cache:
  memory: '{?{size} of }cached data left too little memory for the tasks'
  disk: '{?{size} of }cached data overflowed from memory and filled the disks'
shuffle-volume: '{tasks} filled the disks with shuffle and spill files{?, {size} of them in this stage}'
undersized:
  time: the work was even and moving, with {progress} finished
  memory: '{tasks} are each too much for an executor: {count} ran out{?, and {done} finished}'
undetermined: Spark was still running it, with {?at least {sampled}}{progress} finished

# What fills the blanks above.
rows: '{made} rows from {read}'
progress: '{finished} of {all} tasks'
partitions: '{?one partition{one}}{?only {count} partitions}'
even-tasks: '{?{count} }even tasks{? of about {size}}{?, going by those read,{sampled}}'
fate:
  disk: filled its disk
  time: never finished
  memory: ran out of memory
  running: was still running after {time}
  executors: failed on {count} executors
  times: failed {count} times
lone-fate: which {fate|failed}
