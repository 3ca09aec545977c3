package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Events in their envelopes, and Glue's own account of a run. */
class RunFilesTest {
  private static final Path EVENT = Samples.path("invalid-role/event.json");
  private static final String RUN = "jr_" + "ab".repeat(32);
  private static final String OTHER_RUN = "jr_" + "cd".repeat(32);
  private static final List<String> ENVELOPES =
      List.of(
          "{\"Type\": \"Notification\", \"TopicArn\": \"t\", \"Message\": %s}",
          "{\"Messages\": [{\"Body\": \"hello\"}, {\"ReceiptHandle\": \"r\", \"Body\": %s}]}",
          "{\"ReceiptHandle\": \"r\", \"Body\": %s}",
          "{\"Records\": [{\"eventSource\": \"aws:sqs\", \"body\": %s}]}",
          "{\"Records\": [{\"EventSource\": \"aws:sns\", \"Sns\": {\"Message\": %s}}]}");

  @TempDir Path scratch;

  @ParameterizedTest
  @FieldSource("ENVELOPES")
  void anEventInAnEnvelopeIsTheBareEventToBothCommands(String envelope) throws IOException {
    Path file = save(wrap(envelope, Files.readString(EVENT)));
    JsonNode bare = json("replay", EVENT);

    assertThat(bare.get("kind").asText()).isEqualTo("access.role");
    assertThat(List.of(json("diagnose", EVENT), json("replay", file), json("diagnose", file)))
        .containsOnly(bare);
  }

  @Property(seed = "142", tries = 25)
  void envelopesNestInAnyOrder(@ForAll Random random) throws IOException {
    String text = Files.readString(EVENT);
    for (int depth = 2 + random.nextInt(3); depth > 0; depth--) {
      text = wrap(ENVELOPES.get(random.nextInt(ENVELOPES.size())), text);
    }

    assertThat(Cli.withInput(text, "diagnose", "--format", "json", "-").json())
        .isEqualTo(json("replay", EVENT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay", "diagnose"})
  void anEnvelopeWithSomethingElseInItIsNamed(String command) throws IOException {
    Cli.assertRefused(
        Cli.run(command, save(wrap(ENVELOPES.get(0), "orders failed"))),
        "SNS notification holds no Glue run");
    Cli.assertRefused(
        Cli.run(
            command,
            save(wrap(ENVELOPES.get(3), "{\"source\": \"aws.ec2\", \"detail-type\": \"x\"}"))),
        "SQS message",
        "aws.ec2");
    Cli.assertRefused(Cli.run(command, save("{\"JobRuns\": []}")), "get-job-runs", "empty");
    Cli.assertRefused(
        Cli.run(command, save("JobRun:\n  AllocatedCapacity: 3\n  Attempt: 0\n")), "YAML");
  }

  @Test
  void anEventThatAScriptPrintedIsPartOfItsLog() throws IOException {
    Path log = save(Samples.json(EVENT) + "\nNo space left on device\n");

    assertThat(json("diagnose", log).get("kind").asText()).isEqualTo("disk.full");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay", "diagnose"})
  void aJobRunIsDiagnosedFromItsStateAndMessage(String command) throws IOException {
    ObjectNode full = run(RUN, "FAILED", 1).put("ErrorMessage", "No space left on device");
    JsonNode found = json(command, save("{\"JobRun\": " + full + "}"));

    assertThat(found.get("kind").asText()).isEqualTo("disk.full");
    assertThat(found.get("runId").asText()).isEqualTo(RUN);
    assertThat(json(command, save(full.toPrettyString()))).isEqualTo(found);
    assertThat(json(command, save(run(RUN, "TIMEOUT", 1).toString())).get("kind").asText())
        .isEqualTo("timeout.job");
    assertThat(json(command, save(run(RUN, "SUCCEEDED", 1).toString())).get("kind").isNull())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay", "diagnose"})
  void ofManyRunsTheLatestThatFailedIsDiagnosed(String command) throws IOException {
    List<ObjectNode> runs =
        List.of(run("jr_3", "SUCCEEDED", 3), run("jr_1", "TIMEOUT", 1), run(RUN, "TIMEOUT", 2));
    JsonNode found = json(command, save("{\"JobRuns\": " + runs + "}"));

    assertThat(found.get("runId").asText()).isEqualTo(RUN);
    assertThat(found.get("gaps").toString()).contains("Other runs");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "html"})
  void aRunsSecretArgumentsAreHiddenInItsMessageAndItsLogs(String format) throws IOException {
    ObjectNode run =
        run(RUN, "FAILED", 1).put("ErrorMessage", "ValueError: plum-Orchard-77 was refused");
    run.putObject("Arguments").put("--db_password", "plum-Orchard-77");
    Path file = save("{\"JobRun\": " + run + "}");
    Path log =
        Files.writeString(
            scratch.resolve("driver.log"),
            "26/12/01 03:00:00 ERROR ProcessLauncher: ValueError: plum-Orchard-77 was refused");

    for (Cli result :
        List.of(
            Cli.run("replay", "--format", format, file),
            Cli.run("diagnose", "--format", format, file, log))) {
      assertThat(result.out()).contains("was refused").doesNotContain("plum-Orchard-77");
    }
  }

  @Test
  void aRunSpeaksOnlyForItsOwnLogs() throws IOException {
    Path run = save(run(RUN, "TIMEOUT", 1).toString());
    String line =
        "26/12/01 03:00:00 ERROR ProcessLauncher: java.io.IOException: No space left on device";
    Path own = Files.writeString(scratch.resolve(RUN + ".log"), line);
    Path other = Files.writeString(scratch.resolve(OTHER_RUN + ".log"), line);

    assertThat(Cli.run("diagnose", run, own).out()).startsWith("orders: the run timed out");
    assertThat(Cli.run("diagnose", run, other).out())
        .doesNotContain("timed out")
        .contains("the logs are of another run");
  }

  @Test
  void aJobRunMakesNoMessageSinceItNamesNoAccount() throws IOException {
    Path run = save(run(RUN, "TIMEOUT", 1).toString());

    Cli.assertRefused(Cli.run("replay", "--format", "slack", run), "names no account or Region");
    Cli.assertRefused(Cli.run("compare", run, run), "names no account or Region");
  }

  private static ObjectNode run(String id, String state, int hour) {
    return Samples.JSON
        .createObjectNode()
        .put("Id", id)
        .put("JobName", "orders")
        .put("JobRunState", state)
        .put("StartedOn", "2026-12-01T0" + hour + ":00:00+00:00");
  }

  private static String wrap(String envelope, String text) {
    return envelope.formatted(Samples.JSON.getNodeFactory().textNode(text));
  }

  private Path save(String text) throws IOException {
    return Files.writeString(scratch.resolve("saved.json"), text);
  }

  private static JsonNode json(String command, Path file) {
    return Cli.run(command, "--format", "json", file).json();
  }
}
