package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Separates a log that merges several processes and has lost their names. Loggers tell who wrote
 * most lines, but not the JVM's own notice that it is out of memory and is killing itself. If the
 * driver then reports a lost executor, the driver is alive, and the notice was that executor's.
 */
final class MergedStreams {
  private static final long NOTICED_WITHIN_MILLIS = 60_000;

  private MergedStreams() {}

  static List<LogStream> separate(LogStream merged) {
    if (merged.place() != Place.UNKNOWN) {
      return List.of(merged);
    }
    List<LogRecord> notices = new ArrayList<>();
    List<LogRecord> others = new ArrayList<>();
    LogRecord nextLoss = null;
    for (int i = merged.records().size() - 1; i >= 0; i--) {
      LogRecord record = merged.records().get(i);
      nextLoss = record.text().startsWith("Lost executor ") ? record : nextLoss;
      boolean executors =
          nextLoss != null
              && isKillNotice(record)
              && Math.abs(nextLoss.time() - record.time()) <= NOTICED_WITHIN_MILLIS;
      (executors ? notices : others).add(record);
    }
    if (notices.isEmpty()) {
      return List.of(merged);
    }
    Collections.reverse(notices);
    Collections.reverse(others);
    return List.of(
        new LogStream(
            null, merged.name(), Place.UNKNOWN, others, merged.activity(), merged.lastTime()),
        new LogStream(
            null,
            merged.name(),
            Place.EXECUTOR,
            notices,
            Activity.NONE,
            notices.get(notices.size() - 1).time()));
  }

  private static boolean isKillNotice(LogRecord record) {
    return record.text().startsWith("# java.lang.OutOfMemoryError")
        && record.text().contains("kill -9");
  }
}
