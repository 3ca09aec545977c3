package dev.gluetriage.script;

import java.time.Duration;

/** Bounds the work of following a script, whatever the script does. */
final class Budget {
  private static final int MOST_WORK = 600_000;

  /** Ends the reading where it has got to. */
  static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;

    Spent() {
      super(null, null, false, false);
    }
  }

  /** The time that Spark's parser has left, whose work does not go by the length of a text. */
  Duration sqlTime = Duration.ofSeconds(10);

  private long work;

  /** One unit is about one node of the syntax tree. */
  void spend(long units) {
    work += units;
    if (work > MOST_WORK) {
      throw new Spent();
    }
  }
}
