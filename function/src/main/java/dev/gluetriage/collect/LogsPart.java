package dev.gluetriage.collect;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.Logs.CapturedStream;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import java.util.function.Consumer;

/** The run's streams in CloudWatch Logs. */
final class LogsPart extends EvidencePart<Logs> {

  LogsPart() {
    super(
        Logs.class, "The logs", "logs:FilterLogEvents", "logs:StartQuery", "logs:GetQueryResults");
  }

  @Override
  protected Optional<Logs> fetch(RunReader reader, Consumer<Gap> gaps) throws InterruptedException {
    try {
      return Optional.of(
          new Logs(
              reader.scope().isScreening()
                  ? ErrorLines.read(reader)
                  : new LogReader(reader).read(gaps)));
    } finally {
      reader.logsArrived();
    }
  }

  @Override
  protected Gap unread(Throwable error) {
    return Gap.inLogs(super.unread(error).text());
  }

  @Override
  protected Optional<Logs> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return Optional.of(new Logs(folder.readLogs(run.source().runId(), gaps)));
  }

  @Override
  protected void save(Logs logs, RecordingFolder folder, Evidence run) throws IOException {
    for (CapturedStream stream : logs.captured()) {
      try (Writer out = folder.createLog(stream)) {
        for (Logs.Event event : stream.events()) {
          out.write(Json.MAPPER.valueToTree(event) + "\n");
        }
      }
    }
  }
}
