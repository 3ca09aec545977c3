package dev.gluetriage.cause;

import dev.gluetriage.advise.FixList;
import dev.gluetriage.rules.Cause;
import java.util.Optional;

/**
 * What was found about one cause. Its class also holds the cause's tests, which word its sentence,
 * and its fixes. {@link Causes} lists the tests.
 */
public interface CauseFacts {
  CauseFacts UNDETERMINED = () -> Cause.UNDETERMINED;

  Cause cause();

  /**
   * Best first; empty where the matching rule's own fixes are the right ones. None gives code that
   * rewrites a query: that is right only with its keys, sides and join type.
   */
  default Optional<FixList> fixes(FixContext context) {
    return Optional.empty();
  }
}
