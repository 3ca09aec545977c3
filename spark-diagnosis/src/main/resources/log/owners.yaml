# How to tell whose code threw an exception. Owner.java gives the order in which they are tried.
#   types      how the names of its exceptions start
#   frames     how its Java frames start, or what the paths of its Python frames hold
#   signature  what shows a message to be its own when the type has been lost

python-runner:
  frames: [org.apache.spark.api.python., org.apache.spark.sql.execution.python.,
    org.apache.arrow.vector.ipc.]

spark:
  types: [org.apache.spark., pyspark., py4j., AnalysisException, ParseException,
    IllegalArgumentException, PythonException, StreamingQueryException, QueryExecutionException,
    SparkException, SparkUpgradeException, SparkRuntimeException, NumberFormatException,
    DateTimeException, Py4JJavaError, Py4JError]
  frames: [org.apache.spark., /pyspark/]
  signature: '^(?:Lost (?:task|executor) \d|Job aborted due to|Task \d++ in stage|Total size of serialized|ExecutorLostFailure|FetchFailed\(|Container |Removing executor \d|Exception in task \d)'

aws:
  types: [botocore., boto3., com.amazonaws., software.amazon.awssdk., com.amazon.ws.emr., awsglue.,
    ClientError, GlueArgumentError]
  frames: [com.amazonaws., software.amazon.awssdk., com.amazon.ws.emr., org.apache.hadoop.fs.s3a.,
    /botocore/, /boto3/, /awsglue/]
  signature: '\(Service: \w|when calling the \w++ operation|^LAUNCH ERROR|is not authorized to perform|; Error Code:[ ]'

database:
  types: [java.sql., org.postgresql., com.mysql., org.mariadb., com.microsoft.sqlserver., oracle.,
    com.amazon.redshift., net.snowflake., com.ibm.db2., com.teradata., com.sap.db., com.mongodb.,
    com.datastax., io.trino., com.facebook.presto., com.simba., org.elasticsearch., org.opensearch.,
    com.google.cloud., org.apache.hive.service., org.apache.hive.jdbc., pyhive., psycopg, pg8000.,
    asyncpg., pymysql., mysql., MySQLdb., pyodbc., pymssql., cx_Oracle., oracledb., sqlalchemy.,
    snowflake., redshift_connector., pymongo., pyathena., trino., elasticsearch., opensearchpy.,
    redis., awswrangler.exceptions.QueryFailed, SQLException, PSQLException, SQLServerException,
    SnowflakeSQLException, QueryFailed, OperationalError, ProgrammingError, IntegrityError,
    DatabaseError, InterfaceError, DataError]
  frames: [org.postgresql., com.mysql., org.mariadb., com.microsoft.sqlserver., oracle.,
    com.amazon.redshift., net.snowflake., com.mongodb.]
  signature: '^(?:ERROR|FATAL): ++[a-z]|\bORA-\d{5}|pgsql_tmp|could not (?:write to|extend) file "|Query failed \(#|\[Amazon]|SQL compilation error|\(psycopg|\(pymysql\.'

http:
  types: [requests., urllib., urllib3., httpx., aiohttp., http.client., grpc., io.grpc.,
    google.api_core., simple_salesforce., org.apache.http., okhttp3., feign., retrofit2., HTTPError,
    HTTPStatusError]
  frames: [org.apache.http., okhttp3., sun.net.www., /requests/, /urllib3/, /httpx/, /aiohttp/]
  signature: '\b[45]\d\d (?:Client|Server) Error|(?i:\b(?:HTTP(?:/[\d.]{1,3})?(?: error)?|(?<!exit |with )status(?:[ _]?code)?|response(?: code)?|returned|responded with)\W{1,3}[45]\d\d\b|\b(?:server|API|endpoint|service) (?:returned|responded|replied|answered|said)|\b(?:API|remote) (?:error|call failed|request failed))'

file-server:
  types: [paramiko., pysftp., ftplib., smbprotocol., com.jcraft.jsch., net.schmizz.,
    org.apache.sshd., org.apache.commons.net.]
  frames: [com.jcraft.jsch., net.schmizz., org.apache.commons.net., /paramiko/, /pysftp/,
    /ftplib.py]
  signature: '(?i)(?<![\w/.-])(?:s?ftps?|ssh|scp)(?![\w/.-])'

other-system:
  signature: '(?i)^[^:]{0,80}?\b(?:(?:child|downstream|upstream|other|triggered) (?:glue )?job|remote (?:command|host|server|job)|(?:ended|finished|state|status)(?: (?:as|in|with|is|state))* FAILED|(?:API|endpoint|service|server|lambda|request|call)(?: \w++)? failed|response(?: body)?:)'

format:
  types: [org.apache.iceberg., org.apache.hudi., io.delta., delta., org.apache.parquet.,
    org.apache.avro., org.apache.orc., org.apache.hadoop., java.util.zip., pyarrow., pyiceberg.]
  frames: [org.apache.iceberg., org.apache.hudi., io.delta., org.apache.parquet., org.apache.avro.,
    org.apache.orc., org.apache.hadoop.]

kafka:
  types: [org.apache.kafka., kafka., confluent_kafka.]
  frames: [org.apache.kafka.]

jvm:
  signature: '^# (?:A fatal error has been detected|There is insufficient memory)'

script:
  frames: [GlueApp]
