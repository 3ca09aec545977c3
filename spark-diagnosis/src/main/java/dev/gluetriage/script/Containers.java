package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lists and dicts. */
record Containers(Memory memory) {
  /** The collection as a list. Of one that is not known, any number of items. */
  static Items itemsOf(Value collection) {
    if (collection instanceof Items list) {
      return list;
    }
    if (collection instanceof Entries map) {
      return listed(map, (key, value) -> key);
    }
    if (collection instanceof Value.OneOf) {
      List<Value> all =
          collection.options().stream()
              .filter(option -> !option.equals(Opaque.NONE))
              .flatMap(option -> itemsOf(option).items().stream())
              .toList();
      return all.isEmpty() ? Items.of(all) : Items.ofMany(Values.either(all));
    }
    return Items.ofMany(collection instanceof Frame ? collection : partOf(collection));
  }

  static Items pairsOf(Entries map) {
    return listed(map, (key, value) -> Items.of(List.of(key, value)));
  }

  /** With each item changed, and as sure to be there as it was. */
  static Items mapped(Items list, UnaryOperator<Value> change) {
    Slots slots = new Slots(Map.of());
    list.slots().all().forEach((index, item) -> slots.put(index, like(item, change)));
    return new Items(slots);
  }

  /** Some of its items, in any order. */
  static Items someOf(Items list) {
    return mapped(list, item -> Value.either(item, Opaque.ABSENT));
  }

  Items joined(Stream<Value> collections) {
    Items all = Items.of(List.of());
    collections.forEach(collection -> extend(all, collection));
    return all;
  }

  void add(Items list, Value item) {
    Slots slots = list.slots();
    if (memory.repeatingSince.hadMade(slots)
        || slots.all().containsKey(Text.HOLE)
        || list.isFull()) {
      memory.maySet(slots, Text.HOLE, item);
    } else {
      memory.set(slots, String.valueOf(slots.all().size()), item);
    }
  }

  void extend(Items list, Value collection) {
    for (Map.Entry<String, Value> item :
        List.copyOf(itemsOf(collection).slots().all().entrySet())) {
      if (item.getKey().equals(Text.HOLE)) {
        memory.maySet(list.slots(), Text.HOLE, item.getValue());
      } else {
        add(list, item.getValue());
      }
    }
  }

  /** A key that is not known may be any of those that are there, or a new one. */
  void put(Slots slots, Value key, Value value) {
    if (key instanceof Text text && text.isKnown()) {
      memory.set(slots, text.text(), value.orElse(slots.get(text.text())));
      return;
    }
    List.copyOf(slots.all().keySet()).forEach(name -> memory.maySet(slots, name, value.present()));
    memory.maySet(slots, Text.HOLE, value);
  }

  /** Takes a dict or a list of pairs. */
  void putAll(Slots slots, Value entries) {
    if (entries instanceof Entries map) {
      List.copyOf(map.entries().entrySet())
          .forEach(entry -> put(slots, Text.of(entry.getKey()), entry.getValue()));
    } else if (entries instanceof Value.OneOf) {
      for (Value option : entries.options()) {
        Slots maybe = new Slots(Map.of());
        putAll(maybe, option);
        maybe.all().forEach((key, value) -> memory.maySet(slots, key, value));
      }
    } else if (!entries.equals(Opaque.NONE)) {
      for (Value pair : itemsOf(entries).slots().all().values()) {
        Value value = like(pair, both -> index(both, Text.of("1")));
        put(slots, index(pair.present(), Text.of("0")), value);
      }
    }
  }

  /** {@code collection[key] = value}. */
  void assign(Value collection, Value key, Value value) {
    for (Value option : collection.options()) {
      Value stored = collection instanceof Value.OneOf ? Value.either(value, Opaque.ABSENT) : value;
      if (option instanceof Entries map) {
        put(map.slots(), key, stored);
      } else if (option instanceof Items list) {
        put(list.slots(), list.isExact() ? key : Opaque.DATA, stored);
      }
    }
  }

  static Value index(Value collections, Value keys) {
    return Values.forEach(
        collections, collection -> Values.forEach(keys, key -> indexOne(collection, key)));
  }

  private static Value indexOne(Value collection, Value key) {
    if (collection instanceof Entries map) {
      return lookUp(map.slots(), key).present();
    }
    if (collection instanceof Items list) {
      return lookUp(list.slots(), list.isExact() ? key : Opaque.DATA).present();
    }
    if (collection instanceof Frame frame) {
      boolean selects =
          key instanceof Items || (key instanceof Opaque test && test.nature() == Nature.COLUMN);
      return selects || frame.type() == FrameType.DYNAMIC_FRAME
          ? frame
          : Columns.of(frame, Text.of(key).text());
    }
    return Text.of(key).changing() ? Values.changing(partOf(collection)) : partOf(collection);
  }

