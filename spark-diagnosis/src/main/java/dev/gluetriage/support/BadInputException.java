package dev.gluetriage.support;

import java.util.List;

/** Input that the user must correct. The message names each cause in one line. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String[] problems;

  public BadInputException(String message) {
    this(List.of(message));
  }

  public BadInputException(List<String> problems) {
    super(String.join("\n", problems));
    this.problems = problems.toArray(String[]::new);
  }

  public BadInputException(String message, Throwable cause) {
    this(message);
    initCause(cause);
  }

  public List<String> problems() {
    return List.of(problems);
  }
}
