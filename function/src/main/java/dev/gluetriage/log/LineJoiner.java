package dev.gluetriage.log;

import dev.gluetriage.support.ControlCharacters;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns one stream's events into whole lines.
 *
 * <p>Some streams carry one line an event, with no line break at its end. Others carry chunks that
 * can stop anywhere. An unfinished event is therefore always joined to the next in a stream whose
 * events end in line breaks. Elsewhere it is joined only if it held several lines, and the next
 * does not plainly start one.
 */
public final class LineJoiner {
  /** Longer lines are cut. */
  static final int MAX_LINE = 32_768;

  private static final Pattern LINE_START =
      Pattern.compile(
          "\\tat |\\t\\.\\.\\. |  +\\S|Caused by: |: [a-z]++\\.|#|Traceback \\(|Driver stacktrace|During handling|The above exception|Exception in thread ");
  private static final Pattern OPEN_NAME =
      Pattern.compile("(?<![\\w./])(?:java|javax|org|com|py4j|pyspark|software)\\.[\\w.$]*+$");
  private static final Pattern NAME_END = Pattern.compile("[\\w.$]*+");
  private static final Pattern EXCEPTION_NAME = Pattern.compile(Lines.EXCEPTION_NAME);

  /** Receives each line with the time of the event in which it began. */
  public interface Sink {
    void line(long time, String line);
  }

  private final Sink sink;
  private final StringBuilder open = new StringBuilder();
  private long openTime;
  private boolean endsWithBreaks;
  private boolean endsWithoutBreaks;
  private boolean wasCut;
  private boolean lastHadBreak;

  public LineJoiner(Sink sink) {
    this.sink = sink;
  }

  /** A stream's whole lines, each with its time, in groups that start at a logger's header. */
  public static List<List<LogEvent>> records(List<LogEvent> events) {
    List<List<LogEvent>> records = new ArrayList<>();
    LineJoiner joiner =
        new LineJoiner(
            (time, raw) -> {
              String line = ControlCharacters.strip(raw);
              LineHeader header = LineHeader.parse(line);
              if (records.isEmpty() || (header != null && header.time() != 0)) {
                records.add(new ArrayList<>());
              }
              records.get(records.size() - 1).add(new LogEvent(time, line));
            });
    events.forEach(event -> joiner.event(event.time(), event.message()));
    joiner.finish();
    return records;
  }

  void event(long time, String message) {
    if (!open.isEmpty() && !continues(message)) {
      finish();
    }
    if (!message.isEmpty()) {
      chunk(time, message);
    }
  }

  /** Takes text that is known to go on from where the last stopped. */
  public void chunk(long time, String message) {
    int from = 0;
    for (int end = message.indexOf('\n'); end >= 0; end = message.indexOf('\n', from)) {
      if (open.isEmpty()
          && end - from < MAX_LINE
          && (end == from || message.charAt(end - 1) != '\r')) {
        sink.line(time, message.substring(from, end));
      } else {
        append(time, message, from, end);
        emit();
      }
      from = end + 1;
    }
    append(time, message, from, message.length());
    lastHadBreak = from > 0;
    endsWithBreaks |= from == message.length() && !message.isBlank();
  }

  public void finish() {
    if (!open.isEmpty()) {
      emit();
    }
  }

  private boolean continues(String next) {
    if (next.startsWith("\n")) {
      return true;
    }
    String start = next.indexOf('\n') < 0 ? next : next.substring(0, next.indexOf('\n'));
    LineHeader header = LineHeader.parse(start);
    if (header != null && header.time() != 0) {
      endsWithoutBreaks = true;
      return false;
    }
    if ((endsWithBreaks && !endsWithoutBreaks) || splitsExceptionName(next)) {
      return true;
    }
    boolean startsLine =
        header != null || LINE_START.matcher(start).lookingAt() || Lines.isException(start);
    wasCut = (wasCut || lastHadBreak || open.length() >= MAX_LINE) && !startsLine;
    return wasCut;
  }

  /** "java.lang.OutOf" then "MemoryError" must not read as Python's MemoryError. */
  private boolean splitsExceptionName(String next) {
    Matcher head = OPEN_NAME.matcher(open.substring(Math.max(0, open.length() - 200)));
    Matcher tail = NAME_END.matcher(next);
    return tail.lookingAt()
        && tail.end() > 0
        && head.find()
        && !EXCEPTION_NAME.matcher(head.group()).matches()
        && EXCEPTION_NAME.matcher(head.group() + tail.group()).matches();
  }

  private void append(long time, String message, int from, int to) {
    if (open.isEmpty()) {
      openTime = time;
    }
    open.append(message, from, Math.min(to, from + MAX_LINE - open.length()));
  }

  private void emit() {
    int end = open.length();
    if (end >= MAX_LINE) {
      // Half a secret would not be recognised as one, so the cut word goes whole.
      end = Math.max(0, open.lastIndexOf(" "));
    } else if (end > 0 && open.charAt(end - 1) == '\r') {
      end--;
    }
    sink.line(openTime, open.substring(0, end));
    open.setLength(0);
  }
}
