package dev.gluetriage.slowdown;

import static dev.gluetriage.support.Sizes.bytes;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.Effort;
import dev.gluetriage.changes.Change;
import dev.gluetriage.changes.Changes;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.slowdown.Timing.Part;
import dev.gluetriage.slowdown.Why.Shown;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Says why one part of a run grew. Each method's tests run from most to least telling. */
record Reasons(TimeSpent before, TimeSpent now, List<Change> changes) {
  private static final int MANY_FILES = 50;

  /** One more file adds at most this to a run. */
  private static final double SECONDS_A_FILE = 0.5;

  Shown ofStages(SameWork work) {
    Effort was = SameWork.effort(work.before());
    Effort is = SameWork.effort(work.now());
    long extra = is.millis() - was.millis();
    double longer = (double) is.millis() / Math.max(1, was.millis());
    boolean otherWork = !work.matched() || work.before().size() != work.now().size();
    if (is.retries() > was.retries() && is.lostMillis() - was.lostMillis() > extra / 4) {
      return Why.RETRIES.shown(was.retries(), is.retries());
    } else if (work.shuffledJoin().isPresent()) {
      return Why.LOST_BROADCAST.shown(bytes(was.shuffleBytes()), bytes(is.shuffleBytes()));
    } else if (hasSmallerFiles(extra(work) / 1000) && is.shuffleBytes() == 0) {
      return smallerFiles();
    } else if (!otherWork && readsInSmallerTasks(was, is)) {
      return new Shown(
          Why.SMALL_FILES,
          Words.of(
              "slowdown.small-tasks",
              "before",
              Sizes.count(was.tasks()),
              "now",
              Sizes.count(is.tasks())),
          true);
    } else if (otherWork && isEdited()) {
      return edit(true);
    } else if (isHot(was, is) && is.mostMillis() - was.mostMillis() > extra(work) / 3) {
      return Why.HOT_KEY.shown(Sizes.percent(largestShare(was)), Sizes.percent(largestShare(is)));
    }
    double growth = Math.min(inputGrowth(), growth(was, is));
    boolean spills = is.spillBytes() > 2 * was.spillBytes() + is.bytes() / 10;
    double atOnce = is.millis() / now.in(work.now());
    Optional<Shown> workers = fewerWorkers(now.in(work.now()) / before.in(work.before()));
    if (growth >= Changes.TELLING_GROWTH
        && explains(growth, longer)
        && (!spills || longer <= 2 * growth)) {
      return moreInput();
    } else if (workers.isPresent()
        && is.tasks() > now.work().cores()
        && atOnce < 0.85 * was.millis() / before.in(work.before())) {
      return workers.get();
    } else if (spills) {
      return Why.SPILL.shown(bytes(was.spillBytes()), bytes(is.spillBytes()));
    }
    return edit(otherWork || is.tasks() >= 2 * was.tasks() || was.tasks() >= 2 * is.tasks());
  }

  Shown ofDriver() {
    if (hasSmallerFiles(now.in(Part.DRIVER) - before.in(Part.DRIVER))) {
      return smallerFiles();
    }
    Shown alone = byClock(Why.DRIVER, Part.DRIVER);
    return isEdited()
        ? new Shown(Why.SCRIPT_EDIT, edit(false).text() + " " + alone.text(), alone.beyondNoise())
        : alone;
  }

  /** Starting Spark takes some seconds more or less each time. */
  Shown byClock(Why why, Part part) {
    String text = why.shown(Timings.seconds(before.in(part)), Timings.seconds(now.in(part))).text();
    return new Shown(
        why, text, now.in(part) >= Math.max(2 * before.in(part), before.in(part) + 15));
  }

  /** With no event log, only Glue's record and metrics can tell. */
  Shown ofRecord() {
    Metrics was = before.evidence().metrics();
    Metrics is = now.evidence().metrics();
    long readBefore = was.total(Metrics.BYTES_READ).orElse(0L);
    long read = is.total(Metrics.BYTES_READ).orElse(0L);
    double growth = times(readBefore, read);
    double longer = now.in(Part.RUNNING) / before.in(Part.RUNNING);
    if (growth >= Changes.TELLING_GROWTH && explains(growth, longer)) {
      return Why.MORE_INPUT.shown(bytes(readBefore), bytes(read));
    } else if (is.skewness().orElse(0.0) >= 1 && was.skewness().orElse(1.0) == 0) {
      return new Shown(Why.HOT_KEY, Words.of("slowdown.skew-metric"), true);
    }
    return fewerWorkers(longer).orElseGet(() -> edit(false));
  }

  /** A tenth more work for each worker does not explain twice the time. Both are factors. */
  private static boolean explains(double growth, double longer) {
    return growth > 1 && longer - 1 <= 4 * (growth - 1);
  }

  private double extra(SameWork work) {
    return 1000 * (now.in(work.now()) - before.in(work.before()));
  }

