package dev.gluetriage.inspect.catalog;

import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Match;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a failure asks of the Data Catalog.
 *
 * @param tables those to inspect, likeliest first
 * @param complete false if the failure may be about some other table
 * @param since from when a change to a table may explain the failure
 */
public record CatalogInspection(
    InspectionContext context,
    Question question,
    List<TableName> tables,
    boolean complete,
    Instant since) {
  static final int MOST_TABLES = 4;

  /** How far back a change counts, for a job with no known success. */
  private static final Duration RECENT = Duration.ofDays(7);

  /** A database server words these otherwise, and its tables are not the catalog's. */
  private static final Pattern SPARK_LOOKUP =
      Pattern.compile(
          "TABLE_OR_VIEW_NOT_FOUND|SCHEMA_NOT_FOUND|Table or view not found|AnalysisException|NoSuch(?:Table|Database|Namespace)Exception");

  private static final Pattern GLUE_LOOKUP = Pattern.compile("Entity ?Not ?Found");
  private static final Pattern SPARK_COLUMN =
      Pattern.compile(
          "UNRESOLVED_(?:USING_)?COLUMN|given input columns|Cannot resolve column name|cannot be resolved|AnalysisException: Column");
  private static final Pattern RELATION =
      Pattern.compile("(?:SubqueryAlias|Relation) \\[?([\\w`-]++(?:\\.[\\w`-]++){1,2}+)");

  /** What went wrong. */
  public enum Question {
    /** Glue's own call found no table. */
    TABLE_FOR_GLUE,
    /** Spark found none, and it may not be using the Data Catalog at all. */
    TABLE_FOR_SPARK,
    COLUMN,
    TYPES;

    public boolean isAboutSchema() {
      return this == COLUMN || this == TYPES;
    }
  }

  /** Empty unless the failure is about tables of this account's catalog that can be named. */
  public static Optional<CatalogInspection> of(InspectionContext context) {
    return context
        .finding()
        .bestMatch()
        .flatMap(CatalogInspection::question)
        .filter(question -> !SparkCatalogs.of(context).mayBeAnothers())
        .map(question -> of(question, context))
        .filter(need -> !need.tables().isEmpty());
  }

  public Optional<Observation> observe(CatalogTables seen) {
    return question.isAboutSchema()
        ? new TableSchemas(seen, this).observe()
        : new MissingTable(seen, this, context).observe();
  }

  private static Optional<Question> question(Match match) {
    String error = match.link().text();
    // A user's rule knows errors that we do not. A server's tables are never the catalog's.
    boolean trusted = match.rule().criteria().usersOwn() && !match.link().facts().remote();
    boolean bySpark = SPARK_LOOKUP.matcher(error).find();
    boolean byGlue = GLUE_LOOKUP.matcher(error).find() || (trusted && !bySpark);
    return Optional.ofNullable(
        switch (match.rule().leads().inspects()) {
          case TABLE ->
              byGlue ? Question.TABLE_FOR_GLUE : bySpark ? Question.TABLE_FOR_SPARK : null;
          case COLUMN -> trusted || SPARK_COLUMN.matcher(error).find() ? Question.COLUMN : null;
          case TYPES -> Question.TYPES;
          default -> null;
        });
  }

  private static CatalogInspection of(Question question, InspectionContext context) {
    List<Optional<TableName>> names =
        (question.isAboutSchema() ? withSchema(question, context) : missing(context))
            .distinct()
            .toList();
    List<TableName> known = names.stream().flatMap(Optional::stream).limit(MOST_TABLES).toList();
    Instant since =
        context.evidence().earlierRuns().lastStart().orElse(context.event().time().minus(RECENT));
    return new CatalogInspection(context, question, known, known.size() == names.size(), since);
  }

  /** The table that the error names, or else those that the failing line does. */
  private static Stream<Optional<TableName>> missing(InspectionContext context) {
    String error = error(context);
    String named = context.value("table");
    if (named.contains(".") && !error.contains("SCHEMA_NOT_FOUND")) {
      SparkCatalogs catalogs = SparkCatalogs.of(context);
      int from = catalogs.missing().map(catalog -> catalog.length() + 1).orElse(0);
      return Stream.of(catalogs.table(named.substring(from)));
    }
    List<Step> atLine = atFailingLine(context);
    if (named.isEmpty()) {
      // Glue says no more than "Entity Not Found", whether of a table, a crawler or a connection.
      boolean ofSource = (error + context.evidence().glueMessage()).contains("getCatalogSource");
      Stream<Step> ofCatalog =
          context.steps().stream().filter(step -> step.method().matches("(?i).*catalog.*"));
      return tablesOf(atLine.isEmpty() && ofSource ? ofCatalog : atLine.stream(), context);
    }
    String name = named.replaceFirst("^spark_catalog\\.", "");
    String itsName =
        "\\W{1,3}(?:not found: )?(?:spark_catalog\\W+)?" + Pattern.quote(name) + "\\b.*";
    boolean database = error.matches("(?is).*\\b(?:database|schema)" + itsName);
    if (!database && !error.matches("(?is).*\\btable" + itsName)) {
      return Stream.empty();
    }
    Function<TableName, String> part = database ? TableName::database : TableName::table;
    List<Optional<TableName>> inScript =
        tablesOf(atLine.isEmpty() ? context.steps().stream() : atLine.stream(), context)
            .filter(table -> table.map(part).filter(name::equalsIgnoreCase).isPresent())
            .toList();
    return inScript.isEmpty() && database ? Stream.of(TableName.of(name, "")) : inScript.stream();
  }

  /** The tables that the error names, and those that flow into the failing line. */
  private static Stream<Optional<TableName>> withSchema(
      Question question, InspectionContext context) {
    List<Step> atLine = atFailingLine(context);
    Stream<Step> steps =
        atLine.isEmpty()
            ? context.steps().stream()
            : atLine.stream().flatMap(step -> step.lineage().stream());
    Stream<Optional<TableName>> named =
        Stream.concat(
                Stream.ofNullable(context.finding().values().get("table"))
                    .filter(target -> SPARK_LOOKUP.matcher(error(context)).find()),
                RELATION.matcher(error(context)).results().map(relation -> relation.group(1)))
            .map(SparkCatalogs.of(context)::table)
            .filter(Optional::isPresent);
    Stream<Step> relevant =
        steps.filter(step -> question == Question.TYPES || step.operation() == Operation.READ);
    return Stream.concat(named, tablesOf(relevant, context));
  }

  /** An empty one stands for a table whose name could not be worked out. */
  private static Stream<Optional<TableName>> tablesOf(
      Stream<Step> steps, InspectionContext context) {
    return steps
        .filter(step -> step.operation() == Operation.READ || step.operation() == Operation.WRITE)
        .filter(
            step ->
                step.option("format").matches("table|iceberg")
                    || step.method().matches("saveAsTable|insertInto")
                    || (step.options().containsKey("table") && step.option("format").isEmpty()))
        .map(Step::target)
        .map(SparkCatalogs.of(context)::table);
  }

  static String error(InspectionContext context) {
    return context.finding().matches().get(0).link().text();
  }

  /** When the run looked, as nearly as is known. */
  Instant failedAt() {
    return context.finding().failedAt().orElse(context.event().time());
  }

  private static List<Step> atFailingLine(InspectionContext context) {
    ScriptLine at = context.finding().script();
    return context.steps().stream()
        .filter(step -> at != null && step.site().isAtLine(at.line()))
        .toList();
  }
}
