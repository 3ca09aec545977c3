package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.Plans;
import dev.gluetriage.activity.RunWork;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.StagePlan;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.ScriptReading;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Ties a stage of a successful run to its line, with the searches that a failure's causes use. */
public final class SlowStage {
  private SlowStage() {}

  /** The cause, with the stage's Python function, the step that its shuffle feeds, or its read. */
  public static Explanation blame(
      Cause cause, RunWork.Stage stage, Activity activity, ScriptReading script) {
    StageInfo info = stage.info();
    StagePlan plan = activity.work().plans().get(info.id());
    Plans plans = plan == null ? Plans.NONE : new Plans(plan.query(), Map.of(info.id(), plan));
    Integer line = info.line() > 0 ? info.line() : null;
    CulpritSearch search = new CulpritSearch(script, plans, line, "");
    StageProfile profile = StageProfile.of(info.id(), activity, stage.end());
    Failure failure =
        new Failure(
            Kind.TIMEOUT_JOB,
            null,
            info.id(),
            activity,
            false,
            search,
            null,
            false,
            0,
            stage.end());
    Optional<CulpritStep> step;
    if (cause == Cause.SKEW) {
      step = Skew.culprit(failure, profile);
    } else if (cause == Cause.UDF && profile.has(".*(?:Python|Pandas).*")) {
      step = SlowUdf.culprit(failure, profile);
    } else if (stage.effort().shuffleBytes() > 0) {
      step = ShuffleReader.inPlan(search, profile);
    } else {
      step = read(search, profile);
    }
    return Explanation.of(cause, true, "", profile).with(step.orElse(null));
  }

  private static Optional<CulpritStep> read(CulpritSearch search, StageProfile stage) {
    Set<String> scanned = Sources.keys(search.operators(stage, ".*Scan.*").map(PlanNode::source));
    return search.theOne(
        search
            .upstream(Operation.READ)
            .filter(read -> scanned.contains(Sources.key(read.target()))));
  }

  /** The names of what the stage's rows come from, without the dates in their paths. */
  public static Set<String> tables(RunWork.Stage stage) {
    return new TreeSet<>(Sources.keys(stage.sources().stream()));
  }
}
