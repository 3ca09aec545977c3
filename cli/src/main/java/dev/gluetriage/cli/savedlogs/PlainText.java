package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.LogLine;
import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Background;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;

/** Splits saved text into lines. Unlike a plain reader, it bounds their length. */
public final class PlainText {
  private static final int CHUNK_CHARS = Integer.getInteger("chunk", 250_000);

  private PlainText() {}

  /** For a log as its process wrote it, whose times are read from its lines. */
  public static void read(Reader text, StreamScanner scanner) throws IOException {
    split(text, LogLine::new, line -> scanner.line(0, line));
  }

  /** Gives each line to {@code parse} on another core, and the results to the sink, in order. */
  static <T> void split(Reader text, Function<String, T> parse, Consumer<T> sink)
      throws IOException {
    List<T> parsed = new ArrayList<>();
    LineJoiner joiner = new LineJoiner((time, line) -> parsed.add(parse.apply(line)));
    char[] buffer = new char[CHUNK_CHARS];
    for (String chunk = next(text, buffer); !chunk.isEmpty(); ) {
      List<T> ready = new ArrayList<>(parsed);
      parsed.clear();
      String current = chunk;
      Background<Boolean> parsing =
          Background.start(Executors.callable(() -> joiner.chunk(0, withLineFeeds(current)), true));
      ready.forEach(sink);
      try {
        chunk = next(text, buffer);
      } catch (IOException e) {
        // What was read before a limit or a broken end still counts.
        parsing.join();
        parsed.forEach(sink);
        throw e;
      }
      parsing.join();
    }
    joiner.finish();
    parsed.forEach(sink);
  }

  private static String next(Reader text, char[] buffer) throws IOException {
    return new String(buffer, 0, IOUtils.read(text, buffer));
  }

  /** A lone carriage return ends a line too. One before a line feed leaves only a blank line. */
  private static String withLineFeeds(String chunk) {
    return chunk.indexOf('\r') < 0 ? chunk : chunk.replace("\r\n", "\n").replace('\r', '\n');
  }
}
