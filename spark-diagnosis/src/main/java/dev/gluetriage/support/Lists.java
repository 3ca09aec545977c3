package dev.gluetriage.support;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the JDK's lists lack. */
public final class Lists {
  private Lists() {}

  /** A copy with one more at its end. */
  public static <T> List<T> plus(List<T> items, T last) {
    return Stream.concat(items.stream(), Stream.of(last)).toList();
  }

  /** Empty unless there is exactly one. */
  public static <T> Optional<T> only(List<T> items) {
    return items.size() == 1 ? Optional.of(items.get(0)) : Optional.empty();
  }
}
