package dev.gluetriage.log;

import dev.gluetriage.support.ControlCharacters;
import org.jspecify.annotations.Nullable;

/** A line with no control characters, and its header if it has one. */
public record Line(String text, @Nullable LineHeader header) {
  public static Line of(String raw) {
    String text = ControlCharacters.strip(raw);
    return new Line(text, LineHeader.parse(text));
  }
}
