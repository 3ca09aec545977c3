package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * FilterLogEvents as CloudWatch Logs documents it: interleaved streams, prefixes, inclusive times,
 * patterns, pages of at most 1 MB, and pages that are empty with more to come.
 */
final class FakeLogs {
  private static final Pattern TERM = Pattern.compile("([?-]?)(?:\"([^\"]*)\"|(\\S+))");
  static final int PAGE_BYTES = 1_048_576;

  record Event(int id, String stream, long time, String message) {}

  private final Map<String, List<Event>> groups = new HashMap<>();
  private int ids;

  /** The most events on a page. */
  volatile int pageSize = 10_000;

  /** Whether an empty page comes before each full one. */
  volatile boolean emptyPages = true;

  volatile long bytesSent;

  /** Whether every group is of the Infrequent Access class. */
  volatile boolean infrequentAccess;

  final FakeInsights insights = new FakeInsights();

  synchronized void add(String group, String stream, long time, String message) {
    groups
        .computeIfAbsent(group, name -> new ArrayList<>())
        .add(new Event(ids++, stream, time, message));
  }

  synchronized void replace(String text, String by) {
    for (List<Event> events : groups.values()) {
      events.replaceAll(
          old -> new Event(old.id(), old.stream(), old.time(), old.message().replace(text, by)));
    }
  }

  synchronized void clear() {
    groups.clear();
  }

  void load(Path recording) throws IOException {
    Path logs = recording.resolve("logs");
    if (!Files.exists(logs)) {
      return;
    }
    try (Stream<Path> files = Files.walk(logs)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String stream = file.getFileName().toString().replaceFirst("\\.jsonl(\\.gz)?$", "");
        new String(Samples.unzipped(file), UTF_8)
            .lines()
            .map(Samples::json)
            .forEach(
                line ->
                    add(
                        "/" + logs.relativize(file.getParent()),
                        stream,
                        line.get("timestamp").asLong(),
                        line.get("message").asText()));
      }
    }
  }

  static String resource(JsonNode request) {
    String group =
        request.path("logGroupName").asText(FakeInsights.groupOf(request.path("queryId").asText()));
    return "log-group:" + group + ":log-stream:";
  }

  synchronized Reply answer(String operation, JsonNode request) {
    return switch (operation) {
      case "FilterLogEvents" -> filter(request);
      case "StartQuery" ->
          insights.start(request, groups.get(request.path("logGroupName").asText()));
      case "GetQueryResults" -> insights.results(request);
      case "StopQuery" -> insights.stop(request);
      default -> Reply.awsError("UnknownOperationException");
    };
  }

  synchronized Reply filter(JsonNode request) {
    List<Event> group = groups.get(request.path("logGroupName").asText());
    boolean backwards = !request.path("startFromHead").asBoolean(true);
    if ((request.has("logStreamNames") && request.has("logStreamNamePrefix"))
        || request.path("filterPattern").asText().length() > 1024
        || (backwards && request.path("startTime").asLong() < 1_704_067_200_000L)) {
      return Reply.awsError("InvalidParameterException");
    }
    if (group != null && infrequentAccess) {
      return Reply.awsError("InvalidOperationException");
    }
    if (group == null
        || namesMissingStream(request, group.stream().map(Event::stream).distinct().toList())) {
      return Reply.awsError("ResourceNotFoundException");
    }
    Comparator<Event> order = Comparator.comparingLong(Event::time).thenComparingInt(Event::id);
    List<Event> found =
        group.stream()
            .filter(selection(request))
            .sorted(backwards ? order.reversed() : order)
            .toList();
    ObjectNode page = Samples.JSON.createObjectNode();
    ArrayNode events = page.putArray("events");
    String token = request.path("nextToken").asText("empty:0");
    int next = Integer.parseInt(token.substring(token.indexOf(':') + 1));
    if (emptyPages && token.startsWith("empty") && !found.isEmpty()) {
      return Reply.ok(page.put("nextToken", "full:" + next));
    }
    for (int bytes = 0;
        next < found.size()
            && events.size() < Math.min(pageSize, request.path("limit").asInt(pageSize))
            && (bytes == 0 || bytes + found.get(next).message().length() + 26 <= PAGE_BYTES);
        next++) {
      Event event = found.get(next);
      events
          .addObject()
          .put("eventId", String.valueOf(event.id()))
          .put("logStreamName", event.stream())
          .put("timestamp", event.time())
          .put("message", event.message());
      bytes += event.message().length() + 26;
      bytesSent += event.message().length() + 26;
    }
    return Reply.ok(next < found.size() ? page.put("nextToken", "empty:" + next) : page);
  }

  /** One such name fails the whole call. */
  static boolean namesMissingStream(JsonNode request, List<String> existing) {
    return request
        .path("logStreamNames")
        .valueStream()
        .anyMatch(name -> !existing.contains(name.asText()));
  }

  static Predicate<String> streams(JsonNode request) {
    List<String> names =
        request.path("logStreamNames").valueStream().map(JsonNode::asText).toList();
    return stream ->
        stream.startsWith(request.path("logStreamNamePrefix").asText(""))
            && (names.isEmpty() || names.contains(stream));
  }

  private static Predicate<Event> selection(JsonNode request) {
    Predicate<String> streams = streams(request);
    Predicate<String> pattern = pattern(request.path("filterPattern").asText(""));
    long from = request.path("startTime").asLong(0);
    long to = request.path("endTime").asLong(Long.MAX_VALUE);
    return event ->
        streams.test(event.stream())
            && event.time() >= from
            && event.time() <= to
            && pattern.test(event.message());
  }

  /** Mixed with other terms, those marked "?" are ignored. */
  static Predicate<String> pattern(String pattern) {
    Map<String, List<String>> terms =
        TERM.matcher(pattern)
            .results()
            .collect(
                Collectors.groupingBy(
                    term -> term.group(1),
                    Collectors.mapping(
                        term -> requireNonNullElse(term.group(2), term.group(3)),
                        Collectors.toList())));
    if (terms.keySet().equals(Set.of("?"))) {
      return anyOf(terms.get("?"));
    }
    Predicate<String> wanted = anyOf(terms.getOrDefault("-", List.of())).negate();
    for (String term : terms.getOrDefault("", List.of())) {
      wanted = wanted.and(message -> message.contains(term));
    }
    return wanted;
  }

  private static Predicate<String> anyOf(List<String> terms) {
    return message -> {
      for (String term : terms) {
        if (message.contains(term)) {
          return true;
        }
      }
      return false;
    };
  }
}
