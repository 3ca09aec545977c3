package dev.gluetriage.rooterror;

import dev.gluetriage.activity.Place;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows the run's ending back to the earliest error that leads to it. */
record FirstErrorSearch(Timeline timeline, Classifier classifier, @Nullable Integer failingStage) {
  /** Spark may notice a dead executor only when its heartbeats time out, after two minutes. */
  static final long NOTICED_WITHIN_MILLIS = 180_000;

  /** An executor writes its error before the driver repeats it, whatever their clocks say. */
  private static final long CLOCK_SKEW_MILLIS = 2_000;

  private static final int COMPARED = 200;

  /**
   * The earliest unrecovered error that fits an eligible rule, among those of the best rank.
   *
   * @param despiteRetries whether an error counts although its task later succeeded, as it does
   *     when the job died of the shuffle files that were lost with the executor
   */
  @Nullable ClassifiedError earliest(Predicate<Rule> eligible, boolean despiteRetries) {
    ClassifiedError best = null;
    for (StreamRecord entry : suspects(despiteRetries)) {
      Match soFar = best == null ? null : best.match();
      Predicate<Rule> better = rule -> soFar == null || rule.rank().compareTo(soFar.rank()) < 0;
      ClassifiedError classified = classifier.of(entry, eligible.and(better));
      best = classified.match() == null ? best : classified;
    }
    return best;
  }

  /** Where the same exception with the same message was first written. */
  ClassifiedError earliestCopy(ClassifiedError classified) {
    String line = classified.link().message().lines().findFirst().orElse("");
    String sought =
        line.length() < 12
            ? classified.link().text()
            : line.substring(0, Math.min(line.length(), COMPARED));
    for (StreamRecord entry : suspects(false)) {
      boolean inTask = entry.task() != null || entry.writer == Place.EXECUTOR;
      if (entry.record.text().contains(sought) && (inTask || !timeline.scriptWentOnAfter(entry))) {
        return new ClassifiedError(
            entry, classified.text(), classified.trace(), classified.match(), classified.limit());
      }
    }
    return classified;
  }

  /** Spark's last report of the failing stage that a rule explains. */
  Optional<ClassifiedError> inStage() {
    return timeline
        .latestErrors()
        .filter(entry -> entry.task() != null && inFailingStage(entry))
        .filter(entry -> !timeline.retrySucceeded(entry))
        .findFirst()
        .map(classifier::of)
        .filter(ClassifiedError::explains);
  }

  boolean inFailingStage(StreamRecord entry) {
    return failingStage != null && failingStage.equals(timeline.stageOf(entry));
  }

  private List<StreamRecord> suspects(boolean despiteRetries) {
    long troubleBegan =
        timeline.errors().stream()
            .filter(this::inFailingStage)
            .findFirst()
            .map(StreamRecord::time)
            .orElse(0L);
    long from = troubleBegan - NOTICED_WITHIN_MILLIS;
    return timeline.errors().stream()
        .filter(entry -> inFailingStage(entry) || entry.time() == 0 || entry.time() >= from)
        .filter(entry -> !timeline.gotPast(entry, failingStage))
        .filter(entry -> despiteRetries || !timeline.retrySucceeded(entry))
        .sorted(
            Comparator.comparingLong(
                entry -> entry.time() - (entry.writer == Place.EXECUTOR ? CLOCK_SKEW_MILLIS : 0)))
        .toList();
  }
}
