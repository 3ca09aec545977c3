- id: lake-format-off
  kind: config.job
  confidence: likely
  facts:
    - errorClass: ['DELTA_CONFIGURE_SPARK_SESSION*', REQUIRES_SINGLE_PART_NAMESPACE, CATALOG_NOT_FOUND]
  match:
    - 'requires the SparkSession to be configured with the DeltaSparkSessionExtension|hoodie only support org\.apache\.spark\.serializer\.KryoSerializer'
    - 'spark_catalog requires a single-part namespace|The namespace in session catalog must have exactly one name part|(MERGE INTO|UPDATE) TABLE is not supported temporarily'
    - 'warehousePath must not be null|Cannot derive default warehouse location|Hive support is required'
  confirmedBy: [spark, format]
  summary: The Spark session is not set up for the catalog or table format that the job uses.
  fixes:
    - title: Configure the catalog in the job's parameters
      detail: >-
        Set --datalake-formats, and put the format's spark.sql.extensions and spark.sql.catalog.* settings
        in --conf. Name tables with that catalog in front. For plain tables, set
        --enable-glue-datacatalog.
  examples: 'AnalysisException: [REQUIRES_SINGLE_PART_NAMESPACE] spark_catalog requires a single-part namespace, but got `glue_catalog`.`sales`.'
  nearMisses: 'AnalysisException: [SCHEMA_NOT_FOUND] The schema `sales` cannot be found.'

- id: iceberg-table-without-catalog
  kind: config.job
  match: 'StorageDescriptor#InputFormat cannot be null'
  confirmedBy: [spark, format]
  extract: 'cannot be null for table: (?P<table>\w+)'
  summary: '{table|The table} is an Iceberg table, and the job opened it through Spark''s Hive catalog, which cannot read one.'
  fixes:
    - title: Put the Iceberg catalog's name in front of the table's
      detail: >-
        Write glue_catalog.database.{table|table}, with the name that spark.sql.catalog.* has in --conf. The job
        also needs iceberg in --datalake-formats, and a DataFrame in place of a DynamicFrame.
  examples: 'AnalysisException: org.apache.hadoop.hive.ql.metadata.HiveException: Unable to fetch table orders. StorageDescriptor#InputFormat cannot be null for table: orders'
  nearMisses: 'AnalysisException: Table or view not found: orders'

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
  facts: {type: ['HoodieUpsert*', 'HoodieInsert*', HoodieCommitException, HoodieException, HoodieIOException, '*SyncException']}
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
