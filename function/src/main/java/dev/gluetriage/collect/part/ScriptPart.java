package dev.gluetriage.collect.part;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The job's script, as it is in S3 now. */
public final class ScriptPart extends EvidencePart<Script> {
  private static final String PYTHON = "script.py";
  private static final String SCALA = "script.scala";

  public ScriptPart() {
    super(Script.class, "The script", "s3:GetObject");
  }

  @Override
  public Optional<Script> fetch(RunReader reader, Consumer<Gap> gaps) throws IOException {
    return reader.run().neverLaunched()
        ? Optional.empty()
        : fetch(reader.aws(), reader.run(), gaps);
  }

  /** Takes a run, or a job by itself. */
  public static Optional<Script> fetch(AwsClients aws, RunDetails run, Consumer<Gap> gaps)
      throws IOException {
    S3Address address = S3Address.parse(run.scriptLocation());
    if (address == null) {
      return Optional.empty();
    }
    return address.unlessRefused(
        "The script",
        gaps,
        () -> {
          S3Address.Start object = address.readStart(aws, Script.MAX_BYTES + 1);
          Instant saved = object.lastModified();
          boolean changed =
              run.startedOn() != null && saved != null && saved.isAfter(run.startedOn());
          return Script.withinLimit(new String(object.bytes(), UTF_8), changed, gaps);
        });
  }

  @Override
  public Optional<Script> load(RecordingFolder folder, Evidence evidence, Consumer<Gap> gaps) {
    boolean expected = evidence.run().scriptLocation() != null && !evidence.run().neverLaunched();
    return load(folder, gaps, expected ? List.of(Script.MISSING) : List.of());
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
