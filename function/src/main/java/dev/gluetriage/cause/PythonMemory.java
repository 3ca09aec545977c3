package dev.gluetriage.cause;

import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import java.util.Optional;
import java.util.regex.Pattern;

/** Python code holds too much, outside Spark's heap. The rules that find it have its fixes. */
record PythonMemory() implements CauseFacts {
  private static final Pattern PYTHON_MEMORY = Pattern.compile("(?<!OutOf)MemoryError");

  @Override
  public Cause cause() {
    return Cause.PYTHON_MEMORY;
  }

  static Optional<Explanation> onDriver(Failure failure) {
    if (failure.errorHas(PYTHON_MEMORY)) {
      return Explanation.of(new PythonMemory(), Confidence.LIKELY, "", null);
    }

    return Optional.empty();
  }
}
