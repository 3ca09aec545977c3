package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The job's own Python modules and SQL files, from {@code --extra-py-files} and {@code
 * --extra-files}.
 *
 * @param texts by the path under which Python imports each, such as {@code acme/joins.py}
 */
public record Modules(Map<String, String> texts) {
  /** The paths at which the modules that this file imports, and their packages, could be. */
  public static Stream<String> importedBy(SourceFile file) {
    return file.root()
        .andBelow()
        .filter(node -> node.form() == Node.Form.IMPORT)
        .map(node -> ModuleLoader.absolute(node.child(0).name(), file))
        .flatMap(path -> Stream.iterate(path, name -> !name.isEmpty(), ModuleLoader::parent))
        .filter(name -> name.matches("\\w[\\w.]*+"))
        .flatMap(name -> ModuleLoader.pathsOf(name).stream());
  }

  /** The line, if exactly one module has a path that ends so. */
  public Optional<String> line(String path, int number) {
    List<String> fitting =
        texts.keySet().stream().filter(known -> ("/" + known).endsWith("/" + path)).toList();
    return fitting.size() == 1
        ? new Script(requireNonNull(texts.get(fitting.get(0))), false).line(number)
        : Optional.empty();
  }
}
