package dev.gluetriage.changes;

import dev.gluetriage.rules.Kind;
import java.util.List;

/**
 * One comparison of a run with the job's last successful one.
 *
 * @param lines for a change to the script, the lines themselves
 */
public record Change(Type type, String text, List<EditedLine> lines) {
  public Change(Type type, String text) {
    this(type, text, List.of());
  }

  /** The most telling first. */
  public enum Type {
    /** The line that failed or is at fault, or an argument that the error names. */
    AT_FAULT,
    TIMEOUT,
    QUOTA,
    MORE_DATA,
    WORKERS,
    VERSION,
    ARGUMENT,
    SCRIPT,
    DEFINITION,
    /** A figure that a failed run has differently anyway, or that nothing changed. */
    BACKGROUND
  }

  /** Only the lines' numbers are then told. */
  public Change withoutQuotes() {
    return new Change(type, text);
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
      case TIMEOUT -> kind == Kind.TIMEOUT_JOB;
      case QUOTA -> kind == Kind.LIMIT_QUOTA;
      // These two fail before the script's first line.
      case SCRIPT ->
          kind != Kind.SERVICE_INTERNAL && kind != Kind.ACCESS_ROLE && kind != Kind.NETWORK_VPC;
      case AT_FAULT, VERSION, ARGUMENT, DEFINITION -> kind != Kind.SERVICE_INTERNAL;
      case BACKGROUND -> false;
    };
  }
}
