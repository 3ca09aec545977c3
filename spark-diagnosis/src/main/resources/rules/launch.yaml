- id: concurrent-runs
  kind: limit.quota
  rerun: yes
  facts: {awsCode: [ConcurrentRunsExceeded, CrawlerRunning]}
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
  match: '(?i)(Error downloading|Error retrieving (the )?script|failed to download|download failed).*(Access ?Denied|Forbidden|Status Code: 403)'
  confirmedBy: aws
  unless: '(?i)kms:'
  extract:
    - 'bucket: (?P<bucket>[\w.-]+)'
    - 'key: (?P<key>\S+?\.(py|scala|jar|zip|whl|egg))'
  summary: Glue was denied a file that the job needs at start-up, {key|its script or a library} in {bucket|S3}.
  fixes:
    - title: Let the job's role read the file
      detail: >-
        Add this statement to {role|the job's role}. If the bucket uses a KMS key, the role also needs
        kms:Decrypt on it.
      snippet: '{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:{partition|aws}:s3:::{bucket|<bucket>}/{key|<key>}"}'
  examples: 'LAUNCH ERROR | Error downloading from S3 for bucket: assets, key: scripts/job.py.Access Denied (Service: Amazon S3; Status Code: 403)'
  nearMisses: 'LAUNCH ERROR | Error downloading from S3 for bucket: assets, key: scripts/job.py.The specified key does not exist.'

- id: script-download
  kind: config.job
  confidence: likely
  match: '(?i)Error downloading (from S3|script)|(failed|unable) to (download|retrieve|load|read) (the )?(job )?script|script (file |location )?(does ?n.t exist|not found)|File \S+ (is )?not existing|Error retrieving (the )?script|Invalid script ?location|File file:/tmp/g-\S+ does not exist'
  confirmedBy: [aws, FileNotFoundException]
  unless: '(?i)timed? ?out|Unable to execute HTTP request|kms:'
  extract:
    - 'bucket: (?P<bucket>[\w.-]+)'
    - 'key: (?P<key>\S+?\.(py|scala|jar|zip|whl|egg))'
  summary: Glue could not download {key|the script or a library}{? from the bucket {bucket}}.
  fixes:
    - title: Correct the job's script location or library path{?, or upload {key}}
      detail: >-
        {?The script is set to {script}. }The script's location, --extra-py-files, --extra-jars and --extra-files must each name
        an object that exists, in the job's Region, with no spaces after the commas.
  examples: 'LAUNCH ERROR | Error downloading from S3 for bucket: assets, key: scripts/job.py.The specified key does not exist. (Service: Amazon S3; Status Code: 404; Error Code: NoSuchKey)'
  nearMisses: 'ValueError: error downloading the report'

- id: missing-argument
  kind: config.job
  facts:
    - type: GlueArgumentError
  match:
    - 'the following arguments are required: (?P<argument>--[\w-]+(, --[\w-]+)*)'
    - 'argument (?P<argument>--[\w-]+) is required'
    - '(?i)Missing required (job )?(argument|parameter)s?:? --'
    - '^KeyError: ''(?P<argument>JOB_NAME|TempDir|WORKFLOW_NAME|WORKFLOW_RUN_ID)'''
  confirmedBy: aws
  unless: expected one argument
  summary: The run was not given {argument|an argument that the script asks for}.
  fixes:
    - title: Add {argument|the argument} to the job's parameters
      detail: >-
        Keys start with two hyphens and are case-sensitive. A trigger or workflow that passes its own
        arguments must pass this one too.
  examples:
    - 'awsglue.utils.GlueArgumentError: the following arguments are required: --target_table, --day'
    - 'GlueArgumentError: argument --JOB_NAME is required'
  nearMisses: 'TypeError: load() missing 1 required positional argument: ''day'''

- id: bad-argument
  kind: config.job
  match:
    - 'argument (?P<argument>--[\w-]+): (expected one argument|conflicting option|invalid )'
    - 'error: unrecognized arguments: |ambiguous option: --'
    - '(?i)Using reserved arg'
    - 'FileNotFoundException: File (?P<argument>--[\w-]+) does not exist'
  confirmedBy: [aws, ArgumentError, FileNotFoundException]
  summary: The script's argument parser refused {argument|the run's arguments}.
  fixes:
    - title: Correct the argument, or the parser
      detail: >-
        A value cannot be empty or start with a hyphen. Glue adds arguments of its own, so use
        getResolvedOptions() or parse_known_args(), and list each name once.
  examples:
    - 'argparse.ArgumentError: argument --JOB_NAME: conflicting option string: --JOB_NAME'
    - 'job.py: error: unrecognized arguments: --scriptLocation s3://a/b'
    - 'java.io.FileNotFoundException: File --day does not exist'
  nearMisses: 'TypeError: f() got an unexpected keyword argument ''day'''

