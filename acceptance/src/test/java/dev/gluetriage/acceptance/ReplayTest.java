package dev.gluetriage.acceptance;

import static dev.gluetriage.cli.Cli.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  private static final Path ROLE = Samples.path("invalid-role");

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {"json", "slack", "sns"})
  void printsOneObjectALineInOrder(String format) {
    Cli result =
        Cli.run(
            "replay",
            "--format",
            format,
            ROLE,
            Samples.path("healthy-run"),
            Samples.path("timeout"));

    List<String> lines = result.out().lines().toList();
    assertThat(lines).hasSize(3).allMatch(line -> Samples.json(line).isObject());
    assertThat(lines.get(0)).contains("orders-export");
    assertThat(lines.get(2)).contains("repeat-trip-pairs");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void aBareEventFileReplays() {
    JsonNode json = Cli.run("replay", "--format", "json", ROLE.resolve("event.json")).json();

    assertThat(json.get("kind").asText()).isEqualTo("access.role");
    assertThat(json.get("gaps").toString()).contains("only the event was given");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          event.json | {"source": "aws.glue",                                | not valid JSON at line 1: Unexpected end-of-input
          event.json | ''                                                     | the file is empty
          event.json | []                                                     | it has no "source"
          event.json | {"source": "aws.ec2", "detail-type": "EC2 State"}      | "EC2 State" event from aws.ec2
          event.json | {"source": "aws.glue", "detail-type": "Glue Data Catalog Table State Change"} | not a "Glue Job State Change"
          job.json   | {"Name": "x"}                                          | has no "Job" object
          job-run.json | {"JobRun": {"Id": "jr_other"}}                       | this is run jr_other
          job-run.json | {"JobRun": {"StartedOn": "yesterday"}}               | "yesterday" is not a time
          job.json     | {"Job": {"LastModifiedOn": "lately"}}                | "lately" is not a time
          logs/g/s.jsonl | {"message": "x"}                                   | :1: each line must be
          logs/g/s.jsonl.gz | plain                                           | not a whole gzip file
          """)
  void badInputGetsOneClearLine(String file, String content, String complaint) throws IOException {
    Path recording = Samples.copy("invalid-role", scratch);
    Files.createDirectories(recording.resolve(file).getParent());
    Files.writeString(recording.resolve(file), content);

    assertRefused(Cli.run("replay", ROLE, recording), "invalid-role/" + file, complaint);
  }

  @Test
  void aMissingPathOrAWrongOptionGetsOneClearLine() {
    assertRefused(Cli.run("replay", scratch.resolve("nowhere")), "nowhere: no such file or folder");
    assertRefused(Cli.run("replay", scratch), "has no event.json");
    assertRefused(Cli.run("replay", "--format", "pdf", ROLE), "--format", "pdf");
    assertRefused(Cli.run("replay", "--send", ROLE), "set SLACK_WEBHOOK_URL");
    assertRefused(
        Cli.run(Map.of("SLACK_WEBHOOK_URL", "ftp://127.0.0.1/x"), "replay", "--send", ROLE),
        "must be an https address");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void filesSavedOnWindowsGiveTheSameAnswer(String charset) throws IOException {
    Path recording = Samples.copy("python-shell-oom", scratch);
    try (Stream<Path> files = Files.walk(recording)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.write(
            file, ("\uFEFF" + Files.readString(file).replace("\n", "\r\n")).getBytes(charset));
      }
    }

    assertThat(Cli.run("replay", recording))
        .isEqualTo(Cli.run("replay", Samples.path("python-shell-oom")));
  }

  @Test
  void sendPostsWhatItPrints() {
    try (StandIn aws = new StandIn()) {
      Map<String, String> environment =
          Map.of(
              "SLACK_WEBHOOK_URL",
              aws.webhook(),
              "SNS_TOPIC_ARN",
              StandIn.TOPIC,
              "AWS_ENDPOINT_URL",
              aws.address().toString());
      assertThat(Cli.run(environment, "replay", ROLE).status()).isZero();
      assertThat(aws.calls).as("without --send").isEmpty();

      JsonNode printed = Cli.run(environment, "replay", "--send", "--format", "slack", ROLE).json();

      assertThat(aws.slack).containsExactly(printed);
      assertThat(aws.sns).containsExactly(Cli.run("replay", "--format", "sns", ROLE).json());
    }
  }

  @Test
  void aFailedSendExitsWithOne() {
    try (StandIn aws = new StandIn()) {
      aws.faults.put(StandIn.SLACK, call -> Reply.status(410, "channel_is_archived"));

      Cli result = Cli.run(Map.of("SLACK_WEBHOOK_URL", aws.webhook()), "replay", "--send", ROLE);

      assertThat(result.status()).isOne();
      assertThat(result.err())
          .contains("not delivered to Slack: it answered HTTP 410 channel_is_archived")
          .doesNotContain("notARealWebhookSecret");
    }
  }
}
