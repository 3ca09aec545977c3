- id: file-vanished
  kind: missing.path
  blames: read
  rerun: maybe
  facts:
    - errorClass: FAILED_READ_FILE.FILE_NOT_EXIST
  match:
    - 'It is possible the underlying files have been updated|File not present on S3'
    - 'No such file or directory ''s3://\S+/(part-\d{5}-|run-\S+-part-)'
  confirmedBy: [spark, FileNotFoundException]
  summary: '{path|A file} was deleted after Spark had listed it.'
  fixes:
    - title: Do not overwrite a path while it is being read
      detail: >-
        If the job reads and overwrites the same path, its input may be gone: restore that first, then
        write somewhere else and swap afterwards. If another job rewrites it, run the two one after the other.
  wontHelp: spark.sql.files.ignoreMissingFiles, which drops rows silently
  examples:
    - 'java.io.FileNotFoundException: No such file or directory ''s3://lake/a/part-1.parquet'' It is possible the underlying files have been updated.'
    - 'java.io.FileNotFoundException: No such file or directory ''s3://lake/orders/part-00000-1f2e.snappy.parquet'''
  nearMisses: 'java.io.FileNotFoundException: No such file or directory ''s3://lake/a'''

- id: bucket-not-found
  kind: missing.path
  facts:
    - type: UnknownStoreException
    - awsCode: NoSuchBucket
  match: '(?i)The specified bucket does not exist|\bBucket \S+ does not exist'
  confirmedBy: aws
  summary: The bucket of {path|a path that the job uses} does not exist.
  fixes:
    - title: Check the bucket's name
      detail: >-
        Look for a typo or another environment's name in the script, in --TempDir and in the table's
        location.
  examples: 'An error occurred (NoSuchBucket) when calling the ListObjectsV2 operation: The specified bucket does not exist'
  nearMisses: 'ValueError: bucket count must be positive'

- id: s3-path-opened-as-file
  kind: missing.path
  confidence: likely
  rerun: no
  match: '\[Errno 2\] No such file or directory: .?s3[an]?:/'
  confirmedBy: [FileNotFoundError, IOError, OSError]
  summary: The script opens an S3 address as if it were a local file.
  fixes:
    - title: Reach the object through boto3 or Spark
      detail: Python's open(), os and shutil see only the worker's own disk.
  examples:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''s3://lake/conf/job.json'''
    - 'IOError: [Errno 2] No such file or directory: ''s3:/lake/out/report.csv'''
  nearMisses: 'java.io.FileNotFoundException: No such file or directory: s3a://lake/orders/part-0.parquet'

- id: path-not-found
  kind: missing.path
  inspects: input
  blames: read
  facts:
    - type: [FileNotFoundException, FileNotFoundError, NoSuchFileException, NoFilesFound,
        iceberg.exceptions.NotFoundException, HoodieIncrementalPathNotFound]
    - errorClass: ['*PATH_NOT_FOUND', '*PATH_NOT_EXISTS', 'DELTA_PATH_DOES_NOT_EXIST*', 'DELTA_FILE_NOT_FOUND*']
    - awsCode: NoSuchKey
    - {awsService: s3, httpStatus: 404}
    - errno: 2
  match:
    - 'Input Pattern \S+ matches 0 files'
    - '(?i)path does not exist|No such file or directory|The specified key does not exist|\bFile \S+ does not exist|The specified S3 prefix .* does not exist'
    - 'No files? (were )?found'
    - 'Could not load Hoodie properties|Option ''basePath'' must be a directory|Failed to open input stream for file'
  confirmedBy: [spark, format, aws]
  unless: 'Too many open files|Permission denied|Is a directory|blockmgr-|File --|Library file|Could not open requirements'
  summary: The job uses a path that does not exist{?, {path}}.
  fixes:
    - title: Check the path, and whatever should have written it
      detail: >-
        Look for a typo or a wrong date in {path|the path}. See whether an upstream job was late.
  examples:
    - 'AnalysisException: [PATH_NOT_FOUND] Path does not exist: s3://lake/orders/dt=2026-03-01.'
    - 'botocore.errorfactory.NoSuchKey: An error occurred (NoSuchKey) when calling the GetObject operation'
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''/tmp/orders.csv'''
  nearMisses: 'AnalysisException: [PATH_ALREADY_EXISTS] Path s3://lake/orders already exists.'

- id: archived-object
  kind: missing.path
  blames: read
  confidence: likely
  rerun: no
  facts:
    - awsCode: InvalidObjectState
  match: 'not valid for the object''s storage class'
  confirmedBy: aws
  summary: An input object is archived in Glacier, and cannot be read.
  fixes:
    - title: Restore the objects
      detail: That takes from minutes to two days, by their storage class and the tier that you ask for.
    - title: Leave them out
      changesOutput: true
      detail: To skip them, and their rows, pass excludeStorageClasses in the read's additional options.
  examples: 'The operation is not valid for the object''s storage class (Service: Amazon S3; Status Code: 403; Error Code: InvalidObjectState)'
  nearMisses: 'ValueError: invalid object'

- id: secret-not-found
  kind: missing.table
  match: '(?i)Secrets Manager can.t find the specified secret|\(ParameterNotFound\)|secret.{0,40}marked for deletion'
  confirmedBy: [aws, ResourceNotFoundException]
  summary: A secret or parameter that the job reads does not exist.
  fixes:
    - title: Correct the name of the secret or parameter, or the client's Region
      detail: >-
        The name is in the script or in the Glue connection. A secret in another account needs its whole
        ARN.
  examples: 'An error occurred (ResourceNotFoundException) when calling the GetSecretValue operation: Secrets Manager can''t find the specified secret.'
  nearMisses: 'KeyError: ''SecretString'''

