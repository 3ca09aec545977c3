package dev.gluetriage.render;

import dev.gluetriage.incident.RenderedAlert;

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
    if (!alert.shouldSend() || alert.source().event().isEmpty()) {
      return NONE;
    }
    return alert.finding() == null
        ? WARNING
        : alert.run().willRetry(alert.source()) ? RETRYING : FINAL;
  }

  public static Mark of(RenderedAlert alert) {
    return alert.kind().equals(RenderedAlert.WARNING)
        ? WARNING
        : alert.run().last() ? FINAL : RETRYING;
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
