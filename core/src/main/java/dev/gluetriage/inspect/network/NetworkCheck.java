package dev.gluetriage.inspect.network;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.inspect.Blanks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  static NetworkCheck closed(Blanks words, String key) {
    return new NetworkCheck(State.CLOSED, words.text(key), words.fixes(key));
  }

  static NetworkCheck open(Blanks words, String key) {
    return new NetworkCheck(State.OPEN, words.text(key), List.of());
  }

  static NetworkCheck unknown(Blanks words, String key) {
    return new NetworkCheck(State.UNKNOWN, words.text(key), words.fixes(key));
  }

  boolean isFault() {
    return state == State.CLOSED || state == State.SUSPECT;
  }

  /** Gives the first fix a command. */
  NetworkCheck running(@Nullable String command) {
    List<Fix> all = new ArrayList<>(fixes);
    all.set(0, new Fix(all.get(0).title(), all.get(0).detail(), null, command, null, false));
    return new NetworkCheck(state, text, all);
  }

  /** A guess gets no command. */
  NetworkCheck suspected() {
    return new NetworkCheck(State.SUSPECT, text, running(null).fixes);
  }

  /** This fault as a part of a longer entry, whose own fix comes first. */
  NetworkCheck within(Blanks words, String key) {
    List<Fix> all = Stream.concat(words.fixes(key).stream(), fixes.stream()).toList();
    return new NetworkCheck(state, words.with("fault", text).text(key), all);
  }
}
