package dev.gluetriage.script;

import java.util.Locale;

/**
 * A column, and where it comes from.
 *
 * @param frame the read of its table, the frame behind its view, or the query that works it out
 */
public record SourceColumn(Step frame, String name) {
  /** Follows a column of this frame back through the select lists that only hand it on. */
  static SourceColumn of(Step frame, String name) {
    SourceColumn all = frame.selected.get("*");
    return frame.selected.getOrDefault(
        name.toLowerCase(Locale.ROOT),
        all == null || all.frame.equals(frame)
            ? new SourceColumn(frame, name)
            : of(all.frame, name));
  }
}
