package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rooterror.ClassifiedError;
import dev.gluetriage.rooterror.Classifier;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.FirstErrorSearch;
import dev.gluetriage.rooterror.GlueMessage;
import dev.gluetriage.rooterror.HelperLine;
import dev.gluetriage.rooterror.Quotation;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rooterror.RootErrorSearch;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rooterror.ScriptLocator;
import dev.gluetriage.rooterror.StreamRecord;
import dev.gluetriage.rooterror.Timeline;
import dev.gluetriage.rules.Basis;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Role;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.script.Modules;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Gap;
import dev.gluetriage.warnings.Overrun;
import dev.gluetriage.warnings.Risk;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the redacted evidence of a failed run into a finding. */
public final class Diagnoser {
  private final Evidence evidence;
  private final Catalogue catalogue;
  private final Timeline timeline;
  private final Classifier classifier;
  private final ScriptLocator locator;
  private final GlueMessage message;
  private final List<Reason> reasons = new ArrayList<>();

  private final CauseExplainer causes;
  private final boolean quotes;

  private Diagnoser(Evidence evidence, Catalogue catalogue, ScriptReading script, boolean quotes) {
    this.evidence = evidence;
    this.catalogue = catalogue;
    this.quotes = quotes;
    this.timeline = new Timeline(evidence.errorSources(), catalogue, evidence.source().failed());
    this.classifier = new Classifier(catalogue, evidence, timeline);
    this.locator = new ScriptLocator(evidence, timeline, script);
    this.message = GlueMessage.parse(evidence.glueMessage());
    this.causes =
        new CauseExplainer(evidence, catalogue, timeline, locator, reasons, script, quotes);
  }

  /**
   * Null if the run did not fail, or if saved logs show no failure.
   *
   * @param quotes whether the summary may hold text from the run, and the line at fault be patched
   */
  public static @Nullable Finding diagnose(
      Evidence evidence, Catalogue catalogue, ScriptReading script, boolean quotes) {
    RunSource event = evidence.source();
    if (event.crawler()) {
      return new CrawlDiagnoser(evidence, catalogue, quotes).failure();
    }
    if (event instanceof GlueEvent deadline && deadline.missed()) {
      return MissedDeadline.finding(evidence);
    }
    if (event instanceof GlueEvent going && going.running()) {
      return Overrun.of(evidence.run(), going.time(), evidence.earlierRuns())
          .filter(overrun -> overrun.isStuck(idle(evidence, catalogue, going)))
          .map(overrun -> new Diagnoser(evidence, catalogue, script, quotes).timeOut(overrun))
          .orElse(null);
    }
    if ((!event.failed() && !event.fromSavedLogs())
        || event.succeeded()
        || evidence.isPlannedRestart()) {
      return null;
    }
    Diagnoser diagnoser = new Diagnoser(evidence, catalogue, script, quotes);
    return event.timedOut() || evidence.glueMessage().startsWith("Job run timed out")
        ? diagnoser.timeOut(null)
        : diagnoser.failure();
  }

  /** The warning for a run that is still going, and is long but not stuck. */
  public static Optional<Risk> longRun(Evidence evidence, Catalogue catalogue, GlueEvent going) {
    return Overrun.of(evidence.run(), going.time(), evidence.earlierRuns())
        .filter(overrun -> !overrun.isStuck(idle(evidence, catalogue, going)))
        .flatMap(Overrun::warning);
  }

  /** Zero if it is not known, as when the latest progress may be in logs that were not read. */
  private static Duration idle(Evidence evidence, Catalogue catalogue, GlueEvent going) {
    LogRecord said =
        new Timeline(evidence.errorSources(), catalogue, false).lastSaid().orElse(null);
    long since = evidence.activity().lastProgress(said, evidence.run().pythonShell());
    // One task can be a whole load, and a script that logs may be working with no Spark.
    return since == 0
            || evidence.activity().hasRunningTask()
            || evidence.gaps().stream().anyMatch(Gap::hidesLogs)
        ? Duration.ZERO
        : Duration.between(
            Instant.ofEpochMilli(Math.max(since, said == null ? 0 : said.time())), going.time());
  }

  private @Nullable Finding failure() {
    RootErrorSearch.Result result =
        new RootErrorSearch(evidence, timeline, classifier, message, reasons).find();
    ClassifiedError error = result.error();
    if (error == null) {
      String summary =
          evidence.source().endedAs(GlueEvent.ERROR)
              ? "Glue could not start the run, as when a trigger names a job that was deleted."
              : evidence.streams().isEmpty()
                  ? "Glue's message gives no reason, and no logs could be read."
                  : "Neither Glue's message nor the logs that were read give a reason.";
      return evidence.source().failed() ? causes.explain(Finding.unknown(summary), "") : null;
    }
    ClassifiedError ending = result.ending();
    List<ClassifiedError> reports = ending == null ? List.of(error) : List.of(error, ending);
    FirstError first = firstError(reports);
    ScriptLine script = scriptLine(reports, result.uncaught());
    Match match = error.match();
    if (match == null) {
      String type = error.link().type().replaceFirst(".*\\.", "");
      String summary =
          "No rule recognises the "
              + (type.matches("\\w*(?:Exception|Error)") ? type : "error")
              + (ending == null ? " that was logged last." : " on which the run ended.");
      return causes.explain(Finding.unknown(summary).at(first, result.stage(), script), "");
    }
    Confidence confidence = confidence(error, match, result);
    String errors = error.text() + "\n" + (ending == null ? "" : ending.text());
    Map<String, String> values =
        values(match, error.text() + "\n" + message.whole(), result.stage());
    Finding found =
        Finding.of(match.kind(), confidence, summary(match.rule(), values), List.of(match), values);
    return causes.explain(found.at(first, result.stage(), script), errors);
  }

