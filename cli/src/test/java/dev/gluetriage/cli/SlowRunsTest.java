package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.Activity;
import dev.gluetriage.eventlog.SparkEventLog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pairs of real Spark runs that differ in one known way. */
class SlowRunsTest {
  private static final Path PAIRS = Samples.REPOSITORY.resolve("cli/src/test/resources/slow-runs");
  private static final Path HOT_KEY = Samples.path("slower-from-hot-key");

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({
    "ad-reach-summary, spill, 16",
    "basket-brand-sales, lost-broadcast, 17",
    "login-device-links, hot-key, 18",
    "page-view-rollup, more-input, 15",
    "parcel-rate-quotes, retries, 32",
    "sensor-daily-means, small-files, 15"
  })
  void namesTheReasonAndItsLine(String pair, String reason, int line) {
    JsonNode slowdown = slowdown(PAIRS.resolve(pair));

    assertThat(ids(slowdown)).containsExactly(reason);
    assertThat(slowdown.at("/reasons/0/line").asInt()).isEqualTo(line);
    assertThat(
            slowdown
                .get("parts")
                .valueStream()
                .mapToDouble(part -> part.get("minutes").asDouble())
                .sum())
        .isCloseTo(slowdown.get("minutes").asDouble(), within(0.021));
  }

  @Test
  void theSameWorkAtAnotherPaceIsUsual() {
    Path pair = PAIRS.resolve("page-view-rollup-again");

    assertThat(slowdown(pair).isNull()).isTrue();
    assertThat(Cli.run("replay", pair).out()).contains("A usual run");
  }

  @Test
  void everyFormatTellsIt() {
    assertThat(Cli.run("replay", HOT_KEY).out()).isEqualTo(Samples.text(HOT_KEY));
    assertThat(Cli.run("replay", "--format", "html", HOT_KEY).out())
        .contains(
            "This run: 24 s", "The baseline run: 7 s", "Data skew: one key has too many rows.");
    assertThat(Cli.run("replay", "--format", "brief", HOT_KEY).out())
        .contains("slower than usual", "Data skew: one key has too many rows.");
    assertThat(Cli.run("replay", "--format", "slack", HOT_KEY).out().strip()).isEqualTo("{}");
  }

  @Test
  void compareTakesTheFirstRunAsTheBaseline() {
    Path baseline = HOT_KEY.resolve("baseline");

    assertThat(Cli.run("compare", "--format", "json", baseline, HOT_KEY).json().get("slowdown"))
        .isEqualTo(slowdown(HOT_KEY));
    assertThat(Cli.run("compare", baseline, HOT_KEY).out())
        .contains("Data skew: one key has too many rows.", "Line 17: ");
    assertThat(Cli.run("compare", HOT_KEY, baseline).out()).contains("Faster than usual");
  }

  @Test
  void aLongerDriverIsPutDownToAnEditOnlyIfThereWasOne() throws IOException {
    Path run = twice();
    change(run, "ExecutionTime", 60);
    assertThat(ids(slowdown(run))).containsExactly("driver");

    Files.writeString(run.resolve("script.py"), "time.sleep(50)\n", StandardOpenOption.APPEND);
    assertThat(ids(slowdown(run))).containsExactly("script-edit");
    assertThat(slowdown(run).at("/reasons/0/code").asText()).isEqualTo("time.sleep(50)");

    Files.writeString(
        run.resolve("script.py"), "print(1)\n" + Files.readString(run.resolve("script.py")));
    assertThat(slowdown(run).at("/reasons/0/line").isNull()).isTrue();
  }

  @Test
  void aSummaryOfTheStagesCanBeSkipped() throws IOException {
    for (boolean skip : List.of(false, true)) {
      SparkEventLog log = new SparkEventLog();
      if (skip) {
        log.skipWork();
      }
      try (Stream<Path> files = Files.list(HOT_KEY.resolve("spark-events"))) {
        log.read(new ByteArrayInputStream(Samples.unzipped(files.findFirst().orElseThrow())));
      }
      Activity activity = log.finish(gap -> {}).activity();

      assertThat(activity.stages()).isNotEmpty();
      assertThat(activity.work().stages().isEmpty()).isEqualTo(skip);
    }
  }

  @Test
  void aQueueCostsNothing() throws IOException {
    Path run = twice();
    JsonNode start = Samples.json(run.resolve("job-run.json")).at("/JobRun/StartedOn");
    change(run, "StartedOn", OffsetDateTime.parse(start.asText()).toEpochSecond() - 600);

    assertThat(ids(slowdown(run))).containsExactly("waiting");
    assertThat(slowdown(run).get("usd").asDouble()).isZero();
  }

