package dev.gluetriage.collect;

import dev.gluetriage.eventlog.SparkEventLog;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Compressed;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads the Spark event log, which a job writes to S3 with {@code --enable-spark-ui}. */
final class EventLogReader {
  private static final String TITLE = EvidencePart.EVENT_LOG.title;
  private static final long MAX_BYTES = 2L << 30;

  /** What is read of every success. */
  private static final long MAX_SCREENED_BYTES = 20_000_000;

  private EventLogReader() {}

  static Optional<EventLog> read(RunReader reader, Consumer<Gap> gaps) throws IOException {
    RunDetails run = reader.run();
    S3Address folder = S3Address.parse(run.arguments().get("--spark-event-logs-path"));
    if (folder == null
        || !EventLog.isExpected(run)
        || (reader.scope().screening() && run.streaming())) {
      return Optional.empty();
    }
    return folder.unlessRefused(TITLE, gaps, () -> read(folder, reader, gaps));
  }

  private static Optional<EventLog> read(S3Address folder, RunReader reader, Consumer<Gap> gaps)
      throws IOException {
    Map<String, Long> sizes = list(folder, reader);
    List<String> all = SparkEventLog.select(sizes.keySet(), reader.event().runId());
    List<String> files = newestThatFit(all, sizes, gaps);
    if (reader.scope().screening()
        && all.stream().mapToLong(sizes::get).sum() > MAX_SCREENED_BYTES) {
      gaps.accept(EventLog.tooLarge());
      return Optional.empty();
    }
    SparkEventLog log = new SparkEventLog(reader.listener()::sparkEvent);
    if (!reader.event().succeeded()) {
      log.skipWork();
    }
    for (String file : files) {
      try (InputStream object = new S3Address(folder.bucket(), file).open(reader.aws());
          InputStream text = Compressed.unpacked(file, object)) {
        log.read(text);
      }
    }
    return files.isEmpty()
        ? Optional.empty()
        : Optional.of(new EventLog(log.finish(gaps), reader.listener()::sparkEvents));
  }

  /** By key, the sizes of the files that may be the run's. */
  private static Map<String, Long> list(S3Address folder, RunReader reader) throws IOException {
    String runId = reader.event().runId();
    Supplier<Map<String, Long>> rolling = () -> folder.list(reader.aws(), "eventlog_v2_" + runId);
    if (reader.scope().screening()) {
      Map<String, Long> flat = folder.list(reader.aws(), runId);
      return flat.isEmpty() ? rolling.get() : flat;
    }
    Supplier<Map<String, Long>> both =
        () -> {
          Background<Map<String, Long>> beside = Background.start(rolling::get);
          Map<String, Long> found = new HashMap<>(folder.list(reader.aws(), runId));
          found.putAll(beside.join());
          return found;
        };
    Map<String, Long> atOnce = both.get();
    Map<String, Long> sizes =
        !SparkEventLog.isFinished(atOnce.keySet(), runId) && reader.awaitLogs()
            ? both.get()
            : atOnce;
    Instant start = reader.run().startedOn();
    return start != null && SparkEventLog.select(sizes.keySet(), runId).isEmpty()
        ? LegacyEventLogs.of(folder, reader, start).find()
        : sizes;
  }

  private static List<String> newestThatFit(
      List<String> files, Map<String, Long> sizes, Consumer<Gap> gaps) {
    int from = files.size();
    for (long total = 0;
        from > 0 && (total += sizes.getOrDefault(files.get(from - 1), 0L)) <= MAX_BYTES; ) {
      from--;
    }
    if (files.isEmpty()) {
      gaps.accept(EventLog.missing());
    } else if (from > 0) {
      gaps.accept(
          Gap.worded(from == files.size() ? "unread.event-log.all" : "unread.event-log.start"));
    }
    return files.subList(from, files.size());
  }
}
