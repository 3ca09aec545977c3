package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.evidence.TaskRef;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.rules.Rule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the redacted evidence of a failed run into a finding. */
public final class Diagnoser {
  private static final Pattern SPARK_JOB_FAILED =
      Pattern.compile("Job aborted|FetchFailed|SparkException|PythonException");

  private final Evidence evidence;
  private final Catalogue catalogue;
  private final Timeline timeline;
  private final Classifier classifier;
  private final GlueMessage message;
  private final List<Reason> reasons = new ArrayList<>();

  private Diagnoser(Evidence evidence, Catalogue catalogue) {
    this.evidence = evidence;
    this.catalogue = catalogue;
    this.timeline = new Timeline(evidence.errorSources(), catalogue, evidence.source().failed());
    this.classifier = new Classifier(catalogue, evidence, timeline);
    this.message = GlueMessage.parse(evidence.glueMessage());
  }

  /** Null if the run did not fail, or if saved logs show no failure. */
  public static @Nullable Finding diagnose(Evidence evidence, Catalogue catalogue) {
    RunSource event = evidence.source();
    if ((!event.failed() && !event.fromSavedLogs()) || evidence.isPlannedRestart()) {
      return null;
    }
    Diagnoser diagnoser = new Diagnoser(evidence, catalogue);
    return event.timedOut() || evidence.glueMessage().startsWith("Job run timed out")
        ? diagnoser.timeOut()
        : diagnoser.failure();
  }

  private @Nullable Finding failure() {
    Ending endings = new Ending(timeline, classifier);
    ClassifiedError ending = endings.find(message);
    Integer stage = failingStage(ending);
    FirstErrorSearch search = new FirstErrorSearch(timeline, classifier, stage);
    reasons.add(
        ending == null
            ? Reason.NO_ENDING
            : ending.entry() == null ? Reason.ENDING_IN_MESSAGE : Reason.ENDING_IN_LOG);
    ClassifiedError classified;
    if (ending != null && ending.explains()) {
      classified = firstOccurrence(ending, search);
      reasons.add(Reason.ENDING_NAMES_FAILURE);
    } else if (ending != null && ending.isAfterEffect()) {
      classified = behindAfterEffect(ending, search);
      reasons.add(classified.isAfterEffect() ? Reason.NOTHING_BEHIND : Reason.FOLLOWED_BACK);
    } else {
      classified = withoutReason(ending, endings, search, stage);
      reasons.add(Reason.INFERRED);
    }
    if (!message.category().isEmpty() && (classified == null || classified.match() == null)) {
      reasons.add(Reason.BY_CATEGORY);
      classified =
          classifier.byCategory(message, classified == null ? classifier.of(message) : classified);
    }
    boolean unconvincing =
        classified == null
            || ((classified.match() == null || classified.isGuess())
                && !classified.isUncaught()
                && !endings.soundsFailed(classified));
    if (evidence.source().fromSavedLogs() && unconvincing) {
      classified = endings.lastUnrecognised(stage);
      if (classified == null) {
        return null;
      }
    }
    if (classified == null) {
      return explained(
          Finding.unknown(
              evidence.streams().isEmpty()
                  ? "Glue's message gives no reason, and no logs could be read."
                  : "Neither Glue's message nor the logs that were read give a reason."),
          "");
    }
    ScriptLine script = scriptLine(classified, ending);
    Match match = classified.match();
    if (match == null) {
      return explained(
          new Finding(
              Kind.UNKNOWN,
              Confidence.NONE,
              "No rule recognises the error on which the run ended.",
              List.of(),
              firstError(classified),
              stage,
              script,
              Map.of()),
          "");
    }
    // "No deeper reason" is sure only if every log was there to be searched.
    boolean unsearched =
        evidence.gaps().stream().anyMatch(Gap::hidesLogs) && match.rank().isAfterEffect();
    Entry source = classified.entry();
    boolean perhapsAnotherRun =
        source != null
            && source.stream.group() != null
            && !StreamNames.belongsTo(source.stream.name(), evidence.source().runId())
            && !message.isReportedIn(source.record.text());
    boolean inferred = ending == null || !ending.explains();
    // With no state to go by, a bare sentence may be a script's own remark.
    boolean remark =
        evidence.source().fromSavedLogs()
            && !classified.isUncaught()
            && message.whole().lines().count() > 1
            && !endings.soundsFailed(classified);
    int undoubted = reasons.size();
    noteIf(unsearched || (inferred && mayBeginEarlier(source)), Reason.LOGS_UNREAD);
    noteIf(perhapsAnotherRun, Reason.PERHAPS_ANOTHER_RUN);
    noteIf(remark, Reason.PERHAPS_A_REMARK);
    Confidence confidence =
        classified
            .confidence()
            .atMost(reasons.size() > undoubted ? Confidence.LIKELY : Confidence.CONFIRMED);
    Map<String, String> values = values(match, classified.text() + "\n" + message.whole());
    return explained(
        new Finding(
            match.kind(),
            confidence,
            match.rule().summary().fill(values),
            List.of(match),
            firstError(classified),
            stage,
            script,
            values),
        classified.text() + "\n" + (ending == null ? "" : ending.text()));
  }

