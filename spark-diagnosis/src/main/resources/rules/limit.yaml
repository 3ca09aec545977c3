- id: s3-slow-down
  kind: limit.throttled
  facts:
    - awsCode: SlowDown
  match: 'Please reduce your request rate|Slow Down \(|503 Slow Down'
  confirmedBy: aws
  summary: S3 throttled the job for making too many requests to one prefix.
  fixes:
    - title: Make fewer, larger files
      detail: >-
        Repartition by the partition columns before writing, so that each task writes few files. Compact
        small inputs, and keep jobs that share a prefix from running at once.
  wontHelp: more workers, which send more requests
  examples: 'com.amazonaws.services.s3.model.AmazonS3Exception: Please reduce your request rate. (Service: Amazon S3; Status Code: 503; Error Code: SlowDown)'
  nearMisses: 'ValueError: the run is too slow'

- id: dynamodb-retries-spent
  kind: limit.throttled
  match: '(?i)DynamoDB \w+ exceeds max retry'
  confirmedBy: aws
  summary: DynamoDB throttled the job's writes until Glue's retries ran out.
  fixes:
    - title: Raise dynamodb.output.retry to 50 in the write's options
      detail: The job then waits the throttling out. If the table serves others, also lower dynamodb.throughput.write.percent.
    - Give the table more write capacity, or make it on-demand
  wontHelp: more workers
  examples: 'java.lang.RuntimeException: DynamoDB write exceeds max retry 10'
  nearMisses: 'RuntimeError: the upload exceeds max retry 10'

- id: throughput-exceeded
  kind: limit.throttled
  facts:
    - awsCode: ProvisionedThroughputExceeded
  match: '(?i)level of configured provisioned throughput|Throughput exceeds the current capacity'
  confirmedBy: aws
  summary: A DynamoDB table or Kinesis stream throttled the job.
  fixes:
    - title: Slow the job down, or give the target more capacity
      detail: >-
        For DynamoDB, lower dynamodb.throughput.write.percent or .read.percent and raise
        dynamodb.output.retry. For Kinesis, add shards or read less often.
  wontHelp: more workers
  examples: 'An error occurred (ProvisionedThroughputExceededException) when calling the PutItem operation'
  nearMisses: 'ValueError: throughput must be positive'

- id: api-throttled
  kind: limit.throttled
  facts:
    - awsCode: [Throttling, Throttled, TooManyRequests, RequestLimitExceeded, RequestThrottled]
    - {httpStatus: 429}
  match:
    - 'Rate exceeded|REQUEST_LIMIT_EXCEEDED'
    - '(?i)\b429\b.{0,30}Too Many Requests'
    - 'es_rejected_execution_exception|RESOURCE_EXHAUSTED|Request rate is large'
  confirmedBy: aws
  summary: A service throttled {operation|the job's calls}.
  fixes:
    - title: Call it less often, and retry with back-off
      detail: >-
        Batch the calls, keep them out of per-row code, and stagger jobs that start together. In boto3,
        set the retry mode to adaptive.
  wontHelp: more workers
  examples: 'An error occurred (ThrottlingException) when calling the GetPartitions operation (reached max retries: 4): Rate exceeded'
  nearMisses: 'ValueError: interest rate out of range'

- id: http-pool
  kind: limit.throttled
  rerun: maybe
  facts:
    - type: ConnectionPoolTimeoutException
  match: 'Timeout waiting for connection from pool'
  confirmedBy: aws
  summary: The job used up its pool of HTTP connections, usually to S3.
  fixes:
    - title: Enlarge the pool, or open fewer files at once
      detail: >-
        Raise spark.hadoop.fs.s3.maxConnections (EMRFS) or spark.hadoop.fs.s3a.connection.maximum (S3A) in
        --conf, and close every stream that the script opens.
  examples: 'com.amazonaws.SdkClientException: Unable to execute HTTP request: Timeout waiting for connection from pool'
  nearMisses: 'Unable to execute HTTP request: Connect to s3.amazonaws.com:443 failed: connect timed out'

- id: database-connections
  kind: limit.throttled
  confidence: likely
  facts:
    - sqlState: 53300
    - vendorCode: [ORA-00018, ORA-00020, ORA-12516, ORA-12519]
    - type: TooManyConnections
    - vendorCode: [MYSQL-1040, MYSQL-1203]
  match: '(?i)too many (connections|clients)|remaining connection slots are reserved|connection limit ("\d+" )?exceeded|max_user_connections|waiting to acquire database connection|QueuePool limit|Connection is not available, request timed out'
  confirmedBy: database
  summary: The database has no connection left for the job.
  fixes:
    - title: Open fewer connections
      detail: >-
        Each task opens its own. Lower numPartitions or hashpartitions when reading, and coalesce before
        writing.
  wontHelp: more workers
  examples: 'org.postgresql.util.PSQLException: FATAL: sorry, too many clients already'
  nearMisses: 'ValueError: too many values to unpack (expected 2)'

- id: rate-limited
  kind: limit.throttled
  rank: wording
  match: '(?i)\brate.?limit(ed| exceeded| reached)|too many requests|(is being|was|request) throttled'
  summary: A service throttled the job's calls.
  fixes:
    - title: Send fewer requests at once
      detail: Use fewer partitions or workers against that service, and retry with back-off.
  wontHelp: more workers
  examples: 'RuntimeError: rate limit exceeded for this key'
  nearMisses: 'ValueError: the rate limit must be positive'

- id: other-quota
  kind: limit.quota
  rank: wording
  facts: {awsCode: '*LimitExceeded'}
  match: '(?i)quota (has been )?exceeded|exceeded (its|your|the) quota'
  summary: The job reached a service's quota.
  fixes:
    - title: Use less, or raise the quota
      detail: The error names the limit. AWS's can be raised in Service Quotas.
  examples: 'An error occurred (LimitExceededException) when calling the CreateStream operation: shard limit'
  nearMisses: 'java.lang.OutOfMemoryError: GC overhead limit exceeded'
