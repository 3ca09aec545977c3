package dev.gluetriage.evidence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the Data Catalog showed. Lake Formation may have hidden more.
 *
 * @param tables by database, those that the failure names and perhaps others
 * @param versions of the tables whose history was read, in no order
 * @param databases their names, if they were listed
 */
public record CatalogTables(
    Map<String, List<CatalogTable>> tables,
    Map<TableName, List<CatalogTable>> versions,
    @Nullable List<String> databases) {
  public Optional<CatalogTable> table(TableName name) {
    return tables.getOrDefault(name.database(), List.of()).stream()
        .filter(table -> table.name().equals(name.table()))
        .findFirst();
  }

  /** The keys stay as they are, since they come from a failure that was already redacted. */
  public CatalogTables withTexts(UnaryOperator<String> change) {
    return new CatalogTables(
        withTexts(tables, change),
        withTexts(versions, change),
        databases == null ? null : databases.stream().map(change).toList());
  }

  private static <K> Map<K, List<CatalogTable>> withTexts(
      Map<K, List<CatalogTable>> all, UnaryOperator<String> change) {
    Map<K, List<CatalogTable>> changed = new HashMap<>(all);
    changed.replaceAll((key, list) -> list.stream().map(table -> table.withTexts(change)).toList());
    return changed;
  }
}
