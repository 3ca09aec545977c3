package dev.gluetriage.cli.check;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which frames hold all the rows of a table, and so grow with it, as far as the code shows. */
final class RowCounts {
  private static final String AGGREGATE =
      "(?:max|min|count|count_?distinct|count_if|approx_count_distinct|sum|avg|mean|stddev|percentile_approx)";

  /** Scripts import these under other names, to keep Python's own. */
  private static final Pattern FOLDS = Pattern.compile("(?i)(?:spark_|f?_)?" + AGGREGATE);

  private static final Pattern FOLDS_IN_SQL = Pattern.compile("(?i)\\b" + AGGREGATE + "\\s*+\\(");
  private static final Pattern OVER = Pattern.compile("(?i)\\bover\\b");
  private static final Pattern KEEPS_ALL = Pattern.compile("\\bcollect_list\\b");

  private final Set<Step> large = new HashSet<>();

  RowCounts(Flow flow) {
    // A step comes after its inputs.
    flow.steps().stream().filter(this::grows).forEachOrdered(large::add);
  }

  boolean isLarge(Step frame) {
    return large.contains(frame);
  }

  boolean takesLarge(Step step) {
    return step.inputs().stream().anyMatch(large::contains);
  }

  boolean takesOnlyLarge(Step join) {
    return large.containsAll(join.inputs());
  }

  /** Whether it takes just one or two columns, or just the partitions that its reads ask for. */
  boolean takesSlice(Step step) {
    return takesAtMost(2, step)
        || step.upstream(Operation.READ).filter(large::contains).allMatch(RowCounts::isPruned);
  }

  private static boolean isPruned(Step read) {
    return Stream.of("push_down_predicate", "pushDownPredicate", "catalogPartitionPredicate")
        .flatMap(name -> Stream.ofNullable(read.options().get(name)))
        .flatMap(Value::each)
        .anyMatch(given -> given instanceof Value.Text text && !text.text().isBlank());
  }

  private boolean grows(Step step) {
    if (step.method().equals("agg")
        && !step.inSql()
        && names(step).anyMatch(KEEPS_ALL.asPredicate())) {
      return step.upstream(Operation.READ).anyMatch(large::contains);
    }
    return switch (step.operation()) {
      case LIMIT, GROUP, UNKNOWN -> false;
      case READ -> !isSettingsFile(step) && !isQuery(step);
      case DISTINCT -> takesLarge(step) && !ofFewColumns(step);
      case JOIN -> joinGrows(step);
      case NARROW ->
          takesLarge(step)
              && !step.method().matches("describe|summary")
              && !(step.method().matches("select(?:Expr)?") && folds(step));
      default -> takesLarge(step);
    };
  }

  private static boolean isSettingsFile(Step read) {
    return read.method().matches("text|textFile|wholeTextFiles")
        || read.target().matches("(?i).*\\.(?:json|ya?ml|sql|txt|xlsx?)")
        || (read.option("format").equals("json")
            && read.options().keySet().stream().anyMatch("multiline"::equalsIgnoreCase));
  }

  /** A database runs it, and may send one row or all. */
  private static boolean isQuery(Step read) {
    return read.options().containsKey("query")
        || read.options().containsKey("sampleQuery")
        || read.target().matches("(?is)\\W*+(?:select|with)\\s.*");
  }

  /** A summary that is joined to a table most often just looks a name up in it. */
  private boolean joinGrows(Step join) {
    JoinType type = join.joinType();
    return isLarge(join.inputs().get(0))
        || ((type == JoinType.RIGHT || type == JoinType.FULL || type == JoinType.CROSS)
            && takesLarge(join));
  }

  /** Looks back to a select, past the steps that only filter rows or work out a column. */
  private static boolean takesAtMost(int columns, Step step) {
    Step before = step.inputs().get(0);
    while (before.operation() == Operation.CAST
        || before.operation() == Operation.UDF
        || before.method().matches("where|filter|dropna|fillna|orderBy|sort|withColumn\\w*+")) {
      before = before.inputs().get(0);
    }
    return before.method().startsWith("select")
        && before.options().values().stream().flatMap(Value::spread).count() <= columns
        && arguments(before)
            .noneMatch(
                node -> node.form() == Node.Form.LOOP && node.child(1).name().equals("columns"))
        && names(before).noneMatch(name -> name.contains("*"));
  }

  private static boolean ofFewColumns(Step distinct) {
    return distinct.inSql()
        ? !distinct.sql().matches("(?is).*distinct\\s++(?:\\w++\\.)?\\*.*")
        : takesAtMost(3, distinct);
  }

  private static boolean folds(Step select) {
    return names(select).noneMatch(OVER.asPredicate())
        && (names(select).anyMatch(FOLDS_IN_SQL.asPredicate())
            || arguments(select)
                .anyMatch(
                    node ->
                        node.form() == Node.Form.CALL
                            && node.children().size() > 1
                            && FOLDS.matcher(node.child(0).name()).matches()));
  }

  /** Its SQL, or else the names, signs and strings in its arguments. */
  private static Stream<String> names(Step step) {
    return step.inSql() ? Stream.of(step.sql()) : arguments(step).map(Node::name);
  }

  private static Stream<Node> arguments(Step step) {
    return step.site().node().children().stream().skip(1).flatMap(Node::andBelow);
  }
}
