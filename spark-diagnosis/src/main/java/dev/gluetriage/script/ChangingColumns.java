package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The columns of a frame that may hold other values in a rerun.
 *
 * @param names in lower case. {@link Text#HOLE} stands for a name that was not followed.
 */
record ChangingColumns(Set<String> names) {
  static final ChangingColumns NONE = new ChangingColumns(Set.of());
  static final ChangingColumns ALL = new ChangingColumns(Set.of(Text.HOLE));

  private static final int MAX_NAMES = 50;

  boolean any() {
    return !names.isEmpty();
  }

  ChangingColumns and(ChangingColumns other) {
    if (names.containsAll(other.names)) {
      return this;
    }
    Set<String> both = new HashSet<>(names);
    both.addAll(other.names);
    return both.size() > MAX_NAMES ? ALL : new ChangingColumns(both);
  }

  /** Takes columns, their names, or a condition. */
  boolean affect(Value columns) {
    return columns
        .each()
        .anyMatch(
            one ->
                Text.of(one).changing()
                    || ((one instanceof Opaque column && column.nature() == Nature.COLUMN)
                        ? column.columns().stream().anyMatch(this::has)
                        : (!one.equals(Opaque.NONE) && has(Text.of(one).text()))));
  }

  /** After a method of a frame, or one of Glue's transforms. */
  ChangingColumns after(Call call) {
    String method = call.method();
    Value first = call.value(0, "colName", "existing", "colsMap");
    Value second = call.value(1, "col", "new");
    ChangingColumns result = this;
    if (method.equals("withColumn")) {
      return with(Text.of(first).text(), second);
    } else if (method.equals("withColumnRenamed")) {
      return any() && affect(first) ? with(Text.of(second).text()) : this;
    } else if (method.equals("withColumns") && first instanceof Value.Entries columns) {
      for (Map.Entry<String, Value> column : columns.entries().entrySet()) {
        result = result.with(column.getKey(), column.getValue());
      }
    } else if (method.matches("select(?:Expr)?|agg|group[bB]y|rollup|cube")) {
      for (Value column : call.arguments().flatMap(Value::each).toList()) {
        result = result.and(selecting(column, method.equals("selectExpr")));
      }
    } else if (!KnownCalls.is("frame.keeps.values", method)) {
      boolean moves =
          method.matches("union(?:All)?")
              ? call.frames().stream()
                  .anyMatch(other -> other.changing.any() && !other.changing.equals(this))
              : any() && KnownCalls.is("frame.renames", method);
      Stream<Value> values =
          call.values()
              .filter(value -> !(value instanceof Value.Frame || value instanceof Value.Code));
      return moves || Values.mayChange(values) ? ALL : this;
    }
    return result;
  }

  /** After a statement or a query. */
  ChangingColumns after(List<SqlToken> tokens, Text sql) {
    ChangingColumns result = this;
    for (SqlToken token : tokens) {
      result = token.isQuery() ? result.after(token.inside(), sql) : result;
    }
    boolean inSource = false;
    boolean byPosition = false;
    for (int i = 0; i < tokens.size(); i++) {
      SqlToken token = tokens.get(i);
      if (token.is("SELECT")) {
        for (List<SqlToken> item : selected(tokens, i)) {
          String name = item.get(item.size() - 1).text().replaceAll("`|.*\\.", "");
          if (result.affect(item, sql)) {
            result = byPosition && !result.has(name) ? ALL : result.with(name);
          }
        }
        byPosition = true;
      } else if (inSource
          && token.isGroup()
          && !token.isQuery()
          && (result.any() || Clock.changes(token.inside(), sql))) {
        // Rows that are written out, a function that makes rows, or new names for columns.
        return ALL;
      }
      inSource =
          token.is("FROM", "JOIN", "VALUES", "WITH", "VIEW")
              || (inSource
                  && !token.is("SELECT", "ON", "USING", "WHERE", "BY", "HAVING", "INSERT"));
    }
    return result;
  }

  boolean affect(List<SqlToken> expression, Text sql) {
    return Clock.changes(expression, sql)
        || SqlExpression.columns(expression).stream().anyMatch(this::has);
  }

  /** The items of the SELECT at this position. */
  static List<List<SqlToken>> selected(List<SqlToken> tokens, int select) {
    List<SqlToken> list = tokens.subList(0, SqlExpression.indexOf(tokens, select, "FROM", "UNION"));
    List<List<SqlToken>> items = new ArrayList<>();
    for (int from = select + 1, to; from < list.size(); from = to + 1) {
      to = SqlExpression.indexOf(list, from + 1, ",");
      items.add(list.subList(from, to));
    }
    return items;
  }

  private ChangingColumns selecting(Value value, boolean inSql) {
    if (inSql) {
      Text sql = Text.of("SELECT ").plus(Text.of(value));
      return after(SqlToken.of(sql.text()), sql);
    }
    if (value instanceof Opaque unfollowed && unfollowed.nature() != Nature.COLUMN) {
      return unfollowed.changing() ? ALL : this;
    }
    if (!(value instanceof Opaque column) || column.path().endsWith("col()")) {
      return this;
    }
    return Columns.aliasOf(column)
        .map(name -> with(name, column))
        .orElseGet(() -> affect(column) ? ALL : this);
  }

  private ChangingColumns with(String name, Value column) {
    return affect(column) || (any() && name.contains(Text.HOLE)) ? with(name) : this;
  }

  ChangingColumns with(String name) {
    return name.contains(Text.HOLE)
        ? ALL
        : and(new ChangingColumns(Set.of(name.toLowerCase(Locale.ROOT))));
  }

  private boolean has(String name) {
    return names.contains(Text.HOLE)
        || names.contains(name.toLowerCase(Locale.ROOT))
        || (any() && name.contains(Text.HOLE));
  }
}