  /**
   * Whether a search gave up before it was well past this error, which may then not be the first.
   */
  private boolean mayBeginEarlier(@Nullable Entry error) {
    long time = error == null ? 0 : error.time();
    return evidence.gaps().stream()
        .anyMatch(
            gap -> gap.unreadBefore() > Math.max(0, time - FirstErrorSearch.NOTICED_WITHIN_MILLIS));
  }

  private void noteIf(boolean holds, Reason reason) {
    if (holds) {
      reasons.add(reason);
    }
  }

  private Finding explained(Finding finding, String errors) {
    return new CauseExplainer(evidence, catalogue, reasons)
        .explain(finding, errors, timeline.lastTime());
  }

  /** The ending names the failure. Where did that failure first show? */
  private ClassifiedError firstOccurrence(ClassifiedError ending, FirstErrorSearch search) {
    Match match = requireNonNull(ending.match());
    if (!match.kind().isExhaustion()) {
      return search.earliestCopy(ending);
    }
    boolean unplaced = match.kind() == Kind.MEMORY_UNPLACED;
    ClassifiedError first =
        search.earliest(
            rule ->
                rule.rank() == Rank.DECISIVE
                    && (rule.kind() == match.kind() || (unplaced && rule.kind().isExhaustion())),
            false);
    if (first == null) {
      return ending;
    }
    // The ending has the script's frames, and may know the cause where the first error does not.
    Match found = requireNonNull(first.match());
    boolean endingKnowsMore = found.rule().cause() == null && match.rule().cause() != null;
    return endingKnowsMore
        ? new ClassifiedError(
            first.entry(),
            first.text(),
            first.trace(),
            new Match(
                match.rule(), match.confidence(), found.link(), found.offset(), match.values()),
            ending.limit())
        : first.atMost(ending.limit());
  }

  /** The ending is a lost executor or a killed process. What killed it? */
  private ClassifiedError behindAfterEffect(ClassifiedError ending, FirstErrorSearch search) {
    Match match = requireNonNull(ending.match());
    boolean driverKilled = match.kind() == Kind.MEMORY_DRIVER;
    ClassifiedError first =
        search.earliest(
            rule ->
                rule.rank().compareTo(match.rank()) <= 0
                    && (driverKilled
                        ? rule.kind() == Kind.MEMORY_DRIVER
                        : rule.kind().isExhaustion() || rule.kind() == Kind.EXECUTOR_LOST),
            match.rank() == Rank.ECHO);
    if (first == null
        || (!first.outranks(ending) && first.confidence().compareTo(ending.confidence()) > 0)) {
      return ending;
    }
    Entry entry = requireNonNull(first.entry());
    boolean tied =
        search.inFailingStage(entry)
            || entry.isUncaught()
            || !first.outranks(ending)
            || timeline.stageOf(entry) == null;
    return tied ? first : first.atMost(Confidence.LIKELY);
  }

  /** There is no ending, or no rule makes anything of it. Whatever is found now is inferred. */
  private @Nullable ClassifiedError withoutReason(
      @Nullable ClassifiedError ending,
      Ending endings,
      FirstErrorSearch search,
      @Nullable Integer stage) {
    // An exception that no rule knows is still the failure, unless it only wraps a stage's.
    boolean ownFailure =
        ending != null
            && ending.isUncaught()
            && (ending.match() == null || ending.isGuess())
            && stage == null
            && !ending.link().message().isEmpty();
    if (ownFailure) {
      return search.earliestCopy(requireNonNull(ending));
    }
    ClassifiedError found = endings.lastLogged(stage);
    if (found == null || found.isGuess() || requireNonNull(found.match()).kind().isExhaustion()) {
      ClassifiedError exhausted =
          search.earliest(
              rule -> rule.kind().isExhaustion() || rule.kind() == Kind.EXECUTOR_LOST,
              stage != null);
      found = exhausted == null ? found : exhausted;
    } else {
      found = search.earliestCopy(found);
    }
    if (found == null || (found.isGuess() && ending != null && ending.isGuess())) {
      return ending == null ? null : search.earliestCopy(ending);
    }
    return search.inFailingStage(requireNonNull(found.entry())) && found.explains()
        ? found
        : found.atMost(Confidence.LIKELY);
  }

