package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The alert of every recording, word for word. */
class WordingTest {
  static List<Path> recordings() throws IOException {
    List<Path> all = new ArrayList<>();
    for (Path folder : List.of(Samples.path(""), CausesTest.RUNS, ProductionRunsTest.RUNS)) {
      try (Stream<Path> recordings = Files.list(folder)) {
        recordings.filter(Files::isDirectory).sorted().forEach(all::add);
      }
    }
    return all;
  }

  @ParameterizedTest
  @MethodSource("recordings")
  void asText(Path recording) {
    Approved.verify("text/" + fileOf(recording), Samples.text(recording));
  }

  @ParameterizedTest
  @CsvSource({
    "slack, executor-oom-behind-job-run-failed",
    "slack, skewed-join-on-glue-6",
    "slack, script-edited-since-success",
    "slack, crawler-denied",
    "slack, missed-deadline",
    "slack, success-near-its-limits",
    "sns, executor-oom-behind-job-run-failed",
    "teams, executor-oom-behind-job-run-failed",
    "pagerduty, executor-oom-behind-job-run-failed"
  })
  void asADestinationGetsIt(String format, String sample) {
    JsonNode request = Cli.run("replay", "--format", format, Samples.path(sample)).json();
    Approved.verify(format + "/" + sample + ".json", request.toPrettyString() + "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "udf-exception",
        "healthy-run",
        "success-near-its-limits",
        "crawler-denied",
        "stuck-run"
      })
  void replayPrintsThatTextAndItsJson(String sample) {
    Path recording = Samples.path(sample);

    assertThat(Cli.run("replay", recording)).isEqualTo(new Cli(0, Samples.text(recording), ""));
    assertThat(Cli.run("replay", "--format", "json", recording).json())
        .isEqualTo(Samples.diagnosis(recording));
  }

  @Test
  void everyApprovedTextHasOneRecording() throws IOException {
    assertThat(Approved.FOLDER.resolve("text").toFile().list())
        .containsExactlyInAnyOrderElementsOf(
            recordings().stream().map(WordingTest::fileOf).toList());
  }

  private static String fileOf(Path recording) {
    return recording.getFileName() + ".txt";
  }
}
