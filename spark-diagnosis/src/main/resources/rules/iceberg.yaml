# Iceberg tables. lake.yaml has what the table formats share.

- id: catalog-not-defined
  kind: config.job
  confidence: likely
  facts: {errorClass: [REQUIRES_SINGLE_PART_NAMESPACE, CATALOG_NOT_FOUND]}
  match: 'requires a single-part namespace|The namespace in session catalog must have exactly one name part|Catalog ''\w+'' plugin class not found'
  confirmedBy: spark
  extract: '(but got \[?|one name part: (spark_catalog\.)?|[Cc]atalog [`''])`?(?P<catalog>\w+)'
  summary: A table's name starts with a catalog{?, {catalog},} that the Spark session does not have.
  fixes:
    - title: Define spark.sql.catalog.{catalog|glue_catalog} in --conf, or correct the catalog's name
      detail: For Iceberg, also set --datalake-formats to iceberg. A plain table is named database.table, with no catalog.
      snippet: >-
        spark.sql.catalog.{catalog|glue_catalog}=org.apache.iceberg.spark.SparkCatalog
        --conf spark.sql.catalog.{catalog|glue_catalog}.catalog-impl=org.apache.iceberg.aws.glue.GlueCatalog
        --conf spark.sql.catalog.{catalog|glue_catalog}.warehouse=s3://<bucket>/<folder>/
  examples: 'AnalysisException: [REQUIRES_SINGLE_PART_NAMESPACE] spark_catalog requires a single-part namespace, but got `glue_catalog`.`sales`.'
  nearMisses: 'AnalysisException: [SCHEMA_NOT_FOUND] The schema `sales` cannot be found.'

- id: iceberg-extensions-off
  kind: config.job
  confidence: likely
  match:
    - '(MERGE INTO|UPDATE) TABLE is not supported temporarily'
    - '(Syntax error at or near|mismatched input) ''(?i:CALL)''.*\(line \d+, pos'
  confirmedBy: [spark, UnsupportedOperationException]
  summary: The statement needs a table format's SQL extensions, and either the session or the table lacks them.
  fixes:
    - title: Set spark.sql.extensions in --conf, before the session starts
      detail: >-
        The value below is Iceberg's, and Delta and Hudi have their own. The target must be a table of that
        format, named through its catalog: plain Parquet cannot be updated.
      snippet: spark.sql.extensions=org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions
  examples: 'java.lang.UnsupportedOperationException: MERGE INTO TABLE is not supported temporarily.'
  nearMisses: 'ParseException: mismatched input ''FROM'' expecting <EOF>(line 1, pos 0)'

- id: iceberg-warehouse-missing
  kind: config.job
  match: 'warehousePath must not be null|Cannot derive default warehouse location'
  confirmedBy: [spark, format]
  summary: The Iceberg catalog has no folder in which to put a new table.
  fixes:
    - title: Set spark.sql.catalog.<name>.warehouse to a folder in S3, in --conf
      detail: <name> is the catalog's, such as glue_catalog.
  examples: 'IllegalArgumentException: Cannot initialize GlueCatalog because warehousePath must not be null'
  nearMisses: 'IllegalArgumentException: Can not create a Path from an empty string'

- id: not-an-iceberg-table
  kind: config.job
  confidence: likely
  match: '(?i)(Input Glue table is not|Not) an iceberg table: (?P<table>[\w.]+)'
  confirmedBy: [format, spark]
  summary: The job opens {table|a table} through an Iceberg catalog, and it is not an Iceberg table.
  fixes:
    - title: To read the table, name it without the Iceberg catalog, as database.table
      detail: That needs --enable-glue-datacatalog. A write by that name could replace the plain table. If it should be an Iceberg table, create it with USING iceberg under a new name.
  examples: 'org.apache.iceberg.exceptions.ValidationException: Input Glue table is not an iceberg table: glue_catalog.a.b (type=null)'
  nearMisses: 'AnalysisException: `s3://lake/a` is not a Delta table.'

- id: iceberg-name-refused
  kind: config.job
  confidence: likely
  match: 'Cannot convert namespace (?P<name>\S+) to Glue database name|as Glue table name, because|Invalid table identifier: '
  confirmedBy: [format, spark]
  summary: Iceberg's Glue catalog refused a name{?, {name}}.
  fixes:
    - title: Write the names of the database and the table in lower case, with only letters, digits and underscores
      detail: For one that already has a hyphen, set spark.sql.catalog.<name>.glue.skip-name-validation to true.
  examples: 'org.apache.iceberg.exceptions.ValidationException: Cannot convert namespace a-b to Glue database name'
  nearMisses: 'org.apache.iceberg.exceptions.ValidationException: Cannot find field ''a'' in struct'

- id: iceberg-commit-lost-race
  kind: data.conflict
  match: 'Cannot commit (?P<table>[\w.]+) because (base metadata location|Glue detected concurrent update)'
  confirmedBy: [format, spark]
  summary: Other writers kept committing to {table|the table} until this run had used up its tries.
  fixes:
    - title: Raise the table property commit.retry.num-retries, which is 4 by default
      detail: Or keep its writers, and its compaction, from running at the same time. Check whether the commit landed before a rerun.
  examples: 'org.apache.iceberg.exceptions.CommitFailedException: Cannot commit glue.sales.orders because Glue detected concurrent update'
  nearMisses: 'org.apache.iceberg.exceptions.ValidationException: Found conflicting files that can contain records matching true'

