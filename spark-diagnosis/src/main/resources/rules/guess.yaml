# The last resort: common words only, for errors that no other rule knows. A guess is kept only
# if it was mostly right on published errors, with every other rule turned off.

- id: sounds-like-a-missing-column
  kind: code.query
  rank: guess
  match: '(?i)\b(column|attribute)s?\b.{0,80}(not (be )?(found|resolved|present)|does ?n.t exist|does not exist)|(find|resolve|no such|unknown|missing) (the |a )?column|\b(sql|query|predicate|expression|statement|clause|subquery)\b.{0,60}(invalid|not valid|syntax|unsupported|not supported|cannot|can not)|(invalid|unsupported|parse|parsing) (the )?(sql|query|predicate|expression|statement)'
  summary: The error's wording points to a query or a predicate that cannot be used as it is written.
  fixes:
    - title: Print the query as it is sent, and correct it
      detail: Check each column against the schema. A push-down predicate may name only partition columns.
  examples: 'acme.Failure: the predicate day = ? is not supported here'
  nearMisses: 'acme.Failure: the column is full'

- id: sounds-like-a-missing-path
  kind: missing.path
  inspects: input
  rank: guess
  match: '(?i)\b(file|path|directory|folder|bucket|prefix|object|location|s3[an]?://\S+)s?\b.{0,120}(not (be )?(found|located|present)|does ?n.t exist|does not exist|is missing)|(find|locate|no such|missing|open) (the |a |any )?([a-z]+ )?(file|path|director|folder|bucket)|\bno (\w+ )?files?\b.{0,30}\b(found|in|at)\b'
  summary: The error's wording points to a file or path that does not exist{?, {path}}.
  fixes:
    - title: Check the path, and whatever should have written it
      detail: Look for a typo, a wrong date or a late upstream job.
  examples: 'acme.Failure: could not find the manifest file'
  nearMisses: 'acme.Failure: the file is too large'

- id: sounds-like-the-network
  kind: network.unreachable
  rank: guess
  match: '(?i)timed? ?out\b|Timeout(Exception|Error)|unreachable|(unable to|cannot|can''t|could not|failed to|couldn''t) (connect|reach|establish|open (a )?connection|create connection)|\bconnection (error|fail|lost|broke|attempt)|\b(Connection|Communications?|Network|Socket|Transport|URL|Proxy)\w*(Error|Exception)|\b(ssl|tls|dns|socket|handshake)\b|\bI/?O (error|exception)|\b50[234]\b.{0,20}(Gateway|Unavailable)'
  summary: The error's wording points to a connection that failed or timed out.
  fixes:
    - title: Check the path from the job to {host|the server}
      detail: >-
        Check the connection's subnet, routes and security groups, and that the server was up at that
        time.
  examples: 'acme.Failure: unable to connect to the warehouse'
  nearMisses: 'acme.Failure: the connection name is too long'

- id: sounds-like-a-schema
  kind: data.schema
  rank: guess
  match:
    - '(?i)\bschemas?\b|\b(data|column|field|logical|parquet|avro|sql|hive|spark|jdbc|primitive|decimal) ?types?\b|\btypes? (mismatch|conversion|is not|not supported)|(incompatible|unsupported|unexpected|unknown|invalid|wrong|mismatched) (\w+ )?(type|column|field)|(cannot|can not|can''t|could not|unable to|failed to) (be )?(cast|convert|coerce|promote|merge)|\b(var)?char( |\()(length|\d)|\b(decimal|precision|scale)\b|\b(struct|array|map)<|\b(String|Long|Integer|Double|Struct|Array|Map|Timestamp|Null|Boolean|Binary|Choice)(Type|Node)\b|expected .{0,80} but (got|found|was)|type expected at the position|number of (columns|fields)'
    - 'org\.apache\.avro\.|parquet\.schema|\b\w*Schema\w*(Exception|Error)'
  summary: The error's wording points to columns or types that do not match.
  fixes:
    - title: Compare the data's schema with the table's
      detail: Call printSchema() just before the failing line, and find out why it differs.
  examples: 'acme.Failure: expected a struct but got an array'
  nearMisses: 'acme.Failure: the prototype failed'

- id: sounds-like-a-refused-write
  kind: data.rejected
  rank: guess
  match: '(?i)\bconstraint\b|\bviolat|\bduplicate\b|too (long|large|big)\b|\brejected\b|\b(insert|copy)\b.{0,30}failed|exceeds (the )?max(imum)? (\w+ )?(length|size)|\bSQLDataException|\bDataError\b'
  summary: The error's wording points to rows that the target refused.
  fixes:
    - title: Start from the target's own message
      detail: It is at the end of the quoted error, or in the target's log at that time.
  examples: 'acme.Failure: 12 rows were rejected'
  nearMisses: 'acme.Failure: the constraints file is stale'

- id: other-spark-error-class
  kind: code.query
  rank: guess
  match: '(^|: )\[[A-Z]{2,}(_[A-Z0-9]+)+(\.[A-Z_0-9]+)?\] |^Spark Error Class: [A-Z]'
  unless: TASK_WRITE_FAILED|WRITING_JOB_|INTERNAL_ERROR|STREAM_FAILED|STATE_STORE|CHECKPOINT|JOB_CANCELLED|STAGE_MATERIALIZATION|FAILED_JDBC|_LEGACY_ERROR|DATA_SOURCE_EXTERNAL|FAILED_RENAME
  summary: Spark refused an operation as the script wrote it.
  fixes:
    - title: Correct the operation at the failing line
      detail: The error class in brackets is described under "Error Conditions" in Spark's documentation.
  examples: '[INVALID_WINDOW_SPEC_FOR_AGGREGATION_FUNC] Cannot specify ORDER BY or a window frame.'
  nearMisses: '[TASK_WRITE_FAILED] Task failed while writing rows to s3://lake/out.'

