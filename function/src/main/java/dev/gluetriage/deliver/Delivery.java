package dev.gluetriage.deliver;

import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.time.Background;
import dev.gluetriage.time.Deadline;
import dev.gluetriage.triage.Alert;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Sends one alert to every destination at once, so that none can hold up another. */
public final class Delivery {
  private static final int ATTEMPTS = 4;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);

  private Delivery() {}

  /** Returns one line for each destination that did not get the alert. */
  public static List<String> send(Alert alert, List<Destination> destinations, Deadline deadline) {
    List<Background<Optional<String>>> sends =
        destinations.stream()
            .map(destination -> Background.start(() -> retrying(alert, destination, deadline)))
            .toList();
    List<String> failures = new ArrayList<>();
    for (int i = 0; i < sends.size(); i++) {
      String name = destinations.get(i).name();
      sends
          .get(i)
          .await(deadline, error -> Optional.of(AwsFailure.reason(error)))
          .ifPresent(reason -> failures.add(name + ": " + reason));
    }
    return failures;
  }

  private static Optional<String> retrying(Alert alert, Destination destination, Deadline deadline)
      throws InterruptedException {
    for (int attempt = 1; ; attempt++) {
      try {
        destination.send(alert);
        return Optional.empty();
      } catch (SendException e) {
        Duration pause =
            Collections.max(List.of(e.retryAfter(), FIRST_PAUSE.multipliedBy(1L << (attempt - 1))));
        if (!e.worthRetrying() || attempt == ATTEMPTS || pause.compareTo(deadline.left()) >= 0) {
          return Optional.of(String.valueOf(e.getMessage()));
        }
        deadline.pause(pause);
      }
    }
  }
}
