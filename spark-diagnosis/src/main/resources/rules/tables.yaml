# Writes to the tables of Spark's catalog, and their partitions.

- id: hive-support-off
  kind: config.job
  confidence: likely
  facts: {errorClass: NOT_SUPPORTED_COMMAND_WITHOUT_HIVE_SUPPORT}
  match: 'Hive support is required'
  confirmedBy: spark
  summary: The job creates a Hive table, and its Spark session has no Hive catalog.
  fixes:
    - title: Set --enable-glue-datacatalog on the job
      detail: >-
        Tables that the script creates or drops by name are then the Data Catalog's. If it builds its own session,
        call enableHiveSupport() too. An Iceberg table needs USING iceberg.
  examples: 'AnalysisException: Hive support is required to CREATE Hive TABLE (AS SELECT)'
  nearMisses: 'AnalysisException: Database ''sales'' not found'

- id: strict-partition-mode
  kind: config.job
  match: 'Dynamic partition strict mode requires'
  confirmedBy: [spark, format]
  summary: The insert takes every partition value from the data, which Hive's strict mode forbids.
  fixes:
    - title: Set hive.exec.dynamic.partition.mode to nonstrict before the insert
      snippet: 'spark.sql("SET hive.exec.dynamic.partition.mode=nonstrict")'
  examples: 'org.apache.spark.SparkException: Dynamic partition strict mode requires at least one static partition column.'
  nearMisses: 'HiveException: Number of dynamic partitions created is 1461, which is more than 1000.'

- id: partition-column-missing
  kind: code.query
  confidence: likely
  match: 'Partition column `?(?P<name>[^`]+?)`? not found in schema (struct<\w|StructType\(S)'
  confirmedBy: spark
  summary: The write is partitioned by {name|a column}, which the data does not have.
  fixes:
    - title: Add the column {name|that it names} before the write, or correct the partition keys
      detail: A select or an ApplyMapping drops the columns that it does not list. Give several keys as a list.
  examples: 'AnalysisException: Partition column `year` not found in schema struct<id:bigint>'
  nearMisses: 'AnalysisException: Partition column `year` not found in schema struct<>'

- id: partitioning-differs
  kind: data.schema
  confidence: likely
  match:
    - 'Specified partitioning does not match|Partition columns do not match the partition columns of the table|provided partitioning (or clustering columns )?do(es)? not match|Requested partitioning does not match'
  confirmedBy: [spark, format]
  extract: 'Existing partition columns: \[(?P<keys>[^\]]+)\]'
  summary: The write is partitioned differently from the table.
  fixes:
    - title: Give partitionBy() the table's own partition columns{?, {keys}}
      detail: They must be in the table's order. Other partitions need a new table.
  examples: 'AnalysisException: Specified partitioning does not match that of the existing table a.b.'
  nearMisses: 'AnalysisException: Partition column `year` not found in schema struct<id:bigint>'

- id: insert-with-partition-by
  kind: code.query
  match: 'insertInto\(\) can''t be used together with partitionBy'
  confirmedBy: spark
  summary: The write calls both partitionBy() and insertInto().
  fixes:
    - title: Select the columns in the table's order, and remove partitionBy() from the write
      detail: >-
        insertInto() matches columns by position, with the partition columns last. An overwrite may empty every
        partition, unless spark.sql.sources.partitionOverwriteMode is dynamic.
  examples: 'AnalysisException: insertInto() can''t be used together with partitionBy().'
  nearMisses: 'AnalysisException: Cannot use all columns for partition columns'

- id: table-format-differs
  kind: data.schema
  confidence: likely
  match: 'The format of the existing table (?P<table>\S+) is `?(?P<format>\w+)'
  confirmedBy: spark
  summary: saveAsTable() writes another format than that of {table|the table}{?, which is {format}}.
  fixes:
    - title: Write in the table's own format, which for HiveFileFormat is format("hive")
      detail: Tables that a crawler or Athena made are Hive tables. insertInto() works too, and matches columns by position.
  examples: 'AnalysisException: The format of the existing table a.b is `HiveFileFormat`.'
  nearMisses: 'AnalysisException: Table a.b already exists'

- id: location-not-empty
  kind: data.rejected
  confidence: likely
  facts: {errorClass: ['LOCATION_ALREADY_EXIST*', DELTA_CREATE_TABLE_WITH_NON_EMPTY_LOCATION]}
  match: 'associated location.* (already exists|is not empty)'
  confirmedBy: [spark, format]
  summary: The job creates a table, and its folder{?, {path},} already holds files.
  fixes:
    - title: Give the table another location, with the write's path option
      detail: The files may be left by a dropped table or a failed run. Find out whose they are before you delete any.
  examples: 'AnalysisException: Can not create the managed table(''`a`''). The associated location(''s3://lake/a'') already exists.'
  nearMisses: 'AnalysisException: path s3://lake/a already exists.'

- id: column-missing-from-write
  kind: data.schema
  inspects: types
  confidence: likely
  facts: {errorClass: [INCOMPATIBLE_DATA_FOR_TABLE.CANNOT_FIND_DATA, INCOMPATIBLE_DATA_FOR_TABLE.STRUCT_MISSING_FIELDS, INSERT_COLUMN_ARITY_MISMATCH.NOT_ENOUGH_DATA_COLUMNS]}
  match: 'Cannot find data for (the )?output column|not enough data columns'
  confirmedBy: [spark, format]
  extract: 'output column [''`](?P<column>[^''`]+)'
  summary: The table has a column{?, {column},} that the data lacks.
  fixes:
    - title: Add {column|the missing column} to the data before the write
      detail: Look for a select or a mapping that dropped or renamed it. If it has no value, add a null of its type.
  examples: 'AnalysisException: Cannot write incompatible data to table ''a'': - Cannot find data for output column ''sku'''
  nearMisses: 'AnalysisException: Cannot write to ''a'', too many data columns'

