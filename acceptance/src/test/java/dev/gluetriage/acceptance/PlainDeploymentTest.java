package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.cli.live.DeployedStack;
import dev.gluetriage.infra.PlainTemplates;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code bin/templates} writes, run as Lambda would run it and found by the command line. */
class PlainDeploymentTest {
  @TempDir static Path scratch;
  private static Path settings;
  private static Path archive;
  private static Written first;
  private static StandIn aws;
  private static LambdaRuntime lambda;

  private record Written(int status, String output, Path folder) {}

  @BeforeAll
  static void deploy() throws Exception {
    settings =
        Files.writeString(
            scratch.resolve("glue-triage.yaml"),
            "slackSecret: glue-triage/slack\nrunbooks: {memory.*: 'https://wiki.example.com/memory'}\n");
    first = write(settings, "077", "Pacific/Auckland");
    assertThat(first.status()).as(first.output()).isZero();
    JsonNode hub = Samples.json(first.folder().resolve("hub.json"));
    archive = first.folder().resolve(hub.at("/Parameters/ArchiveKey/Default").asText());

    // PlainTemplatesTest shows that the CDK's stack differs only in its code, which is swapped
    // here.
    Deployment deployment = new Deployment(Settings.read(settings), scratch.resolve("cdk.out"));
    PathUtils.cleanDirectory(deployment.code());
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      PathUtils.copyDirectory(zip.getPath("/"), deployment.code());
    }
    aws = new StandIn();
    aws.logs.pageSize = 700;
    aws.rules.targets.putAll(deployment.ruleTargets());
    aws.account.stackOutputs.putAll(deployment.outputs());
    aws.account.stackOutputs.keySet().retainAll(hub.get("Outputs").findValuesAsText("Description"));
    lambda = new LambdaRuntime(deployment, aws.address(), scratch.resolve("lambda.log"));
  }

  @AfterAll
  static void stop() {
    lambda.close();
    aws.close();
  }

  @BeforeEach
  void serve() throws IOException {
    aws.serve(Samples.path("executor-oom-behind-job-run-failed"));
    aws.faults.put(
        "lambda:InvokeFunction",
        call -> {
          synchronized (lambda) {
            try {
              return Reply.ok(lambda.invoke(call.body()).body());
            } catch (IOException | InterruptedException e) {
              throw new IllegalStateException(e);
            }
          }
        });
  }

  @Test
  void theArchiveDiagnosesAFailureByItsSettings() throws Exception {
    assertThat(lambda.invoke(aws.event).path()).endsWith("/response");

    assertThat(aws.slack)
        .singleElement()
        .asString()
        .contains("an executor ran out of memory", "https://wiki.example.com/memory");
    assertThat(aws.sns).hasSize(1);
  }

  @Test
  void everyUserCanReadItAndAnotherUmaskAndZoneWriteTheSameBytes() throws Exception {
    try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
      assertThat(Collections.list(zip.getEntries()))
          .extracting(entry -> entry.getName() + " " + Integer.toOctalString(entry.getUnixMode()))
          .containsExactly("glue-triage.yaml 100644", "lib/glue-triage-function.jar 100644");
    }
    Path again = write(settings, "002", "America/Los_Angeles").folder();

    for (String name : List.of("hub.json", "spoke.json", archive.getFileName().toString())) {
      assertThat(Files.mismatch(again.resolve(name), first.folder().resolve(name)))
          .as(name)
          .isEqualTo(-1);
    }
  }

  @Test
  void aMistakeInTheSettingsIsNamedByItsLine() throws Exception {
    Written refused =
        write(Files.writeString(scratch.resolve("bad.yaml"), "\nemail: me"), "022", "UTC");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.output()).contains("bad.yaml:2: email").doesNotContain("Exception");
  }

  @Test
  void theCommandsFindTheStackByTheNameThatTheExampleGivesIt() throws IOException {
    assertThat(Samples.REPOSITORY.resolve("examples/terraform/hub/main.tf"))
        .content()
        .containsPattern("\n  name += \"" + DeployedStack.USUAL_NAME + "\"");
    aws.queues.add(FakeQueues.DEAD_LETTERS, aws.event.toString(), aws.now);

    assertThat(run("doctor").replaceAll("\\s+", " "))
        .contains(
            "ok The rule: It is enabled",
            "ok The schedule: It is enabled",
            "The function gave up on 1");
    assertThat(run("test-alert")).contains("Sent to SNS: " + StandIn.TOPIC, "Sent to Slack");
    assertThat(run("snooze", "billing", "--for", "1h", "--force")).contains("snoozed until");
    assertThat(run("redrive")).startsWith("Sent 1 event");
  }

  private static String run(String... arguments) {
    Cli result =
        Cli.run(
            Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"),
            (Object[]) arguments);
    return result.out() + result.err();
  }

  private static Written write(Path file, String umask, String zone)
      throws IOException, InterruptedException {
    Path folder = scratch.resolve("umask " + umask);
    Process process =
        new ProcessBuilder(
                "sh",
                "-c",
                "umask " + umask + " && exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.timezone=" + zone,
                "-cp",
                System.getProperty("java.class.path"),
                PlainTemplates.class.getName(),
                file.toString(),
                Samples.REPOSITORY.resolve("cdk.json").toString(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Written(process.waitFor(), output, folder);
  }
}
