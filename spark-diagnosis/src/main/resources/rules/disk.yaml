- id: pip-disk-full
  kind: disk.full
  rank: decisive
  confidence: likely
  facts: {errno: 28, message: Could not install packages}
  match: 'Could not install packages due to .{0,40}No space left on device'
  summary: The disk filled up while pip installed the job's modules.
  fixes:
    - title: Install fewer or smaller packages
      detail: Machine learning packages are the usual reason, since they pull in gigabytes of GPU libraries. Use their CPU builds.
  wontHelp: more workers, since each one installs the same packages
  examples: 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
  nearMisses: 'OSError: [Errno 28] No space left on device'

- id: python-disk-full
  kind: disk.full
  rank: decisive
  where: unknown
  facts: {errno: [28, 122], message: '\[Errno \d+\]'}
  match: '^(OS|IO)Error: .*No space left on device'
  summary: The local disk filled up while Python wrote a file.
  fixes:
    - &off-the-disk
      title: Keep large files off the local disk
      detail: Stream downloads and outputs straight from and to S3, and delete each temporary file once it is used.
  examples: "OSError: [Errno 28] No space left on device: '/tmp/export.csv'"
  nearMisses: 'java.io.IOException: No space left on device'

- id: disk-full
  kind: disk.full
  role: full-by-metrics
  rank: decisive
  where: [executor, unknown]
  facts:
    - errno: [28, 122]
    - {type: DiskErrorException, message: 'Could not find any valid local directory|No space available'}
  match:
    - '(?i)No space left on device|Disk quota exceeded|low on resource: ephemeral-storage'
    - '(?i)local-dirs (are bad|usable space is below)|Failed to create local dir|not enough space on the disk'
  confirmedBy: spark
  unless: &echoed-sql 'PARSE_SYNTAX_ERROR|ParseException'
  summary: A worker's local disk filled up. The usual cause is Spark's temporary shuffle and spill files.
  fixes:
    - s3-shuffle
    - title: Shuffle less data
      detail: >-
        Filter rows and select columns before the join, sort or aggregation. If one task fails again and again,
        count the rows for each key. One key with very many rows, or duplicate keys on both sides of a join, can
        fill a disk of any size.
    - more-disk
  wontHelp: R workers, which have the same disk as G workers of the same size
  examples:
    - 'java.io.IOException: No space left on device'
    - 'org.apache.spark.memory.SparkOutOfMemoryError: error while calling spill() on org.apache.spark.util.collection.unsafe.sort.UnsafeExternalSorter@1f2e : No space left on device'
    - |
      org.apache.spark.shuffle.FetchFailedException: could not write the block
      Caused by: java.io.IOException: No space left on device
  nearMisses:
    - 'org.postgresql.util.PSQLException: ERROR: could not write to file "base/pgsql_tmp/1": No space left on device'
    - 'Not enough space to cache rdd_7_3 in memory! (computed 41.2 MiB so far)'

- id: local-disk-full
  kind: disk.full
  rank: decisive
  where: [driver, python-shell]
  facts: {errno: 28}
  match: '(?i)No space left on device'
  unless: *echoed-sql
  summary: The disk of the machine that runs the script filled up.
  fixes:
    - *off-the-disk
  wontHelp: more workers, since the script runs on one machine
  examples:
    - 'OSError: [Errno 28] No space left on device'
  nearMisses:
    - "OSError: [Errno 30] Read-only file system: '/data'"
