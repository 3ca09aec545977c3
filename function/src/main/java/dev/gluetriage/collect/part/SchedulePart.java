package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.Triggers;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.evidence.Workflow;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The last run and the triggers of a job that missed its deadline. */
public final class SchedulePart extends EvidencePart<Schedule> {
  private static final String FILE = "triggers.json";
  private static final String FIELD = "Triggers";
  private static final int RUNS_SEARCHED = 50;

  public SchedulePart() {
    super(Schedule.class, "The job's runs and triggers (glue:GetTriggers)", "glue:GetTriggers");
  }

  @Override
  protected boolean appliesTo(GlueEvent event) {
    return event.missed();
  }

  @Override
  protected Optional<Schedule> fetch(RunReader reader, Consumer<Gap> gaps) {
    GlueEvent event = reader.event();
    Optional<List<JsonNode>> runs =
        new GlueRuns(reader.aws(), event.jobName()).latest(RUNS_SEARCHED);
    if (runs.isEmpty()) {
      return Optional.of(Schedule.NO_JOB);
    }
    return Optional.of(
        new Schedule(
            Schedule.lastStartedBy(event.time(), runs.get().stream()),
            new Triggers(reader.aws()).starting(event).map(Schedule.Trigger::of).toList()));
  }

  @Override
  protected Optional<Schedule> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    GlueEvent event = run.source().event().orElseThrow();
    List<Schedule.Trigger> triggers =
        folder
            .readReply(
                FILE,
                FIELD,
                JsonNodeType.ARRAY,
                all ->
                    all.valueStream()
                        .filter(trigger -> Workflow.starts(trigger, event))
                        .map(Schedule.Trigger::of)
                        .toList())
            .orElse(List.of());
    return folder.readReply(
        "job-runs.json",
        "JobRuns",
        JsonNodeType.ARRAY,
        runs -> new Schedule(Schedule.lastStartedBy(event.time(), runs.valueStream()), triggers));
  }

  /** {@code capture} takes a run, and a missed deadline has none. */
  @Override
  protected void save(Schedule schedule, RecordingFolder folder, Evidence run) {}
}
