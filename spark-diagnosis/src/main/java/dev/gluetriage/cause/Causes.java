package dev.gluetriage.cause;

import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says why memory, disk or time ran out. Each list of tests runs from most to least telling. */
public final class Causes {
  private static final List<Function<Failure, Optional<Explanation>>> ON_THE_DRIVER =
      List.of(
          LargePlan::inPlanner,
          Broadcast::onDriver,
          DriverLoad::collecting,
          DriverLoad::listing,
          LargePlan::inLoop);

  private static final List<Function<Failure, Optional<Explanation>>> IDLE_AT_TIME_OUT =
      List.of(DriverLoad::listing, LargePlan::inLoop, Blocked::whileIdle);

  private static final List<Function<FailedStage, Optional<Explanation>>> IN_A_STAGE =
      List.of(
          Broadcast::inStage,
          UnsplittableInput::inStage,
          CrossJoin::inStage,
          Explode::inStage,
          JoinExplosion::byRowsWritten,
          SlowUdf::inStage,
          FewPartitions::inStage,
          Skew::bySize,
          Cache::inStage,
          JoinExplosion::bySmallInput,
          Skew::byLoneFailure,
          EvenLoad::shuffleVolume,
          EvenLoad::undersized);

  private Causes() {}

  public static Explanation explain(Failure failure) {
    Optional<Explanation> inTheScript =
        switch (failure.kind()) {
          case MEMORY_DRIVER, MEMORY_PYTHON_SHELL -> PandasMerge.inOneProcess(failure);
          case TIMEOUT_JOB -> Loop.atTimeOut(failure);
          default -> Optional.empty();
        };
    return inTheScript.orElseGet(() -> inSpark(failure));
  }

  private static Explanation inSpark(Failure failure) {
    Explanation stated = failure.stated();
    if (failure.kind() == Kind.MEMORY_DRIVER) {
      // A broadcast gathers its table as collect() does, and a rule cannot tell them apart.
      return stated != null && stated.cause() != Cause.COLLECT
          ? stated
          : first(ON_THE_DRIVER, failure).orElseGet(() -> undetermined(null, failure));
    }
    StageProfile stage =
        Optional.ofNullable(failure.stage())
            .or(() -> failure.runningStage().map(StageInfo::id))
            .map(failure::profile)
            .orElse(null);
    if (stated != null) {
      return new Explanation(
          stated.cause(), stated.variant(), stated.confidence(), stated.clause(), stage, null);
    }
    Optional<Explanation> found =
        stage != null
            ? first(IN_A_STAGE, new FailedStage(failure, stage))
            : failure.kind() == Kind.TIMEOUT_JOB
                ? first(IDLE_AT_TIME_OUT, failure)
                : Optional.empty();
    return found.or(() -> Skew.byMetric(failure)).orElseGet(() -> undetermined(stage, failure));
  }

  /** The operation that brought the cause about, if the plan or the script shows that. */
  public static Optional<CulpritStep> culprit(Explanation why, Failure failure) {
    CulpritSearch search = failure.search();
    StageProfile stage = why.stage();
    return switch (why.cause()) {
      case COLLECT -> DriverLoad.collect(failure);
      case SMALL_FILES -> DriverLoad.read(search);
      case PYTHON_MEMORY ->
          failure.kind() == Kind.MEMORY_DRIVER
              ? DriverLoad.collect(failure)
              : search.theOne(search.upstream(Operation.UDF));
      case BROADCAST -> Broadcast.culprit(failure);
      case LARGE_PLAN -> LargePlan.culprit(search);
      case SKEW -> Skew.culprit(failure, stage);
      case JOIN_EXPLOSION ->
          why.variant() == Explanation.Variant.PANDAS
              ? PandasMerge.culprit(failure)
              : JoinExplosion.culprit(failure, stage);
      case CROSS_JOIN -> CrossJoin.culprit(search, stage);
      case EXPLODE -> Explode.culprit(search, stage);
      case BLOCKED -> Blocked.culprit(failure);
      case LOOP -> Loop.culprit(failure);
      case UDF -> SlowUdf.culprit(failure, stage);
      case FEW_PARTITIONS -> FewPartitions.culprit(failure, why);
      case UNSPLITTABLE_INPUT -> UnsplittableInput.culprit(search, why);
      case CACHE -> Cache.culprit(search);
      case SHUFFLE_VOLUME -> EvenLoad.shuffle(failure, stage);
      case UNDERSIZED -> ShuffleReader.inPlan(search, stage);
      case UNDETERMINED -> Optional.empty();
    };
  }

  /** A time-out still says what was running. */
  private static Explanation undetermined(@Nullable StageProfile stage, Failure failure) {
    String text =
        stage == null || stage.size() == 0 || failure.kind() != Kind.TIMEOUT_JOB
            ? ""
            : Words.of(
                "causes.undetermined", "sampled", stage.sampled(), "progress", stage.progress());
    return Explanation.of(Cause.UNDETERMINED, false, text, stage).atMost(Confidence.NONE);
  }

  private static <T> Optional<Explanation> first(
      List<Function<T, Optional<Explanation>>> tests, T failure) {
    return tests.stream().flatMap(test -> test.apply(failure).stream()).findFirst();
  }
}
