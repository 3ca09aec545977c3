# What failed, for the lock screen, by the id of its kind.

memory.driver: the driver ran out of memory
memory.executor: an executor ran out of memory
memory.container: a worker exceeded its memory limit
memory.python-shell: the Python shell ran out of memory
memory.unplaced: the job ran out of memory
disk.full: a worker's disk filled up
executor.lost: an executor was lost
timeout.job: the run timed out
timeout.broadcast: a broadcast timed out
access.iam: a policy denied access
access.lake-formation: a Lake Formation grant is missing
access.kms: a KMS key could not be used
access.role: the job's role could not be used
access.database: a database or API refused access
network.unreachable: a host could not be reached
network.vpc: Glue could not set up its VPC connection
limit.throttled: requests were throttled
limit.quota: a quota was reached
missing.path: a path does not exist
missing.table: a table or other named resource does not exist
data.schema: data types do not match
data.malformed: a file or record is malformed
data.empty: there was no input
data.rejected: the target refused the write
data.conflict: a write conflicted with another write
data.quality: the data failed the job's quality rules
code.syntax: the script does not compile
code.query: a query is not valid
code.exception: the script raised an error
dependency.python: a Python module is missing or broken
dependency.jvm: a JVM library is missing or incompatible
config.job: a job setting is missing or wrong
service.internal: an AWS service failed
run.stuck: a run is taking far too long
run.missing: no success by its deadline
output.lost: a write failed
output.empty: it wrote no rows
unknown: the run failed for an unknown reason
