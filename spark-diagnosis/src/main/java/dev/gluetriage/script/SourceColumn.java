package dev.gluetriage.script;

import java.util.Locale;

/**
 * A column, and where it comes from.
 *
 * @param frame the read of its table, the frame behind its view, or the query that works it out
 */
public record SourceColumn(Step frame, String name) {
  /** After these, every column is still one of the input's own. */
  private static final String KEEPS_COLUMNS =
      "(?i)filter|where|drop\\w*|distinct|alias|hint|broadcast|cache|persist|repartition|coalesce|fromDF";

  /** The same column, as far back as nothing can have made or renamed it. */
  public SourceColumn origin() {
    SourceColumn column = of(frame, name);
    while (column.isHandedOn()) {
      column = of(column.frame.inputs().get(0), column.name);
    }
    return column;
  }

  private boolean isHandedOn() {
    String method = frame.method();
    String made = frame.option("0");
    return frame.inputs().size() == 1
        && (method.matches(KEEPS_COLUMNS)
            || (method.equals("withColumn")
                && made.matches("\\w++")
                && !made.equalsIgnoreCase(name))
            || (method.equals("select")
                && !frame.inSql()
                && frame.options().keySet().stream()
                    .map(frame::option)
                    .allMatch(given -> given.matches("[^.]++"))));
  }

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
