package dev.gluetriage.spark;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.log.StreamNames;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a Spark event log, file by file, in bounded memory. */
public final class SparkEventLog {
  public static final String NAME = "Spark event log";

  private static final Pattern ROLLED = Pattern.compile("(?:^|/)events_(\\d{1,9})_[^/]*+$");
  private static final Pattern OTHER_RUN = Pattern.compile("jr_[0-9a-f]{16}");
  private static final String IN_PROGRESS = ".inprogress";

  private final FailureEvents failures = new FailureEvents();
  private final EventsAsActivity activity = new EventsAsActivity();
  private final Consumer<JsonNode> listener;
  private boolean begun;

  public SparkEventLog() {
    this(event -> {});
  }

  /** The listener is shown each event as it is read. */
  public SparkEventLog(Consumer<JsonNode> listener) {
    this.listener = listener;
  }

  /** The run's files among these, in the order to read them. */
  public static List<String> select(Collection<String> paths, String runId) {
    List<String> files =
        paths.stream()
            .filter(path -> StreamNames.belongsTo(path, runId) || !OTHER_RUN.matcher(path).find())
            .filter(path -> !path.matches(".*(?:^|/)(?:appstatus_|\\.)[^/]*|.*(?:/|_\\$folder\\$)"))
            // Glue leaves its last partial copy beside the finished file.
            .filter(
                path ->
                    !(path.contains(IN_PROGRESS) && paths.contains(path.replace(IN_PROGRESS, ""))))
            .toList();
    List<String> rolled =
        files.stream()
            .filter(path -> ROLLED.matcher(path).find())
            .sorted(Comparator.comparingInt(SparkEventLog::number))
            .toList();
    return rolled.isEmpty() ? files.stream().sorted().limit(1).toList() : rolled;
  }

  /** Reads one file. Glue copies the log every 30 seconds, so one that is cut short is normal. */
  public void read(InputStream file) throws IOException {
    WatchedForEnd bytes = new WatchedForEnd(file);
    try {
      EventReader.read(bytes, this::accept);
    } catch (JsonProcessingException | CharConversionException | EOFException e) {
      // JSON that breaks only when its text has run out was cut, and is not corrupt.
      if (!begun || !(bytes.ended || e instanceof EOFException)) {
        throw e;
      }
    }
  }

  /** Its failures, tasks and stages, in the form that a log stream's have. */
  public LogStream finish(Consumer<Gap> gaps) {
    return failures.finish(NAME, activity.build(), gaps);
  }

  private static final class WatchedForEnd extends FilterInputStream {
    boolean ended;

    WatchedForEnd(InputStream bytes) {
      super(bytes);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      ended = read < 0;
      return read;
    }
  }

  private void accept(JsonNode event) {
    String name = event.path("Event").asText();
    String type = name.substring(name.lastIndexOf('.') + 1);
    begun = true;
    listener.accept(event);
    failures.accept(type, event);
    activity.accept(type, event);
  }

  private static int number(String path) {
    return ROLLED
        .matcher(path)
        .results()
        .mapToInt(found -> Integer.parseInt(found.group(1)))
        .findFirst()
        .orElse(0);
  }
}