  @Test
  void withNoEventLogOnlyTheRecordTells() throws IOException {
    Path run = twice();
    PathUtils.deleteDirectory(run.resolve("spark-events"));
    change(run, "ExecutionTime", 600);
    assertThat(ids(slowdown(run))).containsExactly("not-known");

    change(run, "NumberOfWorkers", 2);
    assertThat(ids(slowdown(run))).containsExactly("not-known");

    change(run.resolve("baseline"), "ExecutionTime", 300);
    assertThat(ids(slowdown(run))).containsExactly("fewer-workers");
  }

  @Test
  void bytesReadTellOnlyInProportionToTheTime() throws IOException {
    Path run = twice();
    PathUtils.deleteDirectory(run.resolve("spark-events"));
    change(run.resolve("baseline"), "ExecutionTime", 100);
    change(run, "ExecutionTime", 600);
    read(run.resolve("baseline"), 1_000);
    read(run, 1_300);
    assertThat(ids(slowdown(run))).containsExactly("not-known");

    read(run, 5_000);
    assertThat(ids(slowdown(run))).containsExactly("more-input");
    assertThat(slowdown(run).toString()).doesNotContain("start-job-run");
    // 500 s of 3 DPUs at $0.44 an hour.
    assertThat(slowdown(run).get("usd").asDouble()).isEqualTo(0.18);
  }

  @Test
  void twoRunsWithinTheMinimumChargeCostTheSame() {
    assertThat(slowdown(HOT_KEY).findValues("usd")).allMatch(usd -> usd.asDouble() == 0);
  }

  @Test
  void theSecondsOfThePartsAddUp() {
    JsonNode slowdown = slowdown(HOT_KEY);

    assertThat(
            slowdown
                .get("parts")
                .valueStream()
                .mapToLong(part -> Math.round(60 * part.get("minutes").asDouble()))
                .sum())
        .isEqualTo(17);
  }

  @Test
  void aDamagedBaselineIsLeftOut() throws IOException {
    Path run = twice();
    Files.writeString(run.resolve("baseline/event.json"), "{");

    assertThat(Cli.run("replay", run).out())
        .contains("Where the time went", "baseline/ was left out");
  }

  @Test
  void monthEndIsNotCalledSlow() throws IOException {
    Path run = twice();
    change(run, "ExecutionTime", 600);
    pass(run, "--period", "month");

    assertThat(Cli.run("compare", run.resolve("baseline"), run).out())
        .contains("a different job or different arguments")
        .doesNotContain("Slower than usual");
  }

  @Test
  void aSecretOfEitherRunIsHiddenInBoth() throws IOException {
    Path run = twice();
    change(run, "ExecutionTime", 600);
    pass(run, "--password", "plum-orchard-lamp");
    pass(run, "--second", "fig-harbour-kite");
    pass(run.resolve("baseline"), "--password", "fig-harbour-kite");
    pass(run.resolve("baseline"), "--first", "plum-orchard-lamp");

    assertThat(slowdown(run).toString())
        .contains("--first", "--second")
        .doesNotContain("plum-orchard", "fig-harbour");
  }

  @Test
  void withNoQuotesOnlyTheLinesNumberIsGiven() throws IOException {
    Path settings = Files.writeString(scratch.resolve("quiet.yaml"), "quoteLogs: false\n");
    JsonNode reasons =
        Cli.run("replay", "--config", settings, "--format", "json", HOT_KEY)
            .json()
            .at("/slowdown/reasons");

    assertThat(reasons.at("/0/line").asInt()).isEqualTo(17);
    assertThat(reasons.toString()).doesNotContain("card", "payments");
  }

  private static void read(Path run, long bytes) throws IOException {
    Files.writeString(
        run.resolve("metrics.json"),
        "{\"MetricDataResults\": [{\"Label\": \"glue.driver.aggregate.bytesRead\", \"Values\": ["
            + bytes
            + "]}]}");
  }

  private static void pass(Path run, String name, String value) throws IOException {
    JsonNode reply = Samples.json(run.resolve("job-run.json"));
    reply.withObject("JobRun").withObject("Arguments").put(name, value);
    Files.writeString(run.resolve("job-run.json"), reply.toString());
  }

  /** A run that is its own baseline. */
  private Path twice() throws IOException {
    PathUtils.copyDirectory(HOT_KEY.resolve("baseline"), scratch);
    PathUtils.copyDirectory(HOT_KEY.resolve("baseline"), scratch.resolve("baseline"));
    return scratch;
  }

  private static void change(Path run, String field, long value) throws IOException {
    JsonNode reply = Samples.json(run.resolve("job-run.json"));
    reply.withObject("JobRun").put(field, value);
    Files.writeString(run.resolve("job-run.json"), reply.toString());
  }

  private static JsonNode slowdown(Path run) {
    return Cli.run("replay", "--format", "json", run).json().get("slowdown");
  }

  private static List<String> ids(JsonNode slowdown) {
    return slowdown.path("reasons").valueStream().map(reason -> reason.get("id").asText()).toList();
  }
}
