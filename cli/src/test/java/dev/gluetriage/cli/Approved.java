package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Compares what is printed with a file in {@code approved/} that a person has read. With {@code
 * APPROVE=1} in the environment it writes the file, and {@code git diff} shows the change.
 */
public final class Approved {
  static final Path FOLDER = Samples.REPOSITORY.resolve("approved");

  private Approved() {}

  public static void verify(String name, String printed) {
    Path file = FOLDER.resolve(name);
    if ("1".equals(System.getenv("APPROVE"))) {
      write(file, printed);
    }
    assertThat(printed)
        .as("%s. If the change is wanted, run the test again with APPROVE=1", name)
        .isEqualTo(contentOf(file.toFile(), "UTF-8"));
  }

  private static void write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
