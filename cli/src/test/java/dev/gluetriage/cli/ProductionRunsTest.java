package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Recordings of real Spark jobs that are written as production ones are, against their labels. */
class ProductionRunsTest {
  static final Path RUNS = Samples.REPOSITORY.resolve("cli/src/test/resources/production");

  static Stream<Named<JsonNode>> labels() throws IOException {
    return Files.readAllLines(RUNS.resolve("truth.jsonl")).stream()
        .map(Samples::json)
        .map(label -> Named.of(label.path("id").asText(), label));
  }

  @ParameterizedTest
  @MethodSource("labels")
  void theCauseTheLineAndTheKeyAreThoseOfTheLabel(JsonNode label) {
    JsonNode found = Samples.diagnosis(RUNS.resolve(label.path("id").asText()));

    assertThat(label.path("kind")).contains(found.path("kind"));
    assertThat(label.path("culpritLine")).contains(found.at("/culprit/line"));
    Map.of("cause", "/cause", "stage", "/stage/id", "scriptLine", "/script/line")
        .forEach(
            (field, place) -> {
              if (label.path(field).isArray()) {
                assertThat(label.path(field)).as(field).contains(found.at(place));
              }
            });
    if (label.path("key").isArray()) {
      assertThat(found.at("/culprit/keys")).containsAnyElementsOf(label.path("key"));
    }
  }

  @Test
  void withNoEventLogTheLineComesFromTheScriptAndIsOnlyLikely(@TempDir Path folder)
      throws IOException {
    Path run = copy("ad-impression-billing", folder);
    FileUtils.deleteDirectory(run.resolve("spark-events").toFile());

    JsonNode culprit = diagnosis(run).path("culprit");

    assertThat(culprit.path("line").asInt()).isEqualTo(40);
    assertThat(culprit.path("confidence").asText()).isEqualTo("likely");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          turbine-vibration-marts | The likely cause is line 47 or 42, which caches | Do not cache this DataFrame at line 47 or 42
          library-loans-snapshot  | probably, one task reads the whole JDBC table  | Read the table in parallel
          """)
  void withNoEventLogEveryLineThatFitsIsNamedAndNoneIsPatched(
      String name, String words, String fix, @TempDir Path folder) throws IOException {
    Path run = copy(name, folder);
    FileUtils.deleteDirectory(run.resolve("spark-events").toFile());

    JsonNode found = diagnosis(run);

    assertThat(found.path("summary").asText()).contains(words);
    assertThat(found.at("/fixes/0/title").asText()).isEqualTo(fix);
    assertThat(found.at("/fixes/0/patch").isNull()).isTrue();
  }

  @Test
  void aScriptThatDoesNotParseCostsOnlyItsLineAndItsPatch(@TempDir Path folder) throws IOException {
    Path run = copy("ad-impression-billing", folder);
    Files.writeString(run.resolve("script.py"), "\ndef broken(:\n", StandardOpenOption.APPEND);

    Cli alert = Cli.run("replay", run);

    assertThat(alert.out().replaceAll("\\s+", " "))
        .contains("The query joins on line_item_id", "it does not parse as Python")
        .doesNotContain("salted_join");
  }

  @Test
  void withQuotingOffNoNameAndNoPatchIsShown(@TempDir Path folder) throws IOException {
    Path settings = Files.writeString(folder.resolve("glue-triage.yaml"), "quoteLogs: false\n");

    for (String run :
        List.of("ad-impression-billing", "fund-nav-valuation", "game-chat-transcripts")) {
      assertThat(
              Cli.run("replay", "--format", "json", "--config", settings, RUNS.resolve(run)).out())
          .contains("\"culprit\"")
          .doesNotContain(
              "line_item_id", "salted_join", "closing prices", "channel_id", "chat_messages");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ExecutionClass, STANDARD, true",
    "ExecutionClass, FLEX, false",
    "--enable-auto-scaling, true, false"
  })
  void aLocalCheckpointIsAdvisedOnlyWhereExecutorsStay(
      String setting, String value, boolean local, @TempDir Path folder) throws IOException {
    Path file = copy("company-ownership-rollup", folder).resolve("job-run.json");
    ObjectNode reply = (ObjectNode) Json.MAPPER.readTree(file.toFile());
    reply
        .withObject(setting.startsWith("--") ? "/JobRun/Arguments" : "/JobRun")
        .put(setting, value);
    Files.writeString(file, reply.toString());

    assertThat(Cli.run("replay", file.getParent()).out())
        .contains(local ? ".localCheckpoint()" : "setCheckpointDir()")
        .doesNotContain(local ? "setCheckpointDir" : "localCheckpoint");
  }

  @Test
  void aModuleThatDoesNotParseIsNamed(@TempDir Path folder) throws IOException {
    Path run = copy("ad-impression-billing", folder);
    Files.writeString(
        run.resolve("script.py"), "import rates; " + Files.readString(run.resolve("script.py")));
    Files.writeString(Files.createDirectories(run.resolve("lib")).resolve("rates.py"), "def f(:\n");

    assertThat(Cli.run("replay", run).out().replaceAll("\\s+", " "))
        .contains("The module rates.py: it does not parse", "line 1 imports rates", "salted_join")
        .doesNotContain("start-job-run");
  }

  static Path copy(String run, Path folder) throws IOException {
    FileUtils.copyDirectory(RUNS.resolve(run).toFile(), folder.resolve(run).toFile());
    return folder.resolve(run);
  }

  private static JsonNode diagnosis(Path run) {
    return Cli.run("replay", "--format", "json", run).json();
  }
}
