package dev.gluetriage.parts;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.Logs.CapturedStream;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Consumer;

/** The run's streams, a file for each. */
final class LogFiles implements PartFormat<Logs> {

  @Override
  public Optional<Logs> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return Optional.of(new Logs(folder.readLogs(run.source().runId(), gaps)));
  }

  @Override
  public void save(Logs logs, RecordingFolder folder, Evidence run) throws IOException {
    for (CapturedStream stream : logs.captured()) {
      try (Writer out = folder.createLog(stream)) {
        for (Logs.Event event : stream.events()) {
          out.write(Json.MAPPER.valueToTree(event) + "\n");
        }
      }
    }
  }
}
