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
