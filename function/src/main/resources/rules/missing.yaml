- id: file-vanished
  kind: missing.path
  rerun: maybe
  match: 'It is possible the underlying files have been updated|FAILED_READ_FILE\.FILE_NOT_EXIST|File not present on S3'
  summary: 'A file was deleted after Spark had listed it: {path|the error names it}.'
  fixes:
    - title: Do not overwrite a path while it is being read
      detail: >-
        If the job reads and overwrites the same path, its input may be gone: restore that first, then
        write somewhere else and swap afterwards. If another job rewrites it, run the two one after the other.
  wontHelp: spark.sql.files.ignoreMissingFiles, which drops rows silently
  examples: 'java.io.FileNotFoundException: No such file or directory ''s3://lake/a/part-1.parquet'' It is possible the underlying files have been updated.'
  nearMisses: 'java.io.FileNotFoundException: No such file or directory ''s3://lake/a'''

- id: bucket-not-found
  kind: missing.path
  match:
    - 'NoSuchBucket|UnknownStoreException'
    - '(?i)The specified bucket does not exist|\bBucket \S+ does not exist'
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
  match:
    - 'PATH_NOT_(FOUND|EXISTS)|FileNotFound(Exception|Error)|NoSuchFileException|NoSuchKey|NoFilesFound|Input Pattern \S+ matches 0 files'
    - '(?i)path does not exist|No such file or directory|The specified key does not exist|\bFile \S+ does not exist|The specified S3 prefix .* does not exist'
    - '\(404\) when calling the Head|Service: (Amazon )?S3[;,] Status Code: 404|iceberg\.exceptions\.NotFoundException|DELTA_PATH_DOES_NOT_EXIST|DELTA_FILE_NOT_FOUND'
    - Could not load Hoodie properties|Option 'basePath' must be a directory|Failed to open input stream for file
    - Hoodie table not found in path|HoodieIncrementalPathNotFound
  unless: 'Too many open files|Permission denied|Is a directory|blockmgr-|File --|Library file'
  summary: 'The job uses a path that does not exist: {path|the error names it}.'
  fixes:
    - title: Check the path, and whatever should have written it
      detail: >-
        Look for a typo or a wrong date in {path|the path}. See whether an upstream job was late.
  examples:
    - 'AnalysisException: [PATH_NOT_FOUND] Path does not exist: s3://lake/orders/dt=2026-03-01.'
    - 'botocore.errorfactory.NoSuchKey: An error occurred (NoSuchKey) when calling the GetObject operation'
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''config.yaml'''
  nearMisses: 'AnalysisException: [PATH_ALREADY_EXISTS] Path s3://lake/orders already exists.'

- id: archived-object
  kind: missing.path
  confidence: likely
  rerun: no
  match: InvalidObjectState|not valid for the object's storage class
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
  summary: A secret or parameter that the job reads does not exist.
  fixes:
    - title: Check its name and Region
      detail: >-
        The name is in the script or in the Glue connection. A secret in another account needs its whole
        ARN.
  examples: 'An error occurred (ResourceNotFoundException) when calling the GetSecretValue operation: Secrets Manager can''t find the specified secret.'
  nearMisses: 'KeyError: ''SecretString'''

- id: table-not-found
  kind: missing.table
  match:
    - '\b(TABLE_OR_VIEW|SCHEMA|VIEW|PARTITIONS)_NOT_FOUND|DEFAULT_DATABASE_NOT_EXISTS|NoSuch(Table|Database|Namespace|Partition|IcebergTable|Object)Exception|TableNotFoundException|EntityNotFoundException'
    - '(?i)Entity ?Not ?Found|Table or view not found|The table or view \S+ cannot be found'
    - '(?i)\b(table|database|connection|view)( or view)? [''"`]?[\w.$`-]+[''"`]? (was )?(not found|does ?n.t exist|does not exist)|\b(relation|schema|database) "[^"]+" does not exist|Invalid object name|Unknown database|no such table|UndefinedTable'
    - '\bORA-(00942|04043)\b|does not exist or not authorized|DELTA_(MISSING_DELTA_TABLE|TABLE_NOT_FOUND)|is not a Delta table|UnknownTopicOrPartition|index_not_found_exception|ResourceNotFoundException|Requested resource not found'
    - '(?i)SQL ?STATE\W{0,3}(42P01|42S02|3D000|3F000)\b'
    - '(?i)\b(table|database|namespace)( or view)? (does not exist|not found)|Could not find (the )?connection|Failed to get catalog connections|\bConnection with name \S+ in account|SQLCODE=-204|Dataset \S+ was not found|Not found: (Table|Dataset)'
  unless: '(?i)column \S+ of relation|not found in path'
  summary: The job names {table|a table, database or connection} that does not exist, or that it cannot see.
  fixes:
    - title: Check the name, and where the job looks for it
      detail: >-
        Check the database or schema, the Region and the account. Spark SQL sees the Data Catalog only
        with --enable-glue-datacatalog, and Lake Formation or a database may hide what was not granted.
  examples:
    - 'AnalysisException: [TABLE_OR_VIEW_NOT_FOUND] The table or view `sales`.`orders` cannot be found.'
    - 'com.amazonaws.services.glue.model.EntityNotFoundException: Table orders not found.'
    - 'org.postgresql.util.PSQLException: ERROR: relation "public.orders" does not exist'
    - 'java.sql.SQLSyntaxErrorException: Table ''shop.orders'' doesn''t exist'
    - 'SQLServerException: Invalid object name ''dbo.orders''.'
    - 'java.sql.SQLSyntaxErrorException: ORA-00942: table or view does not exist'
    - 'SnowflakeSQLException: SQL compilation error: Object ''ORDERS'' does not exist or not authorized.'
    - 'AnalysisException: Table does not exist: sales.orders'
  nearMisses: 'org.postgresql.util.PSQLException: ERROR: column "total" of relation "orders" does not exist'
