package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a table in the Data Catalog. It holds only names, types and times, since a table's
 * parameters, comments and location can hold secrets.
 *
 * @param columns with its partition keys; empty if the catalog does not hold its schema
 * @param crawler the crawler that last updated it, if one ever did
 */
public record CatalogTable(
    String name,
    List<Column> columns,
    @Nullable Instant created,
    @Nullable Instant updated,
    @Nullable String crawler) {
  private static final String CRAWLER = "UPDATED_BY_CRAWLER";

  /** What Spark registers for a table whose schema only it knows, such as a Delta table. */
  private static final List<Column> PLACEHOLDER = List.of(new Column("col", "array<string>"));

  /** A column, and its type as Hive writes it. */
  public record Column(String name, String type) {}

  /** Takes Glue's {@code Table}. */
  public static CatalogTable from(JsonNode table) {
    List<Column> own = columns(table.at("/StorageDescriptor/Columns"));
    Instant created = RunDetails.time(table.path("CreateTime"));
    Instant updated = RunDetails.time(table.path("UpdateTime"));
    return new CatalogTable(
        Json.expected(table, "Name").toLowerCase(Locale.ROOT),
        own.isEmpty() || own.equals(PLACEHOLDER)
            ? List.of()
            : Stream.concat(own.stream(), columns(table.path("PartitionKeys")).stream()).toList(),
        created,
        updated == null ? created : updated,
        table.path("Parameters").path(CRAWLER).textValue());
  }

  private static List<Column> columns(JsonNode columns) {
    return columns
        .valueStream()
        // Iceberg goes on listing the columns that were dropped.
        .filter(column -> !column.at("/Parameters/iceberg.field.current").asText().equals("false"))
        .map(column -> new Column(Json.expected(column, "Name"), column.path("Type").asText("")))
        .toList();
  }

  /** As Glue's {@code Table}. */
  public JsonNode json() {
    ObjectNode table = JsonNodeFactory.instance.objectNode().put("Name", name);
    Optional.ofNullable(created).ifPresent(time -> table.put("CreateTime", time.toString()));
    Optional.ofNullable(updated).ifPresent(time -> table.put("UpdateTime", time.toString()));
    Optional.ofNullable(crawler).ifPresent(by -> table.putObject("Parameters").put(CRAWLER, by));
    ArrayNode all = table.putObject("StorageDescriptor").putArray("Columns");
    columns.forEach(
        column -> all.addObject().put("Name", column.name()).put("Type", column.type()));
    return table;
  }

  /** Spark ignores the case of a name. */
  public Optional<Column> column(String wanted) {
    return columns.stream().filter(column -> column.name().equalsIgnoreCase(wanted)).findFirst();
  }

  /** When this version came into force; the epoch if that is not known. */
  public Instant since() {
    return requireNonNullElse(updated, Instant.EPOCH);
  }

  public CatalogTable withoutColumns() {
    return new CatalogTable(name, List.of(), created, updated, null);
  }
}
