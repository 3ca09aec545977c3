# Failures as people paste them: one line, a message cut short, or a trace that has lost its line breaks.
# Names are made up. `says` is what the first fix must name.
- message: 'An error occurred while calling o96.pyWriteDynamicFrame. ERROR: null value in column "created_at" violates not-null constraint'
  kind: data.rejected
  fix: 'Fill the null column or leave it out so that the default applies.'
  says: '(?i)null'
  from: memory
- message: 'An error occurred while calling o104.pyWriteDynamicFrame. Failed to find data source: UNKNOWN. Please find packages at http://spark.apache.org/third-party-projects.html'
  kind: [config.job, dependency.jvm, data.schema]
  fix: 'Set the catalog table''s classification.'
  says: '(?i)classification'
  from: memory
- message: 'IllegalArgumentException: ''Can''t get JDBC type for null'''
  kind: data.schema
  fix: 'Drop or cast the all-null columns.'
  says: '(?i)DropNullFields|cast'
  from: memory
- message: 'An error occurred while calling o86.pyWriteDynamicFrame. Illegal empty schema'
  kind: data.empty
  fix: 'Skip the write when the frame is empty.'
  says: '(?i)empty|no rows'
  from: memory
- message: 'AttributeError: ''DynamicFrame'' object has no attribute ''withColumn'''
  kind: code.exception
  fix: 'Call toDF() first.'
  says: 'toDF'
  from: memory
- message: 'AttributeError: ''NoneType'' object has no attribute ''_jvm'''
  kind: code.exception
  fix: 'Do not use pyspark.sql.functions inside a UDF; a star import hides round.'
  says: '(?i)UDF|import \*'
  from: memory
- message: 'TypeError: ''JavaPackage'' object is not callable'
  kind: dependency.jvm
  fix: 'Add the library''s jar.'
  says: '(?i)jar'
  from: memory
- message: 'ImportError: cannot import name ''DEFAULT_CIPHERS'' from ''urllib3.util.ssl_'' (/home/spark/.local/lib/python3.10/site-packages/urllib3/util/ssl_.py)'
  kind: dependency.python
  fix: 'Pin urllib3<2.'
  says: 'urllib3<2'
  from: memory
- message: 'ModuleNotFoundError: No module named ''psycopg2._psycopg'''
  kind: dependency.python
  fix: 'Install psycopg2-binary instead of the zip.'
  says: 'psycopg2-binary'
  from: memory
- message: 'ImportError: libodbc.so.2: cannot open shared object file: No such file or directory'
  kind: dependency.python
  fix: 'Use pymssql or JDBC.'
  says: '(?i)pymssql|JDBC'
  from: memory
- message: 'ImportError: Missing optional dependency ''xlrd''. Install xlrd >= 1.0.0 for Excel support Use pip or conda to install xlrd.'
  kind: dependency.python
  fix: 'Add xlrd (or openpyxl) to the modules.'
  says: 'xlrd|openpyxl'
  from: memory
- message: 'ImportError: C extension: No module named ''pandas._libs.tslibs.conversion'' not built. If you want to import pandas from the source directory, you may need to run ''python setup.py build_ext --inplace --force'''
  kind: dependency.python
  fix: 'Take pandas out of the zip.'
  says: '(?i)additional-python-modules|zip'
  from: memory
- message: 'ModuleNotFoundError: No module named ''pyspark'''
  jobType: pythonshell
  kind: [dependency.python, config.job]
  fix: 'Make it a Spark job, not Python shell.'
  says: '(?i)Spark job|glueetl'
  from: memory
- message: 'ImportError: cannot import name ''SparkSession'' from ''pyspark'' (/opt/amazon/spark/python/lib/pyspark.zip/pyspark/__init__.py)'
  kind: [dependency.python, code.exception]
  fix: 'Import it from pyspark.sql.'
  says: 'pyspark\.sql'
  from: memory
- message: 'NameError: name ''DynamicFrame'' is not defined'
  kind: code.exception
  fix: 'Import it from awsglue.dynamicframe.'
  says: 'awsglue\.dynamicframe'
  from: memory
- message: 'NameError: name ''col'' is not defined'
  kind: code.exception
  fix: 'Import it from pyspark.sql.functions.'
  says: 'pyspark\.sql\.functions'
  from: memory
- message: 'TypeError: fromDF() missing 1 required positional argument: ''name'''
  kind: code.exception
  fix: 'Pass a name as third argument.'
  says: '(?i)fromDF\(\w+, \w+, '
  from: memory
- message: 'Traceback (most recent call last): File "/tmp/load_orders.py", line 14, in <module> args = getResolvedOptions(sys.argv, [''JOB_NAME'',''src-bucket'']) File "/opt/amazon/lib/python3.6/site-packages/awsglue/utils.py", line 115, in getResolvedOptions KeyError: ''src-bucket'''
  kind: [config.job, code.exception]
  fix: 'Use an underscore in the name.'
  says: '(?i)underscore|src_bucket'
  from: memory
- message: 'usage: load_orders.py [-h] --JOB_NAME JOB_NAME load_orders.py: error: argument --JOB_NAME is required'
  kind: config.job
  fix: 'Python shell jobs get no JOB_NAME: drop it or pass it.'
  says: 'JOB_NAME'
  from: memory
- message: 'An error occurred while calling o79.getDynamicFrame. The TCP/IP connection to the host erp-db.corp.example, port 1433 has failed. Error: "Connection timed out: no further information. Verify the connection prop'
  kind: network.unreachable
  fix: 'Attach a connection and open the security group.'
  says: '(?i)security group|connection'
  from: memory
- message: 'botocore.exceptions.ConnectTimeoutError: Connect timeout on endpoint URL: "https://sts.amazonaws.com/"'
  kind: network.unreachable
  fix: 'Use the regional STS endpoint with a VPC endpoint.'
  says: '(?i)regional'
  from: memory
- message: 'An error occurred while calling o68.getCatalogSource. Unable to execute HTTP request: Connect to glue.eu-west-1.amazonaws.com:443 [glue.eu-west-1.amazonaws.com/192.0.2.14] failed: connect timed out'
  kind: network.unreachable
  fix: 'Add a Glue interface endpoint or NAT.'
  says: '(?i)endpoint|NAT'
  from: memory
