package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.activity.Place;
import dev.gluetriage.activity.TaskRef;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.Partition;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Match;
import dev.gluetriage.slowdown.Timing;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import dev.gluetriage.warnings.FailedWrite;
import dev.gluetriage.warnings.NoRows;
import dev.gluetriage.warnings.Risk;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The diagnosis as JSON, schema 1. Fields may be added; none is renamed or removed. */
public final class JsonReport {
  private static final int PARTITIONS_SHOWN = 5;

  private JsonReport() {}

  public static ObjectNode of(Alert alert) {
    return of(alert, Optional.empty());
  }

  public static ObjectNode of(Alert alert, Optional<Timing> timing) {
    RunSource source = alert.source();
    Optional<GlueEvent> event = source.event();
    FixList fixList = alert.fixList();
    Cost cost = alert.cost();
    boolean failed = event.isPresent() && alert.finding() != null;
    ObjectNode report =
        object()
            .put("schema", 1)
            // Saved logs that do not tell the state are named after their file.
            .put("job", source.knownState().isPresent() ? source.jobName() : null)
            .put("runId", source.runId().isEmpty() ? null : source.runId())
            .put("account", event.map(GlueEvent::account).orElse(null))
            .put("accountName", alert.subject().accountName())
            .put("region", event.map(GlueEvent::region).orElse(null))
            .put("state", source.knownState().orElse(null));
    report.setAll(alert.finding() == null ? noFinding() : finding(alert.finding(), alert));
    report
        .putPOJO("warnings", alert.risks().stream().map(JsonReport::warning).toList())
        .putPOJO("fixes", fixList.fixes())
        .putNull("suggestion")
        .putPOJO("slowdown", timing.map(Timing::slowdown).orElse(null))
        .putPOJO("wontHelp", fixList.wontHelp())
        .put("check", fixList.check())
        .putPOJO(
            "cost",
            cost == null ? null : new Cost(hundredths(cost.dpuHours()), hundredths(cost.usd())))
        .putPOJO("links", links(alert))
        .put("glueMessage", event.isPresent() ? alert.glueMessage() : null)
        .put("glueInsights", alert.diagnosis().glueInsights())
        .putPOJO("measured", Measurements.facts(alert))
        .putPOJO("changes", alert.changes())
        .putPOJO("scriptDiff", ScriptDiff.of(alert, ScriptDiff.FULL).orElse(null))
        .putPOJO("finalAttempt", failed ? !alert.run().willRetry(source) : null)
        .put("scriptChanged", alert.background().scriptChanged())
        .put("crawler", event.map(GlueEvent::crawler).orElse(false))
        .putPOJO("workflow", alert.background().workflow())
        .putPOJO("gaps", alert.gaps().stream().map(Gap::text).toList());
    // Turns the records and lists into plain nodes, which a caller can read.
    return Json.MAPPER.valueToTree(report);
  }

  private static ObjectNode noFinding() {
    return Json.object(
        """
        {"kind": null, "confidence": "none", "rule": null, "cause": null, "causeConfidence": "none",
         "summary": null, "rerun": null, "rerunSafe": null, "rerunSafeReason": null, "details": null,
         "firstError": null, "stage": null, "script": null, "helper": null, "culprit": null,
         "reasons": [], "observations": []}
        """);
  }

