package dev.gluetriage.config;

import dev.gluetriage.support.Yaml;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One destination's part in {@code glue-triage.yaml}. The CDK app loads it without the AWS SDK, so
 * it may name no type of the SDK's.
 */
public interface TargetType {
  /** Where a key may stand. Any may be in a route, or in a place of {@code also}. */
  enum KeyScope {
    ANYWHERE,
    NOT_AT_TOP,
    /** Not in {@code warningsTo}, since a warning wakes no one. */
    WAKING,
    /** Not in {@code warningsTo}, since nothing recovers from a warning. */
    RECOVERIES
  }

  /** {@code takesArn} has the Region of an ARN checked. */
  record SettingKey(String name, KeyScope scope, boolean takesArn) {}

  List<SettingKey> keys();

  Class<? extends Target> targetClass();

  /** Reads and checks its keys for one place, whether or not that leads to it. */
  Target read(RouteReader place);

  /** Reports the values of a route's entry that are valid, but do not do what they seem to. */
  default void findMistakes(Yaml entry, Route route, BiConsumer<Yaml, String> report) {}

  /** Whether it only wakes people, as its {@code Destination} must say too. */
  default boolean pages() {
    return false;
  }

  /** Whether the function's own alarms are posted there, by a function with only its secrets. */
  default boolean isChat() {
    return false;
  }

  /** The lowest comes first in a report of what was sent or checked. Ties go by the list. */
  default int reportOrder() {
    return 0;
  }
}
