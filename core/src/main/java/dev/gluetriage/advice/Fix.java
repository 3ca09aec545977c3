package dev.gluetriage.advice;

import dev.gluetriage.support.Words;
import org.jspecify.annotations.Nullable;

/**
 * One thing to change.
 *
 * @param snippet code, or job parameters, to copy
 * @param command a shell command that tries the change once
 * @param patch a unified diff of the job's script, or of one of its modules
 * @param changesOutput whether the job would then write other rows; its title says so
 */
public record Fix(
    String title,
    String detail,
    @Nullable String snippet,
    @Nullable String command,
    @Nullable String patch,
    boolean changesOutput) {
  public Fix(String title, String detail) {
    this(title, detail, null);
  }

  public Fix(String title, String detail, @Nullable String snippet) {
    this(title, detail, snippet, null, null, false);
  }

  /**
   * The fix whose title, detail and any snippet are under this key of {@link Words}. An entry
   * {@code changes-output} beside them marks it so.
   */
  public static Fix worded(String key, @Nullable Object... blanks) {
    Fix fix =
        new Fix(
            Words.of(key + ".title", blanks),
            Words.of(key + ".detail", blanks),
            Words.optional(key + ".snippet", blanks).orElse(null));
    return Words.optional(key + ".changes-output").isPresent() ? fix.changingOutput() : fix;
  }

  /** With this sentence, if it is not empty, before its detail. */
  public Fix after(String sentence) {
    return new Fix(
        title, (sentence + " " + detail).strip(), snippet, command, patch, changesOutput);
  }

  public Fix withPatch(String diff) {
    return new Fix(title, detail, snippet, command, diff, changesOutput);
  }

  Fix withCommand(String line) {
    return new Fix(title, detail, snippet, line, patch, changesOutput);
  }

  public Fix changingOutput() {
    return new Fix(
        Words.of("fixes.changes-output", "title", title), detail, snippet, command, patch, true);
  }
}
