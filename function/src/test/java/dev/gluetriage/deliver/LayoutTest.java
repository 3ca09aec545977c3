package dev.gluetriage.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.Run;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.deliver.slack.SlackBody;
import dev.gluetriage.deliver.slack.SlackUpdates;
import dev.gluetriage.deliver.slack.SlackUpdates.Lateness;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.FixCode;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.support.Json;
import dev.gluetriage.triage.Triage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an alert says, and in which order. */
class LayoutTest {
  private static final String DISK = "java.io.IOException: No space left on device";
  private static final String JOIN = "both = policies.join(activity, \"broker_id\")";
  private static final String PATCH =
      """
      --- a/job.py
      +++ b/job.py
      @@ -44,3 +44,3 @@
       if rows < 5 & wide:
      -\tboth = policies.join(activity, "broker_id")
      +\tboth = policies.join(activity.hint("rebalance"), "broker_id")  # <!channel>
      \s
      """;

  @Test
  void everyFormHasTheSameOrder() {
    Alert alert = with(afterASuccess(failing(DISK), 410).alert(), culprit(45), PATCH);
    RenderedAlert rendered = Bodies.rendered(alert);

    for (String form :
        List.of(
            slack(alert),
            Json.object(rendered.body("slackText")).get("text").asText(),
            rendered.body("text"),
            TextReport.of(alert, 200, false))) {
      assertThat(form)
          .containsSubsequence(
              "🔴 prod / orders: a worker's disk filled up",
              "Glue will not retry.",
              alert.finding().summary(),
              "Since the last success: --period 2026-11 → 2026; data read 36 GB → 410 GB.",
              "Script line 45, at fault (the error appeared at line 51)",
              JOIN,
              "Fix: Spread the key\n",
              "It keeps every row.",
              "+++ b/job.py",
              "If that does not work: Take larger workers",
              "Will not help: more workers.",
              "First error",
              DISK,
              "111122223333 · us-east-1",
              Run.ID)
          .containsSubsequence(
              JOIN,
              "/run/" + Run.ID,
              "/log-events/",
              "https://wiki.example.com/disk",
              "First error")
          .containsPattern("Fix: Spread the key\n *It keeps every row");
    }
  }

  @Test
  void whatSlackLeavesOutIsInTheText() {
    Alert alert = with(failing(DISK).alert(), culprit(45), PATCH);
    String[] rest = {"They cost more.", "aws first", "aws second", "Check: ", "step()"};

    assertThat(slack(alert)).doesNotContain(rest);
    assertThat(TextReport.of(alert, 100, false)).contains(rest);
    assertThat(slack(with(alert, culprit(45), null))).contains("```\naws first\n```");
  }

  @Test
  void theLineAtFaultIsHedgedAndPlaced() {
    Culprit unsure =
        new Culprit(
            45,
            JOIN,
            "join",
            List.of(),
            null,
            Confidence.LIKELY,
            List.of(47),
            "<!here>*.py:12",
            List.of());
    Culprit planOnly =
        new Culprit(
            null, null, "join", List.of(), null, Confidence.LIKELY, List.of(), null, List.of());
    Alert alert = failing(DISK).alert();

    assertThat(slack(with(alert, unsure, null)))
        .contains(
            "*Script line 45, probably at fault (in ??here??.py:12; or line 47; the error appeared at line 51)*");
    assertThat(slack(with(alert, culprit(51), null))).contains("*Script line 51, at fault*\n");
    assertThat(slack(with(alert, planOnly, null))).contains("*Script line 51*\n```\nstep()");
    assertThat(slack(with(alert, culprit(45).withoutQuotes(), null)))
        .contains("(the error appeared at line 51)*\n<https://")
        .doesNotContain("broker_id", "null");
  }

  @Test
  void aPatchIsExact() {
    Alert alert = with(failing(DISK).alert(), culprit(45), PATCH);

    assertThat(TextReport.of(alert, 30, true)).contains("\n\n" + PATCH + "\n");
    assertThat(Bodies.rendered(alert).body("text")).contains("\n\n" + PATCH + "\n");
    assertThat(slack(alert)).doesNotContain("<!channel>");
    assertThat(unescaped(slack(alert))).contains("```\n" + PATCH + "```");
  }

  @ParameterizedTest
  @CsvSource({
    "'+x = 1', 500, true",
    "'+<<<<<<', 150, true",
    "'+# ```', 1, true",
    "'+語', 20000, false",
    "'+\u202e;', 1, false"
  })
  void aPatchThatWouldBeCutOrAlteredGivesWayToACommand(String line, int times, boolean inSns) {
    Alert alert = with(failing(DISK).alert(), culprit(45), PATCH + (line + "\n").repeat(times));
    RenderedAlert rendered = Bodies.rendered(alert);
    String command = "./glue-triage fix --job orders --run " + Run.ID + " --region us-east-1\n";

    assertThat(slack(alert)).contains(command).doesNotContain("+++");
    assertThat(rendered.body("slackText")).doesNotContain("+++");
    assertThat(rendered.body("text")).contains(inSns ? PATCH : command, "111122223333 · ");
    assertThat(rendered.body("text").contains("+++")).isEqualTo(inSns);
    assertThat(rendered.body("json")).hasSizeLessThanOrEqualTo(30_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "it's $HOME; \"x\" é", "``` \n'", "-x"})
  void aShellReadsTheJobsNameBackFromThatCommand(String name) throws IOException {
    Run run = failing(DISK);
    run.name = name;
    String command = new FixCode(PATCH, true).printedBy(run.evidence().source());

    Process shell = new ProcessBuilder("bash").start();
    try (var input = shell.getOutputStream()) {
      input.write(("printf '[%s]' " + command).getBytes(UTF_8));
    }

    assertThat(command).doesNotContain("`", "\n");
    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(
            "[./glue-triage][fix][--job%s%s][--run][%s][--region][us-east-1]",
            name.startsWith("-") ? "=" : "][", name, Run.ID);
  }

