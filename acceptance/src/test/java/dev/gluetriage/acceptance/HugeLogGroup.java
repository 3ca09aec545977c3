package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * FilterLogEvents over a {@link HugeRun}. A page ends, even empty, once 100 MB have been scanned.
 */
final class HugeLogGroup {
  private static final long SCANNED_A_PAGE = 100_000_000;

  /** The bytes of the replies' JSON. */
  final AtomicLong sent = new AtomicLong();

  private final HugeRun run;
  private final List<String> streams;

  /** Serves the run in place of the stand-in's own logs, and makes Glue's account of it agree. */
  HugeLogGroup(HugeRun run, StandIn aws) {
    this.run = run;
    streams = IntStream.rangeClosed(0, HugeRun.DRIVER).mapToObj(run::stream).toList();
    aws.run
        .put("StartedOn", run.start / 1000.0)
        .put("ExecutionTime", (run.time(run.ticks) - run.start) / 1000);
    aws.faults.put(
        "logs:FilterLogEvents",
        call ->
            call.body().get("logGroupName").asText().equals(HugeRun.GROUP)
                ? filter(call.body())
                : null);
  }

  private Reply filter(JsonNode request) {
    assertThat(request.path("startFromHead").asBoolean(true))
        .as("this group is served only backwards")
        .isFalse();
    if (FakeLogs.namesMissingStream(request, streams)) {
      return Reply.awsError("ResourceNotFoundException");
    }
    Predicate<String> named = FakeLogs.streams(request);
    Set<Integer> writers =
        IntStream.range(0, streams.size())
            .filter(writer -> named.test(streams.get(writer)))
            .boxed()
            .collect(Collectors.toSet());
    String terms = request.path("filterPattern").asText("");
    Predicate<String> pattern = FakeLogs.pattern(terms);
    // Routine lines differ only in their numbers, so most need not be written out to be ruled out.
    Predicate<String> inWords = FakeLogs.pattern(terms.replaceAll("(?<!\\.)\\d+", ""));
    Map<String, Boolean> mayMatch = new HashMap<>();
    String[] token = request.path("nextToken").asText(Integer.MAX_VALUE + ":0").split(":", -1);
    int tick = Math.min(run.ticks - 1, Integer.parseInt(token[0]));
    int done = Integer.parseInt(token[1]);

    ObjectNode page = Samples.JSON.createObjectNode();
    ArrayNode found = page.putArray("events");
    long scanned = 0;
    long bytes = 0;
    for (; tick >= 0 && run.time(tick) >= request.path("startTime").asLong(); tick--, done = 0) {
      if (run.time(tick) > request.path("endTime").asLong(Long.MAX_VALUE)) {
        continue;
      }
      if (scanned >= SCANNED_A_PAGE) {
        return reply(page.put("nextToken", tick + ":0"));
      }
      int lines =
          HugeRun.byDriver(tick)
              ? (writers.contains(HugeRun.DRIVER) ? HugeRun.EXECUTORS : 0)
              : writers.size() - (writers.contains(HugeRun.DRIVER) ? 1 : 0);
      scanned += lines * (HugeRun.template(tick).length() + 14L);
      List<HugeRun.Event> events =
          mayMatch.computeIfAbsent(
                  HugeRun.template(tick), line -> inWords.test(line.replaceAll("\\{\\w+}", "")))
              ? run.events(tick, writers::contains)
              : run.rare(tick).stream().filter(event -> writers.contains(event.writer())).toList();
      for (; done < events.size(); done++) {
        HugeRun.Event event = events.get(events.size() - 1 - done);
        if (pattern.test(event.message())) {
          bytes += event.message().length() + 26;
          if (bytes > FakeLogs.PAGE_BYTES || found.size() == request.path("limit").asInt(10_000)) {
            return reply(page.put("nextToken", tick + ":" + done));
          }
          found
              .addObject()
              .put("eventId", digits(tick, 40) + digits(event.id(), 16))
              .put("logStreamName", streams.get(event.writer()))
              .put("timestamp", event.time())
              .put("ingestionTime", event.time())
              .put("message", event.message());
        }
      }
    }
    return reply(page);
  }

  private static String digits(int number, int width) {
    String digits = String.valueOf(number);
    return "0".repeat(width - digits.length()) + digits;
  }

  private Reply reply(ObjectNode page) {
    Reply reply = Reply.ok(page);
    sent.addAndGet(reply.bytes().length);
    return reply;
  }
}
