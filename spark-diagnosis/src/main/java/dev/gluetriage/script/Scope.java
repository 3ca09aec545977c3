package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of a function, a class, an object or a module. */
public final class Scope {
  final SourceFile file;
  final Slots variables = Slots.ofVariables();

  /** The libraries from which the file imports every name. */
  final List<Opaque> wildcards;

  private final Memory memory;
  private final @Nullable Scope outer;

  /** Where the names that are declared global or nonlocal live. */
  private final Map<String, Scope> declared = new HashMap<>();

  Scope(SourceFile file, Memory memory) {
    this(file, memory, null);
  }

  private Scope(SourceFile file, Memory memory, @Nullable Scope outer) {
    this.file = file;
    this.memory = memory;
    this.outer = outer;
    this.wildcards = outer == null ? new ArrayList<>() : outer.wildcards;
  }

  Scope inner() {
    return new Scope(file, memory, this);
  }

  /** {@link Opaque#ABSENT} if it is nowhere set. */
  Value get(String name) {
    Scope home = declared.get(name);
    if (home != null) {
      return home.get(name);
    }
    Value own = variables.get(name);
    return outer == null || !own.mayBeAbsent() ? own : own.orElse(outer.get(name));
  }

  void set(String name, Value value) {
    memory.set(declared.getOrDefault(name, this).variables, name, value);
  }

  void declareGlobal(String name) {
    Scope top = this;
    while (top.outer != null) {
      top = top.outer;
    }
    if (outer != null) {
      declared.put(name, top);
    }
  }

  /** Also what an assignment does in Scala: it changes the nearest variable of that name. */
  void declareNonlocal(String name) {
    for (Scope home = outer; home != null && !has(name); home = home.outer) {
      if (home.has(name)) {
        declared.put(name, home);
        return;
      }
    }
  }

  private boolean has(String name) {
    return variables.all().containsKey(name);
  }
}
