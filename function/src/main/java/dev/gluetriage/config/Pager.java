package dev.gluetriage.config;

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
    INFO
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
