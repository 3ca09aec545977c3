package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the next try does after the JVM has died in the middle of an event. */
class CrashTest extends CloudTest {
  private static final String EARLIER = "earlier tr";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "READING | 1 | missing.path | The logs and the script: an earlier try at this alert did not finish.",
        "SCRIPT | 1 | missing.path | The script: an earlier try crashed while it read the script.",
        "DIAGNOSING | 1 | unknown | The logs and the script: an earlier try crashed while it diagnosed the run.",
        "LOOKING | 1 | missing.path | The account: an earlier try crashed during the inspection.",
        "RENDERING | 1 | unknown | The logs and the script: an earlier try crashed while it wrote the alert.",
        "READING DIAGNOSING | 2 | unknown | The logs and the script: 2 earlier tries at this alert did not finish."
      })
  void theNextTryGoesWithoutTheStepThatCrashed(String fatal, int deaths, String kind, String gap)
      throws Exception {
    aws.faults.clear();
    aws.serve(Samples.path("late-upstream"));
    configure("dataBuckets: example-*");
    if (fatal.equals("SCRIPT")) {
      aws.s3.objects.put(
          aws.job.at("/Command/ScriptLocation").asText().substring("s3://".length()),
          ("object A { " + "a: ".repeat(50_000) + "b }").getBytes(UTF_8));
    }

    for (int death = 0; death < deaths; death++) {
      // Nothing but a halt stops the parser.
      assertThat(fatal.equals("SCRIPT") ? haltsItsOwnJvm(fatal) : dies(fatal, death)).isTrue();
    }
    assertThat(aws.sns).isEmpty();
    aws.calls.clear();
    assertThat(dies(fatal, deaths)).isFalse();

    assertThat(aws.sns).singleElement().asString().contains(gap);
    JsonNode diagnosis = aws.storedDiagnosis();
    assertThat(diagnosis.get("kind").asText()).isEqualTo(kind);
    assertThat(diagnosis.get("gaps").toString()).containsOnlyOnce(EARLIER);
    assertThat(aws.count("s3:GetObject") > 0).as("script read").isEqualTo(fatal.equals("LOOKING"));
    assertThat(aws.count("logs:FilterLogEvents") > 0)
        .as("logs read")
        .isEqualTo(fatal.matches("SCRIPT|LOOKING"));
    assertThat(diagnosis.toString().contains("The newest is day=2026-11-17"))
        .as("what the inspection finds")
        .isEqualTo(fatal.matches("READING|SCRIPT"));
  }

  @Test
  void aCopyOfAnEventInProgressWaitsAndChangesNothing() throws Exception {
    GlueEvent event = failure("orders", "a", Cloud.DENIED, 0);
    CompletableFuture<Void> reading = new CompletableFuture<>();
    CompletableFuture<Reply> logs = new CompletableFuture<>();
    aws.faults.put(
        "logs:FilterLogEvents",
        call -> {
          reading.complete(null);
          return logs.join();
        });
    CompletableFuture<Object> first = CompletableFuture.supplyAsync(() -> invoke(event));
    reading.get(1, TimeUnit.MINUTES);

    invoke(event);
    assertThat(aws.sns).isEmpty();
    logs.complete(null);
    first.get(1, TimeUnit.MINUTES);
    cloud.settle();

    assertThat(aws.sns).singleElement().asString().doesNotContain(EARLIER);
    assertThat(aws.slack).hasSize(1);
  }

  @Test
  void aRetryThatComesBeforeTheLeaseIsOverWaitsForIt() throws InterruptedException {
    GlueEvent event = failure("orders", "a", Cloud.DENIED, 0);
    tableAfterCrashes(event, "SCRIPT", "");

    cloud.play(event);

    assertThat(aws.now).isBetween(Cloud.START.plusSeconds(96), Cloud.START.plusSeconds(110));
    assertThat(aws.sns).singleElement().asString().contains("crashed while it read the script");
  }

  @Test
  void afterThreeCrashesNothingIsRead() throws InterruptedException {
    GlueEvent event = failure("orders", "a", Cloud.DENIED, 0);
    tableAfterCrashes(event, "RENDERING", "\"SCRIPT\",\"RENDERING\"");

    cloud.emit(event, 120);
    cloud.settle();

    assertThat(aws.sns)
        .singleElement()
        .asString()
        .contains("3 earlier tries", event.runId())
        .doesNotContain("glue:GetTable");
    assertThat(aws.calls).noneMatch(call -> call.action().matches("(?:glue|logs|s3):.*"));
  }

  @Test
  void withTheTableDownAnEventThatLambdaGaveUpOnGoesWithoutItsLogs() throws InterruptedException {
    aws.faults.put("dynamodb:GetItem", call -> Reply.status(500, "{}"));
    aws.faults.put("dynamodb:PutItem", call -> Reply.status(500, "{}"));
    GlueEvent event = failure("orders", "a", Cloud.DENIED, 0);

    aws.queues.add(FakeQueues.RETRIES, LambdaEvents.json(event).toString(), aws.now);
    cloud.settle();
    assertThat(aws.sns).singleElement().asString().contains(EARLIER, "glue:GetTable");
    assertThat(aws.count("logs:FilterLogEvents")).isZero();

    cloud.play(failure("stock", "b", Cloud.DENIED, 0));
    assertThat(aws.sns).hasSize(2).last().asString().doesNotContain(EARLIER);
  }

  @ParameterizedTest
  @CsvSource({"READING, '', true", "SCRIPT, '', false", "DIAGNOSING, '\"READING\"', false"})
  void aSuccessThatCrashedStillEndsItsIncident(String step, String before, boolean remembered)
      throws InterruptedException {
    GlueEvent success = success("orders", "b", 90);
    DocumentStore table = tableAfterCrashes(success, step, before);

    cloud.play(failure("orders", "a", Cloud.DENIED, 0), success);

    assertThat(channel()).hasSize(2).last().asString().contains("Recovered");
    assertThat(table.get(Keys.lastSuccess(success)).isPresent()).isEqualTo(remembered);
  }

  private Object invoke(GlueEvent event) {
    return cloud
        .function()
        .dispatch(LambdaEvents.json(event), TimeBudget.of(Duration.ofMinutes(10)));
  }

  /** As a try that began at the start, and died at this step, leaves it. */
  private DocumentStore tableAfterCrashes(GlueEvent event, String step, String before) {
    String note =
        "{\"step\":\"%s\",\"until\":%d,\"crashes\":[%s]}"
            .formatted(step, Cloud.START.plusSeconds(96).toEpochMilli(), before);
    DocumentStore table = new MemoryStore();
    table.put("try#" + event.alertId(), null, new DocumentStore.Item("dead", note), Instant.MAX);
    cloud.interpose = outside -> new Cloud.Outside(table, outside.sns(), outside.slack());
    return table;
  }

  private boolean dies(String fatal, int earlierTries) {
    return DyingFunction.dies(
        aws, cloud.settings, Cloud.START.plus(Duration.ofMinutes(2L * earlierTries)), fatal);
  }

  private boolean haltsItsOwnJvm(String fatal) throws IOException, InterruptedException {
    Path output = scratch.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.io.tmpdir=" + scratch,
            "-cp",
            System.getProperty("java.class.path"),
            DyingFunction.class.getName(),
            aws.address().toString(),
            scratch.resolve("glue-triage.yaml").toString(),
            aws.event.toString(),
            Cloud.START.toString(),
            fatal);
    builder.environment().clear();
    builder
        .environment()
        .putAll(
            Map.of(
                "AWS_ACCESS_KEY_ID", "test",
                "AWS_SECRET_ACCESS_KEY", "test",
                "AWS_EC2_METADATA_DISABLED", "true"));
    Process process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(Files.readString(output)).isTrue();
      return process.exitValue() == DyingFunction.HALTED;
    } finally {
      process.destroyForcibly();
    }
  }
}
