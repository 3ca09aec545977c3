package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
import java.util.function.Predicate;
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
    FinalErrorSearch endings = new FinalErrorSearch(timeline, classifier);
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
      String summary =
          evidence.streams().isEmpty()
              ? "Glue's message gives no reason, and no logs could be read."
              : "Neither Glue's message nor the logs that were read give a reason.";
      return explained(Finding.unknown(summary), "");
    }
    return finding(classified, ending, stage, endings.soundsFailed(classified));
  }

  private Finding finding(
      ClassifiedError classified,
      @Nullable ClassifiedError ending,
      @Nullable Integer stage,
      boolean soundsFailed) {
    FirstError first = firstError(classified);
    ScriptLine script = scriptLine(classified, ending);
    Match match = classified.match();
    if (match == null) {
      String summary = "No rule recognises the error on which the run ended.";
      return explained(Finding.unknown(summary).at(first, stage, script), "");
    }
    // "No deeper reason" is sure only if every log was there to be searched.
    boolean unsearched =
        evidence.gaps().stream().anyMatch(Gap::hidesLogs) && match.rank().isAfterEffect();
    StreamRecord source = classified.entry();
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
            && !soundsFailed;
    int undoubted = reasons.size();
    noteIf(unsearched || (inferred && mayBeginEarlier(source)), Reason.LOGS_UNREAD);
    noteIf(perhapsAnotherRun, Reason.PERHAPS_ANOTHER_RUN);
    noteIf(remark, Reason.PERHAPS_A_REMARK);
    Confidence confidence =
        classified
            .confidence()
            .atMost(reasons.size() > undoubted ? Confidence.LIKELY : Confidence.CONFIRMED);
    Map<String, String> values = values(match, classified.text() + "\n" + message.whole());
    Finding found =
        Finding.of(
            match.kind(), confidence, match.rule().summary().fill(values), List.of(match), values);
    String errors = classified.text() + "\n" + (ending == null ? "" : ending.text());
    return explained(found.at(first, stage, script), errors);
  }

  /** Whether the log search stopped so near this error that an earlier one may exist. */
  private boolean mayBeginEarlier(@Nullable StreamRecord error) {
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
    Predicate<Kind> same = kind -> kind == match.kind() || (unplaced && kind.isExhaustion());
    ClassifiedError first =
        search.earliest(rule -> rule.rank() == Rank.DECISIVE && same.test(rule.kind()), false);
    if (first == null) {
      return ending;
    }
    // The ending has the script's frames, and may know the cause where the first error does not.
    Match found = requireNonNull(first.match());
    if (found.rule().cause() != null || match.rule().cause() == null) {
      return first.atMost(ending.limit());
    }
    Match both =
        new Match(match.rule(), match.confidence(), found.link(), found.offset(), match.values());
    return new ClassifiedError(first.entry(), first.text(), first.trace(), both, ending.limit());
  }

  /** The ending is a lost executor or a killed process. What killed it? */
  private ClassifiedError behindAfterEffect(ClassifiedError ending, FirstErrorSearch search) {
    Match match = requireNonNull(ending.match());
    boolean driverKilled = match.kind() == Kind.MEMORY_DRIVER;
    Predicate<Kind> fits =
        kind ->
            driverKilled
                ? kind == Kind.MEMORY_DRIVER
                : kind.isExhaustion() || kind == Kind.EXECUTOR_LOST;
    Predicate<Rule> eligible =
        rule -> rule.rank().compareTo(match.rank()) <= 0 && fits.test(rule.kind());
    ClassifiedError first = search.earliest(eligible, match.rank() == Rank.ECHO);
    if (first == null
        || (!first.outranks(ending) && first.confidence().compareTo(ending.confidence()) > 0)) {
      return ending;
    }
    StreamRecord entry = requireNonNull(first.entry());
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
      FinalErrorSearch endings,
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
    Match behind = trouble == null ? null : trouble.match();
    Map<String, String> values =
        values(requireNonNullElse(behind, timeOut), trouble == null ? "" : trouble.text());
    String summary = rule.summary().fill(values);
    if (trouble == null || behind == null) {
      Finding found =
          Finding.of(Kind.TIMEOUT_JOB, Confidence.CONFIRMED, summary, List.of(timeOut), values);
      return explained(found.at(null, null, timeline.runningAction()), "");
    }
    summary += " Likely reason: " + behind.rule().summary().fill(values);
    Match likely =
        new Match(
            behind.rule(), Confidence.LIKELY, behind.link(), behind.offset(), behind.values());
    Finding found =
        Finding.of(
            Kind.TIMEOUT_JOB, Confidence.CONFIRMED, summary, List.of(likely, timeOut), values);
    Integer stage = timeline.stageOf(requireNonNull(trouble.entry()));
    return explained(
        found.at(firstError(trouble), stage, scriptLine(trouble, null)), trouble.text());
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
    StreamRecord entry = classified.entry();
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
    Instant time = entry.time() == 0 ? null : Instant.ofEpochMilli(entry.time());
    return new FirstError(
        Quotation.of(classified),
        process,
        time,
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
