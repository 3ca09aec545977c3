package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.Metrics;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** GetMetricData, which answers only a query with exactly the dimensions that Glue publishes. */
final class FakeMetrics {
  private static final CBORMapper CBOR = new CBORMapper();

  /** The names of the alarms that are in the state ALARM. */
  final Set<String> alarming = ConcurrentHashMap.newKeySet();

  private volatile JsonNode recorded = MissingNode.getInstance();

  void load(Path recording) {
    Path file = recording.resolve("metrics.json");
    recorded =
        Files.exists(file)
            ? Samples.json(file).get("MetricDataResults")
            : MissingNode.getInstance();
  }

  static StandIn.Call call(URI uri, byte[] body) throws IOException {
    return new StandIn.Call(
        "cloudwatch:" + uri.getPath().replaceFirst(".*/", ""), "*", CBOR.readTree(body));
  }

  Reply alarms(JsonNode request) throws IOException {
    ObjectNode reply = CBOR.createObjectNode();
    ArrayNode alarms = reply.putArray("MetricAlarms");
    request
        .get("AlarmNames")
        .forEach(
            name ->
                alarms
                    .addObject()
                    .put("AlarmName", name.asText())
                    .put("StateValue", alarming.contains(name.asText()) ? "ALARM" : "OK"));
    return cbor(200, reply);
  }

  Reply answer(JsonNode request, String job, String runId) throws IOException {
    if (!isValid(request)) {
      return cbor(400, CBOR.createObjectNode().put("__type", "ValidationError"));
    }
    ObjectNode reply = CBOR.createObjectNode();
    ArrayNode results = reply.putArray("MetricDataResults");
    for (JsonNode query : request.get("MetricDataQueries")) {
      JsonNode metric = query.at("/MetricStat/Metric");
      Map<String, String> dimensions =
          metric
              .get("Dimensions")
              .valueStream()
              .collect(
                  Collectors.toMap(
                      pair -> pair.get("Name").asText(), pair -> pair.get("Value").asText()));
      String name = metric.get("MetricName").asText();
      String run = dimensions.get("JobRunId");
      String label =
          !runId.equals(run)
              ? Metrics.label(name, name.equals(Metrics.BYTES_READ) ? "last success" : run)
              : query.at("/MetricStat/Stat").asText().equals("Minimum")
                  ? Metrics.label(name, Metrics.MINIMUM)
                  : name;
      boolean exact =
          metric.get("Namespace").asText().equals("Glue")
              && job.equals(dimensions.get("JobName"))
              && dimensions.size() == (dimensions.containsKey("ObservabilityGroup") ? 4 : 3)
              && dimensions.get("Type").equals(name.contains("aggregate") ? "count" : "gauge")
              && dimensions.containsKey("ObservabilityGroup")
                  == name.matches(".*(percentage|skewness.*)");
      ObjectNode result =
          results
              .addObject()
              .put("Id", query.get("Id").asText())
              .put("Label", query.get("Label").asText());
      for (JsonNode series : recorded) {
        if (exact && series.get("Label").asText().equals(label)) {
          series.get("Values").forEach(value -> result.withArray("Values").add(value.asDouble()));
          series
              .get("Timestamps")
              .forEach(
                  time ->
                      result
                          .withArray("Timestamps")
                          .add((double) OffsetDateTime.parse(time.asText()).toEpochSecond()));
        }
      }
    }
    return cbor(200, reply);
  }

  private static boolean isValid(JsonNode request) {
    List<JsonNode> queries = request.path("MetricDataQueries").valueStream().toList();
    return queries.size() <= 500
        && request.path("StartTime").asDouble() < request.path("EndTime").asDouble()
        && queries.stream()
                .map(query -> query.get("Id").asText())
                .filter(id -> id.matches("[a-z]\\w{0,254}"))
                .distinct()
                .count()
            == queries.size()
        && queries.stream()
            .map(query -> query.at("/MetricStat/Period").asInt())
            .allMatch(period -> period > 0 && period % 60 == 0);
  }

  private static Reply cbor(int status, ObjectNode reply) throws IOException {
    return new Reply(
        status,
        CBOR.writeValueAsBytes(reply),
        Map.of("Content-Type", "application/cbor", "smithy-protocol", "rpc-v2-cbor"));
  }
}
