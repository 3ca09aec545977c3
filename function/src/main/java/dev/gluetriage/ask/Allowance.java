package dev.gluetriage.ask;

import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Claims the right to ask. With no table there is none, since nothing would bound the cost. */
record Allowance(IncidentStore incidents) {
  /** A flood goes on until no job has failed for its reason for this long. */
  private static final long QUIET_MILLIS = Duration.ofMinutes(5).toMillis();

  /**
   * What is stored of a flood.
   *
   * @param latest when its latest run failed, in epoch milliseconds
   */
  private record FirstInFlood(String runId, long latest) {
    /** An older run always joins, or a late event would make the flood start again. */
    FirstInFlood joinedBy(FirstInFlood next) {
      return next.latest - latest < QUIET_MILLIS
          ? new FirstInFlood(runId, Math.max(latest, next.latest))
          : next;
    }
  }

  /** True once for a run, and for only the first run of a flood. */
  boolean claimRun(RenderedAlert alert) {
    FirstInFlood ours = new FirstInFlood(alert.runId(), alert.run().time());
    String flood = Keys.questionInFlood(alert.reason());
    return count(Keys.question(alert.runId()), 1)
        && incidents
            .update(flood, FirstInFlood.class, ours, first -> first.joinedBy(ours))
            .filter(first -> first.runId().equals(alert.runId()))
            .isPresent()
        && incidents.failure().isEmpty();
  }

  boolean claimOneOfTheDay(Instant now, int most) {
    return count(Keys.questions(LocalDate.ofInstant(now, ZoneOffset.UTC)), most);
  }

  private boolean count(String key, int most) {
    return incidents.update(key, Integer.class, 0, n -> n + 1).filter(n -> n <= most).isPresent()
        && incidents.failure().isEmpty();
  }
}
