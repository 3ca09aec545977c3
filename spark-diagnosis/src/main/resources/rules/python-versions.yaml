# Python packages whose versions do not fit each other, or the job's Python.

- id: numpy-too-old
  kind: dependency.python
  confidence: likely
  match: 'numpy\.(ndarray|ufunc) size changed|compiled against (NumPy C-)?API version 0x\w\w? but|pandas is incompatible with numpy <|Please upgrade numpy'
  confirmedBy: &raised [ImportError, AttributeError, ValueError, TypeError, RuntimeError, ModuleNotFoundError]
  summary: A module was built for a newer NumPy than the one that the job loaded.
  fixes:
    - title: Add a newer numpy to --additional-python-modules
      detail: Pin it with ==. The last for Python 3.7 is 1.21.6. Or pin an older version of the module that fails.
  examples: 'ValueError: numpy.ndarray size changed, may indicate binary incompatibility. Expected 88 from C header, got 80 from PyObject'
  nearMisses: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility.'

- id: numpy-2
  kind: dependency.python
  confidence: likely
  match:
    - 'numpy\.dtype size changed|numpy\.core\.multiarray failed to import|_ARRAY_API not found|compiled using NumPy 1|removed in (the )?NumPy 2'
    - 'cannot import name ''(NaN|Inf|ComplexWarning)'' from ''numpy|compiled against ABI version 0x1000009'
  confirmedBy: *raised
  summary: The job's NumPy does not fit a module that uses it. Usually a package has pulled in NumPy 2, and the module was made for NumPy 1.
  fixes:
    - matching-numpy
  examples:
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    - 'ImportError: numpy.core.multiarray failed to import'
  nearMisses: 'ValueError: operands could not be broadcast together'

- id: numpy-alias-removed
  kind: dependency.python
  confidence: likely
  match: 'module ''numpy'' has no attribute ''(?P<name>bool|int|float|object|str|long|complex)'''
  confirmedBy: *raised
  summary: NumPy 1.24 removed np.{name|bool}, which the script or a library still uses.
  fixes:
    - title: Pin numpy==1.23.5 in --additional-python-modules
      detail: That release is for Python 3.8 to 3.11. In your own code, write Python's own type instead, without "np.".
  examples: 'AttributeError: module ''numpy'' has no attribute ''bool'''
  nearMisses: 'AttributeError: module ''numpy'' has no attribute ''arrange'''

- id: pickle-of-other-version
  kind: dependency.python
  confidence: likely
  match: 'No module named ''numpy\._core(\.(multiarray|numeric))?''|Can''t get attribute ''\w+'' on <module ''(pandas|numpy|sklearn)|unsupported pickle protocol'
  confirmedBy: *raised
  summary: The job loads a pickle, such as a saved model, that was written with other versions of its libraries.
  fixes:
    - title: Pin the versions with which the pickle was written, in --additional-python-modules
      detail: Or write it again with the job's versions. numpy._core comes from NumPy 2.
  examples: 'ModuleNotFoundError: No module named ''numpy._core'''
  nearMisses: 'ModuleNotFoundError: No module named ''numpy'''

- id: pandas-2
  kind: dependency.python
  confidence: likely
  match:
    - '''(DataFrame|Series)'' object has no attribute ''iteritems'''
    - '''(DataFrame|Series)'' object has no attribute ''(?P<joined>append)'''
    - 'unit-less dtype \S+ is not supported'
  confirmedBy: *raised
  summary: The script or Spark uses something that pandas 2 removed.
  fixes:
    - title: '{?Replace {joined}() by pd.concat([first, second])}'
      detail: For Spark's DataFrames, use unionByName().
    - title: Pin pandas==1.5.3 in --additional-python-modules
      detail: Spark 3.3 and earlier need pandas 1, and Glue 5.0 works with pandas 2. In your own code, iteritems() is now items().
  examples: 'AttributeError: ''DataFrame'' object has no attribute ''iteritems'''
  nearMisses: 'AttributeError: ''tuple'' object has no attribute ''append'''

