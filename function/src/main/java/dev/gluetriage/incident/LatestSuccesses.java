package dev.gluetriage.incident;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.support.Json;
import java.util.Map;
import java.util.TreeMap;

/**
 * When a job last succeeded with each of its latest inputs, for failures that are reported late.
 *
 * @param started in epoch milliseconds, by a hash of the input
 */
public record LatestSuccesses(Map<String, Long> started) {
  public static final LatestSuccesses NONE = new LatestSuccesses(Map.of());

  private static final String ANY_INPUT = "any";
  private static final int KEPT = 50;

  public static String tableKey(String jobKey) {
    return "successes#" + jobKey;
  }

  static String inputOf(RenderedAlert alert) {
    Map<String, String> arguments = alert.input().arguments();
    return arguments == null || IncidentType.of(alert.state()) == IncidentType.MISSED
        ? ANY_INPUT
        : hash(arguments);
  }

  /** This success stays, even if it is the oldest, since it has yet to end its failures. */
  public LatestSuccesses with(Success success) {
    String input = hash(requireNonNullElse(success.input().arguments(), Map.of()));
    Map<String, Long> kept = new TreeMap<>();
    started.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .filter(old -> !old.getKey().equals(input))
        .limit(KEPT - 1)
        .forEach(old -> kept.put(old.getKey(), old.getValue()));
    kept.put(input, Math.max(success.started(), started.getOrDefault(input, 0L)));
    return new LatestSuccesses(kept);
  }

  /** Whether a run that started later has succeeded with the same input. */
  public boolean end(OpenAlerts.Entry entry) {
    return started.entrySet().stream()
        .filter(
            success -> entry.input().equals(ANY_INPUT) || entry.input().equals(success.getKey()))
        .anyMatch(success -> success.getValue() > entry.started());
  }

  private static String hash(Map<String, String> arguments) {
    return Fingerprint.hash(Json.text(new TreeMap<>(arguments)));
  }
}
