package dev.gluetriage.script;

import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The columns that may hold other values in a rerun, in whichever frame they are. */
final class ChangingColumns {
  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  boolean any() {
    return !names.isEmpty();
  }

  /** Takes a column, its name, or a condition. */
  boolean affect(Value value) {
    return Text.of(value).changing() || value.names().stream().anyMatch(names::contains);
  }

  boolean affect(List<SqlToken> expression, Text sql) {
    return Clock.isIn(expression)
        || (sql.changing() && expression.stream().anyMatch(SqlToken::hasHole))
        || SqlExpression.columns(expression).stream().anyMatch(names::contains);
  }

  void define(String name, Value value) {
    if (!name.contains(Text.HOLE) && affect(value)) {
      names.add(name);
    }
  }

  /** Notes each {@code expression AS name}. */
  void defineAll(List<SqlToken> tokens, Text sql) {
    int from = 0;
    for (int i = 0; i < tokens.size(); i++) {
      SqlToken token = tokens.get(i);
      if (token.isQuery()) {
        defineAll(token.inside(), sql);
      } else if (token.is(",", "SELECT")) {
        from = i;
      } else if (token.is("AS") && i + 1 < tokens.size() && from >= 0) {
        if (affect(tokens.subList(from, i), sql)) {
          names.add(tokens.get(i + 1).text().replace("`", ""));
        }
        from = -1;
      } else if (token.is("FROM", "CREATE", "WITH")) {
        from = -1;
      }
    }
  }
}
