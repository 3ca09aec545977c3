package dev.gluetriage.slowdown;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.RunWork;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.Cost;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RunDetails;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where one run's time went, in seconds. Its parts are whole seconds, so that they add up.
 *
 * @param queued the part of {@code waiting} that Glue does not bill
 * @param stages each stage's share. Stages that run side by side split that time evenly
 * @param usd the run's cost; 0 if the run's size is not known
 */
record TimeSpent(
    Evidence evidence,
    double total,
    double queued,
    double waiting,
    Map<RunWork.Stage, Double> stages,
    RunWork work,
    double usd) {
  /** Takes a run whose length is known. */
  static TimeSpent of(Evidence evidence, Job job) {
    RunDetails run = evidence.run();
    int billed = requireNonNullElse(run.executionSeconds(), 0);
    Instant start = run.startedOn();
    Instant end = run.completedOn();
    double total =
        start == null || end == null
            ? billed
            : Math.max(billed, Math.rint(Duration.between(start, end).toMillis() / 1000.0));
    Activity activity = evidence.activity();
    RunWork work = activity.tally(Tally.WHOLE_EVENT_LOG) > 0 ? activity.work() : RunWork.NONE;
    Map<RunWork.Stage, Double> stages = shares(work.stages());
    double waiting = total - billed;
    if (start != null && work.start() > 0) {
      double untilReady = (work.start() + work.idleMillis() - start.toEpochMilli()) / 1000.0;
      waiting =
          Math.max(
              waiting, Math.min(Math.rint(untilReady), total - Math.rint(sum(stages.values()))));
    }
    Cost cost = Cost.of(job);
    double usd = cost == null ? 0 : cost.usd();
    return new TimeSpent(evidence, total, total - billed, waiting, stages, work, usd);
  }

  private static Map<RunWork.Stage, Double> shares(List<RunWork.Stage> stages) {
    TreeMap<Long, List<Integer>> running = new TreeMap<>();
    for (RunWork.Stage stage : stages) {
      running.put(stage.start(), new ArrayList<>());
      running.put(stage.end(), new ArrayList<>());
    }
    for (int i = 0; i < stages.size(); i++) {
      for (List<Integer> now :
          running.subMap(stages.get(i).start(), stages.get(i).end()).values()) {
        now.add(i);
      }
    }
    Map<RunWork.Stage, Double> shares = new LinkedHashMap<>();
    stages.forEach(stage -> shares.put(stage, 0.0));
    running.forEach(
        (from, now) -> {
          double seconds = (requireNonNullElse(running.higherKey(from), from) - from) / 1000.0;
          now.forEach(i -> shares.merge(stages.get(i), seconds / now.size(), Double::sum));
        });
    return shares;
  }

  double usdPerSecond() {
    return usd / (total - queued);
  }

  boolean hasStages() {
    return work.start() > 0;
  }

  double in(Collection<RunWork.Stage> some) {
    return sum(some.stream().map(stage -> stages.getOrDefault(stage, 0.0)).toList());
  }

  double in(Timing.Part part) {
    return switch (part) {
      case WAITING -> waiting;
      case STAGES -> Math.min(total - waiting, Math.rint(sum(stages.values())));
      case DRIVER -> total - waiting - in(Timing.Part.STAGES);
      case RUNNING -> total - waiting;
    };
  }

  /** As it would be with no event log, to compare it with a run that has none. */
  TimeSpent byRecord() {
    return new TimeSpent(evidence, total, queued, queued, Map.of(), RunWork.NONE, usd);
  }

  private static double sum(Collection<Double> seconds) {
    return seconds.stream().reduce(0.0, Double::sum);
  }
}
