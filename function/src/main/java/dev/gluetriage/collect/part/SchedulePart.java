package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.Triggers;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.evidence.Workflow;
import dev.gluetriage.support.Gap;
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
    return new GlueRuns(reader.aws(), event.jobName())
        .latest(RUNS_SEARCHED)
        .map(runs -> Schedule.of(event, runs.stream(), new Triggers(reader.aws()).starting(event)))
        .or(() -> Optional.of(Schedule.NO_JOB));
  }

  @Override
  protected Optional<Schedule> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    GlueEvent event = run.event();
    List<JsonNode> all = folder.readItems(FILE, FIELD, trigger -> trigger).orElse(List.of());
    List<JsonNode> triggers = all.stream().filter(one -> Workflow.starts(one, event)).toList();
    return folder.readList(
        EarlierRunsPart.FILE,
        EarlierRunsPart.FIELD,
        runs -> Schedule.of(event, runs.valueStream(), triggers.stream()));
  }

  /** {@code capture} takes a run, and a missed deadline has none. */
  @Override
  protected void save(Schedule schedule, RecordingFolder folder, Evidence run) {}
}
