package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.AggregationClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CtesContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.HintStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierReferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.InsertIntoContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LateralViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedQueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryOrganizationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryTermContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RegularQuerySpecificationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SelectClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SetOperationContext;
import org.jspecify.annotations.Nullable;

/** Reads the queries in a SQL statement into steps. */
final class SqlQuery {
  private final SqlSyntax sql;
  private final Steps steps;
  private final Set<QueryContext> read = new HashSet<>();
  private TreeMap<String, Step> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  SqlQuery(SqlSyntax sql, Steps steps) {
    this.sql = sql;
    this.steps = steps;
  }

  /** Gives the rows that a query, a part of one or a table's name stands for. */
  Step rows(ParserRuleContext part) {
    if (part instanceof QueryContext query) {
      read.add(query);
      TreeMap<String, Step> outside = new TreeMap<>(named);
      define(query.ctes());
      Step rows =
          withSubqueries(arranged(rows(query.queryTerm()), query.queryOrganization()), query);
      named = outside;
      return rows;
    } else if (part instanceof IdentifierReferenceContext) {
      Step known = named.get(SqlSyntax.name(part));
      return known != null ? known : steps.table(SqlSyntax.name(part), sql.site(part.start));
    } else if (part instanceof RegularQuerySpecificationContext select) {
      return select(select);
    } else if (part instanceof SetOperationContext both) {
      List<Step> parts = List.of(rows(both.left), rows(both.right));
      Step union = steps.add(Operation.UNION, "sql", sql.site(both.operator), parts);
      // Its columns are matched by position, even where both sides have the same names.
      union.changing = parts.get(1).changing.any() ? ChangingColumns.ALL : union.changing;
      return union;
    } else if (part instanceof FromClauseContext from) {
      return new SqlJoins(sql, steps, this, from).from(from);
    } else if (part instanceof FunctionTableContext function
        && !KnownCalls.is("sql.makes.rows", function.funcName.getText())) {
      return renamed(steps.table(Text.HOLE, sql.site(part.start)), part);
    }
    return SqlSyntax.children(part).size() == 1
        ? rows(SqlSyntax.children(part).get(0))
        : other(part);
  }

  /** Any other form, such as VALUES or a query that starts with FROM, is read for its tables. */
  Step other(ParserRuleContext part) {
    List<Step> inputs =
        SqlSyntax.below(part, SqlQuery::givesRows)
            .filter(SqlQuery::givesRows)
            .map(this::rows)
            .toList();
    Operation operation = inputs.isEmpty() ? Operation.UNKNOWN : Operation.NARROW;
    return underAnyName(steps.add(operation, "sql", sql.call(), inputs), part);
  }

  private Step underAnyName(Step rows, ParserRuleContext part) {
    if (rows.changing.any() || sql.changes(sql.tokens(part))) {
      rows.changing = ChangingColumns.ALL;
    }
    return rows;
  }

  private static boolean givesRows(ParserRuleContext part) {
    return part instanceof QueryContext
        || part instanceof QueryTermContext
        || part instanceof FromClauseContext
        || (part instanceof IdentifierReferenceContext
            && !(part.getParent() instanceof InsertIntoContext));
  }

  /** Each of the named queries can read those before it. */
  void define(@Nullable CtesContext queries) {
    for (NamedQueryContext one :
        queries == null ? List.<NamedQueryContext>of() : queries.namedQuery()) {
      Step rows = rows(one.query());
      named.put(
          SqlSyntax.name(one.name),
          one.columnAliases == null ? rows : renamed(rows, one.columnAliases));
    }
  }

  /** With the queries in the part's expressions flowing into it. */
  Step withSubqueries(Step rows, ParserRuleContext part) {
    List<Step> inputs = new ArrayList<>(List.of(rows));
    SqlSyntax.find(part, QueryContext.class).stream()
        .filter(query -> !read.contains(query))
        .forEach(query -> inputs.add(rows(query)));
    return inputs.size() == 1 ? rows : steps.add(Operation.NARROW, "sql", sql.call(), inputs);
  }

  /** After a clause that makes columns of its own, so that a value may be under any name. */
  Step renamed(Step input, ParserRuleContext clause) {
    Step rows = steps.add(Operation.NARROW, "sql", sql.call(), List.of(input));
    return Columns.applied(underAnyName(rows, clause), SqlExpression.effects(clause, sql), steps);
  }

  /** The step stands at the start of the comment that holds the hint. */
  Step hinted(Step input, HintStatementContext hint) {
    String name = SqlSyntax.word(hint.start);
    Operation operation = KnownCalls.operation("sql.hints", name).orElse(Operation.NARROW);
    Step step = steps.add(operation, name, sql.site(hint.getParent().start), List.of(input));
    step.options =
        Map.of(
            "0",
            Text.of(
                hint.parameters.isEmpty()
                    ? ""
                    : hint.parameters.get(0).getText().replaceAll("(?s).*\\D.*", "")));
    step.keys = operation == Operation.REPARTITION ? SqlExpression.keys(List.of(hint)) : List.of();
    return step;
  }

