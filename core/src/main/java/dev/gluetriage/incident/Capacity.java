package dev.gluetriage.incident;

import dev.gluetriage.evidence.RunInput;
import dev.gluetriage.incident.JobRuns.Failure;
import dev.gluetriage.incident.JobRuns.Succeeded;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses what a {@link JobStatus} lets go of, so that it fits one item of the table. */
final class Capacity {
  private static final int KEPT = 100;
  private static final int SUCCESSES_KEPT = 50;

  /** Of the failures, and again of the successes, so that the item fits the table. */
  private static final int MOST_INPUT_TEXT = 12_000;

  private Capacity() {}

  static JobRuns failures(JobRuns runs, List<Incident> incidents, Instant now) {
    List<Failure> all = runs.failures();
    if (all.size() <= KEPT && (all.size() <= 2 || !isTooLong(all.stream().map(Failure::input)))) {
      return runs;
    }
    Failure spare =
        all.stream().filter(old -> isSpare(old, all, incidents)).findFirst().orElse(all.get(1));
    return failures(runs.dropping(spare, now), incidents, now);
  }

  /** The latest of each input, newest first. */
  static List<Succeeded> successes(Stream<Succeeded> all) {
    Set<RunInput> inputs = new HashSet<>();
    List<Succeeded> recent =
        new ArrayList<>(
            all.sorted(Comparator.comparingLong(Succeeded::started).reversed()).toList());
    recent.removeIf(earlier -> !inputs.add(earlier.input()));
    while (recent.size() > SUCCESSES_KEPT || isTooLong(recent.stream().map(Succeeded::input))) {
      recent.remove(recent.size() - 1);
    }
    return List.copyOf(recent);
  }

  /** Those that are over, and have nothing to take back, go first. */
  static List<Incident> incidents(List<Incident> incidents) {
    List<Incident> all = new ArrayList<>(incidents);
    while (all.size() > KEPT) {
      all.remove(
          all.stream()
              .filter(old -> old.notices().isEmpty() && !old.isOpen())
              .findFirst()
              .orElse(all.get(0)));
    }
    return List.copyOf(all);
  }

  /** False if it says since when the job is broken, or is all that keeps an incident open. */
  private static boolean isSpare(Failure failure, List<Failure> all, List<Incident> incidents) {
    if (failure.wasMended() || failure.passedOver() != 0) {
      return true;
    }
    List<String> others =
        all.stream()
            .filter(old -> !old.wasMended() && !old.equals(failure))
            .map(Failure::runId)
            .toList();
    return !failure.equals(all.get(0))
        && incidents.stream()
            .filter(incident -> incident.isOpen() && incident.runs().contains(failure.runId()))
            .noneMatch(incident -> Collections.disjoint(incident.runs(), others));
  }

  private static boolean isTooLong(Stream<RunInput> inputs) {
    return inputs.mapToInt(input -> String.valueOf(input.arguments()).length()).sum()
        > MOST_INPUT_TEXT;
  }
}
