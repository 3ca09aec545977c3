package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StageInfo.Trait;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The failing stage, partition by partition.
 *
 * @param partitions those that were started, largest first, and of equal ones the most failed
 * @param memory the bytes of an executor's heap that Spark manages
 * @param sampled whether tasks or their sizes are missing because logs were left unread
 */
public record StageProfile(
    StageInfo info, List<Partition> partitions, long memory, boolean sampled) {
  /** About what a G.1X executor has. */
  private static final long USUAL_MEMORY = 6L << 30;

  public static StageProfile of(int id, Activity activity, long endOfRun) {
    Map<Integer, List<TaskSample>> attempts =
        activity.tasks().values().stream()
            .filter(task -> task.stage() == id && task.partition() >= 0)
            .collect(
                Collectors.groupingBy(TaskSample::partition, TreeMap::new, Collectors.toList()));
    List<Partition> partitions =
        attempts.entrySet().stream()
            .map(entry -> Partition.of(entry.getKey(), entry.getValue(), endOfRun))
            .sorted(
                Comparator.comparingLong(Partition::bytes)
                    .thenComparingInt(Partition::failures)
                    .reversed())
            .toList();
    long memory = activity.tally(Tally.MANAGED_MEMORY);
    boolean unread =
        activity.tally(Tally.TASKS_SKIPPED) > 0 && activity.tally(Tally.EVENT_LOG) == 0;
    // Tasks start in the order of their partitions. The driver names them, and executors size them.
    boolean allTold =
        !attempts.isEmpty()
            && Collections.max(attempts.keySet()) == attempts.size() - 1
            && partitions.stream().allMatch(partition -> partition.bytes() > 0);
    return new StageProfile(
        activity.stages().getOrDefault(id, StageInfo.of(id, 0, Set.of(), "", false)),
        partitions,
        memory > 0 ? memory : USUAL_MEMORY,
        unread && !allTold);
  }

  /** How many partitions it has, or 0 if no source said. */
  public int size() {
    return info.tasks() == 0 ? 0 : Math.max(info.tasks(), partitions.size());
  }

  public List<Partition> measured() {
    return partitions.stream().filter(partition -> partition.bytes() > 0).toList();
  }

  public List<Partition> finished() {
    return partitions.stream().filter(Partition::finished).toList();
  }

  List<Partition> unfinished() {
    return partitions.stream().filter(partition -> !partition.finished()).toList();
  }

  /** Those that failed and never finished, the most failures first. */
  List<Partition> failing() {
    return partitions.stream()
        .filter(partition -> partition.failures() > 0 && !partition.finished())
        .sorted(Comparator.comparingInt(Partition::failures).reversed())
        .toList();
  }

  public long medianBytes() {
    return median(measured().stream().map(Partition::bytes));
  }

  /** The whole stage's input. Partitions that never started are taken to be of the median size. */
  public long totalBytes() {
    return measured().stream().mapToLong(Partition::bytes).sum()
        + Math.max(0, size() - measured().size()) * medianBytes();
  }

  /** How long the tasks that never began would take, at the pace so far. 0 if that is not known. */
  public long waitingMillis() {
    long waiting = sampled || unfinished().isEmpty() ? 0 : Math.max(0, size() - partitions.size());
    return waiting
        * median(finished().stream().map(Partition::millis))
        / Math.max(1, unfinished().size());
  }

  long sum(ToLongFunction<TaskLoad> figure) {
    return partitions.stream().map(Partition::load).mapToLong(figure).sum();
  }

  /** As in "3 of 20 tasks". */
  String progress() {
    return Words.of("causes.progress", "finished", finished().size(), "all", size());
  }

  public boolean readsShuffle() {
    return sum(TaskLoad::shuffleBytes) > 0;
  }

  /** Whether its tasks logged files of what a script's step reads. */
  boolean reads(Step read) {
    return partitions.stream()
        .map(partition -> partition.load().file())
        .filter(file -> !file.isEmpty())
        .limit(1)
        .anyMatch(file -> Sources.mayBe(read.target(), file));
  }

  public boolean has(String operatorPattern) {
    return info.operators().stream().anyMatch(operator -> operator.matches(operatorPattern));
  }

  /** Whether an operator that it does not have is sure to be absent. */
  boolean planned() {
    return info.is(Trait.PLANNED);
  }

  /** Where no plan tells, a task that reads two shuffles gives a join away. */
  public boolean joins() {
    return has(".*Join|CartesianProduct") || (!planned() && shuffles() > 1);
  }

  /** How many shuffles each of its tasks reads. */
  int shuffles() {
    int least = info.is(Trait.JOINS) ? 2 : readsShuffle() ? 1 : 0;
    return partitions.stream().mapToInt(one -> one.load().shuffles()).reduce(least, Math::max);
  }

  /** The lower of the middle two, so that one giant beside one dwarf stands out. */
  static long median(Stream<Long> values) {
    List<Long> sorted = values.sorted().toList();
    return sorted.isEmpty() ? 0 : sorted.get((sorted.size() - 1) / 2);
  }
}
