package dev.gluetriage.script;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.support.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The libraries' functions whose results are worked out: those that make lists, dicts and texts.
 */
record Builtins(Containers containers) {
  /** Empty for any other function. */
  Optional<Value> call(Opaque function, Call call) {
    Value first = call.argument(0).orElse(Items.of(List.of()));
    if (call.values().anyMatch(Value.Code.class::isInstance) && call.named().containsKey("key")) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (function.path().replaceFirst(".*\\.(?=JsonOptions|Map$|\\w*Buffer$)", "")) {
          case "list", "tuple" -> containers.joined(Stream.of(first));
          case "sorted", "set", "frozenset", "reversed" ->
              Containers.someOf(Containers.itemsOf(first));
          case "Seq", "List", "Array", "Vector", "Set", "ListBuffer", "ArrayBuffer" ->
              Items.of(call.positional());
          case "dict", "collections.OrderedDict", "types.SimpleNamespace" ->
              dict(call.positional(), call);
          case "JsonOptions" ->
              first instanceof Text text ? json(text) : dict(call.positional(), call);
          case "dataclasses.field" ->
              call.argument(-1, "default")
                  .orElseGet(() -> new Value.Factory(call.value(-1, "default_factory")));
          case "Map" -> dict(List.of(Items.of(call.positional())), call);
          case "java.util.Properties" -> Entries.of(Map.of());

          case "collections.namedtuple" -> namedTuple(call);
          case "enumerate" -> enumerated(Containers.itemsOf(first));
          case "zip" -> zip(call.positional().stream().map(Containers::itemsOf).toList());
          case "range" -> range(call);
          case "str", "int", "textwrap.dedent", "string.Template" ->
              Values.forEach(
                  first,
                  value ->
                      value instanceof Text ? value : Values.madeOf(Stream.of(Text.of(value))));
          case "json.loads" -> first instanceof Text text && text.isKnown() ? json(text) : null;
          case "os.path.join" -> Texts.joined(Text.of("/"), call.positional());
          case "copy.copy", "copy.deepcopy", "vars" ->
              first instanceof Entries map ? Entries.of(map.entries()) : null;
          default -> null;
        });
  }

  /** A class with these fields. */
  private Value namedTuple(Call call) {
    Node at = call.site().node();
    Node[] fields =
        Location.namesIn(call.value(1, "field_names"))
            .flatMap(names -> Stream.of(names.text().strip().split("[,\\s]++")))
            .map(name -> at.made(Node.Form.ASSIGN, "", at.made(Node.Form.NAME, name)))
            .toArray(Node[]::new);
    Node type = at.made(Node.Form.CLASS, "", at, at.made(Node.Form.BLOCK, "", fields));
    return new Value.OwnClass(type, new Scope(call.site().file(), containers.memory()), List.of());
  }

  private static Value enumerated(Items list) {
    Value index = Opaque.DATA.changingIf(list.mayChangeInLength());
    return Containers.mapped(list, item -> Items.of(List.of(index, item)));
  }

  private Value dict(List<Value> sources, Call call) {
    Entries map = Entries.of(Map.of());
    sources.forEach(source -> containers.putAll(map.slots(), source));
    containers.putAll(map.slots(), Entries.of(call.named()));
    return map;
  }

  private static Value json(Text source) {
    try {
      return json(Json.MAPPER.readTree(source.text()), source);
    } catch (JsonProcessingException e) {
      return Values.madeOf(Stream.of(source));
    }
  }

  private static Value json(JsonNode json, Text source) {
    if (json.isObject()) {
      Map<String, Value> entries = new LinkedHashMap<>();
      json.forEachEntry((name, value) -> entries.put(name, json(value, source)));
      return Entries.of(entries);
    } else if (json.isArray()) {
      return Items.of(json.valueStream().map(item -> json(item, source)).toList());
    } else if (json.isBoolean() || json.isNull()) {
      return json.isNull() ? Opaque.NONE : Operators.constant(json.asBoolean());
    }
    int start = source.text().indexOf('"' + json.asText() + '"') + 1;
    return json.isTextual() && start > 0
        ? source.slice(start, start + json.asText().length())
        : new Text(json.asText(), List.of(), source.changing());
  }

  private static Value zip(List<Items> lists) {
    if (!lists.stream().allMatch(Items::isExact)) {
      return Items.ofMany(
          Items.of(lists.stream().map(list -> Containers.index(list, Opaque.DATA)).toList()));
    }
    List<List<Value>> columns = lists.stream().map(Items::items).toList();
    return Items.of(
        IntStream.range(0, columns.stream().mapToInt(List::size).min().orElse(0))
            .mapToObj(row -> Items.of(columns.stream().map(column -> column.get(row)).toList()))
            .toList());
  }

  /** Only a short one is spelled out. */
  private static Value range(Call call) {
    int bounds = call.positional().size();
    String from = bounds == 1 ? "0" : call.text(0);
    String to = call.text(bounds - 1);
    boolean known = bounds <= 2 && from.matches("\\d{1,6}") && to.matches("\\d{1,6}");
    return known && Integer.parseInt(to) - Integer.parseInt(from) <= ControlFlow.MAX_ROUNDS
        ? Items.of(
            IntStream.range(Integer.parseInt(from), Integer.parseInt(to))
                .mapToObj(number -> Text.of(String.valueOf(number)))
                .toList())
        : Items.ofMany(Opaque.DATA.changingIf(Values.mayChange(call.arguments())));
  }
}
