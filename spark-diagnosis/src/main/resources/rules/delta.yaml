# Delta Lake tables. lake.yaml has what the table formats share.

- id: delta-session-not-set-up
  kind: config.job
  confidence: likely
  facts: {errorClass: 'DELTA_CONFIGURE_SPARK_SESSION*'}
  match: 'requires the SparkSession to be configured with the|catalyst\.plans\.logical\.\w+ cannot be cast to (class )?org\.apache\.spark\.sql\.delta'
  confirmedBy: [spark, format, ClassCastException]
  summary: The Spark session started without Delta Lake's extension and catalog.
  fixes:
    - title: Add DeltaSparkSessionExtension and DeltaCatalog to the job's --conf
      detail: They must be set before the session starts, and --datalake-formats must have delta.
      snippet: >-
        spark.sql.extensions=io.delta.sql.DeltaSparkSessionExtension
        --conf spark.sql.catalog.spark_catalog=org.apache.spark.sql.delta.catalog.DeltaCatalog
  examples: 'AnalysisException: This Delta operation requires the SparkSession to be configured with the DeltaSparkSessionExtension'
  nearMisses: 'AnalysisException: `s3://lake/a` is not a Delta table.'

- id: delta-too-old
  kind: dependency.jvm
  confidence: likely
  facts:
    - errorClass: [DELTA_INVALID_PROTOCOL_VERSION, 'DELTA_UNSUPPORTED_FEATURES_FOR*']
    - type: InvalidProtocolVersionException
  match: 'Delta protocol version .{0,60}is too new|Unsupported Delta (protocol version|(read|write|table) feature)'
  confirmedBy: [spark, format]
  summary: The table uses features of a newer Delta Lake than the job has.
  fixes:
    - title: Move the job to a Glue version with a newer Delta Lake
      detail: Another writer may have turned a feature on, such as deletion vectors.
  wontHelp: reading its files as plain Parquet, which brings back deleted rows
  examples: 'InvalidProtocolVersionException: Delta protocol version (3,7) is too new for this version of Delta Lake'
  nearMisses: 'ProtocolChangedException: The protocol version of the Delta table has been changed by a concurrent update.'

- id: delta-rows-outside-replace
  kind: data.rejected
  confidence: likely
  facts: {errorClass: DELTA_REPLACE_WHERE_MISMATCH}
  match: 'Data written out does not match replaceWhere|does not conform to partial table overwrite condition'
  confirmedBy: [spark, format]
  summary: The data has rows outside the part of the table that replaceWhere overwrites.
  fixes:
    - title: Find the rows that do not meet the replaceWhere condition
      detail: Late rows are the usual ones. Merge those in, since a wider condition also deletes the table's other rows there.
  examples: 'AnalysisException: Data written out does not match replaceWhere ''day = 1''.'
  nearMisses: 'AnalysisException: Cannot overwrite a path that is also being read from.'

- id: delta-file-removed
  kind: missing.path
  blames: read
  confidence: likely
  facts: {errorClass: 'DELTA_FILE_NOT_FOUND*'}
  match: 'referenced in the transaction log cannot be found'
  confirmedBy: [spark, format, FileNotFoundException]
  summary: A data file that the Delta table's log lists{?, {path},} is gone.
  fixes:
    - title: Restore the file from the bucket's earlier versions, and stop what deleted it
      detail: Look for a lifecycle rule on the table's folder, or a VACUUM that keeps less than the longest read takes.
  wontHelp: spark.sql.files.ignoreMissingFiles, which drops rows silently
  examples: 'java.io.FileNotFoundException: A file referenced in the transaction log cannot be found.'
  nearMisses: 'java.io.FileNotFoundException: No such file or directory s3://lake/a/part-0.parquet'
