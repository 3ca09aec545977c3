package dev.gluetriage.collect;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.aws.Crawls;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilterLogEventsRequest;
import software.amazon.awssdk.services.cloudwatchlogs.model.ResourceNotFoundException;

/** Reads a crawler's run, its role and the problems in its log. */
final class CrawlReader {
  private static final int MAX_LOG_PAGES = 10;

  private CrawlReader() {}

  static Crawl read(AwsClients aws, GlueEvent event, TimeBudget budget, Consumer<Gap> gaps) {
    String name = event.jobName();
    Background<String> role =
        Background.start(() -> aws.glue().getCrawler(ask -> ask.name(name)).crawler().role());
    JsonNode json =
        event.neverStarted()
            ? MissingNode.getInstance()
            : Crawl.endedAt(
                event.time(),
                new Crawls(aws, name).startedAfter(event.time().minus(Crawls.LONGEST)));
    Deadline forRole = budget.forOptionalGlueCall(aws.timeout());
    Crawl crawl = new Crawl(json, role.ifReady(forRole, error -> {}).orElse(null), List.of());
    if (crawl.messagePrefix().isEmpty()) {
      return crawl;
    }
    Instant start = requireNonNullElse(RunDetails.time(json.path("StartTime")), event.time());
    FilterLogEventsRequest request =
        FilterLogEventsRequest.builder()
            .logGroupName(crawl.logGroup())
            .logStreamNames(json.path("LogStream").asText(name))
            .filterPattern("?ERROR ?WARN")
            .startTime(start.minusSeconds(5).toEpochMilli())
            .endTime(event.time().plus(Crawl.EVENT_LAG).toEpochMilli())
            .build();
    try {
      return crawl.withLog(
          aws.logs().filterLogEventsPaginator(request).stream()
              .limit(MAX_LOG_PAGES)
              .flatMap(page -> page.events().stream())
              .map(line -> new Crawl.Line(line.timestamp(), line.message())));
    } catch (ResourceNotFoundException neverWritten) {
      return crawl;
    } catch (SdkException e) {
      gaps.accept(
          Gap.inLogs(
              Words.of(
                  "unread.log-group",
                  "group",
                  crawl.logGroup(),
                  "reason",
                  AwsFailure.reason(e),
                  "denied",
                  false)));
      return crawl;
    }
  }
}