- id: pyarrow-too-new
  kind: dependency.python
  confidence: likely
  facts: {type: IllegalArgumentException}
  context: 'ByteBuffer\.allocate\(\S*\s+at org\.apache\.arrow\.vector\.ipc\.message\.MessageSerializer'
  summary: Spark could not read what PyArrow sent it. That usually means Spark 2.4 with PyArrow 0.15 or later.
  fixes:
    - title: Move the job to Glue 3.0 or later, or pin pyarrow==0.14.1
      detail: On Spark 2.4, ARROW_PRE_0_15_IPC_FORMAT=1 in the environment of the Python workers also brings back the old format.
  examples: |-
    java.lang.IllegalArgumentException
      at java.nio.ByteBuffer.allocate(ByteBuffer.java:334)
      at org.apache.arrow.vector.ipc.message.MessageSerializer.readMessage(MessageSerializer.java:543)
  nearMisses: |-
    java.lang.IllegalArgumentException
      at java.nio.ByteBuffer.allocate(ByteBuffer.java:334)
      at com.acme.Codec.read(Codec.java:12)

- id: urllib3-2
  kind: dependency.python
  match: 'urllib3 v2(\.0)? only supports OpenSSL|cannot import name ''(DEFAULT_CIPHERS|appengine)''|No module named ''urllib3\.packages\.six|unexpected keyword argument ''method_whitelist'''
  confirmedBy: [ImportError, ModuleNotFoundError, TypeError]
  summary: A package has pulled in urllib3 2, which does not fit the job's botocore, OpenSSL or code.
  fixes:
    - title: Pin urllib3==1.26.20 in --additional-python-modules
      detail: Any urllib3<2 will do.
  examples: 'ImportError: cannot import name ''DEFAULT_CIPHERS'' from ''urllib3.util.ssl_'''
  nearMisses: 'ModuleNotFoundError: No module named ''urllib3'''

- id: pyopenssl-too-old
  kind: dependency.python
  match: 'module ''lib'' has no attribute ''(X509_|OpenSSL_|SSL_|GEN_)'
  confirmedBy: AttributeError
  summary: The job's pyOpenSSL is too old for the version of cryptography that was installed.
  fixes:
    - title: Add a newer pyOpenSSL to --additional-python-modules
      detail: Pin it and cryptography with ==, to versions that pip installs together.
  examples: 'AttributeError: module ''lib'' has no attribute ''X509_V_FLAG_CB_ISSUER_CHECK'''
  nearMisses: 'AttributeError: module ''lib'' has no attribute ''load'''

- id: protobuf-too-new
  kind: dependency.python
  match: 'Descriptors cannot (not )?be created directly'
  confirmedBy: TypeError
  summary: A library's generated code is too old for the protobuf that was installed.
  fixes:
    - title: Pin protobuf==3.20.3 in --additional-python-modules
      detail: Or move to a newer release of the library that the traceback shows.
  examples: 'TypeError: Descriptors cannot not be created directly.'
  nearMisses: 'TypeError: descriptor ''date'' requires a datetime'

- id: boto3-and-botocore-differ
  kind: dependency.python
  confidence: likely
  match: 'cannot import name ''\w+'' from ''(botocore|boto3|s3transfer)\b|No module named ''botocore\.\w+|''Aio\w+'' object has no attribute'
  unless: 'botocore\.vendored'
  confirmedBy: *raised
  summary: boto3, botocore and the packages built on them come from releases that do not fit each other.
  fixes:
    - title: Pin boto3 and botocore to the same release in --additional-python-modules
      detail: s3fs brings aiobotocore, which accepts only a few releases of botocore. Let pip choose them together, and pin the result.
  examples: 'ImportError: cannot import name ''DocumentModifiedShape'' from ''botocore.docs.utils'''
  nearMisses: 'ModuleNotFoundError: No module named ''botocore'''