  /** {@link Opaque#ABSENT} is among its options if the key may be missing. */
  static Value lookUp(Slots slots, Value key) {
    if (key instanceof Text text && text.isKnown()) {
      return slots.get(text.text()).orElse(Value.either(slots.get(Text.HOLE), Opaque.ABSENT));
    }
    List<Value> any = new ArrayList<>(slots.all().values());
    any.add(Opaque.ABSENT);
    return Text.of(key).changing() ? Values.changing(Values.either(any)) : Values.either(any);
  }

  /** Empty if a dict has no such method. */
  Optional<Value> method(Entries map, Call call) {
    Slots slots = map.slots();
    Value key = call.argument(0).orElse(Opaque.DATA);
    Value found = lookUp(slots, key).orElse(call.argument(1).orElse(Opaque.NONE));
    switch (call.method()) {
      case "update" -> {
        call.positional().forEach(entries -> putAll(slots, entries));
        putAll(slots, Entries.of(call.named()));
      }
      case "put", "setProperty" -> put(slots, key, call.value(1));
      case "setdefault" -> put(slots, key, found);
      case "pop", "popitem", "remove", "clear" ->
          List.copyOf(slots.all().keySet()).stream()
              .filter(name -> !Text.of(key).isKnown() || name.equals(Text.of(key).text()))
              .forEach(name -> memory.maySet(slots, name, Opaque.ABSENT));
      default -> {}
    }
    return Optional.ofNullable(
        switch (call.method()) {
          case "get", "getOrElse", "getProperty", "pop", "setdefault", "apply" -> found;
          case "items", "toSeq", "toList" -> pairsOf(map);
          case "values" -> listed(map, (name, value) -> value);
          case "keys", "keySet" -> itemsOf(map);
          case "copy", "toMap", "asJava" -> Entries.of(map.entries());
          case "popitem" -> partOf(map);
          case "update", "put", "setProperty", "remove", "clear", "contains", "size" -> Opaque.DATA;
          default -> null;
        });
  }

  /** Empty if a list or a set has no such method. */
  Optional<Value> method(Items list, Call call) {
    String method = call.method();
    if (method.matches("append|add|insert")) {
      call.positional().stream()
          .skip(method.equals("insert") ? 1 : 0)
          .forEach(item -> add(list, item));
    } else if (method.matches("extend|update")) {
      call.positional().forEach(more -> extend(list, more));
    }
    if (method.matches("insert|pop|remove|discard|clear|sort|reverse")) {
      List.copyOf(list.slots().all().keySet())
          .forEach(index -> memory.maySet(list.slots(), index, Opaque.ABSENT));
    }
    return Optional.ofNullable(
        switch (method) {
          case "copy", "toSeq", "toList", "toArray" -> joined(Stream.of(list));
          case "union" ->
              someOf(joined(Stream.concat(Stream.of(list), call.positional().stream())));
          case "pop", "head", "last" -> index(list, Opaque.DATA);
          default ->
              KnownCalls.is("list.gives.some", method)
                  ? someOf(list)
                  : KnownCalls.is("list.gives.data", method)
                      ? Opaque.DATA.changingIf(
                          Values.mayChange(Stream.concat(Stream.of(list), call.arguments())))
                      : null;
        });
  }

  private static Items listed(Entries map, BiFunction<Value, Value, Value> item) {
    Slots slots = new Slots(Map.of());
    for (Map.Entry<String, Value> entry : map.entries().entrySet()) {
      String key = entry.getKey();
      Value listed = like(entry.getValue(), present -> item.apply(Text.of(key), present));
      slots.put(key.equals(Text.HOLE) ? key : String.valueOf(slots.all().size()), listed);
    }
    return new Items(slots);
  }

  private static Value like(Value item, UnaryOperator<Value> change) {
    Value changed = change.apply(item.present());
    return item.mayBeAbsent() ? Value.either(changed, Opaque.ABSENT) : changed;
  }

  /** An item of something that is not a list or a dict of the script's. */
  private static Value partOf(Value whole) {
    return whole instanceof Opaque opaque
        ? opaque.nature() == Nature.COLUMN
            ? opaque.reached("", Nature.COLUMN)
            : Opaque.at("", opaque.nature()).changingIf(opaque.changing())
        : Values.madeOf(Stream.of(whole));
  }
}
