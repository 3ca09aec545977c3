package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.log.Cursor;
import dev.gluetriage.log.StreamScanner;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where one file's log events go, in whichever form CloudWatch Logs handed them out. */
final class ExportedEvents {
  private static final int MILLIS_DIGITS = 13;

  private final EventBatches batches = new EventBatches();
  private final StreamSet streams;
  private final String file;
  private final String defaultStream;
  private String latestName = "";
  private @Nullable StreamScanner latest;

  ExportedEvents(StreamSet streams, String file, String defaultStream) {
    this.streams = streams;
    this.file = file;
    this.defaultStream = defaultStream;
  }

  /** Takes an event, in any order. The time and the stream may be empty. */
  void add(String time, String stream, String message) throws IOException {
    batches.add(millis(time), scanner(stream), message);
  }

  boolean isEmpty() {
    return latest == null;
  }

  void finish() {
    batches.finish();
  }

  /** A stream's name is long, and most events are of the same stream as the one before. */
  StreamScanner scanner(String stream) {
    if (latest == null || !stream.equals(latestName)) {
      latestName = stream;
      latest = streams.scanner(file, stream.isEmpty() ? defaultStream : stream);
    }
    return latest;
  }

  /** 0 if it is no time, as when a spreadsheet has rounded it. */
  static long millis(String cell) {
    String text = cell.strip();
    Cursor cursor = new Cursor(text);
    long time = cursor.dateTime();
    time = time > 0 ? time - cursor.zone() : text.length() == MILLIS_DIGITS ? cursor.number() : 0;
    return cursor.position() == text.length() ? time : 0;
  }
}
