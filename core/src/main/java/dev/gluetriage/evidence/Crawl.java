package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Clip;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a crawler.
 *
 * @param json the item of ListCrawls, or a missing node
 * @param role the crawler's
 * @param problems its log's errors and warnings, oldest first
 */
public record Crawl(JsonNode json, @Nullable String role, List<Line> problems) {
  public static final Crawl UNKNOWN = new Crawl(MissingNode.getInstance(), null, List.of());
  public static final String LOG_GROUP = "/aws-glue/crawlers";

  /** Glue's event follows a crawl's end within this. */
  public static final Duration EVENT_LAG = Duration.ofMinutes(5);

  private static final int MAX_LINES = 50;
  private static final Pattern PROBLEM = Pattern.compile("(?:\\[[\\w-]++] )?(?:ERROR|WARN)\\b");

  /** One event of its log. The time is in epoch milliseconds. */
  public record Line(long timestamp, String message) {}

  /** An event has no crawl's id, so its crawl is the one that ended nearest to it. */
  public static JsonNode endedAt(Instant time, Stream<JsonNode> crawls) {
    Function<JsonNode, Duration> distance =
        crawl ->
            Duration.between(
                    requireNonNullElse(RunDetails.time(crawl.path("EndTime")), Instant.EPOCH), time)
                .abs();
    return crawls
        .filter(crawl -> distance.apply(crawl).compareTo(EVENT_LAG) <= 0)
        .min(Comparator.comparing(distance))
        .orElse(MissingNode.getInstance());
  }

  String errorMessage() {
    return json.path("ErrorMessage").asText("");
  }

  public String logGroup() {
    return json.path("LogGroup").asText(LOG_GROUP);
  }

  /** All of a crawler's crawls share one stream, and only this tells their lines apart. */
  public String messagePrefix() {
    return json.path("MessagePrefix").asText("");
  }

  public double dpuHours() {
    return json.path("DPUHour").asDouble();
  }

  /** With its own errors and warnings, of a stream that holds every crawl's lines. */
  public Crawl withLog(Stream<Line> lines) {
    String prefix = messagePrefix();
    return new Crawl(
        json instanceof ObjectNode all ? all.deepCopy().without("Summary") : json,
        role,
        lines
            .filter(line -> !prefix.isEmpty() && line.message().startsWith("[" + prefix))
            .filter(line -> PROBLEM.matcher(line.message()).lookingAt())
            .limit(MAX_LINES)
            .map(line -> new Line(line.timestamp(), Clip.to(4_000, line.message())))
            .toList());
  }
}
