package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.log.Cursor;
import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.LogLine;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Background;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Splits saved text into lines. Unlike a plain reader, it bounds their length. */
public final class PlainText {
  private static final int CHUNK_CHARS = 250_000;

  private final Reader text;
  private final char[] buffer = new char[CHUNK_CHARS];
  private List<LogLine> ready = new ArrayList<>();
  private final LineJoiner joiner = new LineJoiner((time, line) -> ready.add(line), true);
  private boolean ended;

  private PlainText(Reader text) {
    this.text = text;
  }

  /** For a log as its process wrote it, whose times are read from its lines. */
  public static void read(Reader text, StreamScanner scanner) throws IOException {
    split(text, line -> scanner.line(0, line));
  }

  /** Another core decodes and splits the next chunk while the sink takes the lines of the last. */
  static void split(Reader text, Consumer<LogLine> sink) throws IOException {
    PlainText file = new PlainText(text);
    try {
      for (List<LogLine> lines = file.nextLines(); !lines.isEmpty(); ) {
        Background<List<LogLine>> ahead = Background.start(file::nextLines);
        lines.forEach(sink);
        lines = ahead.join();
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /**
   * Airflow's Glue hook and {@code --output text} put a tab before an event's first line only, so a
   * frame's single tab is its own.
   */
  static LogLine untabbed(LogLine line) {
    Cursor cursor = line.cursor();
    return cursor.skip('\t') && !cursor.sees("at ") && !cursor.sees("... ") ? cursor.rest() : line;
  }

  /** Empty at the end. */
  private List<LogLine> nextLines() {
    ready = new ArrayList<>();
    while (ready.isEmpty() && !ended) {
      int length = Uncheck.getAsInt(() -> IOUtils.read(text, buffer));
      joiner.chunk(0, buffer, length);
      ended = length < buffer.length;
      if (ended) {
        joiner.finish();
      }
    }
    return ready;
  }
}
