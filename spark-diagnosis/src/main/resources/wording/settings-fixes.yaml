# Fixes that change a job's settings or its workers.
s3-shuffle:
  title: Write shuffle files to S3
  detail: They go under the job's {setting} and are never removed, so give that path a lifecycle rule.
timeout:
  raise:
    title: Raise the time-out from {now} to {next} minutes
    detail: '{advice}'
  unknown:
    title: Raise the job's time-out
    detail: '{advice}'
  advice: Do this only if the run was still making progress. A stuck run will just cost more.
no-broadcast:
  title: Turn automatic broadcasts off
  detail: Spark then shuffles both sides of the join. This has no effect against a broadcast hint.
broadcast-timeout:
  title: Give the broadcast longer than {now} seconds
  detail: Right when the broadcast side is small but slow to compute.
skew-join:
  title: Let Spark split the skewed join
  detail: Adaptive execution splits a partition that is 5 times the median and over a set size, usually 256 MB.
partitions:
  title: Shuffle into {count} partitions instead of {now}
  detail: That is about {size} each.
batches:
  title: Read Parquet 256 rows at a time
  detail: The usual 4,096 do not fit when rows are wide, and a file's size on disk does not show that.
iceberg:
  title: Turn off Iceberg's vectorized reader
  detail: It reads the same rows, more slowly, without the native memory in which such crashes often start.
event-log:
  title: Turn on the Spark event log, with --enable-spark-ui
  detail: >-
    It records each task's size and the running plan, which would settle the cause next time. The job's role must
    be able to write to its path.
metrics:
  title: Turn on metrics, with --enable-metrics
  detail: They show when the driver's and the executors' heap fills, which would settle the cause next time.

workers:
  title: Move from {now} to {next} workers
  detail: '{gain}{? {region}}{? It needs the standard execution class, not Flex.{leaves}}{? {price}}'
  memory: Each worker gets {next} GB instead of {now}{?, for the same number of tasks{same}}.
  whole-worker: Each executor gets a whole worker's memory instead of half.
  disk: Each worker gets a {next} GB disk instead of {now}.
  other-type: Where the Region has no {next}, take {other}.
  some-regions: Not every Region has it.
  price: 'Estimated price: ${before} an hour now, ${after} after.'
  more:
    title: Go from {now} to {next} workers
    detail: '{gain} {price}'
  any-memory:
    title: Use a worker type with more memory
    detail: Move up one size, for example from G.1X (16 GB) to G.2X (32 GB).
  any-disk:
    title: Use a worker type with a larger disk
    detail: Move up one size, for example from G.1X (94 GB) to G.2X (138 GB).
  python-shell:
    title: Raise the job from 0.0625 to 1 DPU
    detail: That has 16 GB of memory. {price}
  any-python-shell:
    title: Give the job 1 DPU, if it has 0.0625
    detail: Set its maximum capacity to 1, which has 16 GB of memory.
