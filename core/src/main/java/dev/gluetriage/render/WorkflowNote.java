package dev.gluetriage.render;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Workflow;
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
        workflow.heldUpBy(event).stream()
            .map(step -> (step.crawler() ? "crawler " : "") + step.name())
            .toList());
  }

  /** {@code mayYetSucceed} while the step is running, or Glue is retrying it. */
  String sentence(boolean mayYetSucceed) {
    if (heldUp.isEmpty()) {
      return "It is a step of the workflow " + name + ", and no later step needs it to succeed.";
    }
    String steps =
        String.join(", ", heldUp.subList(0, Math.min(SHOWN, heldUp.size())))
            + (heldUp.size() > SHOWN ? " and " + (heldUp.size() - SHOWN) + " more" : "");
    return "In the workflow "
        + name
        + ", "
        + (mayYetSucceed ? "waiting for it: " : "these now will not run: ")
        + steps
        + (mayYetSucceed ? "." : ". Only resuming the workflow's run starts them.");
  }
}
