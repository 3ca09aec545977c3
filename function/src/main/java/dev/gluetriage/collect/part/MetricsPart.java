package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.collect.Scope;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Heap, disk, skewness and bytes read, from CloudWatch. */
public final class MetricsPart extends EvidencePart<Metrics> {
  private static final String FILE = "metrics.json";
  private static final String FIELD = "MetricDataResults";

  public MetricsPart() {
    super(Metrics.class, "Metrics (cloudwatch:GetMetricData)", "cloudwatch:GetMetricData");
  }

  @Override
  public Optional<Metrics> fetch(RunReader reader, Consumer<Gap> gaps) throws InterruptedException {
    List<EarlierRuns.Success> earlier =
        reader.part(EarlierRuns.class).orElse(EarlierRuns.NONE).trend();
    MetricQueries queries = new MetricQueries(reader.event(), reader.run());
    if (reader.scope().isScreening()) {
      queries.nearLimits();
    } else {
      queries.heapAndDisk(reader.event().succeeded() ? earlier : List.of());
    }
    if (reader.scope() == Scope.EVERYTHING) {
      queries.work(earlier.isEmpty() ? null : earlier.get(earlier.size() - 1));
    }
    reader.awaitLogs();
    return Optional.of(Metrics.from(queries.read(reader.aws())));
  }

  @Override
  public Optional<Metrics> load(RecordingFolder folder, Evidence evidence, Consumer<Gap> gaps) {
    return folder.readList(FILE, FIELD, Metrics::from);
  }

  @Override
  public void save(Metrics metrics, RecordingFolder folder, Evidence evidence) throws IOException {
    ArrayNode results = JsonNodeFactory.instance.arrayNode();
    for (Map.Entry<String, List<Metrics.Point>> series : metrics.series().entrySet()) {
      ObjectNode result = results.addObject().put("Label", series.getKey());
      for (Metrics.Point point : series.getValue()) {
        result.withArray("Timestamps").add(Instant.ofEpochMilli(point.time()).toString());
        result.withArray("Values").add(point.value());
      }
    }
    if (!results.isEmpty()) {
      folder.saveReply(FILE, FIELD, results);
    }
  }
}
