# Python modules that cannot be imported.

- id: system-library-missing
  kind: dependency.python
  match: '(?P<library>lib(odbc|clntsh|pq|mysqlclient|krb5|db2|GL)[\w.+-]*): cannot open shared object file|Can''t open lib |Data source name not found and no default driver'
  confirmedBy: [ImportError, database, OSError]
  unless: '-[0-9a-f]{8}\.so'
  summary: A Python module needs {library|a system library}, which Glue's workers do not have.
  fixes:
    - title: Use a module that needs no system library
      detail: >-
        For a database, that is JDBC, pymssql, psycopg2-binary, PyMySQL, or oracledb in its thin mode. No other
        version of the same module helps.
  examples: 'ImportError: libodbc.so.2: cannot open shared object file: No such file or directory'
  nearMisses: 'ImportError: numpy.core.multiarray failed to import'

- id: oracle-client-missing
  kind: dependency.python
  match: 'DPI-1047'
  confirmedBy: [database, DatabaseError]
  summary: The Oracle driver needs Oracle's client library, which Glue's workers do not have.
  fixes:
    - title: Use oracledb in its thin mode, which needs no client library
      detail: Add it to --additional-python-modules, import it in place of cx_Oracle, and do not call init_oracle_client().
  examples: 'cx_Oracle.DatabaseError: DPI-1047: Cannot locate a 64-bit Oracle Client library'
  nearMisses: 'cx_Oracle.DatabaseError: DPI-1010: not connected'

- id: wheel-needs-newer-linux
  kind: dependency.python
  match: 'version .(?P<needed>GLIBC(XX)?_[\d.]+). not found'
  confirmedBy: [ImportError, OSError]
  extract: 'required by \S*/(?:site-packages|installation)/(?P<package>\w+)'
  summary: '{package|A package} was built for a newer Linux{?, with {needed},} than the job runs on.'
  fixes:
    - title: Use the manylinux2014 wheel of {package|the package}
      detail: 'pip download gets it with --platform manylinux2014_x86_64 and --only-binary :all:. It may be an older release.'
  examples: 'ImportError: /lib64/libc.so.6: version `GLIBC_2.28'' not found'
  nearMisses: 'ImportError: version 2 not found'

- id: compiled-part-missing
  kind: dependency.python
  confidence: likely
  match:
    - 'No module named ''?((?P<package>psycopg2|pydantic_core|numpy|pandas|pyarrow|cryptography|pymssql|bcrypt|scipy|regex)(\.\w+)*\._[a-z]|(nacl|sklearn)(\.\w+)*\._[a-z]|_cffi_backend|pyarrow\.lib|rpds\.rpds)'
    - 'cannot import name ''(etree|_imaging|_psycopg|_bcrypt|cygrpc)'''
    - 'invalid ELF header|Cannot load native module|Importing the numpy C-extensions failed|Unable to import required dependencies|C extension: .{0,80} not built|import numpy from its source directory'
    - '\blib[\w.+-]*-[0-9a-f]{8}[\w.]*\.so[\w.]*: cannot open shared object file'
  confirmedBy: [ImportError, ModuleNotFoundError, OSError]
  extract: '(?P<postgres>psycopg2)[./]_psycopg'
  summary: The compiled part of {package|a package} cannot be loaded. It is in a zip, or was built for another system or Python.
  fixes:
    - title: '{?Add {postgres}-binary to --additional-python-modules, and take {postgres} out of your zip}'
    - title: Take {package|that package} out of your zip, and have pip install it, with --additional-python-modules
      detail: pip then picks the build for Linux and for this Python. If pip did install it, pin the versions of the last good run. List a package of your own by its wheel's S3 path, and never by name.
  examples:
    - 'ModuleNotFoundError: No module named ''psycopg2._psycopg'''
    - 'ImportError: /tmp/libs/_rust.abi3.so: invalid ELF header'
  nearMisses: 'ModuleNotFoundError: No module named ''acme._private'''

- id: relative-import
  kind: dependency.python
  match: '(?i)attempted relative import'
  confirmedBy: ImportError
  summary: A file uses a relative import, and Glue runs that file outside its package.
  fixes:
    - title: Import the module by its full name, with no leading dot
      detail: Ship the whole package as a zip in --extra-py-files, with its folder at the zip's root.
  examples: 'ImportError: attempted relative import with no known parent package'
  nearMisses: 'ValueError: attempted a relative path'

