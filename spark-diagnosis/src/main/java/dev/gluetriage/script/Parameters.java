package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.syntax.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives a function's parameters their arguments. */
final class Parameters {
  /** Before a parameter's name, the variable that holds its default. */
  static final String DEFAULT = "default of ";

  private Parameters() {}

  /** Sets them in the scope, which already has their defaults in reach. */
  static void bind(Node function, List<Value> given, Call call, Scope scope) {
    Deque<Value> positional = new ArrayDeque<>(given);
    positional.addAll(call.positional());
    Map<String, Value> named = new LinkedHashMap<>(call.named());
    Value unseen = named.getOrDefault(Value.Text.HOLE, Opaque.ABSENT);
    for (Node parameter : function.child(0).children()) {
      String name = parameter.name();
      if (name.startsWith("**")) {
        scope.set(name.substring(2), Value.Entries.of(named));
      } else if (name.startsWith("*")) {
        scope.set(name.substring(1), Value.Items.of(List.copyOf(positional)));
        positional.clear();
      } else {
        Value argument = positional.isEmpty() ? named.remove(name) : positional.pop();
        Value fallback = parameter.children().isEmpty() ? Opaque.ABSENT : scope.get(DEFAULT + name);
        Value value =
            (argument == null ? Opaque.ABSENT : argument)
                .orElse(Value.either(fallback, unseen).present());
        scope.set(name, value.equals(Opaque.UNKNOWN) ? Opaque.at(name, Nature.UNKNOWN) : value);
      }
    }
  }
}
