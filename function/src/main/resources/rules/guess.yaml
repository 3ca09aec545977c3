# The last resort: common words only, for errors that no other rule knows.

- id: sounds-like-a-conflict
  kind: data.conflict
  rank: guess
  rerun: maybe
  match: '(?i)(acquire|obtain|get|release) (the |a )?(\w+ )?lock|\block (timeout|timed out|is held|acquisition)|\bis locked\b|concurrent(ly)? (writ|updat|commit|modif|transaction|operation|run)|\bconflict(ing)? (commit|write|update|transaction|change|operation)|another (writer|process|transaction|job|instance)|\bConflict\b|\bIn Use\b|\bdeadlock|already (in progress|being)|PreconditionFailed'
  summary: The error's wording points to a lock or a concurrent write.
  fixes:
    - title: Check what else wrote to the target at that time
      detail: Keep the writers from overlapping, and look for a lock that an earlier run left behind.
  examples: 'org.apache.hudi.exception.HoodieException: Failed to obtain lock on the table'
  nearMisses: 'acme.Failure: could not read the block'

- id: sounds-like-a-login
  kind: access.database
  rank: guess
  match: '(?i)\b(un|be |not |to )authenticated?\b|authenticati(on|ng)|\blog(in|on) (denied|error|failure)|(invalid|incorrect|wrong|bad|expired) (user|password|credential|token|api.?key)|password (has )?expired|account is locked|\bprivileges?\b'
  summary: The error's wording points to a refused login or a missing privilege.
  fixes:
    - title: Check the credentials that the job sends
      detail: They may be missing, expired or rotated, or their user may lack a grant.
  examples: 'acme.Failure: the caller must be authenticated first'
  nearMisses: 'acme.Failure: the author is unknown'

