package dev.gluetriage.respond;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Redaction;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Gap;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Finds a job's tags for routing, even while Glue throttles, and redacts them. */
record TagLookup(Handling handling) {
  /** After this, the default route is better than none. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(90);

  Evidence addTo(Evidence evidence) {
    return orLastSeen(evidence).map(evidence::with).orElse(evidence);
  }

  /** Remembers tags that were read. For ones that were not, gives those last seen, if any. */
  private Optional<JobTags> orLastSeen(Evidence evidence) {
    Optional<JobTags> read = evidence.part(JobTags.class).map(tags -> redacted(tags, evidence));
    if (!handling.routing().usesTags()) {
      return read;
    }
    String key = Keys.tags(handling.event());
    read.ifPresent(tags -> handling.incidents().update(key, JobTags.class, tags, before -> tags));
    return read.or(() -> handling.incidents().read(key, JobTags.class));
  }

  /** A tag that a route asks for must still fit that route, and the digest shows the owner. */
  private JobTags redacted(JobTags raw, Evidence evidence) {
    Redactor redactor =
        Redaction.redactorFor(evidence.run(), handling.triage().settings().privacy());
    Routing routing = handling.routing();
    Map<String, String> tags = new TreeMap<>();
    raw.tags()
        .forEach(
            (key, value) -> {
              if (routing.asksFor(key, value)) {
                tags.put(key, value);
              } else if (JobTags.OWNER_KEYS.stream().anyMatch(key::equalsIgnoreCase)) {
                tags.put(key, redactor.name(value));
              } else {
                tags.put(redactor.text(key), redactor.argument(key, value));
              }
            });
    return new JobTags(tags);
  }

  /** Asks Glue again. Empty if the alert should wait, since Glue may answer in a moment. */
  Optional<Map<String, String>> askAgain() {
    Evidence evidence = handling.read(ReadScope.TAGS);
    boolean mayPass =
        evidence.gaps().stream().anyMatch(gap -> gap.reason() == Gap.Reason.TRANSIENT);
    return orLastSeen(evidence)
        .map(JobTags::tags)
        .or(() -> mayPass && mayWait() ? Optional.empty() : Optional.of(Map.of()));
  }

  /** Without the table, nothing would end the wait. */
  private boolean mayWait() {
    long now = handling.now().toEpochMilli();
    long since =
        handling
            .incidents()
            .update(
                Keys.waitingForTags(handling.event().runId()),
                Long.class,
                now,
                UnaryOperator.identity())
            .orElse(now);
    return !handling.tableFailed() && now - since < LONGEST_WAIT.toMillis();
  }
}
