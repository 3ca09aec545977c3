package dev.gluetriage.warnings;

import dev.gluetriage.activity.Place;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a run that has not failed: a limit that it came close to, output that it
 * lacks, or its length so far.
 *
 * @param kind the failure that passing it would be
 * @param what a few words for the headline
 * @param trend the share of the limit in recent runs, oldest first and this one last
 * @param missing null unless output is missing
 */
public record Risk(
    Kind kind,
    String what,
    String text,
    List<Double> trend,
    List<Fix> fixes,
    @Nullable MissingOutput missing) {
  private static final double HEAP = 0.9;
  private static final double DISK = 0.85;
  private static final double TIME = 0.8;

  /** A heap fills up between collections, so only one that stays full is short of room. */
  private static final long STAYED_MILLIS = Duration.ofMinutes(4).toMillis();

  private static final int FEWEST_POINTS = 3;

  public Risk(Kind kind, String what, String text, List<Double> trend, List<Fix> fixes) {
    this(kind, what, text, trend, fixes, null);
  }

  /** Empty for a healthy run, and for one that did not succeed. */
  public static List<Risk> of(Job job, Metrics metrics, List<EarlierRuns.Success> recent) {
    if (!job.source().succeeded()) {
      return List.of();
    }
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
    boolean driver = place == Place.DRIVER;
    String heap = driver ? "the driver's heap" : "the executors' heap";
    double peak = metrics.heap(place).orElse(full.get(0).value());
    Fix first =
        driver
            ? new Fix(
                "Keep rows and file lists off the driver",
                "Look for collect(), toPandas(), a large broadcast, or a read of very many files. glue-triage check finds such lines.")
            : new Fix(
                "Give each task less to hold",
                "Cache less, select only the needed columns, and shuffle into more partitions.");
    String length = millis == 0 ? "the whole run" : "at least " + Sizes.seconds(millis / 1000);
    String text =
        "T%s stayed above 90%% for %s, and reached %s."
            .formatted(heap.substring(1), length, Sizes.percent(peak));
    List<Double> trend = trend(recent, run -> metrics.marked(run.id()).heap(place), peak);
    List<Fix> fixes = present(WorkerFixes.moreMemory(job), Optional.of(first));
    Kind kind = driver ? Kind.MEMORY_DRIVER : Kind.MEMORY_EXECUTOR;
    return Optional.of(new Risk(kind, heap + " stayed above 90%", text, trend, fixes));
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
    String whose = place == Place.DRIVER ? "The driver's disk was " : "The executors' disks were ";
    List<Double> trend = trend(recent, run -> metrics.marked(run.id()).disk(place), peak);
    Optional<Fix> shuffle = SettingFixes.s3Shuffle(job).filter(fix -> place != Place.DRIVER);
    List<Fix> fixes = present(shuffle, WorkerFixes.moreDisk(job));
    String full = Sizes.percent(peak);
    return Optional.of(
        new Risk(Kind.DISK_FULL, "disk reached " + full, whose + full + " full.", trend, fixes));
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
        new Risk(
            Kind.TIMEOUT_JOB,
            "it used " + Sizes.percent(share) + " of its time-out",
            "The run took " + Sizes.seconds(seconds) + " of its " + minutes + "-minute time-out.",
            trend(recent, run -> Optional.of(run.seconds() / (60.0 * minutes)), share),
            present(
                SettingFixes.longerTimeout(job, "If it works, set it in the job."),
                WorkerFixes.moreWorkers(job, "This helps if the work is spread evenly."))));
  }

  private static List<Double> trend(
      List<EarlierRuns.Success> recent,
      Function<EarlierRuns.Success, Optional<Double>> share,
      double now) {
    return Stream.concat(recent.stream().map(share).flatMap(Optional::stream), Stream.of(now))
        .toList();
  }

  /** Each risk's best fix, or a lone risk's alternatives. */
  public static FixList fixList(List<Risk> risks) {
    int each = risks.size() == 1 ? FixList.MAX_FIXES : 1;
    List<Fix> fixes = risks.stream().flatMap(risk -> risk.fixes().stream().limit(each)).toList();
    return new FixList(FixList.distinct(fixes).toList(), List.of());
  }
}
