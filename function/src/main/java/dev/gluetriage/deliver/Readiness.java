package dev.gluetriage.deliver;

/** What a destination could tell of itself without posting. The detail holds no secret. */
public record Readiness(State state, String detail) {
  /** A destination that would refuse an alert throws instead. */
  public enum State {
    READY,
    /** It would accept an alert, which no one would get. */
    UNHEARD,
    UNKNOWN
  }

  public static Readiness ready(String detail) {
    return new Readiness(State.READY, detail);
  }

  public static Readiness unknown(String detail) {
    return new Readiness(State.UNKNOWN, detail);
  }
}
