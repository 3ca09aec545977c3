package dev.gluetriage.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Json;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkflowTest {
  /** Each trigger is "a:SUCCEEDED,b:FAILED>c,d", with "|" for ANY. */
  private static List<String> heldUp(String state, String triggers) {
    ObjectNode run = Json.MAPPER.createObjectNode();
    ArrayNode nodes = run.putObject("Graph").putArray("Nodes");
    nodes
        .addObject()
        .put("Type", "JOB")
        .put("Name", "a")
        .putObject("JobDetails")
        .putArray("JobRuns")
        .addObject()
        .put("Id", "jr_1");
    Stream.of("b", "c", "d")
        .forEach(name -> nodes.addObject().put("Type", "JOB").put("Name", name));
    for (String text : triggers.split(" ", -1)) {
      ObjectNode trigger =
          nodes
              .addObject()
              .put("Type", "TRIGGER")
              .put("Name", text)
              .putObject("TriggerDetails")
              .putObject("Trigger");
      String[] sides = text.split(">", -1);
      ArrayNode conditions =
          trigger
              .putObject("Predicate")
              .put("Logical", text.contains("|") ? "ANY" : "AND")
              .putArray("Conditions");
      for (String condition : sides[0].split("[,|]", -1)) {
        conditions
            .addObject()
            .put("JobName", condition.substring(0, 1))
            .put("State", condition.length() > 1 ? condition.substring(2) : "SUCCEEDED");
      }
      Stream.of(sides[1].split(",", -1))
          .forEach(
              job ->
                  trigger
                      .withArray("Actions")
                      .addObject()
                      .put("JobName", job)
                      .putObject("Arguments")
                      .put("--password", "x"));
    }
    Workflow workflow = Workflow.of(run);
    assertThat(workflow.json().toString()).doesNotContain("password");
    GlueEvent event =
        new GlueEvent("1", "us-east-1", Instant.EPOCH, "a", "jr_1_attempt_1", state, "");
    assertThat(workflow.runOf(event)).isPresent();
    return workflow.heldUpBy(event).stream().map(Workflow.Step::name).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          FAILED  ; a>b b>c,d           ; b c d
          FAILED  ; a:FAILED>b b>c      ; ''
          TIMEOUT ; a:FAILED>b          ; b
          FAILED  ; a,b>c               ; c
          FAILED  ; a|b>c               ; ''
          FAILED  ; a>b a|b>c           ; b c
          FAILED  ; a>c b>c             ; ''
          FAILED  ; a>b b:FAILED>c      ; b c
          FAILED  ; a>b b>c c>b         ; ''
          """)
  void onlyStepsThatCannotStartAreHeldUp(String state, String triggers, String expected) {
    assertThat(String.join(" ", heldUp(state, triggers))).isEqualTo(expected);
  }
}
