package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.acceptance.SimulatedJob.Plant;
import dev.gluetriage.fleet.Report;
import dev.gluetriage.incident.JobId;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/**
 * A year of 300 jobs, with a report each week. It prints the figures of
 * docs/development/measurements.md.
 */
class FleetSimulationTest {
  @Test
  void plantedJobsAreFoundAndSteadyOnesAreLeftAlone() {
    List<SimulatedJob> fleet = SimulatedJob.fleet(300, Long.getLong("seed", 1));
    Map<String, Map<JobId, Long>> firstNamed = new TreeMap<>();
    for (long day = SimulatedJob.START; day < SimulatedJob.START + 52 * 7; day++) {
      long next = day + 1;
      fleet.forEach(job -> job.run(next - 1));
      if ((next - SimulatedJob.START) % 7 == 0) {
        Report.of(
                fleet.stream().map(job -> job.usage).toList(),
                Instant.EPOCH.plus(Duration.ofDays(next)))
            .findings()
            .forEach(
                (list, items) ->
                    items.forEach(
                        item ->
                            firstNamed
                                .computeIfAbsent(list, key -> new HashMap<>())
                                .putIfAbsent(item.job(), next)));
      }
    }
    Function<String, Predicate<SimulatedJob>> in =
        list -> job -> firstNamed.getOrDefault(list, Map.of()).containsKey(job.usage.job());
    Predicate<SimulatedJob> named =
        job -> firstNamed.keySet().stream().anyMatch(list -> in.apply(list).test(job));
    Predicate<SimulatedJob> inTime =
        job ->
            job.fullOn == 0
                || firstNamed
                        .getOrDefault("limits", Map.of())
                        .getOrDefault(job.usage.job(), Long.MAX_VALUE)
                    <= job.fullOn;
    assertThat(share(fleet, Plant.STEADY, "ever named", named)).isLessThanOrEqualTo(0.02);
    assertThat(
            share(fleet, Plant.GROWING, "named before the limit", in.apply("limits").and(inTime)))
        .isGreaterThanOrEqualTo(0.8);
    assertThat(share(fleet, Plant.GROWING, "found", in.apply("limits")))
        .isGreaterThanOrEqualTo(0.9);
    assertThat(share(fleet, Plant.OVERSIZED, "found", in.apply("oversized")))
        .isGreaterThanOrEqualTo(0.9);
    assertThat(share(fleet, Plant.FAILING, "found", in.apply("losses")))
        .isGreaterThanOrEqualTo(0.9);
    assertThat(share(fleet, Plant.COSTLIER, "found", in.apply("rises")))
        .isGreaterThanOrEqualTo(0.9);
  }

  private static double share(
      List<SimulatedJob> fleet, Plant plant, String what, Predicate<SimulatedJob> test) {
    List<SimulatedJob> jobs = fleet.stream().filter(job -> job.plant == plant).toList();
    long count = jobs.stream().filter(test).count();
    System.out.println(plant + " " + what + ": " + count + " of " + jobs.size());
    return (double) count / jobs.size();
  }
}
