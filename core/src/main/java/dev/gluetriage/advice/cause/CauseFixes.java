package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.cause.Blocked;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.Explanation.Variant;
import dev.gluetriage.patch.LoopCheckpoint;
import dev.gluetriage.patch.Removals;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The fixes of each cause. The first leaves the output as it would have been, or only reads. */
public final class CauseFixes {
  private CauseFixes() {}

  /** Takes what ran out. Empty where a rule's own fixes are the right ones. */
  public static Optional<FixList> of(Explanation why, Kind kind, Job job) {
    FixContext context = new FixContext(job, kind, why);
    FixList list =
        switch (why.cause()) {
          // A rule can tell a full heap from a result limit.
          case COLLECT ->
              why.variant() == Variant.STATED_BY_RULE
                  ? context.list()
                  : context.list(
                      context.fix("cause-fixes.collect.keep-off"), WorkerFixes.moreMemory(job));
          case BROADCAST -> broadcast(context);
          case LARGE_PLAN -> largePlan(context);
          case SKEW -> SkewFixes.of(context);
          case JOIN_EXPLOSION ->
              why.variant() == Variant.PANDAS ? pandasMerge(context) : joinExplosion(context);
          case CROSS_JOIN ->
              context.list(context.fix("cause-fixes.cross-join.equality"), context.larger());
          case EXPLODE ->
              context.list(
                  context.fix("cause-fixes.explode.find"),
                  context.fix("cause-fixes.explode.select"),
                  context.fix("cause-fixes.explode.bound"));
          case BLOCKED -> blocked(context);
          case LOOP ->
              context.list(
                  context.fix("cause-fixes.loop.one-operation"),
                  context.fix("cause-fixes.loop.cheaper"),
                  context.fix("cause-fixes.loop.longer"));
          case UDF -> udf(context);
          case FEW_PARTITIONS -> PartitionFixes.fewPartitions(context);
          case UNSPLITTABLE_INPUT ->
              context.list(PartitionFixes.splitInput(context), context.larger());
          case CACHE -> context.list(noCache(context), context.larger());
          case SHUFFLE_VOLUME ->
              context.list(
                  SettingFixes.s3Shuffle(job),
                  context.fix("cause-fixes.shuffle-volume.filter"),
                  WorkerFixes.moreWorkers(job, Words.of("cause-fixes.shuffle-volume.more-workers")),
                  WorkerFixes.moreDisk(job));
          case UNDERSIZED -> PartitionFixes.undersized(context);
          case SMALL_FILES, PYTHON_MEMORY, UNDETERMINED -> context.list();
        };
    return list.fixes().stream().allMatch(Fix::changesOutput)
        ? Optional.empty()
        : Optional.of(list);
  }

  private static FixList broadcast(FixContext context) {
    Job job = context.job();
    boolean raised = SettingFixes.raisedBroadcastThreshold(job);
    Optional<Fix> setting = SettingFixes.noAutoBroadcast(job);
    Optional<Fix> last =
        context.kind() == Kind.TIMEOUT_BROADCAST
            ? SettingFixes.longerBroadcastTimeout(job)
            : context.fix("cause-fixes.broadcast.less");
    if (context.step(Operation.BROADCAST).isPresent()) {
      Optional<Fix> unhint =
          context
              .patch((step, flow) -> Removals.broadcastHint(step), "cause-fixes.broadcast.patch")
              .or(() -> context.fix("cause-fixes.broadcast.by-hand"));
      return context.list(unhint, setting.filter(unused -> raised), last);
    }
    // A script that was read and leads to no hint has none to remove.
    boolean mayBeHinted = context.step().isEmpty() && context.mayHave(Operation.BROADCAST);
    Optional<Fix> unhint = context.fix("cause-fixes.broadcast.any").filter(unused -> mayBeHinted);
    return raised ? context.list(setting, unhint, last) : context.list(unhint, setting, last);
  }

  private static FixList largePlan(FixContext context) {
    Optional<Fix> checkpoint = checkpoint(context);
    return context.step(Operation.UNION).isEmpty()
        ? context.list(checkpoint, context.fix("cause-fixes.large-plan.no-loop"))
        : context.list(
            checkpoint.filter(fix -> fix.patch() != null),
            context.fix("cause-fixes.large-plan.no-unions"),
            context.fix("cause-fixes.large-plan.batches"));
  }

  /** A local checkpoint is lost with its executor, and Spark cannot compute it again. */
  private static Optional<Fix> checkpoint(FixContext context) {
    return context.job().mayLoseExecutors() || !context.job().run().jobKnown()
        ? context.fix("cause-fixes.large-plan.in-s3")
        : context
            .patch(LoopCheckpoint::of, "cause-fixes.large-plan.patch")
            .or(() -> context.fix("cause-fixes.large-plan.by-hand"));
  }

  private static FixList joinExplosion(FixContext context) {
    Flow flow = context.job().script().flow().orElse(null);
    Step join = context.step().orElse(null);
    boolean keepsOne =
        flow != null
            && flow.all(Operation.WINDOW).anyMatch(window -> window.lineage().contains(join));
    return context.list(
        context.query("cause-fixes.join-explosion.count", Stream.of(Side.values())),
        context.fix("cause-fixes.join-explosion.range").filter(unused -> keepsOne),
        context.fix("cause-fixes.join-explosion.condition"),
        context.fix("cause-fixes.join-explosion.one-row"));
  }

  /** What mends the merge comes before more memory, which seldom holds an exploded result. */
  private static FixList pandasMerge(FixContext context) {
    return new FixList(
        Stream.of("count", "mend", "room")
            .flatMap(name -> context.fix("cause-fixes.join-explosion.pandas." + name).stream())
            .toList(),
        List.of());
  }

  private static FixList udf(FixContext context) {
    return context.list(
        context.fix("cause-fixes.udf.less"),
        context.why().variant() == Variant.TASKS_WAITING
            ? WorkerFixes.moreWorkers(context.job(), Words.of("cause-fixes.undersized.sooner"))
            : context.fix("cause-fixes.udf.spread"),
        context.fix("cause-fixes.udf.batches"));
  }

  private static FixList blocked(FixContext context) {
    Step step = context.step().orElse(null);
    boolean database =
        step != null
            && (step.option("format").equals("jdbc") || step.method().matches(".*execute\\w*"));
    return context.list(
        context.fix("cause-fixes.blocked." + (database ? "database" : "find")),
        context.fix("cause-fixes.blocked." + (Blocked.isPolling(step) ? "loop" : "call")));
  }

  private static Optional<Fix> noCache(FixContext context) {
    Step cache = context.step(Operation.CACHE).orElse(null);
    Flow flow = context.job().script().flow().orElse(null);
    boolean needed =
        flow != null
            && (cache == null ? flow.all(Operation.CACHE) : flow.usesOf(cache).stream())
                .anyMatch(one -> !Removals.canBeRecomputed(one, flow));
    return context
        .patch(Removals::cache, "cause-fixes.cache.patch")
        .or(() -> context.fix("cause-fixes.cache.by-hand"))
        .filter(unused -> cache != null || context.mayHave(Operation.CACHE))
        .map(fix -> needed ? fix.changingOutput() : fix);
  }
}
