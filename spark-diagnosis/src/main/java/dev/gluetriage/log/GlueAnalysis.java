package dev.gluetriage.log;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.support.ControlCharacters;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Unpacks the records of Glue's exception analysis, whose error is a string inside JSON. */
final class GlueAnalysis {
  static final String MARK = "[Glue Exception Analysis]";

  private static final JsonFactory JSON = new JsonFactory();
  private static final Pattern REASON = Pattern.compile("\"Failure Reason\"\\s*+:\\s*+(?=\")");
  private static final Pattern LINE =
      Pattern.compile(
          "Last Executed Line number(?:\"| from script \\S{1,300}?)?\\s*+:\\s*+(\\d{1,9})");

  private GlueAnalysis() {}

  /**
   * The record with the failure as its text, or the record itself if it is not one of these. Only
   * {@code GlueETLJobExceptionEvent} ends a run: the others also occur in runs that succeed.
   */
  static LogRecord unpack(LogRecord record) {
    String text = record.text();
    if (!text.contains(MARK) && !text.contains("GlueETLJobExceptionEvent")) {
      return record;
    }
    Matcher line = LINE.matcher(text);
    boolean ends = text.contains("GlueETLJobExceptionEvent");
    return new LogRecord(
        record.time(),
        ends ? Level.ERROR : Level.WARN,
        ends ? LogRecord.GLUE_VERDICT : record.logger(),
        record.thread(),
        reason(text),
        line.find() ? Integer.parseInt(line.group(1)) : 0,
        null,
        null);
  }

  private static String reason(String text) {
    Matcher reason = REASON.matcher(text);
    if (!reason.find()) {
      return text;
    }
    // The added quote ends a string that was cut short, and is never reached in a whole one.
    String rest = text.substring(reason.end()).replace('\n', ' ').replace('\t', ' ');
    try (JsonParser parser = JSON.createParser(rest.replaceFirst("\\\\$", "") + '"')) {
      parser.nextToken();
      return ControlCharacters.strip(parser.getText());
    } catch (IOException notJson) {
      return text;
    }
  }
}
