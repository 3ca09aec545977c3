package dev.gluetriage.render;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Workflow;
import dev.gluetriage.support.Words;
import java.util.List;

/**
 * A failed step's place in its workflow.
 *
 * @param heldUp the steps that cannot start, nearest first
 */
public record WorkflowNote(String name, String runId, List<String> heldUp) {
  private static final int SHOWN = 4;

  public static WorkflowNote of(Workflow workflow, GlueEvent event) {
    return new WorkflowNote(
        workflow.name(),
        workflow.json().path("WorkflowRunId").asText(""),
        workflow.heldUpBy(event).stream().map(Workflow.Step::label).toList());
  }

  /** {@code mayYetSucceed} while the step is running, or Glue is retrying it. */
  String sentence(boolean mayYetSucceed) {
    String key =
        heldUp.isEmpty()
            ? "alert.workflow.last-step"
            : mayYetSucceed ? "alert.workflow.waiting" : "alert.workflow.held-up";
    return Words.of(key, "name", name, "steps", Words.list(heldUp, SHOWN));
  }
}
