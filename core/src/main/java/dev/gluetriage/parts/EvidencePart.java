package dev.gluetriage.parts;

import static com.fasterxml.jackson.databind.node.JsonNodeType.ARRAY;
import static com.fasterxml.jackson.databind.node.JsonNodeType.OBJECT;

import dev.gluetriage.diagnose.MissedDeadline;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.evidence.Workflow;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.Script;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sources of facts about a run, in the order in which they are awaited and loaded, and their
 * gaps are shown. This one list serves the collector, recordings, redaction and the stack's policy.
 */
public enum EvidencePart {
  RUN(
      RunDetails.class,
      "The run and the job",
      () -> new RunFiles(),
      "glue:GetJob",
      "glue:GetJobRun"),
  LOGS(
      Logs.class,
      "The logs",
      () -> new LogFiles(),
      "logs:FilterLogEvents",
      "logs:StartQuery",
      "logs:GetQueryResults"),
  EARLIER_RUNS(
      EarlierRuns.class,
      "Earlier runs (glue:GetJobRuns)",
      () ->
          new ReplyFile<>(
              "job-runs.json",
              "JobRuns",
              ARRAY,
              (runs, run) -> EarlierRuns.among(runs.valueStream().toList(), run.event(), run.run()),
              EarlierRuns::successes),
      "glue:GetJobRuns"),
  SCRIPT(Script.class, "The script", () -> new ScriptFiles(), "s3:GetObject"),
  MODULES(Modules.class, "The job's own modules", () -> new ModuleFiles(), "s3:GetObject"),
  EVENT_LOG(
      EventLog.class,
      "The Spark event log",
      () -> new EventLogFiles(),
      "s3:GetObject",
      "s3:ListBucket"),
  METRICS(
      Metrics.class,
      "Metrics (cloudwatch:GetMetricData)",
      () ->
          new ReplyFile<>(
              "metrics.json",
              "MetricDataResults",
              ARRAY,
              (results, run) -> Metrics.from(results),
              Metrics::json),
      "cloudwatch:GetMetricData"),
  TAGS(
      JobTags.class,
      "The job's tags (glue:GetTags)",
      event -> true,
      () ->
          new ReplyFile<>(
              "tags.json",
              "Tags",
              OBJECT,
              (tags, run) -> new JobTags(RunDetails.texts(tags)),
              EvidencePart::rerunTag),
      "glue:GetTags"),
  CRAWL(
      Crawl.class,
      "The crawl (glue:ListCrawls)",
      GlueEvent::crawler,
      () -> new CrawlFiles(),
      "glue:ListCrawls",
      "glue:GetCrawler"),
  WORKFLOW(
      Workflow.class,
      "The workflow (glue:GetWorkflowRuns)",
      event -> event.failed() || event.running(),
      () ->
          new ReplyFile<>(
              "workflow-run.json", "Run", OBJECT, (json, run) -> Workflow.of(json), Workflow::json),
      "glue:GetTrigger",
      "glue:GetTriggers",
      "glue:GetWorkflowRuns"),
  SCHEDULE(
      Schedule.class,
      "The job's runs and triggers (glue:GetTriggers)",
      event -> RunType.of(event) instanceof MissedDeadline,
      () -> new ScheduleFiles(),
      "glue:GetTriggers"),

  // These two are in the stack's own table, so a spoke's role needs no right for them.
  LAST_SUCCESS(
      LastSuccess.class,
      "The job as at its last success",
      () ->
          new ReplyFile<>(
              "account/last-success.json",
              "LastSuccess",
              OBJECT,
              (json, run) -> LastSuccess.from(json),
              success -> success)),
  ROW_HISTORY(
      RowHistory.class,
      "The rows that earlier runs wrote",
      event -> event.hasJobRun() && event.succeeded(),
      () ->
          new ReplyFile<>(
              "account/rows-written.json",
              "RowsWritten",
              OBJECT,
              (json, run) -> RowHistory.from(json),
              history -> history)),

  // The rest are inspections: they are read after the diagnosis, if the failure calls for them.
  LISTING(Listings.class, "The input's listing in S3", () -> new ListingFiles(), "s3:ListBucket"),
  CATALOG(
      CatalogTables.class,
      "The Data Catalog",
      () -> new CatalogFiles(),
      "glue:GetTable",
      "glue:GetTables",
      "glue:GetTableVersions",
      "glue:GetDatabases"),
  NETWORK(
      Network.class,
      "The job's connections",
      () -> new NetworkFiles(),
      Stream.concat(
              Stream.of("glue:GetConnection"),
              Stream.of(Ec2Listing.values()).map(listing -> "ec2:" + listing.action))
          .toArray(String[]::new)),
  DATA_QUALITY(
      DataQualityResults.class,
      "The Data Quality result",
      () ->
          new ReplyFile<>(
              "account/data-quality.json",
              "Results",
              ARRAY,
              (all, run) -> DataQualityResults.from(all.valueStream(), run.source().runId()),
              DataQualityResults::json),
      "glue:ListDataQualityResults",
      "glue:GetDataQualityResult");

  /** What {@link Evidence#part} finds it by. */
  public final Class<?> type;

  /** What a gap calls it. */
  public final String title;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  public final List<String> iamActions;

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
  private final Predicate<GlueEvent> applies;

  /** Its files in a recording. A lambda loads no class until called, unlike {@code X::new}. */
  @SuppressWarnings("ImmutableEnumChecker")
  final Supplier<? extends PartFormat<?>> format;

  /** A part that any job's run can have. */
  <T> EvidencePart(
      Class<T> type, String title, Supplier<PartFormat<T>> format, String... iamActions) {
    this(type, title, GlueEvent::hasJobRun, format, iamActions);
  }

  <T> EvidencePart(
      Class<T> type,
      String title,
      Predicate<GlueEvent> applies,
      Supplier<PartFormat<T>> format,
      String... iamActions) {
    this.type = type;
    this.title = title;
    this.applies = applies;
    this.format = format;
    this.iamActions = List.of(iamActions);
  }

  public boolean isInspection() {
    return compareTo(LISTING) >= 0;
  }

  /** Whether such a run can have the part. */
  public boolean appliesTo(GlueEvent event) {
    return applies.test(event);
  }

  /** Tags can name people, so a recording gets only the one that a diagnosis uses. */
  private static @Nullable Object rerunTag(JobTags all) {
    String declared = all.tags().get(RerunSafety.TAG);
    return declared == null ? null : Map.of(RerunSafety.TAG, declared);
  }
}
