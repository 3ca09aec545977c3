package dev.gluetriage.cause;

import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python code holds too much, outside Spark's heap. The rules that find it have its fixes. */
record PythonMemory() implements CauseFacts {
  private static final Pattern PYTHON_MEMORY = Pattern.compile("(?<!OutOf)MemoryError");

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    return search.theOne(
        failure.kind() == Kind.MEMORY_DRIVER
            ? search.failing().stream().filter(step -> step.operation() == Operation.COLLECT)
            : search.upstream(Operation.UDF));
  }

  static Optional<Explanation> onDriver(Failure failure) {
    if (failure.errorHas(PYTHON_MEMORY)) {
      return Optional.of(Explanation.likely(new PythonMemory(), ""));
    }

    return Optional.empty();
  }
}