  /** Spark merges small partitions, so the largest must also have gained on the whole. */
  private static boolean isHot(Effort was, Effort is) {
    boolean farAbove = is.mostRows() * (is.tasks() - 1) >= 3 * (is.rows() - is.mostRows());
    boolean mostOfFew = largestShare(is) > 0.6 && 2 * is.tasks() > was.tasks();
    // A join multiplies a key's rows, so a few more of them can take far longer.
    boolean farLonger = is.mostMillis() * (is.tasks() - 1) >= 5 * (is.millis() - is.mostMillis());
    return is.shuffleBytes() > 0
        && is.tasks() > 1
        && (farAbove || mostOfFew || farLonger)
        && was.rows() > 0
        && largestShare(is) >= (farLonger ? 1.1 : 1.4) * largestShare(was);
  }

  private static double largestShare(Effort effort) {
    return (double) effort.mostRows() / Math.max(1, effort.rows());
  }

  private static double growth(Effort was, Effort is) {
    return Math.max(times(was.rows(), is.rows()), times(was.bytes(), is.bytes()));
  }

  private static double times(long was, long is) {
    return was == 0 ? 1 : (double) is / was;
  }

  private double inputGrowth() {
    return Math.max(times(rows(before), rows(now)), times(input(before), input(now)));
  }

  private Shown moreInput() {
    return times(rows(before), rows(now)) >= Changes.TELLING_GROWTH
        ? Why.MORE_INPUT.shown(
            Sizes.count(rows(before)), Words.of("slowdown.rows", "rows", Sizes.count(rows(now))))
        : Why.MORE_INPUT.shown(bytes(input(before)), bytes(input(now)));
  }

  private static long rows(TimeSpent run) {
    return run.evidence().activity().tally(Tally.RECORDS_READ);
  }

  private static long input(TimeSpent run) {
    return SameWork.effort(run.work().stages()).inputBytes();
  }

  /** Spark does not count a DynamicFrame's files, but each usually gets a task of its own. */
  private boolean readsInSmallerTasks(Effort was, Effort is) {
    return now.work().files() == 0
        && changes.isEmpty()
        && is.inputBytes() > 0
        && is.shuffleBytes() == 0
        && is.tasks() >= MANY_FILES
        && times(was.tasks(), is.tasks()) >= 3 * Math.max(1, growth(was, is));
  }

  private boolean hasSmallerFiles(double extraSeconds) {
    double more = times(before.work().files(), now.work().files());
    return now.work().files() >= MANY_FILES
        && extraSeconds <= SECONDS_A_FILE * now.work().files()
        && more >= 3 * Math.max(1, times(rows(before), rows(now)));
  }

  private Shown smallerFiles() {
    return Why.SMALL_FILES.shown(
        Sizes.count(before.work().files()), Sizes.count(now.work().files()));
  }

  /** Spark's own count comes first: with auto scaling or Flex, the setting is only a limit. */
  private Optional<Shown> fewerWorkers(double longer) {
    RunDetails was = before.evidence().run();
    RunDetails is = now.evidence().run();
    int coresBefore = before.work().cores();
    int cores = now.work().cores();
    if (cores > 0 && coresBefore > 0) {
      return Optional.of(
              Why.FEWER_WORKERS.shown(coresBefore, Words.of("slowdown.cores", "cores", cores)))
          .filter(unused -> explains(times(cores, coresBefore), longer));
    }
    boolean fewer =
        Objects.equals(was.workerType(), is.workerType())
            && explains(times(executors(is), executors(was)), longer);
    return Optional.of(
            Why.FEWER_WORKERS.shown(String.valueOf(was.capacity()), String.valueOf(is.capacity())))
        .filter(unused -> fewer);
  }

  /** One worker is the driver. */
  private static int executors(RunDetails run) {
    return requireNonNullElse(run.workers(), 1) - 1;
  }

  /** Takes whether Spark's work shows an edit's effect. If not, the edit is only a suspect. */
  private Shown edit(boolean shows) {
    boolean settings = has(Change.Type.ARGUMENT) || has(Change.Type.VERSION);
    if (isEdited() || settings) {
      Why why = isEdited() ? Why.SCRIPT_EDIT : Why.SETTINGS_EDIT;
      return new Shown(
          why, Words.of("slowdown.unmeasured." + Words.id(why), "likely", !shows), shows);
    }
    boolean saved = has(Change.Type.SCRIPT);
    return saved && shows
        ? new Shown(Why.SCRIPT_EDIT, Words.of("slowdown.unmeasured.saved"), true)
        : new Shown(Why.NOT_KNOWN, Words.of("slowdown.unmeasured.not-known"), false);
  }

  /** A deployment saves the script again, whether it changed or not. Only both texts can tell. */
  private boolean isEdited() {
    return has(Change.Type.SCRIPT) && before.evidence().scriptThatRan().isPresent();
  }

  private boolean has(Change.Type type) {
    return changes.stream().anyMatch(change -> change.type() == type);
  }
}
