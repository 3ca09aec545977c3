package dev.gluetriage.activity;

import org.jspecify.annotations.Nullable;

/**
 * One log record with its whole trace, or one failure or milestone in the Spark event log.
 *
 * @param time epoch milliseconds, or 0 if the log has no times
 * @param logger the logger's simple class name, the event's type, or empty
 * @param thread the thread's name, or empty
 * @param text everything after the line's header
 * @param scriptLine the line that Glue's exception analysis names, or 0
 * @param task the one that an event is about; a log names it in the text
 */
public record LogRecord(
    long time,
    Level level,
    String logger,
    String thread,
    String text,
    int scriptLine,
    @Nullable TaskRef task,
    @Nullable Milestone milestone) {
  /** The logger of the record in which Glue's exception analysis states why the run ended. */
  public static final String GLUE_VERDICT = "GlueETLJobExceptionEvent";

  /** {@code NONE} is text with no logger's header, such as an uncaught traceback. */
  public enum Level {
    INFO,
    WARN,
    ERROR,
    NONE
  }

  public LogRecord(long time, Level level, String logger, String thread, String text) {
    this(time, level, logger, thread, text, 0, null, null);
  }

  /** Libraries in the JVM name their loggers after classes, and Python's are in lower case. */
  public static boolean isScriptsLogger(String logger) {
    return logger.length() < 2
        || !Character.isUpperCase(logger.charAt(0))
        || logger.equals("GlueLogger")
        || logger.startsWith("GlueApp")
        || !hasLowerCase(logger);
  }

  private static boolean hasLowerCase(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (Character.isLowerCase(name.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  LogRecord withText(String newText) {
    return new LogRecord(time, level, logger, thread, newText, scriptLine, task, milestone);
  }

  public String firstLine() {
    int end = text.indexOf('\n');
    return end < 0 ? text : text.substring(0, end);
  }
}
