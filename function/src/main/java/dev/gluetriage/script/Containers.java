package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists and dicts. */
final class Containers {
  private static final int MAX_ITEMS = 1_000;

  private Containers() {}

  /** Takes keys and values in turn. */
  static Entries entries(List<Value> inTurn) {
    Map<String, Value> entries = new LinkedHashMap<>();
    for (int i = 0; i + 1 < inTurn.size(); i += 2) {
      entries.put(Text.of(inTurn.get(i)).text(), inTurn.get(i + 1));
    }
    return new Entries(entries);
  }

  static Items items(Stream<Value> items) {
    return new Items(items.limit(MAX_ITEMS).collect(Collectors.toCollection(ArrayList::new)));
  }

  static Value index(Value collection, Value index) {
    String key = Text.of(index).text();
    if (collection instanceof Entries map) {
      return map.entries().getOrDefault(key, map.entries().getOrDefault(Text.HOLE, Opaque.UNKNOWN));
    }
    if (collection instanceof Items list) {
      // A slice is taken for the whole list.
      return !key.matches("\\d{1,3}")
          ? list
          : Integer.parseInt(key) < list.items().size()
              ? list.items().get(Integer.parseInt(key))
              : Opaque.UNKNOWN;
    }
    if (collection instanceof Frame frame) {
      return index instanceof Text ? Columns.of(frame, key) : frame;
    }
    return Opaque.UNKNOWN;
  }

  /** What a loop's variable takes. One round stands for all that are not known. */
  static List<Value> rounds(Value over, int most) {
    Stream<Value> items =
        over instanceof Entries map
            ? map.entries().keySet().stream().map(Text::of)
            : over instanceof Items ? over.spread() : Stream.empty();
    List<Value> known = items.limit(most).toList();
    return known.isEmpty() ? List.of(Opaque.UNKNOWN) : known;
  }

  static Value method(Entries map, Call call) {
    return switch (call.method()) {
      case "get", "getOrElse", "pop" ->
          map.entries().getOrDefault(call.text(0), call.argument(1).orElse(Opaque.UNKNOWN));
      case "items" ->
          items(
              map.entries().entrySet().stream()
                  .map(entry -> new Items(List.of(Text.of(entry.getKey()), entry.getValue()))));
      case "values" -> items(map.entries().values().stream());
      case "keys" -> items(map.entries().keySet().stream().map(Text::of));
      default -> map;
    };
  }

  static Value method(Items list, Call call) {
    if (call.method().matches("append|extend")
        && list.items() instanceof ArrayList<Value> growing
        && growing.size() < MAX_ITEMS) {
      growing.addAll(call.values().toList());
    }
    return list;
  }
}
