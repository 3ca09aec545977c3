# Fixes that change a job's settings or its workers.
s3-shuffle:
  title: Write shuffle files to S3
  detail: >-
    Spark then keeps its temporary shuffle files under the job's {setting}. The files are never removed, so give
    that path an S3 lifecycle rule.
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
  detail: Spark then shuffles both sides of the join. This setting has no effect on a join that has a broadcast hint.
broadcast-timeout:
  title: Give the broadcast longer than {now} seconds
  detail: Do this if the broadcast table is small but slow to compute.
skew-join:
  title: Let Spark split the skewed join
  detail: >-
    With these settings (adaptive query execution), Spark splits a very large partition over several tasks. The
    partition must be 5 times the median size and over a size limit, usually 256 MB.
partitions:
  title: Shuffle into {count} partitions instead of {now}
  detail: Each partition then holds about {size}.
batches:
  title: Read Parquet 256 rows at a time
  detail: >-
    Spark usually reads 4,096 rows at a time. Wide rows may then not fit in memory, even if the file is small on
    disk.
iceberg:
  title: Turn off Iceberg's vectorized reader
  detail: Iceberg then reads the same rows more slowly, but without native memory, where such crashes often start.
event-log:
  title: Turn on the Spark event log, with --enable-spark-ui
  detail: >-
    The event log records each task's size and the query plan, which helps to find the cause next time. The job's
    role must be able to write to the log's path.
metrics:
  title: Turn on metrics, with --enable-metrics
  detail: >-
    Metrics show when the memory (heap) of the driver or the executors fills up, which helps to find the cause next
    time.

workers:
  title: Move from {now} to {next} workers
  detail: '{gain}{? {region}}{? This worker type needs the standard execution class, not Flex.{leaves}}{? {price}}'
  memory: Each worker gets {next} GB of memory instead of {now} GB{?, for the same number of tasks{same}}.
  whole-worker: Each executor gets a whole worker's memory instead of half.
  disk: Each worker gets a {next} GB disk instead of {now} GB.
  other-type: If your Region has no {next}, use {other}.
  some-regions: Not every Region has this worker type.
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
    detail: With 1 DPU, the job has 16 GB of memory. {price}
  any-python-shell:
    title: Give the job 1 DPU, if it has 0.0625
    detail: Set the job's maximum capacity to 1, which gives it 16 GB of memory.
