package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The layouts are written from memory of Airflow and its Amazon provider, not captured. */
class AirflowLogTest {
  private static final String RUN = "jr_" + "ab".repeat(32);
  private static final String LATER_RUN = "jr_" + "cd".repeat(32);
  private static final String HOOK =
      "airflow.task.hooks.airflow.providers.amazon.aws.hooks.glue.GlueJobHook";
  private static final List<String> TRACEBACK =
      List.of(
          "Traceback (most recent call last):",
          "  File \"/tmp/orders.py\", line 7, in <module>",
          "    region = row['region']",
          "KeyError: 'region'");
  private static final List<String> DISK_FULL =
      List.of(
          "26/12/01 02:59:30 ERROR ProcessLauncher: java.io.IOException: No space left on device");

  enum Layout {
    TWO_FILE("[2026-12-01T03:00:00.000+0000] {%1$s:12} %3$s - %4$s"),
    TWO_PAGE("[2026-12-01, 03:00:00 UTC] {%1$s:12} %3$s - %4$s"),
    TWO_PAGE_IN_A_ZONE("[2026-12-01, 04:00:00 CET] {%1$s:12} %3$s - %4$s"),
    MWAA("[2026-12-01 03:00:00,000] {{%1$s:12}} %3$s - %4$s"),
    THREE_PAGE("[2026-12-01, 03:00:00] %3$s - %4$s: source=\"%2$s\""),
    THREE_ONE_PAGE("[2026-12-01 03:00:00] %3$s - %4$s source=%2$s loc=%1$s:12"),
    THREE_FILE("");

    private final String format;

    Layout(String format) {
      this.format = format;
    }

    String record(String file, String logger, String level, String text) {
      return (this == THREE_FILE
              ? json(logger, level, text)
              : format.formatted(file, logger, level, text))
          + "\n";
    }

    String hook(String text) {
      return record("glue.py", HOOK, "INFO", text);
    }

    String start() {
      return hook("Initializing AWS Glue Job: orders. Wait for completion: True");
    }

    String block(String group, List<String> events) {
      return hook(
          "Glue Job Run /aws-glue/jobs/%s Logs:\n".formatted(group)
              + events.stream().map(event -> "\t" + event + "\n").collect(Collectors.joining()));
    }

    String printed(List<String> lines) {
      return lines.stream()
          .map(line -> record("logging_mixin.py", "task.stdout", "INFO", line))
          .collect(Collectors.joining());
    }

    String raised(String type, String message) {
      if (this == THREE_FILE) {
        ObjectNode json = json("task", "error", "Task failed with exception");
        json.putArray("error_detail").addObject().put("exc_type", type).put("exc_value", message);
        return json + "\n";
      }
      return record("taskinstance.py", "task", "ERROR", "Task failed with exception")
          + "Traceback (most recent call last):\n  File \"/usr/local/bin/airflow\", line 8, in <module>\n    sys.exit(main())\n"
          + (type + ": " + message + "\n");
    }

    String end(String run, String state) {
      return raised("AirflowException", "Exiting Job " + run + " Run State: " + state);
    }

    private static ObjectNode json(String logger, String level, String text) {
      return Samples.JSON
          .createObjectNode()
          .put("timestamp", "2026-12-01T03:00:00.000000Z")
          .put("level", level)
          .put("event", text)
          .put("logger", logger);
    }
  }

  @TempDir Path scratch;

