package dev.gluetriage.suggest.brief;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Milestone;
import dev.gluetriage.activity.Place;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The few records, out of all of a run's streams, that show how it failed. */
final class LogExcerpt {
  private static final int MOST_COMPARED = 3_000;
  private static final int LAST_STEPS = 6;
  private static final int FEW = 4;
  private static final int WHOLE = 3_000;
  private static final int IN_SHORT = 500;

  private static final Pattern FRAME = Pattern.compile("(?m)^\\h++(?:at |\\.{3} \\d).*+");

  /** All but the top of each run of JVM frames, and PySpark's own frames with their source. */
  private static final Pattern PLUMBING =
      Pattern.compile(
          "(?m)((?:^\\h++at .*+\\n){6})(?:^\\h++(?:at (?!GlueApp)|\\.\\.\\. \\d).*+\\n?)++|^\\h++File \".*/(?:pyspark|py4j)/.*+\\n(?:\\h{4}.*+\\n)*+");

  private record Entry(LogStream stream, LogRecord record) {
    boolean isFirst(@Nullable FirstError first) {
      return first != null
          && stream.name().equals(first.logStream())
          && record.time() == (first.time() == null ? 0 : first.time().toEpochMilli())
          && record.text().contains(first.text().split("[\n…]", 2)[0]);
    }

    /** The same for an error that is repeated, by any task or executor. */
    String sort() {
      String root = Trace.parse(record.text()).root().text();
      return stream.place()
          + (Clip.to(60, record.firstLine()) + Clip.to(100, root)).replaceAll("\\w*\\d\\w*+", "");
    }

    String label() {
      String time = Instant.ofEpochMilli(record.time()).toString().substring(11, 19);
      return Page.joined(
          record.time() == 0 ? "" : time,
          stream.place() == Place.UNKNOWN ? "" : Words.id(stream.place()),
          record.level() == LogRecord.Level.NONE ? "" : record.level().name(),
          record.logger());
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  LogExcerpt(List<LogStream> streams, Catalogue catalogue) {
    for (LogStream stream : streams) {
      stream.records().stream()
          .filter(record -> record.milestone() != null || !catalogue.isHarmless(record))
          .forEach(record -> entries.add(new Entry(stream, record)));
    }
    entries.sort(Comparator.comparingLong(entry -> entry.record.time()));
  }

  /** The first error and the driver's last in full, then the others nearest to the first. */
  List<String> errors(@Nullable Finding finding, int room) {
    FirstError firstError = finding == null ? null : finding.firstError();
    List<Entry> errors = entries.stream().filter(one -> one.record.milestone() == null).toList();
    Optional<Entry> first = errors.stream().filter(one -> one.isFirst(firstError)).findFirst();
    List<Entry> traces =
        errors.stream()
            .filter(one -> one.stream.place() != Place.EXECUTOR)
            .filter(one -> one.record.text().contains("Traceback") || one.record.scriptLine() > 0)
            .toList();
    List<Entry> whole = Stream.concat(first.stream(), last(1, traces).stream()).toList();
    int middle = first.map(errors::indexOf).orElse(errors.size());
    Map<String, List<Entry>> alike = new LinkedHashMap<>();
    Stream.concat(whole.stream(), nearest(middle, errors))
        .distinct()
        .forEach(one -> alike.computeIfAbsent(one.sort(), sort -> new ArrayList<>()).add(one));
    Map<Entry, String> chosen = new LinkedHashMap<>();
    int left = room - 100;
    for (List<Entry> same : alike.values()) {
      Entry one = same.get(0);
      List<String> shown =
          whole.contains(one) || alike.size() <= FEW
              ? shortened(one.record.text(), WHOLE)
              : shortened(FRAME.matcher(one.record.text()).replaceAll(""), IN_SHORT);
      Integer count = same.size() > 1 ? same.size() : null;
      String label = Words.of("brief.record", "label", one.label(), "count", count);
      String text = label + "\n" + String.join("\n", shown);
      if (Page.bytes(text) < left) {
        left -= Page.bytes(text) + 1;
        chosen.put(one, text);
      }
    }
    List<String> lines = new ArrayList<>();
    errors.stream().flatMap(one -> Stream.ofNullable(chosen.get(one))).forEach(lines::add);
    if (chosen.size() < alike.size()) {
      lines.add(Words.of("brief.more-errors", "count", alike.size() - chosen.size()));
    }
    return lines;
  }

  /** The script's last words, and the last jobs and stages that Spark began or ended. */
  List<String> progress() {
    return Stream.concat(last(LAST_STEPS, steps(false)).stream(), last(2, steps(true)).stream())
        .map(one -> one.label() + ": " + Clip.to(160, one.record.firstLine()))
        .toList();
  }

  /**
   * Without library frames. Of a long trace it keeps both ends, since the cause may be at either.
   */
  static List<String> shortened(String text, int most) {
    String kept = PLUMBING.matcher(text).replaceAll(frames -> frames.start(1) < 0 ? "" : "$1");
    int tail = kept.indexOf('\n', kept.length() - most / 2);
    return (kept.length() <= most || tail < 0
            ? Clip.to(most, kept)
            : Clip.to(most / 2, kept) + kept.substring(tail))
        .lines()
        .toList();
  }

  private List<Entry> steps(boolean ofScript) {
    return entries.stream()
        .filter(one -> one.stream.place() != Place.EXECUTOR)
        .filter(
            one -> {
              Milestone step = one.record.milestone();
              return step != null && (step.type() == Milestone.Type.SCRIPT_SAID) == ofScript;
            })
        .toList();
  }

  /** Outwards from this one. Warnings of libraries come after all others. */
  private static Stream<Entry> nearest(int middle, List<Entry> errors) {
    return Stream.iterate(0, i -> i + 1)
        .limit(errors.size())
        .sorted(Comparator.comparingInt(i -> Math.abs(i - middle)))
        .limit(MOST_COMPARED)
        .map(errors::get)
        .sorted(
            Comparator.comparing(
                one ->
                    one.record.level() == LogRecord.Level.WARN
                        && !LogRecord.isScriptsLogger(one.record.logger())));
  }

  private static List<Entry> last(int count, List<Entry> all) {
    return all.subList(Math.max(0, all.size() - count), all.size());
  }
}
