package dev.gluetriage.cli;

import dev.gluetriage.log.ControlCharacters;
import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.StreamScanner;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text in which each event starts with its time. Its further lines have none. */
final class TimedText {
  /** {@code aws logs tail} names the stream after the time, unless told {@code --format short}. */
  private static final Pattern TAIL =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{6})?\\+00:00) (?=\\S)");

  /** An export to S3, a short tail, or rows copied from the console. */
  private static final Pattern TIME_ONLY =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{3}(?:Z|[+-]\\d\\d:\\d\\d))?)(?:[ \\t]|$)");

  /** Where a time's seconds and their fraction stand. */
  private static final int SECONDS = 17;

  private static final int FRACTION = 20;

  private final ExportedEvents events;

  /** The streams that have had a line since the last skip. The others have been told of it. */
  private final Set<StreamScanner> written = new LinkedHashSet<>();

  private String stream = "";
  private long time;

  /** The last time that was parsed in full, and the start of its minute. */
  private String parsed = "";

  private long minute;

  private TimedText(ExportedEvents events) {
    this.events = events;
  }

  /** Whether a file that starts so is one. */
  static boolean starts(String head) {
    return head.lines()
        .limit(5)
        .map(ControlCharacters::strip)
        .anyMatch(line -> TAIL.matcher(line).lookingAt() || TIME_ONLY.matcher(line).lookingAt());
  }

  static void read(Reader text, ExportedEvents events) throws IOException {
    TimedText lines = new TimedText(events);
    LineJoiner.split(text, (unused, line) -> lines.accept(line));
  }

  private void accept(String raw) {
    if (StreamScanner.marksSkip(raw)) {
      written.forEach(scanner -> scanner.event(time, raw));
      written.clear();
      return;
    }
    String line = ControlCharacters.strip(raw);
    Matcher start = TAIL.matcher(line);
    boolean tail = start.lookingAt();
    boolean timed = tail || start.usePattern(TIME_ONLY).lookingAt();
    int message = timed ? start.end() : 0;
    if (tail) {
      int space = line.indexOf(' ', message);
      stream = line.substring(message, space < 0 ? line.length() : space);
      message = space < 0 ? line.length() : space + 1;
    }
    time = timed ? millis(start.group(1)) : time;
    StreamScanner scanner = events.scanner(stream);
    written.add(scanner);
    scanner.event(time, line.substring(message) + "\n");
  }

  /** Parsing is slow, and most lines share their minute with the one before. */
  private long millis(String text) {
    int within = 1_000 * Integer.parseInt(text, SECONDS, SECONDS + 2, 10);
    if (text.startsWith(".", FRACTION - 1)) {
      within += Integer.parseInt(text, FRACTION, FRACTION + 3, 10);
    }
    int zone = FRACTION - 1;
    while (zone < text.length() && "Z+-".indexOf(text.charAt(zone)) < 0) {
      zone++;
    }
    boolean sameMinute =
        text.length() == parsed.length()
            && text.regionMatches(0, parsed, 0, SECONDS)
            && text.regionMatches(zone, parsed, zone, text.length() - zone);
    if (minute <= 0 || !sameMinute) {
      parsed = text;
      minute = ExportedEvents.millis(text) - within;
    }
    return minute <= 0 ? 0 : minute + within;
  }
}
