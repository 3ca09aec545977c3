package dev.gluetriage.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.Run;
import dev.gluetriage.config.Settings;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Json;
import dev.gluetriage.triage.Triage;
import java.time.Instant;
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
    "60, 20 20 20, true",
    "59, 20 20 20, false",
    "29, 2 2 2, false",
    "30, 2 2 2, true",
    "600, 20 20, false",
    "90, 10 10 120, false"
  })
  void aRunIsStuckAtThreeTimesItsUsualLength(int minutes, String usual, boolean stuck) {
    assertThat(running(minutes, usual).alert().shouldSend()).isEqualTo(stuck);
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
    assertThat(Wording.outlook(alert))
        .isEqualTo("It is still running, and has cost an estimated $3.52 so far.");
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
    assertThat(stuck.started()).isLessThan(NOW.minusSeconds(7_200).toEpochMilli());
  }

  @ParameterizedTest
  @CsvSource({
    "RUNNING, SCHEDULED, ACTIVATED, '', let it finish",
    "FAILED, SCHEDULED, ACTIVATED, '', that run's failure",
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
