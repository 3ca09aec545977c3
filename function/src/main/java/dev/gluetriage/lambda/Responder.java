package dev.gluetriage.lambda;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Alert;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Answers one event: collect, diagnose, deliver, each within its share of the time. */
public final class Responder {
  private static final Duration LONGEST_COLLECTION = Duration.ofSeconds(60);

  private final Collector collector;
  private final Triage triage;
  private final List<Destination> destinations;
  private final Consumer<String> log;

  public Responder(
      Collector collector, Triage triage, List<Destination> destinations, Consumer<String> log) {
    this.collector = collector;
    this.triage = triage;
    this.destinations = destinations;
    this.log = log;
  }

  /** Throws if any destination did not get the alert, so that Lambda tries the event again. */
  public void respond(GlueEvent event, Deadline deadline) {
    if (!event.failed()) {
      log.accept(entry("ignored", event).toString());
      return;
    }
    Evidence evidence =
        collector.collect(event, deadline.reserving(0.45).within(LONGEST_COLLECTION));
    Alert alert =
        Background.start(() -> triage.assess(evidence))
            .await(
                deadline.reserving(0.6),
                error ->
                    triage.undiagnosed(
                        evidence,
                        error instanceof TimeoutException
                            ? "The diagnosis ran out of time."
                            : "The diagnosis failed with " + Redactor.describe(error) + "."));
    List<String> failures = Delivery.send(alert, destinations, deadline.reserving(0.05));
    ObjectNode entry =
        entry(failures.isEmpty() ? "delivered" : "undelivered", event)
            .put("kind", requireNonNull(alert.finding()).kind().id());
    alert.gaps().forEach(entry.putArray("gaps")::add);
    failures.forEach(entry.putArray("failures")::add);
    log.accept(entry.toString());
    if (!failures.isEmpty()) {
      throw new IllegalStateException(
          "The alert was not delivered to " + String.join("; nor to ", failures));
    }
  }

  private static ObjectNode entry(String outcome, GlueEvent event) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("outcome", outcome)
        .put("job", Redactor.PLAIN.text(event.jobName()))
        .put("runId", event.runId())
        .put("state", event.state());
  }
}
