package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.HashSet;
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
        result = result.and(selecting(column));
      }
    } else if (!KnownCalls.is("frame.keeps.values", method)) {
      boolean moves =
          method.matches("[uU]nion(?:All)?")
              ? call.frames().stream().anyMatch(other -> other.changing.any())
              : any() && KnownCalls.is("frame.renames", method);
      Stream<Value> values =
          call.values()
              .filter(value -> !(value instanceof Value.Frame || value instanceof Value.Code));
      return moves || Values.mayChange(values) ? ALL : this;
    }
    return result;
  }

  /** After one item of a select list. */
  ChangingColumns selecting(Value value) {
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
