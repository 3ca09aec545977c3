package dev.gluetriage.script;

import static dev.gluetriage.script.SqlExpression.indexOf;

import dev.gluetriage.activity.JoinType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the queries in a SQL statement into steps. */
final class SqlQuery {
  private static final String[] JOIN_WORDS = {
    "INNER", "LEFT", "RIGHT", "FULL", "OUTER", "SEMI", "ANTI", "CROSS", "NATURAL"
  };
  private static final Pattern BROADCAST_HINT =
      Pattern.compile("(?is)/\\*\\+.*\\b(?:BROADCAST(?:JOIN)?|MAPJOIN)\\b.*");

  private final Value.Text sql;
  private final Site call;
  private final Steps steps;
  private final Map<String, Step> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  SqlQuery(Value.Text sql, Site call, Steps steps) {
    this.sql = sql;
    this.call = call;
    this.steps = steps;
  }

  /** Gives the rows that the tokens select. */
  Step query(List<SqlToken> tokens) {
    List<Step> parts = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      SqlToken token = tokens.get(i);
      if (token.isQuery()
          && i > 2
          && tokens.get(i - 1).is("AS")
          && !tokens.get(i - 3).is("TABLE", "VIEW", "EXISTS")) {
        named.put(
            tokens.get(tokens.get(i - 2).isGroup() ? i - 3 : i - 2).text(), query(token.inside()));
      } else if (token.is("SELECT")) {
        int end = indexOf(tokens, i, "UNION", "INTERSECT", "EXCEPT", "MINUS");
        parts.add(select(tokens.subList(i, end)));
        i = end;
      } else if (token.is("MERGE")
          && indexOf(tokens, i, "USING") < tokens.size()
          && i + 2 < tokens.size()) {
        parts.add(from(tokens.subList(i + 2, indexOf(tokens, i, "WHEN"))));
        break;
      } else if (token.isQuery()) {
        parts.add(query(token.inside()));
      }
    }
    return parts.size() == 1
        ? parts.get(0)
        : steps.add(parts.isEmpty() ? Operation.UNKNOWN : Operation.UNION, "sql", call, parts);
  }

  private Step select(List<SqlToken> tokens) {
    int from = indexOf(tokens, 0, "FROM");
    int rest = nextClause(tokens, from);
    List<SqlToken> columns = tokens.subList(0, from);
    Step rows =
        from + 1 < rest
            ? from(tokens.subList(from + 1, rest))
            : steps.add(Operation.NARROW, "sql", call, List.of());
    for (SqlToken token : tokens) {
      if (BROADCAST_HINT.matcher(token.text()).matches()) {
        rows = add(Operation.BROADCAST, token, rows);
      } else if (token.isQuery()
          && (token.offset() < tokens.get(Math.min(from, tokens.size() - 1)).offset()
              || (rest < tokens.size() && token.offset() > tokens.get(rest).offset()))) {
        rows = steps.add(Operation.NARROW, "sql", call, List.of(rows, query(token.inside())));
      }
    }
    if (rest < tokens.size() && tokens.get(rest).is("WHERE")) {
      Value.Opaque condition =
          SqlExpression.read(tokens.subList(rest + 1, nextClause(tokens, rest + 1)), sql, call);
      rows = add(Operation.NARROW, tokens.get(rest), rows);
      rows.keys = condition.columns();
      rows.options = Map.of("0", condition);
    }
    int group = indexOf(tokens, rest, "GROUP");
    if (group + 2 < tokens.size()) {
      List<SqlToken> keys = tokens.subList(group + 2, nextClause(tokens, group + 2));
      rows = add(Operation.GROUP, tokens.get(group), rows);
      rows.keys =
          keys.stream().allMatch(key -> key.text().matches("\\d++|,|(?i:all)"))
              ? List.of()
              : SqlExpression.columns(keys);
    } else if (SqlExpression.aggregates(columns)) {
      rows = steps.add(Operation.GROUP, "agg", tokens.get(0).site(sql, call), List.of(rows));
    }
    rows = Columns.applied(rows, SqlExpression.read(tokens, sql, call).effects(), steps);
    if (columns.size() > 1 && columns.get(1).is("DISTINCT")) {
      rows = add(Operation.DISTINCT, columns.get(1), rows);
    }
    int order = indexOf(tokens, rest, "ORDER", "SORT", "CLUSTER");
    rows = order < tokens.size() ? add(Operation.SORT, tokens.get(order), rows) : rows;
    int limit = indexOf(tokens, rest, "LIMIT");
    return limit < tokens.size() ? add(Operation.LIMIT, tokens.get(limit), rows) : rows;
  }

  /** Tables, with the joins between them. In a MERGE, USING stands for JOIN. */
  private Step from(List<SqlToken> tokens) {
    Step left = table(tokens.get(0));
    for (int i = 1; i + 1 < tokens.size(); i++) {
      SqlToken token = tokens.get(i);
      boolean merges =
          token.is("USING") && (!tokens.get(i + 1).isGroup() || tokens.get(i + 1).isQuery());
      boolean listed = token.is(",") && indexOf(tokens, 0, "LATERAL") > i;
      if (token.is("JOIN") || merges || listed) {
        int typeFrom = i;
        while (tokens.get(typeFrom - 1).is(JOIN_WORDS) && typeFrom > 1) {
          typeFrom--;
        }
        List<SqlToken> rest = tokens.subList(i + 2, indexOf(tokens, i + 2, "JOIN", ",", "LATERAL"));
        List<SqlToken> condition =
            rest
                .subList(Math.min(rest.size(), indexOf(rest, 0, "ON", "USING") + 1), rest.size())
                .stream()
                .filter(word -> !word.is(JOIN_WORDS))
                .toList();
        Step join =
            steps.add(
                Operation.JOIN,
                "join",
                token.site(sql, call),
                List.of(left, table(tokens.get(i + 1))));
        boolean using = indexOf(rest, 0, "USING") < rest.size();
        join.keys =
            using
                ? SqlExpression.columns(condition)
                : SqlExpression.read(condition, sql, call).equated();
        String type =
            tokens.subList(typeFrom, i).stream().map(SqlToken::text).collect(Collectors.joining());
        join.joinType =
            merges
                    || listed
                    || (condition.isEmpty()
                        && rest.stream().anyMatch(word -> word.text().contains(Value.Text.HOLE)))
                ? null
                : JoinType.of(type.isEmpty() && condition.isEmpty() ? "cross" : type).orElse(null);
        left = join;
      }
    }
    return left;
  }

  private Step table(SqlToken token) {
    if (token.isGroup()) {
      return token.isQuery() || token.inside().isEmpty()
          ? query(token.inside())
          : from(token.inside());
    }
    Step known = named.get(token.text());
    return known != null
        ? known
        : steps.table(token.text().replace("`", ""), token.site(sql, call));
  }

  private Step add(Operation operation, SqlToken token, Step input) {
    return steps.add(
        operation, token.text().toLowerCase(Locale.ROOT), token.site(sql, call), List.of(input));
  }

  private static int nextClause(List<SqlToken> tokens, int from) {
    return indexOf(tokens, from, token -> KnownCalls.is("sql.clauses", token.text()));
  }
}
