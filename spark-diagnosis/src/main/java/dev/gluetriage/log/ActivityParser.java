package dev.gluetriage.log;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.ActivityBuilder;
import dev.gluetriage.activity.Milestone;
import dev.gluetriage.activity.Plans;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.TaskLoad;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.activity.TaskSample.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Spark's routine lines in one stream into tasks, their sizes, stages and milestones. */
final class ActivityParser {
  private static final Pattern THREAD =
      Pattern.compile("\\(TID (\\d{1,18})\\)|for task (\\d{1,18})$");
  private static final Pattern NOT_ITS_FAULT =
      Pattern.compile("FetchFailed|TaskKilled|unrelated to the running tasks");
  private static final int MAX_RUNNING = 256;
  private static final long LONG_LISTING_MILLIS = 20_000;

  private final ActivityBuilder activity = new ActivityBuilder();

  /** The tasks that this executor has begun and not ended, oldest first. */
  private final List<Long> running = new ArrayList<>();

  /** Whether a listing has ended, and no stage has begun since. */
  private boolean listed;

  /** The stage of the task that this executor began last, or -1. */
  private int runningStage = -1;

  private boolean stopping;

  /** Returns the milestone that the line marks, if any. */
  @Nullable Milestone accept(long time, LineHeader line) {
    if ((line.logger().endsWith("Runner") && line.logger().contains("Python"))
        || line.thread().startsWith("stdout writer")) {
      activity.set(Tally.PYTHON_STAGE, runningStage + 1L);
    }
    Cursor rest = line.rest().cursor();
    int start = rest.position();
    rest.moveTo(rest.find(' '));
    int wordEnd = rest.position();
    int afterWord = wordEnd + 1;
    switch (rest.skip(' ') ? rest.text(start, wordEnd) : "") {
      case "Starting" -> {
        if (rest.skip("job: ")) {
          activity.add(Tally.ACTIONS, rest.sees("$anonfun") || rest.sees("run at ") ? 0 : 1);
          return new Milestone(Milestone.Type.JOB_STARTED);
        }
        task(time, rest, Outcome.RUNNING);
      }
      case "Running" -> {
        boolean ofTask = rest.sees("task ");
        TaskSample task = task(time, rest, Outcome.RUNNING);
        runningStage = task == null ? runningStage : task.stage();
        if (task != null && running.add(task.id()) && running.size() > MAX_RUNNING) {
          running.remove(0);
        }
        return ofTask ? new Milestone(Milestone.Type.TASK_RUNNING) : null;
      }
      case "Finished" -> {
        TaskSample task = task(time, rest, Outcome.FINISHED);
        rest.moveTo(afterWord);
        long result = rest.skipPast("). ") ? rest.number() : Cursor.NONE;
        if (task != null && result > 0 && rest.skip(" bytes result")) {
          activity.load(task.id(), load -> load.withResult(result));
        }
        rest.moveTo(afterWord);
        return rest.skip("task ") && rest.number() >= 0 && rest.skip('.') && rest.number() > 0
            ? new Milestone(Milestone.Type.RETRY_FINISHED)
            : null;
      }
      case "Lost", "Exception" -> {
        activity.add(
            Tally.LOST_EXECUTORS, !stopping && line.text().startsWith("Lost executor ") ? 1 : 0);
        rest.skip("in ");
        boolean blameless = NOT_ITS_FAULT.matcher(line.text()).find();
        task(time, rest, blameless ? Outcome.ABANDONED : Outcome.FAILED);
      }
      case "Job" -> {
        return rest.number() >= 0 && rest.skip(" finished")
            ? new Milestone(Milestone.Type.JOB_FINISHED)
            : null;
      }
      case "Adding" -> {
        long stage = rest.skip("task set ") ? rest.number() : Cursor.NONE;
        return stage >= 0 && rest.skip(".0 ")
            ? new Milestone(Milestone.Type.STAGE_BEGAN, (int) stage)
            : null;
      }
      case "ShuffleMapStage", "ResultStage" -> {
        return stageEnded(line.text(), rest);
      }
      case "Invoking" -> {
        if (rest.skip("stop() from shutdown hook")) {
          stopping = true;
          return new Milestone(Milestone.Type.STOPPING);
        }
      }
      case "Submitting" -> stageSubmitted(rest);
      case "Getting" ->
          loadSize(line, rest.number() >= 0 && rest.skip(" ("), rest, TaskLoad::plusShuffle);
      case "Thread" -> {
        boolean atSize = rest.skipPast(" spilling ") && rest.skipPast(" of ");
        loadSize(line, atSize, rest, TaskLoad::plusSpill);
      }
      case "Reading", "TID:" -> fileRead(line, rest);
      case "Added" -> {
        Tally tally =
            rest.skip("rdd_")
                ? Tally.CACHED_BYTES
                : rest.skip("taskresult_") ? Tally.RESULT_BYTES : null;
        if (tally != null && rest.skipPast(" (size: ")) {
          activity.add(tally, Math.max(0, rest.size()));
        }
      }
      case "MemoryStore" -> {
        if (rest.skip("started with capacity ")) {
          activity.set(Tally.MANAGED_MEMORY, Math.max(0, rest.size()));
        }
      }
      case "Not", "Persisting" ->
          activity.add(
              Tally.CACHE_OVERFLOWS,
              rest.skip("enough space to cache rdd_") || rest.skip("block rdd_") ? 1 : 0);
      case "No" ->
          activity.add(
              Tally.UNPARTITIONED_WINDOWS, rest.skip("Partition Defined for Window") ? 1 : 0);
      case "Pushed" -> activity.add(Tally.PLANNED_SCANS, rest.skip("Filters:") ? 1 : 0);
      case "Listing" -> {
        if (rest.skip("leaf files")) {
          activity.set(Tally.LISTING_FILES, 1);
        }
      }
      case "It" -> {
        long millis = rest.skip("took ") ? rest.number() : Cursor.NONE;
        // After a long listing the driver goes on to index all that it found.
        if (rest.skipPast("to list leaf files")) {
          activity.set(Tally.LISTING_FILES, millis >= LONG_LISTING_MILLIS ? 1 : 0);
          listed = true;
        }
      }
      case "Streaming" ->
          activity.add(Tally.STREAMING_BATCHES, rest.skip("query made progress") ? 1 : 0);
      default -> {}
    }
    return null;
  }

