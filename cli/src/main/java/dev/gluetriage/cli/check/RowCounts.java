package dev.gluetriage.cli.check;

import dev.gluetriage.evidence.JoinType;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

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
      "(?:max|min|count|count_?distinct|count_if|approx_count_distinct|sum|avg|mean|stddev|percentile_approx)\\s*+\\((?!\\))";
  private static final Pattern FOLDS =
      Pattern.compile("(?is)(?!.*\\bover\\b).*\\b(?:spark_|[fF]?_)?" + AGGREGATE + ".*");
  private static final Pattern SMALL_QUERY =
      Pattern.compile(
          "(?is).*\\b(?:limit|fetch\\s++first)\\s++\\d++[^()]*+\\)?[\\w\\s]*+|\\W*+select\\s++(?:top\\b.*|(?:\\w++\\()?"
              + AGGREGATE
              + "(?!.*\\b(?:over|group\\s++by)\\b).*)");
  private static final Pattern ABOUT_TABLES =
      Pattern.compile("(?is)[fs]?\\W*+(?:show|desc|describe|explain)\\s.*");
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
    if (step.method().equals("agg") && KEEPS_ALL.matcher(arguments(step)).find()) {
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
                  || (step.method().matches("select(?:Expr)?")
                      && FOLDS.matcher(arguments(step)).matches())
              ? Rows.FEW
              : in;
      case UNKNOWN ->
          switch (step.method()) {
            // With no frame among the arguments, the rows were in the driver already.
            case "createDataFrame", "parallelize" -> in;
            case "range" ->
                arguments(step).matches("[\\s,]*+(?:\\d{1,5}+(?:[\\s,]++|$))++")
                    ? Rows.FEW
                    : Rows.ANY;
            case "sql" -> ABOUT_TABLES.matcher(arguments(step)).matches() ? Rows.FEW : Rows.ANY;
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
        ? !arguments(distinct).matches("(?is).*distinct\\s++(?:\\w++\\.)?\\*.*")
        : before.method().startsWith("select")
            && before.options().size() <= 3
            && !arguments(before).contains("*");
  }

  /** As they are written. */
  private static String arguments(Step step) {
    Node call = step.site().node();
    return call.form() != Node.Form.CALL || call.children().size() < 2
        ? ""
        : step.site()
            .file()
            .text()
            .substring(call.child(1).start(), call.child(call.children().size() - 1).end());
  }
}
