package dev.gluetriage.diagnose;

import dev.gluetriage.support.Clip;
import org.jspecify.annotations.Nullable;

/**
 * The line of the job's own script at which the run failed.
 *
 * @param text null if no traceback printed it
 * @param topLevel the line outside any function that the script had got to, if that is known
 */
public record ScriptLine(int line, @Nullable String text, @Nullable Integer topLevel) {
  static final int MAX_TEXT = 200;

  ScriptLine(int line, @Nullable String text) {
    this(line, text, null);
  }

  ScriptLine withText(@Nullable String newText) {
    return new ScriptLine(line, newText, topLevel);
  }

  static String clipped(String text) {
    return Clip.to(MAX_TEXT, text);
  }
}
