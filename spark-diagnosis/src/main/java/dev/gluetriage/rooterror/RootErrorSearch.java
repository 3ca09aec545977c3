package dev.gluetriage.rooterror;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.rules.Role;
import dev.gluetriage.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Goes from a run's ending to the error that made it fail. Adds its steps to {@code reasons}. */
record RootErrorSearch(
    RunLogs.End end,
    Timeline timeline,
    Classifier classifier,
    GlueMessage message,
    List<Reason> reasons) {
  private static final Pattern SPARK_JOB_FAILED =
      Pattern.compile("Job aborted|FetchFailed|SparkException|PythonException");

  /**
   * Where the search led.
   *
   * @param error null if nothing was found
   * @param ending the driver's report of it: its last error, or the one that the script caught
   * @param uncaught the traceback that ended the script, if one did
   */
  record Result(
      @Nullable ClassifiedError error,
      @Nullable ClassifiedError ending,
      @Nullable Trace uncaught,
      @Nullable Integer stage) {}

  Result find() {
    ClassifiedError last = endings().find(message);
    reasons.add(
        last == null
            ? Reason.NO_ENDING
            : last.entry() == null ? Reason.ENDING_IN_MESSAGE : Reason.ENDING_IN_LOG);
    ClassifiedError reported = caughtBehind(last).orElse(last);
    ClassifiedError ending = parallelFailure(reported).orElse(reported);
    Integer stage = failingStage(ending);
    FirstErrorSearch search = new FirstErrorSearch(timeline, classifier, stage);
    ClassifiedError error;
    if (ending != null && ending.explains()) {
      error = firstOccurrence(ending, search);
      reasons.add(Reason.ENDING_NAMES_FAILURE);
    } else if (ending != null && ending.isAfterEffect()) {
      error = behindAfterEffect(ending, search);
      reasons.add(error.isAfterEffect() ? Reason.NOTHING_BEHIND : Reason.FOLLOWED_BACK);
    } else {
      error = withoutReason(ending, search);
      reasons.add(Reason.INFERRED);
    }
    error = orLastResort(error, last, stage);
    // Spark 4 passes on a task's error as it is, without naming the stage.
    if (stage == null && error != null && error.entry() != null && error.entry().task() != null) {
      stage = timeline.stageOf(error.entry());
    }
    return new Result(
        error, ending, last != null && last.isUncaught() ? last.trace() : null, stage);
  }

  private FinalErrorSearch endings() {
    return new FinalErrorSearch(timeline, classifier);
  }

  private CaughtErrorSearch handlers() {
    return new CaughtErrorSearch(timeline, classifier, end.failed());
  }

  /** The error that the script logged before it gave up. Only Spark's own report can confirm it. */
  private Optional<ClassifiedError> caughtBehind(@Nullable ClassifiedError last) {
    boolean onlyAborted =
        last != null && last.entry() != null && !last.isUncaught() && message.core().isEmpty();
    if (last != null && !onlyAborted && (!CaughtErrorSearch.givesUp(last) || last.isCleanExit())) {
      return Optional.empty();
    }
    ClassifiedError caught = handlers().behind(onlyAborted ? null : last);
    Integer stage = caught == null ? null : Timeline.stageIn(caught.text());
    boolean stillAborted = stage != null && stage.equals(timeline.abortedStage());
    if (caught == null || (onlyAborted && !stillAborted)) {
      return Optional.empty();
    }
    reasons.add(Reason.CAUGHT_AND_LOGGED);
    return Optional.of(stillAborted ? caught : caught.atMost(Confidence.LIKELY));
  }

  /** When one of several Spark jobs fails, the script ends and the others are cancelled. */
  private Optional<ClassifiedError> parallelFailure(@Nullable ClassifiedError ending) {
    Optional<ClassifiedError> other =
        ending != null && ending.isCancellation() ? endings().lastAbort() : Optional.empty();
    other.ifPresent(found -> reasons.add(Reason.CANCELLED_FOR_ANOTHER));
    return other;
  }

  /** The ending names the failure. Where did that failure first show? */
  private ClassifiedError firstOccurrence(ClassifiedError ending, FirstErrorSearch search) {
    Match match = requireNonNull(ending.match());
    if (!match.kind().isExhaustion()) {
      return search.earliestCopy(ending);
    }
    boolean unplaced = match.kind() == Kind.MEMORY_UNPLACED;
    Predicate<Kind> same = kind -> kind == match.kind() || (unplaced && kind.isExhaustion());
    ClassifiedError first =
        search.earliest(rule -> rule.rank() == Rank.DECISIVE && same.test(rule.kind()), false);
    if (first == null) {
      return ending;
    }
    // The ending has the script's frames, and may know the cause where the first error does not.
    Match found = requireNonNull(first.match());
    boolean confirms = found.kind() == match.kind() && match.confidence() == Confidence.CONFIRMED;
    Confidence surer = confirms ? Confidence.CONFIRMED : found.confidence();
    boolean knowsMore =
        found.rule().leads().cause() == null && match.rule().leads().cause() != null;
    Match named = knowsMore ? match : found;
    Match both =
        new Match(named.rule(), surer, found.basis(), found.link(), found.offset(), named.values());
    return new ClassifiedError(first.entry(), first.text(), first.trace(), both, ending.limit());
  }

  /** The ending is a lost executor, a killed process or a cancelled job. What led to it? */
  private ClassifiedError behindAfterEffect(ClassifiedError ending, FirstErrorSearch search) {
    Match match = requireNonNull(ending.match());
    boolean cancelled = ending.isCancellation();
    boolean onDriver = match.kind() == Kind.MEMORY_DRIVER;
    Predicate<Rule> ofItsKind =
        rule -> onDriver ? rule.kind() == Kind.MEMORY_DRIVER : endsAProcess(rule);
    Predicate<Rule> fits =
        rule -> rule.role() == Role.DRIVER_CRASH ? cancelled || onDriver : ofItsKind.test(rule);
    Predicate<Rule> eligible = fits.and(rule -> rule.rank().compareTo(match.rank()) <= 0);
    ClassifiedError first = search.earliest(eligible, match.rank() == Rank.ECHO);
    if (first == null && cancelled) {
      ClassifiedError logged = endings().lastLogged(search.failingStage());
      return logged == null || !logged.explains()
          ? ending
          : search.earliestCopy(logged).atMost(Confidence.LIKELY);
    }
    if (first == null
        || (!cancelled
            && !first.outranks(ending)
            && first.confidence().compareTo(ending.confidence()) > 0)) {
      return ending;
    }
    StreamRecord entry = requireNonNull(first.entry());
    boolean tied =
        search.inFailingStage(entry)
            || entry.isUncaught()
            || !first.outranks(ending)
            || timeline.stageOf(entry) == null;
    return tied ? first.atMost(ending.limit()) : first.atMost(Confidence.LIKELY);
  }

  private static boolean endsAProcess(Rule rule) {
    return rule.kind().isExhaustion() || rule.kind() == Kind.EXECUTOR_LOST;
  }

  /** There is no ending, or no rule makes anything of it. Whatever is found now is inferred. */
  private @Nullable ClassifiedError withoutReason(
      @Nullable ClassifiedError ending, FirstErrorSearch search) {
    Integer stage = search.failingStage();
    // An exception that no rule knows is still the failure, unless it only wraps a stage's.
    boolean ownFailure =
        ending != null
            && ending.entry() != null
            && ending.isUnknown()
            && ending.link().hasMessage()
            && (stage == null
                ? ending.isUncaught() || reasons.contains(Reason.CAUGHT_AND_LOGGED)
                : ending.entry().abortsJob()
                    && !ending.link().type().isEmpty()
                    && !ending.link().type().matches("(?:java|org\\.apache\\.spark|py4j)\\..*"));
    if (ownFailure) {
      return search.earliestCopy(requireNonNull(ending));
    }
    ClassifiedError found = search.inStage().orElseGet(() -> endings().lastLogged(stage));
    if (found == null || !found.explains() || requireNonNull(found.match()).kind().isExhaustion()) {
      ClassifiedError exhausted = search.earliest(RootErrorSearch::endsAProcess, stage != null);
      found = exhausted == null ? found : exhausted;
    } else {
      found = search.earliestCopy(found);
    }
    if (found == null || (found.isGuess() && ending != null && ending.isGuess())) {
      return ending == null ? null : search.earliestCopy(ending);
    }
    return search.inFailingStage(requireNonNull(found.entry())) && found.explains()
        ? found.atMost(ending == null ? Confidence.CONFIRMED : ending.limit())
        : found.atMost(Confidence.LIKELY);
  }

  /**
   * Where no rule has explained the failure: the script's last words, Glue's category, any error.
   */
  private @Nullable ClassifiedError orLastResort(
      @Nullable ClassifiedError found, @Nullable ClassifiedError last, @Nullable Integer stage) {
    ClassifiedError error = found;
    if (end.failed() && (error == null || error.isExit())) {
      ClassifiedError unknown = endings().lastUnrecognised(stage);
      error = unknown == null || unknown.isExit() ? error : unknown;
      error = handlers().lastWords().map(classifier::of).orElse(error);
      error = error == null ? null : error.atMost(Confidence.LIKELY);
    }
    boolean ownWords =
        error != null
            && error.entry() != null
            && error.entry().isScripts()
            && !error.trace().hasException();
    boolean gaveUp = (last != null && last.isExit()) || reasons.contains(Reason.CAUGHT_AND_LOGGED);
    if (ownWords
        && gaveUp
        && requireNonNull(error).match() == null
        && !error.text().contains("An error occurred while calling")) {
      reasons.add(Reason.LAST_WORDS);
      error = classifier.as(Role.GAVE_UP, error);
    }
    // Under a script's exit, Glue's category is about the exit.
    if (!message.category().isEmpty()
        && (error == null || error.match() == null)
        && (last == null || !last.isExit())) {
      reasons.add(Reason.BY_CATEGORY);
      error = classifier.byCategory(message, error == null ? classifier.of(message) : error);
    }
    boolean unconvincing =
        error == null
            || (error.isUnknown() && !error.isUncaught() && !FinalErrorSearch.soundsFailed(error));
    return end.pasted() && !end.failed() && unconvincing
        ? endings().lastUnrecognised(stage)
        : error;
  }

  private @Nullable Integer failingStage(@Nullable ClassifiedError ending) {
    Integer named = ending == null ? null : Timeline.stageIn(ending.text());
    boolean ofItsOwn =
        ending != null
            && (ending.explains()
                || (ending.entry() != null && ending.isUnknown() && ending.trace().hasException()))
            && !SPARK_JOB_FAILED.matcher(ending.text()).find();
    return named != null || ofItsOwn ? named : timeline.abortedStage();
  }
}
