package dev.gluetriage.inspect.catalog;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.CatalogTable.Column;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.catalog.TableHistory.Change;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the tables' columns, and their changes, say of a missing column or a wrong type. */
final class TableSchemas {
  private static final int CHANGES_SHOWN = 3;

  private final InspectionContext context;
  private final CatalogInspection need;
  private final List<TableHistory> tables;
  private final List<Change> changes;
  private final boolean sawAll;
  private final boolean unchanged;
  private final boolean hasSucceeded;
  private final String column;
  private final Blanks words;

  TableSchemas(CatalogTables seen, CatalogInspection need) {
    context = need.context();
    this.need = need;
    Instant failed = need.failedAt();
    tables =
        need.tables().stream()
            .flatMap(name -> TableHistory.of(seen, name, need.since(), failed).stream())
            .toList();
    changes = tables.stream().flatMap(table -> table.changes().stream()).toList();
    sawAll = need.complete() && tables.size() == need.tables().size();
    unchanged = sawAll && changes.isEmpty() && tables.stream().allMatch(TableHistory::complete);
    hasSucceeded = context.evidence().earlierRuns().last().isPresent();
    // Parquet names a nested field after its column, and a query names a column after its alias.
    boolean ofQuery = need.question() == CatalogInspection.Question.COLUMN;
    column = context.value("column").replaceFirst(ofQuery ? ".*\\." : "[.,].*", "");
    List<String> names = tables.stream().map(table -> table.name().toString()).toList();
    String period = hasSucceeded ? "data-catalog.since-success" : "data-catalog.in-a-week";
    words =
        Blanks.of("column", column)
            .with("names", String.join(" or ", names))
            .with("period", Words.of(period))
            .with("unchanged", unchanged);
  }

  Optional<Observation> observe() {
    if (tables.isEmpty()) {
      return Optional.empty();
    }
    if (need.question() == CatalogInspection.Question.TYPES) {
      return retyped().or(this::otherChanges).or(this::unchanged);
    }
    return column.isEmpty()
        ? otherChanges()
        : addedSince().or(this::dropped).or(this::present).or(this::absent);
  }

  private Optional<Observation> addedSince() {
    String why = words.text("data-catalog.why-rerun-with-column");
    return withTheColumn()
        .filter(table -> table.atFailure().filter(met -> met.column(column).isEmpty()).isPresent())
        .findFirst()
        .map(table -> words.with("table", table.name()).fault("data-catalog.column-added"))
        .map(seen -> seen.then(context.rerunSince(why)).withRerun(Rerun.YES));
  }

  private Optional<Observation> dropped() {
    return changes.stream()
        .filter(change -> change.to() == null && change.column().equalsIgnoreCase(column))
        .findFirst()
        .map(this::dropped);
  }

  private Observation dropped(Change drop) {
    List<Change> added =
        drop.table().changes().stream()
            .filter(change -> change.from() == null && change.time().equals(drop.time()))
            .toList();
    // A lone new column of the same type may be the old one, whatever its name.
    boolean lone = added.size() == 1 && Objects.equals(added.get(0).to(), drop.from());
    String successor =
        NearestNames.to(column, added.stream().map(Change::column)).stream()
            .findFirst()
            .orElse(lone ? added.get(0).column() : null);
    String key = successor == null ? "data-catalog.column-dropped" : "data-catalog.column-renamed";
    return of(drop).with("successor", successor).fault(key).then(crawlerFix(drop));
  }

  private Optional<Observation> present() {
    // In a join, the column may be asked of the side that lacks it.
    boolean qualified = !context.value("column").equals(column);
    boolean sideMatters =
        need.tables().size() > 1
            && (qualified || CatalogInspection.error(context).contains("USING"));
    String key = sideMatters ? "data-catalog.column-on-one-side" : "data-catalog.column-lost";
    return withTheColumn().findFirst().map(table -> words.with("table", table.name()).inOrder(key));
  }

  private Optional<Observation> absent() {
    if (!sawAll) {
      return Optional.empty();
    }
    Stream<Column> all = tables.stream().flatMap(table -> table.now().columns().stream());
    List<String> nearest = NearestNames.to(column, all.map(Column::name));
    // Spark also knows the columns that the script made, so its own suggestion stands.
    String bySpark = context.value("nearest").replaceFirst(".*\\.", "");
    if (nearest.isEmpty() || !(bySpark.isEmpty() || nearest.get(0).equalsIgnoreCase(bySpark))) {
      String key = "data-catalog.no-column";
      return Optional.of(unchanged ? words.inOrder(key) : words.fault(key));
    }
    Blanks near =
        words.with("nearest", NearestNames.sentence(nearest)).with("other", nearest.get(0));
    return Optional.of(near.fault("data-catalog.column-nearly"));
  }

  private Optional<Observation> retyped() {
    for (Change change : changes) {
      if (change.isOfType() && isNamed(change.column())) {
        Observation seen = of(change).fault("data-catalog.retyped");
        return Optional.of(seen.then(context.bestUsualFix()).then(crawlerFix(change)));
      }
    }
    return Optional.empty();
  }

  private boolean isNamed(String name) {
    String error = CatalogInspection.error(context).lines().findFirst().orElse("");
    return column.isEmpty()
        ? Pattern.compile("(?i)[`'\"(\\[]" + Pattern.quote(name) + "\\b").matcher(error).find()
        : name.equalsIgnoreCase(column);
  }

  /** Changes that the error does not tie to the failure, so the usual fixes stay. */
  private Optional<Observation> otherChanges() {
    String listed =
        changes.stream()
            .sorted(Comparator.comparing(change -> !change.isOfType()))
            .limit(CHANGES_SHOWN)
            .map(Change::inBrief)
            .collect(Collectors.joining("; "));
    int more = changes.size() - CHANGES_SHOWN;
    Blanks all = words.with("changes", listed).with("more", more > 0 ? more : null);
    return changes.isEmpty()
        ? Optional.empty()
        : Optional.of(all.fault("data-catalog.other-changes"));
  }

  private Optional<Observation> unchanged() {
    Blanks typed =
        tables.stream().flatMap(table -> withType(table).stream()).findFirst().orElse(words);
    return unchanged ? Optional.of(typed.inOrder("data-catalog.unchanged")) : Optional.empty();
  }

  private Optional<Blanks> withType(TableHistory table) {
    Optional<Column> met = table.atFailure().flatMap(version -> version.column(column));
    return met.map(found -> words.with("table", table.name()).with("type", found.type()));
  }

  private Stream<TableHistory> withTheColumn() {
    return tables.stream().filter(table -> table.now().column(column).isPresent());
  }

  private Blanks of(Change change) {
    return change.words().with("column", column).with("succeeded", hasSucceeded);
  }

  /** The crawler's mark outlasts a later edit by hand, so it does not prove who made a change. */
  private static List<Fix> crawlerFix(Change change) {
    boolean crawled = change.table().now().crawler() != null;
    return crawled ? List.of(change.words().fix("data-catalog.only-add-columns")) : List.of();
  }
}
