package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Triggers;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Workflow;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The run of the workflow that started this run, if one did. */
public final class WorkflowPart extends EvidencePart<Workflow> {
  private static final String FILE = "workflow-run.json";
  private static final String FIELD = "Run";

  public WorkflowPart() {
    super(
        Workflow.class,
        "The workflow (glue:GetWorkflowRuns)",
        "glue:GetTrigger",
        "glue:GetTriggers",
        "glue:GetWorkflowRuns");
  }

  @Override
  protected boolean appliesTo(GlueEvent event) {
    return event.failed() || event.running();
  }

  @Override
  protected Optional<Workflow> fetch(RunReader reader, Consumer<Gap> gaps) {
    GlueEvent event = reader.event();
    Triggers glue = new Triggers(reader.aws());
    String trigger = reader.run().runJson().path("TriggerName").asText("");
    // Only a job's run names its trigger, and a job that was deleted has no run to ask for.
    Stream<JsonNode> triggers =
        !trigger.isEmpty()
            ? glue.named(trigger).stream()
            : event.crawler() || event.neverStarted() ? glue.starting(event) : Stream.empty();
    return triggers
        .map(found -> found.path("WorkflowName").asText(""))
        .filter(name -> !name.isEmpty())
        .distinct()
        .flatMap(glue::latestRunsOfWorkflow)
        .map(Workflow::of)
        .filter(workflow -> workflow.runOf(event).isPresent())
        .findFirst();
  }

  @Override
  protected Optional<Workflow> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return folder.readObject(FILE, FIELD, Workflow::of);
  }

  @Override
  protected void save(Workflow workflow, RecordingFolder folder, Evidence run) throws IOException {
    folder.saveReply(FILE, FIELD, workflow.json());
  }
}
