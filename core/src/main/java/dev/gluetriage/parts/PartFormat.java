package dev.gluetriage.parts;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** How one part is kept in a recording. */
interface PartFormat<T> {
  /** Takes the run as far as it has been loaded. */
  Optional<T> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps);

  /** Takes a value that is already redacted. */
  void save(T value, RecordingFolder folder, Evidence run) throws IOException;
}
