package dev.gluetriage.config;

import org.jspecify.annotations.Nullable;

/**
 * What one place of a route says about one destination. It is a record, whose components are shown
 * in the JSON of a {@link RouteSummary}. An earlier release's JSON may lack any of them.
 */
public interface Target {
  /** Whether the place leads to this destination. */
  boolean leadsThere();

  /** To follow "sends to" in a route's summary, or "pages" if the destination pages. */
  String description();

  /** What is left to tell once another route has told {@code other}, which may be of any type. */
  default Target without(Target other) {
    return this;
  }

  /** Whether the place leads there, and its mentions are shown there. */
  default boolean showsMentions() {
    return false;
  }

  /** Whether a setting has turned on recoveries, which it would not get otherwise. */
  default boolean asksForRecoveries() {
    return false;
  }

  /** A secret that the function must be allowed to read. */
  default @Nullable String secret() {
    return null;
  }

  /** An SNS topic that the function must be allowed to publish to. */
  default @Nullable String topic() {
    return null;
  }

  /** The name of a channel, by which the digest tells whose a job is. */
  default @Nullable String channel() {
    return null;
  }
}
