package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.Run;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.triage.Triage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverdueTest {
  private static final Instant NOW = Instant.parse("2026-12-01T03:00:00Z");

  private static Run running(int minutes, String usualMinutes) {
    Run run = new Run("");
    run.state = "RUNNING";
    run.run
        .put("Id", Run.ID)
        .put("JobRunState", "RUNNING")
        .put("ExecutionTime", 0)
        .put("StartedOn", NOW.minusSeconds(60L * minutes).toString());
    run.parts.put(
        EarlierRuns.class,
        new EarlierRuns(
            Stream.of(usualMinutes.split(" ", -1))
                .<JsonNode>map(
                    length ->
                        Json.MAPPER
                            .createObjectNode()
                            .put("ExecutionTime", 60 * Integer.parseInt(length)))
                .toList()));
    return run;
  }

  @ParameterizedTest
  @CsvSource({
    "60, 20 20 20, stuck",
    "59, 20 20 20, nothing",
    "29, 2 2 2, nothing",
    "30, 2 2 2, stuck",
    "600, 20 20, nothing",
    "29, 5 5 120, nothing",
    "90, 10 10 120, warning",
    "120, 10 10 120, stuck",
    "90, 10 10 10 10 10 10 10 120 120, nothing",
    "120, 10 10 10 10 10 10 10 120 120, stuck",
    "130, 15 20 40 90 120, nothing",
    "270, 15 20 40 90 120, stuck"
  })
  void aLongRunIsStuckOnceItHasOutlastedEverySuccess(int minutes, String usual, String outcome) {
    assertThat(outcome(running(minutes, usual))).isEqualTo(outcome);
  }

  private static String outcome(Run run) {
    Alert alert = run.alert();
    return (alert.finding() == null ? "" : "stuck")
        + (alert.risks().isEmpty() ? "" : "warning")
        + (alert.shouldSend() ? "" : "nothing");
  }

  @ParameterizedTest
  @CsvSource({
    "10 10 240, 31, false, stuck",
    "10 10 240, 29, false, warning",
    "10 10 240, 31, true, warning",
    "40 40 240, 39, false, warning",
    "40 40 240, 41, false, stuck",
    "10 10 10 10 10 10 10 240 240, 31, false, stuck",
    "10 10 10 10 10 10 10 240 240, 29, false, nothing"
  })
  void orOnceItShowsNoProgress(String usual, int idle, boolean logsUnread, String outcome) {
    Run run = running(120, usual).pythonShell().driverOutput("Loading orders").minutesPass(idle);
    if (logsUnread) {
      run.gap(new Gap("The logs: denied.", true, 0, Gap.Reason.LASTING, null));
    }
    assertThat(outcome(run)).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource({
    "finished, 1, warning",
    "finished, 31, stuck",
    "running, 31, warning",
    "unlogged, 31, warning",
    "scriptLogs, 31, warning"
  })
  void sparksProgressIsInItsTasksAndTheScriptsLines(String task, int idle, String outcome) {
    String spark = "26/12/01 03:00:00 INFO ";
    Run run = running(60, "10 10 240").driverOutput("Loading orders").minutesPass(40);
    if (!task.equals("unlogged")) {
      run.driver(
          spark + "MemoryStore: MemoryStore started with capacity 5.8 GiB",
          spark
              + "TaskSetManager: Starting task 0.0 in stage 1.0 (TID 1) (10.0.0.1, executor 1, partition 0, PROCESS_LOCAL, 4000 bytes)");
    }
    if (task.matches("finished|scriptLogs")) {
      run.driver(
          spark
              + "TaskSetManager: Finished task 0.0 in stage 1.0 (TID 1) in 20 ms on 10.0.0.1 (executor 1) (1/1)");
    }
    run.minutesPass(idle);
    if (task.equals("scriptLogs")) {
      run.driverOutput("loaded batch 74 of 180");
    }
    assertThat(outcome(run)).isEqualTo(outcome);
  }

  @Test
  void aWarningDoesNotSayToStopTheRunOrThatItSucceeded() {
    Alert alert = running(90, "10 10 120").alert();
    assertThat(Wording.what(alert)).isEqualTo("a run is taking longer than usual");
    assertThat(Wording.lead(alert).get(0)).startsWith("Warning: it is still running");
    assertThat(alert.fixList().toString()).doesNotContainIgnoringCase("stop");
  }

  @ParameterizedTest
  @CsvSource({
    "events, 100, nothing",
    "events, 270, stuck",
    "stores, 45, stuck",
    "new, 45, nothing",
    "new, 100, stuck"
  })
  void aRunIsComparedWithLikeRunsOrElseWithAll(String table, int minutes, String outcome) {
    List<JsonNode> history = new ArrayList<>();
    for (int hour = 0; hour < 120; hour++) {
      boolean large = hour % 40 == 39;
      ObjectNode success =
          Json.MAPPER
              .createObjectNode()
              .put("Id", "jr_" + hour)
              .put("JobRunState", "SUCCEEDED")
              .put("StartedOn", NOW.minusSeconds(3_600L * (24 + hour)).toString())
              .put("ExecutionTime", large ? 5_400 : 240);
      success.withObject("Arguments").put("--table", large ? "events" : "stores");
      history.add(success);
    }
    Run run = running(minutes, "0");
    run.run.withObject("Arguments").put("--table", table);
    GlueEvent event = run.evidence().source().event().orElseThrow();
    run.parts.put(EarlierRuns.class, EarlierRuns.among(history, event, run.details()));

    assertThat(outcome(run)).isEqualTo(outcome);
  }

  @Test
  void notOneThatHasEndedSinceOrAStream() {
    Run ended = running(600, "5 5 5");
    ended.run.put("JobRunState", "SUCCEEDED");
    Run stream = running(600, "5 5 5");
    stream.job.withObject("Command").put("Name", "gluestreaming");
    assertThat(List.of(ended, stream)).noneMatch(run -> run.alert().shouldSend());
  }

  @Test
  void itGivesTheCostAndTheCommandAndStartsNothing() {
    Run run = running(120, "5 5 5");
    run.name = "-it's";
    Alert alert = run.alert();
    assertThat(Wording.lead(alert).get(0))
        .isEqualTo(
            "Check the run now. It is still running, and has cost an estimated $3.52 so far.");
    assertThat(alert.fixList().fixes().get(0).command())
        .contains("batch-stop-job-run --job-name='-it'\\''s' --job-run-ids " + Run.ID);
    assertThat(alert.fixList().toString()).doesNotContain("start-job-run");
  }

  @Test
  void aMissedDeadlineSaysIfTheJobIsGone() {
    GlueEvent event =
        GlueEvent.withNoRun("111122223333", "us-east-1", NOW, "orders", GlueEvent.MISSED);
    Evidence evidence =
        new Evidence(event, RunDetails.UNKNOWN, List.of(), List.of()).with(Schedule.NO_JOB);
    assertThat(Wording.opening(new Triage(null, () -> Settings.DEFAULTS).assess(evidence)))
        .contains("The job does not exist.");
  }

  @Test
  void underAnAppendTheStopComesSecond() {
    Alert alert =
        running(120, "5 5 5")
            .script("df.write.mode('append').parquet('s3://a/b')\n", false)
            .alert();
    assertThat(alert.fixList().fixes().get(0).command()).isNull();
    assertThat(alert.fixList().fixes().get(1).command()).contains("batch-stop-job-run");
  }

  @Test
  void itsAlertIsNotTheRunsFailureAndItsOwnSuccessEndsIt() {
    RenderedAlert stuck = Run.rendered(running(120, "5 5 5").alert());
    assertThat(stuck.runId()).isNotEqualTo(Run.ID);
    assertThat(stuck.glueRunId()).isEqualTo(Run.ID);
    assertThat(stuck.run().started()).isLessThan(NOW.minusSeconds(7_200).toEpochMilli());
  }

  @ParameterizedTest
  @CsvSource({
    "RUNNING, SCHEDULED, ACTIVATED, '', Let the run finish",
    "FAILED, SCHEDULED, ACTIVATED, '', why the last run failed",
    "SUCCEEDED, SCHEDULED, DEACTIVATED, '', is off",
    "SUCCEEDED, SCHEDULED, ACTIVATED, '', did not fire",
    "SUCCEEDED, ON_DEMAND, CREATED, nightly, the workflow nightly"
  })
  void aMissedDeadlineSaysWhatShouldHaveStartedTheJob(
      String state, String type, String triggerState, String workflow, String fix) {
    JsonNode last =
        Json.MAPPER
            .createObjectNode()
            .put("JobRunState", state)
            .put("StartedOn", "2026-11-30T03:00:00Z");
    GlueEvent event =
        GlueEvent.withNoRun("111122223333", "us-east-1", NOW, "orders", GlueEvent.MISSED);
    Alert alert =
        new Triage(null, () -> Settings.DEFAULTS)
            .assess(
                new Evidence(event, RunDetails.UNKNOWN, List.of(), List.of())
                    .with(
                        new Schedule(
                            last,
                            List.of(new Schedule.Trigger("t", type, triggerState, workflow)))));
    assertThat(alert.kind()).isEqualTo("run.missing");
    assertThat(alert.fixList().fixes().get(0).title()).contains(fix);
    assertThat(alert.gaps()).isEmpty();
  }
}
