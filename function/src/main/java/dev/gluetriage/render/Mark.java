package dev.gluetriage.render;

/** The sign in front of a headline. Each has its own shape, so that colour is not needed. */
public enum Mark {
  FINAL("🔴 "),
  RETRYING("🔁 "),
  WARNING("⚠️ "),
  NONE("");

  private final String prefix;

  Mark(String prefix) {
    this.prefix = prefix;
  }

  /** Saved logs get none, since they do not tell whether Glue retried. */
  public static Mark of(Alert alert) {
    if (!alert.speaks() || alert.source().fromSavedLogs()) {
      return NONE;
    }
    return alert.finding() == null
        ? WARNING
        : alert.run().willRetry(alert.source()) ? RETRYING : FINAL;
  }

  public String before(String text) {
    return prefix + text;
  }

  /** Puts this mark in place of the one that the text starts with, if it has one. */
  public String replacing(String text) {
    for (Mark old : values()) {
      if (old != NONE && text.startsWith(old.prefix)) {
        return before(text.substring(old.prefix.length()));
      }
    }
    return text;
  }
}
