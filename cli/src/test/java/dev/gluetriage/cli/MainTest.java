package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands, on files, with no AWS. */
class MainTest {
  private static final Path SAMPLES = Path.of(System.getProperty("repository"), "events-samples");

  @TempDir Path scratch;

  @Test
  void explainAddsTheStepsAndChangesNothingElse() {
    String sample = SAMPLES.resolve("executor-oom-behind-fetch-failed").toString();

    String alert = run("replay", sample);
    String explained = run("replay", "--explain", sample);

    assertThat(explained).startsWith(alert);
    Approved.verify("commands/explain.txt", explained.substring(alert.length()));
    assertThat(Json.object(run("replay", "--format", "json", sample)).get("reasons").toString())
        .isEqualTo("[\"ending-in-log\",\"followed-back\",\"cause-from-activity\"]");
  }

  @ParameterizedTest
  @ValueSource(ints = {2_000, 120_000})
  void aHealthyLogInPythonsFormatIsHealthyAtAnySize(int lines) throws IOException {
    String routine =
        "2026-12-01 02:50:30,123 - etl - INFO - loaded another batch of the customers' orders\n"
            .repeat(lines);
    Path log =
        Files.writeString(
            scratch.resolve("job.log"),
            routine
                + """
        2026-12-01 02:50:31,123 - etl - ERROR - the cache could not be read
        Traceback (most recent call last):
          File "/tmp/job.py", line 12, in <module>
        KeyError: 'region'
        2026-12-01 02:50:32,123 - etl - INFO - Job completed successfully
        """
                + routine);

    assertThat(run("diagnose", log.toString())).startsWith("job.log: no failure found");
  }

  @Test
  void withQuotingOffAPageHasNoTimelineAndNoScript() throws IOException {
    String sample = SAMPLES.resolve("udf-exception").toString();
    Path settings = Files.writeString(scratch.resolve("glue-triage.yaml"), "quoteLogs: false");

    assertThat(run("replay", "--format", "html", sample)).contains("<code>");
    assertThat(run("replay", "--format", "html", "--config", settings.toString(), sample))
        .doesNotContain("<code>");
  }

  @Test
  void compareSaysInWordsWhatItCouldNotRead() {
    String event = SAMPLES.resolve("udf-exception/event.json").toString();
    String gap = "The run, the job and the logs: only the event was given.";

    assertThat(run("compare", event, event).lines())
        .contains("Not read for A: " + gap, "Not read for B: " + gap);
  }

  private static String run(String... args) {
    StringWriter out = new StringWriter();
    Console console =
        new Console(
            InputStream.nullInputStream(),
            new PrintWriter(out, true),
            new PrintWriter(out, true),
            Map.of(),
            false,
            false);
    assertThat(Main.run(console, args)).as(out::toString).isZero();
    return out.toString();
  }
}
