package dev.gluetriage.inspect.network;

import dev.gluetriage.evidence.Network;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import java.util.Optional;

/** A failure that a connection's network can explain. */
public record NetworkInspection(InspectionContext context) {
  public static Optional<NetworkInspection> of(InspectionContext context) {
    return NetworkFailure.of(context.finding()).map(any -> new NetworkInspection(context));
  }

  public Optional<Observation> observe(Network seen) {
    return NetworkFailure.of(context.finding())
        .flatMap(failure -> new NetworkReview(seen, failure, context).observation());
  }
}
