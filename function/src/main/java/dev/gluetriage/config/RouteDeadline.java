package dev.gluetriage.config;

import dev.gluetriage.support.Yaml;
import org.jspecify.annotations.Nullable;

/** The time by which a route's jobs must have succeeded. */
public record RouteDeadline() {
  static @Nullable RouteDeadline read(Yaml setting) {
    return null;
  }
}