- id: boto3-too-old
  kind: dependency.python
  confidence: likely
  facts:
    - type: [InvalidRetryConfigurationError, UnknownServiceError]
    - {type: AttributeError, message: '''(Glue|S3|Athena|DynamoDB|Redshift\w*|LakeFormation|SecretsManager|QuickSight|SageMaker|Bedrock\w*)'' object has no attribute( ''[a-z]|$)'}
  match: 'Unknown service: ''|Unknown parameter in [\w.\[\]]+: "'
  confirmedBy: ParamValidationError
  summary: The boto3 that Glue supplies is older than the script or one of its libraries needs.
  fixes:
    - title: Add a newer boto3 to --additional-python-modules
      detail: >-
        First check the spelling of the name in the error. Pin boto3 with ==. If a library came as a wheel, a release of it
        made for this Glue version does too.
  examples: 'AttributeError: ''Glue'' object has no attribute ''start_data_quality_ruleset_evaluation_run'''
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''get'''

- id: package-too-old
  kind: dependency.python
  match:
    - 'requires version ''((?P<needed>[\d.]+)|[^'']*)'' or newer of '
    - '\w >= (?P<needed>[\d.]*\d) must be installed'
    - '__init__\(\) got an unexpected keyword argument ''(?P<retry>allowed_methods)'''
  confirmedBy: [ImportError, PySparkImportError, TypeError]
  extract: '(?i)\b(?P<package>pandas|pyarrow|numpy|openpyxl|xlrd|xlsxwriter|sqlalchemy|s3fs|fsspec|fastparquet|jinja2|scipy|lxml)('' \(version| >= )'
  summary: A library needs a newer version of {package|a package} than the job has.
  fixes:
    - title: '{?Pin urllib3==1.26.20, whose Retry takes {retry}, in --additional-python-modules}'
      detail: Releases before 1.26 call that argument method_whitelist.
    - title: Add a newer {package|version of the package}{?, {needed} or later,} to --additional-python-modules
      detail: Pin its version with ==, in place of any older pin.
  examples:
    - 'ImportError: Pandas requires version ''3.1.0'' or newer of ''openpyxl'' (version ''3.0.9'' currently installed).'
    - 'ImportError: PyArrow >= 4.0.0 must be installed; however, your version was 2.0.0.'
  nearMisses: 'ValueError: amount >= 0 must hold'

- id: pandas-and-sqlalchemy-differ
  kind: dependency.python
  confidence: likely
  match: '''(Option)?Engine'' object has no attribute ''(cursor|execute)''|''Connection'' object has no attribute ''cursor'''
  confirmedBy: *raised
  summary: The job's SQLAlchemy does not fit its pandas, or the way that the script calls it.
  fixes:
    - title: Use SQLAlchemy 2 with pandas 2.2 or later, and SQLAlchemy 1.4 with pandas 1
      detail: Pin both in --additional-python-modules. In SQLAlchemy 2, execute() belongs to engine.begin()'s connection.
  examples: 'AttributeError: ''Engine'' object has no attribute ''cursor'''
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''cursor'''

- id: xlrd-reads-no-xlsx
  kind: dependency.python
  match: 'Excel xlsx file; not supported|only the xls format is supported'
  confirmedBy: XLRDError
  summary: xlrd 2 reads only .xls files.
  fixes:
    - title: Read the file with engine="openpyxl", and add openpyxl to --additional-python-modules
  examples: 'xlrd.biffh.XLRDError: Excel xlsx file; not supported'
  nearMisses: 'ValueError: Worksheet named ''xlsx'' not found'

- id: removed-from-python
  kind: dependency.python
  match:
    - 'No module named ''(?P<tool>distutils|pkg_resources)\b'
    - '(cannot import name|''collections'' has no attribute) ''(?P<name>(Mutable)?(Mapping|Sequence|Set)|Iterable|Callable)''( from ''collections''|\.?$)'
    - 'No module named ''?(?P<old>imp|cgi|urllib2|urlparse|ConfigParser|c?StringIO|cPickle|httplib|Queue)(''|$)'
  confirmedBy: [ImportError, ModuleNotFoundError, AttributeError]
  summary: The script or a library uses something that this job's Python no longer has.
  fixes:
    - title: '{?Add setuptools==79.0.1 to --additional-python-modules, which supplies {tool}}'
      detail: That release needs Python 3.9 or later.
    - title: '{?Import {name} from collections.abc}'
      detail: If the traceback ends in a library, pin a newer release of that library.
    - title: Update the code that uses {old|it}, for the Python of {version|this job}
      detail: If the traceback ends in a library, pin a newer release of that library.
  examples:
    - 'ModuleNotFoundError: No module named ''distutils'''
    - 'ImportError: cannot import name ''Mapping'' from ''collections'''
  nearMisses: 'ModuleNotFoundError: No module named ''imputer'''

- id: python-too-old
  kind: dependency.python
  confidence: likely
  match:
    - '''(type|ABCMeta)'' object is not subscriptable|unsupported operand type\(s\) for \|: '''
    - 'cannot import name ''(Literal|TypedDict|Protocol|Final|Annotated|TypeAlias|ParamSpec|Self|cached_property|UTC|StrEnum)'' from ''(typing|functools|datetime|enum)'''
    - 'No module named ''(zoneinfo|tomllib|graphlib|dataclasses|importlib\.metadata)''|future feature annotations is not defined|''str'' object has no attribute ''remove(pre|suf)fix'
  unless: '\|: ''(int|str|set|bool|list|float)''|''(Column|Series)'''
  confirmedBy: [TypeError, ImportError, ModuleNotFoundError, AttributeError, SyntaxError]
  summary: The script or a library was written for a newer Python than the job has.
  fixes:
    - title: Run the job on a newer Python, or use code made for the Python of {version|this job}
      detail: >-
        Glue 3.0 has Python 3.7, Glue 4.0 has Python 3.10, and 5.0 has 3.11. A Python shell job can have 3.9. Pin
        an older release of a library. In your own type hints, use List and Optional from typing.
  examples: 'TypeError: ''type'' object is not subscriptable'
  nearMisses: 'TypeError: ''NoneType'' object is not subscriptable'

- id: second-pyspark
  kind: dependency.python
  confidence: likely
  match: 'org\.apache\.spark\.api\.python\.PythonUtils\.\w+ does not exist in the JVM|Constructor org\.apache\.spark\.(sql\.SparkSession|api\.python\.\w+)\(.*does not exist'
  confirmedBy: [spark, Py4JError, Py4JException]
  summary: Python has loaded another version of PySpark than the Spark that Glue runs.
  fixes:
    - title: Take pyspark out of the job's modules, so that Glue's own is used
      detail: Another package, such as delta-spark, may pull it in. Pin that package to its release for this job's Spark.
  examples: 'py4j.protocol.Py4JError: org.apache.spark.api.python.PythonUtils.getPythonAuthSocketTimeout does not exist in the JVM'
  nearMisses: 'py4j.protocol.Py4JError: com.acme.Loader.run does not exist in the JVM'

- id: vendored-requests
  kind: dependency.python
  match: '(module|named|from) ''botocore\.vendored\.requests|''requests'' from ''botocore\.vendored'
  confirmedBy: [AttributeError, ImportError, ModuleNotFoundError]
  summary: botocore no longer carries its own copy of requests.
  fixes:
    - title: Write "import requests" in place of the import from botocore.vendored
  examples: 'AttributeError: module ''botocore.vendored.requests'' has no attribute ''post'''
  nearMisses: 'ModuleNotFoundError: No module named ''requests'''

- id: pydeequ-needs-spark-version
  kind: config.job
  match: 'SPARK_VERSION environment variable is required|^KeyError: ''SPARK_VERSION'''
  confirmedBy: KeyError
  summary: pydeequ reads Spark's version from an environment variable, which Glue does not set.
  fixes:
    - title: Set os.environ["SPARK_VERSION"] before the script imports pydeequ
      detail: It is "3.1" on Glue 3.0, "3.3" on Glue 4.0, and "3.5" on Glue 5.0.
  examples: 'RuntimeError: SPARK_VERSION environment variable is required. Supported values are: 3.3'
  nearMisses: 'KeyError: ''VERSION'''
