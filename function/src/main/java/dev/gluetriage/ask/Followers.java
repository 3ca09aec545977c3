package dev.gluetriage.ask;

import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.AlertSender.Recipient;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.DeliveryStatus;
import dev.gluetriage.deliver.SuggestionMessage;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.incident.Incident;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.settings.DestinationType.Role;
import dev.gluetriage.settings.Route;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.store.Keys;
import dev.gluetriage.suggest.Suggestion;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The destinations in which a suggestion follows a run's alert. It never goes anywhere first. */
public record Followers(
    GlueEvent event, RenderedAlert alert, List<Recipient> recipients, Delivery delivery) {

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
    // Tags that the diagnosis lacked were read later, to choose the route.
    Optional<JobTags> late =
        alert.unread().tags()
            ? delivery.incidents().read(Keys.tags(event), JobTags.class)
            : Optional.empty();
    Map<String, String> tags = late.map(JobTags::tags).orElse(alert.run().tags());
    List<Route> routes =
        routing.routes(event.account(), alert.run().job(), tags, alert.kind(), event.time());
    List<Recipient> all =
        routes.stream()
            .filter(route -> !route.muted() && audiences.contains(sender.audienceOf(route).id()))
            .flatMap(route -> sender.on(route.targets()).stream())
            .filter(to -> !to.target().type().pages())
            .toList();
    List<Recipient> told =
        all.stream().filter(to -> to.destination().hasAlert(alert, to.target(), delivery)).toList();
    // SNS has every alert of a flood. Its one question must be about a run that the chat shows.
    return told.isEmpty() || (hasChat(all) && !hasChat(told))
        ? Optional.empty()
        : Optional.of(new Followers(event, alert, told, delivery));
  }

  private static boolean hasChat(List<Recipient> recipients) {
    return recipients.stream().anyMatch(to -> to.target().type().role == Role.CHAT);
  }

  /** Once to each. */
  public List<DeliveryStatus> send(Suggestion suggestion) {
    return AlertSender.suggestion(
        new SuggestionMessage(event, alert, suggestion), recipients, delivery);
  }
}
