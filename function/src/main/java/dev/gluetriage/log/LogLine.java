package dev.gluetriage.log;

import dev.gluetriage.support.ControlCharacters;
import org.jspecify.annotations.Nullable;

/** One line, free of control characters, and its header if it has one. It needs no other line. */
public final class LogLine {
  final String text;
  final @Nullable LineHeader header;

  public LogLine(String raw) {
    text = ControlCharacters.strip(raw);
    header = text.startsWith("{\"") ? JsonLine.parse(text) : LineHeader.parse(text);
  }
}
