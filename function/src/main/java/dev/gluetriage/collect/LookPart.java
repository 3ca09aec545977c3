package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.inspect.LookContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.settings.LookRights;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An evidence part that is read after the diagnosis, and only if the failure calls for it. It is
 * read-only, and makes no more than a fixed number of calls.
 */
public abstract class LookPart<T> extends EvidencePart<T> {
  protected LookPart(Class<T> type, String name, String... iamActions) {
    super(type, name, iamActions);
  }

  /** It runs for every failure, so it must turn the others away at little cost. */
  protected abstract boolean isCalledFor(LookContext context);

  /** If the settings do not allow the look, the gap that names the one that would. */
  protected Optional<Gap> notAllowed(LookContext context, LookRights rights) {
    return Optional.empty();
  }

  /** False if the look seldom adds anything to this failure, so that its lack is not reported. */
  protected boolean isMissed(LookContext context) {
    return true;
  }

  /** An exception becomes a gap. What is not returned by the deadline is lost. */
  protected abstract Optional<T> look(
      AwsClients aws, LookContext context, Deadline deadline, Consumer<Gap> gaps)
      throws IOException, InterruptedException;

  /** Takes a value that is already redacted. */
  protected abstract Optional<Observation> observe(T seen, LookContext context);

  @Override
  protected final Optional<T> fetch(RunReader reader, Consumer<Gap> gaps) {
    return Optional.empty();
  }
}
