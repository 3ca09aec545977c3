package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.cause.Causes;
import dev.gluetriage.cause.DataFaults;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.Failure;
import dev.gluetriage.cause.Fault;
import dev.gluetriage.cause.FaultSearch;
import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.evidence.StageInfo;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds to a finding why memory, disk or time ran out, and what the metrics and the script show. */
final class CauseExplainer {
  private static final double NEARLY_FULL = 0.9;

  private final Evidence evidence;
  private final Catalogue catalogue;
  private final @Nullable Script script;
  private final ScriptLocator locator;
  private final List<Reason> reasons;
  private final Timeline timeline;
  private final ScriptReading reading;
  private final boolean quotes;

  /** It adds its own reasons to those that the diagnosis has so far. */
  CauseExplainer(
      Evidence evidence,
      Catalogue catalogue,
      Timeline timeline,
      ScriptLocator locator,
      List<Reason> reasons,
      ScriptReading reading,
      boolean quotes) {
    this.timeline = timeline;
    this.reading = reading;
    this.quotes = quotes;
    this.locator = locator;
    this.reasons = reasons;
    this.catalogue = catalogue;
    this.evidence = evidence;
    this.script = evidence.scriptThatRan().orElse(null);
  }

  /** Takes the text of the errors that the finding rests on. */
  Finding explain(Finding found, String error) {
    Finding finding = placedByListing(placedByMetrics(found));
    Kind kind = finding.matches().isEmpty() ? finding.kind() : finding.matches().get(0).kind();
    if (!kind.isExhaustion() && kind != Kind.TIMEOUT_JOB && kind != Kind.TIMEOUT_BROADCAST) {
      Finding located = finding.at(finding.firstError(), finding.stage(), quoted(finding.script()));
      return withDataFault(located, error);
    }
    Explanation stated =
        finding.matches().stream()
            .filter(match -> match.rule().cause() != null)
            .findFirst()
            .map(match -> Causes.stated(requireNonNull(match.rule().cause()), match.confidence()))
            .orElse(null);
    Activity activity = evidence.activity();
    // A script that waits logs nothing, so its time-out is later than its last line.
    long endOfRun =
        Math.max(
            timeline.lastTime(),
            Optional.ofNullable(evidence.run().completedOn())
                .or(() -> evidence.source().event().map(GlueEvent::time))
                .filter(unused -> kind == Kind.TIMEOUT_JOB)
                .map(Instant::toEpochMilli)
                .orElse(0L));
    Failure failure =
        new Failure(
            kind,
            stated,
            error,
            finding.stage(),
            activity,
            metricsAtFailure(finding),
            search(finding.script(), error),
            timeline.lastSaid().orElse(null),
            evidence.run().pythonShell(),
            endOfRun,
            quotes);
    Explanation why = Causes.explain(failure);
    // A cause is no surer than the failure that it explains.
    Confidence limit =
        finding.matches().isEmpty()
            ? finding.confidence()
            : finding.matches().get(0).confidence().atMost(finding.confidence());
    why = why.atMost(limit);
    StageInfo stage = why.stage() == null ? null : why.stage().info();
    Integer stageId =
        finding.stage() == null && stage != null ? Integer.valueOf(stage.id()) : finding.stage();
    ScriptLine line =
        quoted(
            finding.script() == null
                    && stage != null
                    && stage.line() > 0
                    && locator.isScript(stage.file())
                ? new ScriptLine(stage.line(), null)
                : finding.script() == null && kind != Kind.TIMEOUT_JOB
                    ? failure
                        .search()
                        .writingLine()
                        .map(at -> new ScriptLine(at, null))
                        .orElse(null)
                    : finding.script());
    if (why.cause() != Cause.UNDETERMINED) {
      reasons.add(
          stated != null && stated.cause() == why.cause()
              ? Reason.CAUSE_FROM_RULE
              : Reason.CAUSE_FROM_ACTIVITY);
    }
    Fault fault =
        why.facts()
            .fault(failure.searching(search(line, error)), why.stage())
            .map(this::shown)
            .orElse(null);
    why = why.with(fault);
    return finding
        .at(finding.firstError(), stageId, line)
        .blaming(
            fault == null || !fault.isPlaced()
                ? null
                : fault
                    .culprit()
                    .atMost(
                        why.confidence() == Confidence.CONFIRMED
                            ? Confidence.CONFIRMED
                            : Confidence.LIKELY))
        .explained(summary(finding, why, stageId, line), why, List.copyOf(reasons));
  }

  private Finding withDataFault(Finding finding, String error) {
    Fault fault =
        finding.matches().stream()
            .findFirst()
            .flatMap(
                match ->
                    DataFaults.find(
                        match.rule(), finding.values(), search(finding.script(), error), error))
            .map(this::shown)
            .orElse(null);
    ScriptLine failed = finding.script();
    // The alert names the failing line anyway.
    boolean news =
        fault != null && (failed == null || !Objects.equals(fault.culprit().line(), failed.line()));
    return finding
        .blaming(fault == null ? null : fault.culprit())
        .explained(
            fault != null && news
                ? (finding.summary() + " " + fault.sentences()).strip()
                : finding.summary(),
            null,
            List.copyOf(reasons));
  }

