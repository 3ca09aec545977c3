package dev.gluetriage.cli.check;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the lines that work on small data and fail on large. */
final class SizeChecks {
  private static final Pattern SPLITS_A_READ =
      Pattern.compile("(?i)partitionColumn|predicates|hash(?:field|expression)");
  private final Flow flow;
  private final RowCounts rows;

  SizeChecks(Flow flow) {
    this.flow = flow;
    this.rows = new RowCounts(flow);
  }

  Stream<Hit> hits() {
    // A reader or a module's function that this job never calls is another job's concern.
    Set<Step> ofRun = Set.copyOf(flow.stepsOfRun());
    return flow.steps().stream()
        .filter(
            step -> ofRun.contains(step) || (step.site().file().isScript() && !step.readsJdbc()))
        .flatMap(this::judge);
  }

  private Stream<Hit> judge(Step step) {
    if (step.operation() == Operation.READ) {
      return step.readsJdbc() && rows.isLarge(step) ? jdbc(step) : Stream.empty();
    }
    return Stream.ofNullable(rows.takesLarge(step) ? findingOn(step) : null)
        .map(id -> new Hit(id, step.definition()));
  }

  /** For a step that takes a large frame. */
  private @Nullable String findingOn(Step step) {
    return switch (step.operation()) {
      // Scala's collect with an argument is a filter.
      case COLLECT ->
          step.method().equals("toLocalIterator")
                  || !step.options().isEmpty()
                  || rows.takesSlice(step)
              ? null
              : step.method().equals("toPandas") ? "to-pandas" : "collect";
      case COALESCE ->
          step.partitionCount().equals("1") && step.upstream(Operation.SORT).findAny().isEmpty()
              ? "one-partition"
              : null;
      case REPARTITION ->
          step.partitionCount().equals("1") && isWorkedOn(step)
              ? "one-partition/repartition"
              : null;
      case BROADCAST -> "forced-broadcast";
      case WINDOW ->
          step.keys().isEmpty() && step.method().equals("over") ? "unpartitioned-window" : null;
      case JOIN ->
          !rows.takesOnlyLarge(step)
              ? null
              : pairsAll(step) ? "cross-join" : hasNoEquality(step) ? "cross-join/condition" : null;
      default -> null;
    };
  }

  /** Just before a plain write, it is the right way to get one file. */
  private boolean isWorkedOn(Step repartition) {
    return flow.steps().stream()
        .filter(
            step ->
                switch (step.operation()) {
                  case JOIN, GROUP, UDF, EXPLODE -> true;
                  case WRITE -> step.options().containsKey("partitionBy");
                  default -> false;
                })
        .anyMatch(step -> step.lineage().contains(repartition));
  }

  private static boolean hasNoEquality(Step join) {
    return !join.inSql()
        && join.site().node().childrenFrom(2).limit(1).anyMatch(SizeChecks::isInequality);
  }

  private static boolean isInequality(Node condition) {
    return switch (condition.form()) {
      case KEYWORD -> isInequality(condition.child(0));
      case CALL ->
          condition
              .callee()
              .matches("is(?:Not)?Null|between|contains|r?like|starts[wW]ith|array_contains");
      case OPERATOR ->
          condition.name().matches("&&?")
              ? condition.children().stream().allMatch(SizeChecks::isInequality)
              : condition.name().matches("[<>]=?|=?!=|\\|\\|?");
      default -> false;
    };
  }

  /** Spark makes an ordinary join of one that a filter on equal keys follows. */
  private boolean pairsAll(Step join) {
    if (join.joinType() != JoinType.CROSS || !join.keys().isEmpty()) {
      return false;
    }
    Stream<Step> next =
        join.inSql()
            ? flow.steps().stream().filter(step -> step.site().node().is(join.site().node()))
            : flow.usersOf(join);
    return next.noneMatch(Step::equatesColumns);
  }

  private Stream<Hit> jdbc(Step read) {
    // Past the URL, the table and the properties, jdbc() takes only a column or predicates.
    boolean split =
        read.options().keySet().stream().anyMatch(SPLITS_A_READ.asMatchPredicate())
            || (read.method().equals("jdbc") && read.site().node().children().size() > 4);
    // The options that could not be followed may be the ones that split it.
    boolean opaque =
        read.options().containsKey(Value.Text.HOLE)
            || read.options().get("column") instanceof Value.Opaque;
    boolean unseen =
        Stream.of("dbtable", "table").noneMatch(read.options()::containsKey)
            || (opaque && flow.hasStringWith(SPLITS_A_READ));
    List<String> uses = flow.usersOf(read).map(Step::method).toList();
    boolean onlyLookedAt =
        !uses.isEmpty()
            && uses.stream()
                .allMatch(use -> use.matches("count|limit|first|head|take|show|isEmpty"));
    return split || unseen || onlyLookedAt
        ? Stream.empty()
        : Stream.of(new Hit("unpartitioned-jdbc", read.site()));
  }
}
