package dev.gluetriage.cli.check;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Yaml;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to change in a job before it fails.
 *
 * @param id names the check
 * @param line of the script, if it is about one
 */
public record Problem(
    String id, Severity severity, @Nullable Integer line, String what, String reason, String fix) {
  private static final Yaml TEXTS = Yaml.resource("/checks.yaml");

  /** Least first. */
  enum Severity {
    NONE,
    INFO,
    WARNING,
    ERROR;

    @JsonValue
    String id() {
      return Wording.name(this);
    }
  }

  /** Takes a key of checks.yaml, and the value for its blanks. */
  static Problem of(String key, @Nullable Integer line, Object value) {
    List<String> texts = TEXTS.get(key).list(text -> text.text().replace("%s", value.toString()));
    Severity severity = TEXTS.get(key).items().get(0).choice(Severity.class);
    return new Problem(
        key.replaceFirst("/.*", ""), severity, line, texts.get(1), texts.get(2), texts.get(3));
  }
}
