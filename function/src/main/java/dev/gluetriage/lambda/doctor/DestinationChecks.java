package dev.gluetriage.lambda.doctor;

import dev.gluetriage.config.Route;
import dev.gluetriage.config.Routing;
import dev.gluetriage.deliver.AlertSender;
import dev.gluetriage.deliver.Delivery;
import dev.gluetriage.deliver.Destination;
import dev.gluetriage.deliver.Readiness;
import dev.gluetriage.deliver.SendException;
import dev.gluetriage.lambda.doctor.Check.Area;
import dev.gluetriage.lambda.doctor.Check.Status;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Asks each different target of the routes whether it would take an alert. */
final class DestinationChecks {
  private record Target(Destination destination, String where) {
    String name() {
      return destination.name() + ", " + where;
    }
  }

  private DestinationChecks() {}

  static List<Check> of(AlertSender sender, Routing routing, TimeBudget budget) {
    Delivery delivery = Delivery.unrecorded(sender.time(), budget);
    Map<Target, Background<Readiness>> running = new LinkedHashMap<>();
    Set<Target> alone = new HashSet<>();
    for (Route route :
        routing.all().stream().flatMap(to -> Stream.of(to, to.forWarnings())).toList()) {
      List<AlertSender.Recipient> recipients = sender.on(route);
      for (AlertSender.Recipient recipient : recipients) {
        Target target = new Target(recipient.destination(), recipient.target());
        if (recipients.size() == 1) {
          alone.add(target);
        }
        running.computeIfAbsent(
            target,
            unused ->
                Background.start(
                    () ->
                        delivery.retrying(() -> recipient.destination().check(recipient.place()))));
      }
    }
    List<Check> checks = new ArrayList<>();
    running.forEach(
        (target, readiness) -> {
          List<Throwable> errors = new ArrayList<>();
          Readiness found =
              readiness.await(
                  budget.until(Phase.SWEEP),
                  error -> {
                    errors.add(error);
                    return Readiness.unknown("");
                  });
          checks.add(
              errors.isEmpty()
                  ? answered(target, found, alone.contains(target))
                  : refused(target, errors.get(0)));
        });
    return checks;
  }

  /** A topic with no subscriber is usual for those who read Slack alone. */
  private static Check answered(Target target, Readiness readiness, boolean alone) {
    Status status =
        switch (readiness.state()) {
          case READY -> Status.OK;
          case UNKNOWN -> Status.UNCHECKED;
          case UNHEARD -> alone ? Status.PROBLEM : Status.NOTE;
        };
    return Area.DESTINATIONS.check(target.name(), status, readiness.detail());
  }

  private static Check refused(Target target, Throwable error) {
    return error instanceof SendException refusal
        ? Area.DESTINATIONS.check(
            target.name(),
            refusal.isRateLimit() ? Status.UNCHECKED : Status.PROBLEM,
            "An alert would not get through now: " + refusal.getMessage() + ".")
        : Area.DESTINATIONS.failed(target.name(), "The check did not finish", error);
  }
}
