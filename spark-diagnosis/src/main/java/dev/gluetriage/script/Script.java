package dev.gluetriage.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.support.Gap;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The job's script as it is now.
 *
 * @param changedSinceStart whether it was saved after the run began, so that its lines may differ
 * @param contradicted whether the run's tracebacks show other lines, as after a rollback
 */
public record Script(String text, boolean changedSinceStart, boolean contradicted) {
  public static final int MAX_BYTES = 1_000_000;

  public Script {
    text = text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
  }

  public Script(String text, boolean changedSinceStart) {
    this(text, changedSinceStart, false);
  }

  /** Whether it can be taken for the one that ran. */
  public boolean ran() {
    return !changedSinceStart && !contradicted;
  }

  public static Optional<Script> withinLimit(
      String text, boolean changedSinceStart, Consumer<Gap> gaps) {
    if (text.getBytes(UTF_8).length > MAX_BYTES) {
      gaps.accept(Gap.worded("unread.script.too-large"));
      return Optional.empty();
    }
    return Optional.of(new Script(text, changedSinceStart));
  }

  public Optional<String> line(int number) {
    return number < 1
        ? Optional.empty()
        : text.lines()
            .skip(number - 1L)
            .findFirst()
            .map(String::strip)
            .filter(line -> !line.isEmpty());
  }
}