- message: 'ConnectionError: HTTPSConnectionPool(host=''api.vendor.example'', port=443): Max retries exceeded with url: /v2/orders (Caused by NewConnectionError(''<urllib3.connection.HTTPSConnection object at 0x7f2c>: Failed to establish a new connection: [Errno 110] Connection timed out''))'
  kind: network.unreachable
  fix: 'A private subnet with a NAT gateway.'
  says: 'NAT'
  from: memory
- message: 'An error occurred while calling o112.pyWriteDynamicFrame. Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied; Request ID: 7F3A'
  kind: access.iam
  fix: 'Allow s3:PutObject on the target.'
  says: 'PutObject'
  from: memory
- message: 'An error occurred while calling o63.getDynamicFrame. com.amazon.ws.emr.hadoop.fs.shaded.com.amazonaws.services.s3.model.AmazonS3Exception: Forbidden (Service: Amazon S3; Status Code: 403; Error Code: 403 Forbidden'
  kind: access.iam
  fix: 'Allow s3:GetObject on the source.'
  says: 'GetObject'
  from: memory
- message: 'ClientError: An error occurred (403) when calling the HeadObject operation: Forbidden'
  kind: access.iam
  fix: 'Allow s3:GetObject.'
  says: 'GetObject'
  from: memory
- message: 'AnalysisException: org.apache.hadoop.hive.ql.metadata.HiveException: MetaException(message:Unable to verify existence of default database: com.amazonaws.services.glue.model.AccessDeniedException: Insufficient Lake Formation permission(s) on default'
  kind: access.lake-formation
  fix: 'Grant DESCRIBE on the default database.'
  says: '(?i)DESCRIBE.*default|default.*DESCRIBE'
  from: memory
- message: 'IllegalArgumentException: Can not create a Path from an empty string'
  kind: [config.job, missing.path]
  fix: 'Give the database a location.'
  says: '(?i)location'
  from: memory
- message: 'AnalysisException: Database ''sales'' not found'
  kind: missing.table
  fix: 'Turn on --enable-glue-datacatalog.'
  says: 'enable-glue-datacatalog'
  from: memory
- message: 'An error occurred while calling o92.sql. org.apache.hadoop.hive.ql.metadata.HiveException: Unable to fetch table orders. StorageDescriptor#InputFormat cannot be null for table: orders (Service: null; Status Code: 0'
  kind: config.job
  fix: 'Name the Iceberg table through its catalog.'
  says: '(?i)glue_catalog|Iceberg catalog'
  from: memory
- message: 'An error occurred while calling o103.sql. MERGE INTO TABLE is not supported temporarily.'
  kind: config.job
  fix: 'Add the Iceberg extensions.'
  says: 'spark\.sql\.extensions|IcebergSparkSessionExtensions'
  from: memory
- message: 'An error occurred while calling o128.save. java.lang.NoClassDefFoundError: org/apache/calcite/rel/type/RelDataTypeSystem'
  kind: dependency.jvm
  fix: 'Hudi''s Hive sync: mode hms, no JDBC.'
  says: '(?i)hms|use_jdbc'
  from: memory
- message: 'An error occurred while calling o151.save. Cannot create hive connection jdbc:hive2://localhost:10000/'
  kind: config.job
  fix: 'Hudi''s Hive sync: mode hms, no JDBC.'
  says: '(?i)hms|use_jdbc'
  from: memory
- message: 'An error occurred while calling o119.save. hoodie only support org.apache.spark.serializer.KryoSerializer as spark.serializer'
  kind: config.job
  fix: 'Set Kryo.'
  says: 'KryoSerializer'
  from: memory
- message: 'An error occurred while calling o140.save. Failed to upsert for commit time 20230314093012345'
  kind: [unknown, data.rejected, data.schema]
  fix: 'Read the cause under it, usually a null key or a changed schema.'
  says: '(?i)cause|schema|key'
  from: memory
- message: 'HoodieException: ts(Part -ts) field not found in record. Acceptable fields were :[order_id, amount, updated_at]'
  kind: [config.job, code.query, data.schema]
  fix: 'Set the precombine field.'
  says: 'precombine'
  from: memory
- message: 'java.lang.NoSuchMethodError: scala.Product.$init$(Lscala/Product;)V'
  kind: dependency.jvm
  fix: 'Use the jar built for this Glue version''s Scala.'
  says: 'Scala'
  from: memory
- message: 'An error occurred while calling o88.load. java.lang.NoSuchMethodError: org.apache.commons.io.IOUtils.byteArray(I)[B'
  kind: dependency.jvm
  fix: 'Supply a newer commons-io with --user-jars-first.'
  says: 'user-jars-first'
  from: memory
- message: 'py4j.protocol.Py4JJavaError: An error occurred while calling o75.load. : java.lang.ClassNotFoundException: Failed to find data source: net.snowflake.spark.snowflake. Please find packages at'
  kind: dependency.jvm
  fix: 'Add the Snowflake connector''s jars.'
  says: '(?i)extra-jars|snowflake'
  from: memory
- message: 'An error occurred while calling o82.jdbc. No suitable driver'
  kind: dependency.jvm
  fix: 'Set the driver option.'
  says: '(?i)driver.*option|option.*driver'
  from: memory
- message: 'An error occurred while calling o70.getDynamicFrame. Unable to load authentication plugin ''caching_sha2_password''.'
  kind: [dependency.jvm, access.database]
  fix: 'Bring a MySQL 8 driver.'
  says: '(?i)driver|Connector/J'
  from: memory
- message: 'An error occurred while calling o77.getDynamicFrame. The authentication type 10 is not supported. Check that you have configured the pg_hba.conf file to include the client''s IP address or subnet'
  kind: [dependency.jvm, access.database]
  fix: 'A newer PostgreSQL driver for SCRAM.'
  says: '(?i)driver|newer Glue'
  from: memory
- message: 'An error occurred while calling o99.pyWriteDynamicFrame. Value ''0000-00-00 00:00:00'' can not be represented as java.sql.Timestamp'
  kind: [data.malformed, data.schema]
  fix: 'zeroDateTimeBehavior.'
  says: 'zeroDateTimeBehavior'
  from: memory
