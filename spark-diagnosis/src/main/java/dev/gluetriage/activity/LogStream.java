package dev.gluetriage.activity;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is worth keeping from one log stream: its errors, and the lines that show progress.
 *
 * @param group null for saved text of an unknown stream, whose name is then its file's
 * @param lastTime when the stream was last written to, or 0
 */
public record LogStream(
    @Nullable String group,
    String name,
    Place place,
    List<LogRecord> records,
    Activity activity,
    long lastTime) {
  public LogStream withTexts(UnaryOperator<String> change) {
    List<LogRecord> changed =
        records.stream().map(one -> one.withText(change.apply(one.text()))).toList();
    return new LogStream(group, name, place, changed, activity, lastTime);
  }
}
