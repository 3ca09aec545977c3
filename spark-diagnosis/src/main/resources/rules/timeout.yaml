- id: job-timeout
  kind: timeout.job
  role: timeout
  match:
    - '^Job run timed out'
    - '(?i)^Job (run )?exceeded (the|its) time-?out'
  summary: Glue stopped the run at its {timeout|time-out}.
  fixes:
    - title: Find where the time went
      detail: >-
        Compare the run with one that succeeded. At the end of this run's log, look for one task that never
        finishes, a call that is retried, or a much larger input.
    - longer-timeout
    - record-evidence
  wontHelp: automatic retries, since Glue does not retry after a time-out
  examples: Job run timed out
  nearMisses: 'java.net.SocketTimeoutException: Read timed out'

- id: broadcast-timeout
  kind: timeout.broadcast
  rank: decisive
  cause: broadcast
  match:
    - 'Could not execute broadcast in (?P<seconds>\d+) secs'
    - 'increase the timeout for broadcasts via spark\.sql\.broadcastTimeout'
  confirmedBy: spark
  summary: A table to broadcast for a join was not ready within {seconds|the allowed} seconds.
  fixes: &broadcast-timeout-fixes
    - title: Remove the broadcast hint from the join
      detail: >-
        Without broadcast() or /*+ BROADCAST */, Spark shuffles both sides of the join. A shuffle has no time limit.
    - no-auto-broadcast
    - longer-broadcast-timeout
  wontHelp: a longer job time-out, since a broadcast has its own time limit
  examples:
    - |
      org.apache.spark.SparkException: Could not execute broadcast in 300 secs.
      Caused by: java.util.concurrent.TimeoutException
  nearMisses:
    - 'java.util.concurrent.TimeoutException: Futures timed out after [120 seconds]'

- id: broadcast-future-timeout
  kind: timeout.broadcast
  cause: broadcast
  match: 'Futures timed out after \[(?P<seconds>\d+) seconds\]'
  confirmedBy: TimeoutException
  context: 'BroadcastExchangeExec|BroadcastQueryStage|doExecuteBroadcast'
  summary: A table to broadcast for a join was not ready within {seconds|the allowed} seconds.
  fixes: *broadcast-timeout-fixes
  wontHelp: a longer job time-out, since a broadcast has its own time limit
  examples:
    - |
      java.util.concurrent.TimeoutException: Futures timed out after [300 seconds]
        at org.apache.spark.sql.execution.exchange.BroadcastExchangeExec.doExecuteBroadcast(BroadcastExchangeExec.scala:146)
  nearMisses:
    - |
      java.util.concurrent.TimeoutException: Futures timed out after [120 seconds]
        at org.apache.spark.rpc.RpcTimeout.awaitResult(RpcTimeout.scala:75)
