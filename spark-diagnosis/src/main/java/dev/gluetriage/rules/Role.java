package dev.gluetriage.rules;

/** What the diagnosis uses a built-in rule for, besides matching an error. */
public enum Role {
  NONE,
  /** Every timed-out run gets its texts. */
  TIMEOUT,
  /** It explains an error that no other rule knows, and on which the script gave up. */
  GAVE_UP,
  /** It is the after-effect that any other failure can have. */
  CANCELLATION,
  /** It is what else than memory can be behind a dead driver. */
  DRIVER_CRASH,
  /** It matches Glue's error category. */
  CATEGORY,
  /** It stands for its kind when only a metric shows what ran out. */
  FULL_BY_METRICS,
  /** It explains a driver that died while it listed files. */
  LISTING_FILES
}
