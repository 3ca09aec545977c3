package dev.gluetriage.activity;

import dev.gluetriage.activity.Activity.Tally;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Gathers an {@link Activity} in bounded memory: the oldest tasks and stages make room. */
public final class ActivityBuilder {
  private static final int MAX_TASKS = 100_000;
  private static final int MAX_DONE_TASKS = 5_000;
  private static final int MAX_STAGES = 500;

  private final TreeMap<Long, TaskSample> tasks = new TreeMap<>();
  private final TreeMap<Integer, StageInfo> stages = new TreeMap<>();
  private final Map<Tally, Long> tallies = new EnumMap<>(Tally.class);

  public void task(TaskSample task) {
    tasks.merge(task.id(), task, TaskSample::merge);
    while (tasks.size() > MAX_TASKS
        || (tasks.size() > MAX_DONE_TASKS && isDone(tasks.firstEntry().getValue().stage()))) {
      tasks.pollFirstEntry();
    }
  }

  /** A stage that was forgotten for its age counts as done. */
  private boolean isDone(int stage) {
    StageInfo info = stages.get(stage);
    return info == null ? !stages.isEmpty() && stage < stages.firstKey() : info.finished();
  }

  public void load(long taskId, UnaryOperator<TaskLoad> change) {
    tasks.computeIfPresent(taskId, (id, task) -> task.with(change.apply(task.load())));
  }

  public TaskLoad loadOf(long taskId) {
    TaskSample task = tasks.get(taskId);
    return task == null ? TaskLoad.NONE : task.load();
  }

  public void stage(StageInfo stage) {
    stages.merge(stage.id(), stage, StageInfo::merge);
    if (stages.size() > MAX_STAGES) {
      stages.pollFirstEntry();
    }
  }

  public void add(Tally tally, long amount) {
    if (amount != 0) {
      tallies.merge(tally, amount, Long::sum);
    }
  }

  public void set(Tally tally, long value) {
    tallies.put(tally, value);
  }

  public Activity build(Plans plans) {
    return new Activity(
        Collections.unmodifiableMap(tasks),
        Collections.unmodifiableMap(stages),
        Collections.unmodifiableMap(tallies),
        plans);
  }
}
