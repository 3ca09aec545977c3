package dev.gluetriage.log;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.Milestone;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Holds a stream's records in bounded memory. Records that differ only in their numbers share a
 * bucket, which keeps its first few and its latest, so a flood of one error pushes out no other.
 */
public final class RecordBuffer {
  private static final int FIRST = 10;
  private static final int LATEST = 100;
  private static final int MAX_CHARS = 8_000_000;
  private static final int RECORD_OVERHEAD = 200;
  private static final int SHAPE_LENGTH = 240;

  private record Numbered(long number, LogRecord record, int size) {}

  private final Map<Object, List<Numbered>> buckets = new LinkedHashMap<>(16, 0.75f, true);
  private long count;
  private long chars;
  private boolean overflowed;

  public void add(LogRecord record) {
    List<Numbered> bucket =
        buckets.computeIfAbsent(
            record.milestone() == null || record.milestone().type() == Milestone.Type.STAGE_FAILED
                ? shape(record.text())
                : record.milestone().type(),
            shape -> new ArrayList<>());
    Numbered added = new Numbered(count++, record, record.text().length() + RECORD_OVERHEAD);
    bucket.add(added);
    chars += added.size();
    if (bucket.size() > FIRST + LATEST) {
      chars -= bucket.remove(FIRST).size();
    }
    while (chars > MAX_CHARS && buckets.size() > 1) {
      Iterator<List<Numbered>> stalest = buckets.values().iterator();
      chars -= stalest.next().stream().mapToLong(Numbered::size).sum();
      stalest.remove();
      overflowed = true;
    }
  }

  /** Reports to {@code gaps} if whole kinds of record were dropped for room. */
  public List<LogRecord> records(Consumer<Gap> gaps) {
    if (overflowed) {
      gaps.accept(Gap.inLogs(Words.of("unusable.too-many-errors")));
    }
    return buckets.values().stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparingLong(Numbered::number))
        .map(Numbered::record)
        .toList();
  }

  private static String shape(String text) {
    StringBuilder shape = new StringBuilder(SHAPE_LENGTH);
    for (int i = 0; i < text.length() && shape.length() < SHAPE_LENGTH; i++) {
      char c = text.charAt(i);
      if (c > 'f' || Character.digit(c, 16) < 0) {
        shape.append(c);
      }
    }
    return shape.toString();
  }
}
