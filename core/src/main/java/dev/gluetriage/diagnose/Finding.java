package dev.gluetriage.diagnose;

import dev.gluetriage.activity.Place;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.HelperLine;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rooterror.RootError;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Quotable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What failed, and where.
 *
 * @param matches the rules that explain it, the one with the best fix first; empty if none does
 * @param values the details that fill the blanks of their texts
 * @param explanation why memory, disk or time ran out; null for other kinds
 * @param reasons the steps that led to it, in order
 */
public record Finding(
    Kind kind,
    Confidence confidence,
    Quotable words,
    List<Match> matches,
    Map<String, String> values,
    Where where,
    @Nullable Explanation explanation,
    List<Reason> reasons) {
  /**
   * Where the failure showed, and where it came from.
   *
   * @param script the line at which it surfaced
   */
  public record Where(
      @Nullable FirstError firstError,
      @Nullable Integer stage,
      @Nullable ScriptLine script,
      @Nullable Culprit culprit) {
    static final Where UNKNOWN = new Where(null, null, null, null);

    static Where of(RootError root) {
      return new Where(root.first(), root.stage(), root.script(), null);
    }

    Where withoutQuotes() {
      return new Where(
          firstError == null ? null : firstError.withoutQuotes(),
          stage,
          script == null ? null : script.withText(null),
          // With no line, all that is known of the culprit is from the run's plan.
          culprit == null || culprit.line() == null ? null : culprit.withoutQuotes());
    }
  }

  /** As the rules leave it, with no cause yet. */
  static Finding of(
      Kind kind,
      Confidence confidence,
      Quotable words,
      List<Match> matches,
      Map<String, String> values,
      Where where) {
    return new Finding(kind, confidence, words, matches, values, where, null, List.of());
  }

  /** One that no rule explains. Its summary holds no text from the run. */
  static Finding bare(Kind kind, Confidence confidence, String summary) {
    return of(kind, confidence, Quotable.plain(summary), List.of(), Map.of(), Where.UNKNOWN);
  }

  static Finding unknown(String summary, Where where) {
    return of(Kind.UNKNOWN, Confidence.NONE, Quotable.plain(summary), List.of(), Map.of(), where);
  }

  public static Finding unknown(String summary) {
    return unknown(summary, Where.UNKNOWN);
  }

  public String summary() {
    return words.text();
  }

  public @Nullable FirstError firstError() {
    return where.firstError;
  }

  /** The time of the first error. */
  public Optional<Instant> failedAt() {
    return Optional.ofNullable(where.firstError).map(FirstError::time);
  }

  public @Nullable Integer stage() {
    return where.stage;
  }

  public @Nullable ScriptLine script() {
    return where.script;
  }

  public @Nullable Culprit culprit() {
    return where.culprit;
  }

  public @Nullable HelperLine helper() {
    return where.firstError == null ? null : where.firstError.helper();
  }

  public @Nullable Cause cause() {
    return explanation == null ? null : explanation.cause();
  }

  /** The match with the best fix. */
  public Optional<Match> bestMatch() {
    return matches.stream().findFirst();
  }

  /** For a time-out, what the run was fighting for, if anything. Otherwise the kind. */
  public Kind underlyingKind() {
    return bestMatch().map(Match::kind).orElse(kind);
  }

  /** Whether a plain rerun would help, going by the rules alone. */
  public Rerun rerun() {
    return bestMatch().map(match -> match.rule().verdict().rerun()).orElse(Rerun.usualFor(kind));
  }

  /** Whether later logs could not change it: the ending and any cause are both found. */
  public boolean isConclusive() {
    // A Python shell is one process, with no executor's log to come.
    if (kind == Kind.MEMORY_PYTHON_SHELL) {
      return true;
    }
    FirstError first = firstError();
    boolean named =
        reasons.contains(Reason.ENDING_NAMES_FAILURE)
            || (reasons.contains(Reason.FOLLOWED_BACK)
                && confidence == Confidence.CONFIRMED
                && kind.isExhaustion());
    if (!named || first == null || first.logStream() == null) {
      return false;
    }
    StageProfile tasks = explanation == null ? null : explanation.stage();
    return explanation == null
        || (explanation.cause() != Cause.UNDETERMINED
            && (kind == Kind.MEMORY_DRIVER
                || tasks == null
                || (first.process() == Place.EXECUTOR
                    && tasks.measured().size() == tasks.partitions().size())));
  }

  /** With no text from the run, and so nothing to patch. */
  public Finding withoutQuotes() {
    return new Finding(
        kind,
        confidence,
        words.withoutQuotes(),
        matches,
        RunValues.unquoted(values),
        where.withoutQuotes(),
        explanation == null ? null : explanation.withoutQuotes(),
        reasons);
  }
}
