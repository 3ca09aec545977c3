package dev.gluetriage.log;

import dev.gluetriage.support.ControlCharacters;
import java.util.ArrayList;
import java.util.Arrays;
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

  private static final char[] NOTHING = {};
  private static final Pattern LINE_START =
      Pattern.compile(
          "\\tat |\\t\\.\\.\\. |  +\\S|Caused by: |: [a-z]++\\.|#|Traceback \\(|Driver stacktrace|During handling|The above exception|Exception in thread ");
  private static final Pattern OPEN_NAME =
      Pattern.compile("(?<![\\w./])(?:java|javax|org|com|py4j|pyspark|software)\\.[\\w.$]*+$");
  private static final Pattern NAME_END = Pattern.compile("[\\w.$]*+");
  private static final Pattern EXCEPTION_NAME = Pattern.compile(Lines.EXCEPTION_NAME);

  /** Receives each line with the time of the event in which it began. */
  public interface Sink {
    void line(long time, LogLine line);
  }

  private final Sink sink;
  private final boolean returnEndsLine;
  private char[] open = NOTHING;

  /** Whether the open line may hold control characters. */
  private boolean unusual;

  private long openTime;
  private boolean endsWithBreaks;
  private boolean endsWithoutBreaks;
  private boolean wasCut;
  private boolean lastHadBreak;

  LineJoiner(Sink sink) {
    this(sink, false);
  }

  /** In a saved file, though not in an event, a lone carriage return ends a line. */
  public LineJoiner(Sink sink, boolean returnEndsLine) {
    this.sink = sink;
    this.returnEndsLine = returnEndsLine;
  }

  /** A stream's whole lines, each with its time, in groups that start at a logger's header. */
  public static List<List<LogEvent>> records(List<LogEvent> events) {
    List<List<LogEvent>> records = new ArrayList<>();
    LineJoiner joiner =
        new LineJoiner(
            (time, line) -> {
              LineHeader header = LineHeader.parse(line.cursor());
              if (records.isEmpty() || (header != null && header.time() != 0)) {
                records.add(new ArrayList<>());
              }
              records.get(records.size() - 1).add(new LogEvent(time, line.toString()));
            });
    events.forEach(event -> joiner.event(event.time(), event.message()));
    joiner.finish();
    return records;
  }

  void event(long time, String message) {
    if (open.length > 0 && !continues(message)) {
      finish();
    }
    if (!message.isEmpty()) {
      chunk(time, message.toCharArray(), message.length());
      lastHadBreak = message.indexOf('\n') >= 0;
      endsWithBreaks |= message.endsWith("\n") && !message.isBlank();
    }
  }

  /** Takes text that is known to go on from where the last stopped. */
  public void chunk(long time, char[] text, int length) {
    int from = 0;
    for (int at = skipPrintable(text, 0, length);
        at < length;
        at = skipPrintable(text, at + 1, length)) {
      if (text[at] == '\n' || (text[at] == '\r' && returnEndsLine)) {
        append(time, text, from, at);
        emit();
        at += text[at] == '\r' && at + 1 < length && text[at + 1] == '\n' ? 1 : 0;
        from = at + 1;
      } else {
        unusual |= text[at] != '\t';
      }
    }
    append(time, text, from, length);
  }

  private static int skipPrintable(char[] text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (!ControlCharacters.isPrintableAscii(text[at])) {
        return at;
      }
    }
    return to;
  }

  public void finish() {
    if (open.length > 0) {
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
    wasCut = (wasCut || lastHadBreak || open.length >= MAX_LINE) && !startsLine;
    return wasCut;
  }

  /** "java.lang.OutOf" then "MemoryError" must not read as Python's MemoryError. */
  private boolean splitsExceptionName(String next) {
    int looked = Math.min(open.length, 200);
    Matcher head = OPEN_NAME.matcher(new String(open, open.length - looked, looked));
    Matcher tail = NAME_END.matcher(next);
    return tail.lookingAt()
        && tail.end() > 0
        && head.find()
        && !EXCEPTION_NAME.matcher(head.group()).matches()
        && EXCEPTION_NAME.matcher(head.group() + tail.group()).matches();
  }

  private void append(long time, char[] text, int from, int to) {
    int added = Math.min(to - from, MAX_LINE - open.length);
    if (open.length == 0) {
      openTime = time;
      open = Arrays.copyOfRange(text, from, from + added);
    } else if (added > 0) {
      open = Arrays.copyOf(open, open.length + added);
      System.arraycopy(text, from, open, open.length - added, added);
    }
  }

  private void emit() {
    if (open.length >= MAX_LINE) {
      // Half a secret would not be recognised as one, so the cut word goes whole.
      open = Arrays.copyOf(open, Math.max(0, new String(open).lastIndexOf(' ')));
    }
    sink.line(openTime, unusual ? LogLine.of(new String(open)) : new LogLine(open, 0));
    open = NOTHING;
    unusual = false;
  }
}
