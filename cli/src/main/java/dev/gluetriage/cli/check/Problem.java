package dev.gluetriage.cli.check;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gluetriage.support.Words;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something to change in a job before it fails.
 *
 * @param id names the check
 * @param module the path of the module that has the line; null for the script
 * @param line if it is about one
 */
public record Problem(
    String id,
    Severity severity,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String module,
    @Nullable Integer line,
    String what,
    String reason,
    String fix) {
  /** Least first. */
  enum Severity {
    NONE,
    INFO,
    WARNING,
    ERROR;

    @JsonValue
    String id() {
      return Words.id(this);
    }
  }

  /** Takes a key of wording/check.yaml, and the value for its blanks. */
  static Problem of(String key, @Nullable String module, @Nullable Integer line, String value) {
    String entry = "check." + key;
    return new Problem(
        key.replaceFirst("/.*", ""),
        Severity.valueOf(Words.of(entry + ".severity").toUpperCase(Locale.ROOT)),
        module,
        line,
        Words.of(
            line == null ? entry + ".what" : "check.line",
            "value",
            value,
            "line",
            line,
            "module",
            module),
        Words.of(entry + ".reason", "value", value),
        Words.of(entry + ".fix", "value", value));
  }
}
