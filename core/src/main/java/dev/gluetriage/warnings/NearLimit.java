package dev.gluetriage.warnings;

import dev.gluetriage.activity.Place;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A limit that a successful run came close to.
 *
 * @param trend the share of the limit in recent runs, oldest first and this one last
 */
record NearLimit(Kind kind, String what, String text, List<Double> trend, List<Fix> fixes)
    implements Risk {
  private static final double HEAP = 0.9;
  private static final double DISK = 0.85;
  private static final double TIME = 0.8;

  /** A heap fills up between collections, so only one that stays full is short of room. */
  private static final long STAYED_MILLIS = Duration.ofMinutes(4).toMillis();

  private static final int FEWEST_POINTS = 3;

  @Override
  public String verdict() {
    return Words.of("warnings.limit.verdict");
  }

  @Override
  public String textInAlert() {
    String shares = trend.stream().map(Sizes::percent).collect(Collectors.joining(" → "));
    return trend.size() < 2
        ? Words.of("warnings.limit.no-trend", "text", text)
        : Words.of("warnings.limit.trend", "text", text, "count", trend.size(), "shares", shares);
  }

  @Override
  public Risk withoutQuotes() {
    return this;
  }

  /** Empty for a healthy run. */
  static List<Risk> of(Job job, Metrics metrics, List<EarlierRuns.Success> recent) {
    return Stream.of(
            heap(Place.DRIVER, job, metrics, recent),
            heap(Place.EXECUTOR, job, metrics, recent),
            disk(job, metrics, recent),
            time(job, recent))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Risk> heap(
      Place place, Job job, Metrics metrics, List<EarlierRuns.Success> recent) {
    List<Metrics.Point> lowest = metrics.marked(Metrics.MINIMUM).heapOverTime(place);
    List<Metrics.Point> points = lowest.isEmpty() ? metrics.heapOverTime(place) : lowest;
    List<Metrics.Point> full = longestAbove(points);
    long millis = full.isEmpty() ? 0 : full.get(full.size() - 1).time() - full.get(0).time();
    if (full.size() < FEWEST_POINTS || (millis < STAYED_MILLIS && full.size() < points.size())) {
      return Optional.empty();
    }
    double peak = metrics.heap(place).orElse(full.get(0).value());
    String key = "warnings.heap." + Words.id(place);
    String length = millis == 0 ? null : Sizes.seconds(millis / 1000);
    return Optional.of(
        new NearLimit(
            place == Place.DRIVER ? Kind.MEMORY_DRIVER : Kind.MEMORY_EXECUTOR,
            Words.of(key + ".what"),
            Words.of(
                key + ".text", "length", length, "whole", millis == 0, "peak", Sizes.percent(peak)),
            trend(recent, run -> metrics.marked(run.id()).heap(place), peak),
            present(WorkerFixes.moreMemory(job), Optional.of(Fix.worded(key + ".fix")))));
  }

  private static List<Metrics.Point> longestAbove(List<Metrics.Point> points) {
    List<Metrics.Point> longest = List.of();
    for (int from = 0, to = 0; to < points.size(); to++) {
      from = points.get(to).value() > HEAP ? from : to + 1;
      longest = to + 1 - from > longest.size() ? points.subList(from, to + 1) : longest;
    }
    return longest;
  }

  private static Optional<Risk> disk(Job job, Metrics metrics, List<EarlierRuns.Success> recent) {
    Place place =
        metrics.disk(Place.DRIVER).orElse(0.0) > metrics.disk(Place.EXECUTOR).orElse(0.0)
            ? Place.DRIVER
            : Place.EXECUTOR;
    double peak = metrics.disk(place).orElse(0.0);
    if (peak <= DISK) {
      return Optional.empty();
    }
    Optional<Fix> shuffle = SettingFixes.s3Shuffle(job).filter(fix -> place != Place.DRIVER);
    return Optional.of(
        new NearLimit(
            Kind.DISK_FULL,
            Words.of("warnings.disk.what", "peak", Sizes.percent(peak)),
            Words.of("warnings.disk.text." + Words.id(place), "peak", Sizes.percent(peak)),
            trend(recent, run -> metrics.marked(run.id()).disk(place), peak),
            present(shuffle, WorkerFixes.moreDisk(job))));
  }

  private static List<Fix> present(Optional<Fix> first, Optional<Fix> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** Earlier runs are set against today's time-out, which is the one that the next will have. */
  private static Optional<Risk> time(Job job, List<EarlierRuns.Success> recent) {
    Integer seconds = job.run().executionSeconds();
    Integer minutes = job.run().timeoutMinutes();
    if (seconds == null || minutes == null || minutes <= 0 || seconds <= TIME * 60 * minutes) {
      return Optional.empty();
    }
    double share = seconds / (60.0 * minutes);
    return Optional.of(
        new NearLimit(
            Kind.TIMEOUT_JOB,
            Words.of("warnings.time.what", "share", Sizes.percent(share)),
            Words.of("warnings.time.text", "length", Sizes.seconds(seconds), "minutes", minutes),
            trend(recent, run -> Optional.of(run.seconds() / (60.0 * minutes)), share),
            present(
                SettingFixes.longerTimeout(job, Words.of("warnings.time.longer")),
                WorkerFixes.moreWorkers(job, Words.of("warnings.time.more-workers")))));
  }

  private static List<Double> trend(
      List<EarlierRuns.Success> recent,
      Function<EarlierRuns.Success, Optional<Double>> share,
      double now) {
    return Stream.concat(recent.stream().map(share).flatMap(Optional::stream), Stream.of(now))
        .toList();
  }
}
