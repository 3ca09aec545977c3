package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advise.Cost;
import dev.gluetriage.advise.Risk;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.triage.Alert;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The diagnosis as JSON, schema 1. Fields may be added; none is renamed or removed. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Alert alert) {
    return tree(alert).toString();
  }

  public static ObjectNode tree(Alert alert) {
    GlueEvent event = alert.event();
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("schema", 1);
    boolean hasRun = !event.fromSavedLogs();
    json.put("job", hasRun ? event.jobName() : null)
        .put("runId", known(event.runId()))
        .put("account", known(event.account()))
        .put("accountName", alert.accountName());
    json.put("region", known(event.region())).put("state", known(event.state()));
    Stream.of(
            "kind",
            "confidence",
            "rule",
            "cause",
            "causeConfidence",
            "summary",
            "rerun",
            "rerunSafe",
            "rerunSafeReason",
            "details",
            "firstError",
            "stage",
            "script")
        .forEach(json::putNull);
    json.put("confidence", "none").put("causeConfidence", "none");
    if (alert.finding() != null) {
      finding(json, alert.finding());
      json.put("rerunSafe", Wording.name(alert.rerunSafety().verdict()))
          .put("rerunSafeReason", alert.rerunSafety().reason());
    }
    ArrayNode warnings = json.putArray("warnings");
    for (Risk risk : alert.risks()) {
      ArrayNode trend =
          warnings
              .addObject()
              .put("kind", risk.kind().id())
              .put("text", risk.text())
              .putArray("trend");
      risk.trend().forEach(share -> trend.add(hundredths(share)));
    }
    ArrayNode fixes = json.putArray("fixes");
    alert
        .remedy()
        .fixes()
        .forEach(
            fix ->
                fixes
                    .addObject()
                    .put("title", fix.title())
                    .put("detail", fix.detail())
                    .put("snippet", fix.snippet())
                    .put("command", fix.command())
                    .put("changesOutput", fix.changesOutput()));
    alert.remedy().wontHelp().forEach(json.putArray("wontHelp")::add);
    json.put("check", alert.remedy().check()).putNull("cost");
    Cost cost = alert.cost();
    if (cost != null) {
      json.putObject("cost")
          .put("dpuHours", hundredths(cost.dpuHours()))
          .put("usd", hundredths(cost.usd()));
    }
    json.putObject("links")
        .put("run", hasRun ? Links.run(event) : null)
        .put("log", Links.log(alert))
        .put("runbook", alert.remedy().runbook());
    json.put("glueMessage", hasRun ? alert.glueMessage() : null)
        .put("glueInsights", alert.glueInsights());
    Measurements.facts(alert).forEach(json.putArray("measured")::add);
    alert.changes().forEach(json.putArray("changes")::add);
    json.put(
        "finalAttempt", (hasRun && alert.finding() != null) ? !alert.run().willRetry(event) : null);
    json.put("scriptChanged", alert.scriptChanged());
    alert.gaps().forEach(json.putArray("gaps")::add);
    return json;
  }

  private static void finding(ObjectNode json, Finding finding) {
    json.put("kind", finding.kind().id())
        .put("confidence", Wording.name(finding.confidence()))
        .put("summary", finding.summary());
    finding.matches().stream()
        .filter(match -> match.kind() == finding.kind())
        .findFirst()
        .ifPresent(match -> json.put("rule", match.rule().id()));
    Explanation why = finding.explanation();
    if (why != null) {
      json.put("cause", why.cause().id()).put("causeConfidence", Wording.name(why.confidence()));
    }
    json.put("rerun", Wording.name(finding.rerun()));
    new TreeMap<>(finding.values()).forEach(json.putObject("details")::put);
    FirstError first = finding.firstError();
    if (first != null) {
      json.putObject("firstError")
          .put("text", first.text())
          .put("process", first.process() == Place.UNKNOWN ? null : Wording.name(first.process()))
          .put("time", first.time() == null ? null : first.time().toString())
          .put("logGroup", first.logGroup())
          .put("logStream", first.logStream())
          .put(
              "task",
              first.task() == null ? null : first.task().index() + "." + first.task().attempt());
    }
    if (finding.stage() != null) {
      ObjectNode stage = json.putObject("stage").put("id", finding.stage());
      if (why != null && why.stage() != null) {
        profile(stage, why.stage());
      }
    }
    if (finding.script() != null) {
      json.putObject("script")
          .put("line", finding.script().line())
          .put("text", finding.script().text());
    }
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }

  private static @Nullable String known(String text) {
    return text.isEmpty() ? null : text;
  }

  private static void profile(ObjectNode json, StageProfile stage) {
    json.put("tasks", stage.size() == 0 ? null : stage.size())
        .put("finished", stage.finished().size());
    stage.info().operators().forEach(json.putArray("operators")::add);
    json.put("medianBytes", stage.measured().isEmpty() ? null : stage.medianBytes());
    ArrayNode largest = json.putArray("largestPartitions");
    stage.measured().stream()
        .limit(5)
        .forEach(
            partition ->
                largest
                    .addObject()
                    .put("partition", partition.number())
                    .put("bytes", partition.bytes())
                    .put("failures", partition.failures()));
  }
}
