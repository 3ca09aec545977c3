package dev.gluetriage.advise;

import org.jspecify.annotations.Nullable;

/**
 * One thing to change.
 *
 * @param snippet code, or job parameters, to copy
 * @param command an AWS CLI command that tries the change once
 */
public record Fix(String title, String detail, @Nullable String snippet, @Nullable String command) {
  Fix(String title, String detail) {
    this(title, detail, null, null);
  }

  Fix(String title, String detail, @Nullable String snippet) {
    this(title, detail, snippet, null);
  }
}