- id: zip-unreadable
  kind: dependency.python
  facts: {type: ZipImportError, message: 'not a Zip file|can''t (read|open) Zip file|bad local file header'}
  summary: Python cannot read one of the job's zips.
  fixes:
    - title: Build the zip in --extra-py-files again, and upload it
      detail: Check it with unzip -t. A tar file with a new name is not a zip, and a zip must not be replaced during a run.
  examples: 'zipimport.ZipImportError: not a Zip file: ''/tmp/libs.zip'''
  nearMisses: 'zipfile.BadZipFile: File is not a zip file'

- id: delta-not-enabled
  kind: dependency.python
  facts:
    - {type: ModuleNotFoundError, message: 'No module named .delta[.'']'}
  summary: Python cannot find delta, which Glue brings only when it is asked to.
  fixes:
    - title: Add delta to the job's --datalake-formats
      detail: That gives the module and the jars, in versions that fit the job's Spark.
  examples: 'ModuleNotFoundError: No module named ''delta'''
  nearMisses: 'ModuleNotFoundError: No module named ''deltalake'''

- id: pandas-has-no-parquet-engine
  kind: dependency.python
  match: 'Unable to find a usable engine'
  confirmedBy: ImportError
  summary: pandas needs PyArrow for Parquet, and cannot import it.
  fixes:
    - title: Add pyarrow to --additional-python-modules
      detail: Pin its version with ==. If it is there, the rest of the error says why its import failed.
  examples: 'ImportError: Unable to find a usable engine; tried using: ''pyarrow'', ''fastparquet''.'
  nearMisses: 'ImportError: Missing optional dependency ''openpyxl''.'

- id: build-tool-missing
  kind: dependency.python
  confidence: likely
  match: 'No module named [''"]?(?P<tool>Cython|setuptools_rust|skbuild|scikit_build_core|mesonpy|maturin|pybind11)\b'
  confirmedBy: [ModuleNotFoundError, ImportError]
  summary: pip tried to build a package from source, and the build needs {tool|a build tool}.
  fixes:
    - title: Pin that package to a version that has a prebuilt wheel for the job's Python
      detail: >-
        pip's lines above the error name it. It is often pyarrow, numpy or cryptography, brought in by another
        package. Add it to --additional-python-modules with its version.
  wontHelp: installing {tool|the build tool}, since the build also needs a compiler
  examples: 'ModuleNotFoundError: No module named ''Cython'''
  nearMisses: 'ModuleNotFoundError: No module named ''cython_helpers'''

- id: library-needs-other-version
  kind: dependency.python
  confidence: likely
  match: 'No module named [''"]?(?P<module>(?P<top>\w+)(\.\w+)+)'
  confirmedBy: [ModuleNotFoundError, ImportError]
  context: '-packages/[^"\n]+", line \d+, in <module>\s+(from|import) [^\n]*\s+ModuleNotFoundError'
  unless: 'named .(awsglue|pyspark|numpy\._core)\b|\._\w+.$'
  summary: An installed package imports {module|a module}, which the installed {top|library} does not have.
  fixes:
    - title: Pin the package that imports it to a version that works with this {top|library}
      detail: >-
        The traceback's last file names that package. If it was not pinned, a new release has probably just come
        out: go back to the version of the last successful run, in --additional-python-modules.
  examples: |
    Traceback (most recent call last):
      File "/opt/python/site-packages/reports/io.py", line 3, in <module>
        from fsspec.implementations.dirs import Folder
    ModuleNotFoundError: No module named 'fsspec.implementations.dirs'
  nearMisses: |
    Traceback (most recent call last):
      File "/tmp/job.py", line 3, in <module>
        from kit.steps import load
    ModuleNotFoundError: No module named 'kit.steps'

- id: ray-environment-failed
  kind: dependency.python
  facts: {type: RuntimeEnvSetupError}
  summary: Ray could not install the packages or the code that a task asks for.
  fixes:
    - title: List the packages in the job's --pip-install, and remove them from runtime_env
      detail: The lines after the error say which one failed.
  examples: 'ray.exceptions.RuntimeEnvSetupError: Failed to set up runtime environment.'
  nearMisses: 'RuntimeError: Failed to set up the report'

