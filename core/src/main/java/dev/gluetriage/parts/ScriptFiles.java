package dev.gluetriage.parts;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The job's script. */
public final class ScriptFiles implements PartFormat<Script> {
  private static final String PYTHON = "script.py";
  private static final String SCALA = "script.scala";

  @Override
  public Optional<Script> load(RecordingFolder folder, Evidence evidence, Consumer<Gap> gaps) {
    boolean expected = evidence.run().scriptLocation() != null && !evidence.run().neverLaunched();
    return load(folder, gaps, expected ? List.of(Gap.worded("unread.script.missing")) : List.of());
  }

  /** Reports {@code ifMissing} if the folder has no script. */
  public static Optional<Script> load(
      RecordingFolder folder, Consumer<Gap> gaps, List<Gap> ifMissing) {
    Optional<String> text =
        folder
            .readText(PYTHON, Script.MAX_BYTES + 1)
            .or(() -> folder.readText(SCALA, Script.MAX_BYTES + 1));
    if (text.isEmpty()) {
      ifMissing.forEach(gaps);
    }
    return text.flatMap(found -> Script.withinLimit(found, false, gaps));
  }

  @Override
  public void save(Script script, RecordingFolder folder, Evidence evidence) throws IOException {
    folder.save(evidence.run().isScala() ? SCALA : PYTHON, script.text());
  }
}
