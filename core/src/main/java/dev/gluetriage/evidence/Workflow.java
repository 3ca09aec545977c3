package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The run of a workflow that a job's or a crawler's run is a step of.
 *
 * @param json Glue's {@code WorkflowRun} with its graph, less every argument and property
 */
public record Workflow(JsonNode json) {
  private static final Set<String> KEPT =
      Set.of(
          "Name",
          "WorkflowRunId",
          "Graph",
          "Nodes",
          "Type",
          "JobDetails",
          "JobRuns",
          "Id",
          "JobRunState",
          "ErrorMessage",
          "CrawlerDetails",
          "Crawls",
          "State",
          "StartedOn",
          "CompletedOn",
          "TriggerDetails",
          "Trigger",
          "Predicate",
          "Logical",
          "Conditions",
          "JobName",
          "CrawlerName",
          "CrawlState",
          "Actions");

  /** A job or a crawler in the graph. */
  public record Step(String name, boolean crawler) {
    public String label() {
      return (crawler ? RunKind.CRAWL : RunKind.JOB_RUN).named(name);
    }

    private boolean isStartedBy(JsonNode trigger) {
      return trigger.path("Actions").valueStream().map(Step::named).anyMatch(this::equals);
    }

    private static Step named(JsonNode conditionOrAction) {
      boolean crawler = conditionOrAction.hasNonNull("CrawlerName");
      return new Step(
          conditionOrAction.path(crawler ? "CrawlerName" : "JobName").asText(), crawler);
    }
  }

  /** Takes the whole of Glue's {@code WorkflowRun}. */
  public static Workflow of(JsonNode run) {
    JsonNode copy = run.deepCopy();
    trim(copy);
    return new Workflow(copy);
  }

  private static void trim(JsonNode json) {
    if (json instanceof ObjectNode object) {
      object.retain(KEPT);
    }
    json.forEach(Workflow::trim);
  }

  /** Whether this trigger starts the event's job or crawler. */
  public static boolean starts(JsonNode trigger, GlueEvent event) {
    return stepOf(event).isStartedBy(trigger);
  }

  public String name() {
    return json.path("Name").asText();
  }

  /** The graph's own record of the event's run, if it has one. */
  public Optional<JsonNode> runOf(GlueEvent event) {
    Stream<JsonNode> runs =
        nodes().filter(node -> step(node).equals(stepOf(event))).flatMap(Workflow::runs);
    if (event.untraceable()) {
      return runs.filter(run -> endsNear(run, event.time())).findFirst();
    }
    String first = RunId.of(event.runId()).first();
    return runs.filter(run -> RunId.of(run.path("Id").asText()).first().equals(first)).findFirst();
  }

  /** The steps that cannot start if the event's step stays as it ended, nearest first. */
  public List<Step> heldUpBy(GlueEvent event) {
    List<JsonNode> triggers =
        nodes().map(node -> node.at("/TriggerDetails/Trigger")).filter(JsonNode::isObject).toList();
    List<Step> waiting =
        nodes()
            .filter(node -> !node.path("Type").asText().equals("TRIGGER"))
            .filter(node -> runs(node).findAny().isEmpty())
            .map(Workflow::step)
            .collect(Collectors.toCollection(ArrayList::new));
    String field = event.crawler() ? "CrawlState" : "State";
    List<Step> heldUp = new ArrayList<>();
    Predicate<JsonNode> cannotHold =
        condition ->
            heldUp.contains(Step.named(condition))
                || (Step.named(condition).equals(stepOf(event))
                    && !condition.path(field).asText().equals(event.state()));
    while (true) {
      List<Step> more =
          waiting.stream().filter(step -> cannotStart(step, triggers, cannotHold)).toList();
      if (more.isEmpty()) {
        return heldUp;
      }
      heldUp.addAll(more);
      waiting.removeAll(more);
    }
  }

  private static boolean cannotStart(
      Step step, List<JsonNode> triggers, Predicate<JsonNode> cannotHold) {
    List<JsonNode> predicates =
        triggers.stream()
            .filter(step::isStartedBy)
            .map(trigger -> trigger.path("Predicate"))
            .toList();
    return !predicates.isEmpty()
        && predicates.stream().allMatch(predicate -> cannotFire(predicate, cannotHold));
  }

  private static boolean cannotFire(JsonNode predicate, Predicate<JsonNode> cannotHold) {
    JsonNode conditions = predicate.path("Conditions");
    return conditions.valueStream().anyMatch(cannotHold)
        && (!predicate.path("Logical").asText().equals("ANY")
            || conditions.valueStream().allMatch(cannotHold));
  }

  private static boolean endsNear(JsonNode run, Instant time) {
    Instant start = RunDetails.time(run.path("StartedOn"));
    Instant end = RunDetails.time(run.path("CompletedOn"));
    // The graph may not have caught up with the event yet.
    return end == null
        ? start == null || !start.isAfter(time)
        : Duration.between(end, time).abs().compareTo(Crawl.EVENT_LAG) <= 0;
  }

  private Stream<JsonNode> nodes() {
    return json.at("/Graph/Nodes").valueStream();
  }

  private static Stream<JsonNode> runs(JsonNode node) {
    return Stream.of("/JobDetails/JobRuns", "/CrawlerDetails/Crawls")
        .flatMap(path -> node.at(path).valueStream());
  }

  private static Step step(JsonNode node) {
    return new Step(node.path("Name").asText(), node.path("Type").asText().equals("CRAWLER"));
  }

  private static Step stepOf(GlueEvent event) {
    return new Step(event.jobName(), event.crawler());
  }
}
