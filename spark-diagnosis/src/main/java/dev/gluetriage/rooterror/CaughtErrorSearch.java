package dev.gluetriage.rooterror;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.activity.LogRecord.Level;
import dev.gluetriage.rules.Basis;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.support.Clip;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the error that a script caught and logged, before it exited or raised one of its own. */
final class CaughtErrorSearch {
  /** A handler acts at once. A retry loop may first sleep, and an exit is noticed late. */
  private static final long AT_ONCE_MILLIS = 10_000;

  private static final long SOON_MILLIS = 120_000;
  private static final int COMPARED = 60;

  private final Timeline timeline;
  private final Classifier classifier;
  private final boolean knownToHaveFailed;

  /** What the script wrote about trouble, and the Spark jobs that it saw fail; earliest first. */
  private final List<StreamRecord> written;

  CaughtErrorSearch(Timeline timeline, Classifier classifier, boolean knownToHaveFailed) {
    this.timeline = timeline;
    this.classifier = classifier;
    this.knownToHaveFailed = knownToHaveFailed;
    this.written = timeline.written(knownToHaveFailed, StreamRecord::abortsJob);
  }

  /** Whether the run ended by the script's own exit, or by an exception that it made up. */
  static boolean givesUp(ClassifiedError ending) {
    Match match = ending.match();
    boolean namesFailure =
        match != null
            && (match.rule().criteria().usersOwn()
                || match.kind() == Kind.DATA_QUALITY
                || (match.basis() == Basis.FACT && match.rank().compareTo(Rank.GENERIC) < 0));
    return !namesFailure && (ending.isExit() || ending.trace().root().mayBeMadeUp());
  }

  /** Takes an ending that gives up, or null if nothing says how the run ended. */
  @Nullable ClassifiedError behind(@Nullable ClassifiedError ending) {
    boolean raised = ending != null && !ending.isExit();
    String message = ending == null ? "" : ending.trace().root().message();
    String stated = message.matches("-?\\d*+") ? "" : message;
    String closing =
        raised || !stated.isEmpty() ? stated : lastWords().map(CaughtErrorSearch::words).orElse("");
    long end =
        ending != null && ending.entry() != null ? ending.entry().time() : timeline.lastTime();
    List<ClassifiedError> caught =
        written.stream()
            .filter(entry -> ending == null || !isCopyOf(ending, entry))
            .filter(entry -> end == 0 || entry.time() <= end + AT_ONCE_MILLIS)
            .filter(entry -> !ScriptWords.tolerate(introduction(entry)))
            .map(classifier::of)
            .filter(ClassifiedError::showsAnError)
            .toList();
    long patience =
        raised && requireNonNull(ending).entry() != null && !ScriptWords.endRetries(closing)
            ? AT_ONCE_MILLIS
            : SOON_MILLIS;
    List<ClassifiedError> justBefore =
        caught.stream()
            .filter(error -> !timeline.scriptWentOnAfter(entry(error)))
            .filter(error -> end - entry(error).time() <= patience)
            .filter(error -> leadsStraightTo(closing, error, raised))
            .toList();
    if (!justBefore.isEmpty()) {
      long last = entry(justBefore.get(justBefore.size() - 1)).time();
      return best(
          justBefore.stream().filter(error -> last - entry(error).time() <= AT_ONCE_MILLIS));
    }
    ClassifiedError named =
        best(
            caught.stream()
                .filter(error -> ScriptWords.shareAName(closing, introduction(entry(error)))));
    if (named != null && ScriptWords.areVague(closing)) {
      return named;
    }
    // The script went on to other work. Only its closing words or its exit can tie the two.
    boolean pointsBack =
        closing.isEmpty() ? ending != null && !raised : ScriptWords.sumUpFailures(closing);
    Stream<ClassifiedError> unforgiven =
        caught.stream()
            .filter(error -> entry(error).isScripts())
            .filter(error -> !ScriptWords.promiseARetry(introduction(entry(error))))
            .filter(error -> !closing.isEmpty() || isLoud(error));
    return pointsBack ? best(unforgiven) : null;
  }

  /** The script's last message, if that is a plain one about trouble and it did no more work. */
  Optional<StreamRecord> lastWords() {
    return Timeline.last(written.stream().filter(StreamRecord::isScripts))
        .filter(entry -> !timeline.scriptWentOnAfter(entry))
        .filter(entry -> timeline.lastTime() - entry.time() <= SOON_MILLIS)
        .filter(entry -> entry.level() == Level.ERROR || ScriptWords.speakOfFailure(words(entry)))
        .filter(entry -> !ScriptWords.tolerate(words(entry)))
        .filter(entry -> !classifier.of(entry).showsAnError() || endsInASummary(entry));
  }

  private boolean leadsStraightTo(String closing, ClassifiedError error, boolean raised) {
    String said = error.trace().mostTelling().message().lines().findFirst().orElse("");
    if (said.length() > 3
        && closing.contains(said.substring(0, Math.min(said.length(), COMPARED)))) {
      return true;
    }
    if (closing.isEmpty()) {
      return knownToHaveFailed || raised || isLoud(error);
    }
    // An attempt that was to be repeated may well have been.
    return ScriptWords.endRetries(closing)
        || (ScriptWords.areVague(closing)
            && (!ScriptWords.promiseARetry(introduction(entry(error))) || isRepeated(error)));
  }

  private boolean isRepeated(ClassifiedError error) {
    String text = error.trace().root().text();
    return written.stream().filter(entry -> entry.trace().root().text().equals(text)).count() > 1;
  }

  /** The first that was logged as an error, since a handler's own clean-up may fail too. */
  private static @Nullable ClassifiedError best(Stream<ClassifiedError> errors) {
    Comparator<ClassifiedError> tellsMost =
        Comparator.comparing((ClassifiedError error) -> !entry(error).isScripts())
            .thenComparing(error -> !isLoud(error))
            .thenComparing(error -> error.trace().pythonFrames().isEmpty())
            .thenComparingLong(error -> isLoud(error) ? entry(error).time() : -entry(error).time());
    return errors.min(tellsMost).orElse(null);
  }

  private static boolean isLoud(ClassifiedError error) {
    return entry(error).level() == Level.ERROR || entry(error).level() == Level.NONE;
  }

  private static boolean isCopyOf(ClassifiedError ending, StreamRecord entry) {
    return entry.equals(ending.entry())
        || entry.trace().root().text().equals(ending.trace().root().text());
  }

  private String introduction(StreamRecord entry) {
    return Clip.to(300, entry.introductionIn(written).record.firstLine());
  }

  /** Lines that a script prints run together, so its summary may end an error's record. */
  private static boolean endsInASummary(StreamRecord entry) {
    return entry.level() == Level.NONE
        && entry.record.text().contains("\n")
        && !words(entry).matches("(?:Caused by)?[\\w.$]*+: .*|\\s.*")
        && ScriptWords.sumUpFailures(words(entry));
  }

  private static String words(StreamRecord entry) {
    String text = entry.record.text();
    String lastLine = text.substring(text.lastIndexOf('\n') + 1);
    return Clip.to(500, entry.level() == Level.NONE ? lastLine : entry.record.firstLine());
  }

  private static StreamRecord entry(ClassifiedError error) {
    return requireNonNull(error.entry());
  }
}
