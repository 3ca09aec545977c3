package dev.gluetriage.cli.command;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.config.Route;
import dev.gluetriage.config.RouteSummary;
import dev.gluetriage.config.Routing;
import dev.gluetriage.config.Settings;
import dev.gluetriage.config.Target;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.render.Alert;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where the function would send one alert.
 *
 * @param tagsMissing whether an earlier route goes by tags, none of which is known for this job
 */
record RouteTaken(@JsonUnwrapped RouteSummary route, boolean muted, boolean tagsMissing) {
  /**
   * Empty if every alert goes just where it would with no settings, or there is nothing to send.
   */
  static Optional<RouteTaken> of(Alert alert, Routing routing) {

    boolean plain =
        routing.choices().isEmpty()
            && routing.places().size() == 1
            && reached(routing).equals(reached(Settings.DEFAULTS.routing()));
    if (plain || !alert.shouldSend() || alert.source().event().isEmpty()) {
      return Optional.empty();
    }
    GlueEvent event = alert.event();
    Route route = alert.route(routing);
    Map<String, String> tags = requireNonNullElse(alert.tags(), Map.of());
    boolean tagsMissing =
        routing.needsTags(event.account(), event.jobName(), alert.kind(), event.time())
            && routing.choices().stream()
                .flatMap(choice -> choice.tags().keySet().stream())
                .noneMatch(tags::containsKey);
    return Optional.of(
        new RouteTaken(RouteSummary.all(routing).get(route.number()), route.muted(), tagsMissing));
  }

  private static List<Boolean> reached(Routing routing) {
    return routing.standard().targets().stream().map(Target::leadsThere).toList();
  }

  String text(Alert alert) {
    return route.name()
        + " "
        + (alert.finding() == null ? route.effectOnWarnings() : route.effect())
        + (muted ? ", so this alert is sent nowhere." : ".")
        + (tagsMissing
            ? " A route before it goes by tags, and none of those is known for this job."
            : "");
  }
}
