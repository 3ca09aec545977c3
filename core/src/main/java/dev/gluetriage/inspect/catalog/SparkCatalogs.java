package dev.gluetriage.inspect.catalog;

import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.script.Flow;
import dev.gluetriage.support.Captures;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The catalogs that the job's arguments and script set up in Spark, such as Iceberg's. */
record SparkCatalogs(String texts, Optional<Flow> flow, List<String> names) {
  private static final String BUILT_IN = "spark_catalog";
  private static final Pattern NAME = Pattern.compile("spark\\.sql\\.catalog\\.([\\w-]*+)");

  static SparkCatalogs of(InspectionContext context) {
    // In a list or a dict of settings, a value is the literal after its name.
    String texts =
        context.evidence().run().arguments() + " " + String.join("=", context.literals().toList());
    List<String> options = context.steps().stream().map(step -> step.options().toString()).toList();
    List<String> names = Captures.all(NAME, texts + options).distinct().toList();
    return new SparkCatalogs(texts, context.script().flow().or(context::flowAsItIsNow), names);
  }

  /** The one in which Spark looks for a name of two parts. */
  String byDefault() {
    return setting("spark.sql.defaultCatalog").orElse(BUILT_IN);
  }

  boolean isDataCatalog(String name) {
    return setting("spark.sql.catalog." + name + ".catalog-impl")
        .or(() -> setting("spark.sql.catalog." + name + ".type"))
        .filter(type -> !type.equals("hive"))
        .map(type -> type.matches(".*GlueCatalog|glue"))
        .orElse(name.equals(BUILT_IN));
  }

  /** One that the job itself points to the Data Catalog. */
  Optional<String> ownDataCatalog() {
    return names.stream().filter(name -> !name.equals(BUILT_IN) && isDataCatalog(name)).findFirst();
  }

  /** False if the script works out a catalog's name, which could be this one. */
  boolean lacks(String name) {
    return !name.equals(BUILT_IN) && !names.contains(name) && !names.contains("");
  }

  private Optional<String> setting(String name) {
    Pattern key = Pattern.compile(Pattern.quote(name) + "(?:=([\\w.-]++)|$)");
    return flow.flatMap(read -> read.valuesOf(key).findFirst())
        .or(() -> Captures.first(key, texts));
  }
}
