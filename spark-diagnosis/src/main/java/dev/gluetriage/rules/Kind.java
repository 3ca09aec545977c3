package dev.gluetriage.rules;

import dev.gluetriage.support.Words;

/** What failed. The ids are public: users filter on them. */
public enum Kind {
  MEMORY_DRIVER("memory.driver"),
  MEMORY_EXECUTOR("memory.executor"),
  MEMORY_CONTAINER("memory.container"),
  MEMORY_PYTHON_SHELL("memory.python-shell"),
  MEMORY_UNPLACED("memory.unplaced"),
  DISK_FULL("disk.full"),
  EXECUTOR_LOST("executor.lost"),
  TIMEOUT_JOB("timeout.job"),
  TIMEOUT_BROADCAST("timeout.broadcast"),
  ACCESS_IAM("access.iam"),
  ACCESS_LAKE_FORMATION("access.lake-formation"),
  ACCESS_KMS("access.kms"),
  ACCESS_ROLE("access.role"),
  ACCESS_DATABASE("access.database"),
  NETWORK_UNREACHABLE("network.unreachable"),
  NETWORK_VPC("network.vpc"),
  LIMIT_THROTTLED("limit.throttled"),
  LIMIT_QUOTA("limit.quota"),
  MISSING_PATH("missing.path"),
  MISSING_TABLE("missing.table"),
  DATA_SCHEMA("data.schema"),
  DATA_MALFORMED("data.malformed"),
  DATA_EMPTY("data.empty"),
  DATA_REJECTED("data.rejected"),
  DATA_CONFLICT("data.conflict"),
  DATA_QUALITY("data.quality"),
  CODE_SYNTAX("code.syntax"),
  CODE_QUERY("code.query"),
  CODE_EXCEPTION("code.exception"),
  DEPENDENCY_PYTHON("dependency.python"),
  DEPENDENCY_JVM("dependency.jvm"),
  CONFIG_JOB("config.job"),
  SERVICE_INTERNAL("service.internal"),
  RUN_STUCK("run.stuck"),
  RUN_MISSING("run.missing"),
  OUTPUT_LOST("output.lost"),
  OUTPUT_EMPTY("output.empty"),
  UNKNOWN("unknown");

  private final String id;

  Kind(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }

  /** What failed, for the lock screen. */
  public String headline() {
    return Words.of("kinds." + id);
  }

  /** Memory or disk ran out. Such a failure often shows up elsewhere, under another name. */
  public boolean isExhaustion() {
    return id.startsWith("memory.") || this == DISK_FULL;
  }
}
