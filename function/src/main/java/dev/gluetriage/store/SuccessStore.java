package dev.gluetriage.store;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.support.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;

/**
 * Each job's {@link LastSuccess} in the table. It stands apart from {@link IncidentStore}, so that
 * a failure here does not make delivery go on without the table.
 */
public record SuccessStore(DocumentStore table) {
  /** Long enough for a job that runs once a year. */
  private static final Duration KEPT = Duration.ofDays(400);

  private static final int TRIES = 4;

  public Optional<LastSuccess> read(GlueEvent event) {
    return table.get(Keys.lastSuccess(event)).map(SuccessStore::parse);
  }

  /** Writes only if the change makes a difference. False if others kept writing first. */
  public boolean update(GlueEvent event, Instant now, UnaryOperator<LastSuccess> change) {
    String key = Keys.lastSuccess(event);
    for (int tries = 0; tries < TRIES; tries++) {
      DocumentStore.Item old = table.get(key).orElse(null);
      LastSuccess before = old == null ? LastSuccess.NONE : parse(old);
      LastSuccess after = change.apply(before);
      DocumentStore.Item next =
          new DocumentStore.Item(UUID.randomUUID().toString(), Json.text(after));
      if (after.equals(before)
          || table.put(key, old == null ? null : old.version(), next, now.plus(KEPT))) {
        return true;
      }
    }
    return false;
  }

  private static LastSuccess parse(DocumentStore.Item item) {
    return Json.MAPPER.convertValue(Json.object(item.json()), LastSuccess.class);
  }
}