  private static ObjectNode finding(Finding finding, Alert alert) {
    Explanation why = finding.explanation();
    RerunSafety safety = alert.diagnosis().rerunSafety();
    Optional<Match> match =
        finding.matches().stream().filter(any -> any.kind() == finding.kind()).findFirst();
    return object()
        .put("kind", finding.kind().id())
        .put("confidence", Words.id(finding.confidence()))
        .put("rule", match.map(found -> found.rule().id()).orElse(null))
        .put("cause", why == null ? null : why.cause().id())
        .put("causeConfidence", Words.id(why == null ? Confidence.NONE : why.confidence()))
        .put("summary", finding.summary())
        .put("rerun", Words.id(alert.rerun()))
        .put("rerunSafe", Words.id(safety.verdict()))
        .put("rerunSafeReason", safety.reason())
        .putPOJO("details", new TreeMap<>(finding.values()))
        .putPOJO("firstError", finding.firstError() == null ? null : error(finding.firstError()))
        .putPOJO("stage", stage(finding.stage(), why == null ? null : why.stage()))
        .putPOJO("script", finding.script() == null ? null : line(finding.script()))
        .putPOJO("helper", finding.helper())
        .putPOJO("culprit", finding.culprit() == null ? null : culprit(finding.culprit()))
        .putPOJO("reasons", finding.reasons().stream().map(Words::id).toList())
        .putPOJO("observations", alert.observations().stream().map(JsonReport::seen).toList());
  }

  private static ObjectNode error(FirstError first) {
    TaskRef task = first.task();
    return object()
        .put("text", first.text())
        .put("process", first.process() == Place.UNKNOWN ? null : Words.id(first.process()))
        .put("time", Objects.toString(first.time(), null))
        .put("logGroup", first.logGroup())
        .put("logStream", first.logStream())
        .put("task", task == null ? null : task.index() + "." + task.attempt());
  }

  private static @Nullable ObjectNode stage(@Nullable Integer id, @Nullable StageProfile stage) {
    if (id == null || stage == null) {
      return id == null ? null : object().put("id", id);
    }
    Stream<Partition> largest = stage.measured().stream().limit(PARTITIONS_SHOWN);
    return object()
        .put("id", id)
        .putPOJO("tasks", stage.size() == 0 ? null : stage.size())
        .put("finished", stage.finished().size())
        .putPOJO("operators", stage.info().operators())
        .putPOJO("medianBytes", stage.measured().isEmpty() ? null : stage.medianBytes())
        .putPOJO("largestPartitions", largest.map(JsonReport::size).toList());
  }

  private static ObjectNode size(Partition partition) {
    return object()
        .put("partition", partition.number())
        .put("bytes", partition.bytes())
        .put("failures", partition.failures());
  }

  private static ObjectNode line(ScriptLine line) {
    return object().put("line", line.line()).put("text", line.text());
  }

  private static ObjectNode culprit(Culprit culprit) {
    return object()
        .put("line", culprit.line())
        .put("text", culprit.text())
        .put("operation", culprit.operation())
        .putPOJO("keys", culprit.keys())
        .put("source", culprit.source())
        .put("confidence", Words.id(culprit.confidence()))
        .putPOJO("otherLines", culprit.otherLines())
        .put("module", culprit.module())
        .putPOJO("candidates", culprit.candidates());
  }

  private static ObjectNode seen(Observation seen) {
    return object().put("verdict", Words.id(seen.verdict())).put("text", seen.text());
  }

  private static ObjectNode warning(Risk risk) {
    ObjectNode warning =
        object()
            .put("kind", risk.kind().id())
            .put("text", risk.text())
            .putPOJO("trend", risk.trend().stream().map(JsonReport::hundredths).toList());
    List.of("error", "script", "targets", "earlierRows").forEach(warning::putNull);
    if (risk instanceof FailedWrite write) {
      warning
          .putPOJO("error", error(write.error()))
          .putPOJO("script", line(write.script()))
          .putPOJO("targets", Stream.ofNullable(write.target()).toList());
    } else if (risk instanceof NoRows none) {
      List<Integer> lines = none.lines();
      warning
          .putPOJO("script", lines.size() == 1 ? line(new ScriptLine(lines.get(0), null)) : null)
          .putPOJO("targets", none.targets())
          .putPOJO("earlierRows", none.earlier());
    }
    return warning;
  }

  private static ObjectNode links(Alert alert) {
    return object()
        .put("run", alert.source().event().map(Links::run).orElse(null))
        .put("log", Links.log(alert))
        .put("runbook", alert.fixList().runbook())
        .put("orchestrator", Links.orchestrator(alert).orElse(null));
  }

  private static ObjectNode object() {
    return Json.MAPPER.createObjectNode();
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
