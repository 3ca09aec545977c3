- id: vpc-no-route-to-s3
  kind: network.vpc
  match: '(?i)VPC S3 endpoint validation failed|Could not find S3 endpoint or NAT gateway'
  summary: The job's connection is in {subnet|a subnet} that has no route to S3.
  fixes:
    - title: Add an S3 gateway endpoint to the subnet's route table
      detail: Glue reads the script from S3, so {subnet|the subnet} needs a gateway endpoint or a NAT gateway.
  wontHelp: an internet gateway, since workers have no public address
  examples: 'VPC S3 endpoint validation failed for SubnetId: subnet-0a1b2c3d. VPC: vpc-9f8e7d6c. Reason: Could not find S3 endpoint or NAT gateway'
  nearMisses: 'Could not connect to the endpoint URL: "https://s3.us-east-1.amazonaws.com/"'

- id: vpc-security-group
  kind: network.vpc
  match: '(?i)security group must open all (ingress|egress) ports|self-referenc\w+ (inbound |outbound )?rule'
  summary: The connection's security groups do not let the workers talk to each other.
  fixes:
    - title: Let the security group reach itself
      detail: >-
        On one of the connection's groups, allow all TCP ports inbound and outbound, with that same group
        as the source and the destination.
  examples: At least one security group must open all ingress ports. To limit traffic, the source security group in your inbound rule can be restricted
  nearMisses: 'ValueError: unknown security group name'

