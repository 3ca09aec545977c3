package dev.gluetriage.activity;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** "task 5.1 in stage 3.0" is index 5, attempt 1, of stage 3's attempt 0. */
public record TaskRef(int index, int attempt, int stage, int stageAttempt) {
  private static final Pattern NAME =
      Pattern.compile("task (\\d{1,9})\\.(\\d{1,9}) in stage (\\d{1,9})\\.(\\d{1,9})");

  /** The first task that the text names, or null. */
  public static @Nullable TaskRef find(String text) {
    Matcher name = NAME.matcher(text);
    return name.find()
        ? new TaskRef(
            Integer.parseInt(name.group(1)),
            Integer.parseInt(name.group(2)),
            Integer.parseInt(name.group(3)),
            Integer.parseInt(name.group(4)))
        : null;
  }

  public boolean retries(TaskRef earlier) {
    return index == earlier.index
        && stage == earlier.stage
        && stageAttempt == earlier.stageAttempt
        && attempt > earlier.attempt;
  }
}
