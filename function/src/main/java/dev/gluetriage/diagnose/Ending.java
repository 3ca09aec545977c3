package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the error on which the run ended. It is often only an echo of the first. */
final class Ending {
  /** An error that was only logged is suspect if the run ended this soon after it. */
  private static final long SHORTLY_BEFORE_MILLIS = 120_000;

  private static final Pattern FAILED =
      Pattern.compile(
          "An error occurred|(?:Command|Job run) failed|Job aborted|(?i:^fatal|^error:)");

  private static final int LOGGED_ERRORS_TRIED = 30;

  private final Timeline timeline;
  private final Classifier classifier;
  private final List<Entry> latestFirst;

  Ending(Timeline timeline, Classifier classifier) {
    this.timeline = timeline;
    this.classifier = classifier;
    this.latestFirst = new ArrayList<>(timeline.errors());
    Collections.reverse(latestFirst);
  }

  /** Null if neither Glue's message nor the driver's log says anything. */
  @Nullable Clue find(GlueMessage message) {
    Clue stated = message.core().isEmpty() ? null : classifier.of(message);
    Entry reported =
        prefersTraceback(
            onDriver().filter(entry -> message.isReportedIn(entry.record.text())).toList());
    if (reported != null) {
      Clue logged = classifier.of(reported);
      return stated != null && stated.outranks(logged) ? stated : logged;
    }
    Entry uncaught =
        prefersTraceback(
            onDriver()
                .filter(entry -> entry.isUncaught() && !timeline.scriptWentOnAfter(entry))
                .toList());
    if (stated == null || uncaught == null) {
      return uncaught == null ? stated : classifier.of(uncaught);
    }
    // The two disagree. Glue's message stands unless it is vague and the log is not.
    Clue logged = classifier.of(uncaught);
    return logged.outranks(stated)
            && !(stated.explains() && stated.confidence() == Confidence.CONFIRMED)
            && !stated.isAfterEffect()
        ? logged.atMost(Confidence.LIKELY)
        : stated;
  }

  /** The last recognised error that was logged shortly before the end, with no progress since. */
  @Nullable Clue lastLogged(@Nullable Integer failingStage) {
    return shortlyBeforeTheEnd(failingStage)
        .limit(LOGGED_ERRORS_TRIED)
        .map(classifier::of)
        .filter(Clue::explains)
        .min(Comparator.comparing(clue -> requireNonNull(clue.match()).rank() == Rank.WORDING))
        .orElse(null);
  }

  /** For logs that come with no state: the last error that suggests a failure at all. */
  @Nullable Clue lastUnrecognised(@Nullable Integer failingStage) {
    return shortlyBeforeTheEnd(failingStage)
        .filter(
            entry ->
                entry.record.level() == LogRecord.Level.NONE
                    || (entry.record.level() == LogRecord.Level.ERROR
                        && !entry.trace().root().type().isEmpty()))
        .filter(
            entry ->
                !entry.trace().root().type().isEmpty()
                    || FAILED.matcher(entry.record.firstLine()).find())
        .findFirst()
        .map(classifier::of)
        .orElse(null);
  }

  private Stream<Entry> shortlyBeforeTheEnd(@Nullable Integer failingStage) {
    return latestFirst.stream()
        .filter(
            entry ->
                entry.time() == 0 || timeline.lastTime() - entry.time() <= SHORTLY_BEFORE_MILLIS)
        .filter(
            entry -> entry.writer != Place.EXECUTOR || entry.task() != null || entry.isUncaught())
        .filter(
            entry ->
                !timeline.gotPast(entry, failingStage)
                    && !timeline.retrySucceeded(entry)
                    && !timeline.scriptWentOnAfter(entry));
  }

  private Stream<Entry> onDriver() {
    return latestFirst.stream().filter(entry -> entry.writer != Place.EXECUTOR);
  }

  /**
   * The last of these. Glue logs one failure several times within moments, and the copy with the
   * script's frames says most.
   */
  private static @Nullable Entry prefersTraceback(List<Entry> latestFirst) {
    if (latestFirst.isEmpty()) {
      return null;
    }
    Entry last = latestFirst.get(0);
    if (last.record.text().startsWith("# ")) {
      return last;
    }
    return latestFirst.stream()
        .filter(
            entry ->
                last.time() - entry.time() <= 5_000
                    && entry.isUncaught()
                    && !entry.trace().pythonFrames().isEmpty())
        .findFirst()
        .orElse(last);
  }
}
