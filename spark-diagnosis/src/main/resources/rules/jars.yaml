# Jars and drivers that are known by name. dependency.yaml has the general rules.

- id: connector-missing
  kind: dependency.jvm
  match:
    - '(Failed to find (the )?data source:?|ClassNotFoundException:?) (com\.crealytics\.spark\.)?(?P<excel>excel)\b'
    - '(Failed to find (the )?data source:?|ClassNotFoundException:?) (com\.databricks\.spark\.)?(?P<xml>xml)(\.DefaultSource|\.?( |$))'
    - '(Failed to find (the )?data source:?|ClassNotFoundException:?) (net\.)?(?P<snowflake>snowflake)\b'
    - 'Failed to find (the )?data source:? (?P<kafka>kafka)\b'
    - 'Failed to find (the )?data source:? (com\.databricks\.spark\.|org\.apache\.spark\.sql\.)?(?P<avro>avro)\b'
    - '(Failed to find (the )?data source:?|ClassNotFoundException:?) com\.databricks\.spark\.(?P<redshift>redshift)\b'
    - 'Failed to find (the )?data source:? (com\.)?(?P<mongo>mongo)(db\.spark\.sql\S*)?\b'
  confirmedBy: [spark, ClassNotFoundException]
  summary: The job uses a data source whose connector is not on its class path.
  fixes:
    - title: '{?Add the jar of spark-{excel}, with its dependencies, to --extra-jars}'
      detail: &build It must be built for the Spark and Scala of {version|this job}.
    - title: '{?Add the jar of spark-{xml} to --extra-jars}'
      detail: It must be built for the job's Scala. A DynamicFrame reads XML without it, given a rowTag.
    - title: '{?Add the jars of spark-{snowflake} and snowflake-jdbc to --extra-jars}'
      detail: The connector must be built for the Spark and Scala of {version|this job}.
    - title: '{?Add the jar of spark-sql-{kafka}-0-10, with its dependencies, to --extra-jars}'
      detail: *build
    - title: '{?Write format("{avro}"), and add the jar of spark-avro to --extra-jars if that fails too}'
      detail: *build
    - title: '{?Write format("io.github.spark_{redshift}_community.spark.redshift")}'
      detail: That is the connector's name from Glue 4.0.
    - title: '{?Write format("{mongo}db")}'
      detail: That is the connector's name from its version 10, which Glue has from 4.0. Its options changed too, such as uri to connection.uri.
    - Check that each path in --extra-jars names a jar, with no spaces after the commas
  examples: 'java.lang.ClassNotFoundException: Failed to find data source: com.crealytics.spark.excel.'
  nearMisses: 'java.lang.ClassNotFoundException: Failed to find data source: com.acme.xml'

- id: serde-missing
  kind: dependency.jvm
  match: '(ClassNotFoundException:? (Class )?|^)(?P<class>([a-z]\w*\.)+\w*(SerDe|Serde))( not f|\W*$)'
  facts: {type: ClassNotFoundException, message: 'SerDe|Serde'}
  confirmedBy: [spark, format, ClassNotFoundException]
  summary: The table is read with the SerDe {class|that it names}, which Spark does not have.
  fixes:
    - title: Add that SerDe's jar to --extra-jars
      detail: Or read the table with create_dynamic_frame.from_catalog(), which needs no SerDe.
  examples: 'java.lang.ClassNotFoundException: Class org.openx.data.jsonserde.JsonSerDe not found'
  nearMisses: 'java.lang.ClassNotFoundException: com.acme.Codec'

- id: driver-not-named
  kind: dependency.jvm
  facts: {type: SQLException, message: No suitable driver}
  match: No suitable driver
  confirmedBy: [spark, database]
  summary: No JDBC driver that is loaded takes the job's URL.
  fixes:
    - title: Name the driver's class in the "driver" option, such as org.postgresql.Driver
      detail: Check too that the URL starts with jdbc and the database's name. A driver that Glue lacks goes in --extra-jars.
  examples: 'java.sql.SQLException: No suitable driver'
  nearMisses:
    - 'java.lang.ClassNotFoundException: org.postgresql.Driver'
    - 'org.apache.spark.SparkException: Malformed records are detected in record parsing: [1,No suitable driver]. Parse Mode: FAILFAST.'

