package dev.gluetriage.collect;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.Logs;
import dev.gluetriage.evidence.Logs.CapturedStream;
import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.LogEvent;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The run's streams in CloudWatch Logs. */
final class LogsPart extends EvidencePart<Logs> {
  private static final int LONGEST_KEY_LINES = 200;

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

  @Override
  protected Logs redact(Logs logs, Redactor redactor) {
    return new Logs(
        logs.streams().stream().map(redactor::stream).toList(),
        logs.captured().stream().map(stream -> redact(stream, redactor)).toList());
  }

  /** A secret may lie across two events, or across lines, so whole records are redacted. */
  private static CapturedStream redact(CapturedStream raw, Redactor redactor) {
    List<LogEvent> events =
        raw.events().stream()
            .map(event -> new LogEvent(event.timestamp(), event.message()))
            .toList();
    List<Logs.Event> redacted = new ArrayList<>();
    for (List<LogEvent> record : withKeysWhole(LineJoiner.records(events))) {
      String text = record.stream().map(LogEvent::message).collect(Collectors.joining("\n"));
      String[] lines = redactor.lines(text).split("\n", -1);
      for (int i = 0; i < record.size(); i++) {
        redacted.add(new Logs.Event(record.get(i).time(), redactor.text(lines[i]) + "\n"));
      }
    }
    return new CapturedStream(raw.group(), raw.name(), redacted);
  }

  /** A private key that was logged a line at a time is made one record. */
  private static List<List<LogEvent>> withKeysWhole(List<List<LogEvent>> records) {
    List<List<LogEvent>> joined = new ArrayList<>();
    int keyLinesLeft = 0;
    for (List<LogEvent> record : records) {
      if (keyLinesLeft-- <= 0) {
        joined.add(new ArrayList<>());
      }
      joined.get(joined.size() - 1).addAll(record);
      for (LogEvent line : record) {
        if (line.message().matches("(?s).*-----(?:BEGIN|END).*PRIVATE KEY.*")) {
          keyLinesLeft = line.message().contains("-----END") ? 0 : LONGEST_KEY_LINES;
        }
      }
    }
    return joined;
  }
}
