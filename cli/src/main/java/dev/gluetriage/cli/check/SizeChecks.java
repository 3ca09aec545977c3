package dev.gluetriage.cli.check;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.cli.check.RowCounts.Rows;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
    return flow.steps().stream().flatMap(this::judge);
  }

  private Stream<Hit> judge(Step step) {
    return switch (step.operation()) {
      case COLLECT ->
          step.method().equals("toPandas")
              ? hit("to-pandas", step, rows.into(step))
              // Scala's collect with an argument is a filter.
              : !step.method().equals("toLocalIterator") && step.options().isEmpty()
                  ? hit("collect", step, rows.into(step))
                  : Stream.empty();
      case COALESCE, REPARTITION ->
          step.partitionCount().equals("1")
              ? hit("one-partition", step, rows.into(step))
              : Stream.empty();
      case BROADCAST -> hit("forced-broadcast", step, broadcast(step));
      case WINDOW ->
          step.keys().isEmpty() && step.method().equals("over")
              ? hit("unpartitioned-window", step, rows.into(step))
              : Stream.empty();
      case JOIN ->
          pairsAll(step) ? hit("cross-join", step, rows.smallerSide(step)) : Stream.empty();
      case READ -> step.readsJdbc() && rows.of(step) != Rows.FEW ? jdbc(step) : Stream.empty();
      default -> Stream.empty();
    };
  }

  private static Stream<Hit> hit(String id, Step step, Rows count) {
    return count == Rows.FEW
        ? Stream.empty()
        : Stream.of(new Hit(count == Rows.GROUPS ? id + "/groups" : id, step.definition().line()));
  }

  /** A hint in SQL follows the joins of its query, and is taken to name the smallest side. */
  private Rows broadcast(Step hint) {
    Step input = hint.inputs().get(0);
    return !hint.inSql()
        ? rows.into(hint)
        : input.operation() == Operation.JOIN ? rows.smallerSide(input) : Rows.ANY;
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
        Stream.of("dbtable", "table", "query").noneMatch(read.options()::containsKey)
            || (opaque && flow.hasStringWith(SPLITS_A_READ));
    List<String> uses = flow.usersOf(read).map(Step::method).toList();
    boolean onlyLookedAt =
        !uses.isEmpty()
            && uses.stream()
                .allMatch(use -> use.matches("count|limit|first|head|take|show|isEmpty"));
    if (split || unseen || onlyLookedAt) {
      return Stream.empty();
    }
    boolean filtered = read.target().matches("(?is).*\\b(?:where|group\\s++by)\\b.*");
    return Stream.of(
        new Hit("unpartitioned-jdbc" + (filtered ? "/filtered" : ""), read.site().line()));
  }
}
