package dev.gluetriage.rooterror;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.activity.Place;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.support.Clip;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the error on which the run ended. It is often only an echo of the first. */
record FinalErrorSearch(Timeline timeline, Classifier classifier) {
  /** An error that was only logged is suspect if the run ended this soon after it. */
  private static final long SHORTLY_BEFORE_MILLIS = 120_000;

  private static final Pattern FAILED =
      Pattern.compile(
          "An error occurred|(?:Command|Job run) failed|Job aborted|_ERROR;|(?i:^fatal|^error:)");

  private static final int SHORT_EXCERPT = 10;
  private static final int LOGGED_ERRORS_TRIED = 30;

  /** Null if neither Glue's message nor the driver's log says anything. */
  @Nullable ClassifiedError find(GlueMessage message) {
    ClassifiedError stated = message.core().isEmpty() ? null : classifier.of(message);
    StreamRecord reported = lastOnDriver(entry -> message.isReportedIn(entry.record.text()));
    if (reported != null) {
      ClassifiedError logged = classifier.of(reported);
      // The log has the whole chain, of which Glue's message may be only a handler's end.
      boolean saysMore =
          stated != null
              && stated.outranks(logged)
              && !(CaughtErrorSearch.givesUp(stated) && logged.trace().hasException());
      return saysMore ? stated : logged;
    }
    StreamRecord uncaught = lastOnDriver(entry -> entry.isUncaught() && !timeline.outlived(entry));
    if (uncaught == null) {
      return stated == null ? abortedJob() : stated;
    }
    if (stated == null) {
      return classifier.of(uncaught);
    }
    // The two disagree. Glue's message stands unless it is vague and the log is not.
    ClassifiedError logged = classifier.of(uncaught);
    boolean sure = stated.explains() && stated.confidence() == Confidence.CONFIRMED;
    boolean stands = sure || stated.isAfterEffect() || !logged.outranks(stated);
    return stands ? stated : logged.atMost(Confidence.LIKELY);
  }

  /** With no traceback to go by, the reason for which Spark gave up its last job. */
  private @Nullable ClassifiedError abortedJob() {
    return onDriver()
        .filter(entry -> entry.abortsJob() && !timeline.scriptWentOnAfter(entry))
        .findFirst()
        .map(classifier::of)
        .orElse(null);
  }

  /** The last Spark job to fail shortly before the end, whatever other jobs did since. */
  Optional<ClassifiedError> lastAbort() {
    return onDriver()
        .filter(entry -> entry.abortsJob() && isNearTheEnd(entry))
        .map(classifier::of)
        .filter(error -> !error.isCancellation())
        .findFirst();
  }

  /** The last recognised error that was logged shortly before the end, with no progress since. */
  @Nullable ClassifiedError lastLogged(@Nullable Integer failingStage) {
    return shortlyBeforeTheEnd(failingStage)
        .filter(
            entry ->
                !entry.isScripts() || !ScriptWords.tolerate(Clip.to(300, entry.record.firstLine())))
        .limit(LOGGED_ERRORS_TRIED)
        .map(classifier::of)
        .filter(error -> error.explains() || (error.isGuess() && isException(error)))
        .min(
            Comparator.comparing(ClassifiedError::isGuess)
                .thenComparing(error -> requireNonNull(error.match()).rank() == Rank.WORDING))
        .orElse(null);
  }

  /** Whether pasted text is an error at all, and not just a line with suggestive words. */
  static boolean soundsFailed(ClassifiedError pasted) {
    return !pasted.trace().root().type().isEmpty() || FAILED.matcher(pasted.text()).find();
  }

  /** The last error that suggests a failure at all. */
  @Nullable ClassifiedError lastUnrecognised(@Nullable Integer failingStage) {
    return shortlyBeforeTheEnd(failingStage)
        .filter(entry -> entry.level() == Level.NONE || entry.level() == Level.ERROR)
        .filter(entry -> entry.hasType() || entry.level() == Level.NONE)
        .filter(entry -> entry.hasType() || FAILED.matcher(entry.record.firstLine()).find())
        .findFirst()
        .map(classifier::of)
        .orElse(null);
  }

  private Stream<StreamRecord> shortlyBeforeTheEnd(@Nullable Integer failingStage) {
    return timeline
        .latestErrors()
        .filter(entry -> entry.time() == 0 || isNearTheEnd(entry))
        .filter(
            entry ->
                entry.stream.place() != Place.EXECUTOR
                    || entry.task() != null
                    || entry.isUncaught())
        .filter(entry -> !timeline.gotPast(entry, failingStage))
        .filter(entry -> !timeline.retrySucceeded(entry) && !timeline.scriptWentOnAfter(entry));
  }

  /** Mere words in a warning are too little to guess from. */
  private static boolean isException(ClassifiedError error) {
    StreamRecord entry = requireNonNull(error.entry());
    boolean typed = entry.trace().links().stream().anyMatch(link -> !link.type().isEmpty());
    boolean pasted =
        entry.stream.group() == null
            && entry.stream.records().size() <= SHORT_EXCERPT
            && FAILED.matcher(entry.record.text()).find();
    return (typed || pasted) && (entry.level() != Level.WARN || entry.task() != null);
  }

  private boolean isNearTheEnd(StreamRecord entry) {
    return timeline.lastTime() - entry.time() <= SHORTLY_BEFORE_MILLIS;
  }

  private Stream<StreamRecord> onDriver() {
    return timeline.latestErrors().filter(entry -> entry.writer != Place.EXECUTOR);
  }

  /** Glue logs one failure several times. The copy with the script's frames says most. */
  private @Nullable StreamRecord lastOnDriver(Predicate<StreamRecord> fits) {
    List<StreamRecord> latestFirst = onDriver().filter(fits).toList();
    if (latestFirst.isEmpty()) {
      return null;
    }
    StreamRecord last = latestFirst.get(0);
    if (last.record.text().startsWith("# ")) {
      return last;
    }
    return latestFirst.stream()
        .filter(entry -> last.time() - entry.time() <= 5_000)
        .filter(entry -> entry.isUncaught() && !entry.trace().pythonFrames().isEmpty())
        .findFirst()
        .orElse(last);
  }
}