- id: conf-malformed
  kind: config.job
  match: '(?i)Invalid input to --conf|Spark config without ''=''|Invalid (value for )?--conf'
  confirmedBy: [aws, spark]
  summary: The value of the job's --conf parameter does not parse.
  fixes:
    - title: Put " --conf " between the settings in that one value
      detail: Each is key=value with no space or line break in it, and the value does not start with --conf.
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
  extract: '(?P<setting>\bspark\.(sql|driver|executor|serializer|memory|hadoop|kryo\w*|shuffle)[\w.]*\w?)'
  summary: Spark refused {setting|a setting}.
  fixes:
    - title: Set it in the job's --conf parameter, with a valid value
      detail: >-
        A static setting cannot be changed once the session runs. There is one --conf key, and further
        settings are chained in its value, as in a=1 --conf b=2.
  examples: 'AnalysisException: Cannot modify the value of a static config: spark.sql.extensions'
  nearMisses: 'AnalysisException: Cannot modify the schema of a view'

- id: bookmark-version
  kind: config.job
  confidence: likely
  rerun: maybe
  match: '(?i)Continuation update failed|VersionMismatchException.*(continuation|bookmark)|bookmark.{0,30}version mismatch'
  confirmedBy: aws
  summary: The job's bookmark changed during the run, as it does when two runs overlap or the bookmark is reset.
  fixes:
    - rerun-if-safe
    - title: Let one run at a time use the bookmark
      detail: Set the job's maximum concurrency to 1, and call job.commit() once.
  wontHelp: resetting or disabling the bookmark, which loads all of the input again
  examples: 'com.amazonaws.services.gluejobexecutor.model.VersionMismatchException: Continuation update failed due to version mismatch. Expected version 12 but found version 13'
  nearMisses: Python in worker has different version 3.9 than that in driver

- id: bookmark-setup
  kind: config.job
  confidence: likely
  match: '(?i)bookmark ?keys?\b.*(not|invalid|mismatch)|(invalid|unsupported|not).*\bbookmark ?keys?|job-bookmark-(option|from|to)|Job is not initialized|JobBookmark\w*Exception'
  confirmedBy: aws
  summary: The job's bookmark settings do not fit the source or the script.
  fixes:
    - title: Check the bookmark keys and calls
      detail: >-
        jobBookmarkKeys must name existing columns, and stay the same between runs. Call job.init() before
        reading. Resetting the bookmark would load all of the input again.
  examples: 'java.lang.IllegalArgumentException: Job bookmark keys [updated] do not match the keys of the last run'
  nearMisses: 'KeyError: ''bookmark'''

- id: scala-class
  kind: config.job
  match:
    - 'ClassNotFoundException: GlueApp|No main class set in JAR|Cannot load main class'
    - '(?i)--class.{0,30}(required|missing|not (set|provided|specified))'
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
  match: '(?i)temp_?dir\b.*(required|not (set|defined|specified)|missing|must)|(missing|required|key not found).*(redshiftTmpDir|\btempdir)|Temporary directory (for redshift )?not specified'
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

- id: commit-without-init
  kind: config.job
  match: '^Not initialized|Job\.commit\. Not initialized'
  context: 'Job\$?\.commit'
  summary: The script commits its job, and never began it.
  fixes:
    - title: Call job.init(args["JOB_NAME"], args) before the first read
      detail: The output was written before the commit failed, so look at it before another run.
  examples: An error occurred while calling z:com.amazonaws.services.glue.util.Job.commit. Not initialized
  nearMisses: An error occurred while calling o12.load. Not initialized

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

- id: bad-option
  kind: config.job
  confidence: likely
  facts:
    - type: [NoRegionError, URISyntaxException]
    - errorClass: NULL_DATA_SOURCE_OPTION
    - awsCode: [InvalidBucketName, PermanentRedirect, AuthorizationHeaderMalformed, IllegalLocationConstraint]
  match:
    - '(?i)Option ''?(?P<option>[\w.-]+)''? (is required|must be specified)'
    - '(?i)''(?P<option>[\w.]+)'' (is not specified|must be specified|is required)|Both ''dbtable'' and ''query''|NoSuchElementException: key not found: (url|dbtable|user|password|paths?|driver|connectionName|query)\b'
    - 'checkpointLocation must be specified|We don''t support this connection type|You must specify a region|Unable to (find a|load) region'
    - '(?i)(Unsupported|Unknown|Invalid) (connection[ _]?type|format|jdbc url)'
    - 'Wrong FS: |Invalid bucket name|The specified bucket is not valid|bucket is null/empty|must be addressed using the specified endpoint'
    - '(?i)Invalid S3 (path|URI|location)|key not found: (vendor|aws_iam_role|useConnectionProperties|dynamodb\.\S+|\w*[uU]rl)|No value for ''|No classification or connection in|Unrecognized scheme|Config conflict\(key|need to specify all or none|only supported for|Log directory .* is not a directory|Invalid (Spark|JDBC) URL|must be specified in|The url must start with|is not a valid (DFS filename|S3)'
  confirmedBy: [spark, aws, IllegalArgumentException]
  summary: An option or address of a source or target{?, {option},} is missing or wrong.
  fixes:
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
  confirmedBy: aws
  summary: Glue refused the job's definition.
  fixes:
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
