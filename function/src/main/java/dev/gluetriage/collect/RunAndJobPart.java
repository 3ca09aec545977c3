package dev.gluetriage.collect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.SdkJson;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The run and its job's definition. Either can be missing, and each has a gap of its own. */
final class RunAndJobPart extends EvidencePart<RunDetails> {
  private static final String RUN_FILE = "job-run.json";
  private static final String JOB_FILE = "job.json";

  RunAndJobPart() {
    super(RunDetails.class, "The run and the job", "glue:GetJob", "glue:GetJobRun");
  }

  @Override
  protected Optional<RunDetails> fetch(RunReader reader, Consumer<Gap> gaps) {
    return Optional.of(GlueCalls.runAndJob(reader, gaps));
  }

  @Override
  protected Optional<RunDetails> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    String id = run.source().runId();
    JsonNode jobRun =
        folder
            .readObject(RUN_FILE, "JobRun", json -> checked(requireId(json, id)))
            .or(() -> amongRuns(folder, id))
            .orElseGet(() -> missing("The run", RUN_FILE, gaps));
    JsonNode job =
        folder
            .readObject(JOB_FILE, "Job", RunAndJobPart::checked)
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
                .map(RunAndJobPart::checked);
    return folder.readList("job-runs.json", "JobRuns", find).flatMap(run -> run);
  }

  private static JsonNode missing(String what, String file, Consumer<Gap> gaps) {
    gaps.accept(Gap.of(what + ": the recording has no " + file + "."));
    return MissingNode.getInstance();
  }

  @Override
  protected void save(RunDetails details, RecordingFolder folder, Evidence run) throws IOException {
    if (details.runKnown()) {
      folder.saveReply(RUN_FILE, "JobRun", details.runJson());
    }
    if (details.jobKnown()) {
      folder.saveReply(JOB_FILE, "Job", details.jobJson());
    }
  }

  /** Apart, so that the part loads without the SDK. */
  private static final class GlueCalls {
    static RunDetails runAndJob(RunReader reader, Consumer<Gap> gaps) {
      AwsClients aws = reader.aws();
      String name = reader.event().jobName();
      JsonNode none = MissingNode.getInstance();
      PendingRead.Work<JsonNode> getRun =
          own -> new GlueRuns(aws, name).withId(reader.event().runId());
      PendingRead.Work<JsonNode> getJob =
          own ->
              reader.scope() == Scope.RUN
                  ? none
                  : SdkJson.of(aws.glue().getJob(ask -> ask.jobName(name)).job());
      PendingRead<JsonNode> run = PendingRead.of("The run (glue:GetJobRun)", none, getRun);
      PendingRead<JsonNode> job = PendingRead.of("The job (glue:GetJob)", none, getJob);
      Deadline deadline = reader.budget().until(TimeBudget.Phase.GLUE);
      return RunDetails.from(run.await(deadline, gaps), job.await(deadline, gaps));
    }
  }
}
