package dev.gluetriage.deliver;

import dev.gluetriage.deliver.DeliveryStatus.State;
import dev.gluetriage.incident.Flood;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.incident.SlackThreads.Channel;
import dev.gluetriage.incident.SlackThreads.Posted;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Posts the runs of a {@link Flood} as lists. A run's event stays in the retry queue until its line
 * is posted, and whichever event comes back when a list is due posts it for all.
 */
public record FloodLists(String destination, Delivery delivery, Channel channel, Poster poster) {
  /** How many jobs get a message of their own before the rest are listed. */
  private static final int ALONE = 3;

  /** Posts one list, and returns where it is if the service tells. */
  public interface Poster {
    @Nullable Posted post(@Nullable Posted thread, List<Flood.Line> lines)
        throws SendException, InterruptedException;
  }

  public boolean has(String reason, Flood.Line line) {
    return incidents()
        .read(Keys.flood(channel, reason), Flood.class)
        .filter(flood -> flood.has(line))
        .isPresent();
  }

  /** Empty if the run is to have a message of its own. */
  public Optional<DeliveryStatus> offer(RenderedAlert alert, Flood.Line line)
      throws SendException, InterruptedException {
    return offer(alert.reason(), line, alert.throttled() ? 1 : ALONE);
  }

  public Optional<DeliveryStatus> offer(String reason, Flood.Line line)
      throws SendException, InterruptedException {
    return offer(reason, line, ALONE);
  }

  private IncidentStore incidents() {
    return delivery.incidents();
  }

  private Optional<DeliveryStatus> offer(String reason, Flood.Line line, int mostAlone)
      throws SendException, InterruptedException {
    String key = Keys.flood(channel, reason);
    long now = delivery.time().now().toEpochMilli();
    Flood flood =
        incidents()
            .update(key, Flood.class, Flood.NONE, before -> before.offered(line, mostAlone, now))
            .orElse(null);
    if (flood == null) {
      return Optional.of(DeliveryStatus.busy(destination));
    }
    Flood.Fate fate = flood.fateOf(line);
    if (fate == Flood.Fate.ALONE) {
      return Optional.empty();
    }
    if (fate == Flood.Fate.LISTED
        || (!flood.dueAt(now).isEmpty()
            && postDue(key, now).stream().anyMatch(posted -> posted.id().equals(line.id())))) {
      return Optional.of(DeliveryStatus.of(destination, State.SENT));
    }
    return Optional.of(
        flood.due() > now
            ? new DeliveryStatus(
                destination, State.PENDING, "", Duration.ofMillis(flood.due() - now))
            : DeliveryStatus.busy(destination));
  }

  /** Returns the lines that it posted: none if another invocation is posting. */
  private List<Flood.Line> postDue(String key, long now)
      throws SendException, InterruptedException {
    String turn = key + "#posting";
    if (!incidents().lease(turn, Boolean.class, false, unused -> true).held()) {
      return List.of();
    }
    try {
      Flood flood = incidents().read(key, Flood.class).orElse(Flood.NONE);
      List<Flood.Line> lines = flood.dueAt(now);
      if (!lines.isEmpty()) {
        Posted posted = poster.post(flood.thread(), lines);
        // Giving up here would post these lines again, so this outlasts any crowd of writers.
        while (incidents()
            .update(key, Flood.class, Flood.NONE, before -> before.posted(lines, posted))
            .isEmpty()) {
          delivery.time().pause(Duration.ofMillis(50));
        }
      }
      return lines;
    } finally {
      incidents().release(turn, false);
    }
  }
}
