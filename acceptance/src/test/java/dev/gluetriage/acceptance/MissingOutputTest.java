package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From a success's event, over HTTP, to the warning that its output is missing; or to silence. */
class MissingOutputTest extends CloudTest {
  private static final String FAILED_WRITE = "success-with-failed-write";
  private static final String NO_ROWS = "success-with-no-rows";
  private static final String LOGS = "logs:FilterLogEvents";
  private static final long HOUR = 3_600;

  private GlueEvent event;

  @ParameterizedTest
  @CsvSource({
    FAILED_WRITE + ",a write failed,payables at line 23",
    NO_ROWS + ",it wrote no rows,totals (line 16)"
  })
  void warnsOnceAsAReplayDoesWithinThePolicy(String sample, String what, String target)
      throws Exception {
    serve(sample);

    cloud.play(event, event);

    assertThat(channel()).containsExactly(event.jobName() + ": succeeded, but " + what);
    assertThat(aws.slack.get(0))
        .isEqualTo(Cli.run("replay", "--format", "slack", Samples.path(sample)).json());
    assertThat(aws.slack.toString()).contains(target).doesNotContain("other write");
    assertThat(aws.sns).hasSize(1);
    Deployment deployment = Policy.deployment(scratch);
    assertThat(List.copyOf(aws.calls))
        .filteredOn(call -> call.action().matches("(?:glue|logs|s3|cloudwatch):.*"))
        .isNotEmpty()
        .allMatch(call -> deployment.allows(call.action(), call.resource()));
  }

  /** Synthesized once, since that takes seconds. */
  private static final class Policy {
    private static Deployment deployment;

    static Deployment deployment(Path scratch) {
      if (deployment == null) {
        deployment = new Deployment(Settings.DEFAULTS, scratch.resolve("cdk.out"));
      }
      return deployment;
    }
  }

  @Test
  void aJobThatRunsAllDayWarnsOnceADayAndAWarningAboutALimitHidesNone() throws Exception {
    serve(FAILED_WRITE);
    aws.run.put("ExecutionTime", 590);
    aws.logs.clear();
    cloud.play(event);

    for (long second : List.of(300L, 600L, 12 * HOUR, 24 * HOUR)) {
      cloud.play(again(second));
    }

    assertThat(channel())
        .map(line -> line.replaceFirst(".*, but ", ""))
        .containsExactly("it used 98% of its time-out", "a write failed", "a write failed");
  }

  @Test
  void theFunctionLearnsAJobsRowsByItself() throws Exception {
    serve(NO_ROWS);
    aws.resetTable();
    byte[] empty = aws.s3.objects.get(eventLog(event));
    byte[] full =
        new String(empty, UTF_8)
            .replace("\"Records Written\":0", "\"Records Written\":450")
            .getBytes(UTF_8);
    for (int day = 1; day <= 10; day++) {
      GlueEvent run = again(day * 24L * HOUR);
      aws.s3.objects.put(eventLog(run), day <= 8 ? full : empty);
      cloud.play(run);
    }

    assertThat(cloud.onSns()).containsOnlyKeys(Cloud.id(9 * 24 * HOUR));
    assertThat(aws.slack.toString()).contains("Each of the last 8 counted runs wrote");
  }

  @ParameterizedTest
  @ValueSource(strings = {"missing", "unfinished", "damaged", "denied"})
  void rowsThatAreNotKnownAreNotNone(String state) throws Exception {
    serve(NO_ROWS);
    String log = new String(aws.s3.objects.remove(eventLog(event)), UTF_8);
    switch (state) {
      case "unfinished" -> put(log.replaceFirst("(?m)^.*SparkListenerApplicationEnd.*\n", ""));
      case "damaged" -> put(log.replaceFirst("\\{\"Event\":\"SparkListenerTaskEnd\"", "{,"));
      case "denied" -> aws.faults.put("s3:ListBucket", call -> Reply.status(403, ""));
      default -> {}
    }

    cloud.play(event);

    assertThat(aws.slack).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {FAILED_WRITE, NO_ROWS})
  void whatArrivesLateIsFoundAMinuteLaterFromTheQueue(String sample) throws Exception {
    serve(sample);
    aws.logs.clear();
    byte[] log = aws.s3.objects.remove(eventLog(event));
    cloud.emit(event, 2);
    cloud.runUntil(event.time().plusSeconds(30));
    assertThat(aws.slack).isEmpty();

    aws.logs.load(Samples.path(sample));
    aws.s3.objects.put(eventLog(event), log);
    cloud.settle();

    assertThat(aws.slack).hasSize(1);
  }

