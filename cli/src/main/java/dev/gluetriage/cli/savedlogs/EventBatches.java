package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.log.StreamScanner;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.OverLimitException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executors;

/**
 * Scans events oldest first, a batch at a time on another core. A file that is newest first is held
 * whole.
 */
public final class EventBatches {
  private static final long BATCH_CHARS = 8_000_000;
  private static final long MAX_CHARS = 100_000_000;
  private static final int ROW_OVERHEAD = 100;

  private record Row(long time, StreamScanner stream, String message) {}

  private Background<Boolean> scanning = Background.start(() -> true);
  private List<Row> rows = new ArrayList<>();
  private long heldChars;

  /** Steps back in time minus steps forward, until the first batch settles the order. */
  private long stepsBack;

  private boolean oldestFirst;

  public void add(long time, StreamScanner stream, String message) throws OverLimitException {
    if (!oldestFirst && !rows.isEmpty()) {
      stepsBack += Long.signum(rows.get(rows.size() - 1).time() - time);
    }
    rows.add(new Row(time, stream, message));
    heldChars += message.length() + ROW_OVERHEAD;
    if (heldChars > BATCH_CHARS && stepsBack <= 0) {
      oldestFirst = true;
      scan();
    } else if (heldChars > MAX_CHARS) {
      throw new OverLimitException(
          "it is newest first, and holds more than 100 MB; save it oldest first");
    }
  }

  /** Scans the events that are still held. */
  public void finish() {
    scan();
    scanning.join();
  }

  private void scan() {
    List<Row> batch = rows;
    if (stepsBack > 0) {
      Collections.reverse(batch);
    }
    batch.sort(Comparator.comparingLong(Row::time));
    Runnable scan = () -> batch.forEach(row -> row.stream().event(row.time(), row.message()));
    scanning.join();
    scanning = Background.start(Executors.callable(scan, true));
    rows = new ArrayList<>();
    heldChars = 0;
  }
}
