package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.render.Mark;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link Cloud}, and checks afterwards that no credential reached a log. */
abstract class CloudTest {
  /** {@code -Dscale=5} makes the tests of many runs five times as large. */
  static final int SCALE = Integer.getInteger("scale", 1);

  @TempDir Path scratch;
  Cloud cloud;
  StandIn aws;

  @BeforeEach
  void start() throws IOException {
    cloud = new Cloud();
    aws = cloud.aws;
  }

  @AfterEach
  void stop() {
    cloud.close();
    assertThat(cloud.log)
        .noneMatch(
            line -> line.contains("notARealWebhookSecret") || line.contains(StandIn.BOT_TOKEN));
  }

  void configure(String yaml) throws IOException {
    cloud.settings = Settings.read(Files.writeString(scratch.resolve("glue-triage.yaml"), yaml));
  }

  void useBot(String moreYaml) throws IOException {
    aws.secret = StandIn.BOT_TOKEN;
    configure("slackChannel: '#data'\n" + moreYaml);
  }

  GlueEvent failure(String job, String run, String message, long second) {
    return cloud.run(
        job,
        run.contains("_attempt_")
            ? Cloud.id(run.replaceFirst("_.*", "")) + run.replaceFirst("[^_]*", "")
            : Cloud.id(run),
        "FAILED",
        message,
        second);
  }

  GlueEvent success(String job, String run, long second) {
    return cloud.run(job, Cloud.id(run), "SUCCEEDED", "", second);
  }

  /** Each accepted Slack message's notification text, less its mark, with "↳ " before a reply. */
  List<String> channel() {
    return aws.slack.stream()
        .map(
            message ->
                (message.has("thread_ts") ? "↳ " : "")
                    + Mark.NONE.replacing(message.get("text").asText()))
        .toList();
  }
}
