package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rooterror.JobCode;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rooterror.RootError;
import dev.gluetriage.rooterror.RunErrors;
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
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the redacted evidence of a job's run into a finding. It serves for one diagnosis. */
final class Diagnoser {
  private final Evidence evidence;
  private final Catalogue catalogue;
  private final RunErrors errors;
  private final List<Reason> reasons = new ArrayList<>();
  private final CauseExplainer causes;

  Diagnoser(Evidence evidence, Catalogue catalogue, ScriptReading script) {
    this.evidence = evidence;
    this.catalogue = catalogue;
    JobCode code =
        new JobCode(
            evidence.run().scriptName(),
            evidence.scriptThatRan().orElse(null),
            evidence.part(Modules.class).orElse(new Modules(Map.of())),
            script);
    this.errors = new RunErrors(evidence.runLogs(), code, catalogue);
    this.causes = new CauseExplainer(evidence, catalogue, errors, reasons, script);
  }

  /** For a run that ended, when its diagnosis has failed. */
  static Finding undiagnosed(RunSource source) {
    String summary = Words.of("finding.undiagnosed");
    return source.timedOut()
        ? Finding.bare(Kind.TIMEOUT_JOB, Confidence.CONFIRMED, summary)
        : Finding.unknown(summary);
  }

  /** Null if nothing shows that the run failed. */
  @Nullable Finding ended() {
    if (evidence.source().timedOut() || evidence.glueMessage().startsWith("Job run timed out")) {
      reasons.add(Reason.TIMED_OUT);
      return timeOut(Kind.TIMEOUT_JOB, null);
    }
    RootError root = errors.rootError(reasons).orElse(null);
    if (root == null) {
      return evidence.source().failed() ? causes.explain(Finding.unknown(noReason()), "") : null;
    }
    Finding.Where where = Finding.Where.of(root);
    Match match = root.error().match();
    if (match == null) {
      return causes.explain(Finding.unknown(noRule(root), where), "");
    }
    String text = root.error().text() + "\n";
    Map<String, String> values = values(match, text + evidence.glueMessage(), root.stage());
    Quotable summary = RunValues.summary(match.rule(), values);
    return causes.explain(
        Finding.of(match.kind(), root.confidence(), summary, List.of(match), values, where),
        text + requireNonNullElse(root.ending(), ""));
  }

  /** It is diagnosed as if it had timed out now. */
  Finding stuck(Overrun overrun) {
    reasons.add(Reason.OVERRAN);
    return timeOut(Kind.RUN_STUCK, Quotable.plain(overrun.sentence()));
  }

  /**
   * How long the run has shown no progress. Zero if that is not known, as when the latest progress
   * may be in logs that were not read.
   */
  Duration idleAt(Instant now) {
    LogRecord said = errors.lastSaid().orElse(null);
    long since = evidence.activity().lastProgress(said, evidence.run().pythonShell());
    // One task can be a whole load, and a script that logs may be working with no Spark.
    return since == 0
            || evidence.activity().hasRunningTask()
            || evidence.gaps().stream().anyMatch(Gap::hidesLogs)
        ? Duration.ZERO
        : Duration.between(
            Instant.ofEpochMilli(Math.max(since, said == null ? 0 : said.time())), now);
  }

  private String noReason() {
    if (evidence.source().endedAs(GlueEvent.ERROR)) {
      return Words.of("finding.no-reason.not-started");
    }
    return Words.of(
        evidence.streams().isEmpty() ? "finding.no-reason.no-logs" : "finding.no-reason.in-logs");
  }

  private static String noRule(RootError root) {
    String type = root.error().link().type().replaceFirst(".*\\.", "");
    String key = root.ending() == null ? "finding.no-rule.last-logged" : "finding.no-rule.ending";
    return Words.of(key, "type", type.matches("\\w*(?:Exception|Error)") ? type : null);
  }

  /**
   * The kind is the time-out, but the run may have spent its time fighting for memory or disk.
   *
   * @param words in place of the summary of the time-out's rule
   */
  private Finding timeOut(Kind kind, @Nullable Quotable words) {
    Rule rule = catalogue.rule(Role.TIMEOUT).orElseThrow();
    Trace.Link message = Trace.parse(evidence.glueMessage()).root();
    Match timeOut = new Match(rule, Confidence.CONFIRMED, Basis.FACT, message, 0, Map.of());
    Optional<Instant> end = causes.recordedEnd().filter(unused -> kind == Kind.TIMEOUT_JOB);
    RootError trouble =
        errors.exhaustion(end.map(Instant::toEpochMilli).orElse(Long.MAX_VALUE)).orElse(null);
    Match behind = trouble == null ? null : trouble.error().match();
    String error = trouble == null ? "" : trouble.error().text();
    Map<String, String> values = values(requireNonNullElse(behind, timeOut), error, null);
    Quotable summary = words == null ? RunValues.summary(rule, values) : words;
    List<Match> matches = List.of(timeOut);
    if (behind != null) {
      Quotable reason = RunValues.summary(behind.rule(), values);
      summary = Quotable.of("finding.time-out-behind", "summary", summary, "reason", reason);
      matches = List.of(behind.atMost(Confidence.LIKELY), timeOut);
    }
    Finding.Where where =
        trouble == null
            ? new Finding.Where(null, null, errors.runningAction().orElse(null), null)
            : Finding.Where.of(trouble);
    return causes.explain(
        Finding.of(kind, Confidence.CONFIRMED, summary, matches, values, where), error);
  }

  /** What fills the blanks of a rule's texts. */
  private Map<String, String> values(Match match, String wholeError, @Nullable Integer stage) {
    Map<String, String> values = RunValues.of(evidence, match.rule(), stage);
    values.putAll(catalogue.details().of(match, wholeError));
    return Map.copyOf(values);
  }
}
