package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The run's time went to many short Spark jobs, which a loop starts. */
final class Loop {
  private static final int MANY = 20;

  /** One write to a lake table, or one model's training, can start dozens of jobs. */
  private static final int VERY_MANY = 50;

  private static final long BRIEF_MILLIS = 10_000;

  private Loop() {}

  static Optional<Explanation> atTimeOut(Failure failure) {
    Activity activity = failure.activity();
    long filled = inShortStages(failure);
    if (filled == 0
        || filled < failure.runMillis() / 2
        || activity.tally(Tally.STREAMING_BATCHES) > 0) {
      return Optional.empty();
    }
    CulpritSearch search = failure.search();
    List<Step> looped = looped(failure);
    boolean sampled =
        activity.tally(Tally.TASKS_SKIPPED) > 0 && activity.tally(Tally.EVENT_LOG) == 0;
    IntSummaryStatistics ids =
        activity.stages().keySet().stream().mapToInt(id -> id).summaryStatistics();
    long jobs =
        activity.tally(Tally.ACTIONS)
            * (sampled ? (ids.getMax() + 1) / (ids.getMax() - ids.getMin() + 1) : 1);
    long once = search.steps().stream().filter(step -> startsJob(step) && !step.repeats()).count();
    boolean seen = looped.stream().anyMatch(step -> stagesOf(step, failure) > 0);
    if (jobs - once < (seen ? MANY : VERY_MANY) || !search.script().mayHave(looped::contains)) {
      return LargePlan.inManyStages(failure);
    }
    if (LargePlan.growsUnder(looped, search)) {
      return Explanation.when(true, Cause.LARGE_PLAN, false, Words.of("causes.large-plan.rounds"));
    }
    String text = Words.of("causes.loop", "count", sampled ? "" : Sizes.count(jobs));
    Explanation why =
        Explanation.of(Cause.LOOP, seen && !sampled && jobs - once >= VERY_MANY, text, null);
    // Jobs that run side by side take longer than their pace suggests.
    long open = activity.stages().values().stream().filter(stage -> !stage.finished()).count();
    boolean brief = filled / jobs < BRIEF_MILLIS && open < FailedStage.FEW;
    return Optional.of(brief ? why.as(Variant.BRIEF_JOBS) : why);
  }

  /**
   * The time that went to stages of under a tenth of the run each, if they lasted to its end. Of a
   * long run only the latest stages are known, and they stand for the others.
   */
  private static long inShortStages(Failure failure) {
    List<Map.Entry<Integer, Long>> starts =
        failure.activity().tasks().values().stream()
            .filter(task -> task.start() > 0)
            .collect(Collectors.toMap(TaskSample::stage, TaskSample::start, Math::min))
            .entrySet()
            .stream()
            .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
            .toList();
    long longest = failure.runMillis() / 10;
    if (starts.size() <= FailedStage.FEW
        || failure.endOfRun() - starts.get(0).getValue() > longest) {
      return 0;
    }
    long millis = 0;
    long stages = 1;
    for (int i = 1; i < starts.size(); i++) {
      long took = starts.get(i - 1).getValue() - starts.get(i).getValue();
      if (took <= longest) {
        millis += took;
        stages += starts.get(i - 1).getKey() - starts.get(i).getKey();
      }
    }
    return millis * (starts.get(0).getKey() + 1) / Math.max(1, stages);
  }

  static Optional<CulpritStep> culprit(Failure failure) {
    return failure.search().theOne(looped(failure).stream().map(Step::atItsLoop));
  }

  /** The repeated steps that fit the latest stages and the last message best. */
  private static List<Step> looped(Failure failure) {
    List<Step> steps = failure.search().steps();
    List<Step> polling = steps.stream().filter(Blocked::isPolling).toList();
    List<Step> said = Blocked.lastMessages(failure);
    return CulpritSearch.best(
        steps.stream()
            .filter(step -> startsJob(step) && step.repeats())
            .filter(step -> polling.stream().noneMatch(step::sharesLoop))
            .toList(),
        step -> stagesOf(step, failure) + (said.stream().anyMatch(step::sharesLoop) ? MANY : 0));
  }

  /** A read starts one to list its files or find its schema. */
  private static boolean startsJob(Step step) {
    return step.operation().isAction() || step.operation() == Operation.READ;
  }

  /** How many of the latest stages it may have started. PySpark gives a line for few actions. */
  private static long stagesOf(Step step, Failure failure) {
    return failure.activity().stages().values().stream()
        .sorted(Comparator.comparingInt(StageInfo::id).reversed())
        .limit(MANY)
        .filter(
            stage ->
                stage.line() > 0
                    ? step.site().isAt(stage.file(), stage.line())
                    : stage.action().equals(step.method())
                        || (step.operation() == Operation.WRITE
                            && stage.action().matches("save.*|runJob")))
        .count();
  }
}
