package dev.gluetriage.rules;

/** Whether running the job again, unchanged, is likely to help. */
public enum Rerun {
  YES,
  MAYBE,
  NO;

  /** The answer for a rule that gives none of its own. */
  public static Rerun usualFor(Kind kind) {
    return switch (kind) {
      case LIMIT_THROTTLED, DATA_CONFLICT, SERVICE_INTERNAL -> YES;
      case EXECUTOR_LOST,
          NETWORK_UNREACHABLE,
          LIMIT_QUOTA,
          MISSING_PATH,
          DATA_EMPTY,
          TIMEOUT_BROADCAST,
          UNKNOWN ->
          MAYBE;
      default -> NO;
    };
  }
}
