package dev.gluetriage.diagnose;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.cause.Case;
import dev.gluetriage.cause.Causes;
import dev.gluetriage.cause.Explanation;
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
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a finding why memory, disk or time ran out, and what the metrics and the script show. */
final class CauseExplainer {
  private static final double NEARLY_FULL = 0.9;

  private final Evidence evidence;
  private final Catalogue catalogue;
  private final @Nullable Script script;
  private final List<Reason> reasons;

  /** It adds its own reasons to those that the diagnosis has so far. */
  CauseExplainer(Evidence evidence, Catalogue catalogue, List<Reason> reasons) {
    this.reasons = reasons;
    this.catalogue = catalogue;
    this.evidence = evidence;
    this.script = evidence.scriptThatRan().orElse(null);
  }

  /** Takes the text of the errors that the finding rests on. */
  Finding explain(Finding found, String error, long endOfRun) {
    Finding finding = placedByMetrics(found);
    Kind kind = finding.matches().isEmpty() ? finding.kind() : finding.matches().get(0).kind();
    if (!kind.isExhaustion() && kind != Kind.TIMEOUT_JOB && kind != Kind.TIMEOUT_BROADCAST) {
      return finding.explained(
          finding.summary(), finding.stage(), quoted(finding.script()), null, reasons);
    }
    Explanation stated =
        finding.matches().stream()
            .filter(match -> match.rule().cause() != null)
            .findFirst()
            .map(match -> Causes.stated(requireNonNull(match.rule().cause()), match.confidence()))
            .orElse(null);
    Explanation why =
        Causes.explain(
            new Case(
                kind,
                stated,
                error,
                finding.stage(),
                evidence.activity(),
                metricsAtFailure(finding),
                script,
                endOfRun));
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
            finding.script() == null && stage != null && stage.line() > 0
                ? new ScriptLine(stage.line(), null)
                : finding.script());
    if (why.cause() != Cause.UNDETERMINED) {
      reasons.add(
          stated != null && stated.cause() == why.cause()
              ? Reason.CAUSE_FROM_RULE
              : Reason.CAUSE_FROM_ACTIVITY);
    }
    return finding.explained(summary(finding, why, stageId, line), stageId, line, why, reasons);
  }

  private String summary(
      Finding finding, Explanation why, @Nullable Integer stage, @Nullable ScriptLine line) {
    if (why.text().isEmpty()) {
      return finding.summary();
    }
    String where =
        Stream.of(
                stage == null ? null : "stage " + stage,
                line == null ? null : "line " + line.line())
            .filter(Objects::nonNull)
            .collect(Collectors.joining(", "));
    String sentence =
        (where.isEmpty() ? "" : where + ": ")
            + (why.confidence() == Confidence.CONFIRMED ? "" : "probably, ")
            + why.text()
            + ".";
    sentence = Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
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
    Map<Kind, Optional<Double>> peaks = new EnumMap<>(Kind.class);
    peaks.put(
        Kind.MEMORY_DRIVER,
        metrics.heap(Place.DRIVER).filter(unused -> finding.kind() != Kind.EXECUTOR_LOST));
    peaks.put(Kind.MEMORY_EXECUTOR, metrics.heap(Place.EXECUTOR));
    peaks.put(
        Kind.DISK_FULL,
        metrics.disk(Place.EXECUTOR).filter(unused -> finding.kind() != Kind.MEMORY_UNPLACED));
    peaks.values().removeIf(peak -> peak.orElse(0.0) < NEARLY_FULL);
    if (peaks.size() != 1) {
      return finding;
    }
    Map.Entry<Kind, Optional<Double>> only = peaks.entrySet().iterator().next();
    String id =
        only.getKey() == Kind.DISK_FULL
            ? "disk-full"
            : only.getKey() == Kind.MEMORY_DRIVER ? "driver-heap" : "executor-heap";
    Rule rule = catalogue.rule(id).filter(found -> found.kind() == only.getKey()).orElse(null);
    if (rule == null) {
      return finding;
    }
    String what =
        only.getKey() == Kind.DISK_FULL
            ? "the workers' disks"
            : only.getKey() == Kind.MEMORY_DRIVER ? "the driver's heap" : "the executors' heap";
    reasons.add(Reason.BY_METRICS);
    Match match = new Match(rule, Confidence.LIKELY, Trace.parse("").root(), 0, Map.of());
    String summary =
        "The logs do not say where it ran out, but "
            + what
            + " reached "
            + Sizes.percent(only.getValue().orElseThrow())
            + ".";
    return new Finding(
        only.getKey(),
        Confidence.LIKELY,
        summary,
        List.of(match),
        finding.firstError(),
        finding.stage(),
        finding.script(),
        finding.values());
  }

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
