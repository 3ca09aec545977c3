package dev.gluetriage.log;

import dev.gluetriage.support.Background;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Parses one batch of lines on another core while the one before it is scanned. */
final class LineBatches {
  private static final int BATCH_CHARS = 200_000;

  private final Consumer<Line> scanner;
  private List<String> batch = new ArrayList<>();
  private int chars;
  private Background<List<Line>> parsing = Background.start(List::of);

  LineBatches(Consumer<Line> scanner) {
    this.scanner = scanner;
  }

  void add(String line) {
    batch.add(line);
    chars += line.length() + 16;
    if (chars > BATCH_CHARS) {
      handOver();
    }
  }

  void finish() {
    handOver();
    parsing.join().forEach(scanner);
  }

  private void handOver() {
    List<String> lines = batch;
    Background<List<Line>> before = parsing;
    parsing = Background.start(() -> lines.stream().map(Line::of).toList());
    batch = new ArrayList<>();
    chars = 0;
    before.join().forEach(scanner);
  }
}