- id: column-count-differs
  kind: data.schema
  inspects: types
  confidence: likely
  facts: {errorClass: INSERT_PARTITION_COLUMN_ARITY_MISMATCH}
  match: 'to be inserted (needs to )?have the same number of columns|The column number of the existing table'
  confirmedBy: spark
  extract: 'target table has (?P<wanted>\d+) column\(s\) but the inserted data has (?P<given>\d+)'
  summary: 'The data has another number of columns than the table{?: {given} against {wanted}}.'
  fixes:
    - title: Select the table's columns, in its order, before the insert
      detail: >-
        An insert matches by position, with the partition columns last. If the source has a new column, add it to
        the table first.
  examples: 'AnalysisException: The column number of the existing table a.b(struct<id:int>) doesn''t match the data schema'
  nearMisses: 'AnalysisException: Union can only be performed on tables with the same number of columns'

- id: column-type-differs
  kind: data.schema
  inspects: types
  confidence: likely
  match:
    - 'Cannot safely cast [''`](?P<column>[^''`]+)[''`]:? "?(?P<found>[\w(),]+)"? to "?(?P<expected>[\w(),]*[\w)])'
    - 'Failed to merge fields ''(?P<column>[^'']+)'''
    - '(?i)column "(?P<column>[^"]+)" is of type (?P<expected>[\w ]{1,40}) but expression is of type (?P<found>\w+( varying| precision)?)'
    - 'Cannot change column type: (?P<column>[\w.]+): (?P<expected>\w+) -> (?P<found>\w+)'
  unless: 'is of type (uuid|jsonb?|inet|xml|citext) but'
  confirmedBy: [spark, format, database]
  summary: 'The data gives {column|a column} another type than the table has{?: {found} in place of {expected}}.'
  fixes:
    - title: Cast {column|the column} to the table's type{?, {expected},} once you have seen that every value fits
      detail: >-
        A value that does not fit may become null, so count the nulls before and after. An insert by position
        fails this way too when the columns are in another order.
  examples: 'AnalysisException: [DELTA_FAILED_TO_MERGE_FIELDS] Failed to merge fields ''total'' and ''total'''
  nearMisses: 'org.apache.spark.SparkException: Failed to merge incompatible data types bigint and string'

- id: null-in-required-column
  kind: data.schema
  confidence: likely
  match: 'Cannot write nullable values to non-null column [''`]?(?P<column>[\w.]*\w)|(?P<field>\w+) should be required, but is optional'
  confirmedBy: [spark, format]
  summary: The table requires a value in {column|a column}, and Spark cannot tell that the data always has one.
  fixes:
    - title: Make {column|the column} optional in the table, or not nullable in the data
      detail: Check that it holds no null. Then spark.createDataFrame(df.rdd, schema) gives it the table's schema.
  examples: 'AnalysisException: Cannot write incompatible data to table ''a'': - Cannot write nullable values to non-null column ''id'''
  nearMisses: 'PSQLException: ERROR: null value in column "id" violates not-null constraint'

- id: athena-view-in-spark
  kind: code.query
  confidence: likely
  match: '/\* Presto View'
  confirmedBy: spark
  summary: The job reads a view that Athena made, whose definition Spark cannot read.
  fixes:
    - title: Put the view's own SQL in the script, and read the tables under it
      detail: Or have Athena run the view, and read its result.
  examples: 'ParseException: mismatched input ''<EOF>'' expecting SELECT(line 1, pos 17) == SQL == /* Presto View */'
  nearMisses: 'AnalysisException: Table or view not found: presto_view'

- id: catalog-type-unreadable
  kind: data.schema
  confidence: likely
  facts: {errorClass: CANNOT_RECOGNIZE_HIVE_TYPE}
  match: 'Cannot recognize hive type string|Error: \S+ expected at the (position \d+|end) of'
  unless: 'but ''(void|null)'' is found'
  confirmedBy: [spark, format]
  summary: The type of {column|a column} in the catalog does not parse.
  fixes:
    - title: Correct the type of {column|that column} in the Data Catalog, or read the files by their path
      detail: The usual reason is a space, a colon or a hyphen in the name of a nested field.
  examples: 'org.apache.spark.SparkException: Cannot recognize hive type string: struct<a b:int>'
  nearMisses: 'AnalysisException: Unrecognized Parquet type: INT128'

- id: table-has-subfolders
  kind: config.job
  confidence: likely
  match: 'Not a file: s3'
  confirmedBy: [spark, format, IOException]
  summary: The table's folder holds further folders{?, such as {path},} that are not its partitions.
  fixes:
    - title: Set spark.hadoop.mapreduce.input.fileinputformat.input.dir.recursive to true, if those folders hold the table's rows
      detail: If they hold other data, give the table a folder of its own.
  examples: 'java.io.IOException: Not a file: s3://lake/orders/2025'
  nearMisses: 'ValueError: Not a file: orders'
