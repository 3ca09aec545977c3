package dev.gluetriage.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The run and its job's definition. Either can be missing, and each has a gap of its own. */
final class RunFiles implements PartFormat<RunDetails> {
  private static final String RUN_FILE = "job-run.json";
  private static final String JOB_FILE = "job.json";

  @Override
  public Optional<RunDetails> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    String id = run.source().runId();
    JsonNode jobRun =
        folder
            .readObject(RUN_FILE, "JobRun", json -> checked(requireId(json, id)))
            .or(() -> amongRuns(folder, id))
            .orElseGet(() -> missing("The run", RUN_FILE, gaps));
    JsonNode job =
        folder
            .readObject(JOB_FILE, "Job", RunFiles::checked)
            .orElseGet(() -> missing("The job", JOB_FILE, gaps));
    return Optional.of(RunDetails.from(jobRun, job));
  }

  /** Parses it alone, so that a mistake is reported with the name of its own file. */
  private static JsonNode checked(JsonNode runOrJob) {
    return RunDetails.from(runOrJob, runOrJob).runJson();
  }

  private static JsonNode requireId(JsonNode run, String id) {
    if (run.hasNonNull("Id") && !run.path("Id").asText().equals(id)) {
      throw new BadInputException(
          "this is run %s, but event.json is about %s".formatted(run.path("Id").asText(), id));
    }
    return run;
  }

  /** The output of get-job-runs holds all that get-job-run's does. */
  private static Optional<JsonNode> amongRuns(RecordingFolder folder, String id) {
    Function<JsonNode, Optional<JsonNode>> find =
        runs ->
            runs.valueStream()
                .filter(run -> run.path("Id").asText().equals(id))
                .findFirst()
                .map(RunFiles::checked);
    return folder.readList("job-runs.json", "JobRuns", find).flatMap(run -> run);
  }

  private static JsonNode missing(String what, String file, Consumer<Gap> gaps) {
    gaps.accept(Gap.worded("unread.not-recorded", "part", what, "file", file));
    return MissingNode.getInstance();
  }

  @Override
  public void save(RunDetails details, RecordingFolder folder, Evidence run) throws IOException {
    if (details.runKnown()) {
      folder.saveReply(RUN_FILE, "JobRun", details.runJson());
    }
    if (details.jobKnown()) {
      folder.saveReply(JOB_FILE, "Job", details.jobJson());
    }
  }
}
