package dev.gluetriage.log;

import java.util.regex.Pattern;

/** The shapes of single lines in Java and Python traces. */
final class Lines {
  static final String TRACEBACK = "Traceback (most recent call last)";

  /** A class name such as {@code java.io.IOException} or {@code ValueError}. */
  static final String EXCEPTION_NAME =
      "(?:[a-z_][\\w$]{0,60}+\\.){0,12}+(?:[A-Z][\\w$]{0,120})?(?:Exception|Error|SystemExit|Throwable)(?![\\w$])";

  /** An exception at the start of a line: group 1 is its type, group 2 its message. */
  static final Pattern EXCEPTION =
      Pattern.compile(
          "\\s{0,40}+(?:Caused by: ?|: |# |Exception in thread \"[^\"]{0,200}+\" )?("
              + EXCEPTION_NAME
              + ")(?:: ?(.*+)|\\s*+$)",
          Pattern.DOTALL);

  static final Pattern PYTHON_FRAME =
      Pattern.compile("\\s*+File \"([^\"]++)\", line (\\d{1,9})(?:, in (\\S++))?");

  private static final Pattern JAVA_FRAME =
      Pattern.compile(
          "\\s*+(?:at [\\w$/@<>.-]++\\s?(?:\\(|$)|\\.\\.\\. ?\\d++ (?:more|common frames))");

  private Lines() {}

  static boolean isJavaFrame(String line) {
    return (line.contains("at ") || line.contains("...")) && JAVA_FRAME.matcher(line).lookingAt();
  }

  static boolean endsLikeException(String name) {
    return name.endsWith("Exception")
        || name.endsWith("Error")
        || name.endsWith("SystemExit")
        || name.endsWith("Throwable");
  }

  static boolean isException(String line) {
    return EXCEPTION.matcher(line).lookingAt();
  }

  /** The sentence that Python prints between two chained tracebacks. */
  static boolean chainsTracebacks(String line) {
    return line.contains("During handling of the above exception")
        || line.contains("The above exception was the direct cause");
  }

  /** The line with which a JVM says that it is about to die. */
  static boolean isJvmBanner(String line) {
    return line.startsWith("# java.lang.OutOfMemoryError")
        || line.startsWith("# There is insufficient memory")
        || line.startsWith("# A fatal error has been detected");
  }
}
