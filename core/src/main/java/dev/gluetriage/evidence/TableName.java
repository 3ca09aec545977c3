package dev.gluetriage.evidence;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A table's name in the Data Catalog, in lower case as Glue keeps it.
 *
 * @param table empty if only the database is known
 */
public record TableName(String database, String table) {
  /** Also fit to be a file's name. A part that is redacted or not known is not. */
  private static final Pattern PLAIN = Pattern.compile("\\w[\\w-]{0,199}+");

  public static Optional<TableName> of(String database, String table) {
    return PLAIN.matcher(database).matches() && (table.isEmpty() || PLAIN.matcher(table).matches())
        ? Optional.of(
            new TableName(database.toLowerCase(Locale.ROOT), table.toLowerCase(Locale.ROOT)))
        : Optional.empty();
  }

  @Override
  public String toString() {
    return table.isEmpty() ? database : database + "." + table;
  }
}
