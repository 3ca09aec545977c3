- id: crawler-still-running
  kind: limit.quota
  rerun: maybe
  facts: {awsCode: CrawlerRunning}
  summary: The crawler was still running when it was asked to start.
  fixes:
    - title: Wait until get_crawler() gives the state READY, and then start the crawler
      detail: The crawl in progress may not see this run's files.
  examples: 'An error occurred (CrawlerRunningException) when calling the StartCrawler operation: Crawler with name orders has already started'
  nearMisses: 'ConcurrentRunsExceededException: Concurrent runs exceeded for orders'

- id: concurrent-runs
  kind: limit.quota
  rerun: yes
  facts: {awsCode: ConcurrentRunsExceeded}
  match:
    - '(?i)Concurrent runs exceeded|max(imum)? concurrent (job )?runs|Max concurrency reached'
    - '(?i)(number of|too many) concurrent (\w+ )?(runs|sessions)'
  confirmedBy: aws
  summary: The job already had as many runs in progress as it allows.
  fixes:
    - title: Queue the runs, or allow more at once
      detail: >-
        Turn on job run queuing, or raise the job's maximum concurrency if runs may overlap. A run that
        has just ended still counts for a few seconds.
  examples: 'ConcurrentRunsExceededException: Concurrent runs exceeded for orders'
  nearMisses: 'java.util.concurrent.ExecutionException: the run was cancelled'

- id: account-capacity
  kind: limit.quota
  facts: {awsCode: [ResourceNumberLimitExceeded, ServiceQuotaExceeded]}
  match: '(?i)Exceeded maximum concurrent compute|max(imum)? (task )?DPUs? (per account|limit|exceeded)|exceeds? (the |your )?(account|service) (limit|quota)'
  confirmedBy: aws
  summary: The account has reached one of its quotas, such as the DPUs that may run at once.
  fixes:
    - title: Stagger the jobs, or raise the quota
      detail: Turn on job run queuing, or ask for more in Service Quotas.
  examples: 'Exceeded maximum concurrent compute capacity for your account (Service: AWSGlueJobExecutor; Status Code: 400; Error Code: InvalidInputException)'
  nearMisses: 'ValueError: maximum row count exceeded'

- id: no-capacity
  kind: limit.quota
  confidence: likely
  rerun: yes
  facts:
    - type: ResourceUnavailableException
  match: '(?i)\bResource unavailable|Insufficient(Instance)? ?Capacity|(no|not enough) (available )?(Flex |compute )?capacity|unable to (acquire|allocate|provision) (the )?(resources|workers|capacity)'
  confirmedBy: aws
  summary: AWS had no capacity for the run's workers.
  fixes:
    - rerun-if-safe
    - title: If it keeps happening, ask for other capacity
      detail: >-
        Use the standard execution class instead of Flex, another worker type, or a connection in another
        Availability Zone.
  examples: Resource unavailable
  nearMisses: 'OSError: [Errno 11] Resource temporarily unavailable'