  /** The kind is the time-out, but the run may have spent its time fighting for memory or disk. */
  private Finding timeOut() {
    reasons.add(Reason.TIMED_OUT);
    Rule rule = catalogue.rule(Catalogue.JOB_TIMEOUT).orElseThrow();
    Match timeOut =
        new Match(rule, Confidence.CONFIRMED, Trace.parse(message.whole()).root(), 0, Map.of());
    ClassifiedError trouble =
        new FirstErrorSearch(timeline, classifier, null)
            .earliest(candidate -> candidate.kind().isExhaustion(), false);
    if (trouble == null) {
      return explained(
          new Finding(
              Kind.TIMEOUT_JOB,
              Confidence.CONFIRMED,
              rule.summary().fill(values(timeOut, "")),
              List.of(timeOut),
              null,
              null,
              timeline.runningAction(),
              values(timeOut, "")),
          "");
    }
    Match match = requireNonNull(trouble.match());
    Map<String, String> values = values(match, trouble.text());
    String summary =
        rule.summary().fill(values) + " Likely reason: " + match.rule().summary().fill(values);
    Match inferred =
        new Match(match.rule(), Confidence.LIKELY, match.link(), match.offset(), match.values());
    return explained(
        new Finding(
            Kind.TIMEOUT_JOB,
            Confidence.CONFIRMED,
            summary,
            List.of(inferred, timeOut),
            firstError(trouble),
            timeline.stageOf(requireNonNull(trouble.entry())),
            scriptLine(trouble, null),
            values),
        trouble.text());
  }

  private @Nullable Integer failingStage(@Nullable ClassifiedError ending) {
    Integer named = ending == null ? null : Timeline.stageIn(ending.text());
    boolean ofItsOwn =
        ending != null
            && (ending.explains()
                || (ending.entry() != null && (ending.match() == null || ending.isGuess())))
            && !SPARK_JOB_FAILED.matcher(ending.text()).find();
    return named != null || ofItsOwn ? named : timeline.abortedStage();
  }

  private FirstError firstError(ClassifiedError classified) {
    Entry entry = classified.entry();
    if (entry == null) {
      return new FirstError(
          Quotation.of(classified),
          Place.UNKNOWN,
          null,
          null,
          null,
          TaskRef.find(classified.text()));
    }
    Place process = classifier.pythonShell() ? Place.DRIVER : entry.writer;
    return new FirstError(
        Quotation.of(classified),
        process,
        entry.time() == 0 ? null : Instant.ofEpochMilli(entry.time()),
        entry.stream.group(),
        entry.stream.name(),
        entry.task());
  }

  private @Nullable ScriptLine scriptLine(ClassifiedError first, @Nullable ClassifiedError ending) {
    List<ClassifiedError> errors = ending == null ? List.of(first) : List.of(first, ending);
    return Stream.of(
            errors.stream().map(classified -> ScriptLine.inTraceback(classified.trace())),
            Stream.concat(Stream.ofNullable(message.line()), timeline.analysedLine().stream())
                .map(line -> new ScriptLine(line, null)),
            errors.stream().map(ClassifiedError::text).map(ScriptLine::inText),
            Stream.ofNullable(timeline.runningAction()))
        .flatMap(Function.identity())
        .filter(Objects::nonNull)
        .findFirst()
        .map(line -> ending != null && ending.isUncaught() ? line.endedBy(ending.trace()) : line)
        .orElse(null);
  }

  /** What fills the blanks of a rule's texts. */
  private Map<String, String> values(Match match, String wholeError) {
    RunDetails run = evidence.run();
    Map<String, String> values = new HashMap<>();
    Optional.ofNullable(run.role()).ifPresent(role -> values.put("role", role));
    Optional.ofNullable(run.glueVersion())
        .filter(version -> run.glueAtLeast(0))
        .ifPresent(version -> values.put("version", "Glue " + version));
    Optional.ofNullable(run.timeoutMinutes())
        .ifPresent(minutes -> values.put("timeout", minutes + "-minute time-out"));
    values.put("partition", evidence.source().event().map(GlueEvent::partition).orElse("aws"));
    values.putAll(catalogue.detailsOf(match, wholeError));
    return Map.copyOf(values);
  }
}
