# Failures in launching a job, in Python and its packages, and in AWS's permissions, networks and limits.
# `from` names the source of the wording. Every name is made up.

# Arguments

- message: 'GlueArgumentError: the following arguments are required: --run_date'
  kind: config.job
  fix: Pass --run_date to the job, with both hyphens.
  says: '--run_date'
  from: awsglue

- message: 'Error Category: INVALID_ARGUMENT_ERROR; Failed Line Number: 12; GlueArgumentError: the following arguments are required: --source_bucket, --target_table'
  kind: config.job
  fix: Pass both arguments.
  says: '--source_bucket.*--target_table'
  from: awsglue

- message: 'awsglue.utils.GlueArgumentError: argument --JOB_NAME is required'
  jobType: pythonshell
  kind: config.job
  fix: 'Take JOB_NAME out of the list: Python shell jobs are not given it.'
  says: '(?s)(Remove|Take).*JOB_NAME'
  from: memory

- message: 'GlueArgumentError: the following arguments are required: --JOB_NAME'
  jobType: pythonshell
  kind: config.job
  fix: 'Take JOB_NAME out of the list: Python shell jobs are not given it.'
  says: '(?s)(Remove|Take).*JOB_NAME'
  from: awsglue

- message: 'GlueArgumentError: the following arguments are required: --WORKFLOW_NAME, --WORKFLOW_RUN_ID'
  kind: config.job
  fix: Start the job from its workflow.
  says: '(?i)(start|run).* workflow'
  from: awsglue

- message: 'GlueArgumentError: the following arguments are required: ----run_date'
  kind: config.job
  fix: Leave the hyphens out of the list given to getResolvedOptions.
  says: '(?i)without .*hyphens'
  from: awsglue

- message: 'GlueArgumentError: argument --prefix: expected one argument'
  kind: config.job
  fix: Give --prefix a value that is not empty.
  says: '--prefix a value'
  from: awsglue

- message: 'ArgumentError: argument --JOB_RUN_ID: conflicting option string: --JOB_RUN_ID'
  kind: config.job
  fix: 'Take JOB_RUN_ID out of the list: it is always returned.'
  says: '(Remove|Take).*JOB_RUN_ID'
  from: awsglue

- message: 'argparse.ArgumentError: argument --JOB_ID: conflicting option string(s): --JOB_ID'
  kind: config.job
  fix: Take JOB_ID out of the list.
  says: '(Remove|Take).*JOB_ID'
  from: awsglue

- message: 'RuntimeError: Using reserved arguments job-bookmark-option'
  kind: config.job
  fix: Take job-bookmark-option out of the list.
  says: '(Remove|Take).*job-bookmark-option'
  from: awsglue

- message: 'GlueArgumentError: argument --job-bookmark-option: invalid choice: ''enable'' (choose from ''job-bookmark-enable'', ''job-bookmark-pause'', ''job-bookmark-disable'')'
  kind: config.job
  fix: Use one of the three values.
  says: 'job-bookmark-enable'
  from: awsglue

- message: 'RuntimeError: Missing option or value for --job-bookmark-to'
  kind: config.job
  fix: Pass both ends of the bookmark's range.
  says: '--job-bookmark-from.*--job-bookmark-to'
  from: awsglue

- message: 'RuntimeError: Invalid option(s)--job-bookmark-from --job-bookmark-to'
  kind: config.job
  fix: Use the range only with job-bookmark-pause.
  says: 'job-bookmark-pause'
  from: awsglue

- message: 'KeyError: ''JOB_NAME'''
  kind: [config.job, code.exception]
  fix: Add JOB_NAME to the list given to getResolvedOptions.
  says: 'getResolvedOptions'
  from: memory

- message: 'KeyError: ''TempDir'''
  kind: [config.job, code.exception]
  fix: Set --TempDir and read it with getResolvedOptions.
  says: 'getResolvedOptions'
  from: memory

- message: 'SystemExit: 2'
  log: |-
    usage: orders.py [-h] --env ENV
    orders.py: error: unrecognized arguments: --job-bookmark-option job-bookmark-disable --JOB_ID j_1 --JOB_RUN_ID jr_1 --JOB_NAME orders
  kind: config.job
  fix: Use parse_known_args.
  says: 'parse_known_args'
  from: memory

- message: 'SystemExit: 0'
  kind: code.exception
  fix: Return from a function in place of sys.exit(0).
  says: '(?i)(remove|replace|instead of|in place of).*sys\.exit'
  from: memory

- message: 'Error Category: SYSTEM_EXIT_ERROR; Failed Line Number: 41; SystemExit: 0'
  kind: code.exception
  fix: Return from a function in place of sys.exit(0).
  says: '(?i)(remove|replace|instead of|in place of).*sys\.exit'
  from: memory

- message: 'SystemExit: None'
  kind: code.exception
  fix: Return from a function in place of sys.exit().
  says: '(?i)(remove|replace|instead of|in place of).*sys\.exit'
  from: memory

- message: 'SystemExit: 1'
  kind: code.exception
  fix: Read what the script logged before it exited.
  says: '(?i)log'
  from: memory

- message: 'NameError: name ''glueContext'' is not defined'
  kind: code.exception
  fix: Create the GlueContext before it is used.
  says: 'GlueContext\('
  from: memory

- message: 'NameError: name ''spark'' is not defined'
  kind: code.exception
  fix: Create the session, which only notebooks provide.
  says: 'spark_session|getOrCreate'
  from: memory

- message: 'NameError: name ''DynamicFrame'' is not defined'
  kind: code.exception
  fix: Import DynamicFrame.
  says: 'from awsglue.dynamicframe import DynamicFrame'
  from: memory

- message: 'NameError: name ''getResolvedOptions'' is not defined'
  kind: code.exception
  fix: Import getResolvedOptions.
  says: 'from awsglue.utils import getResolvedOptions'
  from: memory

- message: 'NameError: name ''col'' is not defined'
  kind: code.exception
  fix: Import col.
  says: 'from pyspark.sql.functions import col'
  from: memory

- message: 'NameError: name ''StructType'' is not defined'
  kind: code.exception
  fix: Import StructType.
  says: 'from pyspark.sql.types import StructType'
  from: memory

- message: 'NameError: name ''dbutils'' is not defined'
  kind: code.exception
  fix: Replace what only Databricks has.
  says: 'Databricks'
  from: memory

- message: 'NameError: name ''true'' is not defined'
  kind: code.exception
  fix: Write True.
  says: 'True'
  from: memory

# Launching

- message: 'LAUNCH ERROR | Error downloading from S3 for bucket: acme-assets, key: scripts/orders.py.Access Denied (Service: Amazon S3; Status Code: 403; Please refer logs for details.'
  kind: [access.iam, config.job]
  fix: Allow the role s3:GetObject on the script.
  says: 's3:GetObject'
  from: memory

- message: 'LAUNCH ERROR | Error downloading from S3 for bucket: acme-assets, key: scripts/orders.py.The specified key does not exist. (Service: Amazon S3; Status Code: 404; Please refer logs for details.'
  kind: [config.job, missing.path]
  fix: Upload the script, or correct its path.
  says: '(?i)upload.*scripts/orders.py'
  from: memory

- message: 'LAUNCH ERROR | Error downloading from S3 for bucket: acme-assets, key: libs/a.zip, s3://acme-assets/libs/b.zip.The specified key does not exist. (Service: Amazon S3; Status Code: 404'
  kind: [config.job, missing.path]
  fix: Separate the paths with commas and no spaces.
  says: '(?i)space'
  from: memory

- message: 'LAUNCH ERROR | Error downloading from S3 for bucket: acme-assets, key: scripts/orders.py.Unable to execute HTTP request: Connect to acme-assets.s3.amazonaws.com:443 failed: connect timed out'
  kind: [network.vpc, network.unreachable]
  fix: Add an S3 gateway endpoint.
  says: '(?i)gateway endpoint'
  from: memory

- message: 'LAUNCH ERROR | Error downloading from S3 for bucket: acme-assets, key: scripts/orders.py.The bucket is in this region: eu-west-1. Please use this region to retry the request (Service: Amazon S3; Status Code: 301'
  kind: config.job
  fix: Keep the script in the job's Region.
  says: 'Region'
  from: memory

- message: 'LAUNCH ERROR | File --class does not existPlease refer logs for details.'
  kind: config.job
  fix: Set --class for the Scala job.
  says: '--class'
  from: memory

- message: 'LAUNCH ERROR | Invalid input to --confPlease refer logs for details.'
  kind: config.job
  fix: Write one --conf whose value is a=1 --conf b=2.
  says: '=\S+ --conf '
  from: memory

- message: 'IllegalArgumentException: Invalid argument to --conf: spark.sql.shuffle.partitions 400'
  kind: config.job
  fix: Write key=value.
  says: '=\S+ --conf '
  from: Spark

- message: 'AnalysisException: Cannot modify the value of a static config: spark.sql.extensions'
  kind: config.job
  fix: Set it in --conf.
  says: '--conf'
  from: Spark

- message: 'AnalysisException: [CANNOT_MODIFY_CONFIG] Cannot modify the value of the Spark config: "spark.serializer".'
  kind: config.job
  fix: Set it in --conf.
  says: '--conf'
  from: Spark

- message: 'ValueError: Cannot run multiple SparkContexts at once; existing SparkContext(app=nativespark-orders-jr_1, master=jes) created by __init__ at /tmp/orders.py:9'
  kind: [code.exception, config.job]
  fix: Use SparkContext.getOrCreate().
  says: 'getOrCreate'
  from: Spark

- message: 'IllegalStateException: Cannot call methods on a stopped SparkContext.'
  kind: [code.exception, unknown]
  fix: Do not stop Spark before the last step.
  says: 'stop\(\)'
  from: Spark

