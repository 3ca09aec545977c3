package dev.gluetriage.support;

import java.util.Optional;
import java.util.Properties;

/**
 * The public packages that are known by name. Any other module may be the team's own, and a
 * stranger's package of that name would run under the job's role.
 */
public final class PythonPackages {
  private static final Properties BY_MODULE = Resources.properties("/python-packages.properties");

  private PythonPackages() {}

  /** The package that has this module, or the nearest one above it. */
  public static Optional<String> providing(String module) {
    return Optional.ofNullable(BY_MODULE.getProperty(module))
        .map(name -> name.isEmpty() ? module : name)
        .or(
            () ->
                module.contains(".")
                    ? providing(module.substring(0, module.lastIndexOf('.')))
                    : Optional.empty());
  }
}
