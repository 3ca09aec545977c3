package dev.gluetriage.rooterror;

import dev.gluetriage.support.Clip;
import org.jspecify.annotations.Nullable;

/**
 * The line of the job's own script at which the run failed.
 *
 * @param text null if no traceback printed it
 * @param topLevel the line outside any function that the script had got to, if that is known
 */
public record ScriptLine(int line, @Nullable String text, @Nullable Integer topLevel) {
  private static final int MAX_TEXT = 200;

  public ScriptLine(int line, @Nullable String text) {
    this(line, text, null);
  }

  public ScriptLine withText(@Nullable String newText) {
    return new ScriptLine(line, newText, topLevel);
  }

  public static String clipped(String text) {
    return Clip.to(MAX_TEXT, text);
  }
}
