package dev.gluetriage.collect;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.evidence.Supplements;
import dev.gluetriage.time.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers a run's evidence from AWS. Whatever fails or is late becomes a gap, not an error. */
public final class Collector {
  /** How long logs may trail the end of a run. */
  public static final Duration LATE_LOG_WAIT = Duration.ofSeconds(20);

  private static final int RUNS_SEARCHED = 200;
  private static final JsonNode NOTHING = MissingNode.getInstance();

  private final AwsClients aws;
  private final Duration lateLogWait;

  public Collector(AwsClients aws, Duration lateLogWait) {
    this.aws = aws;
    this.lateLogWait = lateLogWait;
  }

  /** A collection that has begun. */
  public interface Asked {
    Evidence collect(Deadline deadline);
  }

  private record GlueReplies(
      Read<JsonNode> run,
      Read<JsonNode> job,
      Read<JsonNode> history,
      Read<Optional<Map<String, String>>> tags) {}

  /** When a run started; or, if Glue does not say, when it ended. */
  public Instant startOf(GlueEvent event, Deadline deadline) {
    return requireNonNullElse(
        RunDetails.ofRun(run(event).await(deadline, new ArrayList<>())).startedOn(), event.time());
  }

  /** Puts the questions to Glue, and does not wait for the answers. */
  public Asked ask(GlueEvent event, boolean withTags) {
    String arn =
        "arn:"
            + event.partition()
            + ":glue:"
            + event.region()
            + ":"
            + event.account()
            + ":job/"
            + event.jobName();
    Read<Optional<Map<String, String>>> tags =
        Read.of(
            "The job's tags, so routes went by those last seen (glue:GetTags)",
            Optional.empty(),
            gaps ->
                Optional.of(
                    withTags
                        ? aws.glue().getTags(request -> request.resourceArn(arn)).tags()
                        : Map.of()));
    Read<JsonNode> jobReply =
        Read.of(
            "The job (glue:GetJob)",
            NOTHING,
            gaps ->
                SdkJson.of(aws.glue().getJob(request -> request.jobName(event.jobName())).job()));
    Read<JsonNode> history =
        Read.of(
            "Earlier runs (glue:GetJobRuns)",
            NOTHING,
            gaps ->
                SdkJson.of(
                    aws.glue()
                        .getJobRuns(
                            request -> request.jobName(event.jobName()).maxResults(RUNS_SEARCHED))
                        .jobRuns()));
    Read<JsonNode> runReply = run(event);
    return deadline -> collect(event, new GlueReplies(runReply, jobReply, history, tags), deadline);
  }

  private Evidence collect(GlueEvent event, GlueReplies glue, Deadline deadline) {
    // A slow Glue must leave time for the logs, which can be found without it.
    Deadline glueDeadline = deadline.reserving(0.7);
    List<Gap> gaps = new ArrayList<>();
    RunDetails run =
        RunDetails.from(glue.run().await(glueDeadline, gaps), glue.job().await(glueDeadline, gaps));

    LogCollector logCollector =
        new LogCollector(aws, event, run, lateLogWait, deadline.reserving(0.15));
    Read<List<LogStream>> logs =
        new Read<>(
            List.of(),
            error -> Gap.inLogs("The logs: " + AwsFailure.reason(error) + "."),
            logCollector::collect);
    Read<Optional<Script>> script =
        fromS3(
            "The script",
            run.neverLaunched() ? null : run.scriptLocation(),
            (s3, address) -> s3.script(address, run.startedOn()));
    Read<Optional<LogStream>> eventLog =
        fromS3(
            "The Spark event log",
            run.writesEventLog() && !run.neverLaunched()
                ? run.arguments().get("--spark-event-logs-path")
                : null,
            (s3, address) -> {
              logCollector.awaitSettled();
              return s3.eventLog(address, event.runId());
            });
    JsonNode lastSuccess =
        Supplements.lastSuccessIn(glue.history().await(glueDeadline, gaps), event, run)
            .orElse(NOTHING);
    Read<Metrics> metrics =
        Read.of(
            "Metrics (cloudwatch:GetMetricData)",
            Metrics.NONE,
            unused -> {
              logCollector.awaitSettled();
              return MetricsReader.read(aws, event, run, lastSuccess);
            });

    List<LogStream> streams = logs.await(deadline, gaps);
    Script text = script.await(deadline, gaps).orElse(null);
    Supplements supplements =
        new Supplements(
            eventLog.await(deadline, gaps).orElse(null),
            metrics.await(deadline, gaps),
            text,
            lastSuccess.isMissingNode() ? null : RunDetails.ofRun(lastSuccess),
            glue.tags().await(deadline, gaps).orElse(null));
    return new Evidence(event, run, streams, supplements, gaps);
  }

  private Read<JsonNode> run(GlueEvent event) {
    return Read.of(
        "The run (glue:GetJobRun)",
        NOTHING,
        gaps ->
            SdkJson.of(
                aws.glue()
                    .getJobRun(request -> request.jobName(event.jobName()).runId(event.runId()))
                    .jobRun()));
  }

  private interface S3Work<T> {
    Optional<T> read(S3Reader s3, S3Reader.Address address)
        throws IOException, InterruptedException;
  }

  private <T> Read<Optional<T>> fromS3(String what, @Nullable String location, S3Work<T> work) {
    Optional<S3Reader.Address> address = S3Reader.Address.parse(location);
    Function<Throwable, Gap> unread =
        error ->
            Gap.of(
                what
                    + ": "
                    + AwsFailure.reason(error)
                    + "."
                    + (AwsFailure.isDenial(error)
                        ? " Add "
                            + address.orElseThrow().bucket()
                            + " to buckets in glue-triage.yaml."
                        : ""));
    return new Read<>(
        Optional.empty(),
        unread,
        gaps ->
            address.isEmpty()
                ? Optional.empty()
                : work.read(new S3Reader(aws, gaps), address.get()));
  }
}