- id: sounds-like-a-setting
  kind: config.job
  rank: guess
  match:
    - '(?i)\b(option|parameter|argument|propert(y|ies)|config\w*|setting|version|format|mode|region|url|uri|arn)s?\b.{0,120}(invalid|not (a )?valid|not (be )?(set|specified|provided|supported|defined|configured|allowed|recognized|found|null|empty)|unsupported|required|missing|must )|(invalid|illegal|unsupported|unknown|unrecognized|missing|required|specify|provide|no) (an? |the )?(\w+ )?(option|parameter|argument|propert|config|setting|version|format|mode|region|url|uri|arn)|(valid|allowed|allowable|supported|possible|accepted) (values?|options?)\b|must be (one of|set|specified|provided|configured)'
    - 'InvalidInputException|InvalidParameter\w*|InvalidRequestException|ValidationException|InvalidArgument|\w*Config\w*(Exception|Error)|(^|[^\w.])spark\.[a-z]+\.[a-z][\w.]*\w[\W]{0,3}( to\b|=)'
  summary: The error's wording points to a setting, option or argument that is missing or wrong.
  fixes:
    - title: Correct the value that the error names
      detail: Look in the job's definition and parameters, and in the options of the call at the failing line.
  examples:
    - 'acme.Failure: compression option FAST is not valid'
    - 'acme.Failure: set spark.sql.ansi.enabled to false'
  nearMisses:
    - 'acme.Failure: the optional step was skipped'
    - 'org.apache.spark.sql.execution.QueryExecutionException: Failed to finish'
    - 'acme.Failure: in org.apache.spark.sql.execution.Writer Failed to finish'

- id: other-python-exception
  kind: code.exception
  rank: guess
  match: '^(?P<exception>([a-z_]\w*\.)*[A-Z]\w*Error)(:|$)'
  unless: '^(java|javax|org|com|scala|software|py4j)\.|^Py4J|CalledProcessError'
  summary: The script, or a library that it calls, raised {exception|an exception}.
  fixes: &other-python-exception
    - title: Start from the line in the traceback
      detail: No rule knows this exception. If it recurs, add a rule for it in glue-triage.yaml.
  examples: 'acme.ledger.BalanceError: off by 12'
  nearMisses: 'java.lang.InternalError: a fault occurred'

- id: script-exception
  kind: code.exception
  rank: guess
  match: '^(?P<exception>([a-z_]\w*\.)*[A-Z]\w*)(:|$)'
  unless: '^(java|javax|org|com|scala|software|py4j|io|net)\.|^Py4J|^SystemExit|PythonException|CalledProcessError'
  context: 'File "[^"]+", line \d+'
  summary: The script, or a library that it calls, raised {exception|an exception}.
  fixes: *other-python-exception
  examples: |
    Traceback (most recent call last):
      File "/tmp/job.py", line 3, in <module>
        close()
    acme.OutOfBalance: off by 12
  nearMisses: 'OutOfBalance: off by 12'

- id: other-jvm-exception
  kind: code.exception
  rank: guess
  facts: {type: [IllegalArgumentException, NoSuchElementException, ClassCastException, UnsupportedOperationException, MatchError]}
  match: '^None\.get$|^requirement failed|^assertion failed'
  unless: not an instance of declaring class
  extract:
    - 'calling o\d+\.(?P<source>getDynamicFrame|getCatalogSource|getCatalogSink|getSource|getSink|getJDBCSink)\. (: )?([\w.]*NoSuchElementException: )?(None\.get)'
    - 'IllegalArgumentException\s+at \S+\.(?P<reader>ClassReader)\.<init>'
  summary: A call that the script made was refused with {exception|an exception}.
  fixes:
    - title: '{?Give the table or connection behind {source}() the value that it lacks}'
      detail: >-
        That is the usual reason. A JDBC connection needs a URL, a user name and a password. A table needs a location
        and a classification, and cannot be a view.
    - title: '{?Build the job''s jars for the Java that it runs on, so that {reader} can read them}'
      detail: This error usually means a class that was built for a newer Java. Glue has Java 8 up to 4.0, and 17 in 5.0.
    - title: Check the values that the script passes at that line
      detail: >-
        Look for a null, an empty option or an empty input. The first frames of the error say which call
        refused them.
  examples: 'java.util.NoSuchElementException: None.get'
  nearMisses: 'java.io.IOException: unexpected state'

- id: file-not-downloaded
  kind: access.iam
  rank: guess
  match: 'Failed to download file path: (?P<path>s3[an]?://[^\s,]+)'
  summary: Spark listed {path|a file} but could not download it. The usual reason is a denial.
  fixes:
    - title: Check that the job's role has s3:GetObject on that file, and kms:Decrypt on its key
      detail: >-
        If the role may read the table only through Lake Formation, read it with create_dynamic_frame.from_catalog,
        since spark.sql goes to S3 directly. The executor's log has S3's own answer.
  examples: 'org.apache.spark.sql.execution.datasources.FileDownloadException: Failed to download file path: s3://lake/a/part-0.parquet, range: 0-10'
  nearMisses: 'Failed to download the report'
