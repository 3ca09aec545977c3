package dev.gluetriage.log;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogRecord.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** A record whose lines are still arriving. It keeps the top of each stack, and every cause. */
final class OpenRecord {
  private static final int FRAMES_PER_STACK = 40;
  private static final int HEAD_CHARS = 48_000;
  private static final int TAIL_CHARS = 16_000;
  private static final long PAUSE_MILLIS = 5_000;

  /** What a script's {@code finally} block prints is no part of the error above it. */
  private static final Pattern CLOSING_WORD =
      Pattern.compile("(?i)(?:done|finished|exiting|end)\\W{0,3}");

  private final long time;
  private final LineHeader header;
  private final StringBuilder head;
  private final Deque<String> tail = new ArrayDeque<>();
  private int tailChars;
  private int frames;
  private long lastTime;
  private String lastLine;
  private boolean hasStack;

  OpenRecord(long time, LineHeader header) {
    this.time = time;
    this.header = header;
    this.head = new StringBuilder(header.text());
    this.lastTime = time;
    this.lastLine = header.text();
  }

  /** Whether a line with no header goes on with this record, or starts something new. */
  boolean continuesWith(long lineTime, String line) {
    if (line.isBlank()
        || Lines.isJavaFrame(line)
        || line.startsWith("Caused by: ")
        || Lines.chainsTracebacks(line)) {
      return true;
    }
    if (Lines.isJvmBanner(line)
        || line.startsWith("Exception in thread ")
        || (hasStack && CLOSING_WORD.matcher(line).matches())
        || lineTime - lastTime > PAUSE_MILLIS) {
      return false;
    }
    if (line.stripLeading().startsWith(Lines.TRACEBACK)) {
      boolean logged = header.level() == Level.ERROR && !hasStack && lineTime - time < 1000;
      return logged
          || Lines.chainsTracebacks(lastLine)
          || lastLine.contains("Python worker")
          || lastLine.stripTrailing().endsWith("Exception:");
    }
    // A Java stack ends at its last frame; an exception after that is the next error.
    return !(Lines.isJavaFrame(lastLine) && Lines.isException(line));
  }

  void add(long lineTime, String line) {
    lastTime = lineTime;
    if (line.isBlank()) {
      return;
    }
    lastLine = line;
    boolean javaFrame = Lines.isJavaFrame(line);
    hasStack |= javaFrame || line.contains(Lines.TRACEBACK);
    frames = javaFrame ? frames + 1 : 0;
    if (frames > FRAMES_PER_STACK) {
      return;
    }
    if (head.length() < HEAD_CHARS) {
      head.append('\n').append(line);
      return;
    }
    // Python puts the exception last and Java its root cause, so an endless trace loses its middle.
    tail.addLast(line);
    tailChars += line.length();
    while (tailChars > TAIL_CHARS && tail.size() > 1) {
      tailChars -= tail.removeFirst().length();
    }
  }

  LogRecord close() {
    tail.forEach(line -> head.append('\n').append(line));
    return new LogRecord(time, header.level(), header.logger(), header.thread(), head.toString());
  }
}
