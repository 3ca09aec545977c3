package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What is right without the event log stays right with it, in every labelled recording. */
class MoreEvidenceTest {
  private static final Path STYLES = ProductionRunsTest.RUNS.resolveSibling("styles");

  /** Each field of a label, and where the diagnosis has it. */
  private static final Map<String, String> FIELDS =
      Map.of(
          "kind",
          "/kind",
          "cause",
          "/cause",
          "key",
          "/culprit/keys",
          "culpritLine",
          "/culprit/line");

  static List<Arguments> labelled() throws IOException {
    List<Arguments> all = new ArrayList<>();
    for (Path folder : List.of(STYLES, ProductionRunsTest.RUNS)) {
      for (String line : Files.readAllLines(folder.resolve("truth.jsonl"))) {
        String id = Samples.json(line).path("id").asText();
        all.add(Arguments.of(Named.of(id, folder.resolve(id)), Samples.json(line)));
      }
    }
    return all;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("labelled")
  void theEventLogLosesNoRightAnswer(Path run, JsonNode label, @TempDir Path bare)
      throws IOException {
    try (Stream<Path> parts = Files.list(run)) {
      for (Path part : parts.filter(path -> !path.endsWith("spark-events")).toList()) {
        Files.createSymbolicLink(bare.resolve(part.getFileName()), part);
      }
    }
    Set<String> without = right(Cli.run("replay", "--format", "json", bare).json(), label);

    assertThat(without).contains("kind");
    assertThat(right(Samples.diagnosis(run), label)).containsAll(without);
    if (run.startsWith(STYLES)) {
      assertThat(without).isEqualTo(FIELDS.keySet());
    }
  }

  private static Set<String> right(JsonNode found, JsonNode label) {
    return FIELDS.keySet().stream()
        .filter(
            field -> {
              JsonNode answer = found.at(FIELDS.get(field));
              List<JsonNode> wanted = label.path(field).valueStream().toList();
              return (answer.isArray() ? answer.valueStream() : Stream.of(answer))
                  .anyMatch(wanted::contains);
            })
        .collect(Collectors.toSet());
  }
}
