package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Samples;
import dev.gluetriage.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, from a failure to Slack and then to its suggestion. */
class DeployedAskingTest {
  @TempDir Path scratch;

  @Test
  void theAlertGoesFirstAndEveryCallIsAllowedByThePolicy() throws Exception {
    Path settings =
        Files.writeString(
            scratch.resolve(Settings.FILE_NAME),
            "slackSecret: slack\nmodel: " + FakeBedrock.PROFILE);
    Deployment deployment = new Deployment(Settings.read(settings), scratch.resolve("cdk.out"));
    Path loaded = scratch.resolve("classes.log");
    Map<String, String> listsClasses = Map.of("_JAVA_OPTIONS", "-Xlog:class+load:file=" + loaded);
    try (StandIn aws = new StandIn();
        LambdaRuntime responder =
            new LambdaRuntime(
                deployment,
                deployment.handler(),
                listsClasses,
                aws.address(),
                scratch.resolve("responder.log"));
        LambdaRuntime asker =
            new LambdaRuntime(deployment.asker(), aws.address(), scratch.resolve("asker.log"))) {
      aws.serve(Samples.path(FakeBedrock.SAMPLE));

      assertThat(responder.invoke(aws.event).path()).endsWith("/response");
      assertThat(aws.slack).hasSize(1);
      assertThat(Files.readString(loaded))
          .contains("services.sqs.")
          .doesNotContain("bedrockruntime");
      List<FakeQueues.Message> queued = aws.queues.in(FakeQueues.QUESTIONS);
      assertThat(queued).singleElement().asString().doesNotContain("total_points");

      assertThat(asker.invoke(queued.get(0).asBatch()).body()).doesNotContain("itemIdentifier");
      assertThat(aws.slack)
          .as(asker.log())
          .hasSize(2)
          .last()
          .asString()
          .contains("Suggestion from a model", "+tiers = balances.withColumn");
      assertThat(aws.sns).hasSize(2);
      assertThat(aws.calls)
          .filteredOn(call -> !call.action().equals(StandIn.SLACK))
          .anyMatch(call -> call.action().equals(FakeBedrock.ACTION))
          .allMatch(call -> deployment.asker().allows(call.action(), call.resource()));
    }
  }
}
