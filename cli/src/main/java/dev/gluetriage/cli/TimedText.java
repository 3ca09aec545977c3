package dev.gluetriage.cli;

import dev.gluetriage.log.ControlCharacters;
import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.StreamScanner;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text in which each event starts with its time. Its further lines have none. */
final class TimedText {
  /** {@code aws logs tail} names the stream after the time, unless told {@code --format short}. */
  private static final Pattern TAIL =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{6})?\\+00:00) (\\S++) ?");

  /** An export to S3, a short tail, or rows copied from the console. */
  private static final Pattern TIME_ONLY =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{3}(?:Z|[+-]\\d\\d:\\d\\d))?)(?:[ \\t]|$)");

  private final ExportedEvents events;
  private String stream = "";
  private long time;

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
      events.scanners().forEach(scanner -> scanner.event(time, raw));
      return;
    }
    String line = ControlCharacters.strip(raw);
    Matcher start = TAIL.matcher(line);
    boolean tail = start.lookingAt();
    boolean timed = tail || start.usePattern(TIME_ONLY).lookingAt();
    stream = tail ? start.group(2) : stream;
    time = timed ? ExportedEvents.millis(start.group(1)) : time;
    events.scanner(stream).event(time, line.substring(timed ? start.end() : 0) + "\n");
  }
}
