package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.acceptance.FakeLogs.Event;
import dev.gluetriage.cli.Samples;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Logs Insights: times in seconds, a query that waits and then runs with partial results, and pages
 * that no size limits. It knows only {@code fields}, {@code filter … like /…/} and {@code sort}.
 */
final class FakeInsights {
  private static final String REGEX = "/((?:[^/\\\\\\n]|\\\\.)++)/";
  private static final Pattern QUERY =
      Pattern.compile(
          "fields @timestamp, @logStream, @message \\| filter @logStream like "
              + REGEX
              + "(?: \\| filter @message like "
              + REGEX
              + ")? \\| sort @timestamp desc");
  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final long LATEST_SECOND = 100_000_000_000L;

  private static final class Query {
    final List<Event> rows;
    int polls;
    String status = "Scheduled";

    Query(List<Event> rows) {
      this.rows = rows;
    }

    boolean isUnderWay() {
      return status.matches("Scheduled|Running");
    }
  }

  private final Map<String, Query> queries = new ConcurrentHashMap<>();

  /** How many polls find a query still under way. */
  volatile int pollsUnderWay = 2;

  volatile String ending = "Complete";
  volatile long bytesSent;

  static String groupOf(String queryId) {
    return queryId.substring(queryId.indexOf('@') + 1);
  }

  synchronized long underWay() {
    return queries.values().stream().filter(Query::isUnderWay).count();
  }

  /** Takes the group's events, or null if there is no such group. */
  synchronized Reply start(JsonNode request, List<Event> group) {
    long from = request.path("startTime").asLong(-1);
    long to = request.path("endTime").asLong(-1);
    int limit = request.path("limit").asInt(10_000);
    String text = request.path("queryString").asText();
    if (from < 0
        || to < from
        || to > LATEST_SECOND
        || limit < 1
        || limit > 100_000
        || text.length() > 10_000) {
      return Reply.awsError("InvalidParameterException");
    }
    Matcher query = QUERY.matcher(text);
    if (!query.matches()) {
      return Reply.awsError("MalformedQueryException");
    }
    if (group == null) {
      return Reply.awsError("ResourceNotFoundException");
    }
    Predicate<String> streams = Pattern.compile(query.group(1)).asPredicate();
    Predicate<String> messages =
        Pattern.compile(query.group(2) == null ? "" : query.group(2)).asPredicate();
    String id = queries.size() + "@" + request.get("logGroupName").asText();
    queries.put(
        id,
        new Query(
            group.stream()
                .filter(event -> event.time() >= from * 1000 && event.time() <= to * 1000)
                .filter(event -> streams.test(event.stream()) && messages.test(event.message()))
                .sorted(
                    Comparator.comparingLong(Event::time).thenComparingInt(Event::id).reversed())
                .limit(limit)
                .toList()));
    return Reply.ok(Samples.JSON.createObjectNode().put("queryId", id));
  }

  synchronized Reply results(JsonNode request) {
    String id = request.path("queryId").asText();
    Query query = queries.get(id);
    int most = request.path("maxItems").asInt(10_000);
    if (query == null || most > 10_000) {
      return Reply.awsError(
          query == null ? "ResourceNotFoundException" : "InvalidParameterException");
    }
    if (query.isUnderWay() && ++query.polls > Math.min(1, pollsUnderWay)) {
      query.status = query.polls > pollsUnderWay ? ending : "Running";
    }
    List<Event> found =
        switch (query.status) {
          case "Complete" -> query.rows;
          case "Scheduled" -> List.of();
          default -> query.rows.subList(query.rows.size() / 2, query.rows.size());
        };
    int from = request.path("nextToken").asInt();
    int to = Math.min(found.size(), from + most);
    ObjectNode page = Samples.JSON.createObjectNode().put("status", query.status);
    ArrayNode rows = page.putArray("results");
    for (Event event : found.subList(from, to)) {
      ArrayNode row = rows.addArray();
      Map.of(
              "@timestamp", TIMESTAMP.format(Instant.ofEpochMilli(event.time())),
              "@logStream", event.stream(),
              "@message", event.message(),
              "@ptr", id + event.id())
          .forEach((field, value) -> row.addObject().put("field", field).put("value", value));
      bytesSent += event.message().length() + 26;
    }
    boolean more = to < found.size() && query.status.equals("Complete");
    return Reply.ok(more ? page.put("nextToken", String.valueOf(to)) : page);
  }

  synchronized Reply stop(JsonNode request) {
    Query query = queries.get(request.path("queryId").asText());
    if (query == null || !query.isUnderWay()) {
      return Reply.awsError(
          query == null ? "ResourceNotFoundException" : "InvalidParameterException");
    }
    query.status = "Cancelled";
    return Reply.ok("{\"success\":true}");
  }
}
