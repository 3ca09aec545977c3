package dev.gluetriage.cause;

import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.log.Trace;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keys repeat on both sides of a merge in pandas, whose result then outgrows its one process. */
final class PandasMerge {
  /** By these frames it has matched the keys, so an array's last dimension is its result's rows. */
  private static final Pattern MAKING_ROWS =
      Pattern.compile(
          "pandas\\._libs\\.join\\.|reshape/merge\\.py\", line \\d++, in (?:_reindex_and_concat|_maybe_add_join_keys|get_result\\s++result_data)");

  private static final Pattern ROWS = Pattern.compile("with shape \\((?:\\d++, )?(\\d{1,18}),?\\)");
  private static final Pattern TRACED = Pattern.compile("File \"|java\\.|MemoryError");

  /** A result of fewer rows fails only where its inputs have nearly filled the memory. */
  private static final long MANY_ROWS = 5_000_000;

  private PandasMerge() {}

  static Optional<Explanation> inOneProcess(Failure failure) {
    List<Step> merges = merges(failure);
    boolean traced = failure.errorHas(TRACED);
    Optional<Long> rows = Captures.first(ROWS, failure.search().error()).map(Long::valueOf);
    boolean explodes =
        traced
            ? failure.errorHas(MAKING_ROWS) && rows.orElse(MANY_ROWS) >= MANY_ROWS
            : !merges.isEmpty()
                && !failure.search().error().isBlank()
                && failure.runningStage().isEmpty();
    if (!explodes || (!merges.isEmpty() && merges.stream().noneMatch(PandasMerge::mayRepeatKeys))) {
      return Optional.empty();
    }
    String key = traced ? "causes.join-explosion.pandas" : "causes.join-explosion.pandas-killed";
    String text = Words.of(key, "rows", rows.map(Sizes::count).orElse(""));
    return Optional.of(Explanation.of(Cause.JOIN_EXPLOSION, false, text, null).as(Variant.PANDAS));
  }

  private static boolean mayRepeatKeys(Step merge) {
    return !merge.option("how").equals("cross") && !merge.option("validate").matches(".*(1|one).*");
  }

  static Optional<CulpritStep> culprit(Failure failure) {
    return failure
        .search()
        .among(merges(failure).stream())
        .map(at -> CulpritStep.of(Operation.JOIN, at.steps(), null, at.confidence()).on(at.keys()));
  }

  /** The traceback's; or with none, those between the script's last message and its next load. */
  private static List<Step> merges(Failure failure) {
    if (!failure.errorHas(TRACED)) {
      return Blocked.afterLastMessage(failure).stream()
          .takeWhile(step -> step.operation() == Operation.CALL && step.reads().isEmpty())
          .takeWhile(step -> !step.method().matches("(?i).*(?:read|fetch|download|get_object).*"))
          .filter(step -> step.method().equals(Step.MERGE))
          .toList();
    }
    Trace.PythonFrame frame =
        Trace.parse(failure.search().error()).pythonFrames().stream()
            .filter(one -> !one.inLibrary())
            .reduce((outer, inner) -> inner)
            .orElse(new Trace.PythonFrame("", 0, "", ""));
    // In a chain over several lines, older Pythons give the first line and newer ones the call's.
    return CulpritSearch.best(
        failure.search().steps().stream()
            .filter(step -> step.method().equals(Step.MERGE))
            .filter(step -> step.site().isAt(frame.fileName(), frame.line()))
            .toList(),
        step -> step.site().line() == frame.line() ? 1 : 0);
  }
}
