package dev.gluetriage.cli;

import dev.gluetriage.evidence.OverLimitException;
import dev.gluetriage.log.StreamScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Scans events oldest first, a batch at a time, so that a file of any size fits in memory. A file
 * that is newest first has to be held whole.
 */
final class EventBatches {
  private static final long BATCH_CHARS = 16_000_000;
  private static final long MAX_CHARS = 100_000_000;
  private static final int ROW_OVERHEAD = 100;

  private record Row(long time, StreamScanner stream, String message) {}

  private final List<Row> rows = new ArrayList<>();
  private long chars;

  void add(long time, StreamScanner stream, String message) throws OverLimitException {
    rows.add(new Row(time, stream, message));
    chars += message.length() + ROW_OVERHEAD;
    if (chars > BATCH_CHARS && !newestFirst()) {
      scan();
    } else if (chars > MAX_CHARS) {
      throw new OverLimitException(
          "it is newest first, and holds more than 100 MB; save it oldest first");
    }
  }

  /** Scans what has been added. */
  void scan() {
    if (newestFirst()) {
      Collections.reverse(rows);
    }
    rows.sort(Comparator.comparingLong(Row::time));
    rows.forEach(row -> row.stream().event(row.time(), row.message()));
    rows.clear();
    chars = 0;
  }

  private boolean newestFirst() {
    return !rows.isEmpty() && rows.get(0).time() > rows.get(rows.size() - 1).time();
  }
}
