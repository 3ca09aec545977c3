package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Gathers a run's evidence from AWS. Whatever fails or is late becomes a gap, not an error. */
public final class Collector {
  /** How long logs may trail the end of a run. */
  public static final Duration LATE_LOG_WAIT = Duration.ofSeconds(20);

  private final AwsClients aws;
  private final Duration lateLogWait;

  public Collector(AwsClients aws, Duration lateLogWait) {
    this.aws = aws;
    this.lateLogWait = lateLogWait;
  }

  public Evidence collect(GlueEvent event, Deadline deadline) {
    // A slow Glue must leave time for the logs, which can be found without it.
    Deadline glueDeadline = deadline.reserving(0.7);
    Background<JsonNode> runReply =
        Background.start(
            () ->
                SdkJson.of(
                    aws.glue()
                        .getJobRun(request -> request.jobName(event.jobName()).runId(event.runId()))
                        .jobRun()));
    Background<JsonNode> jobReply =
        Background.start(
            () -> SdkJson.of(aws.glue().getJob(request -> request.jobName(event.jobName())).job()));
    List<Gap> gaps = new ArrayList<>();
    RunDetails run =
        RunDetails.from(
            reply(runReply, "The run (glue:GetJobRun)", glueDeadline, gaps),
            reply(jobReply, "The job (glue:GetJob)", glueDeadline, gaps));
    LogCollector logs = new LogCollector(aws, event, run, lateLogWait);
    Deadline readsEnd = deadline.reserving(0.15);
    Evidence found =
        Background.start(
                () -> {
                  List<Gap> missed = new ArrayList<>();
                  return new Evidence(event, run, logs.collect(readsEnd, missed), missed);
                })
            .await(
                deadline,
                error ->
                    new Evidence(
                        event,
                        run,
                        List.of(),
                        List.of(Gap.inLogs("The logs: " + AwsFailure.reason(error) + "."))));
    gaps.addAll(found.gaps());
    return new Evidence(event, run, found.streams(), gaps);
  }

  private static JsonNode reply(
      Background<JsonNode> reply, String what, Deadline deadline, List<Gap> gaps) {
    return reply.await(
        deadline,
        error -> {
          gaps.add(Gap.of(what + ": " + AwsFailure.reason(error) + "."));
          return MissingNode.getInstance();
        });
  }
}
