package dev.gluetriage.ask;

import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.SuggestionMessage;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.Keys;
import dev.gluetriage.suggest.Suggestion;
import java.util.List;
import java.util.Optional;

/** The destinations in which a suggestion follows a run's alert. It never goes anywhere first. */
public record Followers(
    GlueEvent event,
    RenderedAlert alert,
    List<AlertSender.Recipient> recipients,
    Delivery delivery) {

  /**
   * Empty unless the run opened an incident that is still open, and a destination has its alert.
   */
  public static Optional<Followers> of(
      GlueEvent event, Routing routing, AlertSender sender, Delivery delivery) {
    RenderedAlert alert =
        delivery.incidents().read(Keys.alert(event.alertId()), RenderedAlert.class).orElse(null);
    if (alert == null || delivery.incidents().isSnoozed(event)) {
      return Optional.empty();
    }
    List<String> audiences =
        delivery.incidents().statuses().of(alert.jobKey()).incidents().stream()
            .filter(incident -> incident.isOpen() && incident.first().equals(alert.runId()))
            .map(Incident::audience)
            .toList();
    List<Route> routes =
        routing.routes(
            event.account(), alert.run().job(), alert.run().tags(), alert.kind(), event.time());
    List<AlertSender.Recipient> told =
        routes.stream()
            .filter(route -> !route.muted() && audiences.contains(sender.audienceOf(route).id()))
            .flatMap(route -> sender.on(route.targets()).stream())
            .filter(to -> !to.target().type().pages())
            .filter(to -> to.destination().hasAlert(alert, to.target(), delivery))
            .toList();
    return Optional.of(new Followers(event, alert, told, delivery)).filter(any -> !told.isEmpty());
  }

  /** Once to each. */
  public List<DeliveryStatus> send(Suggestion suggestion) {
    return AlertSender.suggestion(
        new SuggestionMessage(event, alert, suggestion), recipients, delivery);
  }
}