  Activity build() {
    return activity.build(Plans.NONE);
  }

  /** "4 missing tasks from ResultStage 2 (MapPartitionsRDD[1] at count at /tmp/a.py:3)". */
  private void stageSubmitted(Cursor rest) {
    long tasks = rest.number();
    boolean submits = tasks >= 0 && rest.skip(" missing tasks from ");
    boolean result = rest.sees("ResultStage");
    long stage = submits && rest.skipPast(" ") ? rest.number() : Cursor.NONE;
    if (stage >= 0 && rest.skipPast("] at ")) {
      activity.stage(
          StageInfo.of((int) stage, (int) tasks, Set.of(), rest.rest().toString(), false)
              .with(StageInfo.Trait.RESULT, result));
      activity.set(Tally.RESULT_BYTES, 0);
      activity.set(Tally.PLANNED_SCANS, 0);
      if (listed) {
        activity.set(Tally.LISTING_FILES, 0);
        listed = false;
      }
    }
  }

  /** "2 (count at /tmp/a.py:3) finished in 3 s", or "failed in". */
  private @Nullable Milestone stageEnded(String text, Cursor rest) {
    int stage = (int) rest.number();
    if (stage < 0 || !rest.skip(" (")) {
      return null;
    }
    if (text.contains(") failed in")) {
      return new Milestone(Milestone.Type.STAGE_FAILED, stage);
    }
    if (!text.contains(") finished in")) {
      return null;
    }
    activity.stage(StageInfo.of(stage, 0, Set.of(), "", true));
    return new Milestone(Milestone.Type.STAGE_FINISHED, stage);
  }

  /** "task 5.1 in stage 3.0 (TID 9) (host, executor 2, partition 5, …". */
  private @Nullable TaskSample task(long time, Cursor rest, Outcome outcome) {
    long index = rest.skip("task ") ? rest.number() : Cursor.NONE;
    long stage =
        index >= 0 && rest.skip('.') && rest.number() >= 0 && rest.skip(" in stage ")
            ? rest.number()
            : Cursor.NONE;
    long stageAttempt = stage >= 0 && rest.skip('.') ? rest.number() : Cursor.NONE;
    long id = stageAttempt >= 0 && rest.skip(" (TID ") ? rest.number() : Cursor.NONE;
    if (id < 0) {
      return null;
    }
    int lineEnd = rest.position() + 200;
    long executor = Cursor.NONE;
    while (executor < 0 && rest.skipPast("executor ") && rest.position() < lineEnd) {
      executor = rest.number();
    }
    // In a stage's first attempt, a task's index is its partition.
    long partition =
        executor >= 0 && rest.skip(", partition ")
            ? rest.number()
            : stageAttempt == 0 ? index : Cursor.NONE;

    String where = executor < 0 ? "" : Long.toString(executor);
    long start = outcome == Outcome.RUNNING ? time : 0;
    TaskSample task =
        new TaskSample(
            id, (int) stage, (int) partition, where, outcome, start, time - start, TaskLoad.NONE);
    activity.task(task);
    running.remove(Long.valueOf(id));
    return task;
  }

  /** "File path: s3://b/a.csv, range: 0-9", after a task's id on Glue. */
  private void fileRead(LineHeader line, Cursor rest) {
    if (rest.number() >= 0) {
      rest.skip(" - Reading ");
    }
    boolean isFile = rest.skip("File path: ") || rest.skip("current file: path: ");
    int start = rest.position();
    if (isFile && rest.skipPast(", range: ")) {
      String file = rest.text(start, rest.position() - ", range: ".length());
      long from = rest.number();
      long to = rest.skip('-') ? rest.number() : Cursor.NONE;
      load(line, load -> from < 0 || to < from ? load : load.plusFile(file, to - from));
    }
  }

  private void loadSize(
      LineHeader line, boolean atSize, Cursor rest, BiFunction<TaskLoad, Long, TaskLoad> add) {
    long bytes = atSize ? rest.size() : Cursor.NONE;
    if (bytes >= 0) {
      load(line, load -> add.apply(load, bytes));
    }
  }

  /**
   * Credits a size to its task. Some layouts name the thread. In the others, tasks that run side by
   * side get one size each, in turn: that may swap two tasks' sizes, but never adds them up.
   */
  private void load(LineHeader line, UnaryOperator<TaskLoad> change) {
    Matcher thread = THREAD.matcher(line.thread());
    if (thread.find()) {
      activity.load(Long.parseLong(requireNonNullElse(thread.group(1), thread.group(2))), change);
    } else if (running.size() == 1) {
      activity.load(running.get(0), change);
    } else if (!running.isEmpty()) {
      long id =
          running.stream()
              .filter(task -> activity.loadOf(task).bytesRead() == 0)
              .findFirst()
              .orElse(running.get(running.size() - 1));
      activity.load(id, load -> load.merge(change.apply(TaskLoad.NONE)));
    }
  }
}
