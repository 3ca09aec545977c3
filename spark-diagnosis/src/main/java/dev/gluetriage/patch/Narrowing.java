package dev.gluetriage.patch;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What becomes of a job's output without a coalesce or a repartition, and the patch for that. */
public final class Narrowing {
  /** What these give depends on how the rows are partitioned. */
  private static final Pattern BY_PARTITION =
      Pattern.compile(
          "sortWithinPartitions|(?:map|foreach)Partitions?(?:WithIndex)?|mapIn\\w++|glom|zipWith\\w++");

  /** What these give depends on the order of the rows. */
  static final Pattern BY_ORDER =
      Pattern.compile(
          "(?:first|last)(?:_value)?|(?:any|nth)_value|lag|lead|m(?:ax|in)_by|collect_(?:list|set)|array_agg|applyInPandas");

  private static final Pattern HANDLES_FILES =
      Pattern.compile(
          "(?i:list_?(?:objects|files|status|dir)\\w*+)|get_paginator|copy_(?:objects?|from)|Bucket|rename|[ir]?glob\\w*+|scandir|iterdir|walk|ls|mv|inputFiles");
  private static final Pattern NAMES_A_PART = Pattern.compile("part-");

  private Narrowing() {}

  /** Whether a coalesce or a repartition names a count under 10, and no lower than this one. */
  public static boolean leavesFew(Step step, int atLeast) {
    String count = step.partitionCount();
    return count.matches("\\d") && Integer.parseInt(count) >= atLeast;
  }

  /** Whether it is a coalesce or a repartition whose count is small, or is not known. */
  public static boolean mayLeaveFew(Step step) {
    return (step.operation() == Operation.COALESCE || step.operation() == Operation.REPARTITION)
        && ((step.keys().isEmpty() && step.partitionCount().isEmpty()) || leavesFew(step, 0));
  }

  /** Whether the rows may change if their partitions do. */
  static boolean dependsOnPartitions(Flow flow) {
    return flow.calls(BY_PARTITION) || flow.all(Operation.RANDOM).findAny().isPresent();
  }

  /** Whether the script goes on to pick up the one file, so that it must stay one. */
  public static boolean needsOneFile(Flow flow) {
    return flow.calls(HANDLES_FILES) || flow.hasStringWith(NAMES_A_PART) || handsOnItsOutput(flow);
  }

  /** Whether code that could not be read is given the path that was written. */
  private static boolean handsOnItsOutput(Flow flow) {
    List<String> written =
        flow.all(Operation.WRITE).map(Step::target).filter(path -> path.length() > 1).toList();
    return flow.steps().stream()
        .filter(step -> step.sideEffect() == SideEffect.UNKNOWN)
        .flatMap(step -> step.options().keySet().stream().map(step::option))
        .filter(given -> given.length() > 1)
        .anyMatch(
            given -> written.stream().anyMatch(at -> at.contains(given) || given.contains(at)));
  }

  /** Whether the script shows that the same rows come out without it, in an order as good. */
  public static boolean keepsTheOutput(Step narrow, Flow flow) {
    return flow.complete()
        && !dependsOnPartitions(flow)
        && flow.usesOf(narrow).stream()
            .flatMap(use -> use.lineage().stream())
            .noneMatch(Narrowing::mayOrder)
        && after(narrow, flow).stream().allMatch(step -> ignoresOrder(step, flow));
  }

  /**
   * Takes one that is written out. Empty unless only projections, filters, counts and writes
   * follow.
   */
  public static Optional<Edits> patch(Step narrow, Flow flow) {
    Node call = narrow.site().node();
    Set<Operation> plain =
        Set.of(Operation.WRITE, Operation.NARROW, Operation.CAST, Operation.ACTION);
    boolean onlyWritten =
        after(narrow, flow).stream().map(Step::operation).allMatch(plain::contains);
    if (narrow.inSql() || !onlyWritten || !keepsTheOutput(narrow, flow)) {
      return Optional.empty();
    }
    Edits edits = new Edits(narrow.site().file());
    if (!needsOneFile(flow)) {
      return frameOf(narrow).map(frame -> edits.skip(call, frame));
    }
    // A repartition keeps the work before it parallel. It takes no argument for a shuffle.
    return !narrow.method().equals("coalesce")
            || narrow.options().containsKey("1")
            || narrow.options().containsKey("shuffle")
        ? Optional.empty()
        : Optional.of(edits.replace(narrow.site().position(), call.child(0).end(), "repartition"));
  }

  /** Glue's transforms, such as {@code Repartition.apply}, take their frame as an argument. */
  private static Optional<Node> frameOf(Step narrow) {
    Node call = narrow.site().node();
    return !narrow.method().equals("apply")
        ? Optional.of(Edits.receiverOf(call))
        : call.argument(0, "frame")
            .filter(frame -> frame.form() == Node.Form.NAME || frame.form() == Node.Form.CALL);
  }

  /** Code that could not be read may have sorted the rows. A union may put a header first. */
  private static boolean mayOrder(Step step) {
    return step.operation() == Operation.SORT
        || step.sideEffect() == SideEffect.UNKNOWN
        || (step.operation() == Operation.UNION
            && step.inputs().stream()
                .anyMatch(part -> part.upstream(Operation.READ).findAny().isEmpty()));
  }

  private static boolean ignoresOrder(Step step, Flow flow) {
    return switch (step.operation()) {
      case NARROW, GROUP ->
          !flow.calls(BY_ORDER) || step.upstream(Operation.GROUP).findAny().isEmpty();
      case WRITE -> !step.inDatabase();
      case DISTINCT -> step.keys().isEmpty() && step.options().isEmpty();
      case ACTION -> step.method().matches("count|isEmpty|show");
      case CAST, JOIN, UNION, CACHE, CHECKPOINT, BROADCAST, EXPLODE, UDF -> true;
      default -> false;
    };
  }

  /** A line that runs several times is changed for them all. */
  private static List<Step> after(Step narrow, Flow flow) {
    Set<Step> reached = new HashSet<>(flow.usesOf(narrow));
    return flow.steps().stream()
        .filter(step -> !Collections.disjoint(reached, step.inputs()) && reached.add(step))
        .toList();
  }
}
