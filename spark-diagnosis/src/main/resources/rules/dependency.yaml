- id: lake-format-missing
  kind: dependency.jvm
  match: '(?i)(Failed to find (the )?data source:?|ClassNotFoundException:?|Cannot find catalog plugin class for catalog \S+) (org\.apache\.(spark\.sql\.)?|io\.)?(?P<format>delta|hudi|iceberg)\b'
  confirmedBy: [spark, ClassNotFoundException]
  summary: The job uses {format|a table format}, whose libraries are not loaded.
  fixes:
    - add-lake-format
  examples:
    - 'org.apache.spark.SparkClassNotFoundException: [DATA_SOURCE_NOT_FOUND] Failed to find the data source: delta.'
    - 'Cannot find catalog plugin class for catalog ''glue_catalog'': org.apache.iceberg.spark.SparkCatalog'
  nearMisses: 'Failed to find data source: com.crealytics.spark.excel'

- id: python-wrapper-without-jar
  kind: dependency.jvm
  facts: {type: TypeError, message: '^TypeError: ''JavaPackage'' object is not callable'}
  match: '''JavaPackage'' object is not callable'
  summary: A Python library called into the JVM, and the jar that it wraps is not on the class path.
  fixes:
    - title: Add the library's jar to --extra-jars
      detail: >-
        Installing the Python package, such as pydeequ, does not bring it. It must be built for the Spark and
        Scala of {version|this job}. For Delta, Hudi or Iceberg, set --datalake-formats instead.
  examples: 'TypeError: ''JavaPackage'' object is not callable'
  nearMisses: 'TypeError: ''Column'' object is not callable'

- id: jar-for-other-scala
  kind: dependency.jvm
  facts:
    - {type: [NoSuchMethodError, NoClassDefFoundError, ClassNotFoundException], message: ': ''?(\S+ )?scala[./]'}
  match: '^''?(void )?scala\.[\w.$]+\(|^scala/[\w/$]+$'
  extract: &calling-jar '\) ~?\[(?P<jar>[\w.+-]+\.jar)'
  summary: A jar{?, {jar},} was built for another version of Scala than the job has.
  fixes:
    - clashing-jar
    - title: Use the build of each jar for the Scala and Spark of {version|this job}
      detail: >-
        Glue 2.0 has Scala 2.11, 3.0 to 5.1 have 2.12, and 6.0 has 2.13. If the library has no such build,
        move to a Glue version for which it has one.
  wontHelp: --user-jars-first
  examples:
    - 'java.lang.NoSuchMethodError: scala.Predef$.refArrayOps([Ljava/lang/Object;)'
    - scala.Product.$init$(Lscala/Product;)V
  nearMisses: 'java.lang.NoSuchMethodError: com.acme.Codec.read(Lscala/Option;)V'

- id: jvm-class-missing
  kind: dependency.jvm
  facts:
    - type: [ClassNotFoundException, NoClassDefFoundError]
    - errorClass: [DATA_SOURCE_NOT_FOUND, DATA_SOURCE_NOT_EXIST, CODEC_NOT_AVAILABLE, '*_NOT_LOADED_SQL_FUNCTIONS*',
        UNSUPPORTED_FILE_SYSTEM]
  match: 'Failed to find (the )?data source|No suitable driver|No FileSystem for scheme|Cannot find catalog plugin class|CANNOT_LOAD_\w*CLASS|\bClass [\w.$]+ not found|Cannot find constructor for interface'
  confirmedBy: [spark, SQLException]
  unless: Could not initialize class
  extract:
    - '(?:ClassNotFoundException: (?:Class )?|NoClassDefFoundError: |data source: )(?P<class>\w+[./][\w./$]*\w|[a-z]+\b)'
    - 'org[./]apache[./](?P<calcite>calcite)[./]rel[./]type'
    - 'org\.apache\.hadoop\.mapred\.(?P<committer>DirectOutputCommitter)'
    - 'io[./]delta[./](?P<storage>storage)[./]'
    - 'org[./]apache[./]commons[./](?P<pool>pool2)[./]'
    - 'Class (?P<class>\w+\.[\w.$]*\w) not found'
  summary: The job's class path lacks {class|a JVM class or driver that it needs}.
  fixes:
    - title: '{?Set hoodie.datasource.hive_sync.mode to hms, if it is Hudi that needs {calcite}}'
      detail: >-
        Hudi's sync through Hive's SQL is the usual caller. For any other, add the jar of calcite-core to
        --extra-jars.
    - title: '{?Replace {committer}, by setting spark.hadoop.mapred.output.committer.class in --conf}'
      detail: >-
        Set it to org.apache.hadoop.mapred.FileOutputCommitter. An RDD's writes, such as saveAsTextFile(), use this
        setting.
    - title: '{?Add the jar of delta-{storage} to --extra-jars}'
      detail: It must have the same version as the job's other Delta Lake jar.
    - title: '{?Add the jar of commons-{pool} to --extra-jars}'
      detail: Spark's Kafka connector needs it, and Glue does not fetch the libraries that a jar depends on.
    - title: Add the jar that provides {class|the class} to --extra-jars
      detail: >-
        Upload it and its dependencies to S3, built for the Spark and Scala of {version|this job}. For
        JDBC, also check the URL and set the driver option.
  examples:
    - 'java.lang.ClassNotFoundException: com.mysql.cj.jdbc.Driver'
  nearMisses: 'java.lang.NoClassDefFoundError: Could not initialize class com.acme.Codec'

- id: jvm-version-clash
  kind: dependency.jvm
  facts:
    - type: [NoSuchMethodError, NoSuchFieldError, AbstractMethodError, IncompatibleClassChangeError,
        UnsupportedClassVersionError, UnsatisfiedLinkError, LinkageError, VerifyError, IllegalAccessError,
        ServiceConfigurationError, InvalidClassException, InaccessibleObjectException]
    - errorClass: [INCOMPATIBLE_DATASOURCE_REGISTER, MULTIPLE_XML_DATA_SOURCE]
    - {type: ClassCastException, message: '\b(org|com|io|net)\.[\w.$]+ cannot be cast to (class )?(org\.apache\.spark\.sql\.(delta|catalyst\.plans|hudi)|io\.delta|org\.apache\.(iceberg|hudi))'}
  match:
    - 'Multiple sources found for|compiled by a more recent version of the Java|requires Jackson Databind version'
    - 'org\.apache\.spark\.sql\.catalyst\.plans\S+ cannot be cast to'
    - '^[\w.$]+\.[\w$<>]+\([\w/;\[$]*\)[A-Z\[][\w/;$\[]*$|^''[\w.$\[\]]+ [\w.$]+\.[\w$<>]+\(.*\)''$'
  confirmedBy: spark
  extract:
    - '(?:(?:Method|Field)Error ?: ''?(?:\S+ )?|^)(?P<class>(?:[a-z]\w*\.)+[A-Z][\w$]*)\.'
    - '(?:(?:Method|Field)Error ?: ''?(?:\S+ )?|^)(?P<library>(?:com|okhttp3|okio|software|io\.(?:netty|grpc|confluent)|org\.(?:eclipse|json4s|apache\.(?:avro|commons|http|kafka|poi)))\.(?:[a-z]\w*\.)*[A-Z][\w$]*)\.'
    - *calling-jar
    - '(?:(?:Method|Field)Error ?: ''?(?:\S+ )?|^)(?:org\.apache\.(?:spark\.sql\.)?|io\.)(?P<lake>hudi|iceberg|delta)\.\w+[\w.$<>]*\('
  summary: '{jar|A jar} was built for another version of {class|Spark, Java or a library} than the job has.'
  fixes:
    - clashing-jar
    - title: '{?Keep a single version of {lake} on the class path}'
      detail: >-
        The usual reason is a jar in --extra-jars, or a Marketplace connection, beside the copy that
        --datalake-formats loads. Keep the one that is built for the Spark of {version|this job}.
    - title: '{?Supply the version of {library} that {jar|the calling jar} was built with, and set --user-jars-first to true}'
      detail: Add it to --extra-jars. If Glue needs its own version too, use a build of the calling jar that shades it.
    - title: Use jars built for {version|this Glue version}
      detail: >-
        Replace or remove the clashing jar in --extra-jars, and do not add one that --datalake-formats
        already loads. To prefer your own copy of a library, set --user-jars-first to true.
  examples:
    - 'java.lang.NoSuchMethodError: org.apache.avro.Schema$Field.defaultValue()Lorg/codehaus/jackson/JsonNode;'
    - 'com.acme.Codec.read(I)V'
  nearMisses: 'py4j.Py4JException: Method foo([]) does not exist'

- id: jvm-class-unusable
  kind: dependency.jvm
  rank: wording
  match:
    - 'Could not initialize class|does not exist in the JVM|Py4JException: Constructor \S+.* does not exist|^''?(org|com|io|net|scala)/[\w/$]+''?$'
    - '(^|: )''?(org|com|io|net|scala|javax|shaded\w*)(/[\w$]+){2,}''?( |$)|^(org|com|io|net|oracle)(\.[a-z0-9_]+)+\.\w*(Driver|DefaultSource|Catalog|Extensions?|FileSystem|SerDe|InputFormat|Factory|Provider|Source|Serializer)$'
    - 'cannot assign instance of|local class incompatible'
    - 'Cannot initialize (FileIO|Catalog)\b.{0,80}org\.apache\.iceberg\.aws\.'
  summary: A JVM class that the job uses is missing or failed to load.
  extract:
    - '(?m)(^|: )''?(?P<class>(org|com|io|net|javax)(/[\w$]+){2,})''?( |$)|^(?P<driver>(org|com|io|net|oracle)(\.[a-z0-9_]+)+\.[A-Z]\w*)$'
    - 'Could not initialize class (?P<broken>[\w.]*\w)'
    - 'Cannot initialize (FileIO|Catalog)\b.{0,80}org\.apache\.(?P<iceberg>iceberg)\.aws\.'
  fixes:
    - title: '{?Add {iceberg}-aws-bundle to --extra-jars, beside your own Iceberg jar}'
      detail: >-
        The AWS SDK that Iceberg needs is the usual missing part. With no jar of your own, set --datalake-formats to
        iceberg.
    - title: '{?Add the jar that holds {class} to --extra-jars}'
      detail: Glue does not fetch the libraries that a jar depends on, so list each of them.
    - title: '{?Add the jar that holds {driver} to --extra-jars}'
    - title: '{?Find the first error about {broken}, earlier in the same log}'
      detail: >-
        The class is there, and failed when it was first used. The usual reason is a jar that was built for another
        Spark, or that lacks a dependency.
    - title: Check the job's jars
      detail: >-
        Look earlier in the log for the first error about this class. A Python wrapper must have the same
        version as its jar.
  examples:
    - 'java.lang.NoClassDefFoundError: Could not initialize class com.acme.Codec'
    - com.mysql.jdbc.Driver
  nearMisses: 'java.lang.IllegalStateException: could not initialize the reader'

- id: jvm-class-failed-to-start
  kind: dependency.jvm
  rank: generic
  facts: {type: ExceptionInInitializerError}
  extract: *calling-jar
  summary: A class{? that {jar} uses} failed as it was loaded, which usually means that a jar does not fit this job's other libraries.
  fixes:
    - clashing-jar
    - title: Check the versions of {jar|the job's jars}
      detail: Each must be built for {version|this Glue version}. The error's "Caused by" says what the class could not do.
  examples: 'java.lang.ExceptionInInitializerError: null'
  nearMisses: 'java.lang.IllegalStateException: not initialized'
