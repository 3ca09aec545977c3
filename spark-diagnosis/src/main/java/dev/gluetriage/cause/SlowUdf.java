package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.patch.Narrowing;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** At the time-out, even tasks were still passing their rows through a Python function. */
final class SlowUdf {
  private static final String OPERATORS = "\\w+EvalPython\\w*|\\w+In(?:Pandas|Arrow)";

  private SlowUdf() {}

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage();
    Failure failure = failed.failure();
    long millis = failure.endOfRun() - failure.activity().began(id -> id == stage.info().id());
    if (!failed.slow()
        || millis < failure.runMillis() / 3
        || failed.hasStraggler()
        || failed.stuck().stream().anyMatch(failed.farAbove())
        || stage.has("Coalesce")
        || !runsPython(stage, failure)
        || narrowed(stage, failure)) {
      return Optional.empty();
    }
    String progress = stage.size() == 0 || stage.sampled() ? "" : stage.progress();
    String time = stage.sampled() ? "" : Sizes.seconds(millis / 1000);
    boolean waiting = stage.size() > stage.partitions().size();
    return failed
        .found(Cause.UDF, false, Words.of("causes.udf", "progress", progress, "time", time))
        .map(why -> waiting ? why.as(Variant.TASKS_WAITING) : why);
  }

  private static boolean runsPython(StageProfile stage, Failure failure) {
    boolean logged = failure.activity().tally(Tally.PYTHON_STAGE) == stage.info().id() + 1L;
    // A stage also lists what filled a cache that it reads.
    if (stage.has(OPERATORS) && (logged || !stage.has("InMemoryTableScan"))) {
      return true;
    }
    // Python also runs, briefly, for a DataFrame that is made from a list.
    List<Step> functions = functions(failure);
    if (logged || stage.has("PythonRDD")) {
      return !functions.isEmpty() || failure.search().flow().isEmpty();
    }
    // Python's time is logged as a task ends. Until then, only a first stage is sure to hold it.
    return stage.info().operators().isEmpty()
        && stage.finished().isEmpty()
        && !stage.readsShuffle()
        && functions.stream().anyMatch(SlowUdf::followsItsRead);
  }

  private static boolean followsItsRead(Step function) {
    return function
        .upstream(
            Operation.JOIN,
            Operation.GROUP,
            Operation.WINDOW,
            Operation.REPARTITION,
            Operation.DISTINCT,
            Operation.SORT)
        .findAny()
        .isEmpty();
  }

  private static boolean narrowed(StageProfile stage, Failure failure) {
    return failure
        .search()
        .upstream(Operation.COALESCE, Operation.REPARTITION)
        .anyMatch(step -> stage.size() == 1 && Narrowing.leavesFew(step, 1));
  }

  static Optional<CulpritStep> culprit(Failure failure, @Nullable StageProfile stage) {
    boolean shuffled = stage != null && stage.readsShuffle();
    List<Step> fitting =
        CulpritSearch.best(functions(failure), step -> shuffled && followsItsRead(step) ? 0 : 1);
    return failure
        .search()
        .among(fitting.stream())
        // What a frame's own method is given, such as a schema, is not the function's input.
        .map(at -> at.steps().get(0).options().isEmpty() ? at : at.on(List.of()))
        .map(SlowUdf::blamed);
  }

  /** Nothing times one function against another, so of several none is placed. */
  private static CulpritStep blamed(CulpritStep at) {
    return at.steps().size() == 1
        ? at.finding(Words.of("culprit.udf.one", "line", at.where()))
        : CulpritStep.of(Operation.UDF, List.of(), null, Confidence.NONE)
            .finding(Words.of("culprit.udf.several", "line", at.where()));
  }

  /** The Python functions behind the actions that may have been running. */
  private static List<Step> functions(Failure failure) {
    CulpritSearch search = failure.search();
    List<Step> pending = Blocked.afterLastMessage(failure);
    List<Step> lineage =
        CulpritSearch.best(search.failing(), action -> pending.contains(action) ? 1 : 0).stream()
            .flatMap(action -> action.lineage().stream())
            .toList();
    Stream<Step> inSql =
        search.steps().stream()
            .filter(step -> step.method().equals(Step.REGISTER))
            .filter(udf -> lineage.stream().anyMatch(by -> by.sql().contains(udf.target() + "(")));
    return Stream.concat(lineage.stream().filter(Step::callsOwnFunction), inSql)
        .filter(step -> !step.site().file().isScala())
        .toList();
  }
}
