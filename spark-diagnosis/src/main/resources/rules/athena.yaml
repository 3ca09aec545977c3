# Queries that a script sends to Athena.

- id: athena-results-bucket
  kind: access.iam
  confidence: likely
  match: 'Unable to verify/create output bucket( (?P<bucket>[\w.-]*\w))?|Access denied when writing (output )?to (url|location)'
  confirmedBy: [aws, InvalidRequestException]
  summary: Athena cannot use the bucket for its results{?, {bucket},} under the job's role.
  fixes:
    - title: Allow the job's role s3:GetBucketLocation, s3:ListBucket, s3:GetObject and s3:PutObject on {bucket|the results bucket}
      detail: The bucket must also exist.
  examples: 'An error occurred (InvalidRequestException) when calling the StartQueryExecution operation: Unable to verify/create output bucket results'
  nearMisses: 'ValueError: unable to verify the output'

- id: athena-no-results-location
  kind: config.job
  match: 'No output location provided|S3 location provided to save your query results is invalid|outputLocation is not a valid S3 path'
  confirmedBy: [aws, InvalidRequestException]
  summary: The Athena query has no valid place for its results.
  fixes:
    - title: Give the query an OutputLocation in S3, or a workgroup that has one
      detail: In awswrangler, those are s3_output and workgroup. The bucket must be in the job's Region.
  examples: 'InvalidRequestException: No output location provided. An output location is required'
  nearMisses: 'ValueError: no output was provided'

- id: athena-too-many-partitions
  kind: limit.quota
  rerun: no
  match: '(HIVE|ICEBERG)_TOO_MANY_OPEN_PARTITIONS'
  summary: An Athena query writes more than the 100 partitions that it may have open.
  fixes:
    - title: Split the write into queries of at most 100 partitions each
      detail: Files from the failed query may be left in the target, so look there first.
  examples: 'QueryFailed: HIVE_TOO_MANY_OPEN_PARTITIONS: Exceeded limit of 100 open writers for partitions/buckets.'
  nearMisses: 'OSError: [Errno 24] Too many open files'

- id: athena-types-differ
  kind: data.schema
  match: 'HIVE_PARTITION_SCHEMA_MISMATCH|HIVE_BAD_DATA: .{0,300}incompatible with type'
  summary: A partition or a file has other columns or types than its table in the Data Catalog.
  fixes:
    - title: Make the column's type the same in the table, its partitions and its files
      detail: A crawler updates the partitions if it is set to update them with metadata from the table.
  examples: 'QueryFailed: HIVE_PARTITION_SCHEMA_MISMATCH: There is a mismatch between the table and partition schemas.'
  nearMisses: 'QueryFailed: HIVE_CURSOR_ERROR: Failed to read'
