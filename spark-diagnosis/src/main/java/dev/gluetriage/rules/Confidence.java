package dev.gluetriage.rules;

/** How far an answer can be trusted, best first. */
public enum Confidence {
  /** The evidence states or measures it. */
  CONFIRMED,
  /** It is inferred. */
  LIKELY,
  NONE;

  public Confidence atMost(Confidence limit) {
    return compareTo(limit) >= 0 ? this : limit;
  }
}
