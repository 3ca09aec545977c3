package dev.gluetriage.diagnose;

import dev.gluetriage.rules.Kind;

/** One comparison of a run with the job's last successful one. */
public record Change(Type type, String text) {
  /** The most telling first. */
  public enum Type {
    MORE_DATA,
    WORKERS,
    VERSION,
    ARGUMENT,
    DEFINITION,
    /** A figure that a failed run has differently anyway, or that nothing changed. */
    BACKGROUND
  }

  public boolean mayExplain(Kind kind) {
    boolean ofSize =
        switch (kind) {
          case EXECUTOR_LOST, TIMEOUT_JOB, TIMEOUT_BROADCAST, LIMIT_THROTTLED, UNKNOWN -> true;
          default -> kind.isExhaustion();
        };
    return switch (type) {
      case MORE_DATA -> ofSize;
      // Each worker takes DPUs from a quota and an address from a subnet.
      case WORKERS -> ofSize || kind == Kind.LIMIT_QUOTA || kind == Kind.NETWORK_VPC;
      case VERSION, ARGUMENT, DEFINITION -> kind != Kind.SERVICE_INTERNAL;
      case BACKGROUND -> false;
    };
  }
}
