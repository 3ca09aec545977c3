package dev.gluetriage.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.eventlog.LegacyLogNames;
import dev.gluetriage.eventlog.SparkEventLog;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** The Spark event log, flat or rolling. */
final class EventLogFiles implements PartFormat<EventLog> {
  private static final String FOLDER = "spark-events";

  @Override
  public Optional<EventLog> load(RecordingFolder folder, Evidence evidence, Consumer<Gap> gaps) {
    List<String> files = savedFiles(folder, evidence.source().runId());
    if (files.isEmpty() && EventLog.isExpected(evidence.run())) {
      gaps.accept(EventLog.missing());
    }
    SparkEventLog log = new SparkEventLog();
    for (String file : files) {
      Optional<String> problem = folder.read(file, log::read);
      if (problem.isPresent()) {
        gaps.accept(Gap.unread(EvidencePart.EVENT_LOG.title, problem.get()));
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
}
