package dev.gluetriage.cli.command;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.terminal.Console;
import dev.gluetriage.deliver.Destinations;
import dev.gluetriage.deliver.pagerduty.PagerDutyEvents;
import dev.gluetriage.deliver.slack.SlackMessage;
import dev.gluetriage.deliver.slack.SlackUpdates;
import dev.gluetriage.deliver.sns.SnsBodies;
import dev.gluetriage.deliver.sns.SnsFormat;
import dev.gluetriage.deliver.sns.SnsMessage;
import dev.gluetriage.deliver.teams.TeamsCards;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Target;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The first request that an alert would make to a destination of each type, if any. */
record Requests(Alert alert, Routing routing, Console console) {
  Optional<JsonNode> of(Format format) {
    return switch (format) {
      case SLACK -> target(DestinationType.SLACK).map(this::slack);
      case SNS -> target(DestinationType.SNS).map(this::sns);
      case TEAMS -> Optional.of(TeamsCards.of(rendered(TeamsCards.bodies(alert))));
      default -> page();
    };
  }

  private RenderedAlert rendered(Map<String, String> bodies) {
    return AlertRenderer.of(alert, alert.kind(), bodies);
  }

  /** A muted route's request is shown only if there is no other. */
  private Optional<Target> target(DestinationType type) {
    return alert.routes(routing).stream()
        .sorted(Comparator.comparing(Route::muted))
        .flatMap(
            route -> (alert.finding() == null ? route.forWarnings() : route.targets()).stream())
        .filter(to -> to.type() == type)
        .findFirst();
  }

  private JsonNode slack(Target target) {
    RenderedAlert rendered = rendered(SlackMessage.bodies(alert));
    return SlackUpdates.alert(rendered, rendered.run().last() ? target.mentions() : List.of())
        .blocks();
  }

  private JsonNode sns(Target target) {
    RenderedAlert rendered = rendered(SnsBodies.of(alert, alert.kind()));
    SnsMessage message = SnsMessage.of(rendered, SnsFormat.of(target), target.mentions());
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

  /** Settings that name no pager show what one would be sent. */
  private Optional<JsonNode> page() {
    RenderedAlert rendered = rendered(PagerDutyEvents.bodies(alert));
    // A warning pages no one, nor does an attempt that Glue will retry.
    if (!rendered.run().last()) {
      return Optional.empty();
    }
    String job = rendered.run().job();
    Optional<Route> route =
        alert.routes(Destinations.replayed(routing)).stream()
            .filter(taken -> !taken.muted() && !taken.pagers().isEmpty())
            .min(Comparator.comparingInt(Route::pageAfter));
    if (route.isEmpty()) {
      console.complain(Words.of("replay.no-page", "job", job));
    } else if (route.get().pageAfter() > 1 && alert.event().failed()) {
      // No one retries a stuck run or a missed deadline, so those page at once.
      console.complain(Words.of("replay.page-later", "job", job, "count", route.get().pageAfter()));
    }
    return route.map(paging -> PagerDutyEvents.trigger(rendered, paging.pagers().get(0)));
  }
}
