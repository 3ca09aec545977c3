package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.GlueEvent;
import java.util.Map;
import java.util.Optional;

/** Glue's answers about a run, each on its way from the moment that this is made. */
record GlueReplies(
    Read<JsonNode> run,
    Read<JsonNode> job,
    Read<JsonNode> history,
    Read<Optional<Map<String, String>>> tags) {
  private static final int RUNS_SEARCHED = 200;
  private static final JsonNode NOTHING = MissingNode.getInstance();

  static GlueReplies ask(AwsClients aws, GlueEvent event, boolean withHistory, boolean withTags) {
    String name = event.jobName();

    return new GlueReplies(
        run(aws, event),
        Read.of(
            "The job (glue:GetJob)",
            NOTHING,
            gaps -> SdkJson.of(aws.glue().getJob(request -> request.jobName(name)).job())),
        Read.of(
            "Earlier runs (glue:GetJobRuns)",
            NOTHING,
            gaps ->
                withHistory
                    ? SdkJson.of(
                        aws
                            .glue()
                            .getJobRunsPaginator(
                                request -> request.jobName(name).maxResults(RUNS_SEARCHED))
                            .jobRuns()
                            .stream()
                            .limit(RUNS_SEARCHED)
                            .toList())
                    : NOTHING),
        Read.of(
            "The job's tags (glue:GetTags)",
            Optional.empty(),
            gaps -> Optional.of(withTags ? tags(aws, event) : Map.of())));
  }

  static Map<String, String> tags(AwsClients aws, GlueEvent event) {
    String arn =
        String.join(
            ":",
            "arn",
            event.partition(),
            "glue",
            event.region(),
            event.account(),
            "job/" + event.jobName());
    return aws.glue().getTags(request -> request.resourceArn(arn)).tags();
  }

  static Read<JsonNode> run(AwsClients aws, GlueEvent event) {
    return Read.of(
        "The run (glue:GetJobRun)",
        NOTHING,
        gaps ->
            SdkJson.of(
                aws.glue()
                    .getJobRun(request -> request.jobName(event.jobName()).runId(event.runId()))
                    .jobRun()));
  }
}
