package dev.gluetriage.cause;

import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cached data crowds out the tasks, or overflows to disk. */
final class Cache {
  static final Pattern CACHING =
      Pattern.compile(
          "MemoryStore\\.putIterator|DiskStore\\.put|BlockManager\\.\\S{0,20}(?:doPutIterator|dropFromMemory)|InMemoryRelation|CachedBatchSerializer");

  private Cache() {}

  static Optional<Explanation> inStage(FailedStage failed) {
    StageProfile stage = failed.stage();
    long cached = failed.failure().activity().tally(Tally.CACHED_BYTES);
    boolean caching =
        failed.failure().errorHas(CACHING) && !failed.failure().errorHas(Broadcast.READS_BROADCAST);
    boolean overflowed =
        failed.failure().activity().tally(Tally.CACHE_OVERFLOWS) > 0 && stage.has(StageInfo.CACHE);
    if (failed.slow() || !(caching || cached > stage.memory() || overflowed)) {
      return Optional.empty();
    }
    String size = cached > 0 ? Sizes.bytes(cached) : "";
    String text = Words.of("causes.cache." + (failed.disk() ? "disk" : "memory"), "size", size);
    return failed.found(Cause.CACHE, caching && cached > stage.memory(), text);
  }

  static Optional<CulpritStep> culprit(CulpritSearch search) {
    // A cache holds for its DataFrame whether or not the script keeps what the call returns.
    Set<Step> used =
        search.failing().stream()
            .flatMap(step -> step.lineage().stream())
            .collect(Collectors.toSet());
    List<Step> all = search.flow().stream().flatMap(flow -> flow.all(Operation.CACHE)).toList();
    List<Step> inUse = new ArrayList<>(all);
    inUse.removeIf(cache -> Collections.disjoint(cache.inputs(), used));
    Collections.reverse(inUse);
    Set<String> filling = beingFilled(search);
    List<Step> planned =
        inUse.stream()
            .filter(cache -> !filling.isEmpty() && Sources.readBy(cache).equals(filling))
            .toList();
    return planned.isEmpty()
        ? search.among((inUse.isEmpty() ? all : inUse).stream())
        : search.theOne(planned.stream());
  }

  /** The sources of the innermost cache that has no rows yet, or else of the largest. */
  private static Set<String> beingFilled(CulpritSearch search) {
    BinaryOperator<PlanNode> likelier =
        (outer, inner) ->
            inner.rows() == 0 || (outer.rows() > 0 && inner.rows() > outer.rows()) ? inner : outer;
    return search
        .planned("InMemoryTableScan")
        .flatMap(node -> node.children().stream().limit(1))
        .reduce(likelier)
        .map(Sources::readBy)
        .orElse(Set.of());
  }
}
