package dev.gluetriage.inspect.catalog;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.RerunFixes;
import dev.gluetriage.evidence.CatalogTable.Column;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.catalog.TableHistory.Change;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the tables' columns, and their changes, say of a missing column or a wrong type. */
public final class TableSchemas {
  private static final int CHANGES_SHOWN = 3;

  private final InspectionContext context;
  private final CatalogInspection need;
  private final List<TableHistory> tables;
  private final List<Change> changes;
  private final boolean sawAll;
  private final boolean hasSucceeded;

  /** As the error has it, perhaps after an alias; or empty. */
  private final String named;

  private final String column;

  public TableSchemas(CatalogTables seen, CatalogInspection need, InspectionContext context) {
    this.context = context;
    this.need = need;
    Instant failed = CatalogInspection.failedAt(context);
    tables =
        need.tables().stream()
            .flatMap(name -> TableHistory.of(seen, name, need.since(), failed).stream())
            .toList();
    changes = tables.stream().flatMap(table -> table.changes().stream()).toList();
    sawAll = need.complete() && tables.size() == need.tables().size();
    hasSucceeded = context.evidence().earlierRuns().last().isPresent();
    named = context.value("column");
    // Parquet names a nested field after its column, and a query names a column after its alias.
    column =
        named.replaceFirst(
            need.question() == CatalogInspection.Question.COLUMN ? ".*\\." : "[.,].*", "");
  }

  public Optional<Observation> observe() {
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
    return tables.stream()
        .filter(table -> table.now().column(column).isPresent())
        .filter(table -> table.atFailure().filter(met -> met.column(column).isEmpty()).isPresent())
        .findFirst()
        .map(table -> addedSince(table.name()));
  }

  private Observation addedSince(TableName table) {
    String text = "%s has the column %s now, but lacked it when the run failed.";
    Fix rerun = RerunFixes.of(context.job(), "The column that it lacked is now there.");
    return Observation.fault(text.formatted(table, column), rerun).withRerun(Rerun.YES);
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
    Optional<String> lone =
        added.size() == 1 && Objects.equals(added.get(0).to(), drop.from())
            ? Optional.of(added.get(0).column())
            : Optional.empty();
    String successor =
        NearestNames.to(column, added.stream().map(Change::column)).stream()
            .findFirst()
            .or(() -> lone)
            .orElse(null);
    String ask = "Ask the owner of " + drop.table().name();
    String noNulls = " Do not fill it with nulls to get past the error.";
    Fix fix =
        successor != null
            ? new Fix(
                ask + " whether " + column + " became " + successor,
                "If it means the same, use the new name, and check that older files have it too: those that lack it read as null."
                    + noNulls)
            : new Fix(
                ask + " why " + column + " was dropped",
                "If it was a mistake, have its producer write it again, and restore the table's earlier version."
                    + noNulls);
    String also = successor == null ? "" : " The same change added " + successor + ".";
    return Observation.fault(
        sentence(drop) + also + crawled(drop), withCrawlerFix(drop, List.of(fix)));
  }

  private Optional<Observation> present() {
    // In a join, the column may be asked of the side that lacks it.
    boolean sideMatters =
        need.tables().size() > 1
            && (!named.equals(column) || CatalogInspection.error(context).contains("USING"));
    return tables.stream()
        .filter(table -> table.now().column(column).isPresent())
        .findFirst()
        .map(table -> present(table.name(), sideMatters));
  }

  private Observation present(TableName table, boolean sideMatters) {
    Fix fix =
        new Fix(
            "Find where %s is lost after %s is read".formatted(column, table),
            "A select, a mapping, a rename or a grouping may leave it out. A DynamicFrame takes its columns from the files that it reads, so it lacks one that none of them has. printSchema() after each step shows which.");
    return Observation.inOrder(
        "%s has the column %s.".formatted(table, column), sideMatters ? List.of() : List.of(fix));
  }