- message: 'An error occurred while calling o101.pyWriteDynamicFrame. YEAR'
  kind: [data.malformed, data.schema]
  fix: 'Find the dates with a zero year, or set yearIsDateType.'
  says: 'yearIsDateType'
  from: memory
- message: 'An error occurred while calling o134.pyWriteDynamicFrame. Error (code 1204) while loading data into Redshift: "String length exceeds DDL length"'
  kind: data.rejected
  fix: 'Widen the column.'
  says: '(?i)widen|longer|maxlength'
  from: memory
- message: 'An error occurred while calling o94.getDynamicFrame. [Amazon](500310) Invalid operation: Not authorized to get credentials of role arn:aws:iam::111122223333:role/etl-role'
  kind: [access.role, access.iam]
  fix: 'Associate the role with the cluster.'
  says: '(?i)associate|attach'
  from: memory
- message: 'An error occurred while calling o110.pyWriteDynamicFrame. Exception thrown in awaitResult:'
  kind: [unknown, data.rejected]
  fix: 'Usually Redshift''s COPY: read stl_load_errors or the cause.'
  says: '(?i)stl_load_errors|sys_load_error|Caused by'
  from: memory
- message: 'IllegalArgumentException: Unrecognized scheme null; expected s3, s3n, or s3a'
  kind: config.job
  fix: 'Set the Redshift temporary directory.'
  says: 'TempDir'
  from: memory
- message: 'An error occurred while calling o93.pyWriteDynamicFrame. org.apache.parquet.column.values.dictionary.PlainValuesDictionary$PlainLongDictionary'
  kind: data.schema
  fix: 'Files disagree on a column''s type.'
  says: '(?i)type'
  from: memory
- message: 'An error occurred while calling o91.getDynamicFrame. Illegal Parquet type: INT64 (TIMESTAMP(NANOS,false))'
  kind: data.schema
  fix: 'Write timestamps in ms or us, or nanosAsLong.'
  says: '(?i)nanosAsLong|coerce_timestamps|microsecond'
  from: memory
- message: 'An error occurred while calling o117.pyWriteDynamicFrame. You may get a different result due to the upgrading of Spark 3.0: writing dates before 1582-10-15 or timestamps before 1900-01-01T00:00:00Z into Parquet INT96 files can be dang'
  kind: [data.schema, config.job, data.malformed]
  fix: 'Set the rebase mode.'
  says: '(?i)RebaseModeInWrite'
  from: memory
- message: 'An error occurred while calling o85.pyWriteDynamicFrame. Unable to parse file: customers_2021.csv'
  kind: data.malformed
  fix: 'Convert the file to UTF-8.'
  says: 'UTF-8'
  from: memory
- message: 'AnalysisException: ''Unable to infer schema for Parquet. It must be specified manually.;'''
  kind: data.empty
  fix: 'The folder is empty.'
  says: '(?i)empty|no files|holds|files'
  from: memory
- message: 'AnalysisException: u"cannot resolve ''`order_id`'' given input columns: [];;\n''Project [''order_id]\n+- LogicalRDD false\n"'
  kind: data.empty
  fix: 'The bookmark left no rows: skip when empty.'
  says: '(?i)bookmark|empty|no rows'
  from: memory
- message: 'AnalysisException: cannot resolve ''customer_id'' given input columns: [col0, col1, col2, col3]'
  kind: [code.query, data.schema]
  fix: 'The header was not read.'
  says: '(?i)header'
  from: memory
- message: 'AnalysisException: Attribute name "Order Date" contains invalid character(s) among " ,;{}()\n\t=". Please use alias to rename it.'
  kind: [data.schema, code.query]
  fix: 'Rename the column.'
  says: '(?i)rename'
  from: memory
- message: 'An error occurred while calling o122.parquet. No such file or directory ''s3://acme-lake/orders/part-00000-3f1c.snappy.parquet'''
  kind: missing.path
  fix: 'Do not overwrite the path being read.'
  says: '(?i)overwrit|another (path|folder)|same'
  from: memory
- message: 'Exception in User Class: java.lang.NullPointerException at com.amazonaws.services.glue.util.Job$.commit(Job.scala:88) at GlueApp$.main(orders.scala:51)'
  kind: [config.job, code.exception]
  fix: 'Call Job.init before commit.'
  says: '(?i)job\.init'
  from: memory
- message: 'An error occurred while calling o73.getDynamicFrame. : java.util.NoSuchElementException: None.get at scala.None$.get(Option.scala:347) at com.amazonaws.services.glue.util.DataCatalogWrapper.getJDBCConf(DataCatalogWrapper.scala:141)'
  kind: [config.job, missing.table]
  fix: 'The connection is no JDBC one or lacks credentials.'
  says: '(?i)connection'
  from: memory
- message: 'An error occurred while calling o81.getCatalogSource. Entity Not Found (Service: AWSGlue; Status Code: 400; Error Code: EntityNotFoundException; Request ID: 1c2d'
  kind: missing.table
  fix: 'Use the catalog''s table name.'
  says: 'names that the Data Catalog lists'
  from: memory
- message: 'An error occurred while calling o80.getDynamicFrame. User''s pushdown predicate: year == 2022 and region == ''eu'' can not be resolved against partition columns: [partition_0,partition_1]'
  kind: [code.query, config.job]
  fix: 'Use only partition columns.'
  says: '(?i)partition'
  from: memory
- message: 'An error occurred while calling o98.pyWriteDynamicFrame. The provided key element does not match the schema (Service: AmazonDynamoDBv2; Status Code: 400; Error Code: ValidationException'
  kind: [data.rejected, data.schema]
  fix: 'Match the key''s name and type.'
  says: '(?i)key'
  from: memory
- message: 'TypeError: Float types are not supported. Use Decimal types instead.'
  kind: [code.exception, data.schema]
  fix: 'Convert to Decimal.'
  says: 'Decimal'
  from: memory
- message: 'An error occurred while calling o108.pyWriteDynamicFrame. Cannot cast STRING into a NullType (value: BsonString{value=''open''})'
  kind: data.schema
  fix: 'Sample more documents or give a schema.'
  says: '(?i)sampl|schema'
  from: memory
