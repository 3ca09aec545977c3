package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Samples;
import dev.gluetriage.infra.GlueTriageApp;
import dev.gluetriage.settings.Settings;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The CDK app has no AWS SDK on its class path. */
class AppWithoutTheSdkTest {
  @TempDir Path scratch;

  @Test
  void itGrantsWhatEveryDestinationNeeds() throws Exception {
    Path settings =
        Files.writeString(
            scratch.resolve(Settings.FILE_NAME),
            """
            routes:
              - jobs: "*"
                slackSecret: chat
                email: a@example.com
                topic: arn:aws:sns:us-east-1:111122223333:finance
                also: [{teamsSecret: tower}, {pagerDutySecret: pager}]
            """);
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> !jar.matches(".*software.amazon.awssdk.*"))
            .collect(Collectors.joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            classPath,
            GlueTriageApp.class.getName(),
            settings.toString());
    builder.environment().put("CDK_OUTDIR", scratch.resolve("cdk.out").toString());
    Process process = builder.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isZero();

    assertThat(
            Samples.json(scratch.resolve("cdk.out/GlueTriage.template.json")).findParents("Action"))
        .asString()
        .contains(
            ":secret:chat-??????",
            ":secret:tower-??????",
            ":secret:pager-??????",
            "111122223333:finance",
            "EmailTopic");
  }
}
