package dev.gluetriage.redact;

/** How strongly a place in a script suggests that a literal which reaches it is a secret. */
enum Certainty {
  /** The place usually holds something else, so only a value that looks made up is hidden. */
  UNLIKELY,
  /** Any value is hidden but a path, a mode and the like. */
  POSSIBLE,
  /** The place is named as a secret. */
  SECRET,
  /** The place is named as a password, and the literal is the whole of it. */
  PASSWORD;

  Certainty atMost(Certainty limit) {
    return compareTo(limit) <= 0 ? this : limit;
  }
}
