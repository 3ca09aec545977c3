package dev.gluetriage.log;

import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.evidence.LogRecord.Level;
import dev.gluetriage.evidence.LogStream;
import dev.gluetriage.evidence.Place;
import java.io.IOException;
import java.io.Reader;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one stream, event by event, and keeps its error records and its signs of progress. */
public final class StreamScanner {
  /** Words that make a line with no header and no exception worth keeping. */
  private static final Pattern TROUBLE =
      Pattern.compile(
          "(?i)error|exception|fail|fatal|denied|killed|unable to|cannot |could not|not found|no space left|out of memory|timed out");

  private static final Pattern INTRODUCES_TRACE =
      Pattern.compile("Exception|Error|failed|Traceback");

  private final LineJoiner joiner = new LineJoiner(this::line);
  private final RecordBuffer buffer = new RecordBuffer();
  private @Nullable OpenRecord open;
  private boolean keepOpen;
  private long lastTime;

  /** Scans a whole stream, in the order in which CloudWatch Logs would return it. */
  public static StreamScanner of(List<LogEvent> events) {
    StreamScanner scanner = new StreamScanner();
    events.stream()
        .sorted(Comparator.comparingLong(LogEvent::time))
        .forEach(event -> scanner.event(event.time(), event.message()));
    return scanner;
  }

  /** Takes saved text, whose times are read from its lines. */
  public void text(Reader text) throws IOException {
    char[] chunk = new char[65_536];
    for (int length = text.read(chunk); length >= 0; length = text.read(chunk)) {
      joiner.chunk(0, new String(chunk, 0, length));
    }
  }

  /** Takes the next event. */
  public void event(long time, String message) {
    joiner.event(time, message);
  }

  /** Ends the stream, and reports to {@code gaps} if it was too much to keep. */
  public LogStream finish(@Nullable String group, String name, Place place, Consumer<Gap> gaps) {
    joiner.finish();
    close();
    if (buffer.overflowed()) {
      gaps.accept(
          Gap.inLogs(
              "A log stream holds more distinct errors than can be kept; its oldest were skipped."));
    }
    return new LogStream(group, name, place, buffer.records(), lastTime);
  }

  private void line(long eventTime, String raw) {
    String line = ControlCharacters.strip(raw);
    LineHeader header = LineHeader.parse(line);
    long time =
        eventTime != 0
            ? eventTime
            : header != null && header.time() != 0 ? header.time() : lastTime;
    lastTime = time;
    // "ERROR: duplicate key" inside a database's message has a level, but starts no record.
    boolean quoted = header != null && header.time() == 0 && line.startsWith("ERROR: ") && keepOpen;
    if (header != null && !quoted) {
      start(time, header);
    } else if (open != null && open.continuesWith(time, line)) {
      open.add(time, line);
    } else if (header != null) {
      start(time, header);
    } else {
      close();
      if (line.contains(Lines.TRACEBACK)
          || Lines.isOutOfMemoryBanner(line)
          || Lines.PYTHON_FRAME.matcher(line).lookingAt()
          || TROUBLE.matcher(line).find()) {
        start(time, new LineHeader(time, Level.NONE, "", "", line));
      }
    }
  }

  private void start(long time, LineHeader header) {
    close();
    keepOpen = header.level() != Level.INFO;
    if (!keepOpen && Milestone.parse(header.text()) != null) {
      buffer.add(new LogRecord(time, Level.INFO, header.logger(), header.thread(), header.text()));
    }
    // A trace under an INFO line is an echo. It is followed to its end, only to be dropped.
    if (keepOpen || INTRODUCES_TRACE.matcher(header.text()).find()) {
      open = new OpenRecord(time, header);
    }
  }

  private void close() {
    if (open != null && keepOpen) {
      buffer.add(open.close());
    }
    open = null;
    keepOpen = false;
  }
}
