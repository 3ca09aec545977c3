package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Background;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Splits saved text into lines. Unlike a plain reader, it bounds their length. */
public final class PlainText {
  private static final int CHUNK_CHARS = 500_000;

  private PlainText() {}

  /** For a log as its process wrote it, whose times are read from its lines. */
  public static void read(Reader text, StreamScanner scanner) throws IOException {
    split(text, scanner::line);
  }

  /** Gives each line a time of 0. Another core decodes the next chunk meanwhile. */
  static void split(Reader text, LineJoiner.Sink sink) throws IOException {
    LineJoiner joiner = new LineJoiner(sink);
    char[] buffer = new char[CHUNK_CHARS];
    try {
      for (String chunk = next(text, buffer); !chunk.isEmpty(); ) {
        Background<String> ahead = Background.start(() -> next(text, buffer));
        joiner.chunk(0, chunk);
        chunk = ahead.join();
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    joiner.finish();
  }

  private static String next(Reader text, char[] buffer) {
    String chunk = new String(buffer, 0, Uncheck.getAsInt(() -> IOUtils.read(text, buffer)));
    // A lone carriage return ends a line too. One before a line feed leaves only a blank line.
    return chunk.indexOf('\r') < 0 ? chunk : chunk.replace("\r\n", "\n").replace('\r', '\n');
  }
}
