package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.patch.Removals;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cached data crowds out the tasks, or overflows to disk. */
record Cache() implements CauseFacts {
  static final Pattern CACHING =
      Pattern.compile(
          "MemoryStore\\.putIterator|DiskStore\\.put|BlockManager\\.\\S{0,20}(?:doPutIterator|dropFromMemory)|InMemoryRelation|CachedBatchSerializer");

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage;

    long cached = failed.failure.activity().tally(Tally.CACHED_BYTES);
    boolean caching =
        failed.failure.errorHas(CACHING) && !failed.failure.errorHas(Broadcast.READS_BROADCAST);
    boolean overflowed =
        failed.failure.activity().tally(Tally.CACHE_OVERFLOWS) > 0 && stage.has(StageInfo.CACHE);
    if (failed.slow || !(caching || cached > stage.memory() || overflowed)) {
      return Optional.empty();
    }
    String amount = cached > 0 ? Sizes.bytes(cached) + " of cached data" : "cached data";
    return failed.found(
        new Cache(),
        caching && cached > stage.memory(),
        amount
            + (failed.disk
                ? " overflowed from memory and filled the disks"
                : " left too little memory for the tasks"));
  }

  @Override
  public Optional<Fault> fault(Failure failure, @Nullable StageProfile stage) {
    FaultSearch search = failure.search();
    // A cache holds for its DataFrame whether or not the script keeps what the call returns.
    Set<Step> used =
        search.failing().stream()
            .flatMap(step -> step.lineage().stream())
            .collect(Collectors.toSet());
    List<Step> all = search.flow().stream().flatMap(flow -> flow.all(Operation.CACHE)).toList();
    List<Step> inUse =
        all.stream()
            .filter(cache -> !Collections.disjoint(cache.inputs(), used))
            .sorted(Comparator.comparingInt(cache -> -all.indexOf(cache)))
            .toList();
    // The innermost that has no rows yet was being filled. Failing that, it is the largest.
    Set<String> filling =
        search
            .plans()
            .runningOperators()
            .filter(node -> node.is("InMemoryTableScan") && !node.children().isEmpty())
            .map(node -> node.children().get(0))
            .reduce(
                (outer, inner) ->
                    inner.rows() == 0 || (outer.rows() > 0 && inner.rows() > outer.rows())
                        ? inner
                        : outer)
            .map(Sources::readBy)
            .orElse(Set.of());
    List<Step> planned =
        inUse.stream()
            .filter(cache -> !filling.isEmpty() && Sources.readBy(cache).equals(filling))
            .toList();
    return (planned.isEmpty()
            ? search.among((inUse.isEmpty() ? all : inUse).stream())
            : search.theOne(planned.stream()))
        .map(Fault::fromItsInput);
  }

  @Override
  public Optional<FixList> fixes(FixContext context) {
    Step cache = context.step(Operation.CACHE).orElse(null);
    Flow flow = context.job().script().flow().orElse(null);
    boolean needed =
        flow != null
            && (cache == null ? flow.all(Operation.CACHE) : Stream.of(cache))
                .anyMatch(one -> !Removals.canBeRecomputed(one, flow));
    String title = "Do not cache this DataFrame" + context.at();
    String why = "Reading the source twice costs less than a cache that does not fit";
    return FixContext.list(
        List.of("S3 shuffle"),
        context
            .patch(title, why + ".", Removals::cache)
            .or(
                () ->
                    FixContext.fix(
                        title,
                        why
                            + ", provided that nothing rewrites it meanwhile. If it must stay, select only the needed columns first, and call unpersist() after its last use."))
            .filter(unused -> cache != null || context.mayHave(Operation.CACHE))
            .map(fix -> needed ? fix.changingOutput() : fix),
        context.larger());
  }
}
