package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The job's latest successes, to say what changed and to show a trend. */
public final class EarlierRunsPart extends EvidencePart<EarlierRuns> {
  static final String FILE = "job-runs.json";
  static final String FIELD = "JobRuns";
  private static final int RUNS_SEARCHED = 200;

  public EarlierRunsPart() {
    super(EarlierRuns.class, "Earlier runs (glue:GetJobRuns)", "glue:GetJobRuns");
  }

  @Override
  public Optional<EarlierRuns> fetch(RunReader reader, Consumer<Gap> gaps) {
    List<JsonNode> runs =
        new GlueRuns(reader.aws(), reader.event().jobName()).all().limit(RUNS_SEARCHED).toList();
    return Optional.of(EarlierRuns.among(runs, reader.event(), reader.run()));
  }

  @Override
  public Optional<EarlierRuns> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return folder.readList(
        FILE,
        FIELD,
        runs -> EarlierRuns.among(runs.valueStream().toList(), run.event(), run.run()));
  }

  @Override
  public void save(EarlierRuns runs, RecordingFolder folder, Evidence evidence) throws IOException {
    folder.saveReply(FILE, FIELD, runs.successes());
  }
}
