package dev.gluetriage.deliver;

import dev.gluetriage.chat.Flood;
import dev.gluetriage.chat.SlackThreads.Channel;
import dev.gluetriage.chat.SlackThreads.Posted;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.store.Keys;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Posts the runs of a {@link Flood} as lists. A run's event stays in the retry queue until its line
 * is posted, and whichever event comes back when a list is due posts it for all.
 */
public record FloodLists(Delivery delivery, Channel channel, Poster poster) {
  /** How many jobs get a message of their own before the rest are listed. */
  private static final int ALONE = 3;

  /** Posts one list, and returns where it is if the service tells. */
  public interface Poster {
    @Nullable Posted post(@Nullable Posted thread, List<Flood.Line> lines) throws SendException;
  }

  /** As it stands. An offer that follows need not read it again. */
  public Flood floodOf(String reason) {
    return delivery.incidents().read(Keys.flood(channel, reason), Flood.class).orElse(Flood.NONE);
  }

  /** Empty if the run is to have a message of its own. */
  public Optional<DeliveryStatus> offer(RenderedAlert alert, Flood.Line line) throws SendException {
    return offer(alert.reason(), line, alert.unread().throttled() ? 1 : ALONE);
  }

  public Optional<DeliveryStatus> offer(String reason, Flood.Line line) throws SendException {
    return offer(reason, line, ALONE);
  }

  private Optional<DeliveryStatus> offer(String reason, Flood.Line line, int mostAlone)
      throws SendException {
    String key = Keys.flood(channel, reason);
    long now = delivery.time().now().toEpochMilli();
    Flood flood =
        delivery
            .incidents()
            .update(key, Flood.class, Flood.NONE, before -> before.offered(line, mostAlone, now))
            .orElse(null);
    if (flood == null) {
      return Optional.of(DeliveryStatus.BUSY);
    }
    Duration wait = Duration.ofMillis(flood.due() - now);
    DeliveryStatus waiting =
        flood.due() > now ? DeliveryStatus.BUSY.retryingAfter(wait) : DeliveryStatus.BUSY;
    return switch (flood.fateOf(line)) {
      case ALONE -> Optional.empty();
      case LISTED -> Optional.of(DeliveryStatus.SENT);
      case WAITING ->
          Optional.of(
              flood.dueAt(now).isEmpty()
                  ? waiting
                  : delivery.inTurn(
                      key + "#posting",
                      () -> postDue(key, now).contains(line.id()) ? DeliveryStatus.SENT : waiting));
    };
  }

  /** Returns the ids of the lines that it posted. */
  private List<String> postDue(String key, long now) throws SendException {
    Flood flood = delivery.incidents().read(key, Flood.class).orElse(Flood.NONE);
    List<Flood.Line> lines = flood.dueAt(now);
    if (!lines.isEmpty()) {
      Posted posted = poster.post(flood.thread(), lines);
      // Giving up here would post these lines again, so this outlasts any crowd of writers.
      while (delivery
          .incidents()
          .update(key, Flood.class, Flood.NONE, before -> before.posted(lines, posted))
          .isEmpty()) {
        delivery.pause(Duration.ofMillis(50));
      }
    }
    return lines.stream().map(Flood.Line::id).toList();
  }
}