- message: 'An error occurred while calling o66.getDynamicFrame. Timed out after 30000 ms while waiting to connect. Client view of cluster state is {type=UNKNOWN, servers=[{address=docs.cluster-c1.us-east-1.docdb.amazonaws.com:27017, type=UNKNOWN, state=CONNECTING, exception={com.mongodb.MongoSocketReadTimeoutException: Timeout while receiving message}'
  kind: network.unreachable
  fix: 'Turn on TLS.'
  says: '(?i)ssl|tls'
  from: memory
- message: 'EsHadoopIllegalArgumentException: Cannot detect ES version - typically this happens if the network/Elasticsearch cluster is not accessible or when targeting a WAN/Cloud instance without the proper setting ''es.nodes.wan.only'''
  kind: [network.unreachable, config.job]
  fix: 'Set es.nodes.wan.only.'
  says: 'wan\.only'
  from: memory
- message: 'PicklingError: Could not serialize object: TypeError: can''t pickle SSLContext objects'
  kind: code.exception
  fix: 'Create the client inside the function.'
  says: '(?i)inside'
  from: memory
- message: 'ValueError: Some of types cannot be determined after inferring'
  kind: [data.schema, code.exception]
  fix: 'Pass a schema.'
  says: '(?i)schema'
  from: memory
- message: 'AttributeError: ''DataFrame'' object has no attribute ''iteritems'''
  kind: dependency.python
  fix: 'Pin pandas<2.'
  says: 'pandas==1\.'
  from: memory
- message: 'TypeError: __init__() got an unexpected keyword argument ''allowed_methods'''
  kind: dependency.python
  fix: 'Upgrade urllib3.'
  says: '(?i)urllib3'
  from: memory
- message: 'UnknownServiceError: Unknown service: ''redshift-data''. Valid service names are: accessanalyzer, acm, acm-pca, alexaforbus'
  kind: dependency.python
  fix: 'Upgrade boto3.'
  says: 'boto3'
  from: memory
- message: 'ParamValidationError: Parameter validation failed: Invalid bucket name "s3://acme-lake/exports": Bucket name must match the regex "^[a-zA-Z0-9.\-_]{1,255}$"'
  kind: [code.exception, config.job]
  fix: 'Pass the bare bucket name.'
  says: '(?i)s3://|name alone|only the bucket'
  from: memory
- message: 'FileNotFoundError: [Errno 2] No such file or directory: ''s3://acme-config/etl/settings.json'''
  kind: [missing.path, code.exception]
  fix: 'open() cannot read S3: use boto3.'
  says: 'boto3'
  from: memory
- message: 'PermissionError: [Errno 13] Permission denied: ''report.xlsx'''
  kind: [code.exception, config.job]
  fix: 'Write under /tmp.'
  says: '/tmp'
  from: memory
- message: 'awswrangler.exceptions.QueryFailed: HIVE_PARTITION_SCHEMA_MISMATCH: There is a mismatch between the table and partition schemas. The types are incompatible'
  kind: data.schema
  fix: 'Update partitions from the table.'
  says: '(?i)partition'
  from: memory
- message: 'ArrowTypeError: ("Expected bytes, got a ''int'' object", ''Conversion failed for column postcode with type object'')'
  kind: data.schema
  fix: 'Make the column one type.'
  says: '(?i)astype|dtype|one type'
  from: memory
- message: 'InvalidRequestException: An error occurred (InvalidRequestException) when calling the StartQueryExecution operation: Unable to verify/create output bucket aws-athena-query-results-111122223333-us-east-1'
  kind: [access.iam, config.job]
  fix: 'Allow the results bucket.'
  says: '(?i)GetBucketLocation|s3_output'
  from: memory
- message: 'CalledProcessError: Command ''[''/usr/local/bin/python3'', ''-m'', ''pip'', ''install'', ''--upgrade'', ''--target'', ''/glue/lib/installation'', ''/tmp/glue-python-libs-x1/acme_utils-0.1-py3-none-any.whl'']'' returned non-zero exit status 1.'
  kind: dependency.python
  fix: 'pip cannot reach PyPI for the wheel''s dependencies.'
  says: 'depends on'
  from: memory
- message: 'LAUNCH ERROR | Error downloading from S3 for bucket: acme-scripts, key: jobs/orders.py.Access Denied (Service: Amazon S3; Status Code: 403; Please refer logs for details.'
  kind: [access.iam, config.job]
  fix: 'Allow GetObject on the script.'
  says: 'GetObject|read'
  from: memory
- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception At least one security group must open all ingress ports.To limit traffic, the source security group in your inbound rule can be restricted to the same security group'
  kind: network.vpc
  fix: 'Self-referencing rule.'
  says: '(?i)itself|self|same'
  from: memory
- message: 'AnalysisException: Cannot modify the value of a static config: spark.sql.extensions'
  kind: config.job
  fix: 'Put it in --conf.'
  says: '--conf'
  from: memory
- message: 'ValueError: Cannot run multiple SparkContexts at once; existing SparkContext(app=nativespark-orders, master=jes) created by __init__ at /tmp/orders.py:9'
  kind: code.exception
  fix: 'getOrCreate.'
  says: 'getOrCreate'
  from: memory
- message: 'AttributeError: ''DataFrame'' object has no attribute ''_jdf'''
  kind: code.exception
  fix: 'It is a pandas frame: createDataFrame first.'
  says: 'createDataFrame'
  from: memory
- message: 'TypeError: frame_or_dfc must be DynamicFrame orDynamicFrameCollection. Got <class ''pyspark.sql.dataframe.DataFrame''>'
  kind: code.exception
  fix: 'fromDF.'
  says: 'fromDF'
  from: memory
- message: 'AttributeError: ''DynamicFrameCollection'' object has no attribute ''toDF'''
  kind: code.exception
  fix: 'Select one frame.'
  says: '(?i)select'
  from: memory
- message: 'TypeError: ''Column'' object is not callable'
  kind: code.exception
  fix: 'The method is no Column method, or is misspelt.'
  says: '(?i)method|spell'
  from: memory
- message: 'An error occurred while calling o95.save. Cannot write incompatible data to table ''glue_catalog.sales.orders'': - Cannot safely cast ''amount'': string to decimal(10,2)'
  kind: data.schema
  fix: 'Cast the column.'
  says: '(?i)cast'
  from: memory
