package dev.gluetriage.deliver.slack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.deliver.slack.SlackUpdates.Lateness;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.Success;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlackUpdatesTest {
  private static final RunInput FAILED = RunInput.of(Map.of("--day", "1"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FAILED  | false | Recovered: orders has succeeded. It had failed with "h".
          RUNNING | false | Recovered: orders has succeeded. It had been stuck: "h".
          MISSED  | false | Recovered: orders has succeeded. It had missed its deadline: "h".
          FAILED  | true  | orders has succeeded with other arguments: --day 1 → 2. The input that failed has not been rerun since "h".
          MISSED  | true  | orders has succeeded with other arguments: --day 1 → 2. No run with the earlier input has succeeded since "h".
          """)
  void aSuccessRecallsItsIncident(String state, boolean otherInput, String said) {
    GlueEvent event =
        new GlueEvent(
            "111122223333", "us-east-1", Instant.EPOCH, "orders", "jr_2", "SUCCEEDED", "");
    Success success = new Success(event, null, 0, RunInput.of(Map.of("--day", "2")));
    SlackThreads.Conversation incident =
        Json.MAPPER.convertValue(
            Map.of("headline", "h", "state", state), SlackThreads.Conversation.class);

    SlackBody body =
        SlackUpdates.success(success, incident, otherInput ? List.of(FAILED) : List.of());

    assertThat(body.blocks().path("text").asText()).isEqualTo(said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FAILED  | 1 | AFTER_LATER_ATTEMPT | Again: h. Glue has since made another attempt. Input: --day 1
          FAILED  | 3 | AFTER_RECOVERY      | Again: h. A run that started later has already succeeded. That is 3 failed runs in a row. Input: --day 1
          MISSED  | 1 | AFTER_RECOVERY      | Again: h. The job has since succeeded. Input: --day 1
          """)
  void aLateRepeatSaysWhatHasHappenedSince(String state, int failures, Lateness late, String said) {
    RenderedAlert alert =
        Json.MAPPER.convertValue(
            Map.of("runId", "jr_1", "headline", "h", "state", state, "input", FAILED),
            RenderedAlert.class);

    SlackBody body = SlackUpdates.followUp(alert, failures, List.of(), late);

    assertThat(body.blocks().path("text").asText()).isEqualTo(said);
  }
}