- message: 'Exception in User Class: java.lang.ClassNotFoundException : GlueApp'
  kind: [config.job, dependency.jvm]
  fix: Make --class name the script's object.
  says: '--class'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception Role arn:aws:iam::111122223333:role/etl should be given assume role permissions for Glue Service.'
  kind: access.role
  fix: Trust glue.amazonaws.com.
  says: 'glue\.amazonaws\.com'
  from: memory

- message: 'An error occurred (AccessDeniedException) when calling the StartJobRun operation: User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: iam:PassRole on resource: arn:aws:iam::111122223333:role/loader because no identity-based policy allows the iam:PassRole action'
  kind: [access.role, access.iam]
  fix: Allow iam:PassRole.
  says: 'iam:PassRole'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception Glue version 2.0 is not supported. (Service: AWSGlueJobExecutor; Status Code: 400; Error Code: InvalidInputException)'
  kind: config.job
  fix: Move to a supported Glue version.
  says: '(?i)Glue version'
  from: memory

- message: 'ModuleNotFoundError: No module named ''pyspark'''
  jobType: pythonshell
  kind: [dependency.python, config.job]
  fix: Run it as a Spark job.
  says: 'Spark job'
  from: memory

- message: 'ModuleNotFoundError: No module named ''awsglue.context'''
  jobType: pythonshell
  kind: [dependency.python, config.job]
  fix: Run it as a Spark job.
  says: 'Spark job'
  from: memory

- message: 'ImportError: cannot import name ''GlueContext'' from ''awsglue'' (/glue/lib/awsglue/__init__.py)'
  jobType: pythonshell
  kind: [dependency.python, config.job]
  fix: Run it as a Spark job.
  says: 'Spark job'
  from: memory

- message: 'ModuleNotFoundError: No module named ''awsgluedq'''
  kind: dependency.python
  fix: Use a Glue version that has Data Quality.
  says: 'Glue (version|[345])'
  from: memory

- message: 'SyntaxError: Missing parentheses in call to ''print''. Did you mean print("done")? (orders.py, line 14)'
  kind: code.syntax
  fix: Port the script to Python 3.
  says: 'Python 3|print\('
  from: Python

- message: 'SyntaxError: invalid syntax (orders.py, line 1)'
  log: |2-
      File "/tmp/orders.py", line 1
        %idle_timeout 2880
        ^
    SyntaxError: invalid syntax
  kind: code.syntax
  fix: Remove the notebook's magics.
  says: '(?i)notebook'
  from: memory

- message: 'IndentationError: unexpected indent (orders.py, line 22)'
  kind: code.syntax
  fix: Correct the indentation.
  says: '(?i)indent'
  from: Python

- message: 'TypeError: ''type'' object is not subscriptable'
  glueVersion: '3.0'
  kind: [code.exception, dependency.python]
  fix: Move to a Glue version with Python 3.9 or later.
  says: 'Python 3\.(9|10)'
  from: Python

- message: 'TypeError: unsupported operand type(s) for |: ''type'' and ''NoneType'''
  jobType: pythonshell
  kind: [code.exception, dependency.python]
  fix: Write Optional[…], or use Python 3.10.
  says: 'Optional|3\.10'
  from: Python

# Bookmarks

- message: 'An error occurred while calling z:com.amazonaws.services.glue.util.Job.commit. Continuation update failed due to version mismatch. Expected version 14 but found version 15 (Service: AWSGlueJobExecutor; Status Code: 400; Error Code: VersionMismatchException)'
  kind: [config.job, data.conflict]
  fix: Run one run at a time.
  says: '(?i)concurren|one run at a time'
  from: memory

- message: 'An error occurred while calling z:com.amazonaws.services.glue.util.Job.commit. Not initialized'
  kind: [config.job, code.exception]
  fix: Call job.init first.
  says: 'job\.init'
  from: memory

- message: 'An error occurred (EntityNotFoundException) when calling the ResetJobBookmark operation: Continuation for job orders not found'
  kind: [config.job, missing.table]
  fix: 'There is no bookmark yet: skip the reset.'
  says: '(?i)bookmark'
  from: memory

# pip

