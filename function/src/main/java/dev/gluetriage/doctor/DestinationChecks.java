package dev.gluetriage.doctor;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.AlertSender.Recipient;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.settings.Routing;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Asks each different target of the routes whether it would take an alert. */
final class DestinationChecks {
  private DestinationChecks() {}

  static List<Check> of(AlertSender sender, Routing routing, TimeBudget budget) {
    Delivery delivery = Delivery.unrecorded(sender.time(), budget);
    List<String> alone =
        routing.all().stream()
            .flatMap(
                route ->
                    Stream.of(
                        sender.on(route.targets()),
                        sender.on(requireNonNullElse(route.warningsTo(), route.targets()))))
            .filter(recipients -> recipients.size() == 1)
            .map(recipients -> subject(recipients.get(0)))
            .toList();
    Map<String, Background<Check>> running = new LinkedHashMap<>();
    for (Recipient to : sender.of(routing)) {
      running.put(
          subject(to), Background.start(() -> check(to, alone.contains(subject(to)), delivery)));
    }
    List<Check> checks = new ArrayList<>();
    running.forEach(
        (subject, check) ->
            checks.add(
                check.await(
                    budget.until(Phase.SWEEP),
                    error ->
                        Area.DESTINATIONS.failed(subject, "The check did not finish", error))));
    return checks;
  }

  /** A topic with no subscriber is usual for those who read Slack alone. */
  private static Check check(Recipient to, boolean alone, Delivery delivery) {
    try {
      Readiness readiness = delivery.retrying(() -> to.destination().check(to.target()));
      Status status =
          switch (readiness.state()) {
            case READY -> Status.OK;
            case UNKNOWN -> Status.UNCHECKED;
            case UNHEARD -> alone ? Status.PROBLEM : Status.NOTE;
          };
      return Area.DESTINATIONS.check(subject(to), status, readiness.detail());
    } catch (SendException refusal) {
      return Area.DESTINATIONS.check(
          subject(to),
          refusal.isRateLimit() ? Status.UNCHECKED : Status.PROBLEM,
          Words.of("health.destination.refused", "reason", refusal.getMessage()));
    }
  }

  private static String subject(Recipient to) {
    return to.name() + ", " + to.where();
  }
}
