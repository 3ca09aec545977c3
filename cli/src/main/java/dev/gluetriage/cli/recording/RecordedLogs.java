package dev.gluetriage.cli.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.cli.savedlogs.EventBatches;
import dev.gluetriage.cli.savedlogs.PlainText;
import dev.gluetriage.cli.savedlogs.TextFiles;
import dev.gluetriage.cli.terminal.ProgressMeter;
import dev.gluetriage.evidence.Logs.CapturedStream;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.parts.RecordingFolder.Reading;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.OverLimitException;
import dev.gluetriage.support.Words;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code logs} folder of a recording, and names the files in it. */
final class RecordedLogs {

  private static final Pattern STREAM_FILE = Pattern.compile("(.+)\\.jsonl(?:\\.gz)?");
  private static final Pattern TEXT_FILE = Pattern.compile(".+\\.(?:log|txt)(?:\\.gz)?");

  private RecordedLogs() {}

  /** The stream's file within the folder. */
  static String fileOf(CapturedStream stream) {
    String plain = stream.group() + "/" + stream.name();
    return (isPath(stream) ? plain.substring(1) : "renamed/" + Hash.of(plain)) + ".jsonl.gz";
  }

  private static boolean isPath(CapturedStream stream) {
    return (stream.group() + "/" + stream.name()).matches("(?:/\\w[\\w.#-]{0,199}+)++")
        && !stream.name().contains("/");
  }

  /** By file, the names that could not be paths as they are. */
  static Map<String, CaptureNotes.Names> renamed(List<CapturedStream> streams) {
    Map<String, CaptureNotes.Names> renamed = new TreeMap<>();
    for (CapturedStream stream : streams) {
      if (!isPath(stream)) {
        renamed.put(fileOf(stream), new CaptureNotes.Names(stream.group(), stream.name()));
      }
    }
    return renamed;
  }

  static List<LogStream> read(
      Path recording, String runId, ProgressMeter meter, Consumer<Gap> gaps) {
    Path logs = recording.resolve("logs");
    Map<String, CaptureNotes.Names> renamed =
        CaptureNotes.in(recording).map(CaptureNotes::streams).orElse(Map.of());
    List<LogStream> streams = new ArrayList<>();
    Map<String, Map<String, Path>> groups = new TreeMap<>();
    for (Path file : TextFiles.under(logs)) {
      String name = file.getFileName().toString();
      Matcher stream = STREAM_FILE.matcher(name);
      if (stream.matches()) {
        CaptureNotes.Names names =
            renamed.getOrDefault(
                logs.relativize(file).toString(),
                new CaptureNotes.Names(groupName(logs, file), stream.group(1)));
        groups.computeIfAbsent(names.group(), group -> new TreeMap<>()).put(names.stream(), file);
      } else if (TEXT_FILE.matcher(name).matches()) {
        StreamScanner scanner = new StreamScanner(null, name, Place.UNKNOWN);
        read(file, meter, gaps, bytes -> PlainText.read(TextFiles.decode(bytes), scanner));
        streams.add(scanner.finish(gaps));
      } else {
        gaps.accept(Gap.inLogs(Words.of("saved.not-a-log", "file", logs.relativize(file))));
      }
    }
    for (String group : groups.keySet()) {
      Map<String, Path> files = requireNonNull(groups.get(group));
      for (String name : StreamNames.select(files.keySet(), runId)) {
        StreamScanner scanner =
            new StreamScanner(group.isEmpty() ? null : group, name, StreamNames.place(name, runId));
        Path file = requireNonNull(files.get(name));
        read(file, meter, gaps, bytes -> events(file, bytes, scanner));
        streams.add(scanner.finish(gaps));
      }
    }
    return streams;
  }

  /** A folder cannot show whether its group's name starts with a slash. Glue's own do. */
  private static String groupName(Path logs, Path file) {
    String path = logs.relativize(requireNonNull(file.getParent())).toString();
    return path.isEmpty() ? "" : "/" + path.replace(File.separatorChar, '/');
  }

  private static void events(Path file, InputStream bytes, StreamScanner scanner)
      throws IOException {
    EventBatches batches = new EventBatches();
    try (MappingIterator<JsonNode> lines =
        Json.MAPPER.readerFor(JsonNode.class).readValues(TextFiles.decode(bytes))) {
      while (lines.hasNextValue()) {
        JsonNode line = lines.nextValue();
        if (!line.path("timestamp").isNumber() || !line.path("message").isTextual()) {
          String at = file + ":" + lines.getCurrentLocation().getLineNr();
          throw new BadInputException(
              at + ": each line must be {\"timestamp\": milliseconds, \"message\": \"text\"}");
        }
        batches.add(line.path("timestamp").asLong(), scanner, line.path("message").asText());
      }
    } finally {
      batches.finish();
    }
  }

  /** A file past a limit costs only its own rest, as the alert must still go out. */
  private static void read(Path file, ProgressMeter meter, Consumer<Gap> gaps, Reading reading) {
    try (InputStream bytes = TextFiles.bytes(file, meter)) {
      reading.of(bytes);
    } catch (IOException e) {
      String limit = OverLimitException.reason(e).orElseThrow(() -> TextFiles.refusal(file, e));
      gaps.accept(
          Gap.inLogs(Words.of("saved.rest-of-file", "file", file.getFileName(), "reason", limit)));
    }
  }
}
