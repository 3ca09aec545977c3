package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.TaskRef;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.rules.Rule;
import java.time.Instant;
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

  private Diagnoser(Evidence evidence, Catalogue catalogue) {
    this.evidence = evidence;
    this.catalogue = catalogue;
    this.timeline = new Timeline(evidence.errorSources(), catalogue, evidence.event().failed());
    this.classifier = new Classifier(catalogue, evidence, timeline);
    this.message = GlueMessage.parse(evidence.glueMessage());
  }

  /** Null if the run did not fail, or if saved logs show no failure. */
  public static @Nullable Finding diagnose(Evidence evidence, Catalogue catalogue) {
    GlueEvent event = evidence.event();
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
    Clue ending = endings.find(message);
    Integer stage = failingStage(ending);
    FirstErrorSearch search = new FirstErrorSearch(timeline, classifier, stage);
    Clue clue;
    if (ending != null && ending.explains()) {
      clue = firstOccurrence(ending, search);
    } else if (ending != null && ending.isAfterEffect()) {
      clue = behindAfterEffect(ending, search);
    } else {
      clue = withoutReason(ending, endings, search, stage);
    }
    if (!message.category().isEmpty() && (clue == null || clue.match() == null)) {
      clue = classifier.byCategory(message, clue == null ? classifier.of(message) : clue);
    }
    boolean unconvincing =
        clue == null
            || ((clue.match() == null || clue.isGuess())
                && !clue.isUncaught()
                && !endings.soundsFailed(clue));
    if (evidence.event().fromSavedLogs() && unconvincing) {
      clue = endings.lastUnrecognised(stage);
      if (clue == null) {
        return null;
      }
    }
    if (clue == null) {
      return explained(
          Finding.unknown(
              evidence.streams().isEmpty()
                  ? "Glue's message gives no reason, and no logs could be read."
                  : "Neither Glue's message nor the logs that were read give a reason."),
          "");
    }
    ScriptLine script = scriptLine(clue, ending);
    Match match = clue.match();
    if (match == null) {
      return explained(
          new Finding(
              Kind.UNKNOWN,
              Confidence.NONE,
              "No rule recognises the error on which the run ended.",
              List.of(),
              firstError(clue),
              stage,
              script,
              Map.of(),
              null),
          "");
    }
    // "No deeper reason" is sure only if every log was there to be searched.
    boolean unsearched =
        evidence.gaps().stream().anyMatch(Gap::hidesLogs) && match.rank().isAfterEffect();
    Entry source = clue.entry();
    boolean perhapsAnotherRun =
        source != null
            && source.stream.group() != null
            && !StreamNames.belongsTo(source.stream.name(), evidence.event().runId())
            && !message.isReportedIn(source.record.text());
    boolean inferred = ending == null || !ending.explains();
    // With no state to go by, a bare sentence may be a script's own remark.
    boolean remark =
        evidence.event().fromSavedLogs()
            && !clue.isUncaught()
            && message.whole().lines().count() > 1
            && !endings.soundsFailed(clue);
    Confidence confidence =
        clue.confidence()
            .atMost(
                remark || unsearched || perhapsAnotherRun || (inferred && mayBeginEarlier(source))
                    ? Confidence.LIKELY
                    : Confidence.CONFIRMED);
    Map<String, String> values = values(match, clue.text() + "\n" + message.whole());
    return explained(
        new Finding(
            match.kind(),
            confidence,
            match.rule().summary().fill(values),
            List.of(match),
            firstError(clue),
            stage,
            script,
            values,
            null),
        clue.text() + "\n" + (ending == null ? "" : ending.text()));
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

  private Finding explained(Finding finding, String errors) {
    return new Explainer(evidence, catalogue).explain(finding, errors, timeline.lastTime());
  }

  /** The ending names the failure. Where did that failure first show? */
  private Clue firstOccurrence(Clue ending, FirstErrorSearch search) {
    Match match = requireNonNull(ending.match());
    if (!match.kind().isExhaustion()) {
      return search.earliestCopy(ending);
    }
    boolean unplaced = match.kind() == Kind.MEMORY_UNPLACED;
    Clue first =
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
        ? new Clue(
            first.entry(),
            first.text(),
            first.trace(),
            new Match(
                match.rule(), match.confidence(), found.link(), found.offset(), match.values()),
            ending.limit())
        : first.atMost(ending.limit());
  }

  /** The ending is a lost executor or a killed process. What killed it? */
  private Clue behindAfterEffect(Clue ending, FirstErrorSearch search) {
    Match match = requireNonNull(ending.match());
    boolean driverKilled = match.kind() == Kind.MEMORY_DRIVER;
    Clue first =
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
  private @Nullable Clue withoutReason(
      @Nullable Clue ending, Ending endings, FirstErrorSearch search, @Nullable Integer stage) {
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
    Clue found = endings.lastLogged(stage);
    if (found == null || found.isGuess() || requireNonNull(found.match()).kind().isExhaustion()) {
      Clue exhausted =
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
    Rule rule = catalogue.rule(Catalogue.JOB_TIMEOUT).orElseThrow();
    Match timeOut =
        new Match(rule, Confidence.CONFIRMED, Trace.parse(message.whole()).root(), 0, Map.of());
    Clue trouble =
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
              ScriptLine.inText(timeline.runningAction()),
              values(timeOut, ""),
              null),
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
            values,
            null),
        trouble.text());
  }

  private @Nullable Integer failingStage(@Nullable Clue ending) {
    Integer named = ending == null ? null : Timeline.stageIn(ending.text());
    boolean ofItsOwn =
        ending != null
            && (ending.explains()
                || (ending.entry() != null && (ending.match() == null || ending.isGuess())))
            && !SPARK_JOB_FAILED.matcher(ending.text()).find();
    return named != null || ofItsOwn ? named : timeline.abortedStage();
  }

  private FirstError firstError(Clue clue) {
    Entry entry = clue.entry();
    if (entry == null) {
      return new FirstError(
          Quotation.of(clue), Place.UNKNOWN, null, null, null, TaskRef.find(clue.text()));
    }
    Place process = classifier.pythonShell() ? Place.DRIVER : entry.writer;
    return new FirstError(
        Quotation.of(clue),
        process,
        entry.time() == 0 ? null : Instant.ofEpochMilli(entry.time()),
        entry.stream.group(),
        entry.stream.name(),
        entry.task());
  }

  private @Nullable ScriptLine scriptLine(Clue first, @Nullable Clue ending) {
    List<Clue> clues = ending == null ? List.of(first) : List.of(first, ending);
    return Stream.of(
            clues.stream().map(clue -> ScriptLine.inTraceback(clue.trace())),
            Stream.concat(Stream.ofNullable(message.line()), timeline.analysedLine().stream())
                .map(line -> new ScriptLine(line, null)),
            Stream.concat(clues.stream().map(Clue::text), Stream.of(timeline.runningAction()))
                .map(ScriptLine::inText))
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
    values.put("partition", evidence.event().partition());
    values.putAll(catalogue.detailsOf(match, wholeError));
    return Map.copyOf(values);
  }
}
