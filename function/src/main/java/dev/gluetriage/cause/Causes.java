package dev.gluetriage.cause;

import dev.gluetriage.evidence.StageInfo;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import java.util.Optional;

/** Says why memory, disk or time ran out. */
public final class Causes {
  private Causes() {}

  public static Explanation explain(Case failure) {
    if (failure.kind() == Kind.MEMORY_DRIVER) {
      return DriverCauses.explain(failure).orElse(Explanation.UNDETERMINED);
    }
    Optional<StageProfile> stage =
        Optional.ofNullable(failure.stage())
            .or(() -> failure.runningStage().map(StageInfo::id))
            .map(id -> StageProfile.of(id, failure.activity(), failure.endOfRun()));
    Explanation stated = failure.stated();
    if (stated != null) {
      return new Explanation(
          stated.cause(), stated.confidence(), stated.text(), stage.orElse(null));
    }
    if (stage.isEmpty() && failure.kind() == Kind.TIMEOUT_JOB) {
      return DriverCauses.whileIdle(failure)
          .or(() -> fromMetrics(failure))
          .orElse(Explanation.UNDETERMINED);
    }
    return stage
        .flatMap(profile -> new StageCauses(failure, profile).explain())
        .or(() -> fromMetrics(failure))
        .orElse(new Explanation(Cause.UNDETERMINED, Confidence.NONE, "", stage.orElse(null)));
  }

  /** The metric goes by durations, which also differ for other reasons. */
  private static Optional<Explanation> fromMetrics(Case failure) {
    return failure
        .metrics()
        .skewness()
        .filter(skewness -> skewness >= 1)
        .map(
            skewness ->
                new Explanation(
                    Cause.SKEW,
                    Confidence.LIKELY,
                    "Glue's skewness metric shows a task that took over 10 times the median",
                    null));
  }
}