  @ParameterizedTest
  @EnumSource(Layout.class)
  void theJobsErrorIsFoundInBlocksOrInPrintedLines(Layout layout) {
    for (String lines : List.of(layout.block("output", TRACEBACK), layout.printed(TRACEBACK))) {
      JsonNode found = diagnose(layout.start() + lines + layout.end(RUN, "FAILED"));

      assertThat(found.at("/firstError/text").asText()).startsWith("KeyError: 'region'");
      assertThat(found.at("/script/line").asInt()).isEqualTo(7);
      assertThat(found.get("runId").asText()).isEqualTo(RUN);
    }
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void airflowsOwnTracebackTellsOnlyHowTheRunEnded(Layout layout) {
    assertThat(diagnose(layout.start() + layout.end(RUN, "TIMEOUT")).get("kind").asText())
        .isEqualTo("timeout.job");
    Cli.assertRefused(
        Cli.withInput(layout.start() + layout.end(RUN, "FAILED"), "diagnose", "-"),
        "ended as FAILED",
        "diagnose --job orders --run " + RUN);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void anErrorInTheDagIsNotTheJobs(Layout layout) {
    String log =
        layout.start()
            + layout.block(
                "error", List.of("26/12/01 02:59:00 INFO SparkContext: Successfully stopped"))
            + layout.hook("Exiting Job " + RUN + " Run State: SUCCEEDED")
            + layout.raised("ModuleNotFoundError", "No module named 'slack'");

    assertThat(diagnose(log).get("kind").isNull()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "('Exiting Job %s Run State: %s', 'RUN', 'TIMEOUT')",
        "AWS Glue Job: orders status: TIMEOUT. Run Id: RUN",
        "AWS Glue job failed.: TIMEOUT",
        "For expression \"JobRun.JobRunState\" we matched expected path: \"TIMEOUT\""
      })
  void theSensorAndADeferredTaskTellTheStateToo(String message) {
    Layout layout = Layout.TWO_FILE;
    String log = layout.start() + layout.raised("AirflowException", message.replace("RUN", RUN));

    assertThat(diagnose(log).get("kind").asText()).isEqualTo("timeout.job");
  }

  @Test
  void gluesMessageIsTakenFromTheDagsException() {
    String log =
        Layout.TWO_FILE.raised("Exception", "Glue job orders failed: No space left on device");

    assertThat(diagnose(log).get("kind").asText()).isEqualTo("disk.full");
  }

  @Test
  void theLastAttemptIsDiagnosedInOneFileOrInSeveral() throws IOException {
    Layout layout = Layout.TWO_FILE;
    String first = layout.start() + layout.block("output", TRACEBACK) + layout.end(RUN, "FAILED");
    String second =
        (layout.start() + layout.block("error", DISK_FULL) + layout.end(LATER_RUN, "FAILED"))
            .replace("T03:00", "T03:10");
    Files.writeString(scratch.resolve("attempt=1.log"), first);
    Files.writeString(scratch.resolve("attempt=2.log"), second);

    for (JsonNode found :
        List.of(
            diagnose(first + second), Cli.run("diagnose", "--format", "json", scratch).json())) {
      assertThat(found.get("kind").asText()).isEqualTo("disk.full");
      assertThat(found.get("runId").asText()).isEqualTo(LATER_RUN);
      assertThat(found.get("gaps").toString()).contains("was diagnosed");
    }
  }

  @Test
  void aScriptThatLogsInAirflowsLayoutIsStillTheJob() {
    String log =
        "[2026-12-01 03:00:00,000] {orders.py:9} ERROR - the load failed\n"
            + String.join("\n", TRACEBACK);

    assertThat(diagnose(log).at("/firstError/text").asText()).contains("KeyError: 'region'");
  }

  @Test
  void anExportOfATasksLogIsRefusedByName() {
    String csv =
        "timestamp,message\n1796094000000,\""
            + Layout.MWAA.end(RUN, "FAILED").replace("\"", "\"\"")
            + "\"";

    Cli.assertRefused(Cli.withInput(csv, "diagnose", "-"), "export of an Airflow task's log");
  }

  @Property(seed = "141", tries = 40)
  void aTracebackIsWholeWhereverAPollSplitsIt(@ForAll Random random) {
    Layout layout = Layout.values()[random.nextInt(Layout.values().length)];
    int split = 1 + random.nextInt(TRACEBACK.size() - 1);
    String log =
        layout.start()
            + layout.block("output", TRACEBACK.subList(0, split))
            + layout.hook("Polling for AWS Glue Job orders current run state with status RUNNING")
            + layout
                .block("output", TRACEBACK.subList(split, TRACEBACK.size()))
                .replace(":00:00", ":00:06")
            + layout.end(RUN, "FAILED");

    JsonNode found = diagnose(log);

    assertThat(found.at("/firstError/text").asText()).as(log).startsWith("KeyError: 'region'");
    assertThat(found.at("/script/line").asInt()).as(log).isEqualTo(7);
  }

  private static JsonNode diagnose(String log) {
    return Cli.withInput(log, "diagnose", "--format", "json", "-").json();
  }
}
