package dev.gluetriage.inspect.catalog;

import dev.gluetriage.evidence.TableName;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.script.Flow;
import dev.gluetriage.support.Captures;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The catalogs that the job's arguments and script set up in Spark, such as Iceberg's. */
record SparkCatalogs(
    InspectionContext context, String texts, Optional<Flow> flow, List<String> names) {
  private static final String BUILT_IN = "spark_catalog";
  private static final Pattern NAME = Pattern.compile("spark\\.sql\\.catalog\\.([\\w-]*+)");
  private static final Pattern CATALOG_ID =
      Pattern.compile("(?i)(?:catalog[_-]?id|glue\\.id)(?:\\W{1,6}+|$)(\\d{12}\\b(?!:))?");

  static SparkCatalogs of(InspectionContext context) {
    // In a list or a dict of settings, a value is the literal after its name.
    String texts =
        context.evidence().run().arguments() + " " + String.join("=", context.literals().toList());
    List<String> options = context.steps().stream().map(step -> step.options().toString()).toList();
    List<String> names = Captures.all(NAME, texts + options).distinct().toList();
    return new SparkCatalogs(context, texts, context.anyFlow(), names);
  }

  /** With no database, it may be a temporary view. A third part names one of Spark's catalogs. */
  Optional<TableName> table(String name) {
    List<String> parts = List.of(name.replace("`", "").split("\\.", -1));
    String first = parts.get(0);
    boolean inGlue =
        parts.size() == 2
            ? isDataCatalog(setting("spark.sql.defaultCatalog").orElse(BUILT_IN))
                && !names.contains(first)
                && !first.equals("global_temp")
            : parts.size() == 3 && isDataCatalog(first);
    return inGlue && !parts.get(parts.size() - 1).isEmpty()
        ? TableName.of(parts.get(parts.size() - 2), parts.get(parts.size() - 1))
        : Optional.empty();
  }

  /** One that the job itself points to the Data Catalog. */
  Optional<String> ownDataCatalog() {
    return names.stream().filter(name -> !name.equals(BUILT_IN) && isDataCatalog(name)).findFirst();
  }

  /** What the error's name starts with, if it has three parts and the job has no such catalog. */
  Optional<String> missing() {
    String[] parts = context.value("table").split("\\.", -1);
    // A name that the script works out could be this one, and unread code could set it up.
    boolean allKnown =
        !names.contains("")
            && flow.isPresent()
            && context.evidence().run().jobKnown()
            && !(names.isEmpty() && texts.contains("--extra-py-files"));
    return Optional.of(parts[0])
        .filter(
            first ->
                allKnown && parts.length == 3 && !first.equals(BUILT_IN) && !names.contains(first));
  }

  /** Another account's table would look missing here, or be mistaken for one of the same name. */
  boolean mayBeAnothers() {
    String account = context.event().account();
    List<String> given = flow.stream().flatMap(read -> read.valuesOf(CATALOG_ID)).toList();
    // A string may name the setting in a way that the flow does not follow.
    Stream<String> others =
        Stream.concat(
            Stream.of(context.evidence().run().arguments().toString()),
            given.isEmpty() ? context.literals() : Stream.empty());
    return context.scriptIsUnreadable()
        || texts.contains("hive.metastore.uris")
        || !given.stream().allMatch(account::equals)
        || others
            .flatMap(text -> CATALOG_ID.matcher(text).results())
            .anyMatch(id -> !account.equals(id.group(1)));
  }

  private boolean isDataCatalog(String name) {
    return setting("spark.sql.catalog." + name + ".catalog-impl")
        .or(() -> setting("spark.sql.catalog." + name + ".type"))
        .filter(type -> !type.equals("hive"))
        .map(type -> type.matches(".*GlueCatalog|glue"))
        .orElse(name.equals(BUILT_IN));
  }

  private Optional<String> setting(String name) {
    Pattern key = Pattern.compile(Pattern.quote(name) + "(?:=([\\w.-]++)|$)");
    return flow.flatMap(read -> read.valuesOf(key).findFirst())
        .or(() -> Captures.first(key, texts));
  }
}
