package dev.gluetriage.aws;

import java.util.List;

/** The names of an account and Region's jobs, crawlers and workflows. */
public record GlueNames(AwsClients aws, Pace pace) {
  private static final int PAGE = 1_000;

  /** The most that ListWorkflows gives. */
  private static final int WORKFLOWS_A_PAGE = 25;

  public List<String> jobs() {
    return pace.pages(aws.glue().listJobsPaginator(ask -> ask.maxResults(PAGE)))
        .flatMap(page -> page.jobNames().stream())
        .toList();
  }

  public List<String> crawlers() {
    return pace.pages(aws.glue().listCrawlersPaginator(ask -> ask.maxResults(PAGE)))
        .flatMap(page -> page.crawlerNames().stream())
        .toList();
  }

  public List<String> workflows() {
    return pace.pages(aws.glue().listWorkflowsPaginator(ask -> ask.maxResults(WORKFLOWS_A_PAGE)))
        .flatMap(page -> page.workflows().stream())
        .toList();
  }
}
