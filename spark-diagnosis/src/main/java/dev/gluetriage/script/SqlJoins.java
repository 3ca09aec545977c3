package dev.gluetriage.script;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ComparisonContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FromClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.HintStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.JoinCriteriaContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.JoinRelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.MergeIntoTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationExtensionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.RelationPrimaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableAliasContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WhereClauseContext;
import org.jspecify.annotations.Nullable;

/** Reads one FROM clause: its tables, their hints, and the joins between them. */
final class SqlJoins {
  private record Table(String alias, Step rows) {}

  private final SqlSyntax sql;
  private final Steps steps;
  private final SqlQuery query;
  private final List<HintStatementContext> hints;
  private final @Nullable WhereClauseContext where;
  private final List<Table> tables = new ArrayList<>();

  SqlJoins(SqlSyntax sql, Steps steps, SqlQuery query, ParserRuleContext select) {
    this.sql = sql;
    this.steps = steps;
    this.query = query;
    this.hints = SqlSyntax.find(select, HintStatementContext.class);
    this.where = select.getRuleContext(WhereClauseContext.class, 0);
  }

  Step from(FromClauseContext from) {
    Step rows = relation(null, from.relation(0), 0);
    List<ParserRuleContext> parts = SqlSyntax.children(from);
    for (ParserRuleContext more : parts.subList(1, parts.size())) {
      rows =
          more instanceof RelationContext listed ? relation(rows, listed, 0) : reshaped(rows, more);
    }
    return rows;
  }

  Step merge(MergeIntoTableContext merge) {
    ParserRuleContext source = merge.source == null ? merge.sourceQuery : merge.source;
    Step target = table(query.rows(merge.target), merge.target, merge.targetAlias);
    Step rows = table(query.rows(source), source, merge.sourceAlias);
    return join(List.of(target, rows), merge.USING().getSymbol(), merge.mergeCondition, 0, 1);
  }

  /** Where the column of this dotted name comes from, if the clause shows that. */
  Optional<SourceColumn> column(List<String> name) {
    return column(name, tables);
  }

  private static Optional<SourceColumn> column(List<String> name, List<Table> among) {
    for (int i = name.size() - 1; i > 0; i--) {
      for (Table table : among) {
        if (table.alias.equalsIgnoreCase(name.get(i - 1))) {
          return Optional.of(
              SourceColumn.of(table.rows, String.join(".", name.subList(i, name.size()))));
        }
      }
    }
    return Lists.only(among)
        .filter(unused -> name.size() == 1)
        .map(table -> SourceColumn.of(table.rows, name.get(0)));
  }

  /** Takes what stands before its comma, and the index of the first table on its left side. */
  private Step relation(@Nullable Step before, RelationContext relation, int first) {
    int right = tables.size();
    Step rows = primary(relation.relationPrimary());
    if (before != null) {
      rows = join(List.of(before, rows), relation.start, where, first, right);
      rows.joinType = rows.keys.isEmpty() ? null : JoinType.INNER;
    }
    for (RelationExtensionContext more : relation.relationExtension()) {
      JoinRelationContext join = more.joinRelation();
      rows = join == null ? reshaped(rows, more) : joined(rows, join, first);
    }
    return rows;
  }

  /** After a LATERAL VIEW or a PIVOT, a column that names no table may be one of its own. */
  private Step reshaped(Step input, ParserRuleContext clause) {
    Step rows = query.renamed(input, clause);
    tables.add(new Table("", rows));
    return rows;
  }

  private Step primary(RelationPrimaryContext part) {
    ParserRuleContext source = SqlSyntax.children(part).get(0);
    Step rows =
        source instanceof RelationContext nested
            ? relation(null, nested, tables.size())
            : query.rows(source);
    // A function and a list of values hold their own alias.
    ParserRuleContext named = part.getChildCount() == 1 ? source : part;
    return table(rows, source, named.getRuleContext(TableAliasContext.class, 0));
  }

  private Step table(Step source, ParserRuleContext written, TableAliasContext alias) {
    Token last = alias.getChildCount() == 0 ? written.stop : alias.strictIdentifier().stop;
    String name = last.getText().replace("`", "");
    Step rows = alias.identifierList() == null ? source : query.renamed(source, alias);
    tables.add(new Table(name, rows));
    for (HintStatementContext hint : hints) {
      boolean named =
          hint.parameters.stream()
              .anyMatch(one -> one.stop.getText().replace("`", "").equalsIgnoreCase(name));
      rows =
          named && KnownCalls.is("sql.hints.join", hint.hintName.getText())
              ? query.hinted(rows, hint)
              : rows;
    }
    return rows;
  }

  private Step joined(Step left, JoinRelationContext written, int first) {
    int right = tables.size();
    List<Step> sides = List.of(left, primary(written.right));
    JoinCriteriaContext on = written.joinCriteria();
    Step join = join(sides, written.JOIN().getSymbol(), on == null ? where : on, first, right);
    String type = written.joinType().getText();
    boolean open = on == null && written.NATURAL() == null && join.keys.isEmpty();
    if (!(open && sql.hidesClause()) && !(type.isEmpty() && sql.followsBlank(written.start))) {
      join.joinType = JoinType.of(open && type.isEmpty() ? "cross" : type).orElse(null);
    }
    return join;
  }

  /** The tables from {@code first} on are on its left side, and from {@code right} on its right. */
  private Step join(
      List<Step> sides,
      Token keyword,
      @Nullable ParserRuleContext condition,
      int first,
      int right) {
    Step join = steps.add(Operation.JOIN, "join", sql.site(keyword), sides);
    List<Table> onLeft = tables.subList(first, right);
    List<Table> onRight = tables.subList(right, tables.size());
    if (condition instanceof JoinCriteriaContext on && on.USING() != null) {
      join.keys =
          Call.bare(
              on.identifierList().identifierSeq().ident.stream().map(SqlSyntax::name).toList());
      for (String key : join.keys) {
        join.keyPairs.add(
            List.of(
                column(List.of(key), onLeft).orElse(new SourceColumn(sides.get(0), key)),
                column(List.of(key), onRight).orElse(new SourceColumn(sides.get(1), key))));
      }
    } else if (condition != null) {
      List<ComparisonContext> keyed = new ArrayList<>();
      for (ComparisonContext equal : SqlExpression.equalities(condition)) {
        List<String> one = SqlExpression.references(equal.left).get(0);
        List<String> other = SqlExpression.references(equal.right).get(0);
        Optional<List<SourceColumn>> pair =
            pair(one, other, onLeft, onRight).or(() -> pair(other, one, onLeft, onRight));
        pair.ifPresent(join.keyPairs::add);
        // Only an ON is sure to be about this join, where the columns do not name their tables.
        boolean placed = column(one).isPresent() && column(other).isPresent();
        if (pair.isPresent() || !(placed || condition instanceof WhereClauseContext)) {
          keyed.add(equal);
        }
      }
      join.keys = SqlExpression.keys(keyed);
    }
    return join;
  }

  /** Empty unless the names show that the first is of the left side, and the other of the right. */
  private static Optional<List<SourceColumn>> pair(
      List<String> one, List<String> other, List<Table> onLeft, List<Table> onRight) {
    return column(one, onLeft)
        .filter(unused -> one.size() + other.size() > 2)
        .flatMap(left -> column(other, onRight).map(right -> List.of(left, right)));
  }
}
