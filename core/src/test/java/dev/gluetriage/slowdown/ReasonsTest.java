package dev.gluetriage.slowdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.Effort;
import dev.gluetriage.activity.RunWork;
import dev.gluetriage.activity.RunWork.Stage;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.changes.Change;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Runs of one stage, which reads the same input each time. */
class ReasonsTest {
  private static final Change SETTING = new Change(Change.Type.ARGUMENT, "a setting");
  private static final Change SAVED = new Change(Change.Type.SCRIPT, "saved again");
  private static final TimeSpent USUAL = run(16, 8, 100, 0);

  @Test
  void fewerCoresTellOnlyIfTheStageHadTasksForMore() {
    assertThat(why(USUAL, run(16, 4, 200, 0))).isEqualTo(Why.FEWER_WORKERS);
    assertThat(why(USUAL, run(4, 4, 200, 0))).isEqualTo(Why.NOT_KNOWN);
    assertThat(why(USUAL, run(16, 6, 2_000, 0))).isEqualTo(Why.NOT_KNOWN);
  }

  @Test
  void uncountedFilesShowAsTasksUnlessASettingChanged() {
    assertThat(why(USUAL, run(900, 8, 300, 0))).isEqualTo(Why.SMALL_FILES);
    assertThat(why(USUAL, run(900, 8, 300, 0), SETTING)).isEqualTo(Why.SETTINGS_EDIT);
  }

  @Test
  void aFewMoreFilesDoNotExplainAnHour() {
    assertThat(why(run(16, 8, 100, 16), run(16, 8, 300, 9_000))).isEqualTo(Why.SMALL_FILES);
    assertThat(why(run(16, 8, 100, 16), run(16, 8, 3_600, 60))).isEqualTo(Why.NOT_KNOWN);
  }

  @Test
  void aScriptThatWasOnlySavedAgainIsBlamedLast() {
    assertThat(why(USUAL, run(16, 8, 300, 0), SAVED)).isEqualTo(Why.NOT_KNOWN);
    assertThat(why(USUAL, run(16, 8, 300, 0), SAVED, SETTING)).isEqualTo(Why.SETTINGS_EDIT);
    assertThat(why(USUAL, run(1, 8, 300, 0), SAVED)).isEqualTo(Why.SCRIPT_EDIT);
  }

  private static Why why(TimeSpent before, TimeSpent now, Change... changes) {
    SameWork work = SameWork.match(before.work().stages(), now.work().stages()).get(0);
    return new Reasons(before, now, List.of(changes)).ofStages(work).why();
  }

  private static TimeSpent run(int tasks, int cores, int seconds, int files) {
    long millis = 1_000L * seconds * Math.min(tasks, cores);
    Effort effort =
        new Effort(tasks, millis, 1 << 30, 0, 90_000, 0, 0, 0, 90_000 / tasks, millis / tasks);
    StageInfo info = StageInfo.of(1, tasks, Set.of(), "", true);
    Stage stage = new Stage(info, Set.of(), Set.of(), 0, 1_000L * seconds, effort);
    GlueEvent event =
        GlueEvent.ofRun(
            "111122223333",
            "us-east-1",
            "orders",
            Json.object(
                "{\"Id\": \"jr_1\", \"JobRunState\": \"SUCCEEDED\", \"StartedOn\": 1, \"CompletedOn\": 2}"));
    Evidence evidence = new Evidence(event, RunDetails.UNKNOWN, List.of(), List.of());
    RunWork work = new RunWork(1, 0, cores, files, List.of(stage), Map.of());
    return new TimeSpent(evidence, seconds, 0, 0, Map.of(stage, (double) seconds), work, 0);
  }
}
