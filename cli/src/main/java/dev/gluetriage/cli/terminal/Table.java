package dev.gluetriage.cli.terminal;

import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of text in columns. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  public Table row(Object... cells) {
    rows.add(Stream.of(cells).map(cell -> Clip.to(60, Wording.oneLine(cell.toString()))).toList());
    return this;
  }

  @Override
  public String toString() {
    String layout =
        IntStream.range(0, rows.get(0).size())
            .mapToObj(column -> "%-" + width(column) + "s")
            .collect(Collectors.joining("  "));
    return rows.stream()
        .map(row -> layout.formatted(row.toArray()).stripTrailing())
        .collect(Collectors.joining("\n"));
  }

  private int width(int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).reduce(1, Math::max);
  }
}
