package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * Failures that Glue's users often meet, each with the one thing that fixes it.
 *
 * <p>An entry has the run's {@code message}, its {@code kind} (or a list of those that will do),
 * and {@code says}, a pattern that the first fix's title or detail must hold. It may add a {@code
 * log}, a {@code jobType} and a {@code glueVersion}. {@code fix} and {@code from} are for the
 * reader.
 */
class CommonFailuresTest {
  private static final Path LISTS =
      Samples.REPOSITORY.resolve("cli/src/test/resources/common-failures");

  @TempDir static Path recordings;

  static List<Named<JsonNode>> failures() throws IOException {
    List<Named<JsonNode>> failures = new ArrayList<>();
    try (Stream<Path> files = Files.list(LISTS)) {
      for (Path file : files.sorted().toList()) {
        Object parsed =
            new Load(LoadSettings.builder().build()).loadFromString(Files.readString(file));
        JsonNode list = Samples.JSON.valueToTree(parsed);
        for (JsonNode failure : list) {
          failures.add(Named.of(file.getFileName() + ": " + failure.path("fix").asText(), failure));
        }
      }
    }
    return failures;
  }

  @ParameterizedTest
  @MethodSource("failures")
  void theFirstFixNamesWhatFixesIt(JsonNode failure) throws IOException {
    JsonNode found = Samples.diagnosis(recording(failure));

    String fix =
        found.at("/fixes/0/title").asText() + "\n" + found.at("/fixes/0/detail").asText("");
    String message = failure.path("message").asText();
    JsonNode kind = failure.path("kind");
    assertThat(found.path("kind")).as(message).isIn(kind.isArray() ? kind : List.of(kind));
    assertThat(fix).as(message).containsPattern(Pattern.compile(failure.required("says").asText()));
  }

  private static Path recording(JsonNode failure) throws IOException {
    Path folder = Files.createTempDirectory(recordings, "run");
    ObjectNode event = Samples.JSON.createObjectNode();
    event
        .put("source", "aws.glue")
        .put("detail-type", "Glue Job State Change")
        .put("account", "111122223333")
        .put("region", "us-east-1")
        .put("time", "2026-12-01T03:00:00Z")
        .putObject("detail")
        .put("jobName", "orders")
        .put("jobRunId", "jr_1")
        .put("state", "FAILED")
        .put("message", failure.required("message").asText());
    Files.writeString(folder.resolve("event.json"), event.toString());

    ObjectNode reply = Samples.JSON.createObjectNode();
    ObjectNode job = reply.putObject("Job").put("Name", "orders");
    job.putObject("Command").put("Name", failure.path("jobType").asText("glueetl"));
    if (failure.has("glueVersion")) {
      job.put("GlueVersion", failure.path("glueVersion").asText());
    }
    Files.writeString(folder.resolve("job.json"), reply.toString());

    if (failure.has("log")) {
      Path logs = Files.createDirectory(folder.resolve("logs"));
      Files.writeString(logs.resolve("excerpt.log"), failure.path("log").asText() + "\n");
    }
    return folder;
  }
}
