package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The job's own Python modules and SQL files, from {@code --extra-py-files} and {@code
 * --extra-files}.
 *
 * @param texts by the path under which Python imports each, such as {@code acme/joins.py}
 */
public record Modules(Map<String, String> texts) {
  /** The line, if exactly one module has a path that ends so. */
  public Optional<String> line(String path, int number) {
    List<String> fitting =
        texts.keySet().stream().filter(known -> ("/" + known).endsWith("/" + path)).toList();
    return fitting.size() == 1
        ? new Script(requireNonNull(texts.get(fitting.get(0))), false).line(number)
        : Optional.empty();
  }
}
