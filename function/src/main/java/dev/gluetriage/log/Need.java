package dev.gluetriage.log;

/** How much a diagnosis needs a line of a large log. */
enum Need {
  /** A routine line, which matters only if the next one goes on from it. */
  NONE,
  /** One of the few lines that every task logs, about its start, size or end. */
  TASK,
  ALWAYS;

  Need or(Need other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
