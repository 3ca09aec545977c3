package dev.gluetriage.infra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoundaryTest {
  @TempDir Path scratch;

  private Settings settings(String more) throws IOException {
    String yaml = "slackSecret: s\ndigest: 09:00 UTC\naccounts: [444455556666]\n" + more;
    return Settings.read(Files.writeString(scratch.resolve("s.yaml"), yaml));
  }

  /** Those of a hub and of a spoke, for which the CDK makes the rule's role. */
  private List<JsonNode> boundaries(String setting) throws IOException {
    Settings settings = settings(setting);
    Path jar = Files.writeString(scratch.resolve("function.jar"), "never run");
    ObjectNode hub = Synthesized.hub(new GlueTriageProps(settings, jar));
    return Stream.of(hub, Synthesized.spoke(settings))
        .flatMap(template -> HubAndSpokeTest.all(template, "AWS::IAM::Role").stream())
        .map(role -> role.path("PermissionsBoundary"))
        .toList();
  }

  @Test
  void aNameIsThatOfAPolicyInEachStacksOwnAccount() throws IOException {
    assertThat(boundaries("permissionsBoundary: platform/limits"))
        .hasSizeGreaterThan(3)
        .allSatisfy(
            arn ->
                assertThat(arn.toString()).contains("AWS::AccountId", ":policy/platform/limits"));
  }

  @Test
  void anArnIsTakenAsItIs() throws IOException {
    String arn = "arn:aws:iam::aws:policy/PowerUserAccess";
    assertThat(boundaries("permissionsBoundary: " + arn))
        .extracting(JsonNode::asText)
        .containsOnly(arn);
  }

  @Test
  void thereIsNoneUnlessItIsSet() throws IOException {
    assertThat(boundaries("")).isNotEmpty().allMatch(JsonNode::isMissingNode);
  }

  @Test
  void aRolesArnIsRefused() {
    assertThatThrownBy(() -> settings("permissionsBoundary: arn:aws:iam::111122223333:role/a"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("a managed policy's name or ARN");
  }
}
