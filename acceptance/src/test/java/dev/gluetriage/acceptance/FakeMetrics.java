package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import dev.gluetriage.evidence.Metrics;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.stream.Collectors;

/** GetMetricData, which answers only a query with exactly the dimensions that Glue publishes. */
final class FakeMetrics {
  private static final CBORMapper CBOR = new CBORMapper();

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

  Reply answer(JsonNode request, String runId) throws IOException {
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
    return new Reply(
        200,
        CBOR.writeValueAsBytes(reply),
        Map.of("Content-Type", "application/cbor", "smithy-protocol", "rpc-v2-cbor"));
  }
}
