# How the form of a saved file is told from its first few thousand characters.
# The first entry that fits decides: every pattern of `when` is found, and none of `unless`.
# It names the `form` to read the file in, or says why it is `refused`: as text, it would mislead.
# In a pattern, RECORD stands for the start of a record in Spark's and Python's usual layouts.

- refused: it is empty
  unless: '\S'

# If the first line is damaged, the next two tell.
- form: event-log
  when: '\A\{\s*+"Event"\s*+:\s*+"(?:SparkListener|org\.apache)'
- form: event-log
  when: '\A.*+(?:\n\h*+\{\s*+"Event"\s*+:\s*+"(?:SparkListener|org\.apache).*+){2}'

# A script can log in Airflow's layout, so the layout alone is not enough.
- form: airflow-json
  when:
    - '\A(?=\{)(?:.*+\n){0,2}\{.{0,300}?"event": ?"'
    - &airflow >-
      (?x) \{(?:taskinstance|logging_mixin|local_task_job\w*+|standard_task_runner|subprocess|pod_manager)\.py:
      | (?:source=|"logger":\ ?)"?(?:airflow\.|task\.stdout) | chan"?[=:]\ ?"stdout"
      | Glue\ Job\ Run\ \S++\ Logs: | (?:Initializing|Polling\ for)\ AWS\ Glue\ Job
      | Exiting\ Job\ jr_ | DAG\ bundles\ loaded
- form: airflow
  when:
    - '(?m)^\[\d{4}-\d\d-\d\d[^\]\n]{9,40}+] (?:\{\S++ )?(?:DEBUG|INFO|WARNING|ERROR|CRITICAL) -(?: |$)'
    - *airflow

# A whole line of JSON with more below it is a log in which a script printed an event.
- form: runs
  when:
    - &json '\A(?:\{\s*+"|(?:\[\s*+){1,3}(?:[{\]"]|(?:\d{13}|null)\s*+[,\]]))'
    - '"(?:JobRuns?|JobRunState|detail-type|jobRunId|TopicArn|[Rr]eceiptHandle|Records|Messages)"\s*+:'
  unless: '\A.*}\h*+\n'
- refused: it has an event or a job run on each line; save one of them, or a JSON list
  when: '\A(?:\{.*"(?:JobRunState|detail-type)"\s*+:.*+\n?){2}'

# A table is as wide as its longest message, so the start of a file may hold only its top rule.
- refused: it is a table, which loses the log's line breaks; save it as CSV, or with --output json
  when: >-
    (?mx) ^\|+\ *+(?:@?timestamp|\d{13})\ *+\|
    | ^\|+\ *+(?:(?:Filter|Get)LogEvents|GetQueryResults|GetJobRuns?|ReceiveMessage)\ *+(?:\||\z)
    | \A-{2000}
- refused: it is from --output text, which loses the log's line breaks; save it again with --output json
  when: '(?m)^(?:(?:EVENTS|JOBRUNS?|STATISTICS)\t\d|RESULTS\t@|MESSAGES\t\{|JOBRUNS?\t.*\tjr_)'
- refused: &yaml it is YAML, as from --output yaml or yaml-stream; save it again with --output json
  when: >-
    (?mx) \A(?:.*+\n){0,5}?(?:-\ )?(?:
    (?:events|results|JobRuns?|Messages):(?:\ \[]$|\n\ *+(?:-\ )*+
    (?:eventId|ingestionTime|logStreamName|message|timestamp|field|AllocatedCapacity|Arguments|Attempt|Attributes|Body|CompletedOn|Id):)
    | (?:eventId|ingestionTime|AllocatedCapacity):\ '?\d++'?$
    | -\ (?:\d{13}$|field:\ '@))
- refused: *yaml
  when: '\A- .*+\n.*+\n'
  unless: '(?m)^(?!- |-$|  |\h*+$)'
- refused: it holds only "null", as when a --query matches nothing
  when: '\Anull\z'
- refused: it holds only "None", as when a --query matches nothing
  when: '\ANone\z'
- refused: it is an export of an Airflow task's log; download that log from Airflow's own page
  when: '] \{++taskinstance\.py:\d++}++ [A-Z]++ - '

# Over several lines, a page on one line, or an event on each line.
# A script that logs JSON still prints its tracebacks as text, and Glue logs a failure as JSON.
- form: json
  when: *json
  unless: ['\A.*}\h*+(?:\n|\z)', &glue '"Failure Reason":']
- form: json
  when: [*json, '\A.*(?:"events"|"results" ?: ?\[ ?(?:]|\[ ?\{ ?"field"))']
  unless: *glue
- form: json
  when: [*json, '\A.*"@?timestamp": ?\d']
  unless: ['(?m)^\h*+[^{\s]', *glue]

# As when the command or a chat's code fence was copied with it.
- refused: it has text above its JSON; keep only the JSON
  when: >-
    (?x) \A(?:.*+\n){1,5}\{\s*+(?:"events"\s*+:\s*+\[\s*+\{\s*+"(?:logStreamName|timestamp|eventId)"
    | "queryLanguage" | "results"\s*+:\s*+\[\s*+\[\s*+\{\s*+"field" | "JobRuns?"\s*+:\s*+[\[{]\n)
    | \A(?:(?:```|\#|//|\$\ ).*+\n\s*+)++(?:\{\h*+\n|(?:\[\s*+){1,3}(?:[{"]|\d{13})
    | \{.*"(?:events?|Messages|Records|JobRuns?|detail-type|TopicArn)"\s*+:)

# The header is the first line, or else it names the time too and is just below.
- form: csv
  when: '(?im)\A(?:(?:.*+\n){1,5}?(?=.*timestamp))??(?:"?@?[a-z_ ]{1,40}+"?[,;\t] ?){0,6}"?@?message *+"?(?:[,;\t] ?"?@?[a-z_ ]{0,40}+"?){0,6}$'

# The long and the short form of aws logs tail, an export to S3, or --output text with times.
- form: timed
  when: >-
    (?mx) \A(?:.*+\n){0,4}(?:\d{13}\t | \d{4}-\d\d-\d\dT\d\d:\d\d:\d\d
    (?:(?:\.\d++)?\+00:00\ \S | (?:[.,]\d{3}(?:Z|[+-]\d\d:?\d\d))?(?:[\ \t]|$)))

# What --query JobRun.ErrorMessage prints.
- form: json-string
  when: '\A"(?:[^"\\\n\t]++|\\["\\/bfnrt]|\\u\p{XDigit}{4})*+"\z'

# A record or a traceback after a tab in the middle of a line, or a row of Logs Insights.
- refused: its values are joined by tabs, as from --query with --output text; save it again with --output json
  when: >-
    (?mx) RECORD[^\t\n]*+\t(?:RECORD|\tat\ ) | most\ recent\ call\ last\):\t\ +File\ " | ^jr_\w[\w-]*+\t
    | ^\d{4}-\d\d-\d\d\ \d\d:\d\d:\d\d\.\d{3}\t(?:RECORD|.*\tC[\w+/=]{80,}+$)

- form: tabbed
  when: '(?ms)(?:^\t(?:RECORD|  File ").*?){2}'

- form: text
