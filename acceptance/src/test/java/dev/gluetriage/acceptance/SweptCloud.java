package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the sweep's tests share: a stack deployed at 00:00 on a Tuesday, and times from then. */
abstract class SweptCloud {
  static final String ACCOUNT = "111122223333";
  static final String REGION = "us-east-1";
  private static final Instant MIDNIGHT = Instant.parse("2026-12-01T00:00:00Z");
  private static Deployment deployment;

  @TempDir Path scratch;
  Cloud cloud;
  StandIn aws;

  @BeforeEach
  void deploy() throws IOException {
    cloud = new Cloud();
    aws = cloud.aws;
    aws.now = MIDNIGHT;
    aws.faults.put(
        "dynamodb:DescribeTable",
        call -> Reply.ok("{\"Table\":{\"CreationDateTime\":" + MIDNIGHT.getEpochSecond() + "}}"));
    if (deployment == null) {
      deployment = new Deployment(settings("slackSecret: slack"), scratch.resolve("cdk.out"));
    }
  }

  @AfterEach
  void thePolicyAllowedEveryCall() {
    cloud.close();
    assertThat(List.copyOf(aws.calls))
        .filteredOn(call -> !call.action().equals(StandIn.SLACK))
        .isNotEmpty()
        .allMatch(call -> deployment.sweeper().allows(call.action(), call.resource()));
  }

  Settings settings(String yaml) throws IOException {
    return Settings.read(Files.writeString(scratch.resolve(Settings.FILE_NAME), yaml));
  }

  /** Hours and minutes since the deployment, such as "06:15", or "30:15" for the next day. */
  static Instant at(String time) {
    return MIDNIGHT.plus(Duration.parse("PT" + time.replace(':', 'H') + "M"));
  }

  static long second(String time) {
    return at(time).getEpochSecond();
  }

  void sweepAt(String... times) throws InterruptedException {
    for (String time : times) {
      aws.now = at(time);
      cloud.sweep();
    }
  }

  /** Records a run, which is still going if it has no end. Its event is not sent. */
  GlueEvent run(String job, String state, String start, String end) {
    String id = Cloud.id(job + start);
    Instant time = at(end == null ? start : end);
    GlueEvent event =
        cloud.run(job, id, state, "", Duration.between(Cloud.START, time).toSeconds());
    ObjectNode run = cloud.runs.get(id).put("StartedOn", second(start));
    if (end == null) {
      run.remove(List.of("CompletedOn", "ExecutionTime"));
    }
    return event;
  }

  /** The job and the state of each alert on the topic. */
  List<String> alerts() {
    return aws.sns.stream()
        .map(message -> message.get("MessageAttributes"))
        .map(of -> of.at("/job/StringValue").asText() + " " + of.at("/state/StringValue").asText())
        .toList();
  }

  List<String> recoveries() {
    return aws.slack.stream()
        .map(message -> message.path("text").asText())
        .filter(text -> text.startsWith("Recovered"))
        .toList();
  }
}
