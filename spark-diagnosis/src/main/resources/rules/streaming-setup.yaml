# How a streaming job finds its source and its checkpoint.

- id: batch-options-missing
  kind: config.job
  match: 'Missing (?P<option>windowSize|checkpointLocation) argument|Received invalid window size|checkpointLocation must be specified'
  confirmedBy: [spark, aws]
  summary: The stream's options lack {option|a valid windowSize or checkpointLocation}.
  fixes:
    - title: Give forEachBatch both windowSize, such as "100 seconds", and checkpointLocation
      detail: The location is a folder in S3 that only this stream uses. writeStream takes it as an option too.
  examples: 'Exception: Missing checkpointLocation argument'
  nearMisses: 'Exception: Missing day argument'

- id: checkpoint-of-other-query
  kind: config.job
  match: 'sources in the checkpoint offsets and now there are'
  confirmedBy: [spark, AssertionError]
  summary: The checkpoint was written by a query with another number of sources.
  fixes:
    - title: Give the query the sources that it had when its checkpoint was made
      detail: Read a new source in a query of its own, with its own checkpoint.
    - title: Start from a new checkpoint location
      changesOutput: true
      detail: Records are then read twice or skipped, by the starting position.
  examples: 'java.lang.AssertionError: assertion failed: There are [1] sources in the checkpoint offsets and now there are [2] sources requested by the query.'
  nearMisses: 'java.lang.AssertionError: assertion failed: no sources'

- id: kinesis-stream-not-found
  kind: missing.table
  facts: {awsCode: ResourceNotFound, message: 'Stream (?P<stream>[\w.-]+) under account'}
  summary: Kinesis has no stream {stream|of that name} where the job looks.
  fixes:
    - title: Correct the stream's name, account and Region in the job's source
      detail: They are in streamARN, or in streamName and endpointUrl. A stream in another account also needs awsSTSRoleARN.
  examples: 'Stream orders under account 111122223333 not found. (Service: AmazonKinesis; Status Code: 400; Error Code: ResourceNotFoundException; Request ID: 1)'
  nearMisses: 'Requested resource not found (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: ResourceNotFoundException; Request ID: 1)'
