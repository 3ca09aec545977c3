package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.config.Spokes;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.PastRun;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.evidence.Supplements;
import dev.gluetriage.time.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers a run's evidence from AWS. Whatever fails or is late becomes a gap, not an error. */
public record Collector(Accounts accounts, Duration lateLogWait, Tape tape) {
  /** How long logs may trail the end of a run. */
  public static final Duration LATE_LOG_WAIT = Duration.ofSeconds(20);

  /** A collection that has begun. */
  public interface Asked {
    Evidence collect(Deadline deadline);
  }

  public Collector(AwsClients aws, Duration lateLogWait) {
    this(Accounts.only(aws), lateLogWait, Tape.NONE);
  }

  /** The run by itself, with nothing known if Glue does not answer. */
  public RunDetails run(GlueEvent event, Deadline deadline) {
    return RunDetails.ofRun(
        GlueReplies.run(clients(event), event).await(deadline, new ArrayList<>()));
  }

  /** The job's tags. Throws if Glue does not give them. */
  public Map<String, String> tags(GlueEvent event) {
    return GlueReplies.tags(clients(event), event);
  }

  /** Puts the questions to Glue, and does not wait for the answers. */
  public Asked ask(GlueEvent event) {
    if (accounts.isOwn(event.account(), event.region())) {
      GlueReplies glue = GlueReplies.ask(clients(event), event, true, true);
      return deadline -> collect(event, glue, deadline);
    }
    Read<Optional<GlueReplies>> asRole =
        new Read<>(
            Optional.empty(),
            error ->
                Gap.inLogs(
                    "The run, the job and the logs: the role "
                        + Spokes.readerRole(event.region())
                        + " in "
                        + event.account()
                        + " could not be assumed, as "
                        + AwsFailure.reason(error)
                        + ". Deploy the spoke stack there."),
            gaps -> Optional.of(GlueReplies.ask(clients(event).signedIn(), event, true, true)));
    return deadline -> {
      List<Gap> gaps = new ArrayList<>();
      return asRole
          .await(deadline.reserving(0.6), gaps)
          .map(glue -> collect(event, glue, deadline))
          .orElseGet(
              () ->
                  new Evidence(
                      event,
                      RunDetails.UNKNOWN,
                      List.of(),
                      new Supplements(null, Metrics.NONE, null, null, null),
                      gaps));
    };
  }

  /**
   * Only what tells how close a run came to its limits; and with {@code trend}, how close earlier
   * ones did.
   */
  public Evidence vitals(GlueEvent event, boolean trend, boolean withTags, Deadline deadline) {
    AwsClients aws = clients(event);
    GlueReplies glue = GlueReplies.ask(aws, event, trend, withTags);
    List<Gap> gaps = new ArrayList<>();
    RunDetails run =
        RunDetails.from(glue.run().await(deadline, gaps), glue.job().await(deadline, gaps));
    List<PastRun> recent = PastRun.before(glue.history().await(deadline, gaps), event, run);
    Metrics metrics =
        metrics(() -> new MetricsReader(event, run).vitals(recent).read(aws)).await(deadline, gaps);
    return new Evidence(
        event,
        run,
        List.of(),
        new Supplements(
            null, metrics, null, null, glue.tags().await(deadline, gaps).orElse(null), recent),
        gaps);
  }

  private Evidence collect(GlueEvent event, GlueReplies glue, Deadline deadline) {
    AwsClients aws = clients(event);
    // A slow Glue must leave time for the logs, which can be found without it.
    Deadline glueDeadline = deadline.reserving(0.7);
    List<Gap> gaps = new ArrayList<>();
    RunDetails run =
        RunDetails.from(
            taped("JobRun", glue.run().await(glueDeadline, gaps)),
            taped("Job", glue.job().await(glueDeadline, gaps)));

    LogCollector logCollector =
        new LogCollector(aws, event, run, lateLogWait, deadline.reserving(0.15));
    Read<List<LogStream>> logs =
        new Read<>(
            List.of(),
            error -> Gap.inLogs("The logs: " + AwsFailure.reason(error) + "."),
            own -> logCollector.collect(own, tape));
    Read<Optional<Script>> script =
        S3Reader.start(
            aws,
            "The script",
            run.neverLaunched() ? null : run.scriptLocation(),
            (s3, address) -> s3.script(address, run.startedOn()));
    Read<Optional<LogStream>> eventLog =
        S3Reader.start(
            aws,
            "The Spark event log",
            run.writesEventLog() && !run.neverLaunched()
                ? run.arguments().get("--spark-event-logs-path")
                : null,
            (s3, address) -> {
              logCollector.awaitSettled();
              return s3.eventLog(address, event.runId(), tape);
            });
    JsonNode history = taped("JobRuns", glue.history().await(glueDeadline, gaps));
    Optional<JsonNode> lastSuccess = Supplements.lastSuccessIn(history, event, run);
    List<PastRun> recent = PastRun.before(history, event, run);
    Read<Metrics> metrics =
        metrics(
            () -> {
              logCollector.awaitSettled();
              return new MetricsReader(event, run)
                  .vitals(recent)
                  .work(lastSuccess.orElse(null))
                  .read(aws);
            });

    List<LogStream> streams = logs.await(deadline, gaps);
    Script text = script.await(deadline, gaps).orElse(null);
    Supplements supplements =
        new Supplements(
            eventLog.await(deadline, gaps).orElse(null),
            metrics.await(deadline, gaps),
            text,
            lastSuccess.map(RunDetails::ofRun).orElse(null),
            glue.tags().await(deadline, gaps).orElse(null),
            recent);
    return new Evidence(event, run, streams, supplements, gaps);
  }

  /** A job's script, with no run in mind. */
  public static Optional<Script> script(
      AwsClients aws, @Nullable String location, Deadline deadline, List<Gap> gaps) {
    return S3Reader.start(aws, "The script", location, (s3, address) -> s3.script(address, null))
        .await(deadline, gaps);
  }

  private interface MetricsQuery {
    JsonNode results() throws InterruptedException;
  }

  private Read<Metrics> metrics(MetricsQuery query) {
    return Read.of(
        "Metrics (cloudwatch:GetMetricData)",
        Metrics.NONE,
        gaps ->
            Metrics.from(
                JsonNodeFactory.instance
                    .objectNode()
                    .set("MetricDataResults", taped("MetricDataResults", query.results()))));
  }

  private JsonNode taped(String field, JsonNode reply) {
    if (!reply.isMissingNode()) {
      tape.reply(field, reply);
    }
    return reply;
  }

  private AwsClients clients(GlueEvent event) {
    return accounts.of(event.account(), event.region());
  }
}
