package dev.gluetriage.log;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.Activity;
import dev.gluetriage.evidence.Activity.Tally;
import dev.gluetriage.evidence.ActivityBuilder;
import dev.gluetriage.evidence.Sizes;
import dev.gluetriage.evidence.StageInfo;
import dev.gluetriage.evidence.TaskLoad;
import dev.gluetriage.evidence.TaskSample;
import dev.gluetriage.evidence.TaskSample.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers tasks, their sizes and their stages from one stream's routine lines. */
final class ActivityNotes {
  /** How the lines start that it needs: those that every task logs, and the others. */
  static final List<String> TASK_STARTS =
      List.of(
          "Starting task ",
          "Running task ",
          "Finished task ",
          "Getting ",
          "Reading ",
          "TID: ",
          "Thread ");

  static final List<String> OTHER_STARTS =
      List.of(
          "Lost ",
          "Exception in task ",
          "Submitting ",
          "ShuffleMapStage",
          "ResultStage",
          "Added rdd_",
          "Added taskresult",
          "MemoryStore started",
          "Not enough space",
          "Persisting block",
          "No Partition",
          "Listing leaf",
          "It took");

  private static final String TASK =
      "task (\\d{1,9})\\.\\d++ in stage (\\d{1,9})\\.(\\d++) \\(TID (\\d{1,18})";
  private static final String SIZE = "(\\d{1,9}(?:\\.\\d++)?) ([BKMGT])";
  private static final Pattern TASK_LINE =
      Pattern.compile("(Starting|Running|Finished|Lost|Exception in) " + TASK);
  private static final Pattern PLACEMENT =
      Pattern.compile("executor (\\d++)(?:, partition (\\d{1,9}))?");
  private static final Pattern THREAD =
      Pattern.compile("\\(TID (\\d{1,18})\\)|for task (\\d{1,18})$");
  private static final Pattern SHUFFLE = Pattern.compile("Getting \\d++ \\(" + SIZE);
  private static final Pattern FILE =
      Pattern.compile(
          "(?:TID: \\d++ - )?Reading (?:File|current file:) path: (\\S{1,1000}), range: (\\d{1,18})-(\\d{1,18})");
  private static final Pattern SPILL =
      Pattern.compile("Thread \\d++ spilling (?:sort data|in-memory map) of " + SIZE);
  private static final Pattern SUBMITTED =
      Pattern.compile(
          "Submitting (\\d{1,9}) missing tasks from \\w++ (\\d{1,9}) \\(.{0,300}?\\[\\d++] at (.*+)");
  private static final Pattern STAGE_DONE =
      Pattern.compile("(?:ShuffleMap|Result)Stage (\\d{1,9}) \\(.{0,500}\\) finished in");
  private static final Pattern BLOCK =
      Pattern.compile(
          "Added (rdd|taskresult)_\\S++ (?:in memory|on disk) on \\S++ \\(size: " + SIZE);
  private static final Pattern MEMORY =
      Pattern.compile("MemoryStore started with capacity " + SIZE);
  private static final int MAX_RUNNING = 256;

  private final ActivityBuilder activity = new ActivityBuilder();

  /** The tasks that this executor has begun and not ended, oldest first. */
  private final List<Long> running = new ArrayList<>();

