package dev.gluetriage.redact;

import dev.gluetriage.log.LineJoiner;
import dev.gluetriage.log.LogEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Redacts the raw events that a recording keeps. */
public final class RawEvents {
  private static final int LONGEST_KEY_LINES = 200;

  private RawEvents() {}

  /** A secret may lie across two events, or across lines, so whole records are redacted. */
  public static List<LogEvent> redact(List<LogEvent> events, Redactor redactor) {
    List<LogEvent> redacted = new ArrayList<>();
    for (List<LogEvent> record : withKeysWhole(LineJoiner.records(events))) {
      String text = record.stream().map(LogEvent::message).collect(Collectors.joining("\n"));
      String[] lines = redactor.lines(text).split("\n", -1);
      for (int i = 0; i < record.size(); i++) {
        redacted.add(new LogEvent(record.get(i).time(), redactor.text(lines[i]) + "\n"));
      }
    }
    return redacted;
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
