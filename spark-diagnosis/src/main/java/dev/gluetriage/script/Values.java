package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.OneOf;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** How values are merged, and what is left of them when their details are given up. */
final class Values {
  static final int MAX_OPTIONS = 64;
  private static final int MAX_PARTS = 5_000;

  private Values() {}

  /** With no option at all, nothing is known. */
  static Value either(List<? extends Value> values) {
    List<Value> options = new ArrayList<>();
    for (Value value : values) {
      for (Value option : value.options()) {
        if (options.stream().noneMatch(known -> isSame(known, option))) {
          options.add(option);
        }
      }
      if (options.size() > MAX_OPTIONS && !options.stream().allMatch(Values::isFrameOrNothing)) {
        Value any =
            blurred(values.stream().flatMap(one -> one.present().options().stream()).toList());
        return values.stream().anyMatch(Value::mayBeAbsent)
            ? new OneOf(List.of(any, Opaque.ABSENT))
            : any;
      }
      // Of very many frames, the earlier ones mostly flow into the later.
      options.subList(0, Math.max(0, options.size() - MAX_OPTIONS)).clear();
    }
    return options.isEmpty()
        ? Opaque.UNKNOWN
        : options.size() == 1 ? options.get(0) : new OneOf(List.copyOf(options));
  }

  /** Many rows of one table become one row, so that a column on which they agree stays known. */
  private static Value blurred(List<Value> values) {
    boolean lists = values.stream().allMatch(Items.class::isInstance);
    if (!lists && !values.stream().allMatch(Entries.class::isInstance)) {
      return madeOf(values.stream());
    }
    List<Slots> rows =
        values.stream()
            .map(row -> row instanceof Items list ? list.slots() : ((Entries) row).slots())
            .toList();
    Slots merged = new Slots(Map.of());
    rows.stream()
        .flatMap(row -> row.all().keySet().stream())
        .distinct()
        .limit(MAX_OPTIONS)
        .forEach(key -> merged.put(key, either(rows.stream().map(row -> row.get(key)).toList())));
    if (merged.all().size() == MAX_OPTIONS) {
      merged.put(Text.HOLE, madeOf(values.stream()));
    }
    return lists ? new Items(merged) : new Entries(merged);
  }

  /** Of all that the values may be, those of one type. */
  static <T extends Value> Stream<T> only(Class<T> type, Stream<Value> values) {
    return values
        .flatMap(value -> value.options().stream())
        .filter(type::isInstance)
        .map(type::cast);
  }

  /** What the function gives for each thing that the value may be. */
  static Value forEach(Value value, Function<Value, Value> function) {
    return value instanceof OneOf
        ? either(value.options().stream().map(function).toList())
        : function.apply(value);
  }

  /** The same texts and data, which may now be different in a rerun. */
  static Value changing(Value value) {
    return forEach(
        value,
        one ->
            one instanceof Text text
                ? new Text(text.text(), text.origins(), true)
                : (one instanceof Opaque data
                        && !data.equals(Opaque.ABSENT)
                        && !data.equals(Opaque.NONE))
                    ? data.changingIf(true)
                    : one);
  }

  /** One of these, by a choice that a rerun may make in another way. */
  static Value chosen(List<? extends Value> values) {
    Value any = either(values);
    List<Value> first = values.isEmpty() ? List.of() : values.get(0).options();
    if (any.options().size() <= first.size()
        && values.stream().allMatch(value -> value.options().size() == first.size())) {
      return any;
    }
    // A list, a dict or an object cannot be marked, so something that may change stands beside it.
    boolean marked =
        any.options().stream()
            .allMatch(one -> one instanceof Text || one instanceof Opaque || one instanceof Frame);
    return marked ? changing(any) : Value.either(any, Opaque.CHANGING);
  }

  /** Whether following code with the first value also showed all that it does with the second. */
  static boolean covers(Value followed, Value other) {
    return other.options().stream()
        .allMatch(option -> followed.options().stream().anyMatch(one -> standsFor(one, option)));
  }

  /** Something unknown that is made of these, and so is plain data if they all are. */
  static Opaque madeOf(Stream<Value> parts) {
    Deque<Value> pending = new ArrayDeque<>(parts.toList());
    Set<Slots> opened = new HashSet<>();
    boolean changing = false;
    boolean reply = false;
    for (int seen = 0; !pending.isEmpty(); seen++) {
      Value part = pending.pop();
      Slots slots =
          part instanceof Items list
              ? list.slots()
              : part instanceof Entries map ? map.slots() : null;
      if (seen > MAX_PARTS) {
        return Opaque.UNKNOWN;
      } else if (slots != null) {
        pending.addAll(opened.add(slots) ? slots.all().values() : List.of());
      } else if (part instanceof OneOf) {
        pending.addAll(part.options());
      } else if (part instanceof Text text) {
        changing |= text.changing();
      } else if (part instanceof Opaque opaque && opaque.nature().isData()) {
        changing |= opaque.changing();
        reply |= opaque.nature() == Nature.REPLY;
      } else {
        return Opaque.UNKNOWN;
      }
    }
    return Opaque.at("", reply ? Nature.REPLY : Nature.DATA).changingIf(changing);
  }

  /** False only if they all come from the script's constants and the job's arguments. */
  static boolean mayChange(Stream<Value> parts) {
    return madeOf(parts).changing();
  }

  private static boolean standsFor(Value followed, Value other) {
    if (isSame(followed, other)
        || followed.equals(Opaque.UNKNOWN)
        || (followed instanceof Frame && other instanceof Frame)) {
      return true;
    }
    Opaque blurred = madeOf(Stream.of(other));
    return followed instanceof Opaque data
        && data.path().isEmpty()
        && data.nature().isData()
        && (blurred.nature() == Nature.DATA || blurred.nature() == data.nature())
        && (data.changing() || !blurred.changing());
  }

  private static boolean isSame(Value one, Value other) {
    return (one instanceof Text text && other instanceof Text another)
        ? text.text().equals(another.text())
            && text.changing() == another.changing()
            && text.origins().size() == another.origins().size()
        : one.equals(other);
  }

  private static boolean isFrameOrNothing(Value value) {
    return value instanceof Frame || value.equals(Opaque.NONE) || value.equals(Opaque.ABSENT);
  }
}
