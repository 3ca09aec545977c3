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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sources of facts about a run, in the order in which they are awaited and loaded, and their
 * gaps are shown. This one list serves the collector, recordings, redaction and the stack's policy.
 */
public enum EvidencePart {
  RUN(RunDetails.class, "The run and the job", "glue:GetJob", "glue:GetJobRun"),
  LOGS(Logs.class, "The logs", "logs:FilterLogEvents", "logs:StartQuery", "logs:GetQueryResults"),
  EARLIER_RUNS(EarlierRuns.class, "Earlier runs (glue:GetJobRuns)", "glue:GetJobRuns"),
  SCRIPT(Script.class, "The script", "s3:GetObject"),
  MODULES(Modules.class, "The job's own modules", "s3:GetObject"),
  EVENT_LOG(EventLog.class, "The Spark event log", "s3:GetObject", "s3:ListBucket"),
  METRICS(Metrics.class, "Metrics (cloudwatch:GetMetricData)", "cloudwatch:GetMetricData"),
  TAGS(JobTags.class, "The job's tags (glue:GetTags)", "glue:GetTags"),
  CRAWL(Crawl.class, "The crawl (glue:ListCrawls)", "glue:ListCrawls", "glue:GetCrawler"),
  WORKFLOW(
      Workflow.class,
      "The workflow (glue:GetWorkflowRuns)",
      "glue:GetTrigger",
      "glue:GetTriggers",
      "glue:GetWorkflowRuns"),
  SCHEDULE(Schedule.class, "The job's runs and triggers (glue:GetTriggers)", "glue:GetTriggers"),

  // These two are in the stack's own table, so a spoke's role needs no right for them.
  LAST_SUCCESS(LastSuccess.class, "The job as at its last success"),
  ROW_HISTORY(RowHistory.class, "The rows that earlier runs wrote"),

  // The rest are inspections: they are read after the diagnosis, if the failure calls for them.
  LISTING(Listings.class, "The input's listing in S3", "s3:ListBucket"),
  CATALOG(
      CatalogTables.class,
      "The Data Catalog",
      "glue:GetTable",
      "glue:GetTables",
      "glue:GetTableVersions",
      "glue:GetDatabases"),
  NETWORK(
      Network.class,
      "The job's connections",
      Stream.concat(
              Stream.of("glue:GetConnection"),
              Stream.of(Ec2Listing.values()).map(listing -> "ec2:" + listing.action))
          .toArray(String[]::new)),
  DATA_QUALITY(
      DataQualityResults.class,
      "The Data Quality result",
      "glue:ListDataQualityResults",
      "glue:GetDataQualityResult");

  /** What {@link Evidence#part} finds it by. */
  public final Class<?> type;

  /** What a gap calls it. */
  public final String title;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  public final List<String> iamActions;

  EvidencePart(Class<?> type, String title, String... iamActions) {
    this.type = type;
    this.title = title;
    this.iamActions = List.of(iamActions);
  }

  public boolean isInspection() {
    return compareTo(LISTING) >= 0;
  }

  /** Whether such a run can have the part. */
  public boolean appliesTo(GlueEvent event) {
    return switch (this) {
      case TAGS -> true;
      case CRAWL -> event.crawler();
      case WORKFLOW -> event.failed() || event.running();
      case SCHEDULE -> RunType.of(event) instanceof MissedDeadline;
      case ROW_HISTORY -> event.hasJobRun() && event.succeeded();
      default -> event.hasJobRun();
    };
  }

  /** Its files in a recording. Most are one reply of AWS's, with a parser and a way back. */
  PartFormat<?> format() {
    return switch (this) {
      case RUN -> new RunFiles();
      case LOGS -> new LogFiles();
      case EARLIER_RUNS ->
          new ReplyFile<>(
              "job-runs.json",
              "JobRuns",
              ARRAY,
              (runs, run) -> EarlierRuns.among(runs.valueStream().toList(), run.event(), run.run()),
              EarlierRuns::successes);
      case SCRIPT -> new ScriptFiles();
      case MODULES -> new ModuleFiles();
      case EVENT_LOG -> new EventLogFiles();
      case METRICS ->
          new ReplyFile<>(
              "metrics.json",
              "MetricDataResults",
              ARRAY,
              (results, run) -> Metrics.from(results),
              Metrics::json);
      case TAGS ->
          new ReplyFile<>(
              "tags.json",
              "Tags",
              OBJECT,
              (tags, run) -> new JobTags(RunDetails.texts(tags)),
              EvidencePart::rerunTag);
      case CRAWL -> new CrawlFiles();
      case WORKFLOW ->
          new ReplyFile<>(
              "workflow-run.json", "Run", OBJECT, (json, run) -> Workflow.of(json), Workflow::json);
      case SCHEDULE -> new ScheduleFiles();
      case LAST_SUCCESS ->
          new ReplyFile<>(
              "account/last-success.json",
              "LastSuccess",
              OBJECT,
              (json, run) -> LastSuccess.from(json),
              success -> success);
      case ROW_HISTORY ->
          new ReplyFile<>(
              "account/rows-written.json",
              "RowsWritten",
              OBJECT,
              (json, run) -> RowHistory.from(json),
              history -> history);
      case LISTING -> new ListingFiles();
      case CATALOG -> new CatalogFiles();
      case NETWORK -> new NetworkFiles();
      case DATA_QUALITY ->
          new ReplyFile<>(
              "account/data-quality.json",
              "Results",
              ARRAY,
              (all, run) -> DataQualityResults.from(all.valueStream(), run.source().runId()),
              DataQualityResults::json);
    };
  }

  /** Tags can name people, so a recording gets only the one that a diagnosis uses. */
  private static @Nullable Object rerunTag(JobTags all) {
    String declared = all.tags().get(RerunSafety.TAG);
    return declared == null ? null : Map.of(RerunSafety.TAG, declared);
  }
}
