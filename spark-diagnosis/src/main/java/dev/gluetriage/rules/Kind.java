package dev.gluetriage.rules;

/** What failed. The ids are public: users filter on them. */
public enum Kind {
  MEMORY_DRIVER("memory.driver", "the driver ran out of memory"),
  MEMORY_EXECUTOR("memory.executor", "an executor ran out of memory"),
  MEMORY_CONTAINER("memory.container", "a worker passed its memory limit"),
  MEMORY_PYTHON_SHELL("memory.python-shell", "the Python shell ran out of memory"),
  MEMORY_UNPLACED("memory.unplaced", "the job ran out of memory"),
  DISK_FULL("disk.full", "a worker's disk filled up"),
  EXECUTOR_LOST("executor.lost", "an executor was lost"),
  TIMEOUT_JOB("timeout.job", "the run timed out"),
  TIMEOUT_BROADCAST("timeout.broadcast", "a broadcast timed out"),
  ACCESS_IAM("access.iam", "a policy denied access"),
  ACCESS_LAKE_FORMATION("access.lake-formation", "a Lake Formation grant is missing"),
  ACCESS_KMS("access.kms", "a KMS key could not be used"),
  ACCESS_ROLE("access.role", "the job's role could not be used"),
  ACCESS_DATABASE("access.database", "a database or API refused access"),
  NETWORK_UNREACHABLE("network.unreachable", "a host could not be reached"),
  NETWORK_VPC("network.vpc", "Glue could not set up its VPC connection"),
  LIMIT_THROTTLED("limit.throttled", "requests were throttled"),
  LIMIT_QUOTA("limit.quota", "a quota was reached"),
  MISSING_PATH("missing.path", "a path does not exist"),
  MISSING_TABLE("missing.table", "a table or other named resource does not exist"),
  DATA_SCHEMA("data.schema", "the data's types disagree"),
  DATA_MALFORMED("data.malformed", "a file or record is malformed"),
  DATA_EMPTY("data.empty", "there was no input"),
  DATA_REJECTED("data.rejected", "the target refused the write"),
  DATA_CONFLICT("data.conflict", "a concurrent write got in the way"),
  DATA_QUALITY("data.quality", "the data broke the job's quality rules"),
  CODE_SYNTAX("code.syntax", "the script does not compile"),
  CODE_QUERY("code.query", "a query is not valid"),
  CODE_EXCEPTION("code.exception", "the script raised an error"),
  DEPENDENCY_PYTHON("dependency.python", "a Python module is missing or broken"),
  DEPENDENCY_JVM("dependency.jvm", "a JVM library is missing or does not fit"),
  CONFIG_JOB("config.job", "a job setting is missing or wrong"),
  SERVICE_INTERNAL("service.internal", "an AWS service failed"),
  RUN_STUCK("run.stuck", "a run is taking far too long"),
  RUN_MISSING("run.missing", "no success by its deadline"),
  OUTPUT_LOST("output.lost", "a write failed"),
  OUTPUT_EMPTY("output.empty", "it wrote no rows"),
  UNKNOWN("unknown", "the run failed for an unknown reason");

  private final String id;
  private final String headline;

  Kind(String id, String headline) {
    this.id = id;
    this.headline = headline;
  }

  public String id() {
    return id;
  }

  /** What failed, for the lock screen. */
  public String headline() {
    return headline;
  }

  /** Memory or disk ran out. Such a failure often shows up elsewhere, under another name. */
  public boolean isExhaustion() {
    return id.startsWith("memory.") || this == DISK_FULL;
  }
}
