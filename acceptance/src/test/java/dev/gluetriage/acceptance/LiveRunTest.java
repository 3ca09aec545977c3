package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code diagnose} and {@code capture} of a live run. */
class LiveRunTest extends LiveTest {
  private static final String SECRET = "example-only-Tr0ub4dor";

  @ParameterizedTest
  @MethodSource("dev.gluetriage.cli.Samples#ofEachKindOfEvidence")
  void aLiveRunItsCaptureAndItsSampleAllAgree(String sample) throws IOException {
    String job = serve(sample);
    JsonNode expected = Cli.run("replay", "--format", "json", Samples.path(sample)).json();
    ObjectNode diagnosed =
        (ObjectNode)
            live("diagnose", "--job", job, "--run", aws.runId(), "--format", "json").json();
    // Only the event has Glue's fixed words for a success or a time-out.
    assertThat(diagnosed.deepCopy().<JsonNode>without("glueMessage"))
        .isEqualTo(((ObjectNode) expected).without("glueMessage"));

    assertThat(
            live(
                    "capture",
                    "--job",
                    job,
                    "--run",
                    aws.runId(),
                    "--format",
                    "json",
                    scratch.resolve("out"))
                .json()
                .get("sameDiagnosis")
                .asBoolean())
        .isTrue();
    assertThat(Cli.run("replay", "--format", "json", scratch.resolve("out")).json())
        .isEqualTo(diagnosed);
  }

  @Test
  void aSuccessIsComparedWithTheMedianOfTheRunsLikeIt() throws IOException {
    String job = serve("healthy-run");
    long start = LambdaEvents.glueEvent(aws.event).time().getEpochSecond();
    aws.run.put("ExecutionTime", 3_000);
    aws.run.withObject("Arguments").put("--password", "plum-orchard-lamp");
    for (int seconds : List.of(100, 200, 900, 2_900, 2_950)) {
      ObjectNode earlier =
          addRun("took" + seconds, "SUCCEEDED", "", 0).put("ExecutionTime", seconds);
      earlier.put("StartedOn", start - 100L * seconds).put("CompletedOn", start - 99L * seconds);
      earlier.withObject("Arguments").put("--TempDir", "s3://scratch/plum-orchard-lamp");
      earlier.withObject("Arguments").put("--password", "fig-harbour-kite");
      if (seconds > 1_000) {
        earlier.putObject("Arguments").put("--period", "month");
      }
    }
    Path folder = scratch.resolve("out");

    JsonNode saved =
        live("capture", "--job", job, "--run", aws.runId(), "--format", "json", folder).json();

    assertThat(saved.get("sameDiagnosis").asBoolean()).isTrue();
    assertThat(saved.at("/diagnosis/slowdown/baselineRunId").asText())
        .isEqualTo(Cloud.id("took200"));
    assertThat(
            Samples.json(folder.resolve("baseline/job-run.json"))
                .at("/JobRun/ExecutionTime")
                .asInt())
        .isEqualTo(200);
    assertThat(Files.readString(folder.resolve("baseline/job-run.json")))
        .contains("s3://scratch/")
        .doesNotContain("plum-orchard", "fig-harbour");
    assertThat(live("diagnose", "--job", job, "--run", aws.runId()).out())
        .contains("Slower than usual");
  }

