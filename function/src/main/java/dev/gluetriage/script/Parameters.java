package dev.gluetriage.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Gives a function's parameters their arguments. */
final class Parameters {
  private Parameters() {}

  static Scope bind(Value.Code code, Call call, Function<Node, Value> defaults) {
    Scope scope = code.scope().inner();
    Deque<Value> positional = new ArrayDeque<>(call.positional());
    Optional.ofNullable(code.self()).ifPresent(positional::addFirst);
    Map<String, Value> named = new LinkedHashMap<>(call.named());
    for (Node parameter : code.node().child(0).children()) {
      String name = parameter.name();
      if (name.startsWith("**")) {
        scope.set(name.substring(2), new Value.Entries(named));
      } else if (name.startsWith("*")) {
        scope.set(name.substring(1), new Value.Items(new ArrayList<>(positional)));
        positional.clear();
      } else {
        Value given = named.containsKey(name) ? named.remove(name) : positional.poll();
        scope.set(
            name,
            given != null
                ? given
                : parameter.children().isEmpty()
                    ? Value.Opaque.at(name)
                    : defaults.apply(parameter.child(0)));
      }
    }
    return scope;
  }
}