  private Step select(RegularQuerySpecificationContext query) {
    SelectClauseContext select = query.selectClause();
    SqlJoins joins = new SqlJoins(sql, steps, this, query);
    Step rows =
        query.fromClause() != null
            ? joins.from(query.fromClause())
            // A blank at its end may hold the FROM.
            : SqlSyntax.isBlank(select.stop)
                ? steps.table(Text.HOLE, sql.site(select.stop))
                : steps.add(Operation.NARROW, "sql", sql.call(), List.of());
    for (LateralViewContext view : query.lateralView()) {
      rows = renamed(rows, view);
    }
    rows = withSubqueries(rows, query);
    if (query.whereClause() != null) {
      Opaque condition = SqlExpression.read(query.whereClause(), sql);
      rows = add(Operation.NARROW, query.whereClause().start, rows);
      rows.keys = Call.bare(condition.columns());
      rows.options = Map.of("0", condition);
    }
    List<NamedExpressionContext> items = select.namedExpressionSeq().namedExpression();
    boolean groups = query.aggregationClause() != null || SqlExpression.aggregates(select);
    if (query.aggregationClause() != null) {
      rows = add(Operation.GROUP, query.aggregationClause().start, rows);
      rows.keys = groupKeys(query.aggregationClause(), items);
    } else if (groups) {
      rows = steps.add(Operation.GROUP, "agg", sql.site(select.start), List.of(rows));
    }
    for (ParserRuleContext clause : SqlSyntax.children(query)) {
      if (!(clause instanceof FromClauseContext || clause instanceof LateralViewContext)) {
        rows = Columns.applied(rows, SqlExpression.effects(clause, sql), steps);
      }
    }
    rows = steps.add(Operation.NARROW, "sql", sql.site(select.start), List.of(rows));
    for (NamedExpressionContext item : items) {
      rows.changing = rows.changing.selecting(SqlExpression.item(item, sql));
    }
    rows.selected = groups ? Map.of() : selected(items, joins, rows);
    if (select.setQuantifier() != null && select.setQuantifier().DISTINCT() != null) {
      rows = add(Operation.DISTINCT, select.setQuantifier().start, rows);
    }
    for (HintStatementContext hint : SqlSyntax.find(select, HintStatementContext.class)) {
      rows =
          hint.parameters.isEmpty() || !KnownCalls.is("sql.hints.join", hint.start.getText())
              ? hinted(rows, hint)
              : rows;
    }
    return rows;
  }

  /** A number stands for that item of the select list. */
  private static List<String> groupKeys(
      AggregationClauseContext group, List<NamedExpressionContext> items) {
    List<ParserRuleContext> keys = new ArrayList<>();
    for (ParserRuleContext key : SqlSyntax.children(group)) {
      String word = key.start.equals(key.stop) ? key.getText() : "";
      int place = word.matches("\\d{1,4}") ? Integer.parseInt(word) : 0;
      if (!word.equalsIgnoreCase("all")) {
        keys.add(place >= 1 && place <= items.size() ? items.get(place - 1) : key);
      }
    }
    return SqlExpression.keys(keys);
  }

  /** Where each column of a select list comes from. "*" stands for all those of one table. */
  private static Map<String, SourceColumn> selected(
      List<NamedExpressionContext> items, SqlJoins joins, Step rows) {
    Map<String, SourceColumn> sources = new HashMap<>();
    for (NamedExpressionContext item : items) {
      String name = item.stop.getText().replace("`", "");
      SourceColumn own = new SourceColumn(rows, name);
      boolean handedOn = name.equals("*") || SqlExpression.isColumn(item.expression());
      SourceColumn source =
          handedOn ? joins.column(SqlExpression.dotted(item.expression())).orElse(own) : own;
      sources.merge(name.toLowerCase(Locale.ROOT), source, (one, another) -> own);
    }
    return sources;
  }

  private Step arranged(Step input, QueryOrganizationContext clauses) {
    Step rows = Columns.applied(input, SqlExpression.effects(clauses, sql), steps);
    TerminalNode spread = clauses.CLUSTER() == null ? clauses.DISTRIBUTE() : clauses.CLUSTER();
    if (spread != null) {
      rows = add(Operation.REPARTITION, spread.getSymbol(), rows);
      rows.keys =
          SqlExpression.keys(clauses.CLUSTER() == null ? clauses.distributeBy : clauses.clusterBy);
    }
    for (TerminalNode sort :
        Stream.of(clauses.ORDER(), clauses.SORT(), clauses.CLUSTER())
            .filter(Objects::nonNull)
            .toList()) {
      rows = add(Operation.SORT, sort.getSymbol(), rows);
      rows.keys = SqlExpression.keys(clauses.sortItem());
    }
    return clauses.limit == null ? rows : add(Operation.LIMIT, clauses.LIMIT().getSymbol(), rows);
  }

  private Step add(Operation operation, Token keyword, Step input) {
    return steps.add(operation, SqlSyntax.word(keyword), sql.site(keyword), List.of(input));
  }
}