- message: 'An error occurred while calling o141.append. Incoming records violate the writer assumption that records are clustered by spec and by partition within each spec. Either cluster the incoming rec'
  kind: [config.job, data.rejected, code.query]
  fix: 'Sort by partition or fanout.'
  says: '(?i)fanout|sortWithinPartitions'
  from: memory
- message: 'An error occurred while calling o100.save. Class org.apache.hadoop.mapred.DirectOutputCommitter not found'
  kind: [dependency.jvm, config.job]
  fix: 'Set the output committer.'
  says: '(?i)committer'
  from: memory
- message: 'An error occurred while calling o87.getDynamicFrame. ORA-01882: timezone region not found'
  kind: [config.job, access.database, code.query]
  fix: 'timezoneAsRegion=false.'
  says: 'timezoneAsRegion'
  from: memory
- message: 'An error occurred while calling o76.load. The driver could not establish a secure connection to SQL Server by using Secure Sockets Layer (SSL) encryption. Error: "PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderExce'
  kind: network.unreachable
  fix: 'Trust the server''s certificate.'
  says: '(?i)certificate'
  from: memory
- message: 'java.sql.SQLException: Io exception: The Network Adapter could not establish the connection'
  kind: network.unreachable
  fix: 'Attach the connection and open the port.'
  says: '(?i)security group|connection'
  from: memory
- message: 'An error occurred while calling o115.pyWriteDynamicFrame. ERROR: column "id" is of type uuid but expression is of type character varying'
  kind: [data.schema, data.rejected]
  fix: 'stringtype=unspecified.'
  says: 'stringtype'
  from: memory
- message: 'An error occurred while calling o72.load. ERROR: syntax error at or near "SELECT" Position: 15'
  kind: code.query
  fix: 'A query in dbtable needs brackets and an alias.'
  says: 'parentheses with an alias'
  from: memory
- message: 'UnicodeEncodeError: ''ascii'' codec can''t encode character u''\xe9'' in position 412: ordinal not in range(128)'
  kind: [code.exception, data.malformed]
  fix: 'Encode as UTF-8.'
  says: '(?i)utf-?8'
  from: memory
- message: 'An error occurred while calling o107.pyWriteDynamicFrame. Failed to delete key: curated/orders/_temporary'
  kind: access.iam
  fix: 'Allow s3:DeleteObject.'
  says: 'DeleteObject'
  from: memory
- message: 'java.lang.IllegalArgumentException at java.nio.ByteBuffer.allocate(ByteBuffer.java:334) at org.apache.arrow.vector.ipc.message.MessageSerializer.readMessage(MessageSerializer.java:543)'
  kind: dependency.python
  fix: 'Spark 2.4 needs PyArrow''s old format.'
  says: 'pyarrow==0\.14'
  from: memory
- message: 'An error occurred while calling o61.load. : java.lang.NullPointerException at java.util.Hashtable.put(Hashtable.java:460) at java.util.Properties.setProperty(Properties.java:166) at org.apache.spark.sql.execution.datasources.jdbc.JDBCOptions.$anonfun$asProperties$1(JDBCOptions.scala:53)'
  kind: code.exception
  fix: 'A JDBC option is None.'
  says: 'not None'
  from: memory
- message: "An error occurred while calling o61.load. : java.lang.NullPointerException\n\tat org.apache.spark.sql.execution.datasources.jdbc.JDBCRDD$.resolveTable(JDBCRDD.scala:71)"
  kind: code.exception
  fix: 'The URL is not the driver''s.'
  says: 'URL fit'
  from: memory
- message: 'java.lang.NullPointerException at com.amazonaws.services.glue.util.JDBCWrapper$.apply(JDBCUtils.scala:871)'
  kind: code.exception
  fix: 'Complete the JDBC connection.'
  says: 'user name and a password'
  from: memory
- message: 'java.lang.NullPointerException at org.apache.spark.sql.catalyst.expressions.codegen.UnsafeWriter.write(UnsafeWriter.java:110)'
  kind: code.exception
  fix: 'Make the column nullable.'
  says: 'nullable'
  from: memory
- message: 'An error occurred while calling o70.getDynamicFrame. java.lang.NullPointerException'
  kind: code.exception
  fix: 'Complete the table or the connection.'
  says: 'table or connection'
  from: memory
- message: 'An error occurred while calling o70.getCatalogSink. None.get'
  kind: code.exception
  fix: 'Complete the table or the connection.'
  says: 'table or connection'
  from: memory
- message: 'An error occurred while calling o70.getDynamicFrame. key not found: dbtable'
  kind: config.job
  fix: 'Add dbtable.'
  says: 'Add dbtable'
  from: memory
- message: 'Traceback (most recent call last): File "/tmp/job.py", line 30, in <module> x = row[''total''] KeyError: ''total'''
  kind: code.exception
  fix: 'Find why the key is absent.'
  says: 'total'
  from: memory
- message: 'Traceback (most recent call last): File "/tmp/job.py", line 30, in <module> job.init(args[''JOB_NAME''], args) KeyError: ''JOB_NAME'''
  kind: config.job
  fix: 'List JOB_NAME in getResolvedOptions.'
  says: 'getResolvedOptions'
  from: memory
- message: 'Traceback (most recent call last): File "/tmp/job.py", line 30, in <module> sys.exit(0) SystemExit: 0'
  kind: code.exception
  fix: 'Return in place of sys.exit.'
  says: 'return'
  from: memory
- message: 'ModuleNotFoundError: No module named ''gs_derived'''
  kind: dependency.python
  fix: 'List Glue Studio''s transform files.'
  says: 'Glue Studio'
  from: memory
- message: 'ImportError: cannot import name ''TypeIs'' from ''typing_extensions'' (/home/spark/.local/lib/python3.10/site-packages/typing_extensions.py)'
  kind: dependency.python
  fix: 'Upgrade typing_extensions.'
  says: 'newer typing_extensions'
  from: memory
- message: 'ImportError: cannot import name ''soft_unicode'' from ''markupsafe'''
  kind: dependency.python
  fix: 'Pin markupsafe.'
  says: 'markupsafe==2\.0\.1'
  from: memory
