- id: executor-crashed
  kind: executor.lost
  rank: decisive
  rerun: no
  where: [executor, unknown]
  match: &crash-banner 'A fatal error has been detected by the Java Runtime'
  confirmedBy: jvm
  extract: &crash-details
    - '(?P<signal>SIG[A-Z]{3,5}) \('
    - 'Problematic frame: # C +\[(?P<library>[^\]+]+)'
  summary: >-
    An executor's JVM crashed{? with {signal}}{? in {library}}. That is a fault in native code, and not a
    lack of memory.
  fixes: &crash-fixes
    - no-vectorized-iceberg
    - title: Take out or replace the native code that the job uses{?, starting with {library}}
      detail: >-
        Look for a jar with a native library, a compression codec, or a vectorized reader. If the job has
        none of its own, open a support case with the run's id and this banner.
  wontHelp: more or larger workers, since the same native code would run there
  examples: &crash-example |
    # A fatal error has been detected by the Java Runtime Environment:
    #  SIGSEGV (0xb) at pc=0x00007f1c, pid=52, tid=53
  nearMisses: 'RuntimeError: a fatal error has been detected in the ledger'

- id: driver-crashed
  kind: unknown
  role: driver-crash
  rank: decisive
  where: driver
  match: *crash-banner
  extract: *crash-details
  summary: >-
    The driver's JVM crashed{? with {signal}}{? in {library}}. That is a fault in native code, and not a lack
    of memory.
  fixes: *crash-fixes
  examples: *crash-example
  nearMisses: '# java.lang.OutOfMemoryError: Java heap space'

- id: executor-exit-134
  kind: executor.lost
  rank: symptom
  rerun: no
  where: executor
  match: '(?i)exit(ed with)?( a non-zero exit)? (code|status)( is|:)? 13[49]\b'
  extract: *crash-details
  summary: An executor's JVM aborted (exit code 134 or 139), as it does on a crash in native code. Its stdout has the details.
  fixes: *crash-fixes
  examples: 'Lost executor 1 on 10.0.0.4: Command exited with code 134'
  nearMisses: 'Lost executor 1 on 10.0.0.4: Command exited with code 13'

- id: shuffle-fetch-failed
  kind: executor.lost
  rank: echo
  facts: {type: [FetchFailed, '*FetchFailedException', ChunkFetchFailureException]}
  match:
    - 'Missing an output location for shuffle|Failed to (fetch block|get block\(s\) from)'
    - 'which maintains the block data to fetch is dead'
  confirmedBy: spark
  summary: Shuffle data could not be fetched, because the executor that held it was gone or did not answer. The logs that were read do not say why.
  fixes: &lost-fixes
    - rerun-if-safe
    - record-evidence
    - more-memory
  wontHelp: longer network time-outs, if the executor is dead
  examples:
    - 'org.apache.spark.shuffle.MetadataFetchFailedException: Missing an output location for shuffle 4 partition 17'
    - |
      org.apache.spark.shuffle.FetchFailedException: Failed to connect to /10.0.0.4:40341
      Caused by: java.net.ConnectException: Connection refused
  nearMisses:
    - 'java.net.ConnectException: Connection refused'

- id: executor-lost
  kind: executor.lost
  rank: echo
  match:
    - 'ExecutorLostFailure'
    - 'Executor heartbeat timed out after|Removing executor \d+ with no recent heartbeats'
    - 'Max number of executor failures'
    - '(?i)Container (released on a .?lost.? node|from a bad node|marked as failed)|\b(Slave|worker) lost\b|Executor Process Lost|exit status: -100|Authorized committer .* failed; but task commit success|Too large frame'
  confirmedBy: spark
  summary: An executor stopped or went silent while it ran tasks. The logs that were read do not say why.
  fixes: *lost-fixes
  wontHelp: longer network time-outs, if the executor is dead
  examples:
    - 'ExecutorLostFailure (executor 2 exited caused by one of the running tasks) Reason: Executor heartbeat timed out after 131072 ms'
  nearMisses:
    - 'Lost executor 7 on 10.0.0.4: Remote RPC client disassociated. Likely due to containers exceeding thresholds, or network issues.'

- id: spark-job-cancelled
  kind: unknown
  role: cancellation
  rank: echo
  match: 'cancelled (because SparkContext was shut down|as part of cancellation of all jobs|part of cancelled job group)|Cannot call methods on a stopped SparkContext|SparkContext has been shutdown'
  summary: >-
    Spark was stopped while this job ran. That follows from another job's failure, from the driver's death or
    from a call to stop(), and the logs that were read do not say which.
  fixes:
    - title: Find what stopped Spark
      detail: >-
        Read the driver's log before this error. If the script runs jobs in threads, have it wait for them
        before it calls stop() or ends.
    - record-evidence
  examples: 'org.apache.spark.SparkException: Job 7 cancelled because SparkContext was shut down'
  nearMisses: 'org.apache.spark.SparkException: Job 7 failed'

- id: executors-never-came
  kind: executor.lost
  rank: wording
  facts:
    - errorClass: CHECKPOINT_RDD_BLOCK_ID_NOT_FOUND
    - {type: [RpcTimeoutException, RpcEndpointNotFoundException]}
  match: 'Initial job has not accepted any resources|Remote RPC client disassociated.*Driver stacktrace|Checkpoint block rdd_\S+ not found|Could not recover from a failed barrier|shuffle map stage with indeterminate output'
  summary: The job lost executors that it depended on, or never got any.
  fixes:
    - rerun-if-safe
    - title: Checkpoint to S3
      detail: >-
        On Flex or with auto scaling, executors come and go: use checkpoint() instead of localCheckpoint().
  examples: 'org.apache.spark.SparkException: Checkpoint block rdd_12_3 not found! Either the executor that originally checkpointed this partition is no longer alive'
  nearMisses: Checkpoint directory has not been set in the SparkContext

- id: peer-unreachable
  kind: executor.lost
  rank: echo
  confidence: likely
  facts:
    - type: ClosedChannelException
  match: 'Connection (refused|reset)|Failed to (connect to|send RPC)|Broken pipe|Connection from \S+ closed|NoSuchFileException.*blockmgr-|FileNotFoundException.*blockmgr-'
  context: 'org\.apache\.spark\.network\.|RetryingBlock|ShuffleBlockFetcherIterator|OneForOneBlockFetcher|Transport(Client|ChannelHandler|ResponseHandler)'
  summary: >-
    One of Spark's processes could not reach another, which was gone or did not answer. The logs that were
    read do not say why.
  fixes: *lost-fixes
  examples:
    - |
      java.io.IOException: Failed to connect to /10.0.0.4:40341
        at org.apache.spark.network.client.TransportClientFactory.createClient(TransportClientFactory.java:294)
  nearMisses:
    - |
      java.net.ConnectException: Connection refused
        at org.postgresql.core.PGStream.createSocket(PGStream.java:243)
