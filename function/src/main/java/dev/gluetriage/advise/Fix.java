package dev.gluetriage.advise;

import org.jspecify.annotations.Nullable;

/**
 * One thing to change.
 *
 * @param snippet code or a setting to copy
 */
public record Fix(String title, String detail, @Nullable String snippet) {
  Fix(String title, String detail) {
    this(title, detail, null);
  }
}