- id: driver-too-old
  kind: dependency.jvm
  confidence: likely
  match:
    - 'The authentication type (?P<scram>10) is not supported'
    - 'Unknown system variable ''(?P<mysql>query_cache_size|tx_isolation|tx_read_only)''|Unable to load authentication plugin|Client does not support authentication protocol|ORA-28040'
    - '(^|SQLException: )Protocol violation|ORA-17401'
  confirmedBy: database
  summary: The job's JDBC driver does not fit the database, usually because it is too old.
  fixes:
    - title: Use a newer JDBC driver, made for the server's version
      detail: >-
        {?PostgreSQL's authentication type {scram} is SCRAM, which needs driver 42.2 or later. }A later Glue version
        brings one. Or name your own with customJdbcDriverS3Path and customJdbcDriverClassName.
  examples: 'org.postgresql.util.PSQLException: The authentication type 10 is not supported.'
  nearMisses: 'java.sql.SQLException: Unknown system variable ''colour'''

- id: unknown-path-scheme
  kind: config.job
  confidence: likely
  match: 'No FileSystem for scheme:? "?(?P<scheme>S3\w?|null|arn|dbfs)\b'
  confirmedBy: [spark, format, IOException]
  summary: Glue has no file system for the scheme of a path{?, {scheme}}.
  fixes:
    - title: Write the path as s3://bucket/key, with s3 in lower case
  examples: 'org.apache.hadoop.fs.UnsupportedFileSystemException: No FileSystem for scheme "S3"'
  nearMisses: 'org.apache.hadoop.fs.UnsupportedFileSystemException: No FileSystem for scheme "gs"'

- id: jar-for-newer-java
  kind: dependency.jvm
  facts: {type: UnsupportedClassVersionError}
  match: 'compiled by a more recent version of the Java|Unsupported major\.minor version|Unsupported class file major version'
  confirmedBy: spark
  extract: '(?P<class>[\w/$]+) has been compiled by'
  summary: The jar that holds {class|a class} was built for a newer Java than the job has.
  fixes:
    - title: Use a build of that jar for the job's Java, which is Java 8 up to Glue 4.0
      detail: A driver's name often says so, as in jre8 or ojdbc8. Glue 5.0 has Java 17.
  examples: 'java.lang.UnsupportedClassVersionError: com/acme/Driver has been compiled by a more recent version of the Java Runtime'
  nearMisses: 'java.lang.NoSuchMethodError: com.acme.Codec.read(I)V'

- id: jar-for-other-spark
  kind: dependency.jvm
  facts:
    - type: [NoSuchMethodError, NoClassDefFoundError, ClassNotFoundException, AbstractMethodError]
      message: '(Error|Exception) ?: ''?(\S+ )?org[./]apache[./]spark[./](sql[./](catalyst|sources|execution|connector|internal|types|errors|util)|Logging|internal)\b'
  match:
    - '^''?(\S+ )?org[./]apache[./]spark[./](sql[./](catalyst|execution|connector|internal)[\w.$]+\(.*\)\S*|[\w/$]*/[\w$]+)$'
  unless: '(?i)iceberg\w*\W*$|hudi|hoodie|delta|\.DefaultSource'
  extract: '\) ~?\[(?P<jar>[\w.+-]+\.jar)'
  summary: '{jar|A jar} was built for another version of Spark than the job has.'
  fixes:
    - clashing-jar
    - title: Replace {jar|the connector in --extra-jars} by the one built for the Spark of {version|this job}
      detail: >-
        Glue 3.0 has Spark 3.1, 4.0 has 3.3, and 5.0 has 3.5. A Marketplace connector may support only some Glue
        versions.
  examples: 'java.lang.NoClassDefFoundError: org/apache/spark/sql/sources/v2/ReadSupport'
  nearMisses: 'java.lang.NoSuchMethodError: com.acme.Codec.read(Lorg/apache/spark/sql/types/DataType;)V'

- id: data-source-twice
  kind: dependency.jvm
  facts: {errorClass: MULTIPLE_XML_DATA_SOURCE}
  match: 'Multiple sources found for (?P<name>\w+)'
  confirmedBy: spark
  summary: Two jars each provide the data source{? {name}}.
  fixes:
    - clashing-jar
    - title: Remove one of the two copies of {name|the connector}
      detail: It may be in --extra-jars, in --datalake-formats, in a Marketplace connection or in Spark itself.
  examples: 'AnalysisException: Multiple sources found for csv (a.CSV, b.CSV), please specify the fully qualified class name.'
  nearMisses: 'Cannot perform Merge as multiple source rows matched'

- id: client-closed
  kind: code.exception
  confidence: likely
  match: 'Connection pool shut down'
  summary: The job used an AWS client that had already been closed.
  fixes:
    - title: Find what closed the client, starting with any earlier error in the same process
      detail: >-
        The SDK closes its pool after an OutOfMemoryError. Otherwise, look for a close() on a shared client or
        file system. For Iceberg, setting the catalog's http-client.type to urlconnection avoids the pool.
  examples: 'java.lang.IllegalStateException: Connection pool shut down'
  nearMisses: 'ConnectionPoolTimeoutException: Timeout waiting for connection from pool'