- id: python-module-missing
  kind: dependency.python
  facts:
    - type: [ModuleNotFoundError, PackageNotFoundError, DistributionNotFound]
  match: 'No module named|Missing optional dependency|Install s3fs to access'
  confirmedBy: ImportError
  extract:
    - '(?:No module named|Missing optional dependency|ImportError: Install) [''"]?(?P<module>\w+(\.\w+)*)'
    - '^ModuleNotFoundError: (?P<module>[\w.]+)$'
    - 'No module named ''(?P<studio>gs_(common|derived|now|concat|flatten|explode|split|uuid|to_timestamp|format_timestamp|null_rows|repartition|regex_extract|lookup|pivot|unpivot|sequence_id|parse_json|array_to_cols))'''
    - '(?P<record>distribution) was not found'
    - 'No package (?P<record>metadata) was found'
  summary: Python cannot find {module|a module that the script imports}.
  fixes:
    - title: '{?Put Glue Studio''s {studio}.py back in --extra-py-files}'
      detail: >-
        The visual editor lists the files of its transforms there when it saves a job. Copy that list from the visual
        job.
    - title: '{?Have pip install that library, with --additional-python-modules, so that Python finds its {record}}'
      detail: >-
        A copy in --extra-py-files usually lacks the record of its installation. For your own library, list the S3
        path of its wheel.
    - add-python-module
  examples:
    - 'ModuleNotFoundError: No module named ''openpyxl'''
    - No module named yaml
  nearMisses: 'AttributeError: module ''os'' has no attribute ''path2'''

- id: zip-cannot-hold-it
  kind: dependency.python
  confidence: likely
  facts:
    - {type: DataNotFoundError, message: 'Unable to load data for'}
    - {type: [NotADirectoryError, FileNotFoundError, OSError, ImportError], message: ': ''?\S+\.(zip|egg|whl)/(\S+$|\S+\.so)'}
  unless: cannot import name
  summary: A module that was shipped in a zip needs its data files or native code, which Python cannot open there.
  fixes:
    - title: Install that package as a wheel, with --additional-python-modules
      detail: >-
        Take it out of the zip in --extra-py-files. Leave boto3 and botocore out too, since Glue has them. Your own
        code can read its files from a zip with importlib.resources.
  examples:
    - 'botocore.exceptions.DataNotFoundError: Unable to load data for: endpoints'
    - 'NotADirectoryError: [Errno 20] Not a directory: ''/tmp/deps.zip/certifi/cacert.pem'''
  nearMisses: 'FileNotFoundError: [Errno 2] No such file or directory: ''/tmp/export.zip'''

- id: package-not-installed-by-pip
  kind: dependency.python
  confidence: likely
  facts: {type: KeyError}
  context: 'working_set\.by_key'
  summary: A library looks itself up among the installed packages, and it was only copied to the job.
  fixes:
    - title: Install that library with --additional-python-modules, and take it out of --extra-py-files
      detail: List a package of your own by its wheel's S3 path, and never by name.
  examples: |
    Traceback (most recent call last):
      File "/glue/lib/installation/acme/options.py", line 40, in <module>
        extras = pkg_resources.working_set.by_key['acme']
    KeyError: 'acme'
  nearMisses: 'KeyError: ''acme'''

- id: name-not-in-glue
  kind: dependency.python
  match: '(cannot import name ''(?P<name>\w+)'' from|module) ''(?P<module>(pyspark|awsglue\w*)[\w.]*)''( has no attribute ''(?P<function>\w+)''| \(|$)'
  confirmedBy: [ImportError, AttributeError]
  extract:
    - 'cannot import name ''(?P<ofSql>SparkSession|DataFrame|Window|Column|functions|types)'' from ''pyspark(\.context)?'''
    - 'cannot import name ''(?P<frame>DynamicFrame(Collection)?)'' from ''awsglue\.(transforms|utils|job)'''
  summary: In this job, Glue's own {module|module} lacks a name that the script uses.
  fixes:
    - title: '{?Write "from pyspark.sql import {ofSql}"}'
    - title: '{?Write "from awsglue.dynamicframe import {frame}"}'
    - title: Correct the name{? {name}}{? {function}}, or use a Spark job on a Glue version that has it
      detail: >-
        Glue 4.0 has Spark 3.3, and 5.0 has Spark 3.5. A Python shell has only awsglue.utils. Many SQL functions
        work through F.expr() before Python has them. Do not install pyspark yourself.
  examples: 'ImportError: cannot import name ''try_to_timestamp'' from ''pyspark.sql.functions'''
  nearMisses: 'ImportError: cannot import name ''load'' from ''acme'''

