package dev.gluetriage.rooterror;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Glue's message with its wrappers peeled off.
 *
 * @param core what is left, or empty if the message says nothing
 * @param call the Py4J call that failed, such as {@code o68.parquet}, or empty
 * @param line Glue's "Failed Line Number"
 * @param category Glue's "Error Category", or empty
 */
record GlueMessage(
    String whole, String core, String call, @Nullable Integer line, String category) {
  private static final Pattern WRAPPER =
      Pattern.compile(
          "\\s*+(?:(?:Error Category: )?(?<category>[A-Z_0-9]{2,60}_ERROR);|Failed Line Number: (?<line>\\d{1,9});|Exception in User Class:|o\\d{1,9}\\.\\w{1,80}\\. |JobName:.{1,300}? and JobRunId:\\S++ failed to execute with exception"
              + "|(?:py4j\\.protocol\\.)?Py4JJavaError:|An\\s++error\\s++occurred\\s++while\\s++calling\\s++(?<call>\\S{1,300})\\.(?=\\s|$)(?:\\s++:)?)\\s*+");
  private static final Pattern SAYS_NOTHING =
      Pattern.compile(
          "(?i)(?:Job run \\w++(?: out)?|Command failed with exit code 10?|Job aborted|Unknown error)?\\.?");
  private static final Pattern EXCEPTION_NAME =
      Pattern.compile("^(?:Spark Error Class: \\S++ )?(?:[\\w.$]++ ?: )?");
  private static final int COMPARED = 60;

  static GlueMessage parse(String message) {
    Matcher wrapper = WRAPPER.matcher(message);
    String call = "";
    Integer line = null;
    String category = "";
    int at = 0;
    while (wrapper.region(at, message.length()).lookingAt()) {
      call = requireNonNullElse(wrapper.group("call"), call);
      line = wrapper.group("line") == null ? line : Integer.valueOf(wrapper.group("line"));
      category = requireNonNullElse(wrapper.group("category"), category);
      at = wrapper.end();
    }
    String core = message.substring(at).strip();
    return new GlueMessage(
        message, SAYS_NOTHING.matcher(core).matches() ? "" : core, call, line, category);
  }

  /** Whether this log text is the error that the message reports. */
  boolean isReportedIn(String text) {
    if (!call.isEmpty() && text.contains("while calling " + call + ".")) {
      return true;
    }
    // Glue drops packages from class names, and line breaks from messages.
    String words = squeeze(EXCEPTION_NAME.matcher(core).replaceFirst(""));
    String sought = words.length() < 12 ? squeeze(core) : words;
    int compared = sought.startsWith("Jobaborted") ? COMPARED : 4 * COMPARED;
    return !sought.isEmpty()
        && squeeze(text).contains(sought.substring(0, Math.min(sought.length(), compared)));
  }

  private static String squeeze(String text) {
    return text.replaceAll("\\s++", "");
  }
}
