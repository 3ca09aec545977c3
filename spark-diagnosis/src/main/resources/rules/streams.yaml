# Streaming jobs, and Kafka.

- id: kafka-iam-jar
  kind: dependency.jvm
  match: '(No LoginModule found for|unable to find LoginModule class:|ClassNotFoundException:|Class) software\.amazon\.msk\.auth\.iam'
  confirmedBy: [kafka, spark, LoginException, ClassNotFoundException]
  summary: The job signs in to MSK with IAM, and the library for that is not on its class path.
  fixes:
    - title: Add the jar of aws-msk-iam-auth, with its dependencies, to --extra-jars
  examples: 'javax.security.auth.login.LoginException: No LoginModule found for software.amazon.msk.auth.iam.IAMLoginModule'
  nearMisses: 'javax.security.auth.login.LoginException: No LoginModule found for com.acme.Login'

- id: kafka-record-too-large
  kind: data.rejected
  facts: {type: [RecordTooLargeException, RecordBatchTooLargeException]}
  match: 'bytes when serialized which is larger than|larger than the max message size the server will accept'
  confirmedBy: [kafka, spark]
  summary: A record is larger than Kafka's producer or the topic allows.
  fixes:
    - title: Raise kafka.max.request.size in the write's options, and the topic's max.message.bytes
      detail: Its consumers must be able to fetch records of that size too.
  examples: 'org.apache.kafka.common.errors.RecordTooLargeException: The message is 1843210 bytes when serialized'
  nearMisses: 'java.sql.SQLException: Packet for query is too large'

- id: checkpoint-shared
  kind: data.conflict
  rerun: maybe
  facts: {errorClass: [CONCURRENT_STREAM_LOG_UPDATE, CONCURRENT_QUERY]}
  match: 'Multiple streaming queries are concurrently using|Concurrent update to the (commit )?log'
  confirmedBy: spark
  summary: Two streaming queries use one checkpoint folder{?, {path}}.
  fixes:
    - title: Find the other run or query that uses this checkpoint, and stop the one that came second
      detail: Each query needs its own checkpoint. Leave this one with the query that made it.
    - title: If they are different queries, give the second its own checkpointLocation
      changesOutput: true
      detail: It then starts from the stream's starting position, and may skip or repeat records.
  wontHelp: deleting the checkpoint, which skips or repeats records
  examples: 'StreamingQueryException: Multiple streaming queries are concurrently using s3://tmp/checkpoint/offsets'
  nearMisses: 'CommitFailedException: Cannot commit orders because Glue detected concurrent update'

- id: batch-action-on-stream
  kind: code.query
  match: 'Queries with streaming sources must be executed with|''write'' can not be called on streaming'
  confirmedBy: spark
  summary: The script treats a stream as a finished table, with a call such as count(), show(), write or fromDF().
  fixes:
    - title: Move that call into the function given to forEachBatch
      detail: Each batch is an ordinary DataFrame there.
  examples: 'AnalysisException: Queries with streaming sources must be executed with writeStream.start();'
  nearMisses: 'AnalysisException: Cannot overwrite a path that is also being read from.'

- id: kinesis-shard-throttled
  kind: limit.throttled
  facts: {awsCode: ProvisionedThroughputExceeded, message: 'Rate exceeded for (shard|stream)'}
  match: 'Rate exceeded for (shard|stream)'
  confirmedBy: aws
  summary: Kinesis throttled the job. The readers of a shard share five reads a second, and it takes 1 MB a second of writes.
  fixes:
    - title: Read each shard less often, with addIdleTimeBetweenReads and idleTimeBetweenReadsInMs
      detail: If other applications read the stream, use enhanced fan-out. For writes, add shards or spread the partition keys.
  wontHelp: more workers
  examples: 'Rate exceeded for shard shardId-000000000003 in stream clicks (Service: AmazonKinesis; Status Code: 400)'
  nearMisses: 'Rate exceeded (Service: AWSGlue; Status Code: 400; Error Code: ThrottlingException)'

- id: stream-data-lost
  kind: data.empty
  confidence: likely
  rerun: no
  facts:
    - type: [OffsetOutOfRangeException, LogTruncationException]
    - awsCode: [ExpiredIterator, TrimmedDataAccess]
  match: '[Ss]ome data may have been (lost|missed)'
  confirmedBy: [spark, format, database]
  summary: The stream no longer holds the records at the job's checkpoint.
  fixes:
    - title: Find out which records expired, and recover them
      detail: Replay the gap from its source if you can, and lengthen the stream's retention.
    - title: Start from a new checkpoint location
      changesOutput: true
      detail: The gap is then skipped for good, and records that the stream still holds may be read twice.
  examples: 'java.lang.IllegalStateException: Partition orders-0''s offset was changed from 120 to 3, some data may have been missed. Set the source option "failOnDataLoss" to "false".'
  nearMisses: 'IndexError: list index out of range'

- id: kinesis-call-failed
  kind: unknown
  rank: wrapper
  match: 'Error while (Describe Stream|List Shards|(?i:fetching) Shard Iterator)'
  summary: The job's call to Kinesis failed, and the reason is not in what was read.
  fixes:
    - title: Let the job's role describe and read the stream, and its subnet reach Kinesis
      detail: >-
        The role needs kinesis:DescribeStream, ListShards, GetShardIterator and GetRecords. Check the stream's name
        and Region too. The error's last "Caused by" says which it is.
  examples: 'java.lang.IllegalStateException: Error while Describe Streams'
  nearMisses: 'ValueError: error while reading the stream'

- id: kafka-store-missing
  kind: missing.path
  confidence: likely
  facts: {type: [NoSuchFileException, FileNotFoundException], message: '\.(jks|p12)\b'}
  match: 'Failed to load SSL keystore'
  confirmedBy: kafka
  unless: '(?i)password'
  summary: A key store or trust store is not on the worker that needs it.
  fixes:
    - title: Ship the store with --extra-files, and name it in the options by its file name alone
      detail: A file that the script downloads is on the driver only, and the client cannot read one from S3.
  examples: 'java.nio.file.NoSuchFileException: /tmp/kafka.client.truststore.jks'
  nearMisses: 'java.nio.file.NoSuchFileException: /tmp/orders.csv'

- id: kafka-iam-denied
  kind: access.database
  confidence: likely
  facts: {type: SaslAuthenticationException, message: 'Access denied'}
  summary: MSK did not let the job's role connect.
  fixes:
    - title: Allow kafka-cluster:Connect on the cluster for {role|the job's role}
      detail: Reading also needs DescribeTopic and ReadData on the topic, and DescribeGroup and AlterGroup on the group.
  examples: 'org.apache.kafka.common.errors.SaslAuthenticationException: [5f1c]: Access denied'
  nearMisses: 'org.apache.kafka.common.errors.SaslAuthenticationException: Authentication failed: Invalid username or password'
