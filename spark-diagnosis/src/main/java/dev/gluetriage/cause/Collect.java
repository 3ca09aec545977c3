package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.WorkerFixes;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The script pulls a whole result into the driver.
 *
 * @param statedByRule such a rule can tell a full heap from a result limit, so its own fixes stand
 */
record Collect(boolean statedByRule) implements CauseFacts {
  private static final Pattern COLLECTS =
      Pattern.compile("in (?:toPandas|collect|collectAsMap|_collect_as_arrow)\\b");
  private static final String COLLECTING = "collect\\w*|toPandas|toLocalIterator";

  static Optional<Explanation> onDriver(Failure failure) {
    Explanation stated = failure.stated();
    Optional<StageInfo> collecting =
        failure
            .lastStage()
            .filter(stage -> stage.action().matches(COLLECTING) && stage.line() > 0)
            .filter(stage -> !stage.finished() || tookMuch(failure));
    if (stated == null && collecting.isEmpty() && !failure.errorHas(COLLECTS)) {
      return Optional.empty();
    }
    StageProfile stage = collecting.map(info -> failure.profile(info.id())).orElse(null);
    String text = "";
    if (stage != null && !failure.error().contains("maxResultSize")) {
      text = stage.info().action() + "() pulls every row into the driver" + failure.received();
      if (stage.size() > stage.finished().size() && !stage.sampled()) {
        text += ", from " + stage.finished().size() + " of " + stage.size() + " tasks";
      }
    }
    boolean sure =
        stated != null
            ? stated.confidence() == Confidence.CONFIRMED
            : failure.errorHas(COLLECTS) || tookMuch(failure);
    return Optional.of(
        new Explanation(new Collect(stated != null), Explanation.confirmedIf(sure), text, stage));
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    return search.theOne(
        search.failing().stream().filter(step -> step.operation() == Operation.COLLECT));
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    return statedByRule
        ? Optional.empty()
        : FixContext.list(
            List.of("more workers, since there is only one driver"),
            FixContext.fix(
                "Keep the rows off the driver" + context.at(),
                "Join or aggregate in Spark, and write the result from the executors. To look at a few rows, use limit(20).show()."),
            WorkerFixes.moreMemory(context.job()));
  }

  private static boolean tookMuch(Failure failure) {
    long memory = failure.activity().tally(Tally.MANAGED_MEMORY);
    return memory > 0 && failure.activity().tally(Tally.RESULT_BYTES) > memory / 4;
  }
}
