package dev.gluetriage.diagnose;

import dev.gluetriage.activity.Place;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rerun.FailurePoint;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.HelperLine;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rerun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What failed, and where.
 *
 * @param matches the rules that explain it, the one with the best fix first; empty if none does
 * @param values the details that fill the blanks of their texts
 * @param explanation why memory, disk or time ran out; null for other kinds
 * @param reasons the steps that led to it, in order
 * @param observations what looks at the account showed, faults first
 */
public record Finding(
    Kind kind,
    Confidence confidence,
    String summary,
    List<Match> matches,
    @Nullable FirstError firstError,
    @Nullable Integer stage,
    @Nullable ScriptLine script,
    @Nullable Culprit culprit,
    Map<String, String> values,
    @Nullable Explanation explanation,
    List<Reason> reasons,
    List<Observation> observations) {
  static Finding of(
      Kind kind,
      Confidence confidence,
      String summary,
      List<Match> matches,
      Map<String, String> values) {
    return new Finding(
        kind,
        confidence,
        summary,
        matches,
        null,
        null,
        null,
        null,
        values,
        null,
        List.of(),
        List.of());
  }

  Finding at(@Nullable FirstError first, @Nullable Integer inStage, @Nullable ScriptLine line) {
    return new Finding(
        kind,
        confidence,
        summary,
        matches,
        first,
        inStage,
        line,
        culprit,
        values,
        explanation,
        reasons,
        observations);
  }

  public Finding observed(List<Observation> seen) {
    return new Finding(
        kind,
        confidence,
        summary,
        matches,
        firstError,
        stage,
        script,
        culprit,
        values,
        explanation,
        reasons,
        seen);
  }

  public static Finding unknown(String summary) {
    return bare(Kind.UNKNOWN, Confidence.NONE, summary);
  }

  public static Finding bare(Kind kind, Confidence confidence, String summary) {
    return of(kind, confidence, summary, List.of(), Map.of());
  }

  /** Whether later logs could not change it: the ending and any cause are both found. */
  public boolean isConclusive() {
    boolean named =
        reasons.contains(Reason.ENDING_NAMES_FAILURE)
            || (reasons.contains(Reason.FOLLOWED_BACK)
                && confidence == Confidence.CONFIRMED
                && kind.isExhaustion());
    if (kind == Kind.MEMORY_PYTHON_SHELL
        || !named
        || firstError == null
        || firstError.logStream() == null) {
      // A Python shell is one process, with no executor's log to come.
      return kind == Kind.MEMORY_PYTHON_SHELL;
    }
    StageProfile tasks = explanation == null ? null : explanation.stage();
    return explanation == null
        || (explanation.cause() != Cause.UNDETERMINED
            && (kind == Kind.MEMORY_DRIVER
                || tasks == null
                || (firstError.process() == Place.EXECUTOR
                    && tasks.measured().size() == tasks.partitions().size())));
  }

  /** A run that timed out, or is still going, may have got past the line of its first error. */
  public FailurePoint failurePoint() {
    return script == null || kind == Kind.TIMEOUT_JOB || kind == Kind.RUN_STUCK
        ? FailurePoint.NOT_KNOWN
        : new FailurePoint(
            script.line(), script.topLevel(), kind == Kind.DEPENDENCY_PYTHON && helper() == null);
  }

  /** The match with the best fix. */
  public Optional<Match> bestMatch() {
    return matches.stream().findFirst();
  }

  /**
   * What ran out or went wrong. For a time-out, it is what the run was fighting for, if anything.
   */
  public Kind underlyingKind() {
    return bestMatch().map(Match::kind).orElse(kind);
  }

  public @Nullable Cause cause() {
    return explanation == null ? null : explanation.cause();
  }

  public @Nullable HelperLine helper() {
    return firstError == null ? null : firstError.helper();
  }

  public Rerun rerun() {
    return observations.stream()
        .flatMap(observation -> Stream.ofNullable(observation.rerun()))
        .findFirst()
        .orElse(matches.isEmpty() ? Rerun.usualFor(kind) : matches.get(0).rule().verdict().rerun());
  }

  /** With no text from the run. Its summary was worded without any. */
  public Finding withoutQuotes() {
    return of(kind, confidence, summary, matches, RunValues.shown(values, false))
        .at(
            firstError == null ? null : firstError.withoutQuote(),
            stage,
            script == null ? null : script.withText(null))
        .explained(summary, culprit == null ? null : culprit.withoutQuotes(), explanation, reasons);
  }

  Finding explained(
      String newSummary, @Nullable Culprit atFault, @Nullable Explanation why, List<Reason> steps) {
    return new Finding(
        kind,
        confidence,
        newSummary,
        matches,
        firstError,
        stage,
        script,
        atFault,
        values,
        why,
        steps,
        observations);
  }
}
