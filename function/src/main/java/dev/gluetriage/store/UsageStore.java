package dev.gluetriage.store;

import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Each job's {@link JobUsage} in the table. It is not in the index, which every sweep pays to read.
 * It stands apart from {@link IncidentStore}, so that a failure here changes no delivery.
 */
public record UsageStore(DocumentStore table) {
  private static final int READERS = 16;
  private static final int TRIES = 8;
  private static final Duration KEPT = Duration.ofDays(JobUsage.DAYS_KEPT);

  /** Writes only if the change makes a difference. Throws if others kept writing first. */
  public JobUsage update(JobId job, Instant now, UnaryOperator<JobUsage> change) {
    for (int tries = 0; tries < TRIES; tries++) {
      DocumentStore.Item old = table.get(Keys.usage(job)).orElse(null);
      JobUsage before = old == null ? JobUsage.none(job) : parse(old);
      JobUsage after = change.apply(before);
      DocumentStore.Item next =
          new DocumentStore.Item(UUID.randomUUID().toString(), Json.text(after));
      if (after.equals(before)
          || table.put(Keys.usage(job), old == null ? null : old.version(), next, now.plus(KEPT))) {
        return after;
      }
    }
    throw new IllegalStateException("other runs kept writing first");
  }

  /** Of every job that has one. Throws if the table cannot be read. */
  public List<JobUsage> all() {
    List<JobId> jobs =
        table.listed().keySet().stream()
            .sorted()
            .map(JobId::in)
            .filter(job -> !job.crawler())
            .toList();
    List<Background<List<JobUsage>>> readers =
        IntStream.range(0, READERS)
            .mapToObj(i -> jobs.subList(i * jobs.size() / READERS, (i + 1) * jobs.size() / READERS))
            .map(
                some ->
                    Background.start(
                        () -> some.stream().map(this::read).flatMap(Optional::stream).toList()))
            .toList();
    return readers.stream().flatMap(reader -> reader.join().stream()).toList();
  }

  /** A damaged history must not cost the other jobs their report. Each of its runs logs it. */
  private Optional<JobUsage> read(JobId job) {
    Optional<DocumentStore.Item> item = table.get(Keys.usage(job));
    try {
      return item.map(UsageStore::parse);
    } catch (RuntimeException damaged) {
      return Optional.empty();
    }
  }

  private static JobUsage parse(DocumentStore.Item item) {
    return Json.MAPPER.convertValue(Json.object(item.json()), JobUsage.class);
  }
}
