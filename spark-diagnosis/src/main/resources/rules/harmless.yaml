- id: launch-command
  match: '-XX:OnOutOfMemoryError=.{0,3}kill -9 %p.{0,3} +[-"]|^[^\n]*(Spark (Executor )?Command|/bin/java"? )'
  examples: ': Spark Executor Command: "/usr/bin/java" "-XX:OnOutOfMemoryError=kill -9 %p"'
  nearMisses: ': # java.lang.OutOfMemoryError: Java heap space'

- id: cancelled-task
  match: '^[^\n]*(TaskKilled \(|TaskCommitDenied)|\n[\w.]*TaskKilledException'
  examples: 'TaskSetManager: Lost task 8.0 in stage 4.0 (TID 22) (10.0.0.4 executor 0): TaskKilled (Stage cancelled: No space left on device)'
  nearMisses: 'TaskSetManager: Lost task 8.0 in stage 4.0 (TID 22) (10.0.0.4 executor 0): java.io.IOException: No space left on device'

- id: scaled-in-executor
  match: '^[^\n]*(Executor decommission|killed by driver|Executor killed by driver)'
  examples: 'TaskSchedulerImpl: Lost executor 9 on 10.0.0.4: Executor decommission: spark scale down'
  nearMisses: 'TaskSchedulerImpl: Lost executor 9 on 10.0.0.4: Command exited with code 52'

- id: shutdown
  match:
    - '^[^\n]*(RECEIVED SIGNAL TERM|Executor self-exiting due to|Error sending result (StreamResponse|ChunkFetchSuccess)|Error while invoking RpcHandler#receive)'
    - '^Inbox: Ignoring error'
  examples:
    - 'CoarseGrainedExecutorBackend: RECEIVED SIGNAL TERM'
    - 'TransportRequestHandler: Error while invoking RpcHandler#receive() for one-way message.'
  nearMisses: 'Executor: Exception in task 0.0 in stage 1.0 (TID 4)'

- id: start-up
  match:
    - '^(NativeCodeLoader|EC2MetadataUtils|InstanceMetadataServiceResourceFetcher|MetricsConfig):'
    - '^[^\n]{0,60}(SLF4J|log4j:(WARN|ERROR)|StatusLogger)'
    - "^[^\\n]*(which is not on PATH|pip's dependency resolver does not|Running pip as the)"
  examples:
    - 'EC2MetadataUtils: Unable to retrieve the requested metadata. Failed to connect to service endpoint'
    - ': SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".'
  nearMisses: ': ERROR: No matching distribution found for pandas==9.9'

- id: metrics-reporter
  match: '^[^\n]*(AWSDILyraMetricsReporter|GlueCloudWatchReporter|GlueCloudwatchSink)'
  examples: 'ScheduledReporter: Exception thrown from AWSDILyraMetricsReporter#report. Exception was suppressed.'
  nearMisses: 'Executor: java.util.ConcurrentModificationException'