  private Optional<Observation> absent() {
    if (!sawAll) {
      return Optional.empty();
    }
    List<String> nearest =
        NearestNames.to(
            column,
            tables.stream().flatMap(table -> table.now().columns().stream()).map(Column::name));
    // Spark also knows the columns that the script made, so its own suggestion stands.
    String bySpark = context.value("nearest").replaceFirst(".*\\.", "");
    boolean agreed =
        !nearest.isEmpty() && (bySpark.isEmpty() || nearest.get(0).equalsIgnoreCase(bySpark));
    String text =
        "The Data Catalog shows no column %s in %s%s."
            .formatted(
                column,
                names(" or "),
                isUnchanged() ? ", and no change of columns " + period() : "");
    if (!agreed) {
      return Optional.of(isUnchanged() ? Observation.inOrder(text) : Observation.fault(text));
    }
    return Optional.of(
        Observation.fault(
            text + NearestNames.sentence(nearest),
            new Fix(
                "Check whether the script means %s, not %s".formatted(nearest.get(0), column),
                "Only its name is alike. Change the script only if it holds what the script expects.")));
  }

  private Optional<Observation> retyped() {
    String error = CatalogInspection.error(context).lines().findFirst().orElse("");
    return changes.stream()
        .filter(Change::isOfType)
        .filter(change -> isNamed(change.column(), error))
        .findFirst()
        .map(this::retyped);
  }

  private boolean isNamed(String name, String error) {
    return column.isEmpty()
        ? Pattern.compile("(?i)[`'\"(\\[]" + Pattern.quote(name) + "\\b").matcher(error).find()
        : name.equalsIgnoreCase(column);
  }

  private Observation retyped(Change change) {
    Fix fix =
        new Fix(
            "Ask the owner of %s whether %s is meant to be %s"
                .formatted(change.table().name(), change.column(), change.to()),
            "If the change is meant, files that still hold %s must be rewritten, and the script must expect %s. If not, the producer must write %1$s again, and redo what it has written since. Setting the type back in the catalog alone mends no file, and a cast can lose digits or give nulls."
                .formatted(change.from(), change.to()));
    return Observation.fault(
        sentence(change) + crawled(change),
        withCrawlerFix(
            change,
            Stream.concat(Stream.of(fix), context.usualFixes().stream().limit(1)).toList()));
  }

  /** Changes that the error does not tie to the failure, so the usual fixes stay. */
  private Optional<Observation> otherChanges() {
    if (changes.isEmpty()) {
      return Optional.empty();
    }
    String listed =
        changes.stream()
            .sorted(Comparator.comparing(change -> !change.isOfType()))
            .limit(CHANGES_SHOWN)
            .map(change -> "in " + change.table().name() + ", " + change.words())
            .collect(Collectors.joining("; "));
    int more = changes.size() - CHANGES_SHOWN;
    return Optional.of(
        Observation.fault(
            "It may matter that the Data Catalog changed %s: %s%s."
                .formatted(period(), listed, more > 0 ? "; and " + more + " more" : "")));
  }

  private Optional<Observation> unchanged() {
    String type =
        tables.stream()
            .flatMap(
                table ->
                    table.atFailure().flatMap(met -> met.column(column)).stream()
                        .map(
                            found ->
                                " %s has %s as %s.".formatted(table.name(), column, found.type())))
            .findFirst()
            .orElse("");
    String text = "The Data Catalog shows no change to the columns of %s %s.%s";
    return isUnchanged()
        ? Optional.of(Observation.inOrder(text.formatted(names(" or "), period(), type)))
        : Optional.empty();
  }

  private boolean isUnchanged() {
    return sawAll && changes.isEmpty() && tables.stream().allMatch(TableHistory::complete);
  }

  private String sentence(Change change) {
    return "In %s, %s on %s%s."
        .formatted(
            change.table().name(),
            change.words(),
            Sizes.moment(change.time()),
            hasSucceeded ? ", after the last success" : "");
  }

  /** The mark outlasts a later edit by hand, so it does not prove who made a change. */
  private static String crawled(Change change) {
    String crawler = change.table().now().crawler();
    return crawler == null ? "" : " The crawler " + crawler + " updates that table.";
  }

  private static List<Fix> withCrawlerFix(Change change, List<Fix> first) {
    List<Fix> fixes = new ArrayList<>(first);
    String crawler = change.table().now().crawler();
    if (crawler != null) {
      fixes.add(
          new Fix(
              "Have the crawler " + crawler + " only add columns",
              "With \"Add new columns only\" (MergeNewColumns) it drops and retypes none. That does not undo this change."));
    }
    return fixes;
  }

  private String period() {
    return hasSucceeded ? "since the last success" : "in the week before the failure";
  }

  private String names(String between) {
    return tables.stream()
        .map(table -> table.name().toString())
        .collect(Collectors.joining(between));
  }
}
