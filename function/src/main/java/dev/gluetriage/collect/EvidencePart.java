package dev.gluetriage.collect;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One source of facts about a run. {@link EvidenceParts#ALL} lists them for the collector,
 * recordings, {@code capture}, redaction and the stack's policy. The CDK app loads a part without
 * the AWS SDK, so SDK types and exceptions belong in a helper class.
 */
public abstract class EvidencePart<T> {
  final Class<T> type;
  protected final String name;
  private final List<String> iamActions;

  /** Takes what {@link Evidence#part} finds it by, and what a gap calls it. */
  protected EvidencePart(Class<T> type, String name, String... iamActions) {
    this.type = type;
    this.name = name;
    this.iamActions = List.of(iamActions);
  }

  public Class<T> type() {
    return type;
  }

  public List<String> iamActions() {
    return iamActions;
  }

  /** Whether such a run can have the part. */
  protected boolean appliesTo(GlueEvent event) {
    return event.hasJobRun();
  }

  /** Empty if the run has none. An exception becomes a gap. */
  protected abstract Optional<T> fetch(RunReader reader, Consumer<Gap> gaps)
      throws IOException, InterruptedException;

  /** The gap for a fetch that failed or was late. */
  protected Gap unread(Throwable error) {
    return PendingRead.unread(name, error);
  }

  /** After this, the part is taken only if it is there by the time that those before it are. */
  protected Deadline awaitedUntil(TimeBudget budget) {
    return budget.until(TimeBudget.Phase.COLLECTION);
  }

  /** Takes the run as far as it has been loaded. */
  protected abstract Optional<T> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps);

  /** Takes a value that is already redacted. */
  protected abstract void save(T value, RecordingFolder folder, Evidence run) throws IOException;

  /** For a part in which a mask could mislead. It must take no text from the raw value. */
  protected T afterRedaction(T raw, T redacted) {
    return redacted;
  }
}
