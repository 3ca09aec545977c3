package dev.gluetriage.infra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainTemplatesTest {
  /** Enough to bring about each optional part of the stack, with no ARN. */
  private static final String SETTINGS =
      """
      email: on-call@example.com
      slackSecret: glue-triage/slack
      buckets: [etl-assets]
      dataBuckets: [lake]
      readConnections: true
      digest: 09:00 Europe/Berlin
      accounts: [444455556666]
      organization: o-a1b2c3d4e5
      """;

  private static final Path EXAMPLES = Synthesized.REPOSITORY.resolve("examples/terraform");

  @TempDir static Path scratch;
  private static GlueTriageProps props;
  private static Path folder;

  /** With the most accounts, many buckets and a boundary. */
  private static Path large;

  private static ObjectNode hub;
  private static ObjectNode spoke;

  @BeforeAll
  static void write() throws IOException {
    props = props(SETTINGS);
    folder = Files.createDirectory(scratch.resolve("plain"));
    Files.writeString(folder.resolve("glue-triage-0123456789abcdef.zip"), "of an earlier release");
    Files.writeString(folder.resolve("notes.txt"), "the user's own");
    PlainTemplates.write(props, Synthesized.CDK_JSON, folder);
    hub = Synthesized.read(folder.resolve(PlainTemplates.HUB));
    spoke = Synthesized.read(folder.resolve(PlainTemplates.SPOKE));
    large = scratch.resolve("large");
    PlainTemplates.write(
        props(
            list("accounts", "444455550%03d", 250)
                + list("buckets", "etl-assets-%d", 100)
                + "slackSecret: slack\npermissionsBoundary: limits"),
        Synthesized.CDK_JSON,
        large);
  }

  @Test
  void theHubIsTheCdksButForWhereEachFunctionsCodeIs() throws IOException {
    ObjectNode cdk = Synthesized.hub(props);
    JsonNode code =
        Json.object(
            "{\"S3Bucket\":{\"Ref\":\"ArchiveBucket\"},\"S3Key\":{\"Ref\":\"ArchiveKey\"}}");
    List<JsonNode> functions = HubAndSpokeTest.all(cdk, "AWS::Lambda::Function");
    functions.forEach(function -> ((ObjectNode) function).set("Code", code));

    assertThat(functions).hasSizeGreaterThan(1);
    assertThat(unbounded(hub).<JsonNode>without("Parameters"))
        .isEqualTo(cdk.without(List.of("Parameters", "Rules")));
  }

  @Test
  void theSpokeIsTheCdksOnceItHasItsParameters() throws IOException {
    String filled =
        unbounded(spoke)
            .get("Resources")
            .toString()
            .replace(
                "\":iam::\",{\"Fn::Select\":[4,{\"Fn::Split\":[\":\",{\"Ref\":\"HubRoleArn\"}]}]},\":root\"",
                "\":iam::111122223333:root\"")
            .replace("{\"Ref\":\"HubBusArn\"}", Json.text(Synthesized.BUS))
            .replace("{\"Ref\":\"HubRoleArn\"}", Json.text(Synthesized.ROLE));

    assertThat(Json.object(filled)).isEqualTo(Synthesized.spoke(props.settings()).get("Resources"));
  }

  @Test
  void neitherNeedsABootstrapOrNamesAnAccountRegionOrPartition() {
    for (ObjectNode template : List.of(hub, spoke)) {
      assertThat(template.toString())
          .doesNotContain(
              "Bootstrap", "hnb659fds", "cdk-bootstrap", "CDK::Metadata", "aws:cdk:", "aws:asset:");
      // The one condition lists where a feature is missing, and the settings list one account.
      assertThat(
              template
                  .deepCopy()
                  .without(List.of("Conditions", "Parameters"))
                  .toString()
                  .replace("444455556666", ""))
          .doesNotContainPattern("arn:aws|\\b\\d{12}\\b|\\b" + Settings.REGION + "\\b");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ArchiveBucket, my.code-1, true",
    "ArchiveBucket, s3://my-code, false",
    "ArchiveBucket, my-code/releases, false",
    "ArchiveKey, ARCHIVE, true",
    "ArchiveKey, releases/1.0/ARCHIVE, true",
    "ArchiveKey, /ARCHIVE, false",
    "ArchiveKey, s3://my-code/ARCHIVE, false",
    "ArchiveKey, glue-triage-0123456789abcdef.zip, false",
    "PermissionsBoundary, '', true",
    "PermissionsBoundary, platform/boundary, true",
    "PermissionsBoundary, arn:aws:iam::aws:policy/PowerUserAccess, true",
    "PermissionsBoundary, arn:aws:iam::111122223333:role/boundary, false",
    "HubBusArn, arn:aws:events:eu-west-1:111122223333:event-bus/GlueTriageBus1A, true",
    "HubBusArn, arn:aws-us-gov:events:us-gov-west-1:111122223333:event-bus/hub, true",
    "HubBusArn, arn:aws:iam::111122223333:role/hub, false",
    "HubRoleArn, arn:aws-cn:iam::111122223333:role/GlueTriage-TriageRole30808A50-x1, true",
    "HubRoleArn, arn:aws:iam::111122223333:role/*, false",
    "HubRoleArn, arn:aws:events:eu-west-1:111122223333:event-bus/hub, false"
  })
  void aParameterTakesOnlyWhatCanWork(String name, String value, boolean taken) {
    String pattern =
        (name.startsWith("Hub") ? spoke : hub)
            .at("/Parameters/" + name + "/AllowedPattern")
            .asText();

    assertThat(value.replace("ARCHIVE", archive()).matches(pattern)).isEqualTo(taken);
  }

  @Test
  void theSpokesParametersAreTheHubsOutputs() {
    assertThat(required(spoke)).hasSize(2).isSubsetOf(names(hub, "Outputs"));
    assertThat(typeOf(hub.at("/Outputs/HubBusArn/Value/Fn::GetAtt/0")))
        .isEqualTo("AWS::Events::EventBus");
    assertThat(hub.at("/Outputs/HubRoleArn/Value"))
        .isEqualTo(
            hub.get("Resources")
                .get(hub.at("/Outputs/FunctionName/Value/Ref").asText())
                .at("/Properties/Role"));
  }

  @Test
  void aNameThatIsGlobalHoldsTheRegionSoAStackSetCanCoverSeveral() {
    assertThat(globalNames(hub)).as("these would also need CAPABILITY_NAMED_IAM").isEmpty();
    assertThat(globalNames(spoke)).isNotEmpty().allMatch(name -> name.contains("AWS::Region"));
  }

  @Test
  void keysAreSortedSoThatEachRunWritesTheSameTemplate() {
    assertThat(names(hub, "Resources")).isSorted();
    assertThat(hub.findValues("StringLike"))
        .anyMatch(condition -> condition.size() > 1)
        .allSatisfy(
            condition -> assertThat(condition.propertyStream().map(Map.Entry::getKey)).isSorted());
  }

  @Test
  void anOldArchiveIsClearedAwayAndNothingElse() {
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("hub.json", "spoke.json", archive(), "notes.txt");
  }

  @Test
  void theArchivesNameFollowsItsContentAlone() throws IOException {
    Path bundle = Files.createDirectories(scratch.resolve("bundle/lib")).getParent();
    Path jar = Files.writeString(bundle.resolve("lib/function.jar"), "release 1");
    Path settings = Files.writeString(bundle.resolve(Settings.FILE_NAME), "warnings: true");
    String first = FunctionArchive.write(bundle, scratch);

    Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
    Files.setPosixFilePermissions(settings, PosixFilePermissions.fromString("rw-------"));
    assertThat(FunctionArchive.write(bundle, scratch)).isEqualTo(first);
    Files.writeString(jar, "release 2");
    String released = FunctionArchive.write(bundle, scratch);
    Files.writeString(settings, "warnings: false");
    assertThat(List.of(first, released, FunctionArchive.write(bundle, scratch)))
        .doesNotHaveDuplicates();
  }

  @Test
  void theLargestHubAndASpokeWithManyBucketsFitCloudFormation() throws IOException {

    assertThat(Files.size(large.resolve("hub.json"))).isBetween(51_200L, 1_000_000L);
    assertThat(Files.size(large.resolve("spoke.json"))).isLessThanOrEqualTo(51_200);
    assertThat(large.resolve("spoke.json")).content().contains("etl-assets-99/*");
  }

  @Test
  void aTemplateLosesItsIndentationBeforeItIsRefusedForItsSize() throws IOException {
    Path indented = folder.resolve("spoke.json");
    Path saved = scratch.resolve("s.json");
    int size = (int) Files.size(indented);

    PlainTemplates.save(indented, saved, size);
    assertThat(saved).content().contains("\n ");
    PlainTemplates.save(indented, saved, size - 1);
    assertThat(saved).content().hasLineCount(1);
    assertThat(Synthesized.read(saved)).isEqualTo(spoke);
    assertThatThrownBy(() -> PlainTemplates.save(indented, saved, 1_000))
        .isInstanceOf(BadInputException.class)
        .hasMessageMatching("s.json would be \\d+ bytes, and CloudFormation takes 1000; .*");
  }

  @ParameterizedTest
  @CsvSource({
    "hub, hub.json, CAPABILITY_IAM",
    "spoke, spoke.json, CAPABILITY_NAMED_IAM",
    "stackset, spoke.json, CAPABILITY_NAMED_IAM"
  })
  void eachExampleSetsItsTemplatesParameters(String example, String file, String capability)
      throws IOException {
    String terraform = Files.readString(EXAMPLES.resolve(example + "/main.tf"));
    String parameters = found("(?s)parameters = \\{(.*?)}", terraform).get(0);

    assertThat(found("\\{var.templates}/(\\w+\\.json)", terraform)).containsExactly(file);
    assertThat(found("(\\w+) += ", parameters))
        .containsExactlyInAnyOrderElementsOf(
            names(Synthesized.read(folder.resolve(file)), "Parameters"));
    assertThat(found("(CAPABILITY_\\w+)", terraform)).containsExactly(capability);
  }

  @Test
  void theHubsExampleAndTheManualNameWhatTheTemplatesHave() throws IOException {
    String terraform = Files.readString(EXAMPLES.resolve("hub/main.tf"));
    String manual = Files.readString(Synthesized.REPOSITORY.resolve("docs/reference/commands.md"));

    assertThat(found("outputs\\[\"(\\w+)\"]", terraform))
        .hasSize(3)
        .isSubsetOf(names(hub, "Outputs"));
    assertThat(found("jsondecode\\(.*\\)(\\S+)", terraform))
        .map(path -> hub.at(path.replace('.', '/')).textValue())
        .containsExactly(archive(), "");
    assertThat(parametersIn(manual, "hub.json")).containsExactlyInAnyOrderElementsOf(required(hub));
    assertThat(parametersIn(manual, "spoke.json"))
        .containsExactlyInAnyOrderElementsOf(required(spoke))
        .isSubsetOf(names(hub, "Outputs"));
  }

  private static List<String> parametersIn(String manual, String template) {
    return found("`(\\w+)`", found("\\| `" + template + "` \\|([^|]+)", manual).get(0));
  }

  @Test
  void everyRoleTakesItsBoundaryFromTheParameterWhoseDefaultIsTheSetting() throws IOException {
    JsonNode choice =
        Json.object(
            """
            {"Fn::If": ["HasNoBoundary", {"Ref": "AWS::NoValue"},
              {"Fn::Join": ["", [
                {"Fn::If": ["BoundaryIsArn", "", {"Fn::Join": ["",
                  ["arn:", {"Ref": "AWS::Partition"}, ":iam::", {"Ref": "AWS::AccountId"}, ":policy/"]]}]},
                {"Ref": "PermissionsBoundary"}]]}]}
            """);

    for (String file : List.of(PlainTemplates.HUB, PlainTemplates.SPOKE)) {
      for (Path from : List.of(folder, large)) {
        ObjectNode template = Synthesized.read(from.resolve(file));
        assertThat(template.at("/Parameters/PermissionsBoundary/Default").textValue())
            .isEqualTo(from.equals(large) ? "limits" : "");
        assertThat(HubAndSpokeTest.all(template, "AWS::IAM::Role"))
            .hasSizeGreaterThan(1)
            .allSatisfy(role -> assertThat(role.get("PermissionsBoundary")).isEqualTo(choice));
      }
    }
  }

  private static ObjectNode unbounded(ObjectNode template) {
    ObjectNode copy = template.deepCopy();
    copy.withObject("Conditions").remove(List.of("HasNoBoundary", "BoundaryIsArn"));
    HubAndSpokeTest.all(copy, "AWS::IAM::Role")
        .forEach(role -> ((ObjectNode) role).remove("PermissionsBoundary"));
    return copy;
  }

  private static List<String> required(JsonNode template) {
    return names(template, "Parameters").stream()
        .filter(name -> !name.equals("PermissionsBoundary"))
        .toList();
  }

  private static GlueTriageProps props(String settings) throws IOException {
    Path file = Files.writeString(Files.createTempFile(scratch, "settings", ".yaml"), settings);
    return new GlueTriageProps(
        Settings.read(file), Files.writeString(scratch.resolve("function.jar"), "never run"));
  }

  private static String list(String setting, String form, int count) {
    return IntStream.range(0, count)
        .mapToObj(form::formatted)
        .collect(Collectors.joining(",", setting + ": [", "]\n"));
  }

  private static String archive() {
    return hub.at("/Parameters/ArchiveKey/Default").asText();
  }

  private static String typeOf(JsonNode id) {
    return hub.get("Resources").path(id.asText()).path("Type").asText();
  }

  private static List<String> globalNames(JsonNode template) {
    return Stream.of("RoleName", "ManagedPolicyName", "DashboardName")
        .flatMap(property -> template.findValues(property).stream())
        .map(JsonNode::toString)
        .toList();
  }

  private static List<String> names(JsonNode template, String section) {
    return template.get(section).propertyStream().map(Map.Entry::getKey).toList();
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
