package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.evidence.RunId;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Gap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The streams found in saved logs, each scanned as its events arrive. */
final class StreamSet {
  private static final Pattern RUN_ID = Pattern.compile("jr_[0-9a-f]{64}" + RunId.SUFFIXES);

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
    return streams.values().stream()
        .flatMap(scanner -> MergedStreams.separate(scanner.finish(gaps)).stream())
        .toList();
  }

  static Optional<String> runId(String name) {
    return RUN_ID.matcher(name).results().map(MatchResult::group).findFirst();
  }
}
