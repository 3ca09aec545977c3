package dev.gluetriage.script;

import static dev.gluetriage.script.SqlSyntax.find;

import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CacheTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CreateTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CreateViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CtesContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DmlStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DmlStatementNoWithContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.IdentifierReferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.InsertIntoContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.LocationSpecContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.MergeIntoTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.NamedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.PartitionSpecContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SelectClauseContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SetOperationContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StatementDefaultContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.StringLitContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableIdentifierContext;
import org.jspecify.annotations.Nullable;

/** Reads the statement of a {@code spark.sql} call for what it changes. */
final class SqlStatement {
  /** In the words of a statement that does not parse, what shows that it changes a table. */
  private static final Pattern CHANGES =
      Pattern.compile(
          "(?i)(\\bINSERT(?= INTO)|\\bMERGE|^ALTER|^DELETE) (?:(?:INTO|FROM|TABLE) )++(\\S++(?: \\. \\S++){0,2})");

  private final SqlSyntax sql;
  private final Site call;
  private final Steps steps;
  private final SqlQuery queries;

  private SqlStatement(SqlSyntax sql, Steps steps) {
    this.sql = sql;
    this.call = sql.call();
    this.steps = steps;
    this.queries = new SqlQuery(sql, steps);
  }

  /** Gives the frame that the call returns. */
  static Step read(Text text, Site call, Steps steps) {
    int known = steps.all.size();
    SqlSyntax sql = SqlParser.statement(text, call, steps.budget);
    sql.called().forEach(steps.called::add);
    if (sql.hidesClause()) {
      steps.add(Operation.CALL, "sql", call, List.of()).reads =
          List.of(Location.table(Text.of(Text.HOLE)));
    }
    SqlStatement statement = new SqlStatement(sql, steps);
    // A blank at its start may hold any verb.
    Step result =
        sql.root() == null || SqlSyntax.isBlank(sql.tokens().get(0))
            ? statement.unparsed()
            : statement.follow(SqlSyntax.children(sql.root()).get(0));
    steps.since(known).forEach(step -> step.sql = text.text());
    return result;
  }

  private Step follow(ParserRuleContext whole) {
    queries.define(whole.getRuleContext(CtesContext.class, 0));
    ParserRuleContext statement =
        whole instanceof DmlStatementContext change ? change.dmlStatementNoWith() : whole;
    QueryContext query = statement.getRuleContext(QueryContext.class, 0);
    Step rows = rows(statement, query);
    String kind = statement.getClass().getSimpleName().replaceFirst("Context$", "");
    if (kind.endsWith("InsertQuery")) {
      find(statement, InsertIntoContext.class).forEach(insert -> insert(insert, query, rows));
      return rows;
    }
    String target = target(statement);
    steps.samePlace(places(target, statement));
    if (kind.endsWith("Configuration")) {
      String key = statement.getText().replaceAll("(?s)^...|=.*", "");
      steps.add(Operation.CALL, "set", call, List.of()).options = Map.of("key", Text.of(key));
    }
    // With IF NOT EXISTS it keeps what is there, unless a query fills what it makes.
    boolean ifNew = has(statement, SqlBaseParser.EXISTS);
    if (kind.matches("CacheTable|CreateView|CreateTempViewUsing")) {
      view(statement, target, query == null ? null : rows);
    } else if (!(KnownCalls.is("sql.leaves.data", kind)
        || (KnownCalls.is("sql.makes.empty", kind) && ifNew && query == null && !sql.hidesClause())
        || (kind.equals("CreateFunction") && has(statement, SqlBaseParser.TEMPORARY))
        || (statement instanceof StatementDefaultContext only && !mayHideVerb(only.query())))) {
      SideEffect effect =
          switch (kind) {
            case "ReplaceTable" -> SideEffect.REPLACES;
            case "CreateTable", "CreateTableLike" ->
                ifNew || sql.hidesClause() ? SideEffect.WRITES_SOMEHOW : SideEffect.CREATES;
            default -> ofVerb(statement.start.getText());
          };
      return write(effect, target, places(target, statement), rows);
    }
    return rows;
  }

  private Step rows(ParserRuleContext statement, @Nullable QueryContext query) {
    Step source =
        statement instanceof MergeIntoTableContext merge
            ? new SqlJoins(sql, steps, queries, merge).merge(merge)
            : query != null
                ? queries.rows(query)
                : statement instanceof DmlStatementNoWithContext
                    ? queries.other(statement)
                    : steps.add(Operation.UNKNOWN, "sql", call, List.of());
    Step rows = queries.withSubqueries(source, statement);
    // A word that a changing condition chose leaves no blank, so it may be in any column.
    Text text = sql.text();
    if (text.changing() && text.isKnown() && !text.text().contains("{")) {
      rows.changing = ChangingColumns.ALL;
    }
    return rows;
  }

  /** The first table or folder that it names. */
  private static String target(ParserRuleContext statement) {
    return find(statement, ParserRuleContext.class).stream()
        .filter(
            part ->
                part instanceof IdentifierReferenceContext
                    || part instanceof TableIdentifierContext
                    || (part instanceof StringLitContext
                        && part.getParent() instanceof InsertIntoContext))
        .findFirst()
        .map(SqlSyntax::name)
        .orElse(Text.HOLE);
  }

