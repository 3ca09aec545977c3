package dev.gluetriage.triage;

import dev.gluetriage.collect.EvidenceSource;
import dev.gluetriage.collect.Scope;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.incident.IncidentStore;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Finds a job's tags for routing, even while Glue throttles. */
record TagLookup(EvidenceSource source, IncidentStore incidents, Time time) {
  /** After this, the default route is better than none. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(90);

  /** Remembers tags that were read. For ones that were not, gives those last seen, if any. */
  Optional<JobTags> orLastSeen(GlueEvent event, Evidence evidence) {
    Optional<JobTags> read = evidence.part(JobTags.class);
    read.ifPresent(tags -> incidents.update(Keys.tags(event), JobTags.class, tags, before -> tags));
    return read.or(() -> incidents.read(Keys.tags(event), JobTags.class));
  }

  /** Asks Glue again. Empty if the alert should wait, since Glue may answer in a moment. */
  Optional<Map<String, String>> askAgain(GlueEvent event, TimeBudget budget) {
    Evidence evidence = source.read(event, Scope.TAGS, budget);
    boolean mayPass =
        evidence.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.TRANSIENT);
    return orLastSeen(event, evidence)
        .map(JobTags::tags)
        .or(() -> mayPass && mayWait(event) ? Optional.empty() : Optional.of(Map.of()));
  }

  /** Without the table, nothing would end the wait. */
  private boolean mayWait(GlueEvent event) {
    long now = time.now().toEpochMilli();
    long since =
        incidents
            .update(Keys.waitingForTags(event.runId()), Long.class, now, UnaryOperator.identity())
            .orElse(now);
    return incidents.failure().isEmpty() && now - since < LONGEST_WAIT.toMillis();
  }
}
