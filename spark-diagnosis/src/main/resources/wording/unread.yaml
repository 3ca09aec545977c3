# What could not be read of a run, and why. An alert shows each after "Not read:".
part: "{part}: {reason}."
file: "The file {file}: {reason}."
# Why a call to AWS failed. The command line and `doctor` use these words too.
reason:
  denied: access was denied
  throttled: the calls were throttled
  refused: AWS answered {code}
  late: there was no answer in time
  not-found: it was not found
  not-json: it is not valid JSON
  garbled: the reply could not be read, as it is incomplete or not from AWS
  no-field: the reply could not be read, as it lacks a valid {field}
  pages: the list could not be read, as it has more than {count} pages
  some-pages: the list could not be read in full, as only some of its pages were saved
  no-credentials: no valid AWS credentials were found
  unreachable: AWS could not be reached
  failed: it failed with {error}
script:
  missing: "The script: it was not found."
  too-large: "The script: it is larger than 1 MB."
  another: "The script that ran: the one in S3 is a different version."
  unnamed: "The script: name it with --script."
bucket-denied: "{part}: access was denied. Add {bucket} to buckets in glue-triage.yaml."
role: "The run, the job and the logs: the role {role} in {account} could not be assumed, as {reason}. Deploy the spoke stack there."
listing: "The input's listing in S3{?: {reason}}. To have it listed, add {buckets|the table's bucket} to dataBuckets in glue-triage.yaml."
listing-cut: "The listing of {uri}: it could not be read in full, as it is too long or too slow."
network:
  more: "The job's connections after the first {count}."
  not-allowed: "The job's connections and their network. Deploy with readConnections: true in glue-triage.yaml."
  denied: "access was denied. Deploy with readConnections: true in glue-triage.yaml."
data-quality:
  denied: "The Data Quality result: access was denied. Reading it needs {actions} on dataQualityRuleset/*, which the stack's own policy has."
  unpublished: "The Data Quality result: Glue lists none for this run. Glue keeps a result only if the script sets enableDataQualityResultsPublishing in its publishing_options."
  older: "The run's Data Quality results before its last {count}."
catalog:
  lake-formation: "{table} in the Data Catalog: access was denied. Grant glue-triage's role Lake Formation's DESCRIBE on the database and its tables."
  denied: "{table} in the Data Catalog: access was denied. Reading it needs {actions}, which the stack's own policy has: check the catalog's resource policy. If the catalog is encrypted, add its key to catalogKeys in glue-triage.yaml."
  key: "The Data Catalog is encrypted, and Glue could not use its KMS key. Add {key|its ARN, which is in the Data Catalog's settings,} to catalogKeys in glue-triage.yaml, and check that the key's policy allows the role."
  versions: "The versions of {table}: they could not be read, as the newest is not on the first page."
  more-names: "The {names} beyond the first {count}, so a closer match may exist."
log-group: "The log group {group}: {reason}.{? Check that logGroups in glue-triage.yaml lists it and, if it is encrypted, that its key's policy lets the function decrypt.{denied}}"
late-logs: Any logs that had not arrived yet. The run had only just ended, so its logs may be incomplete.
query:
  ended: its Logs Insights query ended as {status}
  late: its Logs Insights query did not end in time
  refused: its Logs Insights query was refused, as the account had too many queries running
large-log:
  searched: "Most of {group}, which is large: its end was read, and the rest only searched for errors{? back to {time}, before the failed work began}."
  only-end: "Most of {group}, which is large: only its end was read before the limit of {calls} calls or {megabytes} MB was reached."
  partly: "Most of {group}, which is large: its end was read, and the rest only searched for errors back to {time}. The first {length} of the run were not searched: the limit of {calls} calls or {megabytes} MB was reached."
event-log:
  missing: "The Spark event log: it is turned on, but none was found for this run."
  too-large: "The Spark event log: it is too large to count every run's rows."
  all: "The Spark event log: it is larger than 2 GB."
  start: "The start of the Spark event log: it is larger than 2 GB."
modules: "The job's own modules ({names}{? and {more} more}): {why}."
other-modules: "The modules that ran: {path} in S3 is a different version, since the traceback shows other lines."
# Why a module was left out.
module:
  not-in-s3: not in S3
  too-many: only {count} files are read
  too-large: larger than 2 MB
  empty: empty, or not a zip
  damaged: damaged
  shadowed: Python takes the earlier module of the same path
  no-room: only 1 MB of modules is read
  unreadable: not a module that can be read
not-recorded: "{part}: the recording has no {file}."
crashes: "The logs and the script: {count} earlier tries at this alert did not finish."
# By the step at which the one earlier try died.
crash:
  reading: "The logs and the script: an earlier try at this alert did not finish."
  script: "The script: an earlier try crashed while it read the script."
  diagnosing: "The logs and the script: an earlier try crashed while it diagnosed the run."
  looking: "The account: an earlier try crashed during the inspection."
  rendering: "The logs and the script: an earlier try crashed while it wrote the alert."
