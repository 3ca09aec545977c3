package dev.gluetriage.script;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of a function, an object or a module. */
public final class Scope {
  final SourceFile file;
  private final @Nullable Scope outer;
  private final Map<String, Value> variables = new LinkedHashMap<>();

  Scope(SourceFile file, @Nullable Scope outer) {
    this.file = file;
    this.outer = outer;
  }

  Scope inner() {
    return new Scope(file, this);
  }

  @Nullable Value get(String name) {
    Value own = variables.get(name);
    return own != null || outer == null ? own : outer.get(name);
  }

  void set(String name, Value value) {
    variables.put(name, value);
  }

  /** In Scala, an assignment in a closure changes the variable outside it. */
  void update(String name, Value value) {
    if (outer == null || variables.containsKey(name) || outer.get(name) == null) {
      set(name, value);
    } else {
      outer.update(name, value);
    }
  }

  Map<String, Value> own() {
    return variables;
  }
}
