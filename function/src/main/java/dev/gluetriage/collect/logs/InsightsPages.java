package dev.gluetriage.collect.logs;

import dev.gluetriage.support.Time;
import dev.gluetriage.support.Words;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.cloudwatchlogs.model.FilteredLogEvent;
import software.amazon.awssdk.services.cloudwatchlogs.model.GetQueryResultsResponse;
import software.amazon.awssdk.services.cloudwatchlogs.model.LimitExceededException;
import software.amazon.awssdk.services.cloudwatchlogs.model.QueryStatus;
import software.amazon.awssdk.services.cloudwatchlogs.model.ResultField;

/** Reads a group of the Infrequent Access class, with one Logs Insights query. */
final class InsightsPages implements LogPages {
  /** The most that a query can return. */
  private static final int MOST_ROWS = 100_000;

  /** So few that no run's calls can reach the end of a result that was cut short. */
  private static final int MOST_ROWS_A_PAGE = MOST_ROWS / LogReadBudget.CALLS_A_RUN;

  /** Each poll returns the rows found so far, and only their count can be limited. */
  private static final int FIRST_ROWS = 50;

  /** With these pauses, a little over a minute. */
  private static final int MOST_POLLS = 36;

  private static final Duration PAUSE_STEP = Duration.ofMillis(250);
  private static final int MOST_PAUSE_STEPS = 8;

  /** The query ended without a result, or did not end. Its message completes a gap. */
  static final class UnfinishedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnfinishedException(String reason) {
      super(reason);
    }
  }

  private final CloudWatchLogsClient logs;
  private final Time time;
  private final String group;
  private final LogFilter filter;
  private final Map<String, Integer> timesSeen = new HashMap<>();
  private @Nullable String queryId;
  private @Nullable String token;
  private long rowBytes = 1;

  InsightsPages(CloudWatchLogsClient logs, Time time, String group, LogFilter filter) {
    this.logs = logs;
    this.time = time;
    this.group = group;
    this.filter = filter;
  }

  /** Whether this is how FilterLogEvents refuses such a group. Its model lacks the exception. */
  static boolean isNeededAfter(AwsServiceException refusal) {
    return refusal.awsErrorDetails() != null
        && "InvalidOperationException".equals(refusal.awsErrorDetails().errorCode());
  }

  @Override
  public Page next(int mostEvents) {
    List<FilteredLogEvent> events = new ArrayList<>(queryId == null ? take(run()) : List.of());
    // The service puts no limit on a page's bytes, so the rows before it must tell their size.
    long fitting = Math.max(1, LogReadBudget.PAGE / rowBytes);
    int rows = (int) Math.min(Math.min(mostEvents, MOST_ROWS_A_PAGE), fitting) - events.size();
    if (token != null && rows > 0) {
      events.addAll(take(results(rows)));
    }
    return new Page(events, token == null);
  }

  private List<FilteredLogEvent> take(GetQueryResultsResponse reply) {
    token = reply.nextToken();
    List<FilteredLogEvent> events = reply.results().stream().map(this::event).toList();
    rowBytes =
        (long) events.stream().mapToLong(LogPages::bytesOf).average().orElse((double) rowBytes);
    return events;
  }

  private GetQueryResultsResponse run() {
    queryId = start();
    boolean ended = false;
    try {
      for (int poll = 1; poll <= MOST_POLLS; poll++) {
        time.pause(PAUSE_STEP.multipliedBy(Math.min(poll, MOST_PAUSE_STEPS)));
        GetQueryResultsResponse reply = results(FIRST_ROWS);
        QueryStatus status = reply.status();
        ended = status != QueryStatus.SCHEDULED && status != QueryStatus.RUNNING;
        if (status == QueryStatus.COMPLETE) {
          return reply;
        }
        if (ended) {
          throw new UnfinishedException(Words.of("unread.query.ended", "status", status));
        }
      }
    } catch (InterruptedException givenUp) {
      Thread.currentThread().interrupt();
    } finally {
      if (!ended) {
        stop();
      }
    }
    throw new UnfinishedException(Words.of("unread.query.late"));
  }

  private String start() {
    try {
      return logs.startQuery(
              query ->
                  query
                      .logGroupName(group)
                      .startTime(filter.from() / 1000)
                      .endTime((filter.to() + 999) / 1000)
                      .queryString(queryText())
                      .limit(MOST_ROWS))
          .queryId();
    } catch (LimitExceededException e) {
      throw new UnfinishedException(Words.of("unread.query.refused"));
    }
  }

  private GetQueryResultsResponse results(int rows) {
    return logs.getQueryResults(page -> page.queryId(queryId).nextToken(token).maxItems(rows));
  }

  /** Left alone, it would scan on for up to an hour, and be billed for it. */
  private void stop() {
    // The SDK makes no call on a thread that has been interrupted.
    boolean interrupted = Thread.interrupted();
    try {
      logs.stopQuery(query -> query.queryId(queryId));
    } catch (SdkException ignored) {
      // It may have just ended, and the gap must name the first failure.
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private String queryText() {
    String terms =
        filter.terms().stream().map(InsightsPages::literal).collect(Collectors.joining("|"));
    return "fields @timestamp, @logStream, @message | filter @logStream like /^"
        + literal(filter.stream())
        + (filter.exact() ? "$/" : "/")
        + (terms.isEmpty() ? "" : " | filter @message like /" + terms + "/")
        + " | sort @timestamp desc";
  }

  /** A stream's prefix is a job's argument, and must stay text inside the regular expression. */
  private static String literal(String text) {
    return text.replaceAll("[\\p{Punct}&&[^_]]", "\\\\$0").replaceAll("\\p{Cntrl}", ".");
  }

  private FilteredLogEvent event(List<ResultField> row) {
    Map<String, String> fields = new HashMap<>();
    row.stream()
        .filter(field -> field.value() != null)
        .forEach(field -> fields.put(field.field(), field.value()));
    String stream = fields.getOrDefault("@logStream", "");
    String message = fields.getOrDefault("@message", "");
    long millis =
        LocalDateTime.parse(fields.getOrDefault("@timestamp", "").replace(' ', 'T'))
            .toInstant(ZoneOffset.UTC)
            .toEpochMilli();
    // Nothing promises that two queries give an event the same @ptr, so its content names it.
    String content = millis + "/" + message.hashCode();
    return FilteredLogEvent.builder()
        .eventId(content + "/" + timesSeen.merge(stream + "/" + content, 1, Integer::sum))
        .logStreamName(stream)
        .timestamp(millis)
        .message(message)
        .build();
  }
}
