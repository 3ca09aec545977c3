package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.deliver.slack.SlackMessage;
import dev.gluetriage.deliver.slack.SlackUpdates;
import dev.gluetriage.deliver.sns.SnsBodies;
import dev.gluetriage.deliver.sns.SnsFormat;
import dev.gluetriage.deliver.sns.SnsMessage;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** All that decides what to do, down to the fix's title, fits a phone's first screen. */
class FirstScreenTest {
  private static final int LINES = 25;
  private static final int COLUMNS = 40;

  static Stream<String> alerting() throws IOException {
    return Samples.names().stream()
        .filter(name -> !name.matches("healthy-run|slower-from-hot-key"));
  }

  @ParameterizedTest
  @MethodSource("alerting")
  void inSlack(String sample) {
    RenderedAlert rendered = rendered(sample, SlackMessage::bodies);
    JsonNode blocks = SlackUpdates.alert(rendered, List.of()).blocks().get("blocks");
    List<String> texts = blocks.valueStream().map(FirstScreenTest::text).toList();
    int title = (int) texts.stream().takeWhile(text -> !text.startsWith("Fix: ")).count();

    assertThat(texts.get(title - 1)).containsPattern("Open the (?:run|crawler|job)");
    assertFits(String.join("\n", texts.subList(0, title + 1)), sample);
  }

  @ParameterizedTest
  @MethodSource("alerting")
  void inAnEmail(String sample) {
    RenderedAlert rendered = rendered(sample, alert -> SnsBodies.of(alert, alert.kind()));
    String body = SnsMessage.of(rendered, SnsFormat.TEXT, List.of()).body();

    assertFits(body.substring(0, body.indexOf('\n', body.indexOf("\nFix: ") + 1)), sample);
  }

  private static void assertFits(String screen, String sample) {
    JsonNode diagnosis = Samples.diagnosis(Samples.path(sample));
    assertThat(screen)
        .startsWith(
            diagnosis.get("kind").isNull()
                ? "⚠️ "
                : diagnosis.get("finalAttempt").asBoolean() ? "🔴 " : "🔁 ")
        .contains(
            diagnosis.get("summary").asText(""), "Fix: " + diagnosis.at("/fixes/0/title").asText());
    assertThat(screen.lines().mapToInt(FirstScreenTest::height).sum())
        .as(screen)
        .isLessThanOrEqualTo(LINES);
  }

  /** As it is seen: a link is its label, and fences and escapes take no room. */
  private static String text(JsonNode block) {
    return (block.has("text") ? Stream.of(block.get("text")) : block.get("elements").valueStream())
        .map(text -> text.get("text").asText())
        .collect(Collectors.joining("\n"))
        .replaceAll("<[^|>]*\\|([^>]*)>", "$1")
        .replaceAll("```\n|\n```", "")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }

  /** A word that does not fit starts a new line, and one longer than a line is broken. */
  private static int height(String line) {
    int lines = 1;
    int used = -1;
    for (String word : line.split(" ", -1)) {
      if (used > 0 && used + 1 + word.length() > COLUMNS) {
        lines++;
        used = -1;
      }
      for (used += 1 + word.length(); used > COLUMNS; used -= COLUMNS) {
        lines++;
      }
    }
    return lines;
  }

  private static RenderedAlert rendered(
      String sample, Function<Alert, Map<String, String>> bodies) {
    Alert alert = Samples.alert(Samples.path(sample));
    return AlertRenderer.of(alert, alert.kind(), bodies.apply(alert));
  }
}
