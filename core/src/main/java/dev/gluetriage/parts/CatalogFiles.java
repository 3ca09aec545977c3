package dev.gluetriage.parts;

import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tables of the Data Catalog, their versions, and the names of databases. */
final class CatalogFiles implements PartFormat<CatalogTables> {
  private static final String TABLES = "account/tables";
  private static final String VERSIONS = "account/table-versions";
  private static final String DATABASES = "account/databases.json";
  private static final Pattern TABLES_FILE = Pattern.compile(TABLES + "/([^/]+)\\.json");
  private static final Pattern VERSIONS_FILE =
      Pattern.compile(VERSIONS + "/([^/]+)/([^/]+)\\.json");

  @Override
  public Optional<CatalogTables> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    Map<String, List<CatalogTable>> tables = new HashMap<>();
    for (String file : folder.filesUnder(TABLES)) {
      Matcher name = TABLES_FILE.matcher(file);
      if (name.matches()) {
        folder
            .readItems(file, "TableList", CatalogTable::from)
            .ifPresent(found -> tables.put(name.group(1).toLowerCase(Locale.ROOT), found));
      }
    }
    Map<TableName, List<CatalogTable>> versions = new HashMap<>();
    for (String file : folder.filesUnder(VERSIONS)) {
      Matcher name = VERSIONS_FILE.matcher(file);
      if (name.matches()) {
        Optional<TableName> table = TableName.of(name.group(1), name.group(2));
        folder
            .readItems(file, "TableVersions", version -> CatalogTable.from(version.path("Table")))
            .ifPresent(found -> table.ifPresent(known -> versions.put(known, found)));
      }
    }
    Optional<List<String>> databases =
        folder.readItems(DATABASES, "DatabaseList", database -> Json.expected(database, "Name"));
    return tables.isEmpty() && databases.isEmpty()
        ? Optional.empty()
        : Optional.of(new CatalogTables(tables, versions, databases.orElse(null)));
  }

  @Override
  public void save(CatalogTables value, RecordingFolder folder, Evidence run) throws IOException {
    for (Map.Entry<String, List<CatalogTable>> database : value.tables().entrySet()) {
      folder.saveReply(
          TABLES + "/" + database.getKey() + ".json",
          "TableList",
          database.getValue().stream().map(CatalogTable::json).toList());
    }
    for (Map.Entry<TableName, List<CatalogTable>> table : value.versions().entrySet()) {
      folder.saveReply(
          VERSIONS + "/" + table.getKey().database() + "/" + table.getKey().table() + ".json",
          "TableVersions",
          table.getValue().stream().map(version -> Map.of("Table", version.json())).toList());
    }
    List<String> databases = value.databases();
    if (databases != null) {
      folder.saveReply(
          DATABASES, "DatabaseList", databases.stream().map(name -> Map.of("Name", name)).toList());
    }
  }
}
