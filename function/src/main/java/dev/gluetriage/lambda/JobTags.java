package dev.gluetriage.lambda;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Ledger;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.time.Time;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A job's tags, for routing. Glue throttles in a flood, just when each alert most needs to find its
 * owner.
 */
record JobTags(Collector collector, Ledger ledger, Time time) {
  /** After this, the default route is better than none. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(90);

  /** A job's tags when they were last read. */
  record KnownTags(Map<String, String> tags) {}

  /** Remembers tags that were read. For ones that were not, gives those last seen, if any. */
  Optional<Map<String, String>> orLastSeen(GlueEvent event, @Nullable Map<String, String> read) {
    if (read == null) {
      return ledger.read(Keys.tags(event), KnownTags.class).map(KnownTags::tags);
    }
    ledger.update(
        Keys.tags(event), KnownTags.class, new KnownTags(read), before -> new KnownTags(read));
    return Optional.of(read);
  }

  /** Asks Glue again. Empty if the alert should wait, since Glue may answer in a moment. */
  Optional<Map<String, String>> askAgain(GlueEvent event, Deadline deadline) {
    return Background.start(() -> orLastSeen(event, collector.tags(event)))
        .await(
            deadline,
            error ->
                orLastSeen(event, null)
                    .or(
                        () ->
                            AwsFailure.isTransient(error) && mayWait(event)
                                ? Optional.empty()
                                : Optional.of(Map.of())));
  }

  /** Without the table, nothing would end the wait. */
  private boolean mayWait(GlueEvent event) {
    long now = time.now().toEpochMilli();
    long since =
        ledger
            .update(Keys.waitingForTags(event.runId()), Long.class, now, UnaryOperator.identity())
            .orElse(now);
    return ledger.failure().isEmpty() && now - since < LONGEST_WAIT.toMillis();
  }
}
