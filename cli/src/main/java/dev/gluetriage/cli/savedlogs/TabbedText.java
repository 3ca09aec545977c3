package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.log.Cursor;
import dev.gluetriage.log.LogLine;
import dev.gluetriage.log.StreamScanner;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/**
 * Text with a tab before each event, as Airflow's Glue hook and {@code --output text} join them.
 */
final class TabbedText {
  /** How Spark's and Python's usual layouts start a record. */
  static final String RECORD =
      "\\d{2,4}[/-]\\d\\d[/-]\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d[.,\\d]*+ (?:INFO|WARN|ERROR)";

  private static final Pattern EVENT = Pattern.compile("(?m)^\\t(?:" + RECORD + "|  File \")");

  private TabbedText() {}

  /** Whether a file that starts so is one. */
  static boolean starts(String head) {
    return EVENT.matcher(head).results().limit(2).count() == 2;
  }

  static void read(Reader text, StreamScanner scanner) throws IOException {
    PlainText.split(text, line -> scanner.line(0, untabbed(line)));
  }

  /** Only an event's first line was given a tab, so a frame's single tab is its own. */
  static LogLine untabbed(LogLine line) {
    Cursor cursor = line.cursor();
    return cursor.skip('\t') && !cursor.sees("at ") && !cursor.sees("... ") ? cursor.rest() : line;
  }
}