  private Confidence confidence(ClassifiedError error, Match match, RootErrorSearch.Result result) {
    // "No deeper reason" is sure only if every log was there to be searched.
    boolean unsearched =
        evidence.gaps().stream().anyMatch(Gap::hidesLogs) && match.rank().isAfterEffect();
    StreamRecord source = error.entry();
    boolean perhapsAnotherRun =
        source != null
            && source.stream.group() != null
            && !StreamNames.belongsTo(source.stream.name(), evidence.source().runId())
            && !message.isReportedIn(source.record.text());
    boolean inferred = result.ending() == null || !result.ending().explains();
    // With no state to go by, a bare sentence may be a script's own remark.
    boolean remark =
        evidence.source().fromSavedLogs()
            && !error.isUncaught()
            && message.whole().lines().count() > 1
            && !result.soundsFailed();
    int undoubted = reasons.size();
    noteIf(unsearched || (inferred && mayBeginEarlier(source)), Reason.LOGS_UNREAD);
    noteIf(perhapsAnotherRun, Reason.PERHAPS_ANOTHER_RUN);
    noteIf(remark, Reason.PERHAPS_A_REMARK);
    noteIf(
        match.basis() == Basis.WORDS && match.confidence() == Confidence.LIKELY, Reason.BY_WORDS);
    return error
        .confidence()
        .atMost(reasons.size() > undoubted ? Confidence.LIKELY : Confidence.CONFIRMED);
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

  /**
   * The kind is the time-out, but the run may have spent its time fighting for memory or disk. One
   * with an {@code overrun} is diagnosed as if it had timed out now.
   */
  private Finding timeOut(@Nullable Overrun overrun) {
    reasons.add(overrun == null ? Reason.TIMED_OUT : Reason.OVERRAN);
    Kind kind = overrun == null ? Kind.TIMEOUT_JOB : Kind.RUN_STUCK;
    Rule rule = catalogue.rule(Role.TIMEOUT).orElseThrow();
    Match timeOut =
        new Match(
            rule,
            Confidence.CONFIRMED,
            Basis.FACT,
            Trace.parse(message.whole()).root(),
            0,
            Map.of());
    ClassifiedError trouble =
        new FirstErrorSearch(timeline, classifier, null)
            .earliest(candidate -> candidate.kind().isExhaustion(), false);
    Match behind = trouble == null ? null : trouble.match();
    Map<String, String> values =
        values(requireNonNullElse(behind, timeOut), trouble == null ? "" : trouble.text(), null);
    String summary = overrun == null ? summary(rule, values) : overrun.sentence();
    if (trouble == null || behind == null) {
      Finding found = Finding.of(kind, Confidence.CONFIRMED, summary, List.of(timeOut), values);
      return causes.explain(found.at(null, null, locator.runningAction().orElse(null)), "");
    }
    summary += " Likely reason: " + summary(behind.rule(), values);
    List<Match> matches = List.of(behind.atMost(Confidence.LIKELY), timeOut);
    Finding found = Finding.of(kind, Confidence.CONFIRMED, summary, matches, values);
    Integer stage = timeline.stageOf(requireNonNull(trouble.entry()));
    List<ClassifiedError> reports = List.of(trouble);
    return causes.explain(
        found.at(firstError(reports), stage, scriptLine(reports, null)), trouble.text());
  }

  /** Takes the error, and then the driver's report of it. */
  private FirstError firstError(List<ClassifiedError> reports) {
    ClassifiedError error = reports.get(0);
    HelperLine helper =
        reports.stream()
            .flatMap(report -> locator.helperOf(report).stream())
            .findFirst()
            .map(this::quoted)
            .orElse(null);
    StreamRecord entry = error.entry();
    if (entry == null) {
      return new FirstError(
          Quotation.of(error), Place.UNKNOWN, null, null, null, TaskRef.find(error.text()), helper);
    }
    Place process = classifier.pythonShell() ? Place.DRIVER : entry.writer;
    Instant time = entry.time() == 0 ? null : Instant.ofEpochMilli(entry.time());
    LogStream stream = entry.stream;
    return new FirstError(
        Quotation.of(error), process, time, stream.group(), stream.name(), entry.task(), helper);
  }

  private HelperLine quoted(HelperLine helper) {
    if (helper.text() != null) {
      return helper;
    }
    Optional<String> text =
        evidence.part(Modules.class).flatMap(modules -> modules.line(helper.file(), helper.line()));
    return new HelperLine(helper.file(), helper.line(), text.map(ScriptLine::clipped).orElse(null));
  }

  private @Nullable ScriptLine scriptLine(List<ClassifiedError> reports, @Nullable Trace uncaught) {
    // Behind a handler, the line that Glue names is the handler's.
    Integer glueLine =
        reasons.contains(Reason.CAUGHT_AND_LOGGED)
            ? null
            : Optional.ofNullable(message.line()).or(timeline::analysedLine).orElse(null);
    return locator
        .find(reports, glueLine)
        .map(line -> uncaught == null ? line : locator.endedBy(line, uncaught))
        .orElse(null);
  }

  private String summary(Rule rule, Map<String, String> values) {
    return rule.texts().summary().fill(RunValues.shown(values, quotes));
  }

  /** What fills the blanks of a rule's texts. */
  private Map<String, String> values(Match match, String wholeError, @Nullable Integer stage) {
    Map<String, String> values = RunValues.of(evidence, match.rule(), stage);
    values.putAll(catalogue.details().of(match, wholeError));
    return Map.copyOf(values);
  }
}
