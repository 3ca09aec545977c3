package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.eventlog.LegacyLogNames;
import dev.gluetriage.eventlog.SparkEventLog;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Compressed;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** The Spark event log, which a job writes to S3 with {@code --enable-spark-ui}. */
public final class EventLogPart extends EvidencePart<EventLog> {
  private static final String FOLDER = "spark-events";
  private static final long MAX_BYTES = 2L << 30;
  private static final Gap MISSING =
      Gap.of("The Spark event log: it is turned on, but none was found for this run.");

  /** What is read of every success. */
  private static final long MAX_SCREENED_BYTES = 20_000_000;

  public static final Gap TOO_LARGE =
      Gap.of("The Spark event log: it is too large to count every run's rows.");

  public EventLogPart() {
    super(EventLog.class, "The Spark event log", "s3:GetObject", "s3:ListBucket");
  }

  @Override
  public Optional<EventLog> fetch(RunReader reader, Consumer<Gap> gaps)
      throws IOException, InterruptedException {
    S3Address folder = S3Address.parse(reader.run().arguments().get("--spark-event-logs-path"));
    if (folder == null
        || !isExpected(reader.run())
        || (reader.scope().isScreening() && reader.run().streaming())) {
      return Optional.empty();
    }
    reader.awaitLogs();
    return folder.unlessRefused(name, gaps, () -> read(folder, reader, gaps));
  }

  private Optional<EventLog> read(S3Address folder, RunReader reader, Consumer<Gap> gaps)
      throws IOException {
    String runId = reader.event().runId();
    Map<String, Long> sizes = new HashMap<>(folder.list(reader.aws(), runId));
    boolean screening = reader.scope().isScreening();
    if (!screening || sizes.isEmpty()) {
      sizes.putAll(folder.list(reader.aws(), "eventlog_v2_" + runId));
    }
    Instant start = reader.run().startedOn();
    if (start != null && !screening && SparkEventLog.select(sizes.keySet(), runId).isEmpty()) {
      sizes = LegacyEventLogs.of(folder, reader, start).find();
    }
    List<String> all = SparkEventLog.select(sizes.keySet(), runId);
    List<String> files = newestThatFit(all, sizes, gaps);
    if (screening && all.stream().mapToLong(sizes::get).sum() > MAX_SCREENED_BYTES) {
      gaps.accept(TOO_LARGE);
      return Optional.empty();
    }
    SparkEventLog log = new SparkEventLog(reader.listener()::sparkEvent);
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

  @Override
  public Optional<EventLog> load(RecordingFolder folder, Evidence evidence, Consumer<Gap> gaps) {
    List<String> files = savedFiles(folder, evidence.source().runId());
    if (files.isEmpty() && isExpected(evidence.run())) {
      gaps.accept(MISSING);
    }
    SparkEventLog log = new SparkEventLog();
    for (String file : files) {
      Optional<String> problem = folder.read(file, log::read);
      if (problem.isPresent()) {
        gaps.accept(Gap.of(name + ": " + problem.get() + "."));
        return Optional.empty();
      }
    }
    return files.isEmpty() ? Optional.empty() : Optional.of(new EventLog(log.finish(gaps)));
  }

  /** A lone log that names no run is taken on the word of whoever put it in the recording. */
  private static List<String> savedFiles(RecordingFolder folder, String runId) {
    List<String> all = new ArrayList<>(folder.filesUnder(FOLDER));
    Collection<List<String>> legacy = LegacyLogNames.byApplication(all).values();
    legacy.forEach(all::removeAll);
    List<String> standard = SparkEventLog.select(all, runId);
    if (!standard.isEmpty()) {
      return standard;
    }
    for (List<String> paths : legacy) {
      List<String> files = SparkEventLog.select(paths, runId);
      AtomicBoolean ours = new AtomicBoolean(legacy.size() == 1);
      if (!files.isEmpty()) {
        folder.read(
            files.get(0), log -> ours.set(LegacyLogNames.belongsTo(log, runId, ours.get())));
      }
      if (ours.get()) {
        return files;
      }
    }
    return List.of();
  }

  @Override
  public void save(EventLog log, RecordingFolder folder, Evidence evidence) throws IOException {
    try (Writer out =
        folder.create(FOLDER + "/" + evidence.source().runId().replaceAll("\\W", "_") + ".gz")) {
      for (Iterator<JsonNode> events = log.events().get().iterator(); events.hasNext(); ) {
        out.write(events.next() + "\n");
      }
    }
  }

  private static boolean isExpected(RunDetails run) {
    return run.writesEventLog() && !run.neverLaunched();
  }

  private List<String> newestThatFit(
      List<String> files, Map<String, Long> sizes, Consumer<Gap> gaps) {
    int from = files.size();
    for (long total = 0;
        from > 0 && (total += sizes.getOrDefault(files.get(from - 1), 0L)) <= MAX_BYTES; ) {
      from--;
    }
    if (files.isEmpty()) {
      gaps.accept(MISSING);
    } else if (from > 0) {
      gaps.accept(
          Gap.of(
              (from == files.size() ? name : "The start of the Spark event log")
                  + ": it is larger than 2 GB."));
    }
    return files.subList(from, files.size());
  }
}
