- id: shuffle-fetch-failed
  kind: executor.lost
  rank: echo
  match:
    - 'FetchFailed|Missing an output location for shuffle|ChunkFetchFailureException|Failed to (fetch block|get block\(s\) from)'
    - 'which maintains the block data to fetch is dead'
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
  summary: An executor stopped or went silent while it ran tasks. The logs that were read do not say why.
  fixes: *lost-fixes
  wontHelp: longer network time-outs, if the executor is dead
  examples:
    - 'ExecutorLostFailure (executor 2 exited caused by one of the running tasks) Reason: Executor heartbeat timed out after 131072 ms'
  nearMisses:
    - 'Lost executor 7 on 10.0.0.4: Remote RPC client disassociated. Likely due to containers exceeding thresholds, or network issues.'

- id: executors-never-came
  kind: executor.lost
  rank: wording
  match:
    - 'Initial job has not accepted any resources|Remote RPC client disassociated.*Driver stacktrace|CHECKPOINT_RDD_BLOCK_ID_NOT_FOUND|Checkpoint block rdd_\S+ not found|Could not recover from a failed barrier|shuffle map stage with indeterminate output'
    - cancelled because SparkContext was shut down|Cannot call methods on a stopped SparkContext|SparkContext has been shutdown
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
  match: 'Connection (refused|reset)|Failed to (connect to|send RPC)|Broken pipe|ClosedChannelException|Connection from \S+ closed|NoSuchFileException.*blockmgr-|FileNotFoundException.*blockmgr-'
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
