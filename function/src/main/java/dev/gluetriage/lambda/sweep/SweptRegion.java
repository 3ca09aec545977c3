package dev.gluetriage.lambda.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.Pace;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.GlueEvent;
import java.util.Map;

/** One account and Region, read at the pace that its rate limit allows. */
public record SweptRegion(SweepKeys keys, AwsClients aws, Pace pace) {
  String account() {
    return keys.account();
  }

  String region() {
    return keys.region();
  }

  GlueRuns runsOf(String job) {
    return new GlueRuns(aws, job, pace);
  }

  GlueEvent eventOf(String job, JsonNode run) {
    return GlueEvent.ofRun(account(), region(), job, run);
  }

  /** Glue's {@code Job}. */
  JsonNode definitionOf(String job) {
    return SdkJson.of(pace.call(() -> aws.glue().getJob(ask -> ask.jobName(job))).job());
  }

  Map<String, String> tagsOf(String job) {
    String arn =
        String.join(
            ":", "arn", GlueEvent.partitionOf(region()), "glue", region(), account(), "job/" + job);
    return pace.call(() -> aws.glue().getTags(ask -> ask.resourceArn(arn))).tags();
  }
}