- message: |-
    LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Could not find a version that satisfies the requirement openpyxl (from versions: none)
    ERROR: No matching distribution found for openpyxl
  log: |-
    WARNING: Retrying (Retry(total=4, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ConnectTimeoutError(<pip._vendor.urllib3.connection.HTTPSConnection object at 0x7f>, 'Connection to pypi.org timed out. (connect timeout=15)')': /simple/openpyxl/
    ERROR: Could not find a version that satisfies the requirement openpyxl (from versions: none)
  kind: [dependency.python, network.unreachable, network.vpc]
  fix: Give the subnet a NAT gateway, or install wheels from S3.
  says: 'NAT|wheels? .*S3'
  from: pip

- message: |-
    LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Ignored the following versions that require a different python version: 2.0.0 Requires-Python >=3.8
    ERROR: Could not find a version that satisfies the requirement pandas==2.0.0 (from versions: 1.3.4, 1.3.5)
  glueVersion: '3.0'
  kind: dependency.python
  fix: Pin a version for this Python.
  says: '(?i)(pin|version).*Python'
  from: pip

- message: 'ERROR: Package ''acme-tools'' requires a different Python: 3.7.16 not in ''>=3.9'''
  kind: dependency.python
  fix: Use a Glue version with that Python.
  says: '(?i)(pin|version).*Python'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Could not find a version that satisfies the requirement requests==2.99 (from versions: 2.30.0, 2.31.0, 2.32.3)'
  kind: dependency.python
  fix: Pin a version that exists.
  says: '(?i)pin.*(list|exist)'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: Error: pg_config executable not found.'
  kind: dependency.python
  fix: Install psycopg2-binary.
  says: 'psycopg2-binary'
  from: memory

- message: |-
    LAUNCH ERROR | Installation of Additional Python Modules failed: error: command 'gcc' failed: No such file or directory
    ERROR: Failed building wheel for pymssql
  kind: dependency.python
  fix: Install a ready wheel.
  says: '(?i)wheel'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Could not build wheels for pyarrow, which is required to install pyproject.toml-based projects'
  kind: dependency.python
  fix: Pin pyarrow to a version with a wheel.
  says: '(?i)pyarrow.*wheel|wheel.*pyarrow'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: error: subprocess-exited-with-error × Preparing metadata (pyproject.toml) did not run successfully. │ exit code: 1'
  kind: dependency.python
  fix: Pin a version with a wheel.
  says: '(?i)wheel'
  from: pip

- message: 'CalledProcessError: Command ''[''pip'', ''install'', ''cryptography'']'' returned non-zero exit status 1.'
  log: |-
    error: can't find Rust compiler
    ERROR: Failed building wheel for cryptography
    Traceback (most recent call last):
      File "/tmp/runscript.py", line 63, in download_and_install
    subprocess.CalledProcessError: Command '['pip', 'install', 'cryptography']' returned non-zero exit status 1.
  jobType: pythonshell
  kind: dependency.python
  fix: Pin a version with a wheel.
  says: '(?i)wheel'
  from: memory

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: lxml-5.2.1-cp312-cp312-win_amd64.whl is not a supported wheel on this platform.'
  kind: dependency.python
  fix: Use a manylinux wheel for the job's Python.
  says: 'manylinux'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: tools.whl is not a valid wheel filename.'
  kind: dependency.python
  fix: Keep the name that the build gave the wheel.
  says: '(?i)name.*(build|built)|rename'
  from: pip

- message: |-
    LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Cannot install awswrangler==3.9.0 and pyarrow==2.0.0 because these package versions have conflicting dependencies.
    ERROR: ResolutionImpossible
  kind: dependency.python
  fix: Loosen one of the two pins.
  says: '(?i)(loosen|remove).*pin'
  from: pip

- message: |-
    LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Invalid requirement: 'pandas=1.5.3'
    Hint: = is not a valid operator. Did you mean == ?
  kind: [dependency.python, config.job]
  fix: Write ==.
  says: '=='
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''s3://acme-assets/requirements.txt'''
  kind: [dependency.python, config.job]
  fix: Name the file in --additional-python-modules, with -r as the installer's option.
  says: '-r\b'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: The ''sklearn'' PyPI package is deprecated, use ''scikit-learn'' rather than ''sklearn'' for pip commands.'
  kind: dependency.python
  fix: Install scikit-learn.
  says: 'scikit-learn'
  from: memory

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: Cannot find command ''git'' - do you have ''git'' installed and in your PATH?'
  kind: dependency.python
  fix: Build a wheel and put it in S3.
  says: '(?i)wheel'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: WARNING: 401 Error, Credentials not correct for https://acme-111122223333.d.codeartifact.us-east-1.amazonaws.com/pypi/main/simple/acme-tools/'
  kind: [dependency.python, access.database]
  fix: Renew the index's token.
  says: '(?i)token'
  from: pip

- message: 'LAUNCH ERROR | Installation of Additional Python Modules failed: ERROR: file:///tmp/libs.zip does not appear to be a Python project: neither ''setup.py'' nor ''pyproject.toml'' found.'
  kind: dependency.python
  fix: Pass a plain zip in --extra-py-files.
  says: '--extra-py-files'
  from: pip

- message: 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
  jobType: pythonshell
  kind: [dependency.python, disk.full]
  fix: Install less.
  says: '(?i)fewer|smaller|no-cache'
  from: pip

# Imports

- message: 'ModuleNotFoundError: No module named ''openpyxl'''
  kind: dependency.python
  fix: Add it to --additional-python-modules.
  says: '(?s)openpyxl.*--additional-python-modules|--additional-python-modules.*openpyxl'
  from: Python

- message: 'ModuleNotFoundError: No module named ''psycopg2'''
  kind: dependency.python
  fix: Install psycopg2-binary.
  says: 'psycopg2-binary'
  from: Python

- message: 'ModuleNotFoundError: No module named ''awswrangler'''
  kind: dependency.python
  fix: Add it to --additional-python-modules.
  says: '--additional-python-modules'
  from: Python

- message: 'ModuleNotFoundError: No module named ''acme_utils'''
  kind: dependency.python
  fix: Ship the module with --extra-py-files.
  says: '--extra-py-files'
  from: Python

- message: 'ModuleNotFoundError: No module named ''psycopg2._psycopg'''
  kind: dependency.python
  fix: Install psycopg2-binary with pip, not in a zip.
  says: '--additional-python-modules'
  from: memory

- message: 'ModuleNotFoundError: No module named ''pydantic_core._pydantic_core'''
  kind: dependency.python
  fix: Install it with pip, not in a zip.
  says: '(?is)zip.*--additional-python-modules|--additional-python-modules.*zip'
  from: memory

- message: 'ImportError: /tmp/libs/cryptography/hazmat/bindings/_rust.abi3.so: invalid ELF header'
  kind: dependency.python
  fix: Install it with pip, so that it is built for Linux.
  says: 'Linux|manylinux'
  from: memory

- message: 'ImportError: /lib64/libc.so.6: version `GLIBC_2.28'' not found (required by /home/spark/.local/lib/python3.10/site-packages/cryptography/hazmat/bindings/_rust.abi3.so)'
  kind: dependency.python
  fix: Use a manylinux2014 wheel.
  says: 'manylinux2014'
  from: memory

- message: 'ImportError: libodbc.so.2: cannot open shared object file: No such file or directory'
  kind: dependency.python
  fix: Use a driver that needs no ODBC.
  says: 'pymssql|JDBC'
  from: memory

- message: 'DatabaseError: DPI-1047: Cannot locate a 64-bit Oracle Client library: "libclntsh.so: cannot open shared object file: No such file or directory".'
  kind: dependency.python
  fix: Use oracledb in thin mode.
  says: 'oracledb'
  from: memory

- message: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
  kind: dependency.python
  fix: Pin numpy below 2.
  says: 'numpy(<2|==1\.)'
  from: memory

- message: 'ImportError: numpy.core.multiarray failed to import'
  kind: dependency.python
  fix: Pin numpy below 2.
  says: 'numpy(<2|==1\.)'
  from: memory

- message: 'ImportError: numpy.core.multiarray failed to import'
  glueVersion: '3.0'
  kind: dependency.python
  fix: Python 3.7 has no NumPy 2, so the module needs a newer NumPy 1.
  says: 'numpy==1\.21'
  from: memory

- message: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
  glueVersion: '5.1'
  kind: dependency.python
  fix: Glue brings NumPy 2, so move the module to it.
  says: 'made for NumPy 2'
  from: memory

- message: 'AttributeError: _ARRAY_API not found'
  kind: dependency.python
  fix: Pin numpy below 2.
  says: 'numpy(<2|==1\.)'
  from: memory

- message: 'AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.'
  kind: dependency.python
  fix: Pin numpy below 2.
  says: 'numpy(<2|==1\.)'
  from: memory

- message: 'AttributeError: module ''numpy'' has no attribute ''bool''.'
  kind: dependency.python
  fix: Pin numpy below 1.24.
  says: '1\.2[34]'
  from: memory

- message: 'ModuleNotFoundError: No module named ''numpy._core'''
  kind: dependency.python
  fix: Load the pickle with the numpy that wrote it.
  says: '(?i)pickle|saved'
  from: memory

- message: 'AttributeError: ''DataFrame'' object has no attribute ''iteritems'''
  glueVersion: '4.0'
  kind: dependency.python
  fix: Pin pandas below 2.
  says: 'pandas(<2|==1\.)'
  from: memory

- message: 'AttributeError: ''DataFrame'' object has no attribute ''append'''
  kind: [dependency.python, code.exception]
  fix: Use pd.concat.
  says: 'concat'
  from: memory

- message: 'ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the ''ssl'' module is compiled with ''OpenSSL 1.0.2k-fips  26 Jan 2017''.'
  kind: dependency.python
  fix: Pin urllib3 below 2.
  says: 'urllib3(<2|==1\.)'
  from: memory

- message: 'ImportError: cannot import name ''DEFAULT_CIPHERS'' from ''urllib3.util.ssl_'' (/home/spark/.local/lib/python3.10/site-packages/urllib3/util/ssl_.py)'
  kind: dependency.python
  fix: Pin urllib3 below 2.
  says: 'urllib3(<2|==1\.)'
  from: memory

- message: 'AttributeError: module ''lib'' has no attribute ''X509_V_FLAG_CB_ISSUER_CHECK'''
  kind: dependency.python
  fix: Upgrade pyOpenSSL.
  says: '(?i)pyOpenSSL'
  from: memory

- message: 'ImportError: cannot import name ''DocumentModifiedShape'' from ''botocore.docs.utils'' (/home/spark/.local/lib/python3.7/site-packages/botocore/docs/utils.py)'
  kind: dependency.python
  fix: Install boto3 and botocore of one release.
  says: 'boto3.*botocore'
  from: memory

- message: 'ImportError: cannot import name ''TypeAliasType'' from ''typing_extensions'' (/usr/local/lib/python3.10/site-packages/typing_extensions.py)'
  kind: dependency.python
  fix: Install a newer typing_extensions.
  says: '(?i)(newer|version).*typing.extensions|typing.extensions.*(newer|version)'
  from: memory

- message: 'TypeError: Descriptors cannot not be created directly.'
  kind: dependency.python
  fix: Pin protobuf to 3.20.
  says: 'protobuf.*3\.20'
  from: memory

- message: 'ImportError: Missing optional dependency ''openpyxl''.  Use pip or conda to install openpyxl.'
  kind: dependency.python
  fix: Install openpyxl.
  says: '(?s)openpyxl.*--additional-python-modules|--additional-python-modules.*openpyxl'
  from: memory

- message: 'ImportError: Pandas requires version ''3.1.0'' or newer of ''openpyxl'' (version ''3.0.9'' currently installed).'
  kind: dependency.python
  fix: Install openpyxl 3.1.0 or later.
  says: 'newer openpyxl'
  from: memory

- message: 'ImportError: Install s3fs to access S3'
  kind: dependency.python
  fix: Install s3fs.
  says: 's3fs'
  from: memory

- message: 'ModuleNotFoundError: Missing optional dependency ''redshift_connector''. Use pip install awswrangler[redshift] to install it.'
  kind: dependency.python
  fix: Install redshift_connector, which awswrangler[redshift] brings.
  says: 'redshift_connector'
  from: awswrangler

- message: 'ImportError: PyArrow >= 4.0.0 must be installed; however, your version was 2.0.0.'
  kind: dependency.python
  fix: Install pyarrow 4.0.0 or later.
  says: '(?i)pyarrow.*4\.0\.0'
  from: Spark

- message: 'XLRDError: Excel xlsx file; not supported'
  kind: dependency.python
  fix: Read it with openpyxl.
  says: 'openpyxl'
  from: memory

- message: 'ModuleNotFoundError: No module named ''distutils'''
  kind: dependency.python
  fix: Install setuptools.
  says: 'setuptools'
  from: Python

- message: 'ImportError: cannot import name ''Mapping'' from ''collections'' (/usr/local/lib/python3.10/collections/__init__.py)'
  kind: dependency.python
  fix: Import it from collections.abc.
  says: 'collections\.abc'
  from: Python

- message: 'ImportError: attempted relative import with no known parent package'
  kind: [dependency.python, code.exception]
  fix: Use an absolute import.
  says: '(?i)absolute|full name'
  from: Python

- message: 'ZipImportError: not a Zip file: ''/tmp/libs.zip'''
  kind: dependency.python
  fix: Build the zip again.
  says: '(?i)(build|make|create).*zip'
  from: Python

- message: 'NotADirectoryError: [Errno 20] Not a directory: ''/tmp/libs.zip/acme/config.yaml'''
  kind: [dependency.python, missing.path, code.exception]
  fix: Read it with importlib.resources.
  says: 'importlib\.resources|pkgutil'
  from: memory

- message: 'ImportError: cannot import name ''try_to_timestamp'' from ''pyspark.sql.functions'' (/opt/amazon/spark/python/lib/pyspark.zip/pyspark/sql/functions.py)'
  glueVersion: '4.0'
  kind: dependency.python
  fix: Use a Glue version with a newer Spark.
  says: 'Glue version'
  from: memory

- message: 'ModuleNotFoundError: No module named ''openpyxl'''
  jobType: glueray
  kind: dependency.python
  fix: Add it to --pip-install.
  says: '--pip-install'
  from: memory

- message: 'RuntimeError: SPARK_VERSION environment variable is required. Supported values are: dict_keys([''3.3'', ''3.2'', ''3.1''])'
  kind: [config.job, dependency.python]
  fix: Set SPARK_VERSION before importing pydeequ.
  says: 'SPARK_VERSION'
  from: memory

# awsglue

- message: 'AttributeError: ''DynamicFrame'' object has no attribute ''withColumn'''
  kind: code.exception
  fix: Call toDF() first.
  says: 'toDF\(\)'
  from: awsglue

- message: 'AttributeError: ''DataFrame'' object has no attribute ''apply_mapping'''
  kind: code.exception
  fix: Convert with DynamicFrame.fromDF.
  says: 'fromDF'
  from: awsglue

- message: 'TypeError: frame_or_dfc must be DynamicFrame orDynamicFrameCollection. Got <class ''pyspark.sql.dataframe.DataFrame''>'
  kind: code.exception
  fix: Convert with DynamicFrame.fromDF.
  says: 'fromDF'
  from: awsglue

- message: 'AttributeError: ''DynamicFrame'' object has no attribute ''_get_object_id'''
  kind: code.exception
  fix: Call toDF() first.
  says: 'toDF\(\)'
  from: memory

- message: 'AttributeError: ''DataFrame'' object has no attribute ''_jdf'''
  kind: code.exception
  fix: Turn the pandas frame into a Spark one.
  says: 'createDataFrame'
  from: memory

- message: 'AttributeError: ''DynamicFrameCollection'' object has no attribute ''toDF'''
  kind: code.exception
  fix: Select one frame from the collection.
  says: '(?i)select'
  from: awsglue

- message: 'AttributeError: ''function'' object has no attribute ''format'''
  kind: code.exception
  fix: Call toDF() before write.
  says: 'toDF\(\)'
  from: awsglue

- message: 'TypeError: ''DynamicFrame'' object is not subscriptable'
  kind: code.exception
  fix: Call toDF() first.
  says: 'toDF\(\)'
  from: awsglue

- message: 'TypeError: DynamicFrame.fromDF() missing 1 required positional argument: ''name'''
  glueVersion: '4.0'
  kind: code.exception
  fix: Give fromDF a name.
  says: 'fromDF\(.*, .*,'
  from: awsglue

- message: 'AttributeError: ''GlueContext'' object has no attribute ''spark'''
  kind: code.exception
  fix: Use spark_session.
  says: 'spark_session'
  from: awsglue

- message: 'Exception: Parameter name_space or database is missing.'
  kind: [code.exception, config.job]
  fix: Pass database.
  says: 'database='
  from: awsglue

- message: 'TypeError: Mapping must be specified as a tuple. Got order_id'
  kind: code.exception
  fix: Give a list of tuples.
  says: '(?i)tuples'
  from: awsglue

- message: 'Exception: Parameter specs and option are both missing, add one.'
  kind: code.exception
  fix: Give resolveChoice specs or choice.
  says: 'specs'
  from: awsglue

- message: 'An error occurred while calling o92.getCatalogSource. Entity Not Found (Service: AWSGlue; Status Code: 400; Error Code: EntityNotFoundException; Request ID: 1; Proxy: null)'
  kind: missing.table
  fix: Correct the database and table.
  says: '(?i)database|table'
  from: memory

- message: 'An error occurred while calling o92.getDynamicFrame. No classification or connection in sales.orders'
  kind: [config.job, missing.table]
  fix: Set the table's classification.
  says: '(?i)set .*classification'
  from: memory

- message: 'An error occurred while calling o92.getCatalogSource. User''s pushdown predicate: region = ''eu'' can not be resolved against partition columns: [year,month]'
  kind: code.query
  fix: Use only partition columns in the predicate.
  says: '(?i)only .*partition (columns|keys)'
  from: memory

- message: 'An error occurred while calling o92.getDynamicFrame. Unsupported expression (Service: AWSGlue; Status Code: 400; Error Code: InvalidInputException)'
  kind: code.query
  fix: Simplify catalogPartitionPredicate.
  says: 'catalogPartitionPredicate'
  from: memory

- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Unsupported case of DataType: com.amazonaws.services.glue.schema.types.StringType@5e and DynamicNode: longnode.'
  kind: data.schema
  fix: Resolve the choice before writing.
  says: 'resolveChoice'
  from: memory

- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Parquet data source does not support void data type.'
  kind: data.schema
  fix: Cast the all-null column.
  says: '(?i)cast'
  from: Spark

- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Cannot write a schema with an empty group: message root {}'
  kind: [data.empty, data.schema]
  fix: Skip the write when there are no rows.
  says: '(?i)no rows|empty'
  from: memory

- message: 'An error occurred while calling o92.getDynamicFrame. Unable to parse file: orders.csv'
  kind: data.malformed
  fix: Correct the format's options, or the file's encoding.
  says: '(?i)UTF-8|format.options'
  from: memory

- message: 'An error occurred while calling o92.getSource. Glue ETL Marketplace: Can not retrieve required field CONNECTOR_TYPE.'
  kind: [config.job, missing.table]
  fix: Attach the connection to the job.
  says: '(?i)connection'
  from: memory

- message: 'An error occurred while calling o92.getDynamicFrame. ''paths'' must be specified. java.lang.String cannot be cast to scala.collection.Seq'
  kind: [config.job, code.exception]
  fix: Give paths as a list.
  says: 'paths.*list'
  from: memory

- message: 'An error occurred while calling o92.extractJDBCConf. None.get'
  kind: [config.job, missing.table]
  fix: Name a JDBC connection that the job has.
  says: '(?i)connection'
  from: memory

- message: 'IllegalArgumentException: Temp dir not specified'
  kind: config.job
  fix: Set --TempDir.
  says: '--TempDir'
  from: memory

- message: 'IllegalArgumentException: Can not create a Path from an empty string'
  kind: [config.job, missing.path]
  fix: Set the location of the database or table.
  says: '(?i)location'
  from: memory

- message: 'TypeError: ''JavaPackage'' object is not callable'
  kind: dependency.jvm
  fix: Add the library's jar.
  says: '--extra-jars'
  from: memory

- message: 'Py4JError: An error occurred while calling o55.getSource. Trace: py4j.Py4JException: Method getSource([class java.lang.Integer]) does not exist'
  kind: code.exception
  fix: Pass arguments of the right type.
  says: '(?i)type'
  from: memory

# PySpark

- message: 'PicklingError: Could not serialize object: TypeError: cannot pickle ''_thread.lock'' object'
  kind: code.exception
  fix: Create the client inside the function.
  says: '(?i)inside'
  from: Spark

- message: 'PicklingError: Could not serialize object: TypeError: cannot pickle ''SSLContext'' object'
  kind: code.exception
  fix: Create the client inside the function.
  says: '(?i)inside'
  from: Spark

- message: 'PicklingError: Could not serialize object: PySparkRuntimeError: [CONTEXT_ONLY_VALID_ON_DRIVER] It appears that you are attempting to reference SparkContext from a broadcast variable, action, or transformation. SparkContext can only be used on the driver, not in code that it run on workers. For more information, see SPARK-5063.'
  kind: code.exception
  fix: 'Keep spark and DataFrames out of the function: join.'
  says: '(?i)join'
  from: Spark

- message: 'PicklingError: Could not serialize object: Py4JError: An error occurred while calling o60.__getstate__. Trace: py4j.Py4JException: Method __getstate__([]) does not exist'
  kind: code.exception
  fix: Keep Glue's logger and DataFrames out of the function.
  says: '(?i)logger|DataFrame'
  from: memory

- message: 'An error occurred while calling o120.parquet. net.razorvine.pickle.PickleException: expected zero arguments for construction of ClassDict (for numpy.dtype)'
  kind: [code.exception, data.schema]
  fix: Return plain Python values from the UDF.
  says: 'float\(|item\(\)|plain Python'
  from: memory

- message: 'TypeError: Column is not iterable'
  kind: code.exception
  fix: Use Spark's function, not Python's.
  says: '(?i)F\.|expr'
  from: Spark

- message: 'TypeError: ''Column'' object is not callable'
  kind: code.exception
  fix: Correct the method's name.
  says: '(?i)method'
  from: Spark

- message: 'PySparkValueError: [CANNOT_CONVERT_COLUMN_INTO_BOOL] Cannot convert column into bool: please use ''&'' for ''and'', ''|'' for ''or'', ''~'' for ''not'' when building DataFrame boolean expressions.'
  kind: code.exception
  fix: Use & and |.
  says: '&'
  from: Spark

- message: 'AssertionError: col should be Column'
  kind: code.exception
  fix: Wrap the value in lit().
  says: 'lit\('
  from: Spark

- message: 'PySparkTypeError: [NOT_COLUMN] Argument `col` should be a Column, got str.'
  kind: code.exception
  fix: Wrap the value in lit().
  says: 'lit\('
  from: Spark

- message: 'TypeError: Invalid argument, not a string or column: 3.5 of type <class ''float''>. For column literals, use ''lit'', ''array'', ''struct'' or ''create_map'' function.'
  kind: code.exception
  fix: Stop Spark's functions from hiding Python's.
  says: 'import \*|lit\('
  from: Spark

- message: 'AttributeError: ''NoneType'' object has no attribute ''_jvm'''
  kind: code.exception
  fix: Do not call Spark's functions inside a UDF.
  says: 'UDF'
  from: memory

- message: 'AttributeError: ''NoneType'' object has no attribute ''write'''
  kind: code.exception
  fix: Do not assign the result of show().
  says: 'show\(\)'
  from: memory

- message: |-
    PythonException: An exception was thrown from the Python worker. Please see the stack trace below.
    Traceback (most recent call last):
      File "/tmp/orders.py", line 20, in clean
    AttributeError: 'NoneType' object has no attribute 'strip'
  kind: code.exception
  fix: Handle null in the UDF.
  says: 'None|null'
  from: Spark

- message: 'ValueError: Some of types cannot be determined after inferring'
  kind: [data.schema, code.exception]
  fix: Give createDataFrame a schema.
  says: '(?i)createDataFrame.*schema|schema.*createDataFrame'
  from: Spark

- message: 'PySparkValueError: [CANNOT_INFER_EMPTY_SCHEMA] Can not infer schema from empty dataset.'
  kind: [data.empty, data.schema]
  fix: Give createDataFrame a schema.
  says: '(?i)createDataFrame.*schema|schema.*createDataFrame'
  from: Spark

- message: 'TypeError: field amount: Can not merge type <class ''pyspark.sql.types.StringType''> and <class ''pyspark.sql.types.DoubleType''>'
  kind: data.schema
  fix: Give createDataFrame a schema, and turn NaN into None.
  says: '(?i)createDataFrame.*schema|schema.*createDataFrame'
  from: Spark

- message: 'TypeError: Can not infer schema for type: <class ''str''>'
  kind: [data.schema, code.exception]
  fix: Make each row a tuple.
  says: '(?i)tuple'
  from: Spark

- message: 'PySparkTypeError: [CANNOT_ACCEPT_OBJECT_IN_TYPE] `DoubleType()` can not accept object `3` in type `int`.'
  kind: data.schema
  fix: Convert the value to the schema's type.
  says: '(?i)convert'
  from: Spark

- message: 'RuntimeError: Result vector from pandas_udf was not the required length: expected 100, got 1'
  kind: code.exception
  fix: Return one value for each row.
  says: '(?i)(each|every) (input )?row'
  from: Spark

- message: 'AttributeError: ''DataFrame'' object has no attribute ''map'''
  kind: code.exception
  fix: Use df.rdd.map.
  says: 'rdd'
  from: Spark

- message: 'AttributeError: ''GroupedData'' object has no attribute ''show'''
  kind: code.exception
  fix: Aggregate after groupBy.
  says: 'agg'
  from: Spark

- message: 'AttributeError: ''DataFrame'' object has no attribute ''to_csv'''
  kind: code.exception
  fix: 'Use Spark''s writer: this is not pandas.'
  says: 'pandas'
  from: memory

- message: 'Py4JError: An error occurred while calling o80.and. Trace: py4j.Py4JException: Method and([class java.lang.Integer]) does not exist'
  kind: code.exception
  fix: Put each comparison in parentheses.
  says: '(?i)parenthes|brackets'
  from: memory

# Files

- message: 'FileNotFoundError: [Errno 2] No such file or directory: ''s3://acme-data/config.json'''
  kind: [missing.path, code.exception]
  fix: 'Read it with boto3: open() cannot read S3.'
  says: 'boto3'
  from: Python

- message: 'FileNotFoundError: [Errno 2] No such file or directory: ''config.json'''
  kind: missing.path
  fix: Ship it with --extra-files.
  says: '--extra-files'
  from: Python

- message: 'PermissionError: [Errno 13] Permission denied: ''report.csv'''
  kind: [code.exception, access.iam, config.job]
  fix: Write under /tmp.
  says: '/tmp'
  from: Python

- message: 'OSError: [Errno 30] Read-only file system: ''/home/report.csv'''
  kind: [code.exception, config.job]
  fix: Write under /tmp.
  says: '/tmp'
  from: Python

- message: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0xe9 in position 10: invalid continuation byte'
  kind: data.malformed
  fix: Name the file's encoding.
  says: '(?i)encoding'
  from: Python

- message: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0x8b in position 1: invalid start byte'
  kind: data.malformed
  fix: Decompress the gzip file.
  says: 'gzip'
  from: Python

- message: 'JSONDecodeError: Extra data: line 2 column 1 (char 88)'
  kind: data.malformed
  fix: Parse one line at a time.
  says: '(?i)each line|lines=True'
  from: Python

- message: 'JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
  kind: data.malformed
  fix: Look at the text, which is empty or not JSON.
  says: '(?i)empty'
  from: Python

- message: 'TypeError: Object of type Decimal is not JSON serializable'
  kind: code.exception
  fix: Pass default=str.
  says: 'default=str'
  from: Python

# pandas, pyarrow and awswrangler

- message: 'NoFilesFound: No files Found on: s3://acme-data/orders/dt=2026-12-01/.'
  kind: [missing.path, data.empty]
  fix: Check the path, and that the input has come.
  says: '(?i)path|input'
  from: awswrangler

- message: 'EmptyDataFrame: DataFrame cannot be empty.'
  kind: data.empty
  fix: Skip the write when the frame is empty.
  says: '\.empty'
  from: awswrangler

- message: 'UndefinedType: Impossible to infer the equivalent Athena data type for the note column. It is completely empty (only null values) and has a too generic data type (object).'
  kind: data.schema
  fix: Pass dtype for the column.
  says: 'dtype'
  from: awswrangler

- message: 'InvalidArgumentValue: Schema change detected: New column discount with type double. Please pass schema_evolution=True to allow new columns behaviour.'
  kind: data.schema
  fix: Pass schema_evolution=True.
  says: 'schema_evolution=True'
  from: awswrangler

- message: 'InvalidArgumentValue: Schema change detected: Data type change on column qty (Old type: bigint / New type double).'
  kind: data.schema
  fix: Pass dtype with the table's type.
  says: 'dtype.*bigint'
  from: awswrangler

- message: 'InvalidArgumentValue: If <dataset=False>, the argument <path> should be a key, not a prefix.'
  kind: code.exception
  fix: Pass dataset=True, or a file's name.
  says: 'dataset=True'
  from: awswrangler

- message: 'InvalidArgumentValue: The specified path: s3://acme-data/new/, does not match the existing Glue catalog table path: s3://acme-data/orders/'
  kind: [code.exception, config.job]
  fix: Write to the table's own path.
  says: 's3://acme-data/orders/'
  from: awswrangler

- message: 'QueryFailed: HIVE_PARTITION_SCHEMA_MISMATCH: There is a mismatch between the table and partition schemas.'
  kind: data.schema
  fix: Make the partitions' schema the table's.
  says: '(?i)partition'
  from: memory

- message: 'QueryFailed: COLUMN_NOT_FOUND: line 1:8: Column ''amout'' cannot be resolved or requester is not authorized to access requested resources'
  kind: code.query
  fix: Correct the column's name.
  says: '(?i)column|amout'
  from: memory

- message: 'QueryFailed: HIVE_TOO_MANY_OPEN_PARTITIONS: Exceeded limit of 100 open writers for partitions/buckets.'
  kind: limit.quota
  fix: Write at most 100 partitions in a query.
  says: '100'
  from: memory

- message: 'InvalidRequestException: An error occurred (InvalidRequestException) when calling the StartQueryExecution operation: Unable to verify/create output bucket acme-results'
  kind: access.iam
  fix: Allow s3:GetBucketLocation on the results bucket.
  says: 's3:GetBucketLocation'
  from: memory

- message: 'InvalidRequestException: An error occurred (InvalidRequestException) when calling the StartQueryExecution operation: No output location provided. An output location is required either through the Workgroup result configuration setting or as an API input.'
  kind: [config.job, code.exception]
  fix: Give an output location.
  says: 'OutputLocation|s3_output'
  from: memory

- message: 'ArrowTypeError: ("Expected bytes, got a ''int'' object", ''Conversion failed for column zip with type object'')'
  kind: data.schema
  fix: Give the column one type.
  says: 'astype'
  from: memory

- message: 'ArrowInvalid: Casting from timestamp[us] to timestamp[ns] would result in out of bounds timestamp: 253402214400000000'
  kind: [data.schema, data.malformed]
  fix: Keep such dates out of nanoseconds.
  says: 'timestamp_as_object|2262'
  from: memory

- message: 'OutOfBoundsDatetime: Out of bounds nanosecond timestamp: 9999-12-31 00:00:00'
  kind: [data.schema, data.malformed]
  fix: Keep such dates out of nanoseconds.
  says: '2262'
  from: memory

- message: 'ParserError: Error tokenizing data. C error: Expected 5 fields in line 12, saw 7'
  kind: data.malformed
  fix: Set the separator and quoting.
  says: 'sep'
  from: memory

- message: 'EmptyDataError: No columns to parse from file'
  kind: data.empty
  fix: Skip files of no bytes.
  says: '(?i)empty|0 bytes'
  from: memory

- message: 'IntCastingNaNError: Cannot convert non-finite values (NA or inf) to integer'
  kind: data.schema
  fix: Use Int64.
  says: 'Int64'
  from: memory

- message: 'KeyError: "[''discount''] not in index"'
  kind: [code.query, code.exception, data.schema]
  fix: Correct the column's name.
  says: '(?i)column'
  from: memory

- message: 'ValueError: You are trying to merge on object and int64 columns. If you wish to proceed you should use pd.concat'
  kind: data.schema
  fix: Give both keys one type.
  says: 'astype'
  from: memory

- message: 'ValueError: time data ''01/12/2026'' does not match format ''%Y-%m-%d'''
  kind: [code.exception, data.malformed]
  fix: Give the format that the data has.
  says: '(?i)format'
  from: Python

- message: 'AttributeError: ''Engine'' object has no attribute ''cursor'''
  kind: dependency.python
  fix: Install SQLAlchemy 2.
  says: '(?i)SQLAlchemy'
  from: memory

# boto3

- message: 'NoRegionError: You must specify a region.'
  kind: [config.job, code.exception]
  fix: Pass region_name.
  says: 'region_name'
  from: botocore

- message: 'ProfileNotFound: The config profile (dev) could not be found'
  kind: [config.job, code.exception]
  fix: Remove profile_name.
  says: 'profile_name'
  from: botocore

- message: 'NoCredentialsError: Unable to locate credentials'
  kind: [access.role, access.iam]
  fix: Make one client and use it again.
  says: '(?i)one (boto3 )?(client|session)|once'
  from: botocore

- message: 'UnknownServiceError: Unknown service: ''bedrock-runtime''. Valid service names are: accessanalyzer, account, acm'
  kind: dependency.python
  fix: Install a newer boto3.
  says: '(?i)newer boto3'
  from: botocore

- message: |-
    ParamValidationError: Parameter validation failed:
    Unknown parameter in input: "ExecutionParameters", must be one of: QueryString, ClientRequestToken, WorkGroup
  kind: [dependency.python, code.exception]
  fix: Install a newer boto3.
  says: '(?i)newer boto3'
  from: botocore

- message: 'AttributeError: ''Glue'' object has no attribute ''start_data_quality_ruleset_evaluation_run'''
  kind: dependency.python
  fix: Install a newer boto3.
  says: '(?i)newer boto3'
  from: botocore

- message: |-
    ParamValidationError: Parameter validation failed:
    Invalid bucket name "s3://acme-data/in": Bucket name must match the regex "^[a-zA-Z0-9.\-_]{1,255}$"
  kind: [code.exception, config.job]
  fix: Pass only the bucket's name.
  says: '(?i)only the bucket|without s3://'
  from: botocore

- message: |-
    ParamValidationError: Parameter validation failed:
    Invalid type for parameter Arguments.--limit, value: 5, type: <class 'int'>, valid types: <class 'str'>
  kind: code.exception
  fix: Pass a str.
  says: 'Arguments\.--limit'
  from: botocore

- message: 'KeyError: ''Contents'''
  kind: [data.empty, missing.path, code.exception]
  fix: 'The listing is empty: use get("Contents", []).'
  says: 'get\(.Contents'
  from: memory

- message: 'TypeError: Float types are not supported. Use Decimal types instead.'
  kind: [code.exception, data.schema]
  fix: Use Decimal.
  says: 'Decimal\('
  from: memory

- message: 'ClientError: An error occurred (404) when calling the HeadObject operation: Not Found'
  kind: missing.path
  fix: Correct the key.
  says: '(?i)key|path'
  from: botocore

- message: 'ClientError: An error occurred (403) when calling the HeadObject operation: Forbidden'
  kind: access.iam
  fix: Allow s3:GetObject.
  says: 's3:GetObject'
  from: botocore

- message: 'ClientError: An error occurred (ExpiredToken) when calling the PutObject operation: The provided token has expired.'
  kind: [access.role, access.iam]
  fix: Use credentials that refresh.
  says: '(?i)refresh|renew'
  from: botocore

- message: 'ClientError: An error occurred (InvalidRequest) when calling the CopyObject operation: The specified copy source is larger than the maximum allowable size for a copy source: 5368709120'
  kind: [limit.quota, code.exception]
  fix: Use the managed copy.
  says: '\.copy\(|multipart'
  from: memory

- message: 'ClientError: An error occurred (InvalidObjectState) when calling the GetObject operation: The operation is not valid for the object''s storage class'
  kind: [missing.path, access.iam, data.malformed]
  fix: Restore the archived objects.
  says: '(?i)restore'
  from: memory

# IAM, KMS and Lake Formation

- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied; Request ID: 1; S3 Extended Request ID: 2; Proxy: null)'
  kind: access.iam
  fix: Allow s3:PutObject.
  says: 's3:PutObject'
  from: memory

- message: 'An error occurred while calling o92.getDynamicFrame. com.amazon.ws.emr.hadoop.fs.shaded.com.amazonaws.services.s3.model.AmazonS3Exception: Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied'
  kind: access.iam
  fix: Allow s3:GetObject and s3:ListBucket.
  says: 's3:GetObject'
  from: memory

- message: 'ClientError: An error occurred (AccessDenied) when calling the ListObjectsV2 operation: Access Denied'
  kind: access.iam
  fix: Allow s3:ListBucket on the bucket.
  says: 's3:ListBucket'
  from: botocore

- message: 'An error occurred while calling o110.parquet. Failed to delete key: orders/_temporary'
  kind: access.iam
  fix: Allow s3:DeleteObject.
  says: 's3:DeleteObject'
  from: memory

- message: 'An error occurred while calling o110.save. AccessDeniedException: orders_$folder$: PUT 0-byte object on orders_$folder$: Access Denied (Service: Amazon S3; Status Code: 403; Error Code: AccessDenied)'
  kind: access.iam
  fix: Allow the folder's marker.
  says: '\$folder\$'
  from: memory

- message: 'ClientError: An error occurred (AccessDeniedException) when calling the GetSecretValue operation: User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: secretsmanager:GetSecretValue on resource: prod/db because no identity-based policy allows the secretsmanager:GetSecretValue action'
  kind: access.iam
  fix: Allow secretsmanager:GetSecretValue.
  says: 'secretsmanager:GetSecretValue'
  from: memory

- message: 'ClientError: An error occurred (AccessDenied) when calling the PutObject operation: User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: s3:PutObject on resource: "arn:aws:s3:::acme-data/a" with an explicit deny in a resource-based policy'
  kind: access.iam
  fix: Change the Deny in the bucket's policy.
  says: 'condition of the resource-based policy'
  from: memory

- message: 'ClientError: An error occurred (AccessDeniedException) when calling the GetTable operation: User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: glue:GetTable on resource: arn:aws:glue:us-east-1:111122223333:catalog with an explicit deny in a service control policy'
  kind: access.iam
  fix: Change the service control policy.
  says: 'service control policy'
  from: memory

- message: 'ClientError: An error occurred (AccessDenied) when calling the GetObject operation: User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: s3:GetObject on resource: "arn:aws:s3:::acme-data/a" because no VPC endpoint policy allows the s3:GetObject action'
  kind: access.iam
  fix: Allow it in the endpoint's policy.
  says: 'endpoint(''s)? policy'
  from: memory

- message: 'ClientError: An error occurred (AccessDenied) when calling the AssumeRole operation: User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::444455556666:role/reader'
  kind: [access.iam, access.role]
  fix: Trust the job's role in the other role.
  says: '(?i)trust'
  from: memory

- message: 'ClientError: An error occurred (AccessControlListNotSupported) when calling the PutObject operation: The bucket does not allow ACLs'
  kind: [access.iam, config.job]
  fix: Send no ACL.
  says: 'ACL'
  from: memory

- message: 'An error occurred while calling o101.pyWriteDynamicFrame. User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: kms:GenerateDataKey on resource: arn:aws:kms:us-east-1:111122223333:key/1234 because no identity-based policy allows the kms:GenerateDataKey action (Service: Amazon S3; Status Code: 403'
  kind: access.kms
  fix: Allow kms:GenerateDataKey.
  says: 'kms:GenerateDataKey'
  from: memory

- message: 'An error occurred while calling o92.getDynamicFrame. The ciphertext refers to a customer master key that does not exist, does not exist in this region, or you are not allowed to access. (Service: Amazon S3; Status Code: 403'
  kind: access.kms
  fix: Allow kms:Decrypt.
  says: 'kms:Decrypt'
  from: memory

- message: 'ClientError: An error occurred (AccessDeniedException) when calling the GetSecretValue operation: Access to KMS is not allowed'
  kind: access.kms
  fix: Allow kms:Decrypt on the secret's key.
  says: 'kms:Decrypt'
  from: memory

- message: 'ClientError: An error occurred (KMS.DisabledException) when calling the GetObject operation: arn:aws:kms:us-east-1:111122223333:key/1234 is disabled.'
  kind: access.kms
  fix: Enable the key.
  says: '(?i)enable'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception Failed to AssociateKmsKey for logGroup /aws-glue/jobs/sec-role/etl/error: The specified KMS key does not exist or is not allowed to be used with LogGroup'
  kind: access.kms
  fix: Let CloudWatch Logs use the key.
  says: 'logs\.'
  from: memory

- message: 'An error occurred while calling o92.getCatalogSource. Insufficient Lake Formation permission(s) on orders (Service: AWSGlue; Status Code: 400; Error Code: AccessDeniedException)'
  kind: access.lake-formation
  fix: Grant SELECT on the table.
  says: 'SELECT'
  from: memory

- message: 'AnalysisException: org.apache.hadoop.hive.ql.metadata.HiveException: MetaException(message:Unable to verify existence of default database: com.amazonaws.services.glue.model.AccessDeniedException: Insufficient Lake Formation permission(s) on default'
  kind: access.lake-formation
  fix: Grant DESCRIBE on the database default.
  says: 'DESCRIBE.*default'
  from: memory

- message: 'An error occurred while calling o101.pyWriteDynamicFrame. Insufficient Lake Formation permission(s): Required Create Table on sales (Service: AWSGlue; Status Code: 400; Error Code: AccessDeniedException)'
  kind: access.lake-formation
  fix: Grant Create Table on the database.
  says: '(?i)Create.Table.*sales'
  from: memory

- message: 'AccessDeniedException: An error occurred (AccessDeniedException) when calling the CreateTable operation: Insufficient Lake Formation permission(s) on s3://acme-data/orders/'
  kind: access.lake-formation
  fix: Grant the data location.
  says: '(?i)DATA.LOCATION'
  from: memory

- message: 'An error occurred while calling o92.getDynamicFrame. User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: lakeformation:GetDataAccess on resource: arn:aws:glue:us-east-1:111122223333:table/sales/orders'
  kind: [access.lake-formation, access.iam]
  fix: Allow lakeformation:GetDataAccess in IAM.
  says: 'lakeformation:GetDataAccess'
  from: memory

- message: 'ResourceNotFoundException: An error occurred (ResourceNotFoundException) when calling the GetSecretValue operation: Secrets Manager can''t find the specified secret.'
  kind: missing.table
  fix: Correct the secret's name or Region.
  says: '(?i)secret.*Region'
  from: memory

- message: 'ParameterNotFound: An error occurred (ParameterNotFound) when calling the GetParameter operation:'
  kind: missing.table
  fix: Correct the parameter's name.
  says: '(?i)parameter'
  from: memory

# Networks

- message: 'ConnectTimeoutError: Connect timeout on endpoint URL: "https://secretsmanager.us-east-1.amazonaws.com/"'
  kind: [network.unreachable, network.vpc]
  fix: Add an interface endpoint for Secrets Manager.
  says: '(?i)interface endpoint.*secretsmanager'
  from: botocore

- message: 'ConnectTimeoutError: Connect timeout on endpoint URL: "https://sts.amazonaws.com/"'
  kind: [network.unreachable, network.vpc]
  fix: Use the Regional STS endpoint.
  says: '(?i)regional'
  from: botocore

- message: 'An error occurred while calling o92.getCatalogSource. Unable to execute HTTP request: Connect to glue.us-east-1.amazonaws.com:443 [glue.us-east-1.amazonaws.com/192.0.2.1] failed: connect timed out'
  kind: [network.unreachable, network.vpc]
  fix: Add an interface endpoint for Glue.
  says: '(?i)interface endpoint.*glue'
  from: memory

- message: 'ConnectTimeoutError: Connect timeout on endpoint URL: "https://acme-data.s3.eu-west-1.amazonaws.com/a.csv"'
  kind: [network.unreachable, network.vpc]
  fix: Add an S3 gateway endpoint, or NAT for another Region.
  says: '(?i)gateway endpoint'
  from: botocore

- message: 'ConnectTimeoutError: Connect timeout on endpoint URL: "https://dynamodb.us-east-1.amazonaws.com/"'
  kind: [network.unreachable, network.vpc]
  fix: Add a gateway endpoint for DynamoDB.
  says: '(?i)gateway endpoint'
  from: botocore

- message: 'EndpointConnectionError: Could not connect to the endpoint URL: "https://glue.us-east-1a.amazonaws.com/"'
  kind: [network.unreachable, config.job]
  fix: Give a Region, not a zone.
  says: 'Region'
  from: botocore

- message: 'ConnectionError: HTTPSConnectionPool(host=''api.example.com'', port=443): Max retries exceeded with url: /v1/orders (Caused by NewConnectionError(''<urllib3.connection.HTTPSConnection object at 0x7f>: Failed to establish a new connection: [Errno 110] Connection timed out''))'
  kind: network.unreachable
  fix: Give the subnet a NAT gateway.
  says: 'NAT'
  from: memory

- message: 'SSLError: HTTPSConnectionPool(host=''api.example.com'', port=443): Max retries exceeded with url: / (Caused by SSLError(SSLCertVerificationError(1, ''[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1007)'')))'
  kind: network.unreachable
  fix: Trust the server's CA.
  says: 'CA\b|certificate'
  from: memory

- message: 'ReadTimeoutError: Read timeout on endpoint URL: "https://lambda.us-east-1.amazonaws.com/2015-03-31/functions/load/invocations"'
  kind: network.unreachable
  fix: Raise read_timeout.
  says: 'read_timeout'
  from: botocore

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception VPC S3 endpoint validation failed for SubnetId: subnet-0abc. VPC: vpc-0abc. Reason: Could not find S3 endpoint or NAT gateway for subnetId: subnet-0abc in Vpc vpc-0abc'
  kind: network.vpc
  fix: Add an S3 gateway endpoint.
  says: '(?i)gateway endpoint'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception At least one security group must open all ingress ports.To limit traffic, the source security group in your inbound rule can be restricted to the same security group'
  kind: network.vpc
  fix: Add a rule from the group to itself.
  says: '(?i)itself|self-ref|same group'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception At least one security group must open all egress ports.'
  kind: network.vpc
  fix: Add an outbound rule.
  says: '(?i)outbound'
  from: memory

- message: 'The specified subnet does not have enough free addresses to satisfy the request. (Service: AmazonEC2; Status Code: 400; Error Code: InsufficientFreeAddressesInSubnet)'
  kind: network.vpc
  fix: Use a larger subnet.
  says: '(?i)subnet'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception DescribeVpcEndpoints action is unauthorized. Unable to validate VPC ID vpc-0abc'
  kind: [access.iam, network.vpc, access.role]
  fix: Allow ec2:DescribeVpcEndpoints.
  says: 'ec2:DescribeVpcEndpoints|AWSGlueServiceRole'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception Unable to resolve any valid connection (Service: AWSGlueJobExecutor; Status Code: 400; Error Code: InvalidInputException)'
  kind: [network.vpc, missing.table, config.job]
  fix: Correct the job's connection.
  says: '(?i)connection'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception Failed to assume the customer''s role. Verify that your VPC has access to STS.'
  kind: [network.vpc, network.unreachable]
  fix: Add an interface endpoint for STS.
  says: '(?i)endpoint.*sts|sts.*endpoint'
  from: memory

- message: 'Glue ETL Marketplace - failed to download connector, activation script exited with code 1'
  kind: [network.vpc, network.unreachable, access.iam, dependency.jvm, config.job]
  fix: Let the job reach ECR in us-east-1.
  says: 'ECR'
  from: memory

- message: 'An error occurred while calling o110.parquet. Unable to execute HTTP request: Timeout waiting for connection from pool'
  kind: limit.throttled
  fix: Raise fs.s3.maxConnections.
  says: 'maxConnections|connection\.maximum'
  from: memory

# Limits

- message: 'ConcurrentRunsExceededException: An error occurred (ConcurrentRunsExceededException) when calling the StartJobRun operation: Concurrent runs exceeded for loader'
  kind: limit.quota
  fix: Turn on queuing, or raise the maximum.
  says: '(?i)queu|concurren'
  from: memory

- message: 'JobName:orders and JobRunId:jr_1 failed to execute with exception Exceeded maximum concurrent compute capacity for your account (Service: AWSGlueJobExecutor; Status Code: 400; Error Code: InvalidInputException)'
  kind: limit.quota
  fix: Turn on queuing, or raise the DPU quota.
  says: '(?i)queu|quota'
  from: memory

- message: 'An error occurred while calling o110.parquet. Please reduce your request rate. (Service: Amazon S3; Status Code: 503; Error Code: SlowDown)'
  kind: limit.throttled
  fix: Write fewer files.
  says: '(?i)fewer'
  from: memory

- message: 'ClientError: An error occurred (ThrottlingException) when calling the GetPartitions operation (reached max retries: 4): Rate exceeded'
  kind: limit.throttled
  fix: Retry with back-off.
  says: '(?i)retr|back'
  from: botocore

- message: 'An error occurred while calling o101.pyWriteDynamicFrame. DynamoDB write exceeds max retry 10'
  kind: limit.throttled
  fix: Raise dynamodb.output.retry, or the table's capacity.
  says: 'dynamodb\.(output\.retry|throughput)'
  from: memory

- message: 'ClientError: An error occurred (ValidationException) when calling the BatchWriteItem operation: Provided list of item keys contains duplicates'
  kind: data.rejected
  fix: Find the repeated keys.
  says: '(?i)key'
  from: memory

- message: 'ClientError: An error occurred (ValidationException) when calling the PutItem operation: Item size has exceeded the maximum allowed size'
  kind: [data.rejected, limit.quota]
  fix: Keep items under 400 KB.
  says: '400 KB'
  from: memory

- message: 'ClientError: An error occurred (ValidationException) when calling the BatchCreatePartition operation: 1 validation error detected: Value at ''partitionInputList'' failed to satisfy constraint: Member must have length less than or equal to 100'
  kind: [code.exception, limit.quota]
  fix: Send at most 100 at a time.
  says: '100'
  from: memory

- message: 'ResourceNumberLimitExceededException: An error occurred (ResourceNumberLimitExceededException) when calling the UpdateTable operation: Number of TABLE_VERSION resources exceeds the limit 100000 per TABLE'
  kind: limit.quota
  fix: Delete old table versions.
  says: '(?i)table versions|SkipArchive'
  from: memory

- message: 'CrawlerRunningException: An error occurred (CrawlerRunningException) when calling the StartCrawler operation: Crawler with name orders has already started'
  kind: [data.conflict, limit.quota]
  fix: Wait until the crawler is ready.
  says: '(?i)wait'
  from: memory

- message: 'AlreadyExistsException: An error occurred (AlreadyExistsException) when calling the CreatePartition operation: Partition already exists.'
  kind: [data.conflict, data.rejected, code.exception]
  fix: Catch the error, or update.
  says: 'AlreadyExistsException|(?i)update'
  from: memory

# Streaming

- message: 'Exception: Missing checkpointLocation argument'
  jobType: gluestreaming
  kind: [config.job, code.exception]
  fix: Pass checkpointLocation.
  says: 'checkpointLocation'
  from: awsglue

- message: 'ValueError: Received invalid window size'
  jobType: gluestreaming
  kind: [config.job, code.exception]
  fix: Write it as "100 seconds".
  says: '\d+ seconds'
  from: awsglue

- message: 'AnalysisException: Queries with streaming sources must be executed with writeStream.start();'
  jobType: gluestreaming
  kind: [code.query, code.exception]
  fix: Do the work in forEachBatch.
  says: '(?i)forEachBatch'
  from: Spark

- message: 'StreamingQueryException: org.apache.kafka.common.errors.TimeoutException: Timed out waiting for a node assignment. Call: describeTopics'
  jobType: gluestreaming
  kind: network.unreachable
  fix: Open the brokers' port, with the matching protocol.
  says: '(?i)broker'
  from: memory

- message: 'StreamingQueryException: Partition orders-3''s offset was changed from 900 to 0, some data may have been missed. Some data may have been lost because they are not available in Kafka any more; either the data was aged out by Kafka or the topic may have been deleted before all the data in the topic was processed. If you don''t want your streaming query to fail on such cases, set the source option "failOnDataLoss" to "false".'
  jobType: gluestreaming
  kind: [missing.path, data.empty, config.job]
  fix: Find what was lost before going on.
  says: '(?i)retention|lost|missing'
  from: Spark

- message: 'StreamingQueryException: Multiple streaming queries are concurrently using s3://acme-data/checkpoint/offsets'
  jobType: gluestreaming
  kind: [data.conflict, config.job]
  fix: Give each query its own checkpoint.
  says: '(?i)own checkpoint'
  from: Spark

- message: 'StreamingQueryException: assertion failed: There are [1] sources in the checkpoint offsets and now there are [2] sources requested by the query. Cannot continue.'
  jobType: gluestreaming
  kind: config.job
  fix: Put the sources back, or start a new checkpoint knowingly.
  says: '(?i)checkpoint'
  from: Spark

- message: 'StreamingQueryException: Rate exceeded for shard shardId-000000000001 in stream orders under account 111122223333. (Service: AmazonKinesis; Status Code: 400; Error Code: ProvisionedThroughputExceededException)'
  jobType: gluestreaming
  kind: limit.throttled
  fix: Read less often, or add shards.
  says: '(?i)shard'
  from: memory

- message: 'StreamingQueryException: Stream orders under account 111122223333 not found. (Service: AmazonKinesis; Status Code: 400; Error Code: ResourceNotFoundException)'
  jobType: gluestreaming
  kind: missing.table
  fix: Correct the stream's name or Region.
  says: '(?i)stream'
  from: memory

- message: 'StreamingQueryException: org.apache.kafka.common.errors.TopicAuthorizationException: Not authorized to access topics: [orders]'
  jobType: gluestreaming
  kind: [access.database, access.iam]
  fix: Allow reading the topic.
  says: 'kafka-cluster:|ACL'
  from: memory

# As people paste them: wrapped, cut short, or with a piece of the log

- message: 'Command failed with exit code 1'
  log: |-
    Collecting pyodbc
      Downloading pyodbc-4.0.30.tar.gz (266 kB)
        src/pyodbc.h:56:10: fatal error: sql.h: No such file or directory
        error: command 'gcc' failed with exit status 1
      ERROR: Failed building wheel for pyodbc
    Traceback (most recent call last):
      File "/tmp/runscript.py", line 112, in <module>
        download_and_install(args.extra_py_files)
      File "/tmp/runscript.py", line 63, in download_and_install
        subprocess.check_call([sys.executable, "-m", "pip", "install", "--target={}".format(install_path), local_file_path])
    subprocess.CalledProcessError: Command '['/usr/local/bin/python', '-m', 'pip', 'install', '/tmp/acme-0.1-py3-none-any.whl']' returned non-zero exit status 1.
  jobType: pythonshell
  kind: dependency.python
  fix: Use a version with a wheel.
  says: 'wheel'
  from: memory

- message: 'Command failed with exit code 1'
  log: |-
    WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.HTTPSConnection object at 0x7f2>: Failed to establish a new connection: [Errno 101] Network is unreachable',)': /simple/pymysql/
    ERROR: Could not find a version that satisfies the requirement pymysql (from acme==0.1) (from versions: none)
    ERROR: No matching distribution found for pymysql (from acme==0.1)
    Traceback (most recent call last):
      File "/tmp/runscript.py", line 63, in download_and_install
        subprocess.check_call(command)
    subprocess.CalledProcessError: Command '['pip', 'install', '/tmp/acme-0.1-py3-none-any.whl']' returned non-zero exit status 1.
  jobType: pythonshell
  kind: dependency.python
  fix: Give pip a route, or wheels in S3.
  says: '^.*NAT'
  from: memory

- message: |-
    Error Category: IMPORT_ERROR; Failed Line Number: 6; ImportError: 
    A module that was compiled using NumPy 1.x cannot be run in
    NumPy 2.0.2 as it may crash. To support both 1.x and 2.x
    versions of NumPy, modules must be compiled with NumPy 2.0.
  glueVersion: '4.0'
  kind: dependency.python
  fix: Pin NumPy 1.
  says: 'numpy==1\.'
  from: memory

- message: 'Error Category: UNCLASSIFIED_ERROR; Failed Line Number: 27; ClientError: An error occurred (AccessDenied) when calling the CopyObject operation: Access Denied'
  kind: access.iam
  fix: Allow reading the source and writing the target.
  says: '(?s)s3:GetObject.*s3:PutObject|s3:PutObject.*s3:GetObject'
  from: memory

- message: 'Error Category: UNCLASSIFIED_ERROR; Failed Line Number: 19; ConnectTimeoutError: Connect timeout on endpoint URL: "https://ssm.eu-central-1.amazonaws.com/"'
  kind: network.unreachable
  fix: Add an interface endpoint for SSM.
  says: 'interface endpoint for ssm'
  from: botocore

- message: 'An error occurred while calling o104.getDynamicFrame. Unable to execute HTTP request: Connect to secretsmanager.ap-south-1.amazonaws.com:443 [secretsmanager.ap-south-1.amazonaws.com/192.0.2.7, secretsm...'
  kind: network.unreachable
  fix: Add an interface endpoint for Secrets Manager.
  says: 'interface endpoint for secretsmanager'
  from: memory

- message: 'Command failed with exit code 2'
  log: |-
    usage: load.py [-h] --day DAY
    load.py: error: the following arguments are required: --day
  jobType: pythonshell
  kind: config.job
  fix: Pass --day.
  says: 'Add --day'
  from: Python

- message: 'TypeError: getResolvedOptions() missing 1 required positional argument: ''options'''
  kind: code.exception
  fix: Pass sys.argv and a list of names.
  says: 'sys\.argv'
  from: awsglue

- message: 'Error Category: UNCLASSIFIED_ERROR; Failed Line Number: 14; KeyError: ''source-bucket'''
  log: |-
    Traceback (most recent call last):
      File "/tmp/orders.py", line 14, in <module>
        bucket = args['source-bucket']
    KeyError: 'source-bucket'
  kind: [config.job, code.exception]
  fix: Look the argument up with underscores.
  says: '(?i)underscore'
  from: awsglue

- message: |-
    Traceback (most recent call last):
      File "/tmp/orders.py", line 9, in <module>
        bucket = os.environ['BUCKET']
      File "/usr/lib/python3.10/os.py", line 680, in __getitem__
        raise KeyError(key) from None
    KeyError: 'BUCKET'
  kind: [config.job, code.exception]
  fix: Pass it as an argument, and read it with getResolvedOptions.
  says: 'getResolvedOptions'
  from: Python

- message: 'TypeError: ''module'' object is not callable'
  kind: code.exception
  fix: Import the class or function from the module.
  says: '(?i)from .*import'
  from: Python

- message: 'AttributeError: module ''datetime'' has no attribute ''now'''
  kind: code.exception
  fix: Import datetime from datetime.
  says: 'from datetime import datetime'
  from: Python

- message: 'AttributeError: ''s3.ServiceResource'' object has no attribute ''get_object'''
  kind: code.exception
  fix: Use a client, not a resource.
  says: 'boto3\.client'
  from: botocore

- message: 'AttributeError: ''S3'' object has no attribute ''Bucket'''
  kind: code.exception
  fix: Use a resource, not a client.
  says: 'boto3\.resource'
  from: botocore

- message: 'Error Category: UNCLASSIFIED_ERROR; Failed Line Number: 52; TypeError: ApplyMapping.__call__() missing 1 required positional argument: ''mappings'''
  kind: code.exception
  fix: Pass mappings.
  says: 'mappings'
  from: awsglue

- message: |-
    PythonException: 
      An exception was thrown from the Python worker. Please see the stack trace below.
    Traceback (most recent call last):
      File "/opt/amazon/spark/python/lib/pyspark.zip/pyspark/serializers.py", line 471, in loads
        return cloudpickle.loads(obj, encoding=encoding)
    ModuleNotFoundError: No module named 'helpers'
  kind: dependency.python
  fix: Ship the module to the workers.
  says: '--extra-py-files'
  from: memory

- message: |-
    Exception: Job failed with error: An error occurred while calling o98.getCatalogSource.
    : com.amazonaws.services.glue.model.AccessDeniedException: Insufficient Lake Formation permission(s): Required Describe on sales (Service: AWSGlue; Status Code: 400; Error Code: AccessDeniedExce
  kind: access.lake-formation
  fix: Grant Describe on the database.
  says: 'Describe on sales'
  from: memory

- message: 'ImportError: cannot import name ''url_quote'' from ''werkzeug.urls'' (/home/spark/.local/lib/python3.10/site-packages/werkzeug/urls.py)'
  kind: dependency.python
  fix: Pin a werkzeug that has it.
  says: 'werkzeug'
  from: memory

- message: 'AttributeError: module ''awswrangler.athena'' has no attribute ''to_iceberg'''
  jobType: pythonshell
  kind: dependency.python
  fix: Install a newer awswrangler.
  says: 'awswrangler.*to_iceberg'
  from: awswrangler

- message: 'ValueError: Invalid endpoint: https://s3..amazonaws.com'
  kind: [config.job, code.exception]
  fix: 'The Region is empty: pass one.'
  says: 'region_name'
  from: botocore

- message: 'S3UploadFailedError: Failed to upload /tmp/out.csv to acme-reports/out.csv: An error occurred (AccessDenied) when calling the PutObject operation: Access Denied'
  kind: access.iam
  fix: Allow s3:PutObject.
  says: 'Allow s3:PutObject'
  from: memory

- message: 'ClientError: An error occurred (MessageRejected) when calling the SendEmail operation: Email address is not verified. The following identities failed the check in region US-EAST-1: etl@example.com'
  kind: [config.job, access.iam, data.rejected]
  fix: Verify the address in SES.
  says: '(?i)verify'
  from: memory

- message: 'ModuleNotFoundError: No module named ''pg'''
  kind: dependency.python
  fix: Install PyGreSQL, or use another driver.
  says: 'PyGreSQL|psycopg2'
  from: memory

- message: 'TypeError: can''t compare offset-naive and offset-aware datetimes'
  kind: code.exception
  fix: Give both times a zone.
  says: 'timezone\.utc'
  from: Python

- message: 'LAUNCH ERROR | Error downloading from S3 for bucket: aws-glue-assets-111122223333-us-east-1, key: scripts/orders.py.User: arn:aws:sts::111122223333:assumed-role/etl/GlueJobRunnerSession is not authorized to perform: s3:GetObject on resource: "arn:aws:s3:::aws-glue-assets-111122223333-us-east-1/scripts/orders.py" because no identity-based polPlease refer logs for details.'
  kind: access.iam
  fix: Allow s3:GetObject on the script.
  says: 'Allow s3:GetObject'
  from: memory
