package dev.gluetriage.deliver.slack;

import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.JobHistory.Audience;
import dev.gluetriage.incident.JobHistory.Posted;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Success;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Posts the runs of a {@link Flood} as lists. A run's event stays in the retry queue until its line
 * is posted, and whichever event comes back when a list is due posts it for all.
 */
record FloodLists(IncidentStore incidents, Time time, Audience audience, Poster poster) {
  interface Poster {
    @Nullable Posted post(@Nullable Posted thread, SlackBody body)
        throws SendException, InterruptedException;
  }

  boolean has(String reason, Flood.Line line) {
    return incidents
        .read(Keys.flood(audience, reason), Flood.class)
        .filter(flood -> flood.has(line))
        .isPresent();
  }

  /** Keeps a job that has recovered from being listed as one that is failing. */
  void markRecovered(String reason, Success success) {
    incidents.update(
        Keys.flood(audience, reason),
        Flood.class,
        Flood.NONE,
        flood -> SlackUpdates.recoveredIn(flood, success));
  }

  /** Empty if the run is to have a message of its own. */
  Optional<DeliveryStatus> offer(
      String reason, Flood.Line line, int mostAlone, Function<List<Flood.Line>, SlackBody> list)
      throws SendException, InterruptedException {
    String key = Keys.flood(audience, reason);
    long now = time.now().toEpochMilli();
    Flood flood =
        incidents
            .update(key, Flood.class, Flood.NONE, before -> before.offered(line, mostAlone, now))
            .orElse(null);
    if (flood == null) {
      return Optional.of(DeliveryStatus.busy(SlackDestination.NAME));
    }
    Flood.Fate fate = flood.fateOf(line);
    if (fate == Flood.Fate.ALONE) {
      return Optional.empty();
    }
    if (fate == Flood.Fate.LISTED
        || (!flood.dueAt(now).isEmpty()
            && postDue(key, now, list).stream()
                .anyMatch(posted -> posted.id().equals(line.id())))) {
      return Optional.of(DeliveryStatus.of(SlackDestination.NAME, State.SENT));
    }
    return Optional.of(
        flood.due() > now
            ? new DeliveryStatus(
                SlackDestination.NAME, State.PENDING, "", Duration.ofMillis(flood.due() - now))
            : DeliveryStatus.busy(SlackDestination.NAME));
  }

  /** Returns the lines that it posted: none if another invocation is posting. */
  private List<Flood.Line> postDue(String key, long now, Function<List<Flood.Line>, SlackBody> list)
      throws SendException, InterruptedException {
    String turn = key + "#posting";
    if (!incidents.lease(turn, Boolean.class, false, unused -> true).held()) {
      return List.of();
    }
    try {
      Flood flood = incidents.read(key, Flood.class).orElse(Flood.NONE);
      List<Flood.Line> lines = flood.dueAt(now);
      if (!lines.isEmpty()) {
        Posted posted = poster.post(flood.thread(), list.apply(lines));
        // Giving up here would post these lines again, so this outlasts any crowd of writers.
        while (incidents
            .update(key, Flood.class, Flood.NONE, before -> before.posted(lines, posted))
            .isEmpty()) {
          time.pause(Duration.ofMillis(50));
        }
      }
      return lines;
    } finally {
      incidents.release(turn, false);
    }
  }
}
