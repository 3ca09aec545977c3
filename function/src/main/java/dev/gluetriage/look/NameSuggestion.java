package dev.gluetriage.look;

import java.util.stream.Stream;

/** {@link NearestNames}, for a name that someone has typed. */
public final class NameSuggestion {
  private NameSuggestion() {}

  /** A sentence with a space before it, or nothing. */
  public static String of(String wrong, Stream<String> names) {
    return NearestNames.sentence(NearestNames.to(wrong, names));
  }
}