- message: 'ImportError: cannot import name ''bigquery'' from ''google.cloud'' (unknown location)'
  kind: dependency.python
  fix: 'Install google-cloud-bigquery.'
  says: 'google-cloud-bigquery'
  from: memory
- message: 'ImportError: libffi-806b1a9d.so.6.0.4: cannot open shared object file: No such file or directory'
  kind: dependency.python
  fix: 'Have pip install the package.'
  says: 'out of your zip'
  from: memory
- message: 'PermissionError: Access Denied'
  kind: access.iam
  fix: 'Allow the bucket.'
  says: 's3:GetObject'
  from: memory
- message: 'An error occurred while calling o70.getCatalogSource. User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perf'
  kind: access.iam
  fix: 'Allow glue:GetTable.'
  says: 'glue:GetTable'
  from: memory
- message: 'An error occurred while calling o70.pyWriteDynamicFrame. Unable to execute HTTP request: connect timed out'
  kind: network.unreachable
  fix: 'Add a VPC endpoint.'
  says: 'VPC endpoint'
  from: memory
- message: 'An error occurred while calling o70.getCatalogSource. Unable to execute HTTP request: connect timed out'
  kind: network.unreachable
  fix: 'Add Glue''s endpoint.'
  says: 'endpoint for glue'
  from: memory
- message: 'An error occurred while calling o70.getDynamicFrame. Unable to execute HTTP request: Connect to acme-lake.s3.eu-west-1.amazonaws.com:44'
  kind: network.unreachable
  fix: 'Add S3''s gateway endpoint.'
  says: 'gateway endpoint'
  from: memory
- message: 'URLError: <urlopen error [Errno 110] Connection timed out>'
  kind: network.unreachable
  fix: 'Add a NAT gateway.'
  says: 'subnet a NAT gateway'
  from: memory
- message: 'ConnectTimeout: HTTPSConnectionPool(host=''api.vendor.com'', port=443): Max retries exceeded with url: /v1/x (Caused by ConnectTimeoutError(<urllib3.connec'
  kind: network.unreachable
  fix: 'Add a NAT gateway.'
  says: 'subnet a NAT gateway'
  from: memory
- message: 'OperationalError: 250003: Failed to execute request: HTTPSConnectionPool(host=''ab123.snowflakecomputing.com'', port=443): Max retries exceeded with url: /session/v1/login-request'
  kind: network.unreachable
  fix: 'Add a NAT gateway.'
  says: 'subnet a NAT gateway'
  from: memory
- message: 'An error occurred while calling o70.load. com.google.common.base.Preconditions.checkArgument(ZLjava/lang/String;Ljava/lang/Object;)V'
  kind: dependency.jvm
  fix: 'Supply a newer Guava, first on the class path.'
  says: 'user-jars-first'
  from: memory
- message: 'java.lang.NoSuchMethodError: org.apache.hudi.common.fs.FSUtils.getFs(Ljava/lang/String;)Lorg/apache/hadoop/fs/FileSystem;'
  kind: dependency.jvm
  fix: 'Keep one Hudi.'
  says: 'single version of hudi'
  from: memory
- message: 'An error occurred while calling o70.save. java.lang.NoClassDefFoundError: io/delta/storage/LogStore'
  kind: dependency.jvm
  fix: 'Add delta-storage.'
  says: 'delta-storage'
  from: memory
- message: 'TypeError: a bytes-like object is required, not ''str'''
  kind: code.exception
  fix: 'Decode the bytes.'
  says: 'decode'
  from: memory
- message: 'TypeError: ''DataFrameWriter'' object is not callable'
  kind: code.exception
  fix: 'write is no method.'
  says: 'parentheses'
  from: memory
- message: 'TypeError: can only concatenate str (not "NoneType") to str'
  kind: code.exception
  fix: 'Find the None.'
  says: 'If it is None'
  from: memory
- message: 'TypeError: string indices must be integers'
  kind: code.exception
  fix: 'Parse the JSON first.'
  says: 'json\.loads'
  from: memory
- message: 'AttributeError: ''DataFrame'' object has no attribute ''order_id'''
  kind: code.exception
  fix: 'The column is missing.'
  says: 'column or a method named order_id'
  from: memory
- message: 'ValueError: invalid literal for int() with base 10: '''''
  kind: code.exception
  fix: 'Handle the empty text.'
  says: 'empty text'
  from: memory
- message: 'AttributeError: ''float'' object has no attribute ''strip'''
  kind: code.exception
  fix: 'A missing text in pandas is a float.'
  says: 'missing text'
  from: memory
- message: 'An error occurred while calling o118.pyWriteDynamicFrame. Cannot execute: ERROR: must be owner of relation orders_stage'
  kind: access.database
  fix: 'Make the user the owner.'
  says: 'the owner'
  from: memory
- message: 'An error occurred while calling o84.getDynamicFrame. Driver does not support getTables / [Amazon](500150) Error setting/closing connection: UnknownHostException.'
  kind: network.unreachable
  fix: 'The host name does not resolve.'
  says: '(?i)host name|DNS'
  from: memory
- message: 'An error occurred while calling o97.pyWriteDynamicFrame. Timeout waiting for connection from pool'
  kind: limit.throttled
  fix: 'Raise fs.s3.maxConnections.'
  says: 'maxConnections'
  from: memory
- message: 'An error occurred while calling o59.getDynamicFrame. com.amazonaws.services.glue.util.NonFatalException: Error while reading s3://acme-raw/a.json: Unable to parse file'
  kind: data.malformed
  fix: 'Check format and encoding.'
  says: '(?i)format'
  from: memory
- message: 'AnalysisException: Datasource does not support writing empty or nested empty schemas. Please make sure the data schema has at least one or more column(s).'
  kind: data.empty
  fix: 'Skip the empty frame.'
  says: '(?i)empty'
  from: memory
- message: 'AttributeError: ''GlueContext'' object has no attribute ''create_sample_dynamic_frame_from_catalog'''
  kind: [code.exception, dependency.python]
  fix: 'Needs a newer Glue version.'
  says: '(?i)Glue version'
  from: memory
- message: 'TypeError: ''DynamicFrame'' object is not subscriptable'
  kind: code.exception
  fix: 'toDF.'
  says: 'toDF'
  from: memory
