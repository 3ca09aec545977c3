package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.support.PythonPackages;
import dev.gluetriage.support.Resources;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The libraries and calls that are listed in {@code known-calls.properties}. */
final class KnownCalls {
  private static final Properties LISTS = Resources.properties("/known-calls.properties");

  private static final Map<String, Predicate<String>> TESTS = new ConcurrentHashMap<>();
  private static final Map<String, Opaque> LIBRARIES = libraries();

  private KnownCalls() {}

  /** Whether the name is in this list. */
  static boolean is(String list, String name) {
    return TESTS
        .computeIfAbsent(
            list, key -> Pattern.compile(String.join("|", list(key))).asMatchPredicate())
        .test(name);
  }

  /** The operation whose list under this heading, such as {@code frame.GROUP}, has the name. */
  static Optional<Operation> operation(String heading, String name) {
    return Stream.of(Operation.values())
        .filter(operation -> LISTS.containsKey(heading + "." + operation))
        .filter(operation -> is(heading + "." + operation, name))
        .findFirst();
  }

  static Opaque imported(String path) {
    Opaque library = nearest(path).orElse(Opaque.UNKNOWN);
    return library.reached(path, library.nature());
  }

  /** Whether it is a public library, which writes nothing on being imported. */
  static boolean isLibrary(String path) {
    return nearest(path).isPresent() || PythonPackages.providing(path).isPresent();
  }

  /** Empty unless this very path is listed. */
  static Optional<Opaque> listed(String path) {
    return Optional.ofNullable(LIBRARIES.get(path));
  }

  /** A name that the script does not set: a built-in, or one from an import of every name. */
  static Opaque undefined(String name, Scope scope) {
    boolean scala = scope.file.isScala();
    if (is("spark.classes", name) || (!scala && is("glue.transforms", name))) {
      return Opaque.at(name, Nature.SPARK);
    }
    if (is("builtins", name)) {
      return Opaque.at(name, Nature.DATA).changingIf(name.matches("open|hash|id"));
    }
    // Notebooks and Spark's shell set these.
    if (name.matches("spark|sc|glueContext|F|col")) {
      return imported(name);
    }
    List<Nature> wildcards = scope.wildcards.stream().map(Opaque::nature).toList();
    if (wildcards.isEmpty()
        || wildcards.contains(Nature.UNKNOWN)
        || wildcards.contains(Nature.AWS)) {
      return Opaque.at(name, Nature.UNKNOWN);
    }
    boolean changing =
        scope.wildcards.stream()
            .anyMatch(library -> library.nature() == Nature.DATA && library.changing());
    return scope.wildcards.stream()
        .map(library -> library.path() + "." + name)
        .filter(LIBRARIES::containsKey)
        .findFirst()
        .map(KnownCalls::imported)
        .orElse(Opaque.at(name, Collections.min(wildcards)).changingIf(changing));
  }

  private static Optional<Opaque> nearest(String path) {
    int dot = path.lastIndexOf('.');
    return listed(path).or(() -> dot < 0 ? Optional.empty() : nearest(path.substring(0, dot)));
  }

  private static Map<String, Opaque> libraries() {
    Map<String, Opaque> byPath = new HashMap<>();
    for (Nature nature : Nature.values()) {
      if (nature != Nature.REPLY) {
        list("library." + nature).forEach(path -> byPath.put(path, Opaque.at(path, nature)));
      }
    }
    list("library.CHANGING")
        .forEach(path -> byPath.put(path, Opaque.CHANGING.reached(path, Nature.DATA)));
    return byPath;
  }

  private static List<String> list(String key) {
    return List.of(requireNonNull(LISTS.getProperty(key), key).split(" ++", -1));
  }
}