- id: script-download-denied
  kind: access.iam
  confidence: likely
  match: '(?i)(Error downloading|Error retrieving (the )?script|failed to download|download failed).*(Access ?Denied|Forbidden|Status Code: 403|is not authorized)'
  confirmedBy: aws
  unless: '(?i)kms:|explicit deny'
  extract:
    - 'bucket: (?P<bucket>[\w.-]+)'
    - 'key: (?P<key>\S+?\.(py|scala|jar|zip|whl|egg))'
  summary: Glue was denied a file that the job needs at start-up, {key|its script or a library} in {bucket|S3}.
  fixes:
    - title: Allow s3:GetObject on {key|the file} for the job's role
      detail: >-
        Add this statement to {role|the job's role}. If the bucket uses a KMS key, the role also needs
        kms:Decrypt on it.
      snippet: '{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:{partition|aws}:s3:::{bucket|<bucket>}/{key|<key>}"}'
  examples: 'LAUNCH ERROR | Error downloading from S3 for bucket: assets, key: scripts/job.py.Access Denied (Service: Amazon S3; Status Code: 403)'
  nearMisses: 'LAUNCH ERROR | Error downloading from S3 for bucket: assets, key: scripts/job.py.The specified key does not exist.'

- id: python-shell-download
  kind: config.job
  facts: {awsOperation: HeadObject, httpStatus: 404}
  context: 'runscript\.py", line \d+, in download_'
  summary: Glue could not find the script or one of its libraries in S3.
  fixes:
    - title: Correct the job's script location and its paths in --extra-py-files and --extra-files
      detail: Each must name an object that exists, with no space after a comma.
  examples: |
    Traceback (most recent call last):
      File "/tmp/runscript.py", line 80, in download_from_s3
    botocore.exceptions.ClientError: An error occurred (404) when calling the HeadObject operation: Not Found
  nearMisses: 'botocore.exceptions.ClientError: An error occurred (404) when calling the HeadObject operation: Not Found'

- id: script-download
  kind: config.job
  confidence: likely
  match: '(?i)Error downloading (from S3|script)|(failed|unable) to (download|retrieve|load|read) (the )?(job )?script|script (file |location )?(does ?n.t exist|not found)|File \S+ (is )?not existing|Error retrieving (the )?script|Invalid script ?location|File file:/tmp/g-\S+ does not exist'
  confirmedBy: [aws, FileNotFoundException]
  unless: '(?i)timed? ?out|Unable to execute HTTP request|kms:|explicit deny'
  extract:
    - 'bucket: (?P<bucket>[\w.-]+)'
    - 'key: (?P<key>\S+?\.(py|scala|jar|zip|whl|egg))'
    - 'key: \S+?(,| |%20)+(?P<joined>s3:/\S+?\.(py|jar|zip|whl|egg))'
    - '(?i)bucket is in this region: (?P<region>[a-z0-9-]+)'
  summary: Glue could not download {key|the script or a library}{? from the bucket {bucket}}.
  fixes:
    - title: '{?Put one comma, and no space, before {joined} in the list of paths}'
      detail: Glue took two paths for one.
    - title: '{?Copy the file from {region} to a bucket in the job''s Region}'
      detail: Then point the job to the copy.
    - title: Correct the job's script location or library path{?, or upload {key}}
      detail: >-
        {?The script is set to {script}. }The script's location, --extra-py-files, --extra-jars and --extra-files must each name
        an object that exists, in the job's Region, with no spaces after the commas.
  examples: 'LAUNCH ERROR | Error downloading from S3 for bucket: assets, key: scripts/job.py.The specified key does not exist. (Service: Amazon S3; Status Code: 404; Error Code: NoSuchKey)'
  nearMisses: 'ValueError: error downloading the report'

- id: conf-malformed
  kind: config.job
  match: '(?i)Invalid (input|argument) to --conf|Spark config without ''=''|Invalid (value for )?--conf'
  confirmedBy: [aws, spark]
  summary: The value of the job's --conf parameter does not parse.
  fixes:
    - title: Put " --conf " between the settings in that one value
      detail: Write it as a=1 --conf b=2. A setting has no space or line break in it, and the value does not start with --conf.
      snippet: 'spark.sql.first=1 --conf spark.sql.second=2'
  examples: LAUNCH ERROR | Invalid input to --conf
  nearMisses: 'ValueError: Invalid input to --day'

- id: bad-spark-conf
  kind: config.job
  facts:
    - errorClass: [CANNOT_MODIFY_STATIC_CONFIG, CANNOT_MODIFY_CONFIG, INVALID_CONF_VALUE, SQL_CONF_NOT_FOUND,
        INVALID_SPARK_CONFIG, INVALID_DRIVER_MEMORY, INVALID_EXECUTOR_MEMORY]
  match:
    - 'NoSuchElementException ?: spark\.[\w.]+$'
    - 'Cannot modify the value of (a|the) (static|Spark)( Spark)? config'
    - 'spark\.[\w.]+ should be (boolean|int|long|double|one of)|Size must be specified as bytes|Time must be specified as seconds|Invalid (maximum|initial) heap size|Unrecognized VM option'
  confirmedBy: [spark, aws]
  extract:
    - 'NoSuchElementException ?: (?P<unset>spark\.[\w.]+)$'
    - '(?P<setting>\bspark\.(sql|driver|executor|serializer|memory|hadoop|kryo\w*|shuffle)[\w.]*\w?)'
  summary: Spark refused {setting|a setting}.
  fixes:
    - title: '{?Give a default where the script reads {unset}, which is not set}'
      detail: Or set it in the job's --conf parameter.
    - title: Set it in the job's --conf parameter, with a valid value
      detail: >-
        A static setting cannot be changed once the session runs. There is one --conf key, and further
        settings are chained in its value, as in a=1 --conf b=2.
  examples: 'AnalysisException: Cannot modify the value of a static config: spark.sql.extensions'
  nearMisses: 'AnalysisException: Cannot modify the schema of a view'

- id: scala-class
  kind: config.job
  match:
    - 'ClassNotFoundException ?: GlueApp|No main class set in JAR|Cannot load main class'
    - '(?i)--class.{0,30}(required|missing|not (set|provided|specified|exist))'
  confirmedBy: [ClassNotFoundException, spark]
  summary: Glue cannot find the Scala script's entry point.
  fixes:
    - title: Set --class to the object that holds main()
      detail: >-
        Set --job-language to scala as well. If both are right, look earlier in the log for a compilation
        error.
  examples: 'java.lang.ClassNotFoundException: GlueApp'
  nearMisses: 'java.lang.ClassNotFoundException: org.postgresql.Driver'

- id: temp-dir
  kind: config.job
  confidence: likely
  match: '(?i)temp[_ ]?dir\b.*(required|not (set|defined|specified)|missing|must)|(missing|required|key not found).*(redshiftTmpDir|\btempdir)|Temporary directory (for redshift )?not specified'
  confirmedBy: [spark, aws, IllegalArgumentException]
  summary: The job needs a temporary folder in S3, and has none.
  fixes:
    - title: Set --TempDir, and pass it on
      detail: Redshift reads and writes also take it as redshift_tmp_dir or redshiftTmpDir.
  examples: 'IllegalArgumentException: ''tempdir'' is required for all reads and writes'
  nearMisses: 'ValueError: temperature is required'

- id: empty-location
  kind: config.job
  confidence: likely
  match: Can ?not create a Path from an? (empty|null) string
  confirmedBy: [spark, aws, IllegalArgumentException]
  summary: A table, database or option has an empty location.
  fixes:
    - title: Give it a location
      detail: >-
        Set the S3 location of the database in the Data Catalog, or pass a path when writing the table. A
        view has no location to read.
  examples: 'IllegalArgumentException: Can not create a Path from an empty string'
  nearMisses: 'AnalysisException: Path does not exist: s3://lake/orders'

- id: export-needs-recovery
  kind: config.job
  facts:
    - awsCode: PointInTimeRecoveryUnavailable
  match: Point in time recovery is not enabled
  confirmedBy: aws
  summary: DynamoDB exports only a table that has point-in-time recovery turned on.
  fixes:
    - title: Turn on point-in-time recovery for the table
      detail: It is billed by the table's size. Or read with the scanning connector, which uses read capacity.
  examples: 'Point in time recovery is not enabled (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: PointInTimeRecoveryUnavailableException; Request ID: 1)'
  nearMisses: 'Rate exceeded (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: ThrottlingException; Request ID: 1)'

- id: hudi-needs-kryo
  kind: config.job
  match: hoodie only support org.apache.spark.serializer.KryoSerializer
  confirmedBy: format
  summary: Hudi works only with Spark's Kryo serializer.
  fixes:
    - title: Add spark.serializer=org.apache.spark.serializer.KryoSerializer to the job's --conf
      detail: It must be set before the session starts, so spark.conf.set is too late.
  examples: 'org.apache.hudi.exception.HoodieException: hoodie only support org.apache.spark.serializer.KryoSerializer as spark.serializer'
  nearMisses: 'org.apache.hudi.exception.HoodieException: Failed to upsert'

- id: hudi-settings-differ
  kind: config.job
  match: 'Config conflict\(key'
  confirmedBy: format
  summary: The write's Hudi options differ from those with which the table was made.
  fixes:
    - title: Give the write the table's own values, which the error lists as existing
      detail: A table's record key and partitioning cannot change. Overwriting it to change them deletes its rows.
  examples: 'org.apache.hudi.exception.HoodieException: Config conflict(key current value existing value): RecordKey: id uuid'
  nearMisses: 'org.apache.hudi.exception.HoodieException: Failed to upsert'

- id: table-has-no-classification
  kind: config.job
  match:
    - 'No classification (or connection in|for) (table )?(?P<table>[\w.-]*\w)?'
    - 'Failed to find (the )?data source:? UNKNOWN\b|\bUNKNOWN\.DefaultSource'
  confirmedBy: [aws, ClassNotFoundException]
  summary: The Data Catalog does not say in which format {table|the table} is.
  fixes:
    - title: If {table|the table} is made of plain files, set its table property classification, such as parquet or csv
      detail: >-
        A table made in Athena often lacks it. Read a view, or an Iceberg, Delta or Hudi table, with SQL instead: as
        plain files, such a table gives its deleted rows too.
  examples:
    - An error occurred while calling o92.getDynamicFrame. No classification or connection in sales.orders
    - 'java.lang.ClassNotFoundException: Failed to find data source: UNKNOWN. Please find packages'
  nearMisses: 'ValueError: no classification was given'

- id: bad-option
  kind: config.job
  confidence: likely
  facts:
    - type: URISyntaxException
    - errorClass: NULL_DATA_SOURCE_OPTION
    - awsCode: [InvalidBucketName, PermanentRedirect, AuthorizationHeaderMalformed, IllegalLocationConstraint]
  match:
    - '(?i)Option ''?(?P<option>[\w.-]+)''? (is required|must be specified)'
    - '(?i)''(?P<option>[\w.]+)'' (is not specified|must be specified|is required)|Both ''dbtable'' and ''query''|(NoSuchElementException: |^)key not found: (?P<absent>url|dbtable|database|user|password|paths?|driver|connectionName|query)\b'
    - 'We don''t support this connection type'
    - '(?i)(Unsupported|Unknown|Invalid) (connection[ _]?type|format|jdbc url)'
    - 'Wrong FS: |Invalid bucket name|The specified bucket is not valid|bucket is null/empty|must be addressed using the specified endpoint'
    - '(?i)Invalid S3 (path|URI|location)|key not found: (vendor|aws_iam_role|useConnectionProperties|dynamodb\.\S+|\w*[uU]rl)|No value for ''|Unrecognized scheme|Config conflict\(key|need to specify all or none|only supported for|Log directory .* is not a directory|Invalid (Spark|JDBC) URL|must be specified in|The url must start with|is not a valid (DFS filename|S3)'
    - 'connection string contains a badly formed|Invalid Oracle URL|Malformed database URL|Illegal character in (path|authority|scheme name) at index|require AWS Signature Version 4|requires HTTP header x-amz-server-side-encryption|No hostkey for host|not found in known_hosts'
  confirmedBy: [spark, aws, IllegalArgumentException]
  summary: An option or address of a source or target{?, {option},} is missing or wrong.
  extract:
    - '(?P<list>paths)''? (must be|is not) specified'
    - 'Unrecognized scheme \w+; expected (?P<scheme>s3)'
    - '(?P<address>connection string) contains a badly'
    - '(Invalid Oracle|Malformed database) (?P<address>URL)'
    - 'Illegal character in \w+( name)? at index (?P<index>\d+)'
    - 'require AWS (?P<signature>Signature Version 4)'
    - 'requires HTTP header (?P<header>x-amz-server-side-encryption)'
    - '(?i)bucket is in this region: (?P<region>[a-z0-9-]+)'
    - 'No (?P<hostKey>host)key for host'
    - 'not found in known_(?P<hostKey>host)s'
  fixes:
    - title: '{?Set --TempDir and redshift_tmp_dir to a path that starts with {scheme}://}'
      detail: Redshift's connector says this of its temporary folder, usually when that is empty.
    - title: '{?Give {list} in connection_options, as a list of S3 paths}'
      detail: A read takes "paths", and a write takes one "path".
    - title: '{?Add {absent} to the call''s connection options}'
      detail: The names of options are case-sensitive.
    - title: '{?Write the JDBC {address} in the form that its driver takes}'
      detail: >-
        SQL Server's is jdbc:sqlserver://host:1433;databaseName=name, and Oracle's is
        jdbc:oracle:thin:@//host:1521/service.
    - title: '{?Correct the character at index {index} of the path or address}'
      detail: It is usually a space, or a brace of a placeholder that was not filled in.
    - title: '{?Give the S3 client Config(signature_version="s3v4"), so that it uses {signature}}'
    - title: '{?Pass ServerSideEncryption="aws:kms" beside the key''s id, which sets {header}}'
    - title: '{?Give the S3 client the bucket''s Region, {region}, or use a bucket in the job''s Region}'
      detail: A job with a connection reaches another Region only through a NAT gateway.
    - title: '{?Give the SFTP client the server''s {hostKey} key}'
      detail: The workers have no known_hosts file. Ship one with --extra-files, and load it before connecting.
    - title: Correct the connection options
      detail: >-
        Compare them with the connector's reference. Look for an argument that came in empty, an s3://
        prefix where only a bucket's name belongs, or another Region.
  examples:
    - 'IllegalArgumentException: requirement failed: Option ''dbtable'' or ''query'' is required. Option ''url'' is required.'
    - 'java.net.URISyntaxException: Relative path in absolute URI: s3:lake'
  nearMisses: 'NoSuchElementException: key not found: total'

- id: spark-size-limit
  kind: config.job
  confidence: likely
  facts:
    - errorClass: KRYO_BUFFER_OVERFLOW
  match: 'Kryo serialization failed: Buffer overflow|exceeds max allowed: spark\.rpc\.message\.maxSize|Number of dynamic partitions created is|Dynamic partition strict mode requires|spark\.sql\.pivotMaxValues'
  confirmedBy: [spark, aws, IllegalArgumentException]
  extract: '(?P<setting>\b(spark|hive)\.(kryoserializer|rpc|exec|sql)\.[\w.]*\w)'
  summary: The job passed a limit set by {setting|one of Spark's settings}.
  fixes:
    - title: Raise {setting|the setting} in the job's --conf
      detail: >-
        First check that the size is expected: a large object captured by a function, or a partition
        column with too many values, is better removed.
  examples: 'org.apache.spark.SparkException: Kryo serialization failed: Buffer overflow. To avoid this, increase spark.kryoserializer.buffer.max value.'
  nearMisses: java.nio.BufferOverflowException

- id: unsupported-setup
  kind: config.job
  confidence: likely
  match:
    - '(?i)(Glue|Python) version \S+ is (not supported|no longer supported|deprecated)|(worker ?type|Flex|execution class).{0,40}(not supported|not available)|Unsupported (Glue|Python) version|Security ?Configuration \S* ?(not found|does not exist)'
    - '(?i)Glue ?Version \S+ is not valid|Invalid Input Provided|Please (do not )?set (both )?(Allocated|Max(imum)?) ?Capacity|number ?of ?workers.{0,40}(must|should|minimum)'
    - 'Please set both (?P<pair>Worker ?Type and Number ?of ?Workers)'
  confirmedBy: aws
  extract: '(?i)(?P<old>(Glue|Python) ?version \[?[\d.]*\d\]?) is (not|no longer|deprecated)'
  summary: Glue refused the job's definition.
  fixes:
    - title: '{?Give both {pair}, and no MaxCapacity}'
    - title: '{?Move the job from {old} to a version that Glue supports for its type and Region}'
      detail: Try the script there first, since Spark, Python and the libraries change with the Glue version.
    - title: Correct the job's definition
      detail: >-
        Check its Glue version, worker type, execution class and security configuration against what the
        Region offers.
  examples: 'InvalidInputException: Worker type G.025X is not supported for glueetl jobs'
  nearMisses: Python version 3.11 is supported

- id: launch-error
  kind: config.job
  rank: generic
  match: '^LAUNCH ERROR|Glue bootstrap failed'
  summary: The run failed while Glue set it up, before the script started.
  fixes:
    - title: Read the start of the driver's error log
      detail: >-
        It names the step that failed. The usual ones are downloading the script and its libraries, and
        installing Python modules.
  examples: LAUNCH ERROR | Glue bootstrap failed. Please refer logs for details.
  nearMisses: 'ValueError: bad launch date'