- id: vpc-out-of-addresses
  kind: network.vpc
  rerun: maybe
  match: '(?i)not have enough free addresses|InsufficientFreeAddressesInSubnet|Number of IP addresses on subnet|insufficient (free )?IP address|NetworkInterfaceLimitExceeded|maximum number of network interfaces'
  summary: There are too few free addresses in {subnet|the connection's subnet}. Each worker takes one.
  fixes:
    - title: Use a larger subnet, or fewer and larger workers
      detail: >-
        Point the connection at a subnet with an address for every worker of every job that runs at once.
        Unattached network interfaces hold addresses too.
  wontHelp: more workers
  examples: The specified subnet does not have enough free addresses to satisfy the request. Please provide a connection with a subnet with IP Addresses available.
  nearMisses: 'java.net.BindException: Address already in use'

- id: vpc-bad-connection
  kind: network.vpc
  match:
    - 'InvalidSubnetID|InvalidGroup\.NotFound|InvalidGroupId|InvalidSecurityGroupID|InvalidVpcID'
    - '(?i)(subnet|security group)( ID)? ''?(subnet|sg)-\w+''? (does not exist|is not valid|not found)|Availability Zone .*(does not correspond to|match).* subnet|Invalid SubnetId'
    - '(?i)Security group \S+ and subnet \S+ belong to different networks|enableDns(Hostnames|Support)'
  summary: The job's connection names a subnet or security group that is gone or does not fit.
  fixes:
    - title: Correct the connection's network settings
      detail: >-
        Its subnet, Availability Zone and security groups must exist and belong to one VPC, with DNS
        support and DNS host names on.
  examples: 'The subnet ID ''subnet-0a1b2c3d'' does not exist (Service: AmazonEC2; Status Code: 400; Error Code: InvalidSubnetID.NotFound)'
  nearMisses: 'KeyError: ''SubnetId'''

- id: no-valid-connection
  kind: network.vpc
  confidence: likely
  match:
    - '(?i)Unable to resolve any valid connection|failed to (create|set ?up|attach) (an? |the )?(ENI|elastic network interface|network interface)'
    - '(?i)\b(subnet|security group|VPC|ENI|NAT gateway|route table)s?\b.{0,80}(not in an available state|must allow|validation failed|is (invalid|not valid)|misconfigur)'
  unless: '(?i)not authorized|unauthorized'
  summary: Glue could set up none of the job's connections.
  fixes:
    - title: Test each of the job's connections
      detail: >-
        Check that it exists, that its subnet and security groups are valid, and that the job's role may
        call glue:GetConnection and create network interfaces.
  examples: Unable to resolve any valid connection
  nearMisses: 'java.net.UnknownHostException: Unable to resolve db.internal'

- id: concurrent-runs
  kind: limit.quota
  rerun: yes
  match:
    - '(?i)ConcurrentRunsExceeded|Concurrent runs exceeded|max(imum)? concurrent (job )?runs|Max concurrency reached'
    - '(?i)(number of|too many) concurrent (\w+ )?(runs|sessions)'
    - CrawlerRunningException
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
  match: '(?i)Exceeded maximum concurrent compute|ResourceNumberLimitExceeded|ServiceQuotaExceeded|max(imum)? (task )?DPUs? (per account|limit|exceeded)|exceeds? (the |your )?(account|service) (limit|quota)'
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
  match: '(?i)\bResource unavailable|ResourceUnavailableException|Insufficient(Instance)? ?Capacity|(no|not enough) (available )?(Flex |compute )?capacity|unable to (acquire|allocate|provision) (the )?(resources|workers|capacity)'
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
  match: '(?i)(Error downloading|failed to download|download failed).*(Access ?Denied|Forbidden|Status Code: 403)'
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
  match: '(?i)Error downloading (from S3|script)|(failed|unable) to download (the )?(job )?script|script (file |location )?(does ?n.t exist|not found)|File \S+ (is )?not existing|Error retrieving the script'
  unless: '(?i)timed? ?out|Unable to execute HTTP request|kms:'
  extract:
    - 'bucket: (?P<bucket>[\w.-]+)'
    - 'key: (?P<key>\S+?\.(py|scala|jar|zip|whl|egg))'
  summary: Glue could not download {key|the script or a library} from {bucket|S3}.
  fixes:
    - title: Check the job's script and library paths
      detail: >-
        The script location, --extra-py-files, --extra-jars and --extra-files must each name an object
        that exists, in the job's Region, with no spaces after the commas.
  examples: 'LAUNCH ERROR | Error downloading from S3 for bucket: assets, key: scripts/job.py.The specified key does not exist. (Service: Amazon S3; Status Code: 404; Error Code: NoSuchKey)'
  nearMisses: 'ValueError: error downloading the report'

- id: missing-argument
  kind: config.job
  match:
    - 'the following arguments are required: (?P<argument>--[\w-]+(, --[\w-]+)*)'
    - 'argument (?P<argument>--[\w-]+) is required'
    - 'GlueArgumentError'
    - '(?i)Missing required (job )?(argument|parameter)s?:? --'
    - 'KeyError: ''(?P<argument>JOB_NAME|TempDir|WORKFLOW_NAME|WORKFLOW_RUN_ID)'''
  unless: expected one argument
  summary: The script asks for {argument|an argument} that the run was not given.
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

- id: bad-spark-conf
  kind: config.job
  match:
    - '(?i)Invalid input to --conf|Spark config without ''=''|Invalid (value for )?--conf'
    - CANNOT_MODIFY_(STATIC_)?CONFIG|Cannot modify the value of (a|the) (static|Spark)( Spark)? config|INVALID_CONF_VALUE|SQL_CONF_NOT_FOUND|INVALID_SPARK_CONFIG|INVALID_(DRIVER|EXECUTOR)_MEMORY
    - 'spark\.[\w.]+ should be (boolean|int|long|double|one of)|Size must be specified as bytes|Time must be specified as seconds|Invalid (maximum|initial) heap size|Unrecognized VM option'
  extract: '(?P<setting>\bspark\.(sql|driver|executor|serializer|memory|hadoop|kryo\w*|shuffle)[\w.]*\w?)'
  summary: Spark refused {setting|a setting}.
  fixes:
    - title: Set it in the job's --conf parameter, with a valid value
      detail: >-
        A static setting cannot be changed once the session runs. There is one --conf key, and further
        settings are chained in its value, as in a=1 --conf b=2.
  examples:
    - LAUNCH ERROR | Invalid input to --conf
    - 'AnalysisException: Cannot modify the value of a static config: spark.sql.extensions'
  nearMisses: 'AnalysisException: Cannot modify the schema of a view'

- id: bookmark-version
  kind: config.job
  confidence: likely
  rerun: maybe
  match: '(?i)Continuation update failed|VersionMismatchException.*(continuation|bookmark)|bookmark.{0,30}version mismatch'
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
  summary: A table, database or option has an empty location.
  fixes:
    - title: Give it a location
      detail: >-
        Set the S3 location of the database in the Data Catalog, or pass a path when writing the table. A
        view has no location to read.
  examples: 'IllegalArgumentException: Can not create a Path from an empty string'
  nearMisses: 'AnalysisException: Path does not exist: s3://lake/orders'

- id: bad-option
  kind: config.job
  confidence: likely
  match:
    - '(?i)Option ''?(?P<option>[\w.-]+)''? (is required|must be specified)'
    - '(?i)''(?P<option>[\w.]+)'' (is not specified|must be specified|is required)|Both ''dbtable'' and ''query''|NoSuchElementException: key not found: (url|dbtable|user|password|paths?|driver|connectionName|query)\b'
    - 'NULL_DATA_SOURCE_OPTION|checkpointLocation must be specified|We don''t support this connection type|NoRegionError|You must specify a region|Unable to (find a|load) region'
    - '(?i)(Unsupported|Unknown|Invalid) (connection[ _]?type|format|jdbc url)'
    - 'URISyntaxException|Wrong FS: |Invalid bucket name|InvalidBucketName|The specified bucket is not valid|bucket is null/empty|PermanentRedirect|AuthorizationHeaderMalformed|IllegalLocationConstraintException|must be addressed using the specified endpoint'
    - '(?i)Invalid S3 (path|URI|location)|key not found: (vendor|aws_iam_role|useConnectionProperties|dynamodb\.\S+|\w*[uU]rl)|No value for ''|No classification or connection in|Unrecognized scheme|Config conflict\(key|need to specify all or none|only supported for|Log directory .* is not a directory|Invalid (Spark|JDBC) URL|must be specified in|The url must start with|is not a valid (DFS filename|S3)'
  summary: 'An option or address of a source or target is missing or wrong: {option|the error names it}.'
  fixes:
    - title: Correct the connection options
      detail: >-
        Compare them with the connector's reference. Look for an argument that came in empty, an s3://
        prefix where only a bucket's name belongs, or another Region.
  examples:
    - 'IllegalArgumentException: requirement failed: Option ''dbtable'' or ''query'' is required. Option ''url'' is required.'
    - 'java.net.URISyntaxException: Relative path in absolute URI: s3:lake'
  nearMisses: 'NoSuchElementException: key not found: total'

- id: lake-format-off
  kind: config.job
  confidence: likely
  match:
    - 'DELTA_CONFIGURE_SPARK_SESSION|requires the SparkSession to be configured with the DeltaSparkSessionExtension|hoodie only support org\.apache\.spark\.serializer\.KryoSerializer'
    - REQUIRES_SINGLE_PART_NAMESPACE|spark_catalog requires a single-part namespace|CATALOG_NOT_FOUND|The namespace in session catalog must have exactly one name part|(MERGE INTO|UPDATE) TABLE is not supported temporarily
    - 'StorageDescriptor#InputFormat cannot be null|warehousePath must not be null|Cannot derive default warehouse location|Hive support is required'
  summary: The Spark session is not set up for the catalog or table format that the job uses.
  fixes:
    - title: Configure the catalog in the job's parameters
      detail: >-
        Set --datalake-formats, and put the format's spark.sql.extensions and spark.sql.catalog.* settings
        in --conf. Name tables with that catalog in front. For plain tables, set
        --enable-glue-datacatalog.
  examples: 'AnalysisException: [REQUIRES_SINGLE_PART_NAMESPACE] spark_catalog requires a single-part namespace, but got `glue_catalog`.`sales`.'
  nearMisses: 'AnalysisException: [SCHEMA_NOT_FOUND] The schema `sales` cannot be found.'

- id: spark-size-limit
  kind: config.job
  confidence: likely
  match: 'KRYO_BUFFER_OVERFLOW|Kryo serialization failed: Buffer overflow|exceeds max allowed: spark\.rpc\.message\.maxSize|Number of dynamic partitions created is|Dynamic partition strict mode requires|spark\.sql\.pivotMaxValues'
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
  match: '(?i)(Glue|Python) version \S+ is (not supported|no longer supported|deprecated)|(worker ?type|Flex|execution class).{0,40}(not supported|not available)|Unsupported (Glue|Python) version|Security ?Configuration \S* ?(not found|does not exist)'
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