- id: sounds-like-a-denial
  kind: access.iam
  rank: guess
  match: '(?i)\b(un|not )authori[sz]ed|\bdenied\b|\bforbidden\b|\bpermissions?\b|(no|have|get) access\b|(unable to|cannot|can''t|could not) access|\b403\b'
  summary: The error's wording points to a missing permission.
  fixes:
    - title: Find the denied call in CloudTrail
      detail: Search for AccessDenied by {role|the job's role} at the time of the error.
  examples: 'acme.Failure: the caller does not have permission for this'
  nearMisses: 'acme.Failure: permissive mode is off'

- id: sounds-like-throttling
  kind: limit.throttled
  rank: guess
  match: '(?i)throttl|rate.?limit|too many requests|\bpool (is )?(exhausted|full|shut)|waiting for (a )?connection|\bslow down|throughput'
  summary: The error's wording points to throttling.
  fixes:
    - title: Send fewer requests at once
      detail: Use fewer partitions or workers against that service, and retry with back-off.
  examples: 'acme.Failure: the rate limit was hit'
  nearMisses: 'acme.Failure: the rate is negative'

- id: sounds-like-a-lost-executor
  kind: executor.lost
  rank: guess
  match: '(?i)\bshuffle\b.*(fail|lost|missing|corrupt)|(fail|lost|missing).*\bshuffle|\b(executor|slave|container|worker|node)s?\b.{0,40}\b(lost|died|dead|exited|killed|failed|unhealthy)|heartbeat|RpcTimeoutException|Cannot receive any reply|RpcEndpointNotFound'
  summary: The error's wording points to a lost executor.
  fixes:
    - rerun-if-safe
    - record-evidence
  examples: 'org.apache.spark.rpc.RpcTimeoutException: Cannot receive any reply from 10.0.0.4:4040 in 120 seconds'
  nearMisses: 'acme.Failure: the executor pool is idle'

- id: sounds-like-a-missing-library
  kind: dependency.jvm
  rank: guess
  match:
    - '(?i)\b(class|driver|jar|plugin|connector|codec|serde|provider|data ?source|file ?system|extension)\b.{0,80}(not (be )?(found|loaded|available|registered|instantiated)|missing)|(load|find|instantiate|initialize|locate) (the |a )?(\w+ )?(class|driver|jar|plugin|connector|codec|serde)\b|\bclass ?path\b|download connector|(does not implement|is not an? (instance|subclass|subtype) of)|unnamed module of loader.*loader org'
    - '\b(org|com|io|net|scala)\.[\w.$]+ cannot be cast to (class )?(org|com|io|net|scala)\.'
  summary: The error's wording points to a JVM library that is missing, or does not fit this version of Spark.
  fixes:
    - title: Check the job's jars and extensions
      detail: >-
        Each must be built for {version|this Glue version} and loaded once, and a table format's
        extensions must be set in --conf.
  examples: class org.apache.spark.sql.Plan cannot be cast to class io.acme.Command
  nearMisses: 'acme.Failure: the driver''s name is too short'

- id: sounds-like-a-missing-module
  kind: dependency.python
  rank: guess
  match: '(?i)\b(module|package|wheel|egg|librar(y|ies)|dependenc(y|ies)|distribution)\b.{0,80}(not (be )?(found|installed|imported|available)|missing|required|incompatible)|(import|install)(ing|ation of)? (the )?(\w+ )?(module|package|wheel|librar)|pip3? install|please (install|upgrade)|botocore\.exceptions\.DataNotFoundError|Unable to load data for:'
  summary: The error's wording points to a Python module that is missing or packaged wrongly.
  fixes:
    - title: Check how the job gets that module
      detail: >-
        Your own code goes in --extra-py-files, and a public package, under the name that its makers give,
        in --additional-python-modules. One with native code or data files does not work from a zip.
  examples: 'acme.Failure: the xlrd package is required for this file'
  nearMisses: 'acme.Failure: the package was delivered'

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
  rank: guess
  match: '(?i)\b(file|path|directory|folder|bucket|prefix|object|location|s3[an]?://\S+)s?\b.{0,120}(not (be )?(found|located|present)|does ?n.t exist|does not exist|is missing)|(find|locate|no such|missing|open) (the |a |any )?([a-z]+ )?(file|path|director|folder|bucket)|\bno (\w+ )?files?\b.{0,30}\b(found|in|at)\b'
  summary: 'The error''s wording points to a file or path that does not exist: {path|the error may name it}.'
  fixes:
    - title: Check the path, and whatever should have written it
      detail: Look for a typo, a wrong date or a late upstream job.
  examples: 'acme.Failure: could not find the manifest file'
  nearMisses: 'acme.Failure: the file is too large'

- id: sounds-like-a-missing-table
  kind: missing.table
  rank: guess
  match: '(?i)\b(table|database|schema|connection|secret|catalog|view|stream|topic|queue|index|collection|cluster|crawler|workflow|partition|resource|entity|dataset)s?\b.{0,120}(not (be )?(found|located)|does ?n.t exist|does not exist)|(find|locate|no such|unknown|get|fetch|retrieve) (the |a |any )?(\w+ )?(table|database|connection|secret|catalog|stream|topic|queue|collection)s?\b'
  unless: '(?i)JDBC connection|timed? ?out'
  summary: The error's wording points to a table, connection or other named resource that does not exist.
  fixes:
    - title: Check the name, the Region and the account
      detail: A connection must also be attached to the job before the script can use it.
  examples: 'acme.Failure: could not find a connection of that name'
  nearMisses: 'acme.Failure: the table is ready'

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

- id: sounds-like-no-input
  kind: data.empty
  rank: guess
  match: '(?i)\b(data ?frame|dynamic ?frame|data ?set|input|source|table|file|schema|rdd|result|batch)\b.{0,30}\bis empty|\bempty (data ?frame|dynamic ?frame|data ?set|input|file|table|rdd|partition)|\bno (input|data|rows|records|columns|partitions)\b'
  summary: The error's wording points to an input with no data.
  fixes:
    - title: Find out why the input is empty
      detail: Check the path, the partition filter and the bookmark.
  examples: 'acme.Failure: no records to write'
  nearMisses: 'acme.Failure: the name is empty'

- id: sounds-like-a-schema
  kind: data.schema
  rank: guess
  match:
    - '(?i)\bschemas?\b|\b(data|column|field|logical|parquet|avro|sql|hive|spark|jdbc|primitive|decimal) ?types?\b|\btypes? (mismatch|conversion|is not|not supported)|(incompatible|unsupported|unexpected|unknown|invalid|wrong|mismatched) (\w+ )?(type|column|field)|(cannot|can not|can''t|could not|unable to|failed to) (be )?(cast|convert|coerce|promote|merge)|\b(var)?char( |\()(length|\d)|\b(decimal|precision|scale)\b|\b(struct|array|map)<|\b(String|Long|Integer|Double|Struct|Array|Map|Timestamp|Null|Boolean|Binary|Choice)(Type|Node)\b|expected .{0,80} but (got|found|was)|type expected at the position|number of (columns|fields)'
    - 'org\.apache\.avro\.|parquet\.(schema|io\.(InvalidRecord|ParquetDecoding))|Can not read value at \d+ in block|\b\w*Schema\w*(Exception|Error)'
  summary: The error's wording points to columns or types that do not match.
  fixes:
    - title: Compare the data's schema with the table's
      detail: Call printSchema() just before the failing line, and find out why it differs.
  examples: 'org.apache.avro.UnresolvedUnionException: Not in union ["null","long"]: x'
  nearMisses: 'acme.Failure: the prototype failed'

- id: sounds-like-bad-data
  kind: data.malformed
  rank: guess
  match: '(?i)malformed|corrupt|truncated|Error (decoding|parsing|reading)|(pars(e|ing)|decod(e|ing)|deserializ\w+) (error|fail|exception)|(cannot|can not|could not|unable to|failed to|error (while )?) ?(be )?(pars|decod|deserializ|decompress)|(invalid|illegal|unexpected|bad) (char|token|byte|json|xml|csv|utf|header|record|row|date|timestamp|number|magic|end of)|not a valid \w+ file|FAILED_READ_FILE|error while reading file'
  summary: 'The error''s wording points to a file or record that cannot be parsed: {path|the log may name it}.'
  fixes:
    - title: Find the file, and check the reader's options
      detail: Check its format, compression, encoding and delimiter against what the job assumes.
  examples: 'acme.Failure: could not parse line 7'
  nearMisses: 'acme.Failure: the parser is closed'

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

- id: sounds-like-a-quota
  kind: limit.quota
  rank: guess
  match: '(?i)\bquota\b|\blimit\b.{0,30}(exceeded|reached)|(exceed|reach)\w* .{0,30}\b(limit|maximum)|\bcapacity\b|\btoo many\b'
  summary: The error's wording points to a limit that was reached.
  fixes:
    - title: Use less, or raise the limit
      detail: The error names it. AWS's own can be raised in Service Quotas.
  examples: 'acme.Failure: the daily limit was reached'
  nearMisses: 'acme.Failure: the delimiter is a comma'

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
    - 'InvalidInputException|InvalidParameter\w*|InvalidRequestException|ValidationException|InvalidArgument|\w*Config\w*(Exception|Error)|\bspark\.[a-z]+\.[\w.]+\b.{0,20} (to|=)|\bhoodie\.\w+\.'
  summary: The error's wording points to a setting, option or argument that is missing or wrong.
  fixes:
    - title: Correct the value that the error names
      detail: Look in the job's definition and parameters, and in the options of the call at the failing line.
  examples: 'acme.Failure: compression option FAST is not valid'
  nearMisses: 'acme.Failure: the optional step was skipped'

- id: other-python-exception
  kind: code.exception
  rank: guess
  match: '^(?P<exception>([a-z_]\w*\.)*[A-Z]\w*Error)(:|$)'
  unless: '^(java|javax|org|com|scala|software|py4j)\.|^Py4J'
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
  unless: '^(java|javax|org|com|scala|software|py4j|io|net)\.|^Py4J|^SystemExit|PythonException'
  context: 'File "[^"]+", line \d+.*\n.*\n(.*\^.*\n)?(__main__\.)?[A-Za-z_][\w.]*(: .*)?\n\['
  summary: The script, or a library that it calls, raised {exception|an exception}.
  fixes: *other-python-exception
  examples:
    - |
      Traceback (most recent call last):
        File "/tmp/job.py", line 3, in <module>
          close()
      acme.OutOfBalance: off by 12
      []
  nearMisses: 'OutOfBalance: off by 12'

- id: other-jvm-exception
  kind: code.exception
  rank: guess
  match: '(?P<exception>IllegalArgumentException|NoSuchElementException|ClassCastException|UnsupportedOperationException|scala\.MatchError)|^None\.get$|^requirement failed|^assertion failed'
  summary: A call that the script made was refused with {exception|an exception}.
  fixes:
    - title: Check the values that the script passes at that line
      detail: >-
        Look for a null, an empty option or an empty input. The first frames of the error say which call
        refused them.
  examples: 'java.util.NoSuchElementException: None.get'
  nearMisses: 'java.io.IOException: unexpected state'
