package dev.gluetriage.script;

import static dev.gluetriage.script.SqlSyntax.unwrapped;

import dev.gluetriage.script.Value.Effect;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.BooleanExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CastContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ColumnReferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ComparisonContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DereferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionCallContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.FunctionTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierReferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LateralViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LogicalBinaryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ParenthesizedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SelectClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SingleExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StarContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.WindowDefContext;

/** Reads expressions in SQL for their columns, their equalities, windows and explosions. */
final class SqlExpression {
  private SqlExpression() {}

  static Opaque read(Text text, Site call, Steps steps) {
    SqlSyntax sql = SqlParser.expression(text, call, steps.budget);
    if (sql.root() != null) {
      // A subquery in it may read what the job overwrites.
      SqlSyntax.below(sql.root(), unused -> false)
          .filter(IdentifierReferenceContext.class::isInstance)
          .forEach(table -> steps.table(SqlSyntax.name(table), call));
    }
    Opaque column =
        sql.root() instanceof SingleExpressionContext whole
            ? item(whole.namedExpression(), sql)
            : Opaque.column(List.of(Text.HOLE));
    return column.changingIf(text.changing() || sql.changes(sql.tokens()));
  }

  /** An item of a select list, with the name that it gives its column. */
  static Opaque item(NamedExpressionContext item, SqlSyntax sql) {
    // A blank in the place of its name may hold more items.
    Opaque column = read(item.expression(), sql).changingIf(sql.changes(sql.tokens(item)));
    boolean asItIs = isColumn(item.expression()) || unwrapped(item) instanceof StarContext;
    return item.name != null
        ? Columns.aliased(column, SqlSyntax.withHoles(SqlSyntax.name(item.name)))
        : column.reached(asItIs && !column.changing() ? "col()" : "", Nature.COLUMN);
  }

  static Opaque read(ParserRuleContext part, SqlSyntax sql) {
    List<String> columns = names(part).map(SqlSyntax::withHoles).distinct().toList();
    return Opaque.column(columns, keys(equalities(part)), effects(part, sql))
        .changingIf(sql.changes(sql.tokens(part)));
  }

  /** The known columns in these parts, without their tables. */
  static List<String> keys(List<? extends ParserRuleContext> parts) {
    return Call.bare(parts.stream().flatMap(SqlExpression::names).toList());
  }

  private static Stream<String> names(ParserRuleContext part) {
    return references(part).stream().map(name -> name.get(name.size() - 1));
  }

  /** Each column in the part, as the words of its dotted name. */
  static List<List<String>> references(ParserRuleContext part) {
    return SqlSyntax.below(part, SqlExpression::isColumn)
        .filter(SqlExpression::isColumn)
        .map(SqlExpression::dotted)
        .toList();
  }

  static List<String> dotted(ParserRuleContext column) {
    return List.of(SqlSyntax.name(unwrapped(column)).split("\\.", -1));
  }

  /** Whether it is only a column's name, or a field of one. */
  static boolean isColumn(ParserRuleContext part) {
    ParserRuleContext inner = unwrapped(part);
    return inner instanceof ColumnReferenceContext
        || (inner instanceof DereferenceContext field && isColumn(field.base));
  }

  /** Each "=" that every row must meet, and that has columns on both sides. */
  static List<ComparisonContext> equalities(ParserRuleContext condition) {
    boolean allMustHold = joinsTerms(condition) || !(condition instanceof BooleanExpressionContext);
    return SqlSyntax.below(condition, part -> !joinsTerms(part))
        .filter(part -> allMustHold && part instanceof ComparisonContext)
        .map(ComparisonContext.class::cast)
        .filter(term -> term.comparisonOperator().getText().matches("==?|<=>"))
        .filter(term -> !keys(List.of(term.left)).isEmpty() && !keys(List.of(term.right)).isEmpty())
        .toList();
  }

  private static boolean joinsTerms(ParserRuleContext part) {
    return part.getChildCount() == 1
        || part instanceof ParenthesizedExpressionContext
        || (part instanceof LogicalBinaryContext both && both.AND() != null);
  }

  /** Whether a select list folds its rows into one. */
  static boolean aggregates(SelectClauseContext select) {
    return SqlSyntax.find(select, FunctionCallContext.class).stream()
        .anyMatch(
            call -> call.OVER() == null && KnownCalls.is("sql.aggregates", call.start.getText()));
  }

  /** What the windows and functions in the part do to its rows. */
  static List<Effect> effects(ParserRuleContext part, SqlSyntax sql) {
    return Stream.concat(Stream.of(part), SqlSyntax.find(part, ParserRuleContext.class).stream())
        .flatMap(inner -> effect(inner, sql).stream())
        .toList();
  }

  private static Optional<Effect> effect(ParserRuleContext part, SqlSyntax sql) {
    if (part instanceof WindowDefContext window) {
      List<String> keys = keys(window.partition);
      boolean unseen =
          keys.isEmpty()
              && (!window.partition.isEmpty() || SqlSyntax.isBlank(sql.tokens(window).get(1)));
      Site site =
          sql.site(window.PARTITION() == null ? window.start : window.PARTITION().getSymbol());
      return Optional.of(
          new Effect(Operation.WINDOW, "over", site, unseen ? List.of(Text.HOLE) : keys, site));
    }
    Token name = part instanceof LateralViewContext view ? view.qualifiedName().start : part.start;
    if (!(part instanceof FunctionCallContext
        || part instanceof CastContext
        || part instanceof LateralViewContext
        || part instanceof FunctionTableContext)) {
      return Optional.empty();
    }
    String function = SqlSyntax.word(name);
    return Columns.effectOf(function)
        .map(
            does ->
                new Effect(does, function, sql.site(name), keys(List.of(part)), sql.site(name)));
  }
}