  private Fault shown(Fault fault) {
    return quotes ? fault.in(reading.flow().orElse(null)) : fault.withoutQuotes();
  }

  private FaultSearch search(@Nullable ScriptLine failed, String error) {
    return new FaultSearch(
        reading, evidence.activity().plans(), failed == null ? null : failed.line(), error);
  }

  private String summary(
      Finding finding, Explanation why, @Nullable Integer stage, @Nullable ScriptLine line) {
    Fault fault = why.fault();
    String blame = fault == null ? "" : fault.sentences();
    if (why.text().isEmpty()) {
      return (finding.summary() + " " + blame).strip();
    }
    List<String> where = new ArrayList<>();
    Optional.ofNullable(stage).ifPresent(id -> where.add("stage " + id));
    Optional.ofNullable(line)
        .filter(unused -> fault == null || fault.step() == null)
        .ifPresent(at -> where.add("line " + at.line()));
    String hedge = why.confidence() == Confidence.LIKELY ? "probably, " : "";
    String sentence = (where.isEmpty() ? "" : String.join(", ", where) + ": ") + hedge + why.text();
    sentence = Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1) + ".";
    sentence =
        (why.cause() == Cause.BLOCKED ? sentence + " " + blame : blame + " " + sentence).strip();
    // Under a headline that says what ran out, a built-in rule's plain summary adds nothing.
    boolean plain =
        finding.kind().isExhaustion()
            && finding.confidence() == Confidence.CONFIRMED
            && finding.matches().stream()
                .allMatch(
                    match ->
                        match.rule().summary().names().isEmpty()
                            && Catalogue.isBuiltIn(match.rule()));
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
    List<Peak> peaks = new ArrayList<>();
    metrics
        .heap(Place.DRIVER)
        .filter(share -> !lost)
        .ifPresent(
            share ->
                peaks.add(new Peak(Kind.MEMORY_DRIVER, "driver-heap", "the driver's heap", share)));
    metrics
        .heap(Place.EXECUTOR)
        .ifPresent(
            share ->
                peaks.add(
                    new Peak(Kind.MEMORY_EXECUTOR, "executor-heap", "the executors' heap", share)));
    metrics
        .disk(Place.EXECUTOR)
        .filter(share -> silent || lost)
        .ifPresent(
            share -> peaks.add(new Peak(Kind.DISK_FULL, "disk-full", "the workers' disks", share)));
    peaks.removeIf(peak -> peak.share() < NEARLY_FULL);
    Peak peak = peaks.size() == 1 ? peaks.get(0) : null;
    Rule rule = peak == null ? null : catalogue.rule(peak.rule()).orElse(null);
    if (peak == null || rule == null || rule.kind() != peak.kind()) {
      return finding;
    }
    reasons.add(Reason.BY_METRICS);
    Match match = Match.inferred(rule, Trace.parse("").root());
    String summary =
        "The logs do not say where it ran out, but %s reached %s."
            .formatted(peak.what(), Sizes.percent(peak.share()));
    return Finding.of(rule.kind(), Confidence.LIKELY, summary, List.of(match), finding.values())
        .at(finding.firstError(), finding.stage(), finding.script());
  }

  /** A driver that is killed leaves no error. Its last lines may show what it was doing. */
  private Finding placedByListing(Finding finding) {
    Rule rule = catalogue.rule("driver-heap-listing-files").orElse(null);
    if (finding.kind() != Kind.UNKNOWN
        || finding.firstError() != null
        || rule == null
        || evidence.activity().tally(Activity.Tally.LISTING_FILES) == 0) {
      return finding;
    }
    reasons.add(Reason.DIED_LISTING);
    String summary =
        "The driver died with no error while it listed the input, as it does when the input has too many files.";
    return Finding.of(
        rule.kind(),
        Confidence.LIKELY,
        summary,
        List.of(Match.inferred(rule, Trace.parse("").root())),
        Map.of());
  }

  private record Peak(Kind kind, String rule, String what, double share) {}

  /** A peak that the run went on from says nothing about its end. */
  private Metrics metricsAtFailure(Finding finding) {
    FirstError first = finding.firstError();
    Instant failed =
        first == null || first.time() == null
            ? evidence.source().event().map(GlueEvent::time).orElse(Instant.EPOCH)
            : first.time();
    return evidence.metrics().justBefore(failed);
  }

  private @Nullable ScriptLine quoted(@Nullable ScriptLine line) {
    return line == null || line.text() != null || script == null
        ? line
        : line.withText(
            script.line(line.line()).map(text -> Clip.to(ScriptLine.MAX_TEXT, text)).orElse(null));
  }
}
