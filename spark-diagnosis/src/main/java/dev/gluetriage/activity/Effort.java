package dev.gluetriage.activity;

/**
 * What some tasks did together. Only a task's first success counts towards what it read.
 *
 * @param millis the time of all their attempts
 * @param lostMillis that of attempts which failed, or did lost work again
 * @param mostRows what the largest task read; {@code mostMillis} is how long that task took
 */
public record Effort(
    long tasks,
    long millis,
    long inputBytes,
    long shuffleBytes,
    long rows,
    long spillBytes,
    long retries,
    long lostMillis,
    long mostRows,
    long mostMillis) {
  public static final Effort NONE = new Effort(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  public long bytes() {
    return inputBytes + shuffleBytes;
  }

  public Effort plus(Effort other) {
    return new Effort(
        tasks + other.tasks,
        millis + other.millis,
        inputBytes + other.inputBytes,
        shuffleBytes + other.shuffleBytes,
        rows + other.rows,
        spillBytes + other.spillBytes,
        retries + other.retries,
        lostMillis + other.lostMillis,
        Math.max(mostRows, other.mostRows),
        mostRows >= other.mostRows ? mostMillis : other.mostMillis);
  }
}
