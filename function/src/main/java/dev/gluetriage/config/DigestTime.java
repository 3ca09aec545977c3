package dev.gluetriage.config;

import dev.gluetriage.support.Yaml;
import org.jspecify.annotations.Nullable;

/** When the daily digest is sent. */
public record DigestTime() {
  static @Nullable DigestTime read(Yaml setting) {
    return null;
  }
}
