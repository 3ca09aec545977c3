package dev.gluetriage.cli.savedlogs;

import static java.util.function.Predicate.not;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Gap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The streams found in saved logs, each scanned as its events arrive. */
final class StreamSet {
  private static final Pattern RUN_ID = Pattern.compile("jr_[0-9a-f]{64}" + RunId.SUFFIXES);
  private static final long NOTICED_WITHIN_MILLIS = 60_000;

  private final Map<String, StreamScanner> streams = new LinkedHashMap<>();

  /** The scanner of a stream in a file. Glue's stream names tell the process; others do not. */
  StreamScanner scanner(String file, String stream) {
    return streams.computeIfAbsent(
        file + "\n" + stream, key -> new StreamScanner(null, stream, place(stream)));
  }

  private static Place place(String stream) {
    return runId(stream).map(id -> StreamNames.place(stream, id)).orElse(Place.UNKNOWN);
  }

  List<LogStream> finish(Consumer<Gap> gaps) {
    return streams.values().stream().flatMap(scanner -> separated(scanner.finish(gaps))).toList();
  }

  /**
   * In a log that merges several processes, loggers tell who wrote most lines, but not the JVM's
   * own notice that it is killing itself. If the driver then reports a lost executor, the driver is
   * alive, and the notice was that executor's.
   */
  private static Stream<LogStream> separated(LogStream merged) {
    List<LogRecord> notices = new ArrayList<>();
    List<LogRecord> waiting = new ArrayList<>();
    for (LogRecord record : merged.records()) {
      String text = record.text();
      if (text.startsWith("# java.lang.OutOfMemoryError") && text.contains("kill -9")) {
        waiting.add(record);
      } else if (text.startsWith("Lost executor ")) {
        waiting.removeIf(notice -> Math.abs(record.time() - notice.time()) > NOTICED_WITHIN_MILLIS);
        notices.addAll(waiting);
        waiting.clear();
      }
    }
    if (notices.isEmpty() || merged.place() != Place.UNKNOWN) {
      return Stream.of(merged);
    }
    List<LogRecord> others =
        merged.records().stream().filter(not(Set.copyOf(notices)::contains)).toList();
    long last = notices.get(notices.size() - 1).time();
    return Stream.of(
        new LogStream(
            null, merged.name(), Place.UNKNOWN, others, merged.activity(), merged.lastTime()),
        new LogStream(null, merged.name(), Place.EXECUTOR, notices, Activity.NONE, last));
  }

  static Optional<String> runId(String name) {
    return RUN_ID.matcher(name).results().map(MatchResult::group).findFirst();
  }
}