- id: python-module-broken
  kind: dependency.python
  facts:
    - type: [ImportError, ZipImportError, VersionConflict, UnknownServiceError]
    - errorClass: [PYTHON_VERSION_MISMATCH, PACKAGE_NOT_INSTALLED]
  match:
    - 'cannot import name|cannot open shared object file|size changed, may indicate binary|Python in worker has different version'
    - 'module compiled against API version|undefined symbol: |Can''t load plugin: sqlalchemy|Could not find platform independent libraries'
  confirmedBy: ImportError
  extract:
    - 'cannot import name ''(?P<name>\w+)'' from ''(?P<module>[\w.]+)'''
    - 'cannot import name ''\w+'' from partially initialized module ''(?P<circle>[\w.]+)'''
    - 'cannot import name ''(?P<google>bigquery|storage)'' from ''google\.cloud'''
    - 'cannot import name ''(?P<markup>soft_unicode)'' from ''markupsafe'''
    - 'cannot import name ''(?P<typing>\w+)'' from ''typing_extensions'''
    - 'cannot import name ''\w+'' from ''(?P<folder>[\w.]+)'' \(unknown location\)'
    - 'sqlalchemy\.dialects:(?P<postgres>postgres)\b'
    - 'sqlalchemy\.dialects:(?P<dialect>\w+)'
  summary: 'A Python module is there, but its version or build does not fit this job{?: {module} has no {name}}.'
  fixes:
    - title: '{?Rename the file that is called {circle}, or break the circle of imports that leads back to it}'
      detail: A script or module of yours with the name of a library hides that library.
    - title: '{?Add google-cloud-{google} to --additional-python-modules}'
      detail: Pin its version with ==. Each of Google's services has a package of its own.
    - title: '{?Pin markupsafe==2.0.1, the last release that has {markup}, in --additional-python-modules}'
      detail: Or move to Jinja2 3, which does not use it.
    - title: '{?Add a newer typing_extensions, which has {typing}, to --additional-python-modules}'
      detail: Pin its version with ==. If the error stays, pin an older release of the library that imports it.
    - title: '{?Ship the whole package {folder}, with its __init__.py, or have pip install it}'
      detail: >-
        Python found only a folder of that name. The usual reason is a zip that lacks files, or has one more folder at
        its root.
    - title: '{?Start the URL with postgresql, in place of {postgres}}'
      detail: SQLAlchemy 1.4 dropped the short name.
    - title: '{?Have pip install SQLAlchemy''s dialect for {dialect}, with --additional-python-modules}'
      detail: >-
        It is usually a package of its own, such as sqlalchemy-redshift or snowflake-sqlalchemy. Check the start of
        the URL too.
    - title: '{?Use a version of {module} that has {name}}'
      detail: >-
        For a public package, pin that version in --additional-python-modules, or pin the library that imports it to
        the version of the last good run. For your own code, upload its latest build.
    - &pin-versions
      title: Pin versions that work together
      detail: >-
        Give exact versions in --additional-python-modules, built for the Python of {version|this job} on
        Linux. An unpinned module can change between two runs. For your own code, check that
        --extra-py-files has its latest build.
  examples:
    - 'ImportError: cannot import name ''TypeAliasType'' from ''typing_extensions'''
    - 'ImportError: /tmp/lib/_speedups.so: undefined symbol: PyUnicode_New'
  nearMisses: 'NameError: name ''importlib'' is not defined'

- id: python-module-version
  kind: dependency.python
  rank: wording
  match: 'module ''(numpy|pandas|pyarrow|boto3|botocore|awswrangler|lib|sqlalchemy|urllib3|typing\w*|collections)[\w.]*'' has no attribute'
  summary: The script or a library uses something that the installed version of a module does not have.
  extract: 'module ''(?P<module>\w+)[\w.]*'' has no attribute ''(?P<name>\w+)'''
  fixes:
    - title: '{?Pin a version of {module} that has {name}, in --additional-python-modules}'
      detail: First check the spelling. If a library makes the call, a newer release of that library may do instead.
    - *pin-versions
  examples: 'AttributeError: module ''awswrangler'' has no attribute ''pandas'''
  nearMisses: 'AttributeError: ''NoneType'' object has no attribute ''bool'''

- id: optional-module-missing
  kind: dependency.python
  rank: wording
  match:
    - '(?i)(please|need to|must) (pip3? )?install\b|`?pip3? install [\w\[\]-]+|(module|package|library) is (required|not installed)'
    - '\b(?P<package>cryptography)''? (package )?is required for'
  unless: non-zero exit
  summary: A library needs a Python package that the job does not have.
  fixes:
    - title: '{?Add {package} to --additional-python-modules}'
      detail: Pin its version with ==.
    - title: Add the package that the error names to --additional-python-modules
      detail: Check its name in that library's documentation first, and pin its version with ==.
  examples: 'RuntimeError: the xlrd package is required for this file'
  nearMisses: 'RuntimeError: the package was delivered'
