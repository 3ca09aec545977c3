package dev.gluetriage.support;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Words that may hold text from a run, and the same words without that text.
 *
 * @param unquoted for an alert that may quote nothing
 */
public record Quotable(String text, String unquoted) {
  /** Words that hold no text from a run. */
  public static Quotable plain(String text) {
    return new Quotable(text, text);
  }

  /** Text from a run. Unquoted, it leaves its blank empty. */
  public static Quotable fromRun(String text) {
    return new Quotable(text, "");
  }

  /** As {@link Words#of}, where a value may itself be a {@code Quotable}. */
  public static Quotable of(String key, @Nullable Object... blanks) {
    return new Quotable(
        Words.of(key, values(blanks, Quotable::text)),
        Words.of(key, values(blanks, Quotable::unquoted)));
  }

  public Quotable withoutQuotes() {
    return plain(unquoted);
  }

  private static @Nullable Object[] values(
      @Nullable Object[] blanks, Function<Quotable, String> form) {
    @Nullable Object[] values = new Object[blanks.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = blanks[i] instanceof Quotable quotable ? form.apply(quotable) : blanks[i];
    }
    return values;
  }

  /** So that one which is joined to a string by mistake gives nothing away. */
  @Override
  public String toString() {
    return unquoted;
  }
}
