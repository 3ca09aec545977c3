package dev.gluetriage.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gluetriage.evidence.BadInputException;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.StreamScanner;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code logs} folder of a recording. */
final class RecordedLogs {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern STREAM_FILE = Pattern.compile("(.+)\\.jsonl(?:\\.gz)?");
  private static final Pattern TEXT_FILE = Pattern.compile(".+\\.(?:log|txt)(?:\\.gz)?");

  private RecordedLogs() {}

  static List<LogStream> read(Path logs, String runId, Consumer<Gap> gaps) {
    List<LogStream> streams = new ArrayList<>();
    Map<String, Map<String, Path>> groups = new TreeMap<>();
    for (Path file : TextFiles.under(logs)) {
      String name = file.getFileName().toString();
      Matcher stream = STREAM_FILE.matcher(name);
      if (stream.matches()) {
        groups
            .computeIfAbsent(groupName(logs, file), group -> new TreeMap<>())
            .put(stream.group(1), file);
      } else if (TEXT_FILE.matcher(name).matches()) {
        streams.add(text(file).finish(gaps));
      } else {
        gaps.accept(
            Gap.inLogs(
                "The file logs/"
                    + logs.relativize(file)
                    + ": its name ends in neither .jsonl nor .log."));
      }
    }
    groups.forEach(
        (group, files) -> {
          for (String name : StreamNames.select(files.keySet(), runId)) {
            streams.add(
                new StreamScanner(
                        group.isEmpty() ? null : group, name, StreamNames.place(name, runId))
                    .events(events(requireNonNull(files.get(name))))
                    .finish(gaps));
          }
        });
    return streams;
  }

  /** A folder cannot show whether its group's name starts with a slash. Glue's own do. */
  private static String groupName(Path logs, Path file) {
    String path =
        logs.relativize(requireNonNull(file.getParent()))
            .toString()
            .replace(File.separatorChar, '/');
    return path.isEmpty() ? "" : "/" + path;
  }

  private static List<LogEvent> events(Path file) {
    List<LogEvent> events = new ArrayList<>();
    try (Reader text = TextFiles.open(file);
        MappingIterator<JsonNode> lines = JSON.readerFor(JsonNode.class).readValues(text)) {
      while (lines.hasNextValue()) {
        JsonNode line = lines.nextValue();
        if (!line.path("timestamp").isNumber() || !line.path("message").isTextual()) {
          throw new BadInputException(
              file
                  + ":"
                  + lines.getCurrentLocation().getLineNr()
                  + ": each line must be {\"timestamp\": milliseconds, \"message\": \"text\"}");
        }
        events.add(new LogEvent(line.path("timestamp").asLong(), line.path("message").asText()));
      }
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.problem(e), e);
    }
    return events;
  }

  private static StreamScanner text(Path file) {

    try (Reader text = TextFiles.open(file)) {
      return new StreamScanner(null, file.getFileName().toString(), Place.UNKNOWN).text(text);
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.problem(e), e);
    }
  }
}
