package dev.gluetriage.cli.detail;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.diagnose.ClassifiedError;
import dev.gluetriage.diagnose.Classifier;
import dev.gluetriage.diagnose.Ending;
import dev.gluetriage.diagnose.Entry;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.diagnose.GlueMessage;
import dev.gluetriage.diagnose.Timeline;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.LogRecord.Level;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

  /**
   * The errors from the finding's first to the run's last. Of very many, the middle is left out.
   */
  public static List<TimelineEntry> of(Evidence evidence, Catalogue catalogue, Finding finding) {
    Timeline timeline =
        new Timeline(evidence.errorSources(), catalogue, evidence.source().failed());
    ClassifiedError ending =
        new Ending(timeline, new Classifier(catalogue, evidence, timeline))
            .find(GlueMessage.parse(evidence.glueMessage()));
    Entry last = ending == null ? null : ending.entry();
    Entry first = firstIn(timeline, finding.firstError());
    if (first == null) {
      return List.of();
    }
    Stream<Entry> between =
        timeline.errors().stream()
            .filter(
                entry ->
                    !entry.equals(first)
                        && !entry.equals(last)
                        && !entry.isBefore(first)
                        && entry.time() >= first.time())
            .filter(entry -> last == null || (!last.isBefore(entry) && entry.time() <= last.time()))
            .filter(
                entry ->
                    (entry.record.level() == Level.ERROR && entry.writer != Place.EXECUTOR)
                        || entry.task() != null
                        || !entry.trace().root().type().isEmpty());

    Map<String, TimelineEntry> bySort =
        new LinkedHashMap<>(Map.of(sort(first), at(first, true, first.equals(last))));
    between.forEach(
        entry ->
            bySort.merge(
                sort(entry),
                at(entry, false, false),
                (seen, again) ->
                    new TimelineEntry(
                        seen.time(),
                        seen.process(),
                        seen.stream(),
                        seen.text(),
                        seen.repeats() + 1,
                        seen.first(),
                        seen.last())));
    List<TimelineEntry> moments = new ArrayList<>(bySort.values());
    if (last != null && !last.equals(first)) {
      moments.add(
          new TimelineEntry(
              last.time(),
              last.writer,
              last.stream.name(),
              Clip.to(
                  2 * WIDTH, requireNonNull(ending).link().text().lines().findFirst().orElse("")),
              0,
              false,
              true));
    }
    if (moments.size() > MOST) {
      List<TimelineEntry> middle = moments.subList(MOST / 2, moments.size() - MOST / 2 + 1);
      TimelineEntry note =
          new TimelineEntry(
              middle.get(0).time(),
              Place.UNKNOWN,
              "",
              middle.stream().mapToInt(moment -> 1 + moment.repeats()).sum() + " more errors",
              0,
              false,
              false);
      middle.clear();
      moments.add(MOST / 2, note);
    }
    return moments;
  }

  /** Errors are alike if their root exception is, or else their opening words. */
  private static String sort(Entry entry) {
    String root = entry.trace().root().type();
    return entry.writer
        + (root.isEmpty()
            ? Clip.to(40, entry.record.firstLine().replaceAll("[\\d.]++", ""))
            : root);
  }

  private static @Nullable Entry firstIn(Timeline timeline, @Nullable FirstError error) {
    List<Entry> then =
        error == null
            ? List.of()
            : timeline.errors().stream()
                .filter(
                    entry ->
                        entry.stream.name().equals(error.logStream())
                            && entry.time()
                                == (error.time() == null ? 0 : error.time().toEpochMilli()))
                .toList();
    String words =
        error == null ? "" : error.text().lines().findFirst().orElse("").replace("…", "");
    return then.stream()
        .filter(entry -> entry.record.text().contains(words))
        .findFirst()
        .or(() -> then.stream().findFirst())
        .orElse(null);
  }

  private static TimelineEntry at(Entry entry, boolean first, boolean last) {
    String opening = entry.record.firstLine();
    String root =
        entry.trace().root().type().isEmpty()
            ? ""
            : entry.trace().root().text().lines().findFirst().orElse("");
    String text =
        opening.contains("Traceback") && !root.isEmpty()
            ? Clip.to(WIDTH, root)
            : Clip.to(WIDTH, opening) + (opening.contains(root) ? "" : "\n" + Clip.to(WIDTH, root));
    return new TimelineEntry(entry.time(), entry.writer, entry.stream.name(), text, 0, first, last);
  }
}
