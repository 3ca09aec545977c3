# What could not be read of a run, and why. An alert shows each after "Not read:".
part: "{part}: {reason}."
bucket-denied: "{part}: access was denied. Add {bucket} to buckets in glue-triage.yaml."
role: "The run, the job and the logs: the role {role} in {account} could not be assumed, as {reason}. Deploy the spoke stack there."
listing: "The input's listing in S3{?: {reason}}. To have it listed, add {buckets|the table's bucket} to dataBuckets in glue-triage.yaml."
network:
  not-allowed: "The job's connections and their network. Deploy with readConnections: true in glue-triage.yaml."
  denied: "access was denied. Deploy with readConnections: true in glue-triage.yaml."
data-quality:
  denied: "The Data Quality result: access was denied. It takes {actions} on dataQualityRuleset/*, which the stack's own policy has."
  unpublished: "The Data Quality result: Glue lists none for this run. The script must set enableDataQualityResultsPublishing in its publishing_options."
  older: "The run's Data Quality results before its last {count}."
catalog:
  lake-formation: "{table} in the Data Catalog: access was denied. Grant glue-triage's role Lake Formation's DESCRIBE on the database and its tables."
  denied: "{table} in the Data Catalog: access was denied. It takes {actions}, which the stack's own policy has: check the catalog's resource policy, and its key's if it is encrypted."
  more-names: "The {names} beyond the first {count}, so a nearer name may exist."
log-group: "The log group {group}: {reason}.{? Check that logGroups in glue-triage.yaml lists it and, if it is encrypted, that its key's policy lets the function decrypt.{denied}}"
large-log:
  searched: "Most of {group}, which is large: its end was read, and the rest only searched for errors{? back to {time}, before the failed work began}."
  only-end: "Most of {group}, which is large: only its end was read before the limit of {calls} calls or {megabytes} MB was reached."
  partly: "Most of {group}, which is large: its end was read, and the rest only searched for errors back to {time}. The first {length} of the run were not searched: the limit of {calls} calls or {megabytes} MB was reached."
event-log:
  all: "The Spark event log: it is larger than 2 GB."
  start: "The start of the Spark event log: it is larger than 2 GB."
modules: "The job's own modules ({names}{? and {more} more}): {why}."
not-recorded: "{part}: the recording has no {file}."
crashes: "The logs and the script: {count} earlier tries at this alert did not finish."
# By the step at which the one earlier try died.
crash:
  reading: "The logs and the script: an earlier try at this alert did not finish."
  script: "The script: an earlier try crashed while it read the script."
  diagnosing: "The logs and the script: an earlier try crashed while it diagnosed the run."
  looking: "The account: an earlier try crashed during the inspection."
  rendering: "The logs and the script: an earlier try crashed while it wrote the alert."
