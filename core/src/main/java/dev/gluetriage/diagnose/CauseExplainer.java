package dev.gluetriage.diagnose;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.cause.Causes;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.CulpritSearch;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.DataCulprits;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.Failure;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rooterror.Reason;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Role;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a finding why memory, disk or time ran out, and what the metrics and the script show.
 *
 * @param reasons those that the diagnosis has so far, to which it adds its own
 */
record CauseExplainer(
    Evidence evidence,
    Catalogue catalogue,
    RunErrors errors,
    List<Reason> reasons,
    ScriptReading reading) {
  private static final double NEARLY_FULL = 0.9;

  /** Takes the text of the errors that the finding rests on. */
  Finding explain(Finding found, String error) {
    Finding finding = placedByListing(placedByMetrics(found));
    Kind kind = finding.underlyingKind();
    boolean ranOut =
        kind.isExhaustion() || kind == Kind.TIMEOUT_JOB || kind == Kind.TIMEOUT_BROADCAST;
    return ranOut ? withCause(finding, error) : withDataCulprit(finding, error);
  }

  private Finding withCause(Finding finding, String error) {
    Activity activity = evidence.activity();
    Explanation stated = statedByRule(finding);
    Function<CulpritSearch, Failure> failure =
        search ->
            new Failure(
                finding.underlyingKind(),
                stated,
                finding.stage(),
                activity,
                metricsAtFailure(finding).skewness().orElse(0.0) >= 1,
                search,
                errors.lastSaid().orElse(null),
                evidence.run().pythonShell(),
                Math.max(
                    1000L * Objects.requireNonNullElse(evidence.run().executionSeconds(), 0),
                    endOfRun(finding) - activity.began(stage -> true)),
                endOfRun(finding));
    CulpritSearch search = search(finding.script(), error);
    // A cause is no surer than the failure that it explains.
    Explanation why =
        Causes.explain(failure.apply(search))
            .atMost(finding.confidence())
            .atMost(finding.bestMatch().map(Match::confidence).orElse(Confidence.CONFIRMED));
    if (why.cause() != Cause.UNDETERMINED) {
      boolean byRule = stated != null && stated.cause() == why.cause();
      reasons.add(byRule ? Reason.CAUSE_FROM_RULE : Reason.CAUSE_FROM_ACTIVITY);
    }
    StageInfo stage = why.stage() == null ? null : why.stage().info();
    Integer stageId =
        finding.stage() == null && stage != null ? Integer.valueOf(stage.id()) : finding.stage();
    ScriptLine line = quoted(failingLine(finding, stage, search));
    why = why.with(Causes.culprit(why, failure.apply(search(line, error))).orElse(null));
    Finding.Where where = new Finding.Where(finding.firstError(), stageId, line, culprit(why));
    Quotable summary =
        new Quotable(
            summary(finding, why, where),
            summary(finding.withoutQuotes(), why.withoutQuotes(), where));
    return explained(finding, summary, where, why);
  }

  private static @Nullable Explanation statedByRule(Finding finding) {
    for (Match match : finding.matches()) {
      Cause cause = match.rule().leads().cause();
      if (cause != null) {
        return Explanation.stated(cause, match.confidence());
      }
    }
    return null;
  }

  Optional<Instant> recordedEnd() {
    return Optional.ofNullable(evidence.run().completedOn())
        .or(() -> evidence.source().event().map(GlueEvent::time));
  }

  /** A script that waits logs nothing, so its time-out is later than its last line. */
  private long endOfRun(Finding finding) {
    return recordedEnd()
        .filter(unused -> finding.underlyingKind() == Kind.TIMEOUT_JOB)
        .map(end -> Math.max(end.toEpochMilli(), errors.lastTime()))
        .orElse(errors.lastTime());
  }

  /** Where no error names one: the line of the stage, or else of the script's one write. */
  private @Nullable ScriptLine failingLine(
      Finding finding, @Nullable StageInfo stage, CulpritSearch search) {
    if (finding.script() != null) {
      return finding.script();
    } else if (stage != null && stage.line() > 0 && errors.isScript(stage.file())) {
      return new ScriptLine(stage.line(), null);
    }
    return finding.underlyingKind() == Kind.TIMEOUT_JOB
        ? null
        : search.writingLine().map(at -> new ScriptLine(at, null)).orElse(null);
  }

  private static @Nullable Culprit culprit(Explanation why) {
    CulpritStep atFault = why.culprit();
    return atFault == null || !atFault.isPlaced()
        ? null
        : (why.confidence() == Confidence.CONFIRMED ? atFault : atFault.doubted()).reported();
  }

  private Finding withDataCulprit(Finding finding, String error) {
    ScriptLine failed = quoted(finding.script());
    Rule rule = finding.bestMatch().map(Match::rule).orElse(null);
    CulpritStep atFault =
        rule == null
            ? null
            : DataCulprits.find(rule, finding.values(), search(failed, error)).orElse(null);
    Culprit culprit = atFault == null ? null : atFault.reported();
    Quotable summary = finding.words();
    // The alert names the failing line anyway.
    if (atFault != null
        && (failed == null || !Objects.equals(atFault.reported().line(), failed.line()))) {
      summary =
          new Quotable(
              (summary.text() + " " + atFault.sentences()).strip(),
              (summary.unquoted() + " " + atFault.withoutQuotes().sentences()).strip());
    }
    Finding.Where where = new Finding.Where(finding.firstError(), finding.stage(), failed, culprit);
    return explained(finding, summary, where, null);
  }

  private Finding explained(
      Finding found, Quotable summary, Finding.Where where, @Nullable Explanation why) {
    return new Finding(
        found.kind(),
        found.confidence(),
        summary,
        found.matches(),
        found.values(),
        where,
        why,
        List.copyOf(reasons));
  }

  private CulpritSearch search(@Nullable ScriptLine failed, String error) {
    return new CulpritSearch(
        reading, evidence.activity().plans(), failed == null ? null : failed.line(), error);
  }

  private static String summary(Finding finding, Explanation why, Finding.Where where) {
    CulpritStep atFault = why.culprit();
    String blame = atFault == null ? "" : atFault.sentences();
    String others = atFault == null ? "" : atFault.otherCandidates();
    if (why.text().isEmpty()) {
      return (finding.summary() + " " + blame + " " + others).strip();
    }
    List<String> places = new ArrayList<>();
    Optional.ofNullable(where.stage()).ifPresent(id -> places.add("stage " + id));
    Optional.ofNullable(where.script())
        .filter(unused -> atFault == null || atFault.step() == null)
        .ifPresent(at -> places.add("line " + at.line()));
    String place = String.join(", ", places);
    boolean likely = why.confidence() == Confidence.LIKELY;
    String sentence =
        Words.of("finding.cause", "place", place, "likely", likely, "clause", why.text());
    sentence = Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
    sentence =
        (why.cause() == Cause.BLOCKED
                ? sentence + " " + blame
                : blame + " " + sentence + " " + others)
            .strip();
    // Under a headline that says what ran out, a built-in rule's plain summary adds nothing.
    boolean plain =
        finding.kind().isExhaustion()
            && finding.confidence() == Confidence.CONFIRMED
            && finding.matches().stream()
                .map(Match::rule)
                .allMatch(
                    rule -> rule.texts().summary().names().isEmpty() && Catalogue.isBuiltIn(rule));
    return plain ? sentence : finding.summary() + " " + sentence;
  }

  /** Where the logs do not say what ran out, a metric near its ceiling may. */
  private Finding placedByMetrics(Finding finding) {
    boolean silent = finding.kind() == Kind.UNKNOWN && finding.firstError() == null;
    if (!silent && finding.kind() != Kind.MEMORY_UNPLACED && finding.kind() != Kind.EXECUTOR_LOST) {
      return finding;
    }
    Metrics metrics = metricsAtFailure(finding);
    boolean lost = finding.kind() == Kind.EXECUTOR_LOST;
    Map<Kind, Double> full = new EnumMap<>(Kind.class);
    full.put(Kind.MEMORY_DRIVER, lost ? 0 : metrics.heap(Place.DRIVER).orElse(0.0));
    full.put(Kind.MEMORY_EXECUTOR, metrics.heap(Place.EXECUTOR).orElse(0.0));
    full.put(Kind.DISK_FULL, silent || lost ? metrics.disk(Place.EXECUTOR).orElse(0.0) : 0);
    full.values().removeIf(share -> share < NEARLY_FULL);
    for (Rule rule : catalogue.rules()) {
      Double share = full.get(rule.kind());
      if (share != null && full.size() == 1 && rule.role() == Role.FULL_BY_METRICS) {
        reasons.add(Reason.BY_METRICS);
        String summary =
            Words.of("finding.by-metrics." + rule.kind().id(), "share", Sizes.percent(share));
        return inferred(rule, summary, finding);
      }
    }
    return finding;
  }

  /** A driver that is killed leaves no error. Its last lines may show what it was doing. */
  private Finding placedByListing(Finding finding) {
    Rule rule = catalogue.rule(Role.LISTING_FILES).orElse(null);
    if (finding.kind() != Kind.UNKNOWN
        || finding.firstError() != null
        || rule == null
        || evidence.activity().tally(Activity.Tally.LISTING_FILES) == 0) {
      return finding;
    }
    reasons.add(Reason.DIED_LISTING);
    return inferred(rule, Words.of("finding.died-listing"), finding);
  }

  private static Finding inferred(Rule rule, String summary, Finding was) {
    List<Match> matches = List.of(Match.inferred(rule, Trace.parse("").root()));
    Quotable words = Quotable.plain(summary);
    return Finding.of(rule.kind(), Confidence.LIKELY, words, matches, was.values(), was.where());
  }

  /** A peak that the run went on from says nothing about its end. */
  private Metrics metricsAtFailure(Finding finding) {
    Instant ended = evidence.source().event().map(GlueEvent::time).orElse(Instant.EPOCH);
    return evidence.metrics().justBefore(finding.failedAt().orElse(ended));
  }

  private @Nullable ScriptLine quoted(@Nullable ScriptLine line) {
    Script script = evidence.scriptThatRan().orElse(null);
    return line == null || line.text() != null || script == null
        ? line
        : line.withText(script.line(line.line()).map(ScriptLine::clipped).orElse(null));
  }
}
