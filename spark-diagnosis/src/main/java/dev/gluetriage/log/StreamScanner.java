package dev.gluetriage.log;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Milestone;
import dev.gluetriage.activity.Place;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Resources;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one stream, event by event, and keeps its error records and its signs of progress. */
public final class StreamScanner {
  private static final List<String> TROUBLE =
      Resources.rows("/log/trouble.txt").stream().map(row -> row.get(0)).toList();

  /**
   * How a script says that it has succeeded. A bare "done" may come from a {@code finally} block.
   */
  private static final Pattern DONE =
      Pattern.compile(
          "(?i)(?:the )?(?:glue |etl )?(?:job|script|run|pipeline)\\b[\\w ]{0,40}?(?:(?:committed|completed|finished|ended) successfully|succeeded)|successfully (?:committed|completed|finished) (?:the )?job|done\\b[,.!:]? [1-9].{0,60}$");

  private static final char[][] DONE_STARTS =
      inLowerCase(
          "the ",
          "glue ",
          "etl ",
          "job",
          "script",
          "run",
          "pipeline",
          "successfully co",
          "successfully fi",
          "done");

  private static final int MAX_DONE_LINE = 120;

  /**
   * INFO lines that are kept as warnings. YARN reports how an application ended at that level, and
   * Glue what pip said.
   */
  private static final char[][] KEPT_STARTS =
      inLowerCase(
          GlueAnalysis.MARK,
          "Final app status: FAILED",
          "Unregistering ApplicationMaster with FAILED",
          "STDError Stream");

  private final @Nullable String group;
  private final String name;
  private final Place place;
  private final boolean keepAll;
  private final LineJoiner joiner = new LineJoiner(this::line);
  private final ActivityParser activity = new ActivityParser();
  private final RecordBuffer buffer = new RecordBuffer();
  private @Nullable OpenRecord open;
  private boolean keepOpen;

  /** Whether the open record is one in which the script reports trouble as routine. */
  private boolean remark;

  /** The last line, if it was a routine one. */
  private @Nullable LineHeader routine;

  private long routineTime;

  /** The start of the latest task. It is kept only if an error or the stream's end follows it. */
  private @Nullable LogRecord lastTask;

  /** The script's latest line. */
  private @Nullable LineHeader said;

  private long saidTime;
  private long lastTime;

  /** A null group is that of saved text. */
  public StreamScanner(@Nullable String group, String name, Place place) {
    this.group = group;
    this.name = name;
    this.place = place;
    this.keepAll = StreamNames.holdsAdvice(name);
  }

  /** Whether a short text is more like Glue's message than like a piece of a log. */
  public static boolean readsAsMessage(String text) {
    return text.lines()
        .noneMatch(
            line ->
                LineHeader.parse(line) != null
                    || saysDone(LogLine.of(line))
                    || line.contains(Lines.TRACEBACK)
                    || line.contains(GlueAnalysis.MARK));
  }

  /** Takes a whole stream, in the order in which CloudWatch Logs would return it. */
  public StreamScanner events(List<LogEvent> events) {
    events.stream()
        .sorted(Comparator.comparingLong(LogEvent::time))
        .forEach(event -> event(event.time(), event.message()));
    return this;
  }

  /** Takes the next event. */
  public void event(long time, String message) {
    joiner.event(time, message);
  }

  /** Ends the stream, and reports to {@code gaps} if it was too much to keep. */
  public LogStream finish(Consumer<Gap> gaps) {
    joiner.finish();
    close();
    keepLastTask();
    if (said != null) {
      buffer.add(said.record(saidTime, new Milestone(Milestone.Type.SCRIPT_SAID)));
    }
    return new LogStream(group, name, place, buffer.records(gaps), activity.build(), lastTime);
  }