  void accept(long time, LineHeader line) {
    String text = line.text();
    switch (text.substring(0, Math.max(0, text.indexOf(' ')))) {
      case "Starting", "Running", "Finished", "Lost", "Exception" -> task(time, text);
      case "Getting" ->
          on(SHUFFLE, text, found -> load(line, load -> load.plusShuffle(size(found, 1))));
      case "Reading", "TID:" ->
          on(
              FILE,
              text,
              found ->
                  load(
                      line,
                      load ->
                          load.plusFile(
                              found.group(1),
                              Long.parseLong(found.group(3)) - Long.parseLong(found.group(2)))));
      case "Thread" -> on(SPILL, text, found -> load(line, load -> load.plusSpill(size(found, 1))));
      case "Submitting" -> on(SUBMITTED, text, this::submitted);
      case "ShuffleMapStage", "ResultStage" ->
          on(
              STAGE_DONE,
              text,
              found ->
                  activity.stage(
                      StageInfo.of(Integer.parseInt(found.group(1)), 0, Set.of(), "", true)));
      case "Added" ->
          on(
              BLOCK,
              text,
              found ->
                  activity.add(
                      found.group(1).equals("rdd") ? Tally.CACHED_BYTES : Tally.RESULT_BYTES,
                      size(found, 2)));
      case "MemoryStore" ->
          on(MEMORY, text, found -> activity.set(Tally.MANAGED_MEMORY, size(found, 1)));
      case "Not", "Persisting" ->
          activity.add(
              Tally.CACHE_OVERFLOWS,
              text.startsWith("Not enough space to cache rdd_")
                      || text.startsWith("Persisting block rdd_")
                  ? 1
                  : 0);
      case "No" ->
          activity.add(
              Tally.UNPARTITIONED_WINDOWS,
              text.startsWith("No Partition Defined for Window") ? 1 : 0);
      case "Listing", "It" -> listing(text);
      default -> {}
    }
  }

  /** Lines about tasks were left out here, so those under way would never be told in full. */
  void skipped() {
    activity.forgetRunning();
    activity.set(Tally.TASKS_SKIPPED, 1);
    running.clear();
  }

  Activity build() {
    return activity.build(Set.of());
  }

  private void listing(String text) {
    if (text.startsWith("Listing leaf files") || text.contains("to list leaf files")) {
      activity.set(Tally.LISTING_FILES, text.startsWith("Listing") ? 1 : 0);
    }
  }

  private void submitted(MatchResult found) {
    activity.stage(
        StageInfo.of(
            Integer.parseInt(found.group(2)),
            Integer.parseInt(found.group(1)),
            Set.of(),
            found.group(3),
            false));
    activity.set(Tally.RESULT_BYTES, 0);
  }

  private void task(long time, String text) {
    Matcher task = TASK_LINE.matcher(text);
    if (!task.lookingAt()) {
      activity.add(Tally.LOST_EXECUTORS, text.startsWith("Lost executor ") ? 1 : 0);
      return;
    }
    Outcome outcome =
        switch (task.group(1)) {
          case "Starting", "Running" -> Outcome.RUNNING;
          case "Finished" -> Outcome.FINISHED;
          default ->
              text.contains("FetchFailed")
                      || text.contains("TaskKilled")
                      || text.contains("unrelated to the running tasks")
                  ? Outcome.ABANDONED
                  : Outcome.FAILED;
        };
    Matcher where =
        PLACEMENT.matcher(text).region(task.end(), Math.min(text.length(), task.end() + 200));
    boolean placed = where.find();
    // In a stage's first attempt, a task's index is its partition.
    String partition =
        placed && where.group(2) != null
            ? where.group(2)
            : task.group(4).equals("0") ? task.group(2) : "-1";
    Long id = Long.valueOf(task.group(5));
    boolean starts = outcome == Outcome.RUNNING;
    activity.task(
        new TaskSample(
            id,
            Integer.parseInt(task.group(3)),
            Integer.parseInt(partition),
            placed ? where.group(1) : "",
            outcome,
            starts ? time : 0,
            starts ? 0 : time,
            TaskLoad.NONE));
    running.remove(id);
    if (task.group(1).equals("Running") && running.add(id) && running.size() > MAX_RUNNING) {
      running.remove(0);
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

  private static void on(Pattern pattern, String text, Consumer<MatchResult> action) {
    Matcher found = pattern.matcher(text);
    if (found.lookingAt()) {
      action.accept(found);
    }
  }

  private static long size(MatchResult found, int group) {
    return Sizes.parse(found.group(group), found.group(group + 1));
  }
}
