package dev.gluetriage.collect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An evidence part that is read after the diagnosis, and only if the failure calls for it. It is
 * read-only, and makes no more than a fixed number of calls.
 */
public abstract class InspectionPart<T> extends EvidencePart<T> {
  protected InspectionPart(Class<T> type, String name, String... iamActions) {
    super(type, name, iamActions);
  }

  /** It runs for every failure, so it must turn the others away at little cost. */
  protected abstract boolean isCalledFor(InspectionContext context);

  /** If the settings do not allow the look, the gap that names the one that would. */
  protected Optional<Gap> notAllowed(InspectionContext context, InspectionRights rights) {
    return Optional.empty();
  }

  /** False if the look seldom adds anything to this failure, so that its lack is not reported. */
  protected boolean isMissed(InspectionContext context) {
    return true;
  }

  /** An exception becomes a gap. What is not returned by the deadline is lost. */
  protected abstract Optional<T> look(
      AwsClients aws, InspectionContext context, Deadline deadline, Consumer<Gap> gaps)
      throws IOException, InterruptedException;

  /** Takes a value that is already redacted. */
  protected abstract Optional<Observation> observe(T seen, InspectionContext context);

  @Override
  protected final Optional<T> fetch(RunReader reader, Consumer<Gap> gaps) {
    return Optional.empty();
  }
}
