package dev.gluetriage.rooterror;

import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.Place;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One error on the way from the first to the final one.
 *
 * @param time epoch milliseconds, or 0
 * @param repeats how many like it, from any process of its sort, came later
 */
public record TimelineEntry(
    long time,
    Place process,
    String stream,
    String text,
    int repeats,
    boolean first,
    boolean last) {
  private static final int MOST = 16;
  private static final int WIDTH = 160;

  /** The errors from the first to the last. Of very many, the middle is left out. */
  public static List<TimelineEntry> of(
      RunLogs logs, Catalogue catalogue, @Nullable FirstError firstError) {
    Timeline timeline = new Timeline(logs.streams(), catalogue, logs.end().failed());
    ClassifiedError ending =
        new FinalErrorSearch(timeline, new Classifier(catalogue, logs, timeline))
            .find(GlueMessage.parse(logs.end().message()));
    StreamRecord last = ending == null ? null : ending.entry();
    StreamRecord first = firstIn(timeline, firstError);
    if (first == null) {
      return List.of();
    }
    Map<String, List<StreamRecord>> alike = new LinkedHashMap<>();
    alike.put(sort(first), new ArrayList<>(List.of(first)));
    for (StreamRecord entry : timeline.errors()) {
      boolean afterFirst =
          !entry.equals(first) && !entry.isBefore(first) && entry.time() >= first.time();
      boolean beforeLast =
          last == null
              || (!entry.equals(last) && !last.isBefore(entry) && entry.time() <= last.time());
      boolean ofDriver = entry.record.level() == Level.ERROR && entry.writer != Place.EXECUTOR;
      boolean telling = ofDriver || entry.task() != null || entry.hasType();
      if (afterFirst && beforeLast && telling) {
        alike.computeIfAbsent(sort(entry), sort -> new ArrayList<>()).add(entry);
      }
    }
    List<TimelineEntry> entries = new ArrayList<>();
    for (List<StreamRecord> same : alike.values()) {
      StreamRecord entry = same.get(0);
      entries.add(of(entry, text(entry), same.size() - 1, entry.equals(first), entry.equals(last)));
    }
    if (ending != null && last != null && !last.equals(first)) {
      String text = ending.link().text().lines().findFirst().orElse("");
      entries.add(of(last, Clip.to(2 * WIDTH, text), 0, false, true));
    }
    if (entries.size() > MOST) {
      List<TimelineEntry> middle = entries.subList(MOST / 2, entries.size() - MOST / 2 + 1);
      String note = middle.stream().mapToInt(entry -> 1 + entry.repeats()).sum() + " more errors";
      middle.set(
          0, new TimelineEntry(middle.get(0).time(), Place.UNKNOWN, "", note, 0, false, false));
      middle.subList(1, middle.size()).clear();
    }
    return entries;
  }

  private static TimelineEntry of(
      StreamRecord entry, String text, int repeats, boolean first, boolean last) {
    return new TimelineEntry(
        entry.time(), entry.writer, entry.stream.name(), text, repeats, first, last);
  }

  /** Errors are alike if their root exception is, or else their opening words. */
  private static String sort(StreamRecord entry) {
    String opening = entry.record.firstLine().replaceAll("[\\d.]++", "");
    return entry.writer + (entry.hasType() ? entry.trace().root().type() : Clip.to(40, opening));
  }

  private static @Nullable StreamRecord firstIn(Timeline timeline, @Nullable FirstError error) {
    if (error == null) {
      return null;
    }
    long time = error.time() == null ? 0 : error.time().toEpochMilli();
    List<StreamRecord> then =
        timeline.errors().stream()
            .filter(entry -> entry.stream.name().equals(error.logStream()) && entry.time() == time)
            .toList();
    String words = error.text().lines().findFirst().orElse("").replace("…", "");
    return then.stream()
        .filter(entry -> entry.record.text().contains(words))
        .findFirst()
        .or(() -> then.stream().findFirst())
        .orElse(null);
  }

  private static String text(StreamRecord entry) {
    String opening = entry.record.firstLine();
    String root = entry.hasType() ? entry.trace().root().text().lines().findFirst().orElse("") : "";
    return opening.contains("Traceback") && !root.isEmpty()
        ? Clip.to(WIDTH, root)
        : Clip.to(WIDTH, opening) + (opening.contains(root) ? "" : "\n" + Clip.to(WIDTH, root));
  }
}
