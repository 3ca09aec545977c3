package dev.gluetriage.log;

import dev.gluetriage.support.Background;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Parses one batch of lines on another core while the one before it is scanned. */
public final class LineBatches<T> {
  private static final int BATCH_CHARS = 200_000;

  private final Function<String, T> parser;
  private final Consumer<T> scanner;
  private List<String> batch = new ArrayList<>();
  private int chars;
  private Background<List<T>> parsing = Background.start(List::of);

  private LineBatches(Function<String, T> parser, Consumer<T> scanner) {
    this.parser = parser;
    this.scanner = scanner;
  }

  /** The scanner gets the lines in order, on the caller's thread. */
  public static <T> void read(Reader text, Function<String, T> parser, Consumer<T> scanner)
      throws IOException {
    LineBatches<T> batches = new LineBatches<>(parser, scanner);
    LineJoiner.split(text, (unused, line) -> batches.add(line));
    batches.handOver();
    batches.parsing.join().forEach(scanner);
  }

  private void add(String line) {
    batch.add(line);
    chars += line.length() + 16;
    if (chars > BATCH_CHARS) {
      handOver();
    }
  }

  private void handOver() {
    List<String> lines = batch;
    Background<List<T>> before = parsing;
    parsing = Background.start(() -> lines.stream().map(parser).toList());
    batch = new ArrayList<>();
    chars = 0;
    before.join().forEach(scanner);
  }
}
