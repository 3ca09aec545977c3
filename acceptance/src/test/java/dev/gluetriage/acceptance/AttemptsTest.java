package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.GlueEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Glue's retries and restarts, as a channel sees them. */
class AttemptsTest extends CloudTest {
  @ParameterizedTest
  @CsvSource({"012, a", "021, a", "102, a", "120, a", "201, a", "210, a", "012, b", "210, b"})
  void theFinalAttemptShowsInTheChannelInAnyOrder(String order, String lastKey) throws Exception {
    useBot("");
    cloud.maxRetries = 2;
    List<GlueEvent> attempts =
        List.of(
            failure("orders", "a", "KeyError: 'a'", 0),
            failure("orders", "a_attempt_1", "KeyError: 'a'", 100),
            failure("orders", "a_attempt_2", "KeyError: '" + lastKey + "'", 200));

    cloud.play(
        order.chars().mapToObj(digit -> attempts.get(digit - '0')).toArray(GlueEvent[]::new));

    assertThat(visible())
        .anyMatch(message -> message.contains("Glue will not retry."))
        .noneMatch(message -> message.contains("Glue is retrying"));
    assertThat(aws.slack)
        .as("an edit makes no sound")
        .anyMatch(
            message -> isInChannel(message) && message.toString().contains("Glue will not retry."));
  }

  @Test
  void aRestartedRunIsReadAndLinkedByItsWholeId() throws InterruptedException {
    String id = Cloud.id("a") + "_restart_3";

    cloud.play(cloud.run("clicks", id, "FAILED", "KeyError: 'a'", 0));

    assertThat(cloud.inSlack()).containsOnlyKeys(id);
    assertThat(aws.slack.get(0).toString()).contains("Glue will not retry.");
  }

  @Test
  void aStreamingJobsPlannedRestartPagesNoOne() throws InterruptedException {
    cloud.command = "gluestreaming";
    cloud.play(cloud.run("clicks", Cloud.id("a"), "EXPIRED", "", 0));
    assertThat(aws.sns).isEmpty();
    assertThat(aws.slack).isEmpty();

    cloud.command = "glueetl";
    cloud.play(cloud.run("orders", Cloud.id("b"), "EXPIRED", "", 60));

    assertThat(cloud.onSns()).containsOnlyKeys(Cloud.id("b"));
  }

  /** What the channel shows after every edit. */
  private List<String> visible() {
    Map<String, String> byTime = new HashMap<>();
    for (int i = 0; i < aws.slack.size(); i++) {
      if (isInChannel(aws.slack.get(i))) {
        byTime.put(i + 1 + ".0", aws.slack.get(i).toString());
      }
    }
    aws.updates.forEach(edit -> byTime.put(edit.get("ts").asText(), edit.toString()));
    return List.copyOf(byTime.values());
  }

  private static boolean isInChannel(JsonNode message) {
    return !message.has("thread_ts") || message.path("reply_broadcast").asBoolean();
  }
}
