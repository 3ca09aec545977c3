package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.script.Value.Opaque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Resolves imports, and reads each of the job's own modules once. */
final class ModuleLoader {
  private final Map<String, String> texts;
  private final Consumer<Scope> run;
  private final Map<String, Optional<Scope>> loaded = new HashMap<>();

  /** Takes the modules' texts by path, and how to follow a module's statements. */
  ModuleLoader(Map<String, String> texts, Consumer<Scope> run) {
    this.texts = texts;
    this.run = run;
  }

  Value bind(String name, String path, Scope into) {
    if (name.equals("*")) {
      module(parent(path)).ifPresent(module -> into.own().putAll(module.own()));
    } else if (!name.contains(".")) {
      into.set(name, resolve(path));
    } else if (module(path).isPresent()) {
      // "import a.b" binds a, which has b.
      Scope scope = into;
      for (String part : parent(name).split("\\.", -1)) {
        Scope inner =
            scope.own().get(part) instanceof Value.Members members
                ? members.scope()
                : new Scope(into.file, null);
        scope.set(part, new Value.Members(inner));
        scope = inner;
      }
      scope.set(name.substring(name.lastIndexOf('.') + 1), resolve(path));
    }
    return Opaque.UNKNOWN;
  }

  private Value resolve(String path) {
    return module(path)
        .<Value>map(Value.Members::new)
        .or(
            () ->
                module(parent(path))
                    .map(scope -> scope.get(path.substring(path.lastIndexOf('.') + 1))))
        .orElse(Value.Opaque.at(path));
  }

  private Optional<Scope> module(String dotted) {
    String stem = dotted.replace('.', '/');
    // A relative import leaves out the package.
    String path =
        texts.keySet().stream()
            .filter(
                file ->
                    ("/" + file).endsWith("/" + stem + ".py") || file.equals(stem + "/__init__.py"))
            .min(Comparator.comparingInt(String::length))
            .orElse("");
    Optional<Scope> known = loaded.get(path);
    if (known != null || path.isEmpty()) {
      return requireNonNullElse(known, Optional.empty());
    }
    Optional<Scope> scope =
        SourceFile.parse(path, requireNonNull(texts.get(path))).map(file -> new Scope(file, null));
    loaded.put(path, scope);
    scope.ifPresent(run);
    return scope;
  }

  private static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('.')));
  }
}
