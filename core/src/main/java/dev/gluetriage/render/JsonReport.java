package dev.gluetriage.render;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.activity.Place;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rooterror.HelperLine;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import dev.gluetriage.warnings.FailedWrite;
import dev.gluetriage.warnings.NoRows;
import dev.gluetriage.warnings.Risk;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The diagnosis as JSON, schema 1. Fields may be added; none is renamed or removed. */
public record JsonReport(
    int schema,
    @Nullable String job,
    @Nullable String runId,
    @Nullable String account,
    @Nullable String accountName,
    @Nullable String region,
    @Nullable String state,
    @JsonUnwrapped Found diagnosis,
    List<Warning> warnings,
    List<Fix> fixes,
    List<String> wontHelp,
    @Nullable String check,
    @Nullable Cost cost,
    Urls links,
    @Nullable String glueMessage,
    @Nullable String glueInsights,
    List<String> measured,
    List<String> changes,
    @Nullable ScriptDiff scriptDiff,
    @Nullable Boolean finalAttempt,
    boolean scriptChanged,
    boolean crawler,
    @Nullable WorkflowNote workflow,
    List<String> gaps) {

  record Found(
      @Nullable String kind,
      String confidence,
      @Nullable String rule,
      @Nullable String cause,
      String causeConfidence,
      @Nullable String summary,
      @Nullable String rerun,
      @Nullable String rerunSafe,
      @Nullable String rerunSafeReason,
      @Nullable Map<String, String> details,
      @Nullable Quote firstError,
      @Nullable Stage stage,
      @Nullable Line script,
      @Nullable HelperLine helper,
      @Nullable AtFault culprit,
      List<String> reasons,
      List<Seen> observations) {
    static final Found NONE =
        new Found(
            null, "none", null, null, "none", null, null, null, null, null, null, null, null, null,
            null, List.of(), List.of());

    static Found of(Finding finding, Alert alert) {
      RerunSafety safety = alert.diagnosis().rerunSafety();
      Explanation why = finding.explanation();
      return new Found(
          finding.kind().id(),
          Words.id(finding.confidence()),
          finding.matches().stream()
              .filter(match -> match.kind() == finding.kind())
              .map(match -> match.rule().id())
              .findFirst()
              .orElse(null),
          why == null ? null : why.cause().id(),
          Words.id(why == null ? Confidence.NONE : why.confidence()),
          finding.summary(),
          Words.id(alert.rerun()),
          Words.id(safety.verdict()),
          safety.reason(),
          new TreeMap<>(finding.values()),
          finding.firstError() == null ? null : Quote.of(finding.firstError()),
          finding.stage() == null
              ? null
              : new Stage(
                  finding.stage(),
                  why == null || why.stage() == null ? null : Tasks.of(why.stage())),
          finding.script() == null
              ? null
              : new Line(finding.script().line(), finding.script().text()),
          finding.helper(),
          finding.culprit() == null ? null : AtFault.of(finding.culprit()),
          finding.reasons().stream().map(Words::id).toList(),
          alert.observations().stream()
              .map(seen -> new Seen(Words.id(seen.verdict()), seen.text()))
              .toList());
    }
  }

  record Quote(
      String text,
      @Nullable String process,
      @Nullable String time,
      @Nullable String logGroup,
      @Nullable String logStream,
      @Nullable String task) {
    static Quote of(FirstError first) {
      return new Quote(
          first.text(),
          first.process() == Place.UNKNOWN ? null : Words.id(first.process()),
          Objects.toString(first.time(), null),
          first.logGroup(),
          first.logStream(),
          first.task() == null ? null : first.task().index() + "." + first.task().attempt());
    }
  }

  record Stage(int id, @JsonUnwrapped @Nullable Tasks profile) {}

  record Tasks(
      @Nullable Integer tasks,
      int finished,
      Set<String> operators,
      @Nullable Long medianBytes,
      List<Size> largestPartitions) {
    static Tasks of(StageProfile stage) {
      return new Tasks(
          stage.size() == 0 ? null : stage.size(),
          stage.finished().size(),
          stage.info().operators(),
          stage.measured().isEmpty() ? null : stage.medianBytes(),
          stage.measured().stream()
              .limit(5)
              .map(
                  partition ->
                      new Size(partition.number(), partition.bytes(), partition.failures()))
              .toList());
    }
  }

  record Seen(String verdict, String text) {}

  record Size(int partition, long bytes, int failures) {}

  record Line(int line, @Nullable String text) {}

  record AtFault(
      @Nullable Integer line,
      @Nullable String text,
      String operation,
      List<String> keys,
      @Nullable String source,
      String confidence,
      List<Integer> otherLines,
      @Nullable String module) {
    static AtFault of(Culprit culprit) {
      return new AtFault(
          culprit.line(),
          culprit.text(),
          culprit.operation(),
          culprit.keys(),
          culprit.source(),
          Words.id(culprit.confidence()),
          culprit.otherLines(),
          culprit.module());
    }
  }

  /** The last four are null unless output is missing. */
  record Warning(
      String kind,
      String text,
      List<Double> trend,
      @Nullable Quote error,
      @Nullable Line script,
      @Nullable List<String> targets,
      @Nullable List<Long> earlierRows) {
    static Warning of(Risk risk) {
      String kind = risk.kind().id();
      List<Double> trend = risk.trend().stream().map(JsonReport::hundredths).toList();
      if (risk instanceof FailedWrite write) {
        Line line = new Line(write.script().line(), write.script().text());
        List<String> targets = Stream.ofNullable(write.target()).toList();
        return new Warning(kind, risk.text(), trend, Quote.of(write.error()), line, targets, null);
      }
      if (risk instanceof NoRows none) {
        Line line = none.lines().size() == 1 ? new Line(none.lines().get(0), null) : null;
        return new Warning(kind, risk.text(), trend, null, line, none.targets(), none.earlier());
      }
      return new Warning(kind, risk.text(), trend, null, null, null, null);
    }
  }

  record Urls(
      @Nullable String run,
      @Nullable String log,
      @Nullable String runbook,
      @Nullable String orchestrator) {}

  public static ObjectNode of(Alert alert) {
    Optional<GlueEvent> event = alert.source().event();
    FixList fixList = alert.fixList();
    Cost cost = alert.cost();
    return Json.MAPPER.valueToTree(
        new JsonReport(
            1,
            // Saved logs that do not tell the state are named after their file.
            alert.source().knownState().isPresent() ? alert.source().jobName() : null,
            alert.source().runId().isEmpty() ? null : alert.source().runId(),
            event.map(GlueEvent::account).orElse(null),
            alert.subject().accountName(),
            event.map(GlueEvent::region).orElse(null),
            alert.source().knownState().orElse(null),
            alert.finding() == null ? Found.NONE : Found.of(alert.finding(), alert),
            alert.risks().stream().map(Warning::of).toList(),
            fixList.fixes(),
            fixList.wontHelp(),
            fixList.check(),
            cost == null ? null : new Cost(hundredths(cost.dpuHours()), hundredths(cost.usd())),
            new Urls(
                event.map(Links::run).orElse(null),
                Links.log(alert),
                fixList.runbook(),
                Links.orchestrator(alert).orElse(null)),
            event.isPresent() ? alert.glueMessage() : null,
            alert.diagnosis().glueInsights(),
            Measurements.facts(alert),
            alert.changes(),
            ScriptDiff.of(alert, ScriptDiff.FULL).orElse(null),
            (event.isPresent() && alert.finding() != null)
                ? !alert.run().willRetry(alert.source())
                : null,
            alert.background().scriptChanged(),
            alert.source().crawler(),
            alert.background().workflow(),
            alert.gaps().stream().map(Gap::text).toList()));
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
