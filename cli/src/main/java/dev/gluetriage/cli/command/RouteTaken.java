package dev.gluetriage.cli.command;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.render.Alert;
import dev.gluetriage.settings.DestinationType;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.RouteSummary;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Target;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where the function would send one alert.
 *
 * @param muted whether every route that it takes is
 * @param tagsMissing whether a route on its way goes by tags, none of which is known for this job
 * @param next the further routes that the run takes, since this one continues
 */
record RouteTaken(
    @JsonUnwrapped RouteSummary route,
    boolean muted,
    boolean tagsMissing,
    List<RouteSummary> next) {
  /**
   * Empty if every alert goes just where it would with no settings, or there is nothing to send.
   */
  static Optional<RouteTaken> of(Alert alert, Routing routing) {
    boolean plain =
        routing.choices().isEmpty()
            && routing.standard().warningsTo() == null
            && routing.targets().allMatch(to -> to.place() == 0)
            && reached(routing).equals(reached(Settings.DEFAULTS.routing()));
    if (plain || !alert.shouldSend() || alert.source().event().isEmpty()) {
      return Optional.empty();
    }
    GlueEvent event = alert.event();
    List<RouteSummary> all = RouteSummary.all(routing);
    List<Route> routes = alert.routes(routing);
    List<RouteSummary> taken = routes.stream().map(route -> all.get(route.number())).toList();
    Map<String, String> tags = requireNonNullElse(alert.subject().tags(), Map.of());
    boolean tagsMissing =
        routing.needsTags(event.account(), event.jobName(), alert.kind(), event.time())
            && routing.choices().stream()
                .flatMap(choice -> choice.tags().keySet().stream())
                .noneMatch(tags::containsKey);
    boolean muted = routes.stream().allMatch(Route::muted);
    List<RouteSummary> next = taken.subList(1, taken.size());
    return Optional.of(new RouteTaken(taken.get(0), muted, tagsMissing, next));
  }

  private static List<DestinationType> reached(Routing routing) {
    return routing.targets().map(Target::type).toList();
  }

  String text(Alert alert) {
    boolean warning = alert.finding() == null;
    String routes =
        Stream.concat(Stream.of(route), next.stream())
            .map(each -> each.name() + " " + (warning ? each.effectOnWarnings() : each.effect()))
            .collect(Collectors.joining(". "));
    String key = muted ? "replay.route.muted" : "replay.route.taken";
    String text = Words.of(key, "routes", routes, "several", !next.isEmpty());
    return tagsMissing
        ? Words.of("replay.route.no-tags", "text", text, "earlier", !route.continues())
        : text;
  }
}
