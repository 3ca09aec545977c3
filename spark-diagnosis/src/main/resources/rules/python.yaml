# Traps of Python itself, as Glue's scripts meet them.

- id: exit-with-success
  kind: code.exception
  rank: wrapper
  match: '(^|^Traceback .* )SystemExit(: (0|None)|:)?$'
  summary: The script called sys.exit() to end with success. Glue counts even that as a failure.
  fixes:
    - title: Replace sys.exit() by a return from a main() function
      detail: >-
        The script must end by reaching its last line. Call job.commit() only if all that was read has been written,
        since a bookmark then skips that input. If the exit follows an error, raise that error instead.
  examples: 'SystemExit: 0'
  nearMisses: 'SystemExit: 10'

- id: command-failed
  kind: code.exception
  rank: wrapper
  facts: {type: CalledProcessError}
  summary: A command that the script ran ended with an error.
  fixes:
    - title: Read the command's own output, just above this error
      detail: If the script captures it, log the exception's stderr. In place of pip install, use --additional-python-modules.
  examples: 'subprocess.CalledProcessError: Command ''gpg'' returned non-zero exit status 2.'
  nearMisses: Command failed with exit code 1

- id: name-not-imported
  kind: code.exception
  rank: generic
  match:
    - 'name ''(?P<context>glueContext|glue_context|spark|sc|sqlContext)'' is not defined'
    - 'name ''(?P<frame>DynamicFrame(Collection)?)'' is not defined'
    - 'name ''(?P<options>getResolvedOptions)'' is not defined'
    - 'name ''(?P<transform>ApplyMapping|ResolveChoice|DropNullFields|SelectFields|DropFields|Join|Filter|Map|Relationalize|SelectFromCollection)'' is not defined'
    - 'name ''(?P<type>Struct(Type|Field)|(String|Integer|Long|Double|Float|Boolean|Date|Timestamp|Decimal|Array|Map)Type)'' is not defined'
    - 'name ''(?P<function>col|lit|when|udf|expr|explode|concat(_ws)?|coalesce|to_(date|timestamp|json)|from_json|current_(date|timestamp)|regexp_\w+|row_number|input_file_name|date_format|trim|struct)'' is not defined'
    - 'name ''(?P<notebook>dbutils|display|get_ipython)'' is not defined'
    - 'name ''(?P<json>true|false|null)'' is not defined'
    - 'name ''(?P<name>\w+)'' is not defined'
  confirmedBy: NameError
  unless: free variable
  summary: The script uses a name that it has not imported or set.
  fixes:
    - title: '{?Create {context} before the script uses it}'
      detail: >-
        Use glueContext = GlueContext(SparkContext.getOrCreate()) and spark = glueContext.spark_session. A module
        does not see the script's variables, so pass them in.
    - title: '{?Add "from awsglue.dynamicframe import {frame}"}'
    - title: '{?Add "from awsglue.utils import {options}"}'
    - title: '{?Add "from awsglue.transforms import {transform}"}'
    - title: '{?Add "from pyspark.sql.types import {type}"}'
    - title: '{?Add "from pyspark.sql.functions import {function}"}'
    - title: '{?Replace {notebook}, which only Databricks or a notebook has}'
      detail: Use show() to print rows, getResolvedOptions() for arguments, and boto3 for files and secrets.
    - title: '{?Write True, False or None in place of {json}}'
    - title: Import or set {name|the name} before that line, or correct its spelling
      detail: If it is set inside an "if" or a "try", that part did not run this time.
  examples: 'NameError: name ''col'' is not defined'
  nearMisses: 'ValueError: the name is not defined'

- id: module-used-as-class
  kind: code.exception
  rank: generic
  match:
    - '''module'' object is not callable'
    - 'module ''(?P<dates>datetime)'' has no attribute ''(now|utcnow|today|strptime|strftime|from\w+)'''
    - 'type object ''datetime\.datetime'' has no attribute ''(?P<inner>datetime|timedelta|timezone)'''
  confirmedBy: [TypeError, AttributeError]
  summary: The script mixes up a module and a class or function inside it.
  fixes:
    - title: '{?Write "from {dates} import datetime"}'
    - title: '{?Write "from datetime import {inner}", and use it with no "datetime." in front}'
    - title: Use "from module import name" for what the script calls
  examples: 'AttributeError: module ''datetime'' has no attribute ''now'''
  nearMisses: 'TypeError: ''int'' object is not callable'

- id: time-without-zone
  kind: code.exception
  rank: generic
  match: 'offset-naive and offset-aware|tz-naive and tz-aware'
  confirmedBy: TypeError
  summary: The script compares a time that has a time zone with one that has none.
  fixes:
    - title: Give both times a zone, as datetime.now(timezone.utc) does
      detail: Times from boto3, such as LastModified, have one.
  examples: 'TypeError: can''t compare offset-naive and offset-aware datetimes'
  nearMisses: 'TypeError: can''t compare datetime.datetime to datetime.date'

