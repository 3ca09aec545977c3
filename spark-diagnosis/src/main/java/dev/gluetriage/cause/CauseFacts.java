package dev.gluetriage.cause;

import dev.gluetriage.advice.FixList;
import dev.gluetriage.rules.Cause;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What was found about one cause. Its class also holds the cause's tests, which word its sentence,
 * and its fixes. {@link Causes} lists the tests.
 */
public interface CauseFacts {
  CauseFacts UNDETERMINED = new CauseFacts() {};

  default Cause cause() {
    return Causes.of(this);
  }

  /** The operation that brought it about, if the plan or the script shows that. */
  default Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    return Optional.empty();
  }

  /** Best first; empty where the matching rule's own fixes are the right ones. */
  default Optional<FixList> fixes(FixContext context) {
    return Optional.empty();
  }
}
