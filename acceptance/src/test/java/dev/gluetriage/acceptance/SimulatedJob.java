package dev.gluetriage.acceptance;

import dev.gluetriage.fleet.Day;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.fleet.Limit;
import dev.gluetriage.fleet.Peaks;
import dev.gluetriage.fleet.Setup;
import dev.gluetriage.incident.JobId;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A made-up job with noise, spikes, failures, and weekly and monthly cycles. Many steady ones run
 * close to a limit, where a false trend would name them.
 */
final class SimulatedJob {
  static final long START = LocalDate.of(2026, 1, 1).toEpochDay();

  enum Plant {
    STEADY,
    GROWING,
    OVERSIZED,
    FAILING,
    COSTLIER
  }

  final Plant plant;
  final Limit.Resource resource;

  /** When its growth, its failures or its higher cost begin. */
  final long changesOn;

  /** The first day on which a run of usual noise would pass the limit, or 0. */
  long fullOn;

  JobUsage usage;

  private final Random random;
  private final Setup setup;
  private final double[] weekdays = {1, 1, 1, 1, 1, 1, 1};
  private final double monthEnd;
  private final double monthToDate;
  private final double noise;
  private final double usd;
  private final double level;
  private final double growth;
  private final int everyDays;
  private final int runsADay;
  private double drift;

  SimulatedJob(String name, Plant plant, Random seeds) {
    this.plant = plant;
    random = new Random(seeds.nextLong());
    usage = JobUsage.none(new JobId("111122223333", "us-east-1", name, false));
    setup =
        new Setup("G.1X", 10 + 10 * random.nextInt(4), 120, true, random.nextBoolean() ? 0.34 : 0);
    resource = List.of(Limit.Resource.values()).get(random.nextInt(4));
    if (random.nextBoolean()) {
      weekdays[0] = random.nextDouble(1, 1.6);
      weekdays[5] = random.nextDouble(0.3, 1);
      weekdays[6] = weekdays[5];
    }
    monthEnd = random.nextInt(3) == 0 ? random.nextDouble(1.3, 2.5) : 1;
    monthToDate = random.nextInt(6) == 0 ? random.nextDouble(0.3, 1.5) : 0;
    noise = random.nextDouble(0.02, 0.1);
    usd = random.nextDouble(3, 30);
    level = plant == Plant.STEADY ? random.nextDouble(20, 85) : random.nextDouble(30, 50);
    growth = plant == Plant.GROWING ? level * random.nextDouble(0.2, 0.5) / 30 : 0;
    changesOn = START + random.nextInt(60, 120);
    everyDays = plant == Plant.STEADY && random.nextInt(10) == 0 ? 7 : 1;
    runsADay = random.nextInt(8) == 0 ? 4 : 1;
  }

  /** A tenth grow, a tenth are oversized, and a thirtieth each fail and double their cost. */
  static List<SimulatedJob> fleet(int size, long seed) {
    Random seeds = new Random(seed);
    return IntStream.range(0, size)
        .mapToObj(
            i ->
                new SimulatedJob(
                    "job-" + i,
                    switch (i % 30) {
                      case 0, 1, 2 -> Plant.GROWING;
                      case 3, 4, 5 -> Plant.OVERSIZED;
                      case 6 -> Plant.FAILING;
                      case 7 -> Plant.COSTLIER;
                      default -> Plant.STEADY;
                    },
                    seeds))
        .toList();
  }

  void run(long day) {
    LocalDate date = LocalDate.ofEpochDay(day);
    double cycle =
        weekdays[date.get(ChronoField.DAY_OF_WEEK) - 1]
            * (date.getDayOfMonth() >= date.lengthOfMonth() - 1 ? monthEnd : 1)
            * (1 + monthToDate * date.getDayOfMonth() / 31);
    double heaviest = weekdays[0] * monthEnd * (1 + monthToDate);
    double grown = level + growth * Math.max(0, day - changesOn);
    fullOn = fullOn == 0 && grown * cycle / heaviest >= 100 ? day : fullOn;
    // Half of a day's noise is still there on the next day.
    drift = drift / 2 + noise * random.nextGaussian();
    boolean changed = day >= changesOn;
    boolean fails = random.nextDouble() < (plant == Plant.FAILING && changed ? 0.4 : 0.01);
    for (int run = 0; run < runsADay && day % everyDays == 0; run++) {
      double load =
          cycle * Math.exp(drift) * (random.nextInt(50) == 0 ? random.nextDouble(1.5, 4) : 1);
      double cost =
          Math.round(
                  100 * usd * load * grown / level * (plant == Plant.COSTLIER && changed ? 2 : 1))
              / 100.0;
      if (fails) {
        usage =
            usage.with(
                day + "/failed/" + run,
                new Day(day, 0, 0, 1, cost * random.nextDouble(), Peaks.NONE, false));
      }
      Peaks peaks = peaks((int) Math.min(99, grown * load / heaviest), load / heaviest);
      usage =
          usage.with(setup, day).with(day + "/" + run, new Day(day, 1, cost, 0, 0, peaks, false));
    }
  }

  /** A steady job needs most of its workers only on its heaviest day. */
  private Peaks peaks(int percent, double load) {
    double share = plant == Plant.OVERSIZED ? 0.3 * Math.min(1.3, load) : Math.min(1, 0.9 * load);
    ToIntFunction<Limit.Resource> used =
        which -> which == resource ? percent : (int) Math.min(99, 1 + 20 * load);
    return new Peaks(
        72 * used.applyAsInt(Limit.Resource.TIME),
        used.applyAsInt(Limit.Resource.DRIVER_HEAP),
        used.applyAsInt(Limit.Resource.EXECUTOR_HEAP),
        used.applyAsInt(Limit.Resource.DISK),
        Math.max(3, (int) Math.ceil(share * setup.workers())),
        0);
  }
}
