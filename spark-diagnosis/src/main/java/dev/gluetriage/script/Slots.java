package dev.gluetriage.script;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Named values that the script can change: variables, a dict's entries, a list's items or a
 * writer's options. Only {@link Memory} changes them.
 */
final class Slots {
  private static final AtomicLong MADE = new AtomicLong();

  /** Higher for those that were made later. */
  final long serial = nextSerial();

  /** Whether a name that was never set is an error to read, as a variable's is. */
  final boolean variables;

  private final Map<String, Value> values;

  Slots(Map<String, Value> values) {
    this(values, false);
  }

  private Slots(Map<String, Value> values, boolean variables) {
    this.values = new LinkedHashMap<>(values);
    this.variables = variables;
  }

  static Slots ofVariables() {
    return new Slots(Map.of(), true);
  }

  static long nextSerial() {
    return MADE.incrementAndGet();
  }

  /** {@link Value.Opaque#ABSENT} if it is not set. */
  Value get(String name) {
    return values.getOrDefault(name, Value.Opaque.ABSENT);
  }

  Map<String, Value> all() {
    return Collections.unmodifiableMap(values);
  }

  void put(String name, Value value) {
    if (value.equals(Value.Opaque.ABSENT)) {
      values.remove(name);
    } else {
      values.put(name, value);
    }
  }
}