  /** Whether a blank stands before the query, where an INSERT may. */
  private boolean mayHideVerb(QueryContext query) {
    Token first = query.queryTerm().start;
    return SqlSyntax.isBlank(first)
        || sql.followsBlank(first)
        || (sql.hidesClause() && first.getType() == SqlBaseParser.FROM);
  }

  private void insert(InsertIntoContext insert, @Nullable QueryContext query, Step rows) {
    SideEffect effect =
        has(insert, SqlBaseParser.OVERWRITE) ? SideEffect.REPLACES : SideEffect.APPENDS;
    Step write = write(effect, target(insert), places(target(insert), insert), rows);
    PartitionSpecContext partition = insert.getRuleContext(PartitionSpecContext.class, 0);
    write.partition = partition == null ? "" : partition.getText();
    // A blank before the query may hold the partition.
    boolean unseen = query != null && sql.text().changing() && sql.followsBlank(query.start);
    if (unseen
        || (partition == null
            ? rows.changing.any()
            : mayFillOthers(partition, query, rows.changing))) {
      write.mayWriteElsewhere();
    }
  }

  /** A partition that the statement gives no value takes it from the query's last columns. */
  private boolean mayFillOthers(
      PartitionSpecContext partition, @Nullable QueryContext query, ChangingColumns changing) {
    if (sql.changes(sql.tokens(partition))) {
      return true;
    }
    int open = (int) partition.partitionVal().stream().filter(value -> value.EQ() == null).count();
    // The columns are by position only if the query follows at once, and has one part.
    List<SelectClauseContext> selects =
        query == null
                || query.queryTerm() instanceof SetOperationContext
                || !partition.stop.equals(partition.getParent().stop)
            ? List.of()
            : find(query, SelectClauseContext.class);
    List<NamedExpressionContext> items =
        selects.size() == 1 ? selects.get(0).namedExpressionSeq().namedExpression() : List.of();
    return changing.any()
        && (items.size() < open
            || items.subList(items.size() - open, items.size()).stream()
                .anyMatch(
                    item ->
                        item.getText().contains("*")
                            || changing.affect(SqlExpression.item(item, sql))));
  }

  /** A view of files, with USING, reads what its options say. */
  private void view(ParserRuleContext statement, String name, @Nullable Step query) {
    boolean caches = statement instanceof CacheTableContext;
    Step rows = query != null ? query : steps.table(caches ? name : Text.HOLE, call);
    if (statement instanceof CreateViewContext view && view.identifierCommentList() != null) {
      rows = queries.renamed(rows, view.identifierCommentList());
    }
    steps.views.put(
        (has(statement, SqlBaseParser.GLOBAL) ? "global_temp." : "") + name,
        caches
            ? steps.add(Operation.CACHE, "cache", sql.site(statement.start), List.of(rows))
            : rows);
  }

  /** An extension's statement, another dialect or a mistake. A known comment runs nothing. */
  private Step unparsed() {
    List<String> words = sql.tokens().stream().map(Token::getText).toList();
    List<Step> views =
        words.stream().map(steps.views::get).filter(Objects::nonNull).distinct().toList();
    Step rows =
        steps.add(
            Operation.NARROW,
            "sql",
            call,
            List.of(steps.add(Operation.UNKNOWN, "sql", call, views)));
    Matcher change = CHANGES.matcher(String.join(" ", words));
    if (change.find()) {
      String target = change.group(2).replace(" ", "");
      return write(ofVerb(change.group(1)), target, List.of(place(target)), rows);
    }
    return words.isEmpty() && !sql.text().text().contains(Text.HOLE)
        ? rows
        : write(SideEffect.UNKNOWN, "", List.of(), rows);
  }

  private static SideEffect ofVerb(String verb) {
    return switch (verb.toLowerCase(Locale.ROOT)) {
      case "insert" -> SideEffect.APPENDS;
      case "merge" -> SideEffect.MERGES;
      case "update", "delete", "truncate", "drop", "alter" -> SideEffect.ALTERS;
      default -> SideEffect.UNKNOWN;
    };
  }

  private Step write(SideEffect effect, String target, List<Location> places, Step rows) {
    boolean known = effect != SideEffect.UNKNOWN;
    Step step = steps.add(known ? Operation.WRITE : Operation.UNKNOWN, "sql", call, List.of(rows));
    step.sideEffect = effect;
    step.target = known ? target : "";
    step.writes = places;
    steps.stored = steps.stored.and(rows.changing);
    return step;
  }

  /** The table, and the path that the statement gives it. */
  private List<Location> places(String table, ParserRuleContext statement) {
    Stream<String> paths =
        find(statement, LocationSpecContext.class).stream()
            .map(path -> SqlSyntax.name(path.stringLit()));
    return Stream.concat(Stream.of(table), paths).map(this::place).toList();
  }

  private Location place(String name) {
    return Location.table(Text.of(name))
        .changingIf(sql.text().changing() && (name.contains(Text.HOLE) || name.contains("{")));
  }

  /** Whether the keyword is one of the statement's own, or of its header. */
  private static boolean has(ParserRuleContext statement, int keyword) {
    ParserRuleContext words =
        statement instanceof CreateTableContext table ? table.createTableHeader() : statement;
    return words.getToken(keyword, 0) != null;
  }
}
