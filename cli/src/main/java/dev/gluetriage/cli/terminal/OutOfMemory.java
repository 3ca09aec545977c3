package dev.gluetriage.cli.terminal;

import dev.gluetriage.support.BadInputException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Recognises and words a full heap. */
public final class OutOfMemory {
  private static final int MAX_CAUSES = 20;

  private OutOfMemory() {}

  /** Names the input if reading it fills the heap. By then, what was read has been let go. */
  public static <T> T blaming(String input, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (OutOfMemoryError | RuntimeException e) {
      if (caused(e)) {
        throw new BadInputException(input + ": " + advice(), e);
      }
      throw e;
    }
  }

  /** Libraries wrap the error, and so does a {@code try} whose {@code close} throws it again. */
  public static boolean caused(Throwable error) {
    return Stream.iterate(error, Objects::nonNull, Throwable::getCause)
        .limit(MAX_CAUSES)
        .anyMatch(OutOfMemoryError.class::isInstance);
  }

  public static String advice() {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return "this command ran out of memory, with a heap of %d MB; give it more with JAVA_OPTS=-Xmx%dg"
        .formatted(megabytes, 1 + megabytes / 512);
  }
}
