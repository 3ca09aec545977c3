package dev.gluetriage.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the setting {@code model} adds to the stack. */
class ModelStackTest {
  private static final String HERE = "arn:aws:bedrock:<Region>:";
  private static final String THERE = "arn:aws:bedrock:eu-west-1:";
  private static final String APPLICATION =
      THERE + "111122223333:application-inference-profile/a1b2";
  private static final String GLOBAL = THERE + "111122223333:inference-profile/global.example.sage";

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({
    "example.sage-v3.2, " + HERE + ":foundation-model/example.sage-v3.2,",
    THERE + ":foundation-model/example.sage, " + THERE + ":foundation-model/example.sage,",
    "us.example.sage-v1:0, "
        + HERE
        + "<AccountId>:inference-profile/us.example.sage-v1:0, example.sage-v1:0",
    GLOBAL + ", " + GLOBAL + ", example.sage",
    APPLICATION + ", " + APPLICATION + ", *"
  })
  void itAllowsThatModelAlone(String model, String named, String behindProfile) throws IOException {
    List<JsonNode> grants = grants(Synthesized.hub(props("model: " + model)));

    assertThat(grants)
        .allMatch(grant -> grant.get("Action").asText().equals("bedrock:InvokeModel"));
    assertThat(grants)
        .filteredOn(grant -> !grant.has("Condition"))
        .flatMap(ModelStackTest::resources)
        .containsExactly(named);
    List<JsonNode> tied = grants.stream().filter(grant -> grant.has("Condition")).toList();
    assertThat(tied).hasSize(behindProfile == null ? 0 : 1);
    for (JsonNode grant : tied) {
      assertThat(text(grant.at("/Condition/StringEquals/bedrock:InferenceProfileArn")))
          .isEqualTo(named);
      assertThat(resources(grant))
          .containsExactlyInAnyOrder(
              "arn:aws:bedrock:*::foundation-model/" + behindProfile,
              "arn:aws:bedrock:::foundation-model/" + behindProfile);
    }
  }

  @Test
  void aModelThatIsNeverAskedAddsNothing() throws IOException {
    assertThat(Synthesized.hub(props("model: us.example.sage\nquoteLogs: false")).toString())
        .doesNotContain("bedrock", "Question", "QUESTION", "Asker");
  }

  @Test
  void thePlainHubAsksAndASpokeDoesNot() throws IOException {
    Path folder = scratch.resolve("templates");
    PlainTemplates.write(
        props("model: us.example.sage\naccounts: [{id: 444455556666}]"),
        Synthesized.CDK_JSON,
        folder);

    JsonNode hub = Synthesized.read(folder.resolve(PlainTemplates.HUB));
    assertThat(grants(hub)).hasSize(2);
    List<JsonNode> functions =
        hub.get("Resources")
            .propertyStream()
            .filter(resource -> resource.getKey().matches("Triage(Asker)?Function[0-9A-F]{8}"))
            .map(resource -> resource.getValue().get("Properties"))
            .toList();
    assertThat(functions).hasSize(2);
    for (String shared : List.of("Role", "Code", "Environment")) {
      assertThat(functions.get(0).get(shared)).isNotNull().isEqualTo(functions.get(1).get(shared));
    }
    assertThat(hub.findValues("EventSourceArn")).hasSize(2).doesNotHaveDuplicates();
    assertThat(Files.readString(folder.resolve(PlainTemplates.SPOKE))).doesNotContain("bedrock");
  }

  private GlueTriageProps props(String settings) throws IOException {
    return new GlueTriageProps(
        Settings.read(Files.writeString(scratch.resolve(Settings.FILE_NAME), settings)), null);
  }

  private static List<JsonNode> grants(JsonNode template) {
    return template.findParents("Action").stream()
        .filter(statement -> statement.get("Action").toString().contains("bedrock"))
        .toList();
  }

  private static List<String> resources(JsonNode grant) {
    JsonNode all = grant.get("Resource");
    return (all.isArray() ? all.valueStream() : Stream.of(all)).map(ModelStackTest::text).toList();
  }

  private static String text(JsonNode value) {
    if (value.has("Fn::Join")) {
      return value
          .at("/Fn::Join/1")
          .valueStream()
          .map(ModelStackTest::text)
          .collect(Collectors.joining());
    }
    return value.has("Ref")
        ? value
            .get("Ref")
            .asText()
            .replace("AWS::Partition", "aws")
            .replaceFirst("AWS::(.*)", "<$1>")
        : value.asText();
  }
}
