package dev.gluetriage.log;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whose code threw an exception. Earlier constants are tried first. */
@SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable.
public enum Owner {
  /** The JVM's end of the socket to a Python worker. */
  PYTHON_RUNNER(
      "",
      "org.apache.spark.api.python. org.apache.spark.sql.execution.python. org.apache.arrow.vector.ipc.",
      ""),
  SPARK(
      "org.apache.spark. pyspark. py4j. AnalysisException ParseException IllegalArgumentException PythonException StreamingQueryException"
          + " QueryExecutionException SparkException SparkUpgradeException SparkRuntimeException NumberFormatException DateTimeException Py4JJavaError Py4JError",
      "org.apache.spark. /pyspark/",
      "^(?:Lost (?:task|executor) \\d|Job aborted due to|Task \\d++ in stage|Total size of serialized|ExecutorLostFailure|FetchFailed\\(|Container |Removing executor \\d|Exception in task \\d)"),
  AWS(
      "botocore. boto3. com.amazonaws. software.amazon.awssdk. com.amazon.ws.emr. awsglue. ClientError GlueArgumentError",
      "com.amazonaws. software.amazon.awssdk. com.amazon.ws.emr. org.apache.hadoop.fs.s3a. /botocore/ /boto3/ /awsglue/",
      "\\(Service: \\w|when calling the \\w++ operation|^LAUNCH ERROR|is not authorized to perform|; Error Code: "),
  DATABASE(
      "java.sql. org.postgresql. com.mysql. org.mariadb. com.microsoft.sqlserver. oracle. com.amazon.redshift. net.snowflake. com.ibm.db2. com.teradata."
          + " com.sap.db. com.mongodb. com.datastax. io.trino. com.facebook.presto. com.simba. org.elasticsearch. org.opensearch. com.google.cloud."
          + " org.apache.hive.service. org.apache.hive.jdbc. pyhive. psycopg pg8000. asyncpg. pymysql. mysql. MySQLdb. pyodbc. pymssql. cx_Oracle. oracledb. sqlalchemy. snowflake. redshift_connector. pymongo. pyathena. trino."
          + " elasticsearch. opensearchpy. redis. awswrangler.exceptions.QueryFailed SQLException PSQLException SQLServerException SnowflakeSQLException QueryFailed"
          + " OperationalError ProgrammingError IntegrityError DatabaseError InterfaceError DataError",
      "org.postgresql. com.mysql. org.mariadb. com.microsoft.sqlserver. oracle. com.amazon.redshift. net.snowflake. com.mongodb.",
      "^(?:ERROR|FATAL): ++[a-z]|\\bORA-\\d{5}|pgsql_tmp|could not (?:write to|extend) file \"|Query failed \\(#|\\[Amazon]|SQL compilation error|\\(psycopg|\\(pymysql\\."),
  HTTP(
      "requests. urllib. urllib3. httpx. aiohttp. http.client. grpc. io.grpc. google.api_core. simple_salesforce. org.apache.http. okhttp3. feign. retrofit2. HTTPError HTTPStatusError",
      "org.apache.http. okhttp3. sun.net.www. /requests/ /urllib3/ /httpx/ /aiohttp/",
      "\\b[45]\\d\\d (?:Client|Server) Error|(?i:\\b(?:HTTP(?:/[\\d.]{1,3})?(?: error)?|(?<!exit |with )status(?:[ _]?code)?|response(?: code)?|returned|responded with)\\W{1,3}[45]\\d\\d\\b|\\b(?:server|API|endpoint|service) (?:returned|responded|replied|answered|said)|\\b(?:API|remote) (?:error|call failed|request failed))"),
  FILE_SERVER(
      "paramiko. pysftp. ftplib. smbprotocol. com.jcraft.jsch. net.schmizz. org.apache.sshd. org.apache.commons.net.",
      "com.jcraft.jsch. net.schmizz. org.apache.commons.net. /paramiko/ /pysftp/ /ftplib.py",
      "(?i)(?<![\\w/.-])(?:s?ftps?|ssh|scp)(?![\\w/.-])"),
  /** Another job, host or service, whose trouble a script passes on in words of its own. */
  OTHER_SYSTEM(
      "",
      "",
      "(?i)^[^:]{0,80}?\\b(?:(?:child|downstream|upstream|other|triggered) (?:glue )?job|remote (?:command|host|server|job)|(?:ended|finished|state|status)(?: (?:as|in|with|is|state))* FAILED|(?:API|endpoint|service|server|lambda|request|call)(?: \\w++)? failed|response(?: body)?:)"),
  /** The table formats, and the libraries that read files. */
  FORMAT(
      "org.apache.iceberg. org.apache.hudi. io.delta. delta. org.apache.parquet. org.apache.avro. org.apache.orc. org.apache.hadoop. java.util.zip. pyarrow. pyiceberg.",
      "org.apache.iceberg. org.apache.hudi. io.delta. org.apache.parquet. org.apache.avro. org.apache.orc. org.apache.hadoop.",
      ""),
  KAFKA("org.apache.kafka. kafka. confluent_kafka.", "org.apache.kafka.", ""),
  /** The JVM, in its last words. */
  JVM("", "", "^# (?:A fatal error has been detected|There is insufficient memory)"),
  /** The job's script, or one of its own modules. */
  SCRIPT("", "GlueApp", "");

  private final List<String> types;
  private final List<String> frames;
  private final @Nullable Pattern signature;

  /**
   * Takes how the names of its exceptions start; how its Java frames start, or what the paths of
   * its Python frames hold; and what shows a message to be its own when the type has been lost.
   */
  Owner(String types, String frames, String signature) {
    this.types = types.isEmpty() ? List.of() : List.of(types.split(" ", -1));
    this.frames = frames.isEmpty() ? List.of() : List.of(frames.split(" ", -1));
    this.signature = signature.isEmpty() ? null : Pattern.compile(signature);
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether its messages are what another machine sent back. */
  boolean isRemote() {
    return this == DATABASE || this == HTTP || this == FILE_SERVER || this == OTHER_SYSTEM;
  }

  static Optional<Owner> ofType(String type) {
    return first(owner -> owner.types.stream().anyMatch(type::startsWith))
        .or(
            () ->
                Optional.of(DATABASE)
                    .filter(unused -> type.endsWith("SQLException") && !type.startsWith("Spark")));
  }

  /** Takes a Java frame's method with its class, or a Python frame's path. */
  static Optional<Owner> ofFrame(String frame) {
    return first(
        owner ->
            owner.frames.stream()
                .anyMatch(
                    part -> part.startsWith("/") ? frame.contains(part) : frame.startsWith(part)));
  }

  static Optional<Owner> ofMessage(String message) {
    return first(owner -> owner.signature != null && owner.signature.matcher(message).find());
  }

  private static Optional<Owner> first(Predicate<Owner> test) {
    return Stream.of(values()).filter(test).findFirst();
  }
}
