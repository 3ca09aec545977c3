- id: pip-no-network
  kind: dependency.python
  confidence: likely
  match: '(?i)(Retrying \(Retry\(|pip).*(NewConnectionError|ConnectTimeoutError|Network is unreachable).*/simple/'
  summary: pip could not reach its package index, so the job's modules were not installed.
  fixes:
    - title: Install the modules from S3, or give the subnet a NAT gateway
      detail: >-
        A job with a connection has no internet access of its own. Put the wheels in S3 and list their
        paths in --additional-python-modules.
  examples: 'WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by ''NewConnectionError(Network is unreachable)'': /simple/openpyxl/'
  nearMisses: 'urllib3.exceptions.NewConnectionError: Network is unreachable'

- id: pip-failed
  kind: dependency.python
  match:
    - '(?i)Installation of (Additional )?Python Modules? failed|Python Module Installer indicates|No matching distribution found|Could not find a version that satisfies|is not a supported wheel on this platform|is not a valid wheel filename|Failed (building wheel|to build installable)|Could not build wheels|ResolutionImpossible|requires a different Python|Invalid requirement: |metadata-generation-failed|subprocess-exited-with-error|Could not install packages'
    - '\bpip3?\b.{0,200}install.*(non-zero exit|failed)'
    - '(?i)\bpip (modules?|packages?|install\w*)\b.{0,40}(could not|failed)|(modules?|packages?) could not be installed|Library file doesn''t exist|Failed to install (additional )?(python )?(module|package|librar|requirement)|Couldn''t find index page|Could not find suitable distribution'
  extract: '(?:found for|the requirement|wheel for) (?P<package>[\w.\[\]=<>!~-]*\w)'
  summary: pip could not install {package|one of the job's Python modules}.
  fixes:
    - title: Pin a version that has a wheel for this job's Python
      detail: >-
        Correct {package|the module} in --additional-python-modules. Workers have no compiler, and in a
        VPC they reach the index only through a NAT gateway; a wheel in S3 needs neither.
  examples:
    - 'ERROR: No matching distribution found for pandas==9.9'
    - 'CalledProcessError: Command ''[''pip'', ''install'', ''x'']'' returned non-zero exit status 1.'
  nearMisses: 'ValueError: no matching rows found'

- id: python-module-missing
  kind: dependency.python
  match: ModuleNotFoundError|No module named|Missing optional dependency|Unable to find a usable engine|PackageNotFoundError|DistributionNotFound
  extract: '(?:No module named|Missing optional dependency) [''"]?(?P<module>\w+(\.\w+)*)'
  summary: Python cannot find {module|a module that the script imports}.
  fixes:
    - add-python-module
  examples:
    - 'ModuleNotFoundError: No module named ''openpyxl'''
    - No module named yaml
  nearMisses: 'AttributeError: module ''os'' has no attribute ''path2'''

- id: python-module-broken
  kind: dependency.python
  match:
    - '\bImportError\b|cannot import name|cannot open shared object file|numpy\.(dtype|ndarray) size changed|GLIBC(XX)?_[\d.]+'' not found|compiled using NumPy 1|ZipImportError|PYTHON_VERSION_MISMATCH|Python in worker has different version|\bVersionConflict\b|UnknownServiceError|PACKAGE_NOT_INSTALLED'
    - 'DPI-1047|Can''t open lib ''ODBC|module compiled against API version|undefined symbol: |invalid ELF header|Data source name not found|Can''t load plugin: sqlalchemy|Could not find platform independent libraries|Cannot load native module'
  summary: A Python module is there, but its version or build does not fit this job.
  fixes: &python-module-broken
    - title: Pin versions that work together
      detail: >-
        Give exact versions in --additional-python-modules, built for the Python of {version|this job} on
        Linux. An unpinned module can change between two runs. For your own code, check that
        --extra-py-files has its latest build.
  examples:
    - 'ImportError: cannot import name ''DEFAULT_CIPHERS'' from ''urllib3.util.ssl_'''
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility.'
  nearMisses: 'NameError: name ''importlib'' is not defined'

- id: python-module-version
  kind: dependency.python
  rank: wording
  match: 'module ''(numpy|pandas|pyarrow|boto3|botocore|awswrangler|lib|sqlalchemy|urllib3|typing\w*|collections)[\w.]*'' has no attribute|''DataFrame'' object has no attribute ''iteritems'''
  summary: The script or a library uses something that the installed version of a module does not have.
  fixes: *python-module-broken
  examples: 'AttributeError: module ''numpy'' has no attribute ''bool'''
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''bool'''

- id: lake-format-missing
  kind: dependency.jvm
  match: '(?i)(Failed to find (the )?data source:?|ClassNotFoundException:?|Cannot find catalog plugin class for catalog \S+) (org\.apache\.(spark\.sql\.)?|io\.)?(?P<format>delta|hudi|iceberg)\b'
  summary: The job uses {format|a table format}, whose libraries are not loaded.
  fixes:
    - add-lake-format
  examples:
    - 'org.apache.spark.SparkClassNotFoundException: [DATA_SOURCE_NOT_FOUND] Failed to find the data source: delta.'
    - 'Cannot find catalog plugin class for catalog ''glue_catalog'': org.apache.iceberg.spark.SparkCatalog'
  nearMisses: 'Failed to find data source: com.crealytics.spark.excel'

- id: jvm-class-missing
  kind: dependency.jvm
  match: 'ClassNotFoundException|NoClassDefFoundError|DATA_SOURCE_NOT_(FOUND|EXIST)|Failed to find (the )?data source|No suitable driver|No FileSystem for scheme|Cannot find catalog plugin class|''JavaPackage'' object is not callable|CANNOT_LOAD_\w*CLASS|CODEC_NOT_AVAILABLE|_NOT_LOADED_SQL_FUNCTIONS|UNSUPPORTED_FILE_SYSTEM|\bClass [\w.$]+ not found|Cannot find constructor for interface'
  unless: Could not initialize class
  extract: '(?:ClassNotFoundException: (?:Class )?|NoClassDefFoundError: |data source: )(?P<class>\w+[./][\w./$]*\w|[a-z]+\b)'
  summary: The job needs {class|a JVM class or driver} that is not on its class path.
  fixes:
    - title: Add the library's jar to --extra-jars
      detail: >-
        Upload it and its dependencies to S3, built for the Spark and Scala of {version|this job}. For
        JDBC, also check the URL and set the driver option.
  examples:
    - 'java.lang.ClassNotFoundException: com.mysql.cj.jdbc.Driver'
    - 'java.sql.SQLException: No suitable driver'
    - 'TypeError: ''JavaPackage'' object is not callable'
  nearMisses: 'TypeError: ''Column'' object is not callable'

- id: jvm-version-clash
  kind: dependency.jvm
  match: 'NoSuchMethodError|NoSuchFieldError|AbstractMethodError|IncompatibleClassChangeError|UnsupportedClassVersionError|UnsatisfiedLinkError|\b(LinkageError|VerifyError|IllegalAccessError|ServiceConfigurationError|InvalidClassException|InaccessibleObjectException)\b|INCOMPATIBLE_DATASOURCE_REGISTER|MULTIPLE_XML_DATA_SOURCE|Multiple sources found for|compiled by a more recent version of the Java|requires Jackson Databind version'
  summary: A jar was built for another version of Spark, Scala, Java or a library than the job has.
  fixes:
    - title: Use jars built for {version|this Glue version}
      detail: >-
        Replace or remove the clashing jar in --extra-jars, and do not add one that --datalake-formats
        already loads. To prefer your own copy of a library, set --user-jars-first to true.
  examples: 'java.lang.NoSuchMethodError: scala.Predef$.refArrayOps([Ljava/lang/Object;)'
  nearMisses: 'py4j.Py4JException: Method foo([]) does not exist'

- id: jvm-class-unusable
  kind: dependency.jvm
  rank: wording
  match:
    - 'Could not initialize class|does not exist in the JVM|Py4JException: Constructor \S+.* does not exist|^''?(org|com|io|net|scala)/[\w/$]+''?$|Unable to load authentication plugin'
    - '(^|: )''?(org|com|io|net|scala|javax|shaded\w*)(/[\w$]+){2,}''?( |$)|^(org|com|io|net|oracle)(\.[a-z0-9_]+)+\.\w*(Driver|DefaultSource|Catalog|Extensions?|FileSystem|SerDe|InputFormat|Factory|Provider|Source|Serializer)$'
    - '^[\w.$]+\.[\w$<>]+\([\w/;\[$]*\)[A-Z\[][\w/;$\[]*$|^''[\w.$\[\]]+ [\w.$]+\.[\w$<>]+\(.*\)''$|cannot assign instance of|local class incompatible'
  summary: A JVM class that the job uses is missing or failed to load.
  fixes:
    - title: Check the job's jars
      detail: >-
        Look earlier in the log for the first error about this class. A Python wrapper must have the same
        version as its jar.
  examples:
    - 'java.lang.NoClassDefFoundError: Could not initialize class com.acme.Codec'
    - scala.Product.$init$(Lscala/Product;)V
    - com.mysql.jdbc.Driver
  nearMisses: 'java.lang.IllegalStateException: could not initialize the reader'
