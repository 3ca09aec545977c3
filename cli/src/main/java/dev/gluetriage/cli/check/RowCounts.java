package dev.gluetriage.cli.check;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How many rows each frame of a script can have, as far as its code shows. */
final class RowCounts {
  /** Least first. */
  enum Rows {
    /** The code bounds them, however large the input grows. */
    FEW,
    /** One for each value of a key, which may have five values or a billion. */
    GROUPS,
    ANY
  }

  private static final String AGGREGATE =
      "(?:max|min|count|count_?distinct|count_if|approx_count_distinct|sum|avg|mean|stddev|percentile_approx)";

  /** Scripts import these under other names, to keep Python's own. */
  private static final Pattern FOLDS = Pattern.compile("(?i)(?:spark_|f?_)?" + AGGREGATE);

  private static final Pattern FOLDS_IN_SQL = Pattern.compile("(?i)\\b" + AGGREGATE + "\\s*+\\(");
  private static final Pattern OVER = Pattern.compile("(?i)\\bover\\b");
  private static final Pattern SMALL_QUERY =
      Pattern.compile(
          "(?is).*\\b(?:limit|fetch\\s++first)\\s++\\d++[^()]*+\\)?[\\w\\s]*+|\\W*+select\\s++(?:top\\b.*|(?:\\w++\\()?"
              + AGGREGATE
              + "\\s*+\\((?!.*\\b(?:over|group\\s++by)\\b).*)");
  private static final Pattern ABOUT_TABLES =
      Pattern.compile("(?is)\\W*+(?:show|desc|describe|explain)\\s.*");
  private static final Pattern KEEPS_ALL = Pattern.compile("\\bcollect_list\\b");

  private final Map<Step, Rows> known = new HashMap<>();

  RowCounts(Flow flow) {
    // A step comes after its inputs.
    flow.steps().forEach(step -> known.put(step, count(step)));
  }

  Rows of(Step frame) {
    return known.getOrDefault(frame, Rows.ANY);
  }

  /** The largest of its inputs. */
  Rows into(Step step) {
    return step.inputs().stream().map(this::of).max(Comparator.naturalOrder()).orElse(Rows.FEW);
  }

  /** The smallest of its inputs. */
  Rows smallerSide(Step join) {
    return join.inputs().stream().map(this::of).min(Comparator.naturalOrder()).orElse(Rows.ANY);
  }

  private Rows count(Step step) {
    Rows in = into(step);
    Rows grouped = in == Rows.FEW ? in : Rows.GROUPS;
    if (step.method().equals("agg") && names(step).anyMatch(KEEPS_ALL.asPredicate())) {
      return Rows.ANY;
    }
    return switch (step.operation()) {
      case LIMIT -> Rows.FEW;
      case READ ->
          step.readsJdbc() && SMALL_QUERY.matcher(step.target()).matches() ? Rows.FEW : Rows.ANY;
      case GROUP -> foldsAll(step) ? Rows.FEW : grouped;
      case DISTINCT -> ofFewColumns(step) ? grouped : in;
      case JOIN -> joined(step);
      case NARROW ->
          step.method().matches("describe|summary")
                  || (step.method().matches("select(?:Expr)?") && folds(step))
              ? Rows.FEW
              : in;
      case UNKNOWN ->
          switch (step.method()) {
            // With no frame among the arguments, the rows were in the driver already.
            case "createDataFrame", "parallelize" -> in;
            case "range" ->
                step.options().keySet().stream()
                        .allMatch(name -> step.option(name).matches("\\d{1,5}+"))
                    ? Rows.FEW
                    : Rows.ANY;
            case "sql" -> ABOUT_TABLES.matcher(step.sql()).matches() ? Rows.FEW : Rows.ANY;
            default -> Rows.ANY;
          };
      default -> in;
    };
  }

  private Rows joined(Step join) {
    Rows left = of(join.inputs().get(0));
    JoinType type = join.joinType();
    if (type == JoinType.SEMI || type == JoinType.ANTI) {
      return left;
    }
    // A summary that is joined to a table most often just looks a name up in it.
    boolean looksUp = left != Rows.ANY && (type == JoinType.INNER || type == JoinType.LEFT);
    return looksUp && into(join) == Rows.ANY ? Rows.GROUPS : into(join);
  }

  private static boolean foldsAll(Step group) {
    if (!group.method().equals("agg")) {
      return group.method().matches("group[bB]y") && group.options().isEmpty();
    }
    return !shaping(group).method().equals("pivot");
  }

  /** The step before this one, past those that only filter rows or work out a column. */
  private static Step shaping(Step step) {
    Step before = step.inputs().get(0);
    while (before.operation() == Operation.CAST
        || before.operation() == Operation.UDF
        || before.method().matches("where|filter|withColumn\\w*+")) {
      before = before.inputs().get(0);
    }
    return before;
  }

  private static boolean ofFewColumns(Step distinct) {
    Step before = shaping(distinct);
    return distinct.inSql()
        ? !distinct.sql().matches("(?is).*distinct\\s++(?:\\w++\\.)?\\*.*")
        : before.method().startsWith("select")
            && before.options().size() <= 3
            && names(before).noneMatch(name -> name.contains("*"));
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
