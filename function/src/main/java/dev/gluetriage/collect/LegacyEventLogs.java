package dev.gluetriage.collect;

import dev.gluetriage.eventlog.LegacyLogNames;
import dev.gluetriage.eventlog.SparkEventLog;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Compressed;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.s3.model.S3Exception;

/**
 * Finds a run's event log under a legacy name. The name holds only the time at which Spark started,
 * so the listing covers the run's own time, and a log is taken only if it names the run or the
 * run's driver names it. That takes at most 30 calls: 5 pages for flat logs and 5 for rolling ones,
 * 2 for the one that the driver names, and the starts of 18 logs. The log that is found is then
 * listed and read as one with a standard name is.
 */
record LegacyEventLogs(S3Address folder, RunReader reader, long from, long to) {
  private static final List<String> LAYOUTS = List.of("", "eventlog_v2_");
  private static final int MAX_PAGES = 5;
  private static final int MAX_OPENED = 18;

  /** The driver's clock is not Glue's. */
  private static final Duration CLOCK_SKEW = Duration.ofSeconds(5);

  static LegacyEventLogs of(S3Address folder, RunReader reader, Instant runStart) {
    long from = runStart.minus(CLOCK_SKEW).toEpochMilli();
    long to = reader.event().time().plus(CLOCK_SKEW).toEpochMilli();
    return new LegacyEventLogs(folder, reader, from, to);
  }

  /** By key, the sizes of the run's files. Empty if no log is sure to be the run's. */
  Map<String, Long> find() throws IOException {
    Map<String, Long> sizes = list(from, to, MAX_PAGES);
    if (sizes.isEmpty()) {
      return sizes;
    }
    List<Long> named =
        reader.applicationsInDriverLog().stream()
            .filter(start -> start >= from && start <= to)
            .toList();
    // A driver that names several may be reading other runs' logs as its data.
    Long own = named.size() == 1 ? named.get(0) : null;
    if (own != null && !LegacyLogNames.byApplication(sizes.keySet()).containsKey(own)) {
      sizes.putAll(list(own, own, 1));
    }
    List<Map.Entry<Long, List<String>>> candidates =
        LegacyLogNames.byApplication(sizes.keySet()).entrySet().stream()
            .sorted(Comparator.comparing(log -> !named.contains(log.getKey())))
            .limit(MAX_OPENED)
            .toList();
    S3Exception refusal = null;
    for (Map.Entry<Long, List<String>> log : candidates) {
      List<String> files = SparkEventLog.select(log.getValue(), reader.event().runId());
      try {
        if (!files.isEmpty() && isOurs(files.get(0), log.getKey().equals(own))) {
          return filesOf(log.getKey());
        }
      } catch (S3Exception e) {
        // Another job's log may be under a key that we cannot use, and ours still be readable.
        refusal = e;
      }
    }
    if (refusal != null) {
      throw refusal;
    }
    return Map.of();
  }

  private Map<String, Long> list(long first, long last, int maxPages) {
    Map<String, Long> sizes = new HashMap<>();
    for (String layout : LAYOUTS) {
      String start = layout + LegacyLogNames.PREFIX;
      sizes.putAll(
          folder.listBetween(
              reader.aws(), start, start + (first - 1), start + (last + 1), maxPages));
    }
    LegacyLogNames.byApplication(sizes.keySet()).headMap(first).values().stream()
        .flatMap(List::stream)
        .forEach(sizes::remove);
    return sizes;
  }

  /** The search's last page may have ended among them. */
  private Map<String, Long> filesOf(long application) {
    Map<String, Long> sizes = new HashMap<>();
    LAYOUTS.forEach(
        layout ->
            sizes.putAll(folder.list(reader.aws(), layout + LegacyLogNames.PREFIX + application)));
    return sizes;
  }

  private boolean isOurs(String file, boolean namedByDriver) throws IOException {
    S3Address object = new S3Address(folder.bucket(), file);
    byte[] head = object.readStart(reader.aws(), LegacyLogNames.HEAD_BYTES).bytes();
    try (InputStream text = Compressed.unpacked(file, new ByteArrayInputStream(head))) {
      return LegacyLogNames.belongsTo(text, reader.event().runId(), namedByDriver);
    } catch (BadInputException | IOException cannotBeUnpacked) {
      return namedByDriver;
    }
  }
}