  @Test
  void onlyAChangeThatMayExplainTheFailureStandsWithTheWhy() {
    Alert littleMoreData = afterASuccess(failing(DISK), 40).alert();
    Alert notOfSize = afterASuccess(failing("KeyError: 'hours'"), 410).alert();

    for (Alert alert : List.of(littleMoreData, notOfSize)) {
      assertThat(slack(alert)).contains("Since the last success: --period 2026-11 → 2026.\n");
      assertThat(TextReport.of(alert, 100, false))
          .containsSubsequence("Run: ", "Also since the last success: data read 36 GB → ");
    }
  }

  @Test
  void longArgumentsDoNotCrowdOutTheGrowthOfTheData() {
    Run run = afterASuccess(failing(DISK), 410);
    List.of("--a", "--b").forEach(key -> run.run.withObject("Arguments").put(key, "x ".repeat(40)));

    assertThat(slack(run.alert()))
        .contains("Since the last success: --period 2026-11 → 2026; data read 36 GB → 410 GB.");
  }

  @ParameterizedTest
  @CsvSource({
    "Job run failed, false",
    "An error occurred while calling o58.parquet. No space left on device, false",
    "An error occurred while calling o58.parquet. Job aborted., true"
  })
  void gluesMessageIsShownIfItAddsSomething(String message, boolean shown) {
    Alert alert = new Run(message).driverOutput(Run.traceback(51, DISK)).alert();

    assertThat(slack(alert).contains("Glue said: " + message)).isEqualTo(shown);
    assertThat(TextReport.of(alert, 200, false).contains("Glue said")).isEqualTo(shown);
  }

  @Test
  void theMarkFollowsTheIncident() {
    Run first = failing(DISK);
    first.job.put("MaxRetries", 1);
    RenderedAlert retrying = Bodies.rendered(first.alert());
    RenderedAlert last = Bodies.rendered(failing(DISK).alert());

    assertMarked(SlackUpdates.alert(retrying, List.of()), "🔁 ");
    assertMarked(SlackUpdates.markedFinal(retrying, last), "🔴 ");
    assertMarked(SlackUpdates.alert(last, List.of(), Lateness.AFTER_RECOVERY), "");
    assertThat(SlackUpdates.markedRecovered(last).toString()).doesNotContain("🔴");
    assertThat(
            SlackUpdates.followUp(last, 1, List.of(), Lateness.NONE).blocks().get("text").asText())
        .startsWith("🔴 Again: ");
    assertThat(last.body("subject")).isEqualTo("prod / orders: a worker's disk filled up");
  }

  @Test
  void aRunThatCouldNotBeDiagnosedKeepsItsHeadlineLinkAndFooter() {
    Run run = new Run("Job run failed");
    Alert alert =
        new Triage("prod", () -> run.settings)
            .undiagnosed(run.evidence(), new IllegalStateException());

    assertThat(slack(alert))
        .containsSubsequence(
            "🔴 prod / orders: ",
            "|Open the run>",
            "111122223333 · us-east-1",
            "Not read: The diagnosis failed");
  }

  private static void assertMarked(SlackBody body, String mark) {
    assertThat(body.blocks().get("text").asText()).startsWith(mark + "prod");
    assertThat(body.blocks().at("/blocks/0/text/text").asText()).startsWith(mark + "prod");
    assertThat(body.text().get("text").asText()).startsWith("```\n" + mark + "prod");
  }

  private static Run failing(String error) {
    Run run = new Run(Run.MUTE).driverOutput(Run.traceback(51, error));
    run.job.put("MaxRetries", 0);
    return run;
  }

  /** The success read 36 GB, for another period. */
  private static Run afterASuccess(Run run, long gigabytesRead) {
    ObjectNode success = Json.object("{\"Arguments\": {\"--period\": \"2026-11\"}}");
    run.run.putObject("Arguments").put("--period", "2026");
    run.parts.put(EarlierRuns.class, new EarlierRuns(List.of(success)));
    run.parts.put(
        Metrics.class,
        new Metrics(
            Map.of(
                Metrics.BYTES_READ_BEFORE, List.of(new Metrics.Point(0, (double) (36L << 30))),
                Metrics.BYTES_READ,
                    List.of(new Metrics.Point(0, (double) (gigabytesRead << 30))))));
    return run;
  }

  private static Culprit culprit(int line) {
    return new Culprit(
        line,
        JOIN,
        "join",
        List.of("broker_id"),
        null,
        Confidence.CONFIRMED,
        List.of(),
        null,
        List.of());
  }

  private static Alert with(Alert alert, Culprit culprit, String patch) {
    return Run.altered(
        alert,
        culprit,
        new FixList(
            List.of(
                new Fix("Spread the key", "It keeps every row.", null, "aws first", patch, false),
                new Fix("Take larger workers", "They cost more.", null, "aws second", null, false)),
            List.of("more workers"),
            "Compare row counts.",
            "https://wiki.example.com/disk"));
  }

  /** The text of each block and each element, one after the other. */
  private static String slack(Alert alert) {
    return Json.object(Bodies.rendered(alert).body("slackBlocks"))
        .get("blocks")
        .valueStream()
        .flatMap(
            block ->
                (block.has("text")
                    ? List.of(block.get("text")).stream()
                    : block.get("elements").valueStream()))
        .map((JsonNode text) -> text.get("text").asText())
        .collect(Collectors.joining("\n"));
  }

  private static String unescaped(String text) {
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
  }
}