  @Test
  void aRecoveryIsSentBeforeAnythingIsReadForAWarningAndSurvivesItsFailure() throws Exception {
    serve(FAILED_WRITE);
    GlueEvent failed =
        new GlueEvent(
            event.account(),
            event.region(),
            event.time().minusSeconds(HOUR),
            event.jobName(),
            Cloud.id("failed"),
            "FAILED",
            Cloud.DENIED);
    cloud.play(failed);
    aws.calls.clear();
    aws.faults.put(LOGS, call -> Reply.awsError("AccessDeniedException"));

    cloud.play(event);

    assertThat(channel()).hasSize(2).last().asString().startsWith("Recovered");
    assertThat(
            aws.calls.stream()
                .map(StandIn.Call::action)
                .takeWhile(action -> !action.equals(StandIn.SLACK)))
        .noneMatch(action -> action.matches("(?:logs|s3|cloudwatch):.*"));
  }

  @Test
  void aHealthySuccessTakesFewCallsAndIsNotQueued() throws Exception {
    serve("healthy-run");
    aws.job
        .withObject("DefaultArguments")
        .put("--enable-metrics", "")
        .put("--enable-observability-metrics", "true");

    cloud.play(event);

    assertThat(aws.slack).isEmpty();
    assertThat(
            Stream.of(
                    LOGS,
                    "sqs:SendMessage",
                    "s3:ListBucket",
                    "s3:GetObject",
                    "glue:GetJobRun",
                    "glue:GetJob")
                .map(aws::count))
        .containsExactly(0L, 0L, 1L, 2L, 1L, 1L);
    assertThat(aws.calls)
        .filteredOn(call -> call.action().equals("cloudwatch:GetMetricData"))
        .singleElement()
        .matches(call -> call.body().get("MetricDataQueries").size() == 4);
  }

  @Test
  void aGuardedWriteThatWorkedCostsOneSearchOfEachGroup() throws Exception {
    serve("healthy-run");
    aws.logs.emptyPages = false;
    aws.s3.objects.put(
        aws.job.at("/Command/ScriptLocation").asText().substring("s3://".length()),
        Files.readAllBytes(Samples.path(FAILED_WRITE).resolve("script.py")));

    cloud.emit(event, 90);
    cloud.settle();

    assertThat(aws.slack).isEmpty();
    assertThat(aws.count(LOGS)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"warnings: false", "routes: [{kinds: output.*, muteUntil: 2099-01-01}]"})
  void oneSettingOrAMuteTurnsThemOff(String setting) throws Exception {
    configure(setting);
    for (String sample : List.of(FAILED_WRITE, NO_ROWS)) {
      serve(sample);
      cloud.play(event);

      assertThat(aws.slack).isEmpty();
      assertThat(aws.sns).isEmpty();
    }
  }

  private void serve(String sample) throws IOException {
    aws.faults.clear();
    aws.serve(Samples.path(sample));
    SeededRows.load(Samples.path(sample), aws);
    event = LambdaEvents.glueEvent(aws.event);
    aws.now = event.time();
  }

  /** Another run of the job, with the sample's logs, whose event comes so much later. */
  private GlueEvent again(long seconds) throws IOException {
    String id = Cloud.id(seconds);
    aws.run.put("Id", id);
    Path output = Samples.path(FAILED_WRITE).resolve("logs/aws-glue/jobs/output");
    try (Stream<Path> files = Files.list(output)) {
      for (Path file : files.filter(any -> !any.toString().contains("_g-")).toList()) {
        new String(Samples.unzipped(file), UTF_8)
            .lines()
            .map(Samples::json)
            .forEach(
                line ->
                    aws.logs.add(
                        "/aws-glue/jobs/output",
                        id,
                        line.get("timestamp").asLong(),
                        line.get("message").asText()));
      }
    }
    return new GlueEvent(
        event.account(),
        event.region(),
        event.time().plusSeconds(seconds),
        event.jobName(),
        id,
        event.state(),
        "");
  }

  private String eventLog(GlueEvent run) {
    return FakeS3.eventLogFolder(aws.job) + run.runId();
  }

  private void put(String log) {
    aws.s3.objects.put(eventLog(event), log.getBytes(UTF_8));
  }
}