- id: view-not-found
  kind: missing.table
  match: '(?:The table or view|Table or view not found:|^TABLE_OR_VIEW_NOT_FOUND:) `?(?P<table>\w+)`?(?: cannot|;|$)'
  confirmedBy: spark
  summary: The SQL names {table|a table} with no database, and Spark knows no view or table of that name.
  fixes:
    - title: Register the view under the name {table|that the SQL uses}, or put its database in front
      detail: >-
        In Glue Studio, the SQL node's input alias must be that name. In a script, call
        createOrReplaceTempView() first. A table of the Data Catalog also needs --enable-glue-datacatalog.
  examples: 'AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `orders` cannot be found.'
  nearMisses: 'AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `sales`.`orders` cannot be found.'

- id: not-a-delta-table
  kind: missing.table
  facts:
    - errorClass: 'DELTA_MISSING_DELTA_TABLE*'
  match: is not a Delta table
  confirmedBy: [spark, format]
  summary: What the job reads as a Delta table has no _delta_log folder.
  fixes:
    - title: Point the job at the table's root, the folder that holds _delta_log
      detail: A new table has none until its first write. Plain Parquet is read with format("parquet").
  examples: 'AnalysisException: `s3://lake/customers` is not a Delta table.'
  nearMisses: 'AnalysisException: Table or view not found: customers'

- id: table-not-found
  kind: missing.table
  inspects: table
  facts:
    - type: [NoSuchTableException, NoSuchDatabaseException, NoSuchNamespaceException, NoSuchPartitionException,
        NoSuchIcebergTableException, NoSuchObjectException, TableNotFoundException, UndefinedTable]
    - errorClass: [TABLE_OR_VIEW_NOT_FOUND, SCHEMA_NOT_FOUND, '*VIEW_NOT_FOUND', PARTITIONS_NOT_FOUND,
        DEFAULT_DATABASE_NOT_EXISTS, 'DELTA_TABLE_NOT_FOUND*']
    - sqlState: [42P01, 42S02, 3D000, 3F000]
    - vendorCode: [ORA-00942, ORA-04043]
    - awsCode: [EntityNotFound, ResourceNotFound]
    - type: [InvalidSchemaName, InvalidCatalogName, 'UnknownTopicOrPartition*']
    - vendorCode: [MYSQL-1049, MYSQL-1146, MSSQL-208, DB2-204, TERADATA-3807]
  match:
    - '(?i)Entity ?Not ?Found|Table or view not found|The table or view \S+ cannot be found'
    - '(?i)\b(table|database|connection|view)( or view)? [''"`]?[\w.$`-]+[''"`]? (was )?(not found|does ?n.t exist|does not exist)|\b(relation|schema|database) "[^"]+" does not exist|Invalid object name|Unknown database|no such table'
    - 'does not exist or not authorized|UnknownTopicOrPartition|index_not_found_exception|Requested resource not found'
    - '(?i)\b(table|database|namespace)( or view)? (does not exist|not found)|Dataset \S+ was not found|Not found: (Table|Dataset)'
  confirmedBy: [spark, database, aws]
  unless: '(?i)column \S+ of relation|not found in path'
  summary: '{table|A table, database or connection} does not exist, or the job cannot see it.'
  extract:
    - '(The (table or view|schema)|Table or view not found:) (?P<inSpark>`?\w+`?(\.`?\w+`?)?)( cannot|;|$)'
    - 'Database ''(?P<inSpark>\w+)'' not found'
    - 'calling o\d+\.get(?P<catalog>Catalog)S(ource|ink)\. Entity Not Found'
  fixes:
    - title: '{?Check that the job has --enable-glue-datacatalog, and that the Data Catalog has {inSpark}}'
      detail: >-
        Without that parameter, Spark SQL does not look there. With it, the script's CREATE and DROP act there too.
        An Iceberg table needs its catalog's name in front.
    - title: '{?Give the database and the table the names that the Data {catalog} lists, in the job''s Region}'
      detail: >-
        A crawler writes a name in lower case with underscores, and puts a JDBC table's database and schema in front.
        The table must exist before the job uses it.
    - title: Check that {table|the table} exists, and where the job looks for it
      detail: >-
        It must be created or crawled before the job reads it, in this Region and account. Lake Formation or a
        database may hide what was not granted.
  examples:
    - 'AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `sales`.`orders` cannot be found.'
    - 'com.amazonaws.services.glue.model.EntityNotFoundException: Table orders not found.'
    - 'AnalysisException: Table does not exist: sales.orders'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: column "total" of relation "orders" does not exist'
