package dev.gluetriage.inspect.catalog;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.RerunFixes;
import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.TableName;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the Data Catalog says of a table that the job could not find. */
public record MissingTable(CatalogTables seen, CatalogInspection need, InspectionContext context) {
  private static final String USE_CATALOG = "--enable-glue-datacatalog";

  public Optional<Observation> observe() {
    for (TableName name : need.tables()) {
      List<CatalogTable> others = seen.tables().get(name.database());
      if (others == null) {
        return Optional.ofNullable(seen.databases())
            .filter(databases -> !databases.contains(name.database()))
            .map(databases -> noDatabase(name.database(), databases));
      }
      if (!name.table().isEmpty() && seen.table(name).isEmpty()) {
        return Optional.of(noTable(name, others));
      }
    }
    return notUsingTheCatalog()
        .or(() -> need.tables().stream().flatMap(name -> madeLate(name).stream()).findFirst())
        .or(() -> Optional.of(present()).filter(any -> need.complete()));
  }

  private Observation noDatabase(String database, List<String> databases) {
    List<String> nearest = NearestNames.to(database, databases.stream());
    String text =
        "The Data Catalog in %s shows no database %s, unless Lake Formation hides it."
            .formatted(context.event().region(), database);
    return Observation.fault(
        text + NearestNames.sentence(nearest),
        nearest.isEmpty()
            ? new Fix(
                "Find out where the database " + database + " is",
                "Each account and Region has its own catalog, and another account's database needs a resource link.")
            : confirm(database, nearest.get(0)),
        grant("Check whether Lake Formation hides " + database, database));
  }

  private Observation noTable(TableName name, List<CatalogTable> others) {
    Fix grant = grant("Check whether Lake Formation hides " + name, name.toString());
    if (others.isEmpty()) {
      return Observation.fault(
          "The database %s exists but shows no tables: it is empty, or Lake Formation hides them."
              .formatted(name.database()),
          grant,
          findMaker(name));
    }
    List<String> nearest = NearestNames.to(name.table(), others.stream().map(CatalogTable::name));
    String text =
        "The database %s shows no table %s, unless Lake Formation hides it."
            .formatted(name.database(), name.table());
    Optional<String> latest =
        others.stream()
            .map(CatalogTable::name)
            .filter(other -> NearestNames.isAnotherDate(name.table(), other))
            .max(Comparator.naturalOrder());
    if (latest.isPresent()) {
      return Observation.fault(
          text + " It has others of that series, such as " + latest.get() + ".",
          findMaker(name),
          grant);
    }
    return Observation.fault(
        text + NearestNames.sentence(nearest),
        nearest.isEmpty()
            ? List.of(findMaker(name), grant)
            : List.of(
                confirm(name.toString(), name.database() + "." + nearest.get(0)),
                findMaker(name),
                grant));
  }

  private static Fix confirm(String wrong, String nearest) {
    return new Fix(
        "Ask the owner whether the job should use %s, not %s".formatted(nearest, wrong),
        "Only its name is alike, and it may hold other data. Change the job only if it is the same under a new name, or the job's name for it is a typo.");
  }

  private static Fix findMaker(TableName name) {
    return new Fix(
        "Find out what should have made " + name,
        "See whether its crawler or an upstream job failed or is late. CloudTrail shows any DeleteTable or BatchDeleteTable. Do not create an empty table in its place: the job would succeed with no rows.");
  }

  private Fix grant(String title, String what) {
    return new Fix(
        title,
        "Look for %s as a data lake administrator. If it is there, %s needs Lake Formation's DESCRIBE on it, and SELECT to read a table."
            .formatted(what, role()));
  }

  private Optional<Observation> notUsingTheCatalog() {
    RunDetails run = context.evidence().run();
    boolean unused =
        need.question() == CatalogInspection.Question.TABLE_FOR_SPARK
            && run.jobKnown()
            && run.runKnown()
            && run.arguments().getOrDefault(USE_CATALOG, "false").equalsIgnoreCase("false")
            && !context.mentions("GlueCatalog")
            && !context.mentions("hive.metastore.");
    Fix fix =
        new Fix(
            "Let Spark SQL use the Data Catalog",
            "Add this parameter to the job. Any table that the script creates, replaces or drops by name is then the catalog's too, so read those statements first.",
            USE_CATALOG + " true");
    String text = "%s in the Data Catalog, but the job lacks %s, so Spark SQL does not look there.";
    return unused
        ? Optional.of(Observation.fault(text.formatted(subject(), USE_CATALOG), fix))
        : Optional.empty();
  }

  private Optional<Observation> madeLate(TableName name) {
    Instant failed = CatalogInspection.failedAt(context);
    Instant began = Objects.requireNonNullElse(context.evidence().run().startedOn(), failed);
    return seen.table(name)
        .map(CatalogTable::created)
        .filter(created -> created.isAfter(began))
        .map(created -> madeLate(name, created, failed));
  }

  private Observation madeLate(TableName name, Instant created, Instant failed) {
    String when =
        created.isAfter(failed) ? "after the run had looked for it" : "while the run was under way";
    String text =
        "%s exists now. It was created on %s, %s.".formatted(name, Sizes.moment(created), when);
    Fix check =
        new Fix(
            "Check that whatever fills " + name + " has finished",
            "A table can exist before its rows or partitions do, and a run would then read only some. Start this job from that crawler's or job's success, and not by the clock.");
    Fix rerun = RerunFixes.of(context.job(), "The table that it lacked now exists.");
    return Observation.fault(text, check, rerun).withRerun(Rerun.MAYBE);
  }

  private Observation present() {
    Fix fix =
        new Fix(
            "Check what " + role() + " may see of " + names(),
            "Lake Formation hides what was not granted: the role needs DESCRIBE and SELECT. If it has them, check that any connection which the table names exists.");
    return Observation.inOrder(subject() + " in the Data Catalog, so the name is right.", fix);
  }

  private String subject() {
    return names() + (need.tables().size() == 1 ? " is" : " are");
  }

  private String names() {
    return need.tables().stream().map(TableName::toString).collect(Collectors.joining(", "));
  }

  private String role() {
    String role = context.evidence().run().role();
    return role == null ? "the job's role" : "the role " + role.replaceFirst(".*/", "");
  }
}
