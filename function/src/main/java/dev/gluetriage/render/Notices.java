package dev.gluetriage.render;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Clip;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.Json;
import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.Fingerprint;
import dev.gluetriage.incident.Keys;
import dev.gluetriage.incident.Notice;
import dev.gluetriage.triage.Alert;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Renders an alert or a warning in every format, ready to store and send. */
public final class Notices {

  /** The four bodies share one DynamoDB item of 400 KB, and a char can be three bytes. */
  private static final int BODY_LIMIT = 30_000;

  private Notices() {}

  public static Notice of(Alert alert) {
    Finding finding = alert.finding();
    return of(alert, finding == null ? Notice.WARNING : finding.kind().id());
  }

  /** With another kind than its own, which subscribers' filters then see. */
  public static Notice of(Alert alert, String kind) {
    Finding finding = alert.finding();
    GlueEvent event = alert.event();
    String fingerprint = alert.fingerprint().failure();
    List<String> lead = Wording.lead(alert);
    String json = JsonReport.of(alert);
    // ASCII is the one thing that every version of SNS's rules for a subject allows.
    String subject = Wording.headline(alert, 99).replace("…", "~").replaceAll("[^ -~]", "?");
    return new Notice(
        event.jobName(),
        Keys.job(event),
        event.runId(),
        event.state(),
        event.time().toEpochMilli(),
        requireNonNullElse(alert.run().startedOn(), event.time()).toEpochMilli(),
        finding != null && !alert.run().willRetry(event),
        kind,
        requireNonNullElse(alert.tags(), Map.of()),
        fingerprint,
        alert.fingerprint().reason(),
        alert.gaps().stream()
            .anyMatch(gap -> gap.startsWith("The log group") && gap.contains("throttled")),
        Wording.headline(alert, 400),
        Wording.what(alert),
        lead.get(lead.size() - 1),
        lead.get(0),
        Links.run(event),
        new Notice.Bodies(
            SlackMessage.blocks(alert),
            SlackMessage.plain(alert),
            subject,
            Clip.to(BODY_LIMIT, TextReport.of(alert, Integer.MAX_VALUE, false)),
            json.length() <= BODY_LIMIT ? json : withoutFixes(json),
            amazonQ(alert, kind, fingerprint)),
        Wording.who(alert.accountName(), event),
        RunInput.of(alert.run()),
        alert.tags() == null);
  }

  static ObjectNode object(String json) {
    try {
      return (ObjectNode) Json.MAPPER.readTree(json);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Only a job's arguments, inside a fix, and Glue's message have no bound of their own. */
  private static String withoutFixes(String json) {
    ObjectNode report = object(json);
    report
        .withArray("fixes")
        .forEach(fix -> ((ObjectNode) fix).putNull("command").putNull("snippet"));
    report.withArray("gaps").add("The fixes' commands: they are too long for a message.");
    return report
        .put("glueMessage", Clip.to(2_000, report.path("glueMessage").asText()))
        .toString();
  }

  /** Its markup is the chat client's own, so a run's text is set off as it is for Slack. */
  private static String amazonQ(Alert alert, String kind, String fingerprint) {
    ObjectNode message =
        Json.MAPPER
            .createObjectNode()
            .put("version", "1.0")
            .put("source", "custom")
            .put("id", alert.event().runId());
    Finding finding = alert.finding();
    List<String> lead = Wording.lead(alert);
    String error =
        finding == null
            ? ""
            : "\n\n"
                + (finding.firstError() == null
                    ? Wording.glueMessage(alert)
                    : finding.firstError().text());
    String description =
        lead.get(0)
            + "\n"
            + SlackMarkup.fenced(String.join("\n", lead.subList(1, lead.size())) + error)
            + "\n"
            + SlackMarkup.link(Links.run(alert.event()), "Open the run");
    ObjectNode content =
        message
            .putObject("content")
            .put("textType", "client-markdown")
            .put("title", SlackMarkup.inline(Wording.headline(alert, 200), 248))
            .put("description", description);
    ArrayNode steps = content.putArray("nextSteps");
    alert
        .remedy()
        .fixes()
        .forEach(fix -> steps.add(SlackMarkup.inline(Wording.oneLine(fix.title()), 348)));
    content.putArray("keywords").add(kind);
    message
        .putObject("metadata")
        .put("threadId", Fingerprint.hash(Keys.job(alert.event()), fingerprint))
        .put("summary", Wording.what(alert));
    return message.toString();
  }
}
