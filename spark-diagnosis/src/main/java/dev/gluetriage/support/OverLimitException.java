package dev.gluetriage.support;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Input that may be sound, but is past one of the limits in docs/reference/limits.md. */
public final class OverLimitException extends IOException {
  private static final long serialVersionUID = 1L;

  public OverLimitException(String message) {
    super(message);
  }

  /** Which limit was passed, if that is why reading failed. The parsers report theirs as causes. */
  public static Optional<String> reason(@Nullable Throwable error) {
    if (error instanceof StreamConstraintsException) {
      String message = String.valueOf(error.getMessage());
      String most = message.replaceFirst("(?s).*?allowed \\((\\d+).*", "$1");
      String limit = most.matches("\\d{1,18}") ? Sizes.count(Long.parseLong(most)) : "the limit in";
      String text =
          message.contains("nesting")
              ? "it is nested more than %s deep"
              : message.startsWith("Document")
                  ? "it is larger than %s bytes"
                  : "it holds a text of more than %s characters";
      return Optional.of(text.formatted(limit));
    }
    return error == null
        ? Optional.empty()
        : error instanceof OverLimitException
            ? Optional.ofNullable(error.getMessage())
            : reason(error.getCause());
  }
}
