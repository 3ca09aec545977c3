package dev.gluetriage.rules;

import dev.gluetriage.support.Words;

/** Why memory, disk or time ran out. The ids are public. */
public enum Cause {
  COLLECT,
  SMALL_FILES,
  BROADCAST,
  LARGE_PLAN,
  SKEW,
  JOIN_EXPLOSION,
  CROSS_JOIN,
  EXPLODE,
  BLOCKED,
  LOOP,
  UDF,
  FEW_PARTITIONS,
  UNSPLITTABLE_INPUT,
  CACHE,
  PYTHON_MEMORY,
  SHUFFLE_VOLUME,
  UNDERSIZED,
  UNDETERMINED;

  public String id() {
    return Words.id(this);
  }
}
