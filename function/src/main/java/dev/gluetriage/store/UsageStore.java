package dev.gluetriage.store;

import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Each job's {@link JobUsage} in the table. It is not in the index, which every sweep pays to read.
 * It stands apart from {@link IncidentStore}, so that a failure here changes no delivery.
 */
public record UsageStore(DocumentStore table) {
  private static final int READERS = 16;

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

  private Optional<JobUsage> read(JobId job) {
    return table.get(Keys.usage(job)).map(UsageStore::parse);
  }

  private static JobUsage parse(DocumentStore.Item item) {
    return Json.MAPPER.convertValue(Json.object(item.json()), JobUsage.class);
  }
}
