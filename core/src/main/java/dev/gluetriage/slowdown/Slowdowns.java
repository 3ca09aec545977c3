package dev.gluetriage.slowdown;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gluetriage.activity.RunWork.Stage;
import dev.gluetriage.advice.Job;
import dev.gluetriage.changes.Change;
import dev.gluetriage.changes.Changes;
import dev.gluetriage.slowdown.Timing.Part;
import dev.gluetriage.slowdown.Timing.Reason;
import dev.gluetriage.slowdown.Timing.Share;
import dev.gluetriage.slowdown.Timing.Slowdown;
import dev.gluetriage.slowdown.Why.Shown;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits the difference between two runs, and keeps the reasons that stand out from noise. */
record Slowdowns(TimeSpent before, TimeSpent now, Job job, boolean quotes) {
  private static final double LEAST_GROWTH = 0.2;
  private static final int LEAST_SECONDS = 5;

  /** A reason is told if it explains this share of the difference. */
  private static final double LEAST_SHARE = 0.15;

  /** Where only the clock shows a difference, it must be this and a quarter of the usual run. */
  private static final int NOISE_SECONDS = 60;

  private record Growth(Shown shown, double seconds, double usd, @Nullable SameWork work) {}

  /** Empty for a usual run. */
  Optional<Slowdown> find() {
    double extra = now.total() - before.total();
    if (extra < Math.max(LEAST_SECONDS, LEAST_GROWTH * before.total())) {
      return Optional.empty();
    }
    List<Change> changes = Changes.between(before.evidence(), now.evidence());
    List<Reason> reasons =
        growths(new Reasons(before, now, changes))
            .filter(growth -> growth.seconds > 0)
            .sorted(Comparator.comparingDouble(Growth::seconds).reversed())
            .collect(groupingBy(growth -> growth.shown.why(), LinkedHashMap::new, toList()))
            .values()
            .stream()
            .filter(same -> standsOut(same, extra))
            .map(same -> reason(same, changes))
            .sorted(Comparator.comparingDouble(Reason::minutes).reversed())
            .toList();
    if (reasons.isEmpty() && !isBeyondNoise(extra)) {
      return Optional.empty();
    }
    List<Share> parts =
        Timings.parts(now).stream()
            .map(part -> new Share(Words.id(part), minutes(extra(part)), rounded(usd(part))))
            .toList();
    double usd = rounded(parts.stream().mapToDouble(Share::usd).sum());
    List<String> changed = changes.stream().map(Change::text).toList();
    String id = before.evidence().source().runId();
    return Optional.of(new Slowdown(id, minutes(extra), usd, parts, reasons, changed));
  }

  private Stream<Growth> growths(Reasons reasons) {
    Growth waiting = growth(reasons.byClock(Why.WAITING, Part.WAITING), Part.WAITING);
    if (!now.hasStages()) {
      return Stream.of(waiting, growth(reasons.ofRecord(), Part.RUNNING));
    }
    List<Growth> all = new ArrayList<>(List.of(waiting, growth(reasons.ofDriver(), Part.DRIVER)));
    for (SameWork work : SameWork.match(before.work().stages(), now.work().stages())) {
      double was = before.in(work.before());
      double is = now.in(work.now());
      if (is > was) {
        all.add(new Growth(reasons.ofStages(work), is - was, usd(was, is), work));
      }
    }
    return all.stream();
  }

  private Growth growth(Shown shown, Part part) {
    return new Growth(shown, extra(part), usd(part), null);
  }

  private boolean standsOut(List<Growth> same, double extra) {
    double seconds = same.stream().mapToDouble(Growth::seconds).sum();
    boolean shown = same.stream().anyMatch(growth -> growth.shown.beyondNoise());
    Why why = same.get(0).shown.why();
    boolean followsEdit =
        (why == Why.SCRIPT_EDIT || why == Why.SETTINGS_EDIT)
            && seconds >= 2 * LEAST_SECONDS + before.total() / 2;
    return seconds >= LEAST_SHARE * extra
        && (shown || followsEdit || (seconds >= NOISE_SECONDS && isBeyondNoise(extra)));
  }

  private boolean isBeyondNoise(double extra) {
    return extra >= NOISE_SECONDS + before.total() / 4;
  }

  /** Takes all that grew for one reason, the largest first. */
  private Reason reason(List<Growth> same, List<Change> changes) {
    Why why = same.get(0).shown.why();
    double seconds = same.stream().mapToDouble(Growth::seconds).sum();
    double usd = same.stream().mapToDouble(Growth::usd).sum();
    List<Stage> stages =
        same.stream()
            .flatMap(growth -> Stream.ofNullable(growth.work))
            .map(work -> work.shuffledJoin().orElseGet(work::longest))
            .toList();
    Remedy remedy = Remedy.of(why, stages, changes, now.evidence(), job, quotes);
    List<Integer> ids = stages.stream().map(stage -> stage.info().id()).toList();
    int others =
        same.stream().mapToInt(growth -> growth.work == null ? 0 : growth.work.now().size()).sum()
            - 1;
    String text =
        Words.of(
            "slowdown.reason",
            "extra",
            Timings.more(seconds, usd),
            "why",
            same.get(0).shown.text(),
            "stage",
            ids.isEmpty() ? null : ids.get(0),
            "others",
            others > 0 ? others : null,
            "blame",
            remedy.blame());
    return new Reason(
        Words.id(why),
        minutes(seconds),
        rounded(usd),
        text,
        ids,
        remedy.line(),
        remedy.code(),
        remedy.fix());
  }

  private double extra(Part part) {
    return now.in(part) - before.in(part);
  }

  private double usd(Part part) {
    return part == Part.WAITING
        ? usd(before.waiting() - before.queued(), now.waiting() - now.queued())
        : usd(before.in(part), now.in(part));
  }

  /** Nothing if a cost is not known, or if both are the same, as within Glue's minimum charge. */
  private double usd(double secondsBefore, double secondsNow) {
    boolean differs = before.usd() > 0 && now.usd() > 0 && before.usd() != now.usd();
    return !differs ? 0 : secondsNow * now.usdPerSecond() - secondsBefore * before.usdPerSecond();
  }

  private static double minutes(double seconds) {
    return rounded(seconds / 60);
  }

  private static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
