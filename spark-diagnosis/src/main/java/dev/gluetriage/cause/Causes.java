package dev.gluetriage.cause;

import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why memory, disk or time ran out. Each list of tests runs from most to least telling. */
public final class Causes {
  private static final List<Function<Failure, Optional<Explanation>>> ON_THE_DRIVER =
      List.of(
          LargePlan::inPlanner,
          Broadcast::onDriver,
          Collect::onDriver,
          Broadcast::betweenStages,
          PythonMemory::onDriver);

  /** What the driver may have been busy with while no task ran. */
  private static final List<Function<Failure, Optional<Explanation>>> WHILE_IDLE =
      List.of(SmallFiles::whileListing, LargePlan::inLoop);

  private static final List<Function<Failure, Optional<Explanation>>> IDLE_AT_TIME_OUT =
      List.of(SmallFiles::whileListing, LargePlan::inLoop, Blocked::whileIdle);

  private static final List<Function<FailedStage, Optional<Explanation>>> IN_A_STAGE =
      List.of(
          Broadcast::inStage,
          UnsplittableInput::inStage,
          CrossJoin::inStage,
          Explode::inStage,
          JoinExplosion::byRowsWritten,
          FewPartitions::inStage,
          Skew::bySize,
          Cache::inStage,
          JoinExplosion::bySmallInput,
          Skew::byLoneFailure,
          ShuffleVolume::inStage,
          Undersized::inStage);

  private Causes() {}

  public static Explanation explain(Failure failure) {
    Explanation stated = failure.stated();
    if (failure.kind() == Kind.MEMORY_DRIVER) {
      // A broadcast gathers its table as collect() does, and a rule cannot tell them apart.
      return stated != null && stated.cause() != Cause.COLLECT
          ? stated
          : first(ON_THE_DRIVER, failure)
              .or(() -> first(WHILE_IDLE, failure))
              .orElse(undetermined(null, failure));
    }
    StageProfile stage =
        Optional.ofNullable(failure.stage())
            .or(() -> failure.runningStage().map(StageInfo::id))
            .map(failure::profile)
            .orElse(null);
    if (stated != null) {
      return new Explanation(stated.facts(), stated.confidence(), "", stage);
    }
    Optional<Explanation> found =
        stage != null
            ? first(IN_A_STAGE, new FailedStage(failure, stage))
            : failure.kind() == Kind.TIMEOUT_JOB
                ? first(IDLE_AT_TIME_OUT, failure)
                : Optional.empty();
    return found.or(() -> Skew.byMetric(failure)).orElse(undetermined(stage, failure));
  }

  /** A cause that a rule names, and of which nothing else is known. */
  public static Explanation stated(Cause cause, Confidence confidence) {
    return new Explanation(factsOf(cause), confidence, "", null);
  }

  /** The cause whose facts are of this class. */
  static Cause of(CauseFacts facts) {
    return Stream.of(Cause.values())
        .filter(cause -> factsOf(cause).getClass() == facts.getClass())
        .findFirst()
        .orElseThrow();
  }

  private static CauseFacts factsOf(Cause cause) {
    return switch (cause) {
      case COLLECT -> new Collect(true);
      case SMALL_FILES -> new SmallFiles();
      case BROADCAST -> new Broadcast();
      case LARGE_PLAN -> new LargePlan();
      case SKEW -> new Skew();
      case JOIN_EXPLOSION -> new JoinExplosion();
      case CROSS_JOIN -> new CrossJoin();
      case EXPLODE -> new Explode();
      case BLOCKED -> new Blocked();
      case FEW_PARTITIONS -> new FewPartitions(FewPartitions.Bottleneck.UNKNOWN);
      case UNSPLITTABLE_INPUT -> new UnsplittableInput(false);
      case CACHE -> new Cache();
      case PYTHON_MEMORY -> new PythonMemory();
      case SHUFFLE_VOLUME -> new ShuffleVolume();
      case UNDERSIZED -> new Undersized();
      case UNDETERMINED -> CauseFacts.UNDETERMINED;
    };
  }

  /** A time-out still says what was running. */
  private static Explanation undetermined(@Nullable StageProfile stage, Failure failure) {
    String running = "";
    if (stage != null && stage.size() > 0 && failure.kind() == Kind.TIMEOUT_JOB) {
      String finished = (stage.sampled() ? "at least " : "") + stage.finished().size();
      running =
          "Spark was still running it, with %s of %s tasks finished"
              .formatted(finished, stage.size());
    }
    return new Explanation(CauseFacts.UNDETERMINED, Confidence.NONE, running, stage);
  }

  private static <T> Optional<Explanation> first(
      List<Function<T, Optional<Explanation>>> tests, T failure) {
    return tests.stream().flatMap(test -> test.apply(failure).stream()).findFirst();
  }
}
