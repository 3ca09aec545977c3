package dev.gluetriage.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
  private int files;
  private long damaged;
  private boolean cut;
  private EventReader.@Nullable Skipped firstSkipped;

  public SparkEventLog() {
    this(event -> {});
  }

  /** The listener is shown each event as it is read. */
  public SparkEventLog(Consumer<JsonNode> listener) {
    this.listener = listener;
  }

  /** Spares the time and memory of summing up each stage, which only a success needs. */
  public void skipWork() {
    activity.skipWork();
  }

  /** The run's files among these, in the order to read them. */
  public static List<String> select(Collection<String> paths, String runId) {
    List<String> files =
        paths.stream()
            .filter(path -> StreamNames.belongsTo(path, runId) || !OTHER_RUN.matcher(path).find())
            .filter(path -> !path.matches(".*(?:^|/)(?:appstatus_|\\.)[^/]*|.*(?:/|_\\$folder\\$)"))
            // Glue leaves its last partial copy beside the finished file.
            .filter(
                at -> !(at.contains(IN_PROGRESS) && paths.contains(at.replace(IN_PROGRESS, ""))))
            .toList();
    List<String> rolled =
        files.stream()
            .filter(path -> ROLLED.matcher(path).find())
            .sorted(Comparator.comparingInt(SparkEventLog::number))
            .toList();
    return rolled.isEmpty() ? files.stream().sorted().limit(1).toList() : rolled;
  }

  /** Whether the run's log is one file that Spark has closed, so that no more can come. */
  public static boolean isFinished(Collection<String> paths, String runId) {
    return select(paths, runId).stream()
        .anyMatch(path -> !path.contains(IN_PROGRESS) && !ROLLED.matcher(path).find());
  }

  /** Reads one file, less its damaged lines. Throws if there is no event among them. */
  public void read(InputStream file) throws IOException {
    files++;
    EventReader.read(file, this::accept, this::skip);
    if (!begun && firstSkipped != null) {
      throw firstSkipped.error();
    }
  }

  /** Its failures, tasks and stages, in the form that a log stream's have. */
  public LogStream finish(Consumer<Gap> gaps) {
    if (damaged > 0 && firstSkipped != null) {
      String key = files > 1 ? "unusable.event-log.damaged-files" : "unusable.event-log.damaged";
      gaps.accept(
          Gap.worded(key, "line", firstSkipped.line(), "more", damaged > 1 ? damaged - 1 : null));
    }
    if (cut) {
      gaps.accept(Gap.worded("unusable.event-log.cut-short"));
    }
    return failures.finish(NAME, activity.build(), gaps);
  }

  private void skip(EventReader.Skipped event) {
    activity.skipped();
    cut |= event.cut();
    damaged += event.cut() ? 0 : 1;
    if (firstSkipped == null || (firstSkipped.cut() && !event.cut())) {
      firstSkipped = event;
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
    return Captures.first(ROLLED, path).map(Integer::valueOf).orElse(0);
  }
}
