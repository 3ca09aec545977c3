package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is packaged works away from the checkout. */
class InstallTest extends LiveTest {
  @Test
  void theCommandLineIsOneFileThatUsesProfilesAndCompletes() throws Exception {
    Path command = scratch.resolve("glue-triage");
    try (OutputStream out = Files.newOutputStream(command)) {
      Files.copy(Samples.REPOSITORY.resolve("cli/src/main/sh/start.sh"), out);
      Files.copy(Samples.REPOSITORY.resolve("cli/target/glue-triage-cli.jar"), out);
    }
    assertThat(command.toFile().setExecutable(true)).isTrue();
    Files.writeString(
        scratch.resolve("config"),
        "[profile base]\naws_access_key_id=base\naws_secret_access_key=test\n[profile prod]\nregion=eu-west-1\nsource_profile=base\nrole_arn=arn:aws:iam::111122223333:role/oncall\n");
    String job = serve("udf-exception");

    assertThat(run(command.toString(), "diagnose", "--job", job, "--profile", "prod"))
        .contains("the script raised an error", "region=eu-west-1");
    assertThat(aws.keys)
        .filteredOn(call -> !call.getKey().equals("sts:AssumeRole"))
        .extracting(Map.Entry::getValue)
        .containsOnly(FakeAccount.keyFor("arn:aws:iam::111122223333:role/oncall") + " eu-west-1");
    assertThat(run(command.toString(), "diagnose", "--job", job, "--profile", "typo"))
        .contains("no AWS profile named typo");
    assertThat(run(command.toString(), "--version")).matches("glue-triage \\d+\\.\\d+\\.\\d+\n");
    assertThat(
            run(
                "bash",
                "-c",
                "source <(./glue-triage completion); COMP_LINE='glue-triage check --fa'; COMP_WORDS=($COMP_LINE); COMP_CWORD=2; _complete_glue-triage 2>/dev/null; echo ${COMPREPLY[@]}"))
        .isEqualTo("--fail-above\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"diagnose", "capture", "compare", "check", "history", "test-alert"})
  void eachCommandsHelpHasExamplesAndTheUsualOptions(String command) {
    assertThat(Cli.run(command, "--help").out())
        .contains("Examples:\n  glue-triage " + command, "--format", "--profile", "--region");
  }

  @Test
  void anotherAppSynthesizesWithTheConstructsOwnJar() throws Exception {
    // The example, the construct's library, and no more than that library depends on.
    String classPath =
        String.join(
            File.pathSeparator,
            Samples.REPOSITORY.resolve("acceptance/target/test-classes").toString(),
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.matches(".*glue-triage-infra-.*\\.jar"))
                .findFirst()
                .orElseThrow(),
            Files.readString(Samples.REPOSITORY.resolve("infra/target/classpath")));
    String output =
        run(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            classPath,
            "example.DataPlatform");

    Path assembly = scratch.resolve("cdk.out");
    assertThat(assembly.resolve("DataPlatform.template.json")).as(output).exists();
    JsonNode template = Samples.json(assembly.resolve("DataPlatform.template.json"));
    assertThat(template.get("Resources").findValuesAsText("Type"))
        .contains("AWS::Lambda::Function")
        .containsOnlyOnce("AWS::SNS::Topic", "AWS::KMS::Key");
    assertThat(template.findValue("SNS_TOPIC_ARN").toString()).contains("OnCall");
    assertThat(template.findValue("SLACK_SECRET_ID").toString()).isEqualTo("\"glue-triage/slack\"");
    try (Stream<Path> files = Files.walk(assembly)) {
      assertThat(
              files
                  .filter(file -> file.endsWith("lib/glue-triage-function.jar"))
                  .findFirst()
                  .orElseThrow())
          .hasSameBinaryContentAs(
              Samples.REPOSITORY.resolve("function/target/glue-triage-function.jar"));
    }
  }

  private String run(String... command) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(scratch.toFile()).redirectErrorStream(true);
    builder
        .environment()
        .keySet()
        .removeAll(List.of("AWS_REGION", "AWS_DEFAULT_REGION", "AWS_PROFILE", "JAVA_TOOL_OPTIONS"));
    builder
        .environment()
        .putAll(
            Map.of(
                "AWS_ENDPOINT_URL",
                aws.address().toString(),
                "AWS_CONFIG_FILE",
                scratch.resolve("config").toString(),
                "AWS_SHARED_CREDENTIALS_FILE",
                scratch.resolve("none").toString(),
                "CDK_OUTDIR",
                scratch.resolve("cdk.out").toString(),
                "JAVA_OPTS",
                "-XX:TieredStopAtLevel=1",
                "JAVA_HOME",
                System.getProperty("java.home")));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output;
  }
}
