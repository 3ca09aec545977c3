package dev.gluetriage.collect;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.redact.Redactor;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One optional source of facts about a run. {@link EvidenceParts#ALL} lists them for the collector,
 * recordings, {@code capture}, redaction and the stack's policy. The CDK app loads a part without
 * the AWS SDK, so SDK types and exceptions belong in a helper class.
 */
public interface EvidencePart<T> {
  /** What {@link Evidence#part} finds it by. */
  Class<T> type();

  /** What an alert calls it when it could not be read. */
  String name();

  List<String> iamActions();

  /** Empty if the run has none. An exception becomes a gap. */
  Optional<T> fetch(RunReader reader, Consumer<Gap> gaps) throws IOException, InterruptedException;

  Optional<T> load(RecordingFolder folder, GlueEvent event, RunDetails run, Consumer<Gap> gaps);

  /** Takes a value that is already redacted. */
  void save(T value, RecordingFolder folder, Evidence evidence) throws IOException;

  /** It has no default, so that no part can leave it out. */
  T redact(T value, Redactor redactor);
}
