package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The table and the retry queue as commit abeab44 left them, with a bot: one alert posted, a flood
 * with two runs waiting to be listed, and one alert that SNS has and Slack refused.
 */
class UpgradeTest extends CloudTest {
  @Test
  void theStateOfAnEarlierReleaseCarriesOn() throws Exception {
    JsonNode state =
        Samples.json(
            Samples.REPOSITORY.resolve("acceptance/src/test/resources/release-0.2.1-state.json"));
    for (JsonNode item : state.get("table")) {
      aws.putItem(item);
    }
    aws.now = Cloud.START.plusSeconds(120);
    state.get("queue").forEach(body -> aws.queues.add(FakeQueues.RETRIES, body.asText(), aws.now));
    useBot("");

    cloud.settle();
    assertThat(aws.sns).isEmpty();
    assertThat(aws.count("logs:FilterLogEvents")).as("stored alerts are sent as they are").isZero();
    assertThat(cloud.inSlack())
        .isEqualTo(Map.of(Cloud.id("b"), 1L, Cloud.id("f3"), 1L, Cloud.id("f4"), 1L));

    aws.slack.clear();
    String missing = "Path does not exist: s3://lake/orders/dt=2026-12-0";
    cloud.play(
        failure("orders", "a", missing + 1, 0),
        failure("orders", "c", missing + 2, 900),
        success("orders", "d", 1_800));

    assertThat(channel())
        .extracting(text -> text.replaceFirst(":.*", ""))
        .containsExactly("↳ Again", "↳ Recovered");
    assertThat(aws.updates).singleElement().asString().contains("*Recovered*", "dt=2026-12-01");
    assertThat(cloud.onSns()).containsOnlyKeys(Cloud.id("c"));
  }
}
