package dev.gluetriage.cli.command;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.detail.RunDetail;
import dev.gluetriage.cli.html.HtmlReport;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.deliver.pagerduty.PagerDutyEvents;
import dev.gluetriage.deliver.slack.SlackMessage;
import dev.gluetriage.deliver.slack.SlackUpdates;
import dev.gluetriage.deliver.sns.SnsBodies;
import dev.gluetriage.deliver.sns.SnsFormat;
import dev.gluetriage.deliver.sns.SnsMessage;
import dev.gluetriage.deliver.teams.TeamsCards;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** How a diagnosis is printed. */
enum Format {
  TEXT,
  JSON,
  SLACK,
  SNS,
  PAGERDUTY,
  TEAMS,
  HTML;

  /** With {@code explain}, text also says how the finding was reached. JSON always does. */
  String render(Evidence evidence, Triage triage, Console console, boolean explain) {
    if (this == HTML) {
      return HtmlReport.of(RunDetail.of(evidence, triage));
    }
    Alert alert = triage.assess(evidence);
    Routing routing = triage.settings().routing();
    Optional<RouteTaken> route = RouteTaken.of(alert, routing);
    if (this == TEXT) {
      String text =
          TextReport.of(alert, console.width(), console.bold()).stripTrailing()
              + route.map(taken -> "\n\n" + console.wrapped(taken.text(alert))).orElse("");
      return !explain || alert.finding() == null
          ? text
          : Wording.reasons(alert.finding()).stream()
              .map(reason -> console.wrapped("- " + reason))
              .collect(Collectors.joining("\n", text + "\n\nHow this was reached\n", ""));
    }
    if (this == JSON) {
      ObjectNode json = JsonReport.of(alert);
      route.ifPresent(taken -> json.set("route", Json.MAPPER.valueToTree(taken)));
      return json.toString();
    }
    // The request has no room for it, and would pass for one that is sent.
    route
        .filter(RouteTaken::muted)
        .ifPresent(taken -> console.complain(alert.source().jobName() + ": " + taken.text(alert)));
    // A run with nothing to send prints {}, to keep its line.
    return alert.shouldSend() ? request(alert, routing, console).toString() : "{}";
  }

  /** Whether it is the body of a request to a destination. */
  boolean isRequest() {
    return this != TEXT && this != JSON && this != HTML;
  }

  private JsonNode request(Alert alert, Routing routing, Console console) {

    Map<String, String> bodies =
        switch (this) {
          case SNS -> SnsBodies.of(alert, alert.kind());
          case PAGERDUTY -> PagerDutyEvents.bodies(alert);
          case TEAMS -> TeamsCards.bodies(alert);
          default -> SlackMessage.bodies(alert);
        };
    RenderedAlert rendered = AlertRenderer.of(alert, alert.kind(), bodies);
    if (this == TEAMS) {
      return TeamsCards.of(rendered);
    }
    if (this == PAGERDUTY) {
      // A warning pages no one, nor does an attempt that Glue will retry.
      return rendered.run().last()
          ? page(rendered, alert, routing, console)
          : Json.MAPPER.createObjectNode();
    }
    // A muted route's request is shown only if there is no other.
    Target target =
        alert.routes(routing).stream()
            .sorted(Comparator.comparing(Route::muted))
            .flatMap(
                route -> (alert.finding() == null ? route.forWarnings() : route.targets()).stream())
            .filter(
                to -> to.type() == (this == SLACK ? DestinationType.SLACK : DestinationType.SNS))
            .findFirst()
            .orElse(null);
    if (target == null) {
      return Json.MAPPER.createObjectNode();
    }
    return this == SLACK
        ? SlackUpdates.alert(rendered, rendered.run().last() ? target.mentions() : List.of())
            .blocks()
        : publishRequest(SnsMessage.of(rendered, SnsFormat.of(target), target.mentions()));
  }

  private static JsonNode publishRequest(SnsMessage message) {
    ObjectNode request = Json.MAPPER.createObjectNode();
    request.put("Subject", message.subject()).put("Message", message.body());
    ObjectNode attributes = request.putObject("MessageAttributes");
    message
        .attributes()
        .forEach(
            (name, value) ->
                attributes.putObject(name).put("DataType", "String").put("StringValue", value));
    return request;
  }

  /** The first page that would go. Settings that name no pager show what one would be sent. */
  private static JsonNode page(
      RenderedAlert rendered, Alert alert, Routing routing, Console console) {
    Route route =
        alert.routes(Destinations.replayed(routing)).stream()
            .filter(taken -> !taken.muted() && !taken.pagers().isEmpty())
            .min(Comparator.comparingInt(Route::pageAfter))
            .orElse(null);
    if (route == null) {
      console.complain(
          rendered.run().job() + ": no page would go, since no route that it takes pages");
      return Json.MAPPER.createObjectNode();
    }
    // No one retries a stuck run or a missed deadline, so those page at once.
    if (route.pageAfter() > 1 && alert.event().failed()) {
      console.complain(
          rendered.run().job()
              + ": this page goes only after "
              + route.pageAfter()
              + " failures in a row");
    }
    return PagerDutyEvents.trigger(rendered, route.pagers().get(0));
  }

  @Override
  public String toString() {
    return Words.id(this);
  }
}
