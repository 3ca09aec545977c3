package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.support.PythonPackages;
import dev.gluetriage.support.Resources;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;

/** The libraries and calls that are listed in {@code known-calls.properties}. */
final class KnownCalls {
  private static final Properties LISTS = Resources.properties("/known-calls.properties");

  static final Set<String> GLUE_TRANSFORMS = list("glue.transforms");
  static final Set<String> SPARK_BUILDERS = list("spark.builders");
  static final Set<String> SPARK_QUERIES = list("spark.queries");
  static final Set<String> AWS_BUILDERS = list("aws.builders");
  static final Set<String> AWS_QUERIES = list("aws.queries");
  static final Set<String> REPLY_METHODS = list("reply.methods");
  static final Set<String> READS_DISK = list("disk.reads");
  static final Set<String> NARROW = list("frame.narrow");
  static final Set<String> DESCRIBES = list("frame.describes");

  private static final Set<String> BUILTINS = list("builtins");
  private static final Set<String> SPARK_CLASSES = list("spark.classes");
  private static final Map<String, Opaque> LIBRARIES = libraries();

  private KnownCalls() {}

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
    if (SPARK_CLASSES.contains(name) || (!scala && GLUE_TRANSFORMS.contains(name))) {
      return Opaque.at(name, Nature.SPARK);
    }
    if (BUILTINS.contains(name) || name.matches("\\w*(?:Error|Exception|Warning)")) {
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
    return scope.wildcards.stream()
        .map(library -> library.path() + "." + name)
        .filter(LIBRARIES::containsKey)
        .findFirst()
        .map(KnownCalls::imported)
        .orElseGet(
            () ->
                Opaque.at(name, wildcards.stream().min(Comparator.naturalOrder()).orElseThrow())
                    .changingIf(
                        scope.wildcards.stream()
                            .anyMatch(
                                library -> library.nature() == Nature.DATA && library.changing())));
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

  private static Set<String> list(String key) {
    return Set.copyOf(List.of(requireNonNull(LISTS.getProperty(key)).split(" ++", -1)));
  }
}
