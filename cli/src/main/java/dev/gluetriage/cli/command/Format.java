package dev.gluetriage.cli.command;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.html.HtmlReport;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.Settings;
import dev.gluetriage.deliver.slack.SlackMessage;
import dev.gluetriage.deliver.slack.SlackUpdates;
import dev.gluetriage.deliver.sns.SnsBodies;
import dev.gluetriage.deliver.sns.SnsMessage;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.support.Json;
import dev.gluetriage.triage.Triage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How a diagnosis is printed. */
enum Format {
  TEXT,
  JSON,
  SLACK,
  SNS,
  HTML;

  /** The Publish request. */
  @JsonNaming(PropertyNamingStrategies.UpperCamelCaseStrategy.class)
  record Publish(
      String subject, String message, Map<String, Map<String, String>> messageAttributes) {}

  /** With {@code explain}, text also says how the finding was reached. JSON always does. */
  String render(
      Evidence evidence, Triage triage, Settings settings, Console console, boolean explain) {
    if (this == HTML) {
      return HtmlReport.of(RunDetail.of(evidence, triage, settings));
    }
    Alert alert = triage.assess(evidence);
    if (this == TEXT) {
      String text = TextReport.of(alert, console.width(), console.bold()).stripTrailing();
      return !explain || alert.finding() == null
          ? text
          : Wording.reasons(alert.finding()).stream()
              .map(reason -> console.wrapped("- " + reason))
              .collect(Collectors.joining("\n", text + "\n\nHow this was reached\n", ""));
    }
    // A run with nothing to send prints {}, to keep its line.
    return this == JSON
        ? JsonReport.of(alert).toString()
        : alert.speaks() ? request(alert, alert.route(settings.routing())).toString() : "{}";
  }

  private JsonNode request(Alert alert, Route route) {
    RenderedAlert rendered =
        AlertRenderer.of(
            alert,
            alert.kind(),
            this == SNS ? SnsBodies.of(alert, alert.kind()) : SlackMessage.bodies(alert));
    if (this == SLACK) {
      return SlackUpdates.alert(rendered, rendered.last() ? route.mentions() : List.of()).blocks();
    }
    SnsMessage message = SnsMessage.of(rendered, route);
    Map<String, Map<String, String>> attributes = new LinkedHashMap<>();
    message
        .attributes()
        .forEach(
            (name, value) ->
                attributes.put(
                    name, new TreeMap<>(Map.of("DataType", "String", "StringValue", value))));
    return Json.MAPPER.valueToTree(new Publish(message.subject(), message.body(), attributes));
  }

  @Override
  public String toString() {
    return Wording.name(this);
  }
}
