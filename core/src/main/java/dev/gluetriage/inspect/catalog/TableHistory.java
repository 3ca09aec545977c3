package dev.gluetriage.inspect.catalog;

import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTable.Column;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table's columns over a stretch of time that ends with the failure.
 *
 * @param versions those in force during it, oldest first; empty if none is known
 * @param complete whether they reach back to its start
 */
record TableHistory(
    TableName name, CatalogTable now, List<CatalogTable> versions, boolean complete) {
  private static final int LONGEST_TYPE = 60;

  /** A column that differs between the two ends. A null type is a column that is not there. */
  record Change(
      TableHistory table, String column, @Nullable String from, @Nullable String to, Instant time) {
    boolean isOfType() {
      return from != null && to != null;
    }

    Blanks words() {
      return Blanks.of("table", table.name)
          .with("crawler", table.now.crawler())
          .with("changed", column)
          .with("from", from)
          .with("to", to)
          .with("time", Sizes.moment(time));
    }

    String inBrief() {
      String oneSided = from == null ? "data-catalog.was-added" : "data-catalog.was-dropped";
      return words().text(isOfType() ? "data-catalog.was-retyped" : oneSided);
    }
  }

  /** Empty if the table was not seen, or the catalog does not hold its columns. */
  static Optional<TableHistory> of(CatalogTables seen, TableName name, Instant from, Instant to) {
    CatalogTable now = seen.table(name).orElse(null);
    if (now == null || now.columns().isEmpty()) {
      return Optional.empty();
    }
    List<CatalogTable> all =
        Stream.concat(seen.versions().getOrDefault(name, List.of()).stream(), Stream.of(now))
            .filter(version -> version.updated() != null && !version.columns().isEmpty())
            .filter(version -> !version.since().isAfter(to))
            .sorted(Comparator.comparing(CatalogTable::since))
            .toList();
    int earlier = (int) all.stream().filter(version -> !version.since().isAfter(from)).count();
    List<CatalogTable> inForce = all.subList(Math.max(0, earlier - 1), all.size());
    return Optional.of(new TableHistory(name, now, inForce, earlier > 0));
  }

  /** The version that the run met, if it is known. */
  Optional<CatalogTable> atFailure() {
    return versions.stream().reduce((earlier, later) -> later);
  }

  List<Change> changes() {
    return atFailure().stream()
        .flatMap(last -> Stream.concat(versions.get(0).columns().stream(), last.columns().stream()))
        .map(column -> column.name().toLowerCase(Locale.ROOT))
        .distinct()
        .flatMap(column -> change(column).stream())
        .toList();
  }

  private Optional<Change> change(String column) {
    int at = versions.size() - 1;
    String from = type(0, column);
    String to = type(at, column);
    if (Objects.equals(from, to)) {
      return Optional.empty();
    }
    while (Objects.equals(type(at - 1, column), to)) {
      at--;
    }
    return Optional.of(new Change(this, column, shown(from), shown(to), versions.get(at).since()));
  }

  private @Nullable String type(int version, String column) {
    return versions
        .get(version)
        .column(column)
        .map(Column::type)
        .map(type -> type.toLowerCase(Locale.ROOT).replace(" ", ""))
        .orElse(null);
  }

  private static @Nullable String shown(@Nullable String type) {
    return type == null ? null : Clip.to(LONGEST_TYPE, type);
  }
}