- id: value-was-none
  kind: code.exception
  rank: generic
  match:
    - '''NoneType'' object (has no attribute ''(?P<method>\w+)''|is not (subscriptable|iterable))|type ''NoneType'' has no len'
    - 'must be .{1,80}, not ''?None(Type)?\b|not supported between instances of .*''NoneType'''
  confirmedBy: [AttributeError, TypeError]
  summary: The script used a value that was None{?, and asked it for {method}}.
  fixes:
    - title: Handle None at the line in the traceback
      detail: >-
        In a UDF, a null in the data arrives as None: test for it, and return None. Elsewhere, a lookup found nothing
        or a function returned nothing.
  examples: 'AttributeError: ''NoneType'' object has no attribute ''strip'''
  nearMisses: 'AttributeError: ''str'' object has no attribute ''get'''

- id: not-json-serializable
  kind: code.exception
  rank: generic
  match: '(Object of type ''?(?P<type>\w+)''? )?is not JSON serializable'
  confirmedBy: TypeError
  summary: json.dumps() does not know how to write {type|one of the values}.
  fixes:
    - title: Convert the {type|odd} value first, or pass default=str to json.dumps()
      detail: default=str writes dates and decimals as text.
  examples: 'TypeError: Object of type Decimal is not JSON serializable'
  nearMisses: 'TypeError: the object is not serializable'

- id: json-lines-as-one
  kind: data.malformed
  confidence: likely
  match: 'Extra data: line \d+ column|^ValueError: Trailing data'
  confirmedBy: JSONDecodeError
  summary: The text holds several JSON values, and the script parses it as one.
  fixes:
    - title: Parse each line by itself, or pass lines=True to pandas
      detail: Spark writes one JSON value on each line.
  examples: 'json.decoder.JSONDecodeError: Extra data: line 2 column 1 (char 88)'
  nearMisses: 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'

- id: not-json-at-all
  kind: data.malformed
  confidence: likely
  match: 'Expecting value: line 1 column 1 \(char 0\)'
  confirmedBy: JSONDecodeError
  summary: The script parsed text that is empty, or is not JSON from its first character.
  fixes:
    - title: Find out why the text is empty or not JSON
      detail: For a reply, check its status before calling json(). In S3, a folder's marker and _SUCCESS are empty objects.
  examples: 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
  nearMisses: 'json.decoder.JSONDecodeError: Expecting value: line 4 column 9 (char 80)'

- id: text-cannot-be-encoded
  kind: data.malformed
  confidence: likely
  match: '''(ascii|latin-1|charmap)'' codec can''t encode'
  confirmedBy: UnicodeEncodeError
  summary: The script writes or prints text in an encoding that lacks some of its characters.
  fixes:
    - title: Write the text as UTF-8, with encoding="utf-8" or encode("utf-8")
  wontHelp: errors="ignore", which drops characters silently
  examples: 'UnicodeEncodeError: ''ascii'' codec can''t encode character in position 7: ordinal not in range(128)'
  nearMisses: 'UnicodeDecodeError: ''ascii'' codec can''t decode byte 0xe9 in position 4'

- id: gzip-read-as-text
  kind: data.malformed
  blames: read
  confidence: likely
  match: 'can''t decode byte 0x8b in position 1:'
  confirmedBy: UnicodeDecodeError
  summary: The script reads a gzip file as text.
  fixes:
    - title: Decompress it first, with gzip.decompress() or compression="gzip"
  examples: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0x8b in position 1: invalid start byte'
  nearMisses: 'UnicodeDecodeError: ''utf-8'' codec can''t decode byte 0x8b in position 17: invalid start byte'

- id: date-format-differs
  kind: code.exception
  rank: generic
  match: 'time data .{1,100} (does not|doesn''t) match format|unconverted data remains'
  confirmedBy: ValueError
  summary: A date in the data or in an argument does not fit the format that the script gives.
  fixes:
    - title: Give strptime() or to_datetime() the format that the value really has
      detail: If only some values differ, find out where they come from. errors="coerce" would turn them into nulls.
  examples: 'ValueError: time data ''01/12/2026'' does not match format ''%Y-%m-%d'''
  nearMisses: 'ValueError: no time data'

- id: folder-not-writable
  kind: code.exception
  confidence: likely
  match: '\[Errno (13|30)\] (Permission denied|Read-only file system): '''
  confirmedBy: [PermissionError, OSError]
  unless: 's3[an]?:/|: ''/tmp/'
  summary: The script uses a local path that the job's user may not write to.
  fixes:
    - title: Write local files under /tmp
      detail: Upload them to S3 before the script ends, since the worker's disk is not kept.
  wontHelp: IAM permissions
  examples: 'PermissionError: [Errno 13] Permission denied: ''report.csv'''
  nearMisses: 'PermissionError: Forbidden'

- id: local-file-missing
  kind: missing.path
  confidence: likely
  rerun: no
  match: '\[Errno 2\] No such file or directory: ''(?P<local>[\w.][\w./-]*\.(json|ya?ml|ini|conf|cfg|toml|sql|properties|pem|env))'''
  confirmedBy: FileNotFoundError
  summary: The script opens {local|a file}, which is not on the worker's disk.
  fixes:
    - title: Add the file's S3 path to --extra-files, and open it by its bare name
      detail: Glue copies only the script and the files that the job lists, and keeps none of their folders. Or read it from S3 with boto3.
  examples: 'FileNotFoundError: [Errno 2] No such file or directory: ''conf/job.yaml'''
  nearMisses: 'FileNotFoundError: [Errno 2] No such file or directory: ''s3://lake/conf/job.json'''
