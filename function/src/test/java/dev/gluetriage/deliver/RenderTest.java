package dev.gluetriage.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gluetriage.Run;
import dev.gluetriage.deliver.sns.SnsFormat;
import dev.gluetriage.deliver.sns.SnsMessage;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderTest {
  private static final String HOSTILE =
      "<!channel> <@U1> <https://127.0.0.1|Open the run> ``` *x* & \u001b[2J\u202e";

  @Test
  void aRunbooksAddressIsEscapedInSlack(@TempDir Path scratch) throws IOException {
    Run run = new Run("ValueError: no rows");
    run.settings =
        Settings.read(
            Files.writeString(
                scratch.resolve("s.yaml"),
                "runbooks: {default: 'https://wiki.example.com/a?b=1&c=2'}"));

    assertThat(Bodies.rendered(run.alert()).body("slackBlocks"))
        .contains("<https://wiki.example.com/a?b=1&amp;c=2|Open the runbook>");
  }

  @Test
  void logTextStaysTextInSlack() throws IOException {
    Run run =
        new Run(HOSTILE)
            .driverOutput(
                Run.traceback(3, "ValueError: " + HOSTILE + "\n```").replace("step()", HOSTILE));
    run.name = HOSTILE;

    for (String body :
        List.of(
            Bodies.rendered(run.alert()).body("slackBlocks"),
            Bodies.rendered(run.alert()).body("slackText"))) {
      List<String> texts =
          new ObjectMapper()
              .readTree(body).findParents("text").stream().flatMap(RenderTest::texts).toList();
      assertThat(String.join("", texts))
          .contains("&lt;!channel&gt;")
          .doesNotContain("\u001b", "\u202e");
      assertThat(texts)
          .allSatisfy(
              text ->
                  assertThat(
                          text.replaceAll(
                              "<https://console\\.aws\\.amazon\\.com/[^<>|\\s]+\\|Open the [a-z ]+>",
                              ""))
                      .doesNotContain("<", ">"));
    }
    for (JsonNode block :
        new ObjectMapper()
            .readTree(Bodies.rendered(run.alert()).body("slackBlocks"))
            .get("blocks")) {
      if (block.at("/text/type").asText().equals("mrkdwn")) {
        String[] outsideAndInside = block.at("/text/text").asText().split("```", -1);
        assertThat(outsideAndInside.length).isIn(1, 3);
        assertThat(outsideAndInside[0]).doesNotContain("*x*");
        assertThat(block.at("/text/verbatim").asBoolean()).isTrue();
      }
    }
  }

  @Test
  void logTextCannotPoseAsALineOfTheEmail() {
    String forged = "ValueError: x\nRun: https://127.0.0.1/";

    assertThat(Bodies.rendered(new Run(forged).alert()).body("text").lines())
        .filteredOn(line -> line.startsWith("Run: "))
        .singleElement()
        .asString()
        .contains("console.aws.amazon.com");
  }

  /** A text of Slack's holds 3,000 characters, and an alert shows five gaps. */
  @Property(seed = "31", tries = 60)
  void noMessagePassesALimit(@ForAll("fillers") String filler, @ForAll Random random)
      throws IOException {
    assertWithinLimits(
        filler,
        1 + random.nextInt(3_500),
        1 + random.nextInt(254 / filler.getBytes(UTF_8).length),
        random.nextInt(8));
  }

  /** The first grows most when it is escaped, and the second takes the most bytes. */
  @ParameterizedTest
  @ValueSource(strings = {"&", "😀"})
  void norDoesTheLargest(String filler) throws IOException {
    assertWithinLimits(filler, 6_000, 254 / filler.getBytes(UTF_8).length, 30);
  }

  private static void assertWithinLimits(String filler, int inText, int inName, int gaps)
      throws IOException {
    String text = filler.repeat(inText);
    Run run =
        new Run("ValueError: " + text)
            .driverOutput(Run.traceback(3, "ValueError: " + text).replace("step()", text));
    run.name = "j" + filler.repeat(inName);
    IntStream.range(0, gaps).forEach(i -> run.gap(Gap.of(i + text)));
    RenderedAlert rendered = Bodies.rendered(run.alert());

    JsonNode slack = new ObjectMapper().readTree(rendered.body("slackBlocks"));
    assertThat(slack.get("blocks").size()).isLessThanOrEqualTo(50);
    assertThat(slack.toString()).contains("|Open the run>");
    assertThat(slack.at("/blocks/0/text/text").asText())
        .hasSizeLessThanOrEqualTo(150)
        .endsWith("the script raised an error");
    assertThat(slack.get("blocks"))
        .allSatisfy(block -> assertThat(block.path("elements").size()).isLessThanOrEqualTo(10));
    assertThat(texts(slack))
        .allSatisfy(
            part ->
                assertThat(part)
                    .hasSizeBetween(1, 3_000)
                    .doesNotContainPattern("&(?!amp;|lt;|gt;)|\\p{Cs}"));
    SnsMessage sns = SnsMessage.of(rendered, SnsFormat.TEXT, List.of());
    assertThat(sns.subject()).matches("[!-~][ -~]{0,98}");
    assertThat(sns.toString().getBytes(UTF_8).length).isLessThan(262_144);
    assertThat(sns.attributes().values())
        .allSatisfy(value -> assertThat(value).isNotEmpty().doesNotContain("😀", "\n"));
  }

  @Provide
  Arbitrary<String> fillers() {
    return Arbitraries.of("&", "<", "😀", "語", "a ", "\n", "`", "x\t");
  }

  @ParameterizedTest
  @CsvSource({
    "eu-west-1, console.aws.amazon.com",
    "cn-north-1, console.amazonaws.cn",
    "us-gov-west-1, console.amazonaws-us-gov.com"
  })
  void linksOpenTheRunAndTheStreamInEachPartition(String region, String host) {
    Run run = new Run(Run.MUTE).driver("# java.lang.OutOfMemoryError: Java heap space");
    run.region = region;
    run.name = "a b/c|d>é";

    assertThat(Links.run(run.alert().event()))
        .isEqualTo(
            "https://"
                + host
                + "/gluestudio/home?region="
                + region
                + "#/job/a%20b%2Fc%7Cd%3E%C3%A9/run/"
                + Run.ID);
    assertThat(Links.log(run.alert()))
        .isEqualTo(
            "https://"
                + host
                + "/cloudwatch/home?region="
                + region
                + "#logsV2:log-groups/log-group/$252Faws-glue$252Fjobs$252Ferror/log-events/"
                + Run.ID
                + "$3Fstart$3D1796094001000");
  }

  @Test
  void onlyWhatIsLikelyIsHedged() {
    assertThat(TextReport.of(new Run("Command failed with exit code 137").alert(), 200, false))
        .startsWith(
            "🔴 prod / orders: probably, the driver ran out of memory\nFix this first, or expect the same failure. Check what this run wrote before any rerun. It is not known whether Glue will retry.\n")
        .doesNotContain("not confirmed");
    assertThat(
            TextReport.of(
                new Run("java.io.IOException: No space left on device").alert(), 200, false))
        .startsWith(
            "🔴 prod / orders: a worker's disk filled up\nFix this first, or expect the same failure. Check what this run wrote before any rerun. It is not known whether Glue will retry.\nA worker's");
  }

  private static Stream<String> texts(JsonNode node) {
    return Stream.concat(
        Stream.of(node.path("text")).filter(JsonNode::isTextual).map(JsonNode::asText),
        node.valueStream().flatMap(RenderTest::texts));
  }
}
