package dev.gluetriage.script;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an expression of a script comes to, as far as that can be told without running it. */
public sealed interface Value {
  /** Where the stretch of a string from {@code offset} on was written. */
  record Origin(int offset, SourceFile file, int position) {}

  /**
   * A string, or a number as one.
   *
   * @param changing whether a part of it may be different in a rerun
   */
  record Text(String text, List<Origin> origins, boolean changing) implements Value {
    /** Stands for a part that is not known. */
    public static final String HOLE = "\uFFFC";

    static Text of(String text) {
      return new Text(text, List.of(), false);
    }

    static Text of(Value value) {
      return value instanceof Text known
          ? known
          : new Text(HOLE, List.of(), Values.mayChange(Stream.of(value)));
    }

    /** False if a part of it could not be worked out, or was redacted. */
    public boolean isKnown() {
      return !text.contains(HOLE) && !Mask.isIn(text);
    }

    Text plus(Text more) {
      Stream<Origin> moved =
          more.origins.stream()
              .map(
                  origin ->
                      new Origin(
                          origin.offset() + text.length(), origin.file(), origin.position()));
      return new Text(
          text + more.text,
          Stream.concat(origins.stream(), moved).toList(),
          changing || more.changing);
    }

    Text slice(int from, int to) {
      Stream<Origin> later =
          origins.stream()
              .filter(origin -> origin.offset() > from && origin.offset() < to)
              .map(origin -> new Origin(origin.offset() - from, origin.file(), origin.position()));
      return new Text(
          text.substring(from, to),
          Stream.concat(originOf(from).stream(), later).toList(),
          changing);
    }

