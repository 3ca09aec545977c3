package dev.gluetriage.activity;

import java.util.Locale;
import java.util.Optional;

/** Which rows a join keeps. */
public enum JoinType {
  INNER,
  LEFT,
  RIGHT,
  FULL,
  SEMI,
  ANTI,
  CROSS;

  /** Takes any spelling of a script, of SQL or of a plan. */
  public static Optional<JoinType> of(String spelling) {
    return Optional.ofNullable(
        switch (spelling.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "")) {
          case "", "inner" -> INNER;
          case "left", "leftouter" -> LEFT;
          case "right", "rightouter" -> RIGHT;
          case "full", "outer", "fullouter" -> FULL;
          case "semi", "leftsemi" -> SEMI;
          case "anti", "leftanti" -> ANTI;
          case "cross" -> CROSS;
          default -> null;
        });
  }

  /** Whether that side's rows can be spread over tasks, if each task gets all of the other's. */
  public boolean canSplit(Side side) {
    return this == INNER
        || this == CROSS
        || (this != FULL && (this == RIGHT) == (side == Side.RIGHT));
  }

  /** Whether Spark can broadcast that side. It ignores a hint on one that it cannot. */
  public boolean canBroadcast(Side side) {
    return canSplit(side == Side.LEFT ? Side.RIGHT : Side.LEFT);
  }

  /** Whether it only filters its left side. */
  public boolean onlyFilters() {
    return this == SEMI || this == ANTI;
  }

  public enum Side {
    LEFT,
    RIGHT;

    /** Its place among a join's inputs. */
    public int index() {
      return this == LEFT ? 0 : 1;
    }
  }
}