- id: iceberg-file-deleted
  kind: missing.path
  confidence: likely
  match: '(Location does not exist|Failed to open input stream for file): (?P<path>\S+/metadata/\S*\w)'
  confirmedBy: format
  summary: A metadata file of an Iceberg table{?, {path},} is gone.
  fixes:
    - title: Restore that metadata file, from the bucket's earlier versions or a backup
      detail: >-
        Look for a lifecycle rule or a clean-up of the table's folder. If snapshots were expired during this run,
        the table is sound, and they must be kept for longer.
    - title: If there is no copy, point the table's metadata_location at the newest metadata file that exists
      detail: The commits after that file are lost, and must be loaded again.
      changesOutput: true
  wontHelp: dropping the table, which loses its history and may delete its rows
  examples: 'org.apache.iceberg.exceptions.NotFoundException: Location does not exist: s3://lake/a/metadata/00042.metadata.json'
  nearMisses: 'AnalysisException: Path does not exist: s3://lake/metadata/a'

- id: table-versions-used-up
  kind: limit.quota
  rerun: no
  match: 'Number of TABLE_VERSION resources exceeds'
  confirmedBy: aws
  summary: The Data Catalog holds as many table versions as it allows. Each update of a table can add one.
  fixes:
    - title: Ask for more table versions in Service Quotas, and stop keeping one for each write
      detail: For Iceberg, set spark.sql.catalog.<name>.glue.skip-archive to true. In UpdateTable, pass SkipArchive.
    - title: Delete old table versions, with aws glue batch-delete-table-version
      detail: They are past definitions and hold no rows, but they cannot be brought back.
  examples: 'Number of TABLE_VERSION resources exceeds the account limit 1000000 (Service: Glue, Status Code: 400)'
  nearMisses: 'Exceeded maximum concurrent compute capacity for your account'

- id: iceberg-encoding-not-vectorized
  kind: data.schema
  confidence: likely
  match: 'Cannot support vectorized reads for column'
  confirmedBy: [format, UnsupportedOperationException]
  summary: A file of the Iceberg table uses an encoding that Iceberg's vectorized reader lacks.
  fixes:
    - title: Set the table property read.parquet.vectorization.enabled to false
      detail: Spark then reads the same rows, more slowly.
  examples: 'java.lang.UnsupportedOperationException: Cannot support vectorized reads for column [sku] with encoding DELTA_BYTE_ARRAY.'
  nearMisses: 'java.lang.UnsupportedOperationException: Unsupported encoding: DELTA_BYTE_ARRAY'

- id: rows-not-clustered
  kind: data.rejected
  match: records are clustered by spec and by partition
  confirmedBy: [format, IllegalStateException]
  summary: Iceberg's writer needs each task's rows sorted by the table's partitions.
  fixes:
    - title: Write with the option fanout-enabled set to true
      detail: A task then keeps a file open for each partition, which takes more memory. The rows stay the same.
  examples: 'java.lang.IllegalStateException: Incoming records violate the writer assumption that records are clustered by spec and by partition within each spec.'
  nearMisses: 'java.lang.IllegalStateException: Already closed files'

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

- id: iceberg-timestamp-without-zone
  kind: data.schema
  confidence: likely
  match: 'Cannot handle timestamp without timezone fields'
  confirmedBy: [spark, format]
  summary: The table has a timestamp with no time zone, as Athena makes them, and this Spark has no such type.
  fixes:
    - title: Set spark.sql.iceberg.handle-timestamp-without-timezone to true
      detail: Keep spark.sql.session.timeZone at UTC, so that the values are not shifted.
  examples: 'IllegalArgumentException: Cannot handle timestamp without timezone fields in Spark.'
  nearMisses: 'TypeError: can''t compare offset-naive and offset-aware datetimes'

- id: iceberg-uses-hive-catalog
  kind: config.job
  confidence: likely
  match: 'Failed to connect to Hive Metastore|both type and catalog-impl are set'
  confirmedBy: [format, spark]
  summary: The Iceberg catalog is set up for a Hive metastore, and not only for the Data Catalog.
  fixes:
    - title: If the tables are in the Data Catalog, set spark.sql.catalog.<name>.catalog-impl to org.apache.iceberg.aws.glue.GlueCatalog, and remove its type setting
  examples: 'org.apache.iceberg.hive.RuntimeMetaException: Failed to connect to Hive Metastore'
  nearMisses: 'java.net.ConnectException: Failed to connect to db.internal'

- id: iceberg-old-lock-manager
  kind: config.job
  confidence: likely
  match: '(^|ClassNotFoundException:? |Missing )org\.apache\.iceberg\.aws\.glue\.DynamoLockManager'
  confirmedBy: [format, spark, ClassNotFoundException, NoSuchMethodException]
  summary: The job names Glue 3.0's lock manager, which later versions of Iceberg do not have under that name.
  fixes:
    - title: On Glue 4.0 or later, remove the catalog's lock-impl and lock.table settings from --conf
      detail: Iceberg then uses the Data Catalog's own versions to keep commits apart. On Glue 3.0, commits can be lost without the lock.
  examples: 'java.lang.ClassNotFoundException: org.apache.iceberg.aws.glue.DynamoLockManager'
  nearMisses: 'java.lang.ClassNotFoundException: org.apache.iceberg.aws.glue.GlueCatalog'

- id: iceberg-columns-differ
  kind: data.schema
  inspects: types
  confidence: likely
  match: 'Field (?P<column>[\w.]+) not found in source schema|(?P<moved>[\w.]+) is out of order, before'
  confirmedBy: [format, spark]
  summary: The data's columns differ from the Iceberg table's.
  fixes:
    - title: '{?Add {column} to the table with ALTER TABLE, if the source changed on purpose}'
    - title: Select the table's columns, in its order, before the write
  examples: 'IllegalArgumentException: Field coupon not found in source schema'
  nearMisses: 'AnalysisException: Partition column `year` not found in schema struct<>'