    /** Where this character was written. */
    Optional<Origin> originOf(int index) {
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

  /**
   * A list or a tuple, with each item under its index. What is under {@link Text#HOLE} stands for
   * any number of further items.
   */
  record Items(Slots slots) implements Value {
    private static final int MAX_ITEMS = 1_000;

    static Items of(List<? extends Value> items) {
      Map<String, Value> byIndex = new LinkedHashMap<>();
      items.stream().limit(MAX_ITEMS).forEach(item -> byIndex.put("" + byIndex.size(), item));
      if (items.size() > MAX_ITEMS) {
        byIndex.put(Text.HOLE, Values.either(items.subList(MAX_ITEMS, items.size())));
      }
      return new Items(new Slots(byIndex));
    }

    /** A list of unknown length. */
    static Items ofMany(Value item) {
      return new Items(new Slots(Map.of(Text.HOLE, item)));
    }

    /** All that it may hold. */
    public List<Value> items() {
      return slots.all().values().stream().map(Value::present).toList();
    }

    /** Whether it holds just its items, in their order. */
    public boolean isExact() {
      return !slots.all().containsKey(Text.HOLE)
          && slots.all().values().stream().noneMatch(Value::mayBeAbsent);
    }

    /** Whether a rerun may find more or fewer items. */
    boolean mayChangeInLength() {
      return Values.mayChange(Stream.of(slots.get(Text.HOLE)));
    }

    boolean isFull() {
      return slots.all().size() >= MAX_ITEMS;
    }
  }

  /** A dict or a map. What is under {@link Text#HOLE} may be under any other key. */
  record Entries(Slots slots) implements Value {
    static Entries of(Map<String, Value> entries) {
      return new Entries(new Slots(entries));
    }

    public Map<String, Value> entries() {
      return slots.all();
    }
  }

  /** A DataFrame, a DynamicFrame or an RDD. */
  record Frame(Step step, FrameType type) implements Value {}

  /** A reader, the writer of a frame, or one of Glue's sinks. Its methods change its options. */
  record ReaderOrWriter(Role role, @Nullable Step frame, Slots settings) implements Value {
    enum Role {
      READER,
      STREAM_READER,
      WRITER,
      STREAM_WRITER,
      GLUE_SINK,
      /** It has a frame once a merge into it has begun. */
      DELTA_TABLE
    }
  }

  /** Something that a column's expression will do to the frame that it is used on. */
  record Effect(
      Operation operation, String method, Site site, List<String> keys, Site definition) {}

  /**
   * A column, a window, or anything of a library's.
   *
   * @param path how it was reached, such as {@code F.col} or {@code spark.read}
   * @param columns those that it names; for a window, its partition keys
   * @param equated those that it compares for equality, as a join's condition does
   * @param changing whether it may be different in a rerun, as the time or what was read may
   */
  record Opaque(
      String path,
      Nature nature,
      List<String> columns,
      List<String> equated,
      List<Effect> effects,
      boolean changing)
      implements Value {
    public static final Opaque UNKNOWN = at("", Nature.UNKNOWN);
    static final Opaque DATA = at("", Nature.DATA);
    static final Opaque CHANGING = DATA.changingIf(true);
    static final Opaque NONE = at("None", Nature.DATA);

    /** What a variable, an item or an entry holds while it is not there. */
    static final Opaque ABSENT = at("<absent>", Nature.DATA);

    public Opaque {
      changing |= nature != Nature.DATA && nature != Nature.COLUMN;
    }

    static Opaque at(String path, Nature nature) {
      return new Opaque(path, nature, List.of(), List.of(), List.of(), false);
    }

    static Opaque column(List<String> columns) {
      return column(columns, List.of(), List.of());
    }

    static Opaque column(List<String> columns, List<String> equated, List<Effect> effects) {
      return new Opaque("", Nature.COLUMN, columns, equated, effects, false);
    }

    Opaque reached(String newPath, Nature newNature) {
      return new Opaque(newPath, newNature, columns, equated, effects, changing);
    }

    Opaque equating(List<String> keys) {
      return new Opaque(path, nature, columns, keys, effects, changing);
    }

    Opaque changingIf(boolean changes) {
      return new Opaque(path, nature, columns, equated, effects, changing || changes);
    }
  }

  /**
   * One of the script's own functions.
   *
   * @param given the arguments that it already has: a method's object, or those of a partial
   * @param wrapped whether a library's decorator may call it again, or catch what it raises
   */
  record Code(Node node, Scope scope, List<Value> given, Map<String, Value> named, boolean wrapped)
      implements Value {
    Code with(List<Value> more, Map<String, Value> byName) {
      return new Code(
          node, scope, Stream.concat(given.stream(), more.stream()).toList(), byName, wrapped);
    }
  }

  /** The default of a data class's field, which this function makes anew for each object. */
  record Factory(Value function) implements Value {}

  /** A function that Spark runs on each row. */
  record Udf(Value function) implements Value {}

  /** One of the script's own classes. */
  record OwnClass(Node node, Scope members, List<Value> ancestors) implements Value {
    List<Value> withAncestors() {
      return Stream.concat(Stream.of(this), ancestors.stream()).toList();
    }
  }

  /**
   * An object, or one of the script's own modules.
   *
   * @param types where to look for a member that it lacks, in order
   */
  record Members(Scope scope, List<Value> types) implements Value {}

  /** What branches have left different: it is one of these, and which one is not known. */
  record OneOf(List<Value> options) implements Value {}

  static Value either(Value one, Value other) {
    return Values.either(List.of(one, other));
  }

  /** All that it may be. */
  default List<Value> options() {
    return List.of(this);
  }

  default boolean mayBeAbsent() {
    return options().contains(Opaque.ABSENT);
  }

  /** With this in the place of its being absent. */
  default Value orElse(Value fallback) {
    return mayBeAbsent()
        ? Values.either(
            options().stream()
                .map(option -> option.equals(Opaque.ABSENT) ? fallback : option)
                .toList())
        : this;
  }

  /** What it is if it is there. */
  default Value present() {
    if (!mayBeAbsent()) {
      return this;
    }
    List<Value> rest = new ArrayList<>(options());
    rest.remove(Opaque.ABSENT);
    return Values.either(rest);
  }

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
    return this instanceof Items list ? list.items().stream() : Stream.of(this);
  }

  /** Each value that it may be or may list. */
  default Stream<Value> each() {
    return present().options().stream()
        .flatMap(Value::spread)
        .flatMap(item -> item.options().stream());
  }
}
