package dev.gluetriage.redact;

import dev.gluetriage.rules.LinearPattern;
import dev.gluetriage.support.Yaml;
import java.util.List;

/**
 * The settings that keep a run's text out of alerts, beyond the built-in redaction.
 *
 * @param patterns the user's own, whose matches are redacted
 * @param quoteLogs whether an alert may hold any text from the logs, the script or Glue's message
 */
public record Privacy(List<LinearPattern> patterns, boolean quoteLogs) {
  public static final Privacy DEFAULTS = new Privacy(List.of(), true);

  /** For when the settings cannot be read, and may have asked for anything to be hidden. */
  public static final Privacy STRICTEST = new Privacy(List.of(), false);

  public static Privacy read(Yaml redact, Yaml quoteLogs) {
    return new Privacy(redact.list(LinearPattern::readSelective), quoteLogs.isOn(true));
  }
}
