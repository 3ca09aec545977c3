package dev.gluetriage.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.evidence.Workflow;
import dev.gluetriage.support.Gap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The last run and the triggers of a job that missed its deadline. */
final class ScheduleFiles implements PartFormat<Schedule> {

  @Override
  public Optional<Schedule> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    GlueEvent event = run.event();
    List<JsonNode> all =
        folder.readItems("triggers.json", "Triggers", trigger -> trigger).orElse(List.of());
    List<JsonNode> triggers = all.stream().filter(one -> Workflow.starts(one, event)).toList();
    return folder.readList(
        "job-runs.json",
        "JobRuns",
        runs -> Schedule.of(event, runs.valueStream(), triggers.stream()));
  }

  /** {@code capture} takes a run, and a missed deadline has none. */
  @Override
  public void save(Schedule schedule, RecordingFolder folder, Evidence run) {}
}
