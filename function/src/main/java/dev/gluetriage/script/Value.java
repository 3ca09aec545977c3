package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an expression of a script comes to, as far as that can be told without running it. */
public sealed interface Value {

  /** Where the stretch of a string from {@code offset} on was written. */
  record Origin(int offset, SourceFile file, int position) {}

  /** A string, or a number as one. */
  record Text(String text, List<Origin> origins) implements Value {
    /** Stands for a part that is not known. */
    public static final String HOLE = "\uFFFC";

    static Text of(String text) {
      return new Text(text, List.of());
    }

    static Text of(Value value) {
      return value instanceof Text known ? known : of(HOLE);
    }

    Text plus(Text more) {
      Stream<Origin> moved =
          more.origins.stream()
              .map(
                  origin ->
                      new Origin(
                          origin.offset() + text.length(), origin.file(), origin.position()));
      return new Text(text + more.text, Stream.concat(origins.stream(), moved).toList());
    }

    Text slice(int from, int to) {
      Stream<Origin> later =
          origins.stream()
              .filter(origin -> origin.offset() > from && origin.offset() < to)
              .map(origin -> new Origin(origin.offset() - from, origin.file(), origin.position()));
      return new Text(
          text.substring(from, to), Stream.concat(originOf(from).stream(), later).toList());
    }

    /** Where this character was written. */
    public Optional<Origin> originOf(int index) {
      return origins.stream()
          .filter(origin -> origin.offset() <= index)
          .reduce((earlier, later) -> later)
          .map(
              origin ->
                  new Origin(
                      0,
                      origin.file(),
                      Math.min(
                          origin.file().text().length(),
                          origin.position() + index - origin.offset())));
    }
  }

  /** A list or a tuple. The script may add to it. */
  record Items(List<Value> items) implements Value {}

  /** A dict or a map. The script may add to it. */
  record Entries(Map<String, Value> entries) implements Value {}

  /** A DataFrame, a DynamicFrame or an RDD. */
  record Frame(Step step) implements Value {}

  /** A reader, or the writer of a frame, with its options so far. */
  record ReaderOrWriter(@Nullable Step frame, Map<String, Value> options) implements Value {}

  /** Something that a column's expression will do to the frame that it is used on. */
  record Effect(
      Operation operation, String method, Site site, List<String> keys, Site definition) {}

  /**
   * A column, a window, or anything of a library's.
   *
   * @param path how it was reached, such as {@code F.col} or {@code spark.read}
   * @param columns those that it names; for a window, its partition keys
   * @param equated those that it compares for equality, as a join's condition does
   */
  record Opaque(String path, List<String> columns, List<String> equated, List<Effect> effects)
      implements Value {
    public static final Opaque UNKNOWN = at("");

    static Opaque at(String path) {
      return new Opaque(path, List.of(), List.of(), List.of());
    }
  }

  /** One of the script's own functions, or a class. */
  record Code(Node node, Scope scope, @Nullable Value self) implements Value {}

  /** An object, or one of the script's own modules. */
  record Members(Scope scope) implements Value {}

  /** The strings and the columns' names that it is, or that it lists. */
  default List<String> names() {
    if (this instanceof Items list) {
      return list.items().stream()
          .flatMap(item -> item instanceof Items ? Stream.empty() : item.names().stream())
          .toList();
    }
    return this instanceof Text text
        ? List.of(text.text())
        : this instanceof Opaque column ? column.columns() : List.of();
  }

  /** Its items if it is a list, or else itself. */
  default Stream<Value> spread() {
    return this instanceof Items list ? List.copyOf(list.items()).stream() : Stream.of(this);
  }
}