- message: 'TypeError: unsupported operand type(s) for +: ''decimal.Decimal'' and ''float'''
  kind: code.exception
  fix: 'Convert one side.'
  says: 'same type'
  from: memory
- message: 'py4j.Py4JException: Method isEmpty([]) does not exist'
  kind: code.exception
  fix: 'Use rdd.isEmpty or newer Glue.'
  says: 'Glue version that has it'
  from: memory
- message: 'ModuleNotFoundError: No module named ''pyarrow.lib'''
  kind: dependency.python
  fix: 'Install by pip.'
  says: 'additional-python-modules'
  from: memory
- message: 'ImportError: Unable to import required dependencies: numpy: Importing the multiarray numpy extension module failed. Most likely you are trying to import a failed build of numpy.'
  kind: dependency.python
  fix: 'Take it out of the zip.'
  says: 'zip'
  from: memory
- message: 'ModuleNotFoundError: No module named ''aiobotocore.httpchecksum'''
  kind: dependency.python
  fix: 'Pin s3fs and aiobotocore together.'
  says: '(?i)version|pin'
  from: memory
- message: 'AttributeError: module ''awswrangler'' has no attribute ''redshift'''
  kind: dependency.python
  fix: 'Newer awswrangler.'
  says: 'awswrangler'
  from: memory
- message: 'ImportError: cannot import name ''get_table_location'' from ''awswrangler.catalog'''
  kind: dependency.python
  fix: 'Another awswrangler.'
  says: 'version'
  from: memory
- message: 'RuntimeError: cryptography is required for sha256_password or caching_sha2_password'
  kind: dependency.python
  fix: 'Add cryptography.'
  says: 'cryptography'
  from: memory
- message: 'pkg_resources.DistributionNotFound: The ''snowflake-connector-python'' distribution was not found and is required by the application'
  kind: dependency.python
  fix: 'Install by pip.'
  says: 'additional-python-modules'
  from: memory
- message: 'sqlalchemy.exc.NoSuchModuleError: Can''t load plugin: sqlalchemy.dialects:redshift.psycopg2'
  kind: dependency.python
  fix: 'Install sqlalchemy-redshift.'
  says: '(?i)sqlalchemy-redshift|dialect'
  from: memory
- message: 'An error occurred (InvalidInputException) when calling the StartJobRun operation: Please set both Worker Type and Number of Workers'
  kind: config.job
  fix: 'Give both.'
  says: 'Give both'
  from: memory
- message: 'An error occurred (ValidationException) when calling the PutItem operation: One or more parameter values were invalid: Missing the key pk in the item'
  kind: data.rejected
  fix: 'Give the key.'
  says: 'key'
  from: memory
- message: 'ClientError: An error occurred (InvalidArgument) when calling the PutObject operation: Server Side Encryption with AWS KMS managed key requires HTTP header x-amz-server-side-encryption : aws:kms'
  kind: [config.job, code.exception, access.kms]
  fix: 'Pass ServerSideEncryption.'
  says: 'ServerSideEncryption'
  from: memory
- message: 'ClientError: An error occurred (InvalidArgument) when calling the GetObject operation: Requests specifying Server Side Encryption with AWS KMS managed keys require AWS Signature Version 4.'
  kind: [config.job, code.exception, access.kms]
  fix: 'Sign with s3v4.'
  says: 's3v4'
  from: memory
- message: 'An error occurred while calling o131.pyWriteDynamicFrame. The bucket is in this region: eu-central-1. Please use this region to retry the request (Service: Amazon S3; Status Code: 301; Error Code: PermanentRedirect'
  kind: config.job
  fix: 'Use the bucket''s Region.'
  says: 'eu-central-1'
  from: memory
- message: 'An error occurred while calling o88.getDynamicFrame. Job bookmark keys [order_id] do not match the keys from the last run'
  kind: config.job
  fix: 'Keep the keys the same.'
  says: '(?i)keys'
  from: memory
