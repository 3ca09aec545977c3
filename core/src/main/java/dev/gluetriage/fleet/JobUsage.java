package dev.gluetriage.fleet;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a job has used and cost on each day of the last 13 weeks.
 *
 * @param tags those that a route asks for
 * @param sizedOn the day since which it has had these workers
 * @param days oldest first
 * @param counted hashes of the latest runs' ids, since an event may come twice
 */
public record JobUsage(
    JobId job,
    Map<String, String> tags,
    Setup setup,
    long sizedOn,
    List<Day> days,
    List<Integer> counted) {
  static final int MONTH = 30;
  public static final int DAYS_KEPT = 91;
  private static final int FEWEST_IDS = 30;
  private static final int MOST_IDS = 200;

  public JobUsage {
    requireNonNull(job.name());
    requireNonNull(job.account());
    requireNonNull(job.region());
    requireNonNull(setup);
    requireNonNull(tags);
    counted = List.copyOf(counted);
    days = List.copyOf(days).stream().sorted(Comparator.comparingLong(Day::day)).toList();
  }

  public static JobUsage none(JobId job) {
    return new JobUsage(job, Map.of(), Setup.UNKNOWN, 0, List.of(), List.of());
  }

  /** Takes the day of this run alone. */
  public JobUsage with(String runId, Day run) {
    boolean repeat = counted.contains(runId.hashCode());
    TreeMap<Long, Day> all = new TreeMap<>();
    days.forEach(day -> all.put(day.day(), day));
    all.merge(run.day(), repeat ? run.uncounted() : run, Day::plus);
    List<Day> kept = List.copyOf(all.tailMap(all.lastKey() - DAYS_KEPT, false).values());
    List<Integer> ids = repeat ? counted : Lists.plus(counted, runId.hashCode());
    // Many runs of one job may end between an event and its repeat.
    Day lately = total(all.lastKey() - 1);
    int room = Math.min(MOST_IDS, FEWEST_IDS + lately.successes() + lately.failures());
    List<Integer> latest = ids.subList(repeat ? 0 : Math.max(0, ids.size() - room), ids.size());
    return new JobUsage(job, tags, setup, sizedOn, kept, latest);
  }

  /** A late event does not bring back the settings of an earlier day. */
  public JobUsage with(Setup next, long day) {
    return hasSuccessSince(day + 1)
        ? this
        : new JobUsage(job, tags, next, next.hasSizeOf(setup) ? sizedOn : day, days, counted);
  }

  public JobUsage withTags(Map<String, String> next) {
    return new JobUsage(job, next, setup, sizedOn, days, counted);
  }

  public boolean hasSuccessSince(long first) {
    return since(first).anyMatch(day -> day.successes() > 0);
  }

  Stream<Day> since(long first) {
    return days.stream().filter(day -> day.day() >= first);
  }

  /** The sum of the last 30 days, as if they were one. */
  Day month(long today) {
    return total(today - MONTH + 1);
  }

  Day total(long first) {
    return since(first).reduce(new Day(first, 0, 0, 0, 0, Peaks.NONE, false), Day::plus);
  }

  /** In days. */
  long age(long today) {
    return days.isEmpty() ? 0 : today - days.get(0).day();
  }
}
