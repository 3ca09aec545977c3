package dev.gluetriage.inspect.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the Data Catalog says of a table that the job could not find. */
record MissingTable(CatalogTables seen, CatalogInspection need, InspectionContext context) {
  Optional<Observation> observe() {
    Optional<String> catalog = SparkCatalogs.of(context).missing();
    if (catalog.isPresent()) {
      // Unless the rest is a table, the name may be of another kind, such as db.table.snapshots.
      return seen.table(need.tables().get(0)).map(unused -> noCatalog(catalog.get()));
    }
    for (TableName name : need.tables()) {
      List<CatalogTable> others = seen.tables().get(name.database());
      if (others == null) {
        return Optional.ofNullable(seen.databases())
            .filter(databases -> !databases.contains(name.database()))
            .map(databases -> noDatabase(name.database(), databases));
      }
      if (!name.table().isEmpty() && seen.table(name).isEmpty()) {
        return Optional.of(noTable(name, others.stream().map(CatalogTable::name).toList()));
      }
    }
    if (lacksTheCatalog()) {
      return Optional.of(words().fault("data-catalog.catalog-unused"));
    }
    Observation present = need.complete() ? words().inOrder("data-catalog.table-present") : null;
    return need.tables().stream()
        .flatMap(name -> madeLate(name).stream())
        .findFirst()
        .or(() -> Optional.ofNullable(present));
  }

  private Observation noCatalog(String catalog) {
    String other = SparkCatalogs.of(context).ownDataCatalog().orElse(null);
    String key = other == null ? "data-catalog.no-catalog" : "data-catalog.other-catalog";
    return words().with("catalog", catalog).with("other", other).fault(key);
  }

  private Observation noDatabase(String database, List<String> databases) {
    List<String> nearest = NearestNames.to(database, databases.stream());
    Blanks words =
        words()
            .with("region", context.event().region())
            .with("database", database)
            .with("name", database)
            .with("nearest", NearestNames.sentence(nearest));
    return nearest.isEmpty()
        ? words.fault("data-catalog.no-database")
        : words.with("other", nearest.get(0)).fault("data-catalog.database-nearly");
  }

  private Observation noTable(TableName name, List<String> others) {
    Blanks words =
        words().with("name", name).with("database", name.database()).with("table", name.table());
    if (others.isEmpty()) {
      return words.fault("data-catalog.no-tables");
    }
    Optional<String> latest =
        others.stream()
            .filter(other -> NearestNames.isAnotherDate(name.table(), other))
            .max(Comparator.naturalOrder());
    List<String> nearest = NearestNames.to(name.table(), others.stream());
    if (latest.isPresent() || nearest.isEmpty()) {
      return words.with("latest", latest.orElse(null)).fault("data-catalog.no-table");
    }
    return words
        .with("nearest", NearestNames.sentence(nearest))
        .with("other", name.database() + "." + nearest.get(0))
        .fault("data-catalog.table-nearly");
  }

  private boolean lacksTheCatalog() {
    RunDetails run = context.evidence().run();
    return need.question() == CatalogInspection.Question.TABLE_FOR_SPARK
        && run.jobKnown()
        && run.runKnown()
        && run.arguments()
            .getOrDefault("--enable-glue-datacatalog", "false")
            .equalsIgnoreCase("false")
        && !context.mentions("GlueCatalog")
        && SparkCatalogs.of(context).ownDataCatalog().isEmpty()
        && !context.mentions("hive.metastore.");
  }

  private Optional<Observation> madeLate(TableName name) {
    Instant failed = need.failedAt();
    Instant began = requireNonNullElse(context.evidence().run().startedOn(), failed);
    Instant created = seen.table(name).map(CatalogTable::created).orElse(began);
    if (!created.isAfter(began)) {
      return Optional.empty();
    }
    Blanks words =
        Blanks.of("name", name)
            .with("time", Sizes.moment(created))
            .with("afterwards", created.isAfter(failed));
    List<Fix> rerun = context.rerunSince(words.text("data-catalog.why-rerun-with-table"));
    return Optional.of(words.fault("data-catalog.made-late").then(rerun).withRerun(Rerun.MAYBE));
  }

  private Blanks words() {
    String arn = context.evidence().run().role();
    String role =
        arn == null ? null : Words.of("data-catalog.role", "role", arn.replaceFirst(".*/", ""));
    List<String> names = need.tables().stream().map(TableName::toString).toList();
    return Blanks.of("role", role)
        .with("names", String.join(", ", names))
        .with("several", names.size() > 1);
  }
}
