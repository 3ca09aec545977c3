package dev.gluetriage.slowdown;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.RunWork.Stage;
import dev.gluetriage.advice.Job;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.settings.Prices;
import dev.gluetriage.slowdown.Timing.Part;
import dev.gluetriage.slowdown.Timing.Slowdown;
import dev.gluetriage.slowdown.Timing.Span;
import dev.gluetriage.slowdown.Timing.Timeline;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a successful run's time into words, beside its baseline's if it has one. */
public final class Timings {
  private static final int STAGES_NAMED = 3;
  private static final int STAGES_DRAWN = 12;

  private Timings() {}

  /** Takes redacted evidence of runs that {@link #canTime} accepts. */
  public static Timing of(
      Evidence run, @Nullable Evidence baseline, Prices prices, boolean quotes) {
    Job job = job(run, prices);
    TimeSpent now = TimeSpent.of(run, job);
    List<String> summary = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    List<Timeline> timelines = new ArrayList<>(List.of(timeline("slowdown.this-run", now)));
    Slowdown slowdown = null;
    if (baseline == null) {
      summary.add(Words.of("slowdown.alone", "now", seconds(now.total())));
    } else {
      TimeSpent before = TimeSpent.of(baseline, job(baseline, prices));
      boolean both = now.hasStages() && before.hasStages();
      Slowdowns difference =
          new Slowdowns(
              both ? before : before.byRecord(), both ? now : now.byRecord(), job, quotes);
      slowdown = difference.find().orElse(null);
      timelines.add(timeline("slowdown.baseline", before));
      summary.add(verdict(before, now, slowdown));
      if (slowdown != null) {
        summary.add(split(slowdown));
        notes.add(Words.of("slowdown.changes", "changes", String.join("; ", slowdown.changes())));
        notes.add(Words.of("slowdown.no-baseline-log", "missing", now.hasStages() && !both));
        notes.add(Words.of("slowdown.compared", "id", slowdown.baselineRunId()));
      }
    }
    summary.add(spent(now));
    if (!now.hasStages() && !run.run().pythonShell()) {
      notes.add(Words.of(run.run().writesEventLog() ? "slowdown.log-unusable" : "slowdown.no-log"));
    }
    notes.removeIf(String::isEmpty);
    return new Timing(summary, notes, timelines, slowdown);
  }

  /** Whether it is a batch job's successful run, of known length. */
  public static boolean canTime(Evidence run) {
    return run.source().event().filter(GlueEvent::succeeded).isPresent()
        && requireNonNullElse(run.run().executionSeconds(), 0) > 0
        && !run.run().streaming();
  }

  private static Job job(Evidence run, Prices prices) {
    return new Job(run.source(), run.run(), run.readScript(), prices, RerunSafety.NOT_KNOWN, null);
  }

  private static String verdict(TimeSpent before, TimeSpent now, @Nullable Slowdown slowdown) {
    double times = now.total() / before.total();
    String pace =
        slowdown != null ? "slower" : times < 0.5 ? "faster" : times > 1.2 ? "noise" : "usual";
    String key = isLike(before.evidence(), now.evidence()) ? pace : "unlike";
    String extra = slowdown == null ? "" : more(now.total() - before.total(), slowdown.usd());
    return Words.of(
        "slowdown.verdict." + key,
        "now",
        seconds(now.total()),
        "before",
        seconds(before.total()),
        "extra",
        extra);
  }

  /** Only a baseline that the user chose can be of another job or subject. */
  private static boolean isLike(Evidence one, Evidence other) {
    return one.source().jobName().equals(other.source().jobName())
        && RunInput.of(one.run()).hasSubjectOf(RunInput.of(other.run()));
  }

  private static String split(Slowdown slowdown) {
    String parts =
        slowdown.parts().stream()
            .map(
                part ->
                    Words.of(
                        "slowdown.part." + part.id(),
                        "time",
                        more(60 * part.minutes(), part.usd())))
            .collect(Collectors.joining("; "));
    return Words.of("slowdown.split", "parts", parts);
  }

  private static String spent(TimeSpent run) {
    String parts =
        parts(run).stream()
            .map(part -> Words.of("slowdown.part." + Words.id(part), "time", seconds(run.in(part))))
            .collect(Collectors.joining("; "));
    String longest =
        longest(run, STAGES_NAMED)
            .filter(stage -> run.in(List.of(stage)) >= 1)
            .map(stage -> label(stage) + ", " + seconds(run.in(List.of(stage))))
            .collect(Collectors.joining("; "));
    return Words.of("slowdown.spent", "parts", parts, "longest", longest);
  }

  static List<Part> parts(TimeSpent run) {
    return run.hasStages()
        ? List.of(Part.WAITING, Part.DRIVER, Part.STAGES)
        : List.of(Part.WAITING, Part.RUNNING);
  }

  private static Stream<Stage> longest(TimeSpent run, int most) {
    return run.stages().entrySet().stream()
        .sorted(Map.Entry.<Stage, Double>comparingByValue().reversed())
        .limit(most)
        .map(Map.Entry::getKey);
  }

  /** By its most telling operator. It names no column or table, so it may always be shown. */
  private static String label(Stage stage) {
    Optional<String> operator =
        Stream.of(".*(?:Python|Pandas).*", ".*Join", "Window", ".*Scan.*", ".*Aggregate", "Sort")
            .flatMap(kind -> stage.info().operators().stream().filter(name -> name.matches(kind)))
            .findFirst();
    return Words.of("slowdown.stage", "id", stage.info().id(), "does", operator.orElse(null));
  }

  private static Timeline timeline(String title, TimeSpent run) {
    List<Span> spans = new ArrayList<>();
    spans.add(new Span(Words.of("slowdown.span.waiting"), 0, run.waiting()));
    if (!run.hasStages()) {
      spans.add(new Span(Words.of("slowdown.span.running"), run.waiting(), run.in(Part.RUNNING)));
    }
    long ready = run.work().start() + run.work().idleMillis();
    for (Stage stage : longest(run, STAGES_DRAWN).sorted(comparingLong(Stage::start)).toList()) {
      double from = run.waiting() + (stage.start() - ready) / 1000.0;
      spans.add(new Span(label(stage), from, (stage.end() - stage.start()) / 1000.0));
    }
    return new Timeline(Words.of(title, "time", seconds(run.total())), run.total(), spans);
  }

  /** As in "+3 min 10 s (+$0.42)". Less than a cent is left out. */
  static String more(double seconds, double usd) {
    String dollars = String.format(Locale.ROOT, " (%s$%.2f)", usd < 0 ? "-" : "+", Math.abs(usd));
    return (seconds <= -0.5 ? "-" : "+")
        + seconds(Math.abs(seconds))
        + (Math.abs(usd) < 0.005 ? "" : dollars);
  }

  static String seconds(double seconds) {
    return Sizes.seconds(Math.round(seconds));
  }
}
