package dev.gluetriage.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.advise.Cost;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.FirstError;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Place;
import dev.gluetriage.triage.Alert;
import java.util.stream.Stream;

/** The diagnosis as JSON, schema 1. Fields may be added; none is renamed or removed. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Alert alert) {
    GlueEvent event = alert.event();
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("schema", 1);
    json.put("job", event.jobName())
        .put("runId", event.runId())
        .put("account", event.account())
        .put("accountName", alert.accountName());
    json.put("region", event.region()).put("state", event.state());
    Stream.of(
            "kind",
            "confidence",
            "rule",
            "cause",
            "causeConfidence",
            "summary",
            "firstError",
            "stage",
            "script")
        .forEach(json::putNull);
    json.put("confidence", "none").put("causeConfidence", "none");
    if (alert.finding() != null) {
      finding(json, alert.finding());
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
                    .putNull("command"));
    alert.remedy().wontHelp().forEach(json.putArray("wontHelp")::add);
    json.put("check", alert.remedy().check()).putNull("cost");
    Cost cost = alert.cost();
    if (cost != null) {
      json.putObject("cost")
          .put("dpuHours", hundredths(cost.dpuHours()))
          .put("usd", hundredths(cost.usd()));
    }
    json.putObject("links").put("run", Links.run(event)).put("log", Links.log(alert));
    json.put("glueMessage", alert.glueMessage());
    alert.gaps().forEach(json.putArray("gaps")::add);
    return json.toString();
  }

  private static void finding(ObjectNode json, Finding finding) {
    json.put("kind", finding.kind().id())
        .put("confidence", Wording.name(finding.confidence()))
        .put("summary", finding.summary());
    finding.matches().stream()
        .filter(match -> match.kind() == finding.kind())
        .findFirst()
        .ifPresent(match -> json.put("rule", match.rule().id()));
    finding
        .causeMatch()
        .ifPresent(
            match ->
                json.put("cause", match.rule().cause())
                    .put(
                        "causeConfidence",
                        Wording.name(match.confidence().atMost(finding.confidence()))));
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
      json.putObject("stage").put("id", finding.stage());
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
}
