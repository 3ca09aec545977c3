package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.GlueEvent;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A successful run that came close to a limit is reported, at most once a week. */
class WarningsTest extends CloudTest {
  private static final long DAY = 86_400;

  @Test
  void aJobWarnsOnceAWeekAndMentionsNoOne() throws Exception {
    useBot("mention: here\n");
    GlueEvent first = slow("orders", "a", 0);
    IntStream.range(0, 10).forEach(copy -> cloud.emit(first, 0));
    cloud.play(
        slow("orders", "b", DAY),
        slow("stock", "c", DAY),
        slow("orders", "d", 7 * DAY - 1),
        slow("orders", "e", 7 * DAY));

    assertThat(cloud.onSns())
        .isEqualTo(Map.of(Cloud.id("a"), 1L, Cloud.id("c"), 1L, Cloud.id("e"), 1L))
        .isEqualTo(cloud.inSlack());
    assertThat(channel().get(0)).isEqualTo("orders: succeeded, but it used 90% of its time-out");
    assertThat(aws.slack.toString())
        .contains(
            "The last 4 runs, oldest first: 90% → 90% → 90% → 90%",
            "Raise the time-out from 10 to 20 minutes")
        .doesNotContain("<!here>");
    assertThat(aws.sns)
        .allMatch(
            message ->
                message.at("/MessageAttributes/kind/StringValue").asText().equals("warning"));
  }

  @Test
  void itGoesToEachRouteThatTheRunTakes() throws Exception {
    useBot("routes: [{jobs: '*', continue: true}, {jobs: orders, slackChannel: team}]");
    cloud.play(slow("orders", "a", 0));
    assertThat(aws.slack)
        .extracting(sent -> sent.get("channel").asText())
        .containsExactly("#data", "team");
    assertThat(aws.sns).hasSize(1);
  }

  @Test
  void aHealthyRunIsSilent() throws InterruptedException {
    GlueEvent event = slow("orders", "a", 0);
    cloud.runs.get(event.runId()).put("ExecutionTime", 480);
    cloud.play(event);
    assertThat(aws.slack).isEmpty();
    assertThat(aws.sns).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"warnings: false", "routes: [{jobs: orders, muteUntil: 2027-01-01}]"})
  void oneSettingOrAMuteTurnsItOff(String setting) throws Exception {
    configure(setting);
    cloud.play(slow("orders", "a", 0));
    assertThat(aws.slack).isEmpty();
    assertThat(aws.sns).isEmpty();
  }

  @Test
  void aWarningThatSlackMissedIsRetriedThereAlone() throws InterruptedException {
    aws.failFirst(6, StandIn.SLACK, Reply.status(503, ""));
    cloud.play(slow("orders", "a", 0));
    assertThat(aws.slack).hasSize(1);
    assertThat(aws.sns).hasSize(1);
  }

  @Test
  void withoutTheTableThereIsNoneSinceEveryRunWouldWarn() throws InterruptedException {
    aws.faults.put("dynamodb:PutItem", call -> Reply.status(500, "{}"));
    cloud.play(slow("orders", "a", 0));
    assertThat(aws.sns).isEmpty();
  }

  @Test
  void aSuccessCanBothEndAnIncidentAndWarn() throws InterruptedException {
    cloud.play(failure("orders", "a", Cloud.DENIED, 0), slow("orders", "b", 900));
    assertThat(channel()).hasSize(3).last().asString().contains("succeeded, but");
    assertThat(channel().get(1)).startsWith("Recovered");
  }

  private GlueEvent slow(String job, String run, long second) {
    GlueEvent event = success(job, run, second);
    cloud.runs.get(event.runId()).put("Timeout", 10).put("ExecutionTime", 540);
    return event;
  }
}