  @Test
  void theDefaultIsTheLatestRunThatFailed() throws IOException {
    String job = serve("udf-exception");
    addRun("later", "SUCCEEDED", "", 0);
    addRun("latest", "RUNNING", "", 0);
    assertThat(live("diagnose", "--job", job, "--format", "json").json().get("runId").asText())
        .isEqualTo(aws.runId());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://console.aws.amazon.com/gluestudio/home?region=eu-west-1#/job/a%20b+c/run/RUN",
        "https://eu-west-1.console.aws.amazon.com/gluestudio/home#/editor/job/a%20b+c/runs",
        "<https://console.aws.amazon.com/gluestudio/home?x=1&amp;region=eu-west-1#/job/a%20b+c/run/RUN|Open the run>",
        " https://console.aws.amazon.com/gluestudio/home\\?region\\=eu-west-1\\#/job/a%20b+c/run/RUN "
      })
  void aPastedLinkNamesTheJobAndTheRegion(String link) throws IOException {
    serve("udf-exception");
    aws.job.put("Name", "a b+c");
    JsonNode diagnosis =
        live("diagnose", "--format", "json", link.replace("RUN", aws.runId())).json();
    assertThat(
            Stream.of("job", "region", "runId", "kind").map(field -> diagnosis.get(field).asText()))
        .containsExactly("a b+c", "eu-west-1", aws.runId(), "code.exception");
  }

  @Test
  void whatCannotBeFoundIsNamed() throws IOException {
    String job = serve("healthy-run");
    Cli.assertRefused(
        live("diagnose", "--job", job), "none of the latest runs of " + job + " failed");
    Cli.assertRefused(
        live("diagnose", "--job", job, "--run", "jr_1"),
        "no run jr_1 of a job named " + job + " in us-east-1");
    Cli.assertRefused(live("diagnose", "--run", "jr_1"), "--run needs --job");
    Cli.assertRefused(live("diagnose", "https://example.com/"), "names no Glue job");
    Cli.assertRefused(live("diagnose", "--job", job, "--region", "Ireland"), "not a Region");
    Cli.assertRefused(live("diagnose"), "name one run");
    Files.writeString(scratch.resolve("notes.txt"), "mine");
    Cli.assertRefused(live("capture", "--job", job, scratch), "not an empty folder");

    aws.faults.put("glue:GetJobRuns", call -> Reply.awsError("AccessDeniedException"));
    assertThat(live("diagnose", "--job", job))
        .isEqualTo(new Cli(1, "", "glue-triage: glue:GetJobRuns failed: access was denied\n"));
  }

  @Test
  void aCaptureHoldsNoSecretWhereverItWas() throws IOException {
    String job = serve("udf-exception");
    long time = LambdaEvents.glueEvent(aws.event).time().toEpochMilli() - 9_000;
    aws.job
        .withObject("DefaultArguments")
        .put("--db_password", "overridden-Tr0ub4dor")
        .put("--url", "jdbc:mysql://etl:in-url-Tr0ub4dor@db/x");
    aws.job
        .withObject("DefaultArguments")
        .put("--conf spark.a.secret.key=in-name-Tr0ub4dor", "")
        .put("--conf", "spark.b.password no-sign-Tr0ub4dor");
    aws.job.putObject("SourceControlDetails").put("AuthToken", "git-Tr0ub4dor");
    aws.run.putObject("Arguments").put("--db_password", SECRET);
    aws.serveMessage(aws.run.get("ErrorMessage").asText() + " password=in-message-Tr0ub4dor");
    String stream = aws.runId() + "_g-ff";
    aws.logs.add(HugeRun.GROUP, stream, time, "26/12/31 20:00:00 INFO Job: ready\n");
    aws.logs.add(
        HugeRun.GROUP,
        stream,
        time,
        "26/12/31 20:00:00 INFO Job: logging in with example-only-Tr0");
    aws.logs.add(
        HugeRun.GROUP,
        stream,
        time,
        "ub4dor and overridden-Tr0ub4dor\n-----BEGIN PRIVATE KEY-----\n");
    aws.logs.add(
        HugeRun.GROUP,
        stream,
        time,
        "keyTr0ub4dor\n-----END PRIVATE KEY-----\n26/12/31 20:00:01 INFO Job: still here\n");
    Stream.of("-----BEGIN RSA PRIVATE KEY-----", "lineTr0ub4dor", "-----END RSA PRIVATE KEY-----")
        .forEach(
            line ->
                aws.logs.add(
                    HugeRun.GROUP, stream, time, "26/12/31 20:00:01 INFO Job: " + line + "\n"));
    aws.s3.objects.replaceAll(
        (key, bytes) ->
            (new String(bytes, UTF_8)
                    + (key.endsWith(".py")
                        ? "\napi_key = 'in-script-Tr0ub4dor'\n"
                        : "{\"Event\":\"SparkListenerEnvironmentUpdate\",\"Spark Properties\":{\"a\":\"conf-Tr0ub4dor\"},\"x\":\""
                            + SECRET
                            + "\"}\n"))
                .getBytes(UTF_8));

    Cli result = live("capture", "--job", job, scratch.resolve("out"));

    assertThat(result.out()).contains("It replays to the same diagnosis");
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.walk(scratch.resolve("out"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.append(new String(Samples.unzipped(file), UTF_8));
      }
    }
    assertThat(
            all.toString().lines().filter(line -> line.contains("Tr0") || line.contains("ub4dor")))
        .isEmpty();
    assertThat(all)
        .contains(
            "logging in with [redacted]",
            "still here",
            "api_key = '[redacted]'",
            "SparkListenerTaskEnd");
  }

  @Test
  void aCaptureKeepsWhatWasNotReadAndNamesThatNoFileCouldHave() throws IOException {
    String job = serve("yarn-container-kill");
    aws.logs.clear();
    aws.job
        .withObject("DefaultArguments")
        .put("--continuous-log-logGroup", "etl")
        .put("--continuous-log-logStreamPrefix", "../../up");
    aws.logs.add(
        "etl",
        "../../up-" + aws.runId() + "-driver",
        LambdaEvents.glueEvent(aws.event).time().toEpochMilli(),
        "# " + FunctionTest.OOM);
    aws.faults.put("s3:GetObject", call -> Reply.s3Error(403, "AccessDenied"));

    assertThat(live("capture", "--job", job, scratch.resolve("out")).out())
        .contains(
            "same diagnosis", "the driver ran out of memory", "The script: access was denied");
    assertThat(scratch.toFile().list()).containsExactly("out");
    assertThat(
            Cli.run("replay", "--format", "json", scratch.resolve("out"))
                .json()
                .at("/firstError/logGroup")
                .asText())
        .isEqualTo("etl");
  }

  @Test
  void formatOneOfACapturesNotesIsRead() throws IOException {
    Path recording = Samples.copy("driver-oom-from-collect", scratch);
    String notes =
        "{'format':1,'gaps':[{'text':'Most of it.','hidesLogs':true,'unreadBefore':0}],'scriptChanged':true,'streams':{}}"
            .replace('\'', '"');
    Files.writeString(recording.resolve("capture.json"), notes);
    assertThat(Cli.run("replay", recording).out())
        .contains("Not read: Most of it.", "The script was changed");
    Files.writeString(recording.resolve("capture.json"), notes.replace(":1,", ":2,"));
    Cli.assertRefused(Cli.run("replay", recording), "capture.json: its format is not 1");
  }
}