- message: 'An error occurred while calling o105.pyWriteDynamicFrame. Data truncation: Incorrect datetime value: '''' for column ''shipped_at'' at row 1'
  kind: [data.malformed, data.rejected]
  fix: 'Send dates, nulls for empty.'
  says: '(?i)to_timestamp|empty'
  from: memory
- message: 'An error occurred while calling o92.pyWriteDynamicFrame. [Amazon](500310) Invalid operation: type "void" does not exist;'
  kind: data.schema
  fix: 'Cast the null column.'
  says: '(?i)null'
  from: memory
- message: 'An error occurred while calling o74.load. ORA-00933: SQL command not properly ended'
  kind: code.query
  fix: 'Drop the semicolon or AS.'
  says: '(?i)semicolon'
  from: memory
- message: 'An error occurred while calling o69.getDynamicFrame. Invalid object name ''sales.dbo.Orders''.'
  kind: missing.table
  fix: 'Name it right.'
  says: '(?i)schema'
  from: memory
- message: 'An error occurred while calling o69.getDynamicFrame. The connection string contains a badly formed name or value.'
  kind: config.job
  fix: 'Correct the JDBC URL.'
  says: 'connection string'
  from: memory
- message: 'An error occurred while calling o83.getDynamicFrame. Protocol violation: [ 0, 98, ]'
  kind: [dependency.jvm, network.unreachable]
  fix: 'Use a newer Oracle driver.'
  says: '(?i)driver'
  from: memory
- message: 'An error occurred while calling o99.sql. Cannot find catalog plugin class for catalog ''glue_catalog'': org.apache.iceberg.spark.SparkCatalog'
  kind: dependency.jvm
  fix: '--datalake-formats iceberg.'
  says: 'datalake-formats'
  from: memory
- message: 'An error occurred while calling o102.create. Cannot initialize FileIO, missing no-arg constructor: org.apache.iceberg.aws.s3.S3FileIO'
  kind: dependency.jvm
  fix: 'Add the AWS SDK bundle.'
  says: '(?i)bundle|SDK'
  from: memory
- message: 'AnalysisException: Table or view not found: myDataSource; line 1 pos 14;'
  kind: missing.table
  fix: 'Match the alias.'
  says: '(?i)alias'
  from: memory
- message: 'AnalysisException: Cannot write to a table with an ambiguous catalog: spark_catalog requires a single-part namespace, but got `glue_catalog`.`sales`'
  kind: config.job
  fix: 'Define the catalog.'
  says: 'spark\.sql\.catalog'
  from: memory
- message: 'AnalysisException: Found duplicate column(s) when inserting into s3://acme-lake/out: `id`'
  kind: data.schema
  fix: 'Rename one.'
  says: '(?i)rename'
  from: memory
- message: 'An error occurred while calling o147.parquet. Could not execute broadcast in 300 secs. You can increase the timeout for broadcasts via spark.sql.broadcastTim'
  kind: timeout.broadcast
  fix: 'Turn off auto broadcast or raise time-out.'
  says: '(?i)broadcast'
  from: memory
- message: 'Total size of serialized results of 3412 tasks (1024.3 MB) is bigger than spark.driver.maxRes'
  kind: memory.driver
  fix: 'Do not collect.'
  says: '(?i)collect|maxResultSize'
  from: memory
- message: 'An error occurred while calling o86.getDynamicFrame. Can not read value at 0 in block -1 in file s3://acme-lake/orders/000000_0'
  kind: data.schema
  fix: 'Files differ in a type, often decimal.'
  says: '(?i)type'
  from: memory
- message: 'An error occurred while calling o77.getDynamicFrame. Input path does not exist: s3://acme-raw/2022/13/01'
  kind: missing.path
  fix: 'Correct the path.'
  says: '(?i)path'
  from: memory
- message: 'An error occurred while calling o77.getDynamicFrame. Illegal character in path at index 22: s3://acme-raw/monthly report/'
  kind: config.job
  fix: 'The path has a space.'
  says: '(?i)space'
  from: memory
- message: 'StreamingQueryException: Query [id = 7a1, runId = 9c2] terminated with exception: Failed to construct kafka consumer'
  kind: [network.unreachable, config.job]
  fix: 'Read the cause: bootstrap servers or TLS settings.'
  says: '(?i)broker|bootstrap'
  from: memory
- message: 'paramiko.ssh_exception.SSHException: No hostkey for host sftp.vendor.example found.'
  kind: [config.job, network.unreachable, code.exception]
  fix: 'Give it the server''s host key.'
  says: '(?i)host key|known_hosts'
  from: memory
- message: 'ValueError: Length of object (5) does not match with length of fields (6)'
  kind: [data.schema, code.exception]
  fix: 'Give each row a value for each field.'
  says: '(?i)field'
  from: memory
- message: 'AssertionError: The job failed due to failing DQ rules for node: EvaluateDataQuality_node1'
  kind: data.quality
  fix: 'Look at the failed rules.'
  says: '(?i)rule'
  from: memory
- message: 'OSError: [Errno 28] No space left on device: ''/tmp/export.csv'''
  kind: disk.full
  fix: 'Keep the file off the local disk.'
  says: '^Keep large files off'
  from: memory
- message: 'An error occurred while calling o9.parquet. No space left on device'
  kind: disk.full
  fix: 'Shuffle to S3.'
  says: '^Write shuffle files to S3'
  from: memory
- message: 'Total size of serialized results of 9 tasks (1025.3 MiB) is bigger than spark.driver.maxResultSize (1024.0 MiB)'
  kind: memory.driver
  fix: 'Write from Spark, in the same order.'
  says: 'repartition\(1\).*sortWithinPartitions'
  from: memory
- message: 'Insufficient Lake Formation permission(s): Required CREATE_TABLE on sales'
  kind: access.lake-formation
  fix: 'Grant CREATE_TABLE.'
  says: '^Grant CREATE_TABLE on sales'
  from: memory
- message: 'Insufficient Lake Formation permission(s): Required Alter, Insert on orders'
  kind: access.lake-formation
  fix: 'Grant both.'
  says: '^Grant Alter, Insert on orders'
  from: memory
- message: 'Insufficient Lake Formation permission(s): Required Drop on orders'
  kind: access.lake-formation
  fix: 'Grant DROP, and nothing else.'
  says: '(?s)^Grant Drop on orders(?!.*CREATE_TABLE)'
  from: memory
- message: 'Insufficient Lake Formation permission(s): Required Data Location Access on s3://lake/orders/'
  kind: access.lake-formation
  fix: 'Grant the location.'
  says: '^Grant DATA_LOCATION_ACCESS on s3://lake/orders/'
  from: memory
- message: 'Insufficient Lake Formation permission(s) on arn:aws:s3:::lake/orders'
  kind: access.lake-formation
  fix: 'Grant the location by its ARN.'
  says: '^Grant DATA_LOCATION_ACCESS on arn:aws:s3:::lake/orders'
  from: memory
- message: 'Insufficient permissions to execute the query. Insufficient Lake Formation permission(s): Required Create Table on sales'
  kind: access.lake-formation
  fix: 'Grant what Athena lacks.'
  says: '^Grant Create Table on sales'
  from: memory
- message: 'An error occurred (AccessDeniedException) when calling the CreateTable operation: Insufficient Lake Formation permission(s) on default'
  kind: access.lake-formation
  fix: 'Grant CREATE_TABLE on default.'
  says: '^Grant CREATE_TABLE on the database'
  from: memory
- message: 'An error occurred (AccessDeniedException) when calling the UpdateTable operation: Insufficient Lake Formation permission(s) on orders'
  kind: access.lake-formation
  fix: 'Grant ALTER.'
  says: '^Grant ALTER on orders'
  from: memory
- message: 'An error occurred (AccessDeniedException) when calling the DeleteTable operation: Insufficient Lake Formation permission(s) on orders'
  kind: access.lake-formation
  fix: 'Grant DROP.'
  says: '^Grant DROP on orders'
  from: memory
- message: 'An error occurred (AccessDeniedException) when calling the UpdateTable operation: Insufficient Lake Formation permission(s): Required Describe on orders'
  kind: access.lake-formation
  fix: 'Grant what is named.'
  says: '^Grant Describe on orders'
  from: memory
- message: 'An error occurred (AccessDeniedException) when calling the GetTable operation: Insufficient Lake Formation permission(s) on orders'
  kind: access.lake-formation
  fix: 'Grant DESCRIBE.'
  says: '^Grant DESCRIBE, and SELECT'
  from: memory
