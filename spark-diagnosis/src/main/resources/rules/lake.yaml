- id: lake-format-off
  kind: code.query
  confidence: likely
  match:
    - '(?i)is only supported with v2 tables|Table \S*spark_catalog\S+ does not support (DELETE|UPDATE|MERGE|REPLACE TABLE)|destination only supports Delta sources'
    - 'Cannot write into v1 table|Table does not support (reads|writes|deletes|truncat)|is not supported for v1|Table implementation does not support writes'
  confirmedBy: [spark, format]
  summary: The statement needs an Iceberg, Delta or Hudi table, and Spark sees a plain one.
  fixes:
    - title: Name the table through its format's catalog, such as glue_catalog.database.table
      detail: >-
        Set --datalake-formats, and put the format's spark.sql.extensions and spark.sql.catalog.* settings
        in --conf. Plain Parquet cannot be changed row by row.
  examples: 'AnalysisException: [UNSUPPORTED_FEATURE.TABLE_OPERATION] Table `spark_catalog`.`sales`.`orders` does not support DELETE.'
  nearMisses: 'AnalysisException: [SCHEMA_NOT_FOUND] The schema `sales` cannot be found.'

- id: new-columns
  kind: data.schema
  facts: {errorClass: [INSERT_COLUMN_ARITY_MISMATCH.TOO_MANY_DATA_COLUMNS, 'INCOMPATIBLE_DATA_FOR_TABLE.EXTRA*', 'DELTA_SCHEMA_MISMATCH*']}
  match: 'A schema mismatch detected|too many data columns'
  confirmedBy: [spark, format]
  summary: 'The data has other columns than the table{?: {newColumns} is new}.'
  fixes:
    - title: Add {newColumns|the new columns} to the table, if the source changed on purpose
      detail: >-
        Use ALTER TABLE … ADD COLUMNS. Older rows then read as null there. The write option mergeSchema does
        the same, for every later new column too.
    - title: Drop {newColumns|the new columns} before the write
      changesOutput: true
      detail: The table then stays as it is, and those values are not kept.
  wontHelp: overwriteSchema, which replaces the table's rows
  examples: |
    AnalysisException: A schema mismatch detected when writing to the Delta table
    Table schema:
    -- id: long (nullable = true)
    Data schema:
    -- id: long (nullable = true)
    -- colour: string (nullable = true)
  nearMisses: 'AnalysisException: Cannot write to ''orders'', not enough data columns'

- id: hudi-setting
  kind: config.job
  confidence: likely
  match: '''?hoodie\.[\w.]+''? (must be set|not found|is required|cannot be)|Config conflict\(key|Could not load key generator|Property hoodie\.\S+ not found'
  confirmedBy: [format, spark]
  extract: '(?P<setting>hoodie\.[\w.]*\w)'
  summary: Hudi's options{?, such as {setting},} are missing or differ from those that the table was made with.
  fixes:
    - title: Give the write the table's own name, record key, precombine field and partition path
      detail: They are in .hoodie/hoodie.properties under the table's path, and cannot be changed by a write.
  examples: 'org.apache.hudi.exception.HoodieException: ''hoodie.table.name'' must be set.'
  nearMisses: 'org.apache.hudi.exception.HoodieException: Commit failed'

- id: hudi-write-failed
  kind: unknown
  rank: wrapper
  facts: {type: ['HoodieUpsert*', 'HoodieInsert*', HoodieCommitException, HoodieException, HoodieIOException]}
  match: 'Failed to (upsert|insert|bulk.?insert|delete) for commit time|Error upserting bucketType|Write to Hudi failed|Commit \d+ failed and rolled-back'
  summary: A Hudi write failed. Hudi wraps every failure in these words, and the reason is not in what was read.
  fixes: &behind-the-wrapper
    - title: Read the last "Caused by" of this error, or the first "Lost task" before it
      detail: The usual reasons are a lost executor, a changed schema, a null key and a second writer.
    - record-evidence
  examples: 'org.apache.hudi.exception.HoodieUpsertException: Failed to upsert for commit time 20261201030000'
  nearMisses: 'RuntimeError: failed to upsert the audit row'

- id: table-write-aborted
  kind: unknown
  rank: wrapper
  facts: {errorClass: [TASK_WRITE_FAILED, 'WRITING_JOB_*']}
  match: 'Writing job (aborted|failed)|Task failed while writing rows'
  summary: A task failed while it wrote rows. Spark and Iceberg wrap every such failure in these words, and the reason is not in what was read.
  fixes: *behind-the-wrapper
  examples: 'org.apache.spark.SparkException: Writing job aborted'
  nearMisses: 'org.apache.spark.SparkException: Job aborted.'
