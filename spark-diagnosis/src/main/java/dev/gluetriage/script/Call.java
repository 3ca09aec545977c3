package dev.gluetriage.script;

import dev.gluetriage.script.Value.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A call, with its arguments worked out.
 *
 * @param named what is under {@link Text#HOLE} may be given for any parameter, as by {@code
 *     **options}
 */
record Call(String method, List<Value> positional, Map<String, Value> named, Site site) {
  Call(String method, List<Value> positional, Site site) {
    this(method, positional, Map.of(), site);
  }

  /** As {@link #argument}. One that is not given is not known. */
  Value value(int position, String... names) {
    return argument(position, names).orElse(Value.Opaque.UNKNOWN);
  }

  /** The argument with one of these names, or at this position. */
  Optional<Value> argument(int position, String... names) {
    return Stream.of(names)
        .map(named::get)
        .filter(Objects::nonNull)
        .findFirst()
        .or(
            () ->
                position >= 0 && position < positional.size()
                    ? Optional.of(positional.get(position))
                    : Optional.ofNullable(named.get(Text.HOLE)));
  }

  /** Empty if it is not given. */
  String text(int position, String... names) {
    return argument(position, names).map(value -> Text.of(value).text()).orElse("");
  }

  Stream<Value> arguments() {
    return Stream.concat(positional.stream(), named.values().stream());
  }

  /** Every argument, with lists opened. */
  Stream<Value> values() {
    return arguments().flatMap(Value::spread);
  }

  List<Step> frames() {
    Stream<Value> opened =
        values()
            .flatMap(
                value ->
                    value instanceof Value.Entries map
                        ? map.entries().values().stream()
                        : Stream.of(value));
    return Values.only(Value.Frame.class, opened).map(Value.Frame::step).toList();
  }

  /** The columns that the arguments name, without their tables. */
  List<String> columns() {
    return bare(positional.stream().flatMap(value -> value.names().stream()).toList());
  }

  /** Likewise, of one argument. */
  List<String> columns(int position, String... names) {
    return bare(value(position, names).names());
  }

  static List<String> bare(List<String> names) {
    return names.stream()
        .map(String::strip)
        .filter(name -> name.matches("[\\p{L}_`][\\p{L}\\w.` ]*"))
        .map(name -> name.replace("`", "").replaceFirst(".*\\.", ""))
        .distinct()
        .toList();
  }

  /** The arguments by name, or else by position. */
  Map<String, Value> all() {
    Map<String, Value> all = new LinkedHashMap<>(named);
    IntStream.range(0, positional.size())
        .forEach(i -> all.put(String.valueOf(i), positional.get(i)));
    return all;
  }

  /** With these named arguments too, unless it has its own. */
  Call withDefaults(Map<String, Value> defaults) {
    Map<String, Value> all = new LinkedHashMap<>(defaults);
    named.forEach((name, value) -> all.merge(name, value, (usual, own) -> own.orElse(usual)));
    if (named.containsKey(Text.HOLE)) {
      defaults.keySet().forEach(name -> all.merge(name, named.get(Text.HOLE), Value::either));
    }
    return new Call(method, positional, all, site);
  }

  Call renamed(String name) {
    return new Call(name, positional, named, site);
  }
}
