package dev.gluetriage.evidence;

import java.util.List;
import java.util.Map;
import java.util.Optional;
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
}