  /** Takes the next whole line. With a time of 0, the line's own counts. */
  public void line(long eventTime, LogLine line) {
    Cursor cursor = line.cursor();
    LineHeader header =
        cursor.sees("{\"") ? JsonLine.parse(line.toString()) : LineHeader.parse(cursor);
    long time =
        eventTime != 0
            ? eventTime
            : header != null && header.time() != 0 ? header.time() : lastTime;
    lastTime = time;
    // "ERROR: duplicate key" inside a database's message has a level, but starts no record.
    boolean quoted =
        header != null
            && header.time() == 0
            && line.cursor().sees("ERROR: ")
            && keepOpen
            && !remark;
    // A trace under an INFO line is an echo. It is followed to its end, only to be dropped.
    if (header == null && routine != null && introducesTrace(routine.text())) {
      open = new OpenRecord(routineTime, routine);
    }
    routine = null;
    if (header == null && saysDone(line)) {
      start(time, LineHeader.assumed(time, Level.INFO, line));
    } else if (header != null && !quoted) {
      start(time, header);
    } else if (open != null && open.continuesWith(time, line.toString())) {
      open.add(time, line.toString());
    } else if (header != null) {
      start(time, header);
    } else {
      close();
      bareLine(time, line);
    }
  }

  /** One with no header, which belongs to no record above it. */
  private void bareLine(long time, LogLine line) {
    String text = line.toString();
    boolean printed = group != null && group.endsWith("/output");
    // In saved text any line may be the one that someone chose to paste.
    boolean pasted = group == null && place == Place.UNKNOWN && !text.isBlank();
    if (keepAll
        || pasted
        || text.contains(Lines.TRACEBACK)
        || Lines.isJvmBanner(text)
        || Lines.PYTHON_FRAME.matcher(text).lookingAt()
        || TROUBLE.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains)) {
      start(time, LineHeader.assumed(time, Level.NONE, line));
    } else if (printed) {
      noteSaid(time, LineHeader.assumed(time, Level.INFO, line));
    }
  }

  private static boolean saysDone(LogLine line) {
    return line.length() <= MAX_DONE_LINE
        && line.startsWithAny(DONE_STARTS)
        && DONE.matcher(line.toString()).lookingAt();
  }

  private static char[][] inLowerCase(String... starts) {
    return Stream.of(starts)
        .map(start -> start.toLowerCase(Locale.ROOT).toCharArray())
        .toArray(char[][]::new);
  }

  private void start(long time, LineHeader header) {
    close();
    Milestone ofSpark = activity.accept(time, header);
    keepOpen = keepAll || header.level() != Level.INFO || header.rest().startsWithAny(KEPT_STARTS);
    boolean done = ofSpark == null && saysDone(header.rest());
    Milestone milestone = done ? new Milestone(Milestone.Type.SCRIPT_DONE) : ofSpark;
    boolean scripts = LogRecord.isScriptsLogger(header.logger());
    remark = !keepOpen && milestone == null && scripts && mentionsFailure(header.text());
    keepOpen |= remark;
    if (scripts && header.level() != Level.NONE && !header.logger().startsWith("py4j")) {
      noteSaid(time, header);
    }
    routine = keepOpen ? null : header;
    routineTime = time;
    if (keepOpen) {
      open =
          new OpenRecord(
              time, header.level() == Level.INFO && !remark ? header.asWarning() : header);
    } else if (milestone != null && milestone.type() == Milestone.Type.TASK_RUNNING) {
      lastTask = header.record(time, milestone);
    } else if (milestone != null) {
      buffer.add(header.record(time, milestone));
    }
  }

  /** A sentence starts with a letter, and a printed row or table does not. */
  private void noteSaid(long time, LineHeader line) {
    String text = line.text();
    if (place != Place.EXECUTOR
        && !text.isEmpty()
        && Character.isLetter(text.charAt(0))
        && !text.startsWith("Row(")) {
      said = line;
      saidTime = time;
    }
  }

  private static boolean mentionsFailure(String text) {
    return introducesTrace(text)
        || text.contains("error")
        || text.contains("Fail")
        || text.contains("FAIL");
  }

  private static boolean introducesTrace(String text) {
    return text.contains("Exception")
        || text.contains("Error")
        || text.contains("failed")
        || text.contains("Traceback");
  }

  private void keepLastTask() {
    if (lastTask != null) {
      buffer.add(lastTask);
    }
    lastTask = null;
  }

  private void close() {
    if (open != null && keepOpen) {
      keepLastTask();
      buffer.add(GlueAnalysis.unpack(open.close()));
    }
    open = null;
    keepOpen = false;
  }
}
