package dev.gluetriage.advise;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;

/**
 * The public packages that are known by name. Any other module may be the team's own, and a
 * stranger's package of that name would run under the job's role.
 */
final class PythonPackages {
  private static final Properties BY_MODULE = load();

  private PythonPackages() {}

  /** The package that has this module, or the nearest one above it. */
  static Optional<String> providing(String module) {
    return Optional.ofNullable(BY_MODULE.getProperty(module))
        .map(name -> name.isEmpty() ? module : name)
        .or(
            () ->
                module.contains(".")
                    ? providing(module.substring(0, module.lastIndexOf('.')))
                    : Optional.empty());
  }

  private static Properties load() {
    try (InputStream list =
        requireNonNull(PythonPackages.class.getResourceAsStream("/python-packages.properties"))) {
      Properties packages = new Properties();
      packages.load(list);
      return packages;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
