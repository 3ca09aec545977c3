package dev.gluetriage.deliver.teams;

import dev.gluetriage.chat.Flood;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.FloodWording;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.incident.Incident.Address;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * The latest runs of one job that joined an incident and got no card. Teams has no threads, so they
 * wait for one list at the job's next success.
 */
record Repeats(List<Flood.Line> runs) {
  private static final Repeats NONE = new Repeats(List.of());

  interface Poster {
    DeliveryStatus post(List<Flood.Line> runs) throws SendException;
  }

  static void add(RenderedAlert alert, Address address, IncidentStore incidents)
      throws SendException {
    Flood.Line line =
        FloodWording.line(alert, List.of(), Clip.to(200, alert.run().input().shown()));
    String key = key(alert.jobKey(), address);
    IncidentStore.Lease<Repeats> lease = incidents.lease(key, Repeats.class, NONE, unused -> true);
    if (!lease.held()) {
      throw new SendException("another event is using the job's list of repeats", true);
    }
    incidents.release(key, lease.value().with(line));
  }

  static DeliveryStatus list(
      String jobKey, Address address, IncidentStore incidents, Poster poster) {
    String key = key(jobKey, address);
    IncidentStore.Lease<Repeats> lease =
        incidents.lease(key, Repeats.class, NONE, any -> !any.runs.isEmpty());
    Repeats waiting = lease.value();
    if (!lease.held()) {
      return waiting.runs.isEmpty() ? DeliveryStatus.SETTLED : DeliveryStatus.BUSY;
    }
    DeliveryStatus status =
        Delivery.outcome(() -> Delivery.unlessGone(() -> poster.post(waiting.runs)));
    incidents.release(key, status.isDone() ? NONE : waiting);
    return status;
  }

  static String title(List<Flood.Line> runs) {
    String key = runs.size() == 1 ? "chat.repeat.one" : "chat.repeat.many";
    return Words.of(key, "job", runs.get(0).job(), "count", runs.size());
  }

  private Repeats with(Flood.Line line) {
    return new Repeats(
        Stream.concat(runs.stream(), Stream.of(line))
            .skip(Math.max(0, runs.size() + 1 - Flood.LINES_A_MESSAGE))
            .distinct()
            .toList());
  }

  private static String key(String jobKey, Address address) {
    return "repeats#" + address.id() + "#" + jobKey;
  }
}
