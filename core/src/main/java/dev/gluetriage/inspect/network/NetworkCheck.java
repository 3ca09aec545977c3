package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import java.util.List;

/**
 * What one check of a connection's network showed.
 *
 * @param text a clause with no full stop, which starts with an id or in lower case
 */
record NetworkCheck(State state, String text, List<Fix> fixes) {
  /** The most telling first. */
  enum State {
    CLOSED,
    /** Closed unless something holds that was not read. The text says what. */
    SUSPECT,
    UNKNOWN,
    OPEN
  }

  static NetworkCheck closed(String text, Fix fix) {
    return new NetworkCheck(State.CLOSED, text, List.of(fix));
  }

  static NetworkCheck open(String text) {
    return new NetworkCheck(State.OPEN, text, List.of());
  }

  static NetworkCheck unknown(String text, Fix... fixes) {
    return new NetworkCheck(State.UNKNOWN, text, List.of(fixes));
  }

  boolean isFault() {
    return state == State.CLOSED || state == State.SUSPECT;
  }

  /** A guess gets no command. */
  NetworkCheck suspected() {
    List<Fix> plain = fixes.stream().map(fix -> new Fix(fix.title(), fix.detail())).toList();
    return new NetworkCheck(State.SUSPECT, text, plain);
  }

  /** A fault that stops the job unless this holds, which was not read. */
  NetworkCheck unless(String condition) {
    return new NetworkCheck(state, text + ". That stops the job unless " + condition, fixes)
        .suspected();
  }
}
