package dev.gluetriage.evidence;

/**
 * One log record with its whole trace.
 *
 * @param time epoch milliseconds, or 0 if the log has no times
 * @param logger the logger's simple class name, or empty
 * @param thread the thread's name, or empty
 * @param text everything after the line's header
 */
public record LogRecord(long time, Level level, String logger, String thread, String text) {
  /** {@code NONE} is text with no logger's header, such as an uncaught traceback. */
  public enum Level {
    INFO,
    WARN,
    ERROR,
    NONE
  }

  public String firstLine() {
    int end = text.indexOf('\n');
    return end < 0 ? text : text.substring(0, end);
  }
}
