package dev.gluetriage.deliver.pagerduty;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.gluetriage.render.Wording;

/**
 * A route's PagerDuty service.
 *
 * @param secret the name or ARN of the secret that holds its integration key
 */
public record Pager(String secret, Severity severity, ServiceRegion region) {
  /** PagerDuty's own. */
  public enum Severity {
    CRITICAL,
    ERROR,
    WARNING,
    INFO;

    /** As PagerDuty and the settings have it. */
    @JsonValue
    String spelling() {
      return Wording.name(this);
    }
  }

  /** Where PagerDuty keeps an account. */
  public enum ServiceRegion {
    US,
    EU
  }

  /** With a route's defaults. */
  public static Pager usual(String secret) {
    return new Pager(secret, Severity.ERROR, ServiceRegion.US);
  }
}
