package dev.gluetriage.aws;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Workflow;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;

/** Glue's triggers and the workflows that they belong to, in the JSON that the AWS CLI prints. */
public record Triggers(AwsClients aws, Pace pace) {
  private static final int PAGE = 200;
  private static final int MAX_PAGES = 5;

  /** A graph is large, and a failure's own workflow run is nearly always the latest. */
  private static final int RUNS_A_PAGE = 5;

  private static final int RUNS_SEARCHED = MAX_PAGES * RUNS_A_PAGE;

  public Triggers(AwsClients aws) {
    this(aws, Pace.unlimited());
  }

  public Optional<JsonNode> named(String name) {
    try {
      return Optional.of(SdkJson.of(aws.glue().getTrigger(ask -> ask.name(name)).trigger()));
    } catch (EntityNotFoundException deletedSince) {
      return Optional.empty();
    }
  }

  /** Those that start the event's job or crawler. Glue can search only for a job's. */
  public Stream<JsonNode> starting(GlueEvent event) {
    String job = event.untraceable() ? null : event.jobName();
    return aws
        .glue()
        .getTriggersPaginator(ask -> ask.dependentJobName(job).maxResults(PAGE))
        .stream()
        .limit(MAX_PAGES)
        .flatMap(page -> page.triggers().stream())
        .map(SdkJson::of)
        .filter(trigger -> Workflow.starts(trigger, event));
  }

  /** With their graphs. Pages are fetched as they are needed. */
  public Stream<JsonNode> latestRunsOfWorkflow(String name) {
    return runsOfWorkflow(name, true, RUNS_A_PAGE);
  }

  /** The same runs, with their statistics but no graphs. */
  public Stream<JsonNode> outlinesOfLatestRuns(String workflow) {
    return runsOfWorkflow(workflow, false, RUNS_SEARCHED);
  }

  private Stream<JsonNode> runsOfWorkflow(String name, boolean graphs, int pageSize) {
    return pace.pages(
            aws.glue()
                .getWorkflowRunsPaginator(
                    ask -> ask.name(name).includeGraph(graphs).maxResults(pageSize)))
        .limit(RUNS_SEARCHED)
        .flatMap(page -> page.runs().stream())
        .limit(RUNS_SEARCHED)
        .map(SdkJson::of);
  }
}
