package dev.gluetriage.telemetry;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.render.Alert;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.stack.MetricNames;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The function's log: one JSON object a line, with metrics in CloudWatch's embedded format. */
public record Telemetry(Consumer<String> log, Time time) implements Responder.Listener {

  /** The average of {@code Unknown} is the share of unknown failures. */
  @Override
  public void diagnosed(Alert alert) {
    ObjectNode entry =
        entry("diagnosed", LogLabel.of(alert.event())).put(MetricNames.KIND, alert.kind());
    alert.gaps().stream().map(Gap::text).forEach(entry.putArray("gaps")::add);
    double unknown = alert.kind().equals(Kind.UNKNOWN.id()) ? 1 : 0;
    double lost = alert.cost() == null ? 0 : alert.cost().dpuHours();
    emit(
        entry,
        MetricNames.KIND,
        Map.of(
            MetricNames.FAILURES,
            1.0,
            MetricNames.UNKNOWN,
            unknown,
            MetricNames.DPU_HOURS_LOST,
            lost));
  }

  public void delivered(LogLabel label, DeliveryStatus status) {
    ObjectNode entry =
        entry(status.state().name().toLowerCase(Locale.ROOT), label)
            .put(MetricNames.DESTINATION, status.destination());
    if (status.state() == DeliveryStatus.State.FAILED) {
      emit(
          entry.put("reason", status.detail()),
          MetricNames.DESTINATION,
          Map.of(MetricNames.DELIVERY_FAILURES, 1.0));
    } else if (status.state() == DeliveryStatus.State.SENT && label.failedRun()) {
      double seconds = Duration.between(label.time(), time.now()).toMillis() / 1000.0;
      emit(entry, MetricNames.DESTINATION, Map.of(MetricNames.TIME_TO_ALERT, seconds));
    } else {
      log.accept(entry.toString());
    }
  }

  public void suggested(LogLabel label) {
    emit(entry("a model answered", label), null, Map.of(MetricNames.SUGGESTIONS, 1.0));
  }

  /** No alarm follows this metric, since the alert has gone out. */
  public void suggestionFailed(LogLabel label, String reason) {
    ObjectNode entry = entry("no suggestion", label).put("reason", Redactor.PLAIN.text(reason));
    emit(entry, null, Map.of(MetricNames.SUGGESTION_FAILURES, 1.0));
  }

  public void tableFailed(LogLabel label, RuntimeException error) {
    ObjectNode entry = entry("sent without the table", label);
    emit(
        entry.put("reason", AwsFailure.reason(error)),
        null,
        Map.of(MetricNames.TABLE_FAILURES, 1.0));
  }

  /** A metric is paid for in each hour that has a value, so a count of zero is left out. */
  public void swept(String account, String region, int jobs, int found, int gaps) {
    ObjectNode entry = entry("swept").put("account", account).put("region", region);
    entry.put("jobs", jobs);
    Map<String, Double> counts =
        new HashMap<>(
            Map.of(MetricNames.SWEPT, (double) found, MetricNames.SWEEP_GAPS, (double) gaps));
    counts.values().removeIf(count -> count == 0);
    if (counts.isEmpty()) {
      log.accept(entry.toString());
    } else {
      emit(entry, null, counts);
    }
  }

  public void notSwept(String what, Throwable error) {
    emit(entry(what, error), null, Map.of(MetricNames.SWEEP_GAPS, 1.0));
  }

  public void spokeBlocked(String account, String region) {
    ObjectNode entry = entry("a spoke has events that it could not send");
    emit(
        entry.put("account", account).put("region", region),
        null,
        Map.of(MetricNames.SPOKES_BLOCKED, 1.0));
  }

  @Override
  public void note(String outcome, GlueEvent event) {
    note(outcome, LogLabel.of(event));
  }

  public void note(String outcome, LogLabel label) {
    log.accept(entry(outcome, label).toString());
  }

  public void problem(String what, Throwable error) {
    log.accept(entry(what, error).toString());
  }

  public void problem(String what) {
    log.accept(entry(what).toString());
  }

  private void emit(ObjectNode entry, @Nullable String dimension, Map<String, Double> metrics) {
    ObjectNode aws = entry.putObject("_aws").put("Timestamp", time.now().toEpochMilli());
    ObjectNode directive =
        aws.putArray("CloudWatchMetrics").addObject().put("Namespace", MetricNames.NAMESPACE);
    ArrayNode dimensions = directive.putArray("Dimensions");
    dimensions.addArray();
    if (dimension != null) {
      dimensions.addArray().add(dimension);
    }
    ArrayNode names = directive.putArray("Metrics");
    for (String name : new TreeSet<>(metrics.keySet())) {
      names
          .addObject()
          .put("Name", name)
          .put("Unit", name.equals(MetricNames.TIME_TO_ALERT) ? "Seconds" : "Count");
      entry.put(name, metrics.get(name));
    }
    log.accept(entry.toString());
  }

  private static ObjectNode entry(String outcome, LogLabel label) {
    return entry(outcome)
        .put("job", Redactor.PLAIN.text(label.job()))
        .put("account", label.account())
        .put("runId", label.runId())
        .put("state", label.state());
  }

  private static ObjectNode entry(String outcome, Throwable error) {
    return entry(outcome).put("reason", Redactor.PLAIN.text(AwsFailure.reason(error)));
  }

  private static ObjectNode entry(String outcome) {
    return Json.MAPPER.createObjectNode().put("outcome", outcome);
  }
}
