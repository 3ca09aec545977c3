package dev.gluetriage.script;

import static dev.gluetriage.script.SqlSyntax.find;

import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CacheTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CreateTableContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.CreateViewContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.DeleteFromTableContext;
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
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.SetResetStatementContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableIdentifierContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableProviderContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.UpdateTableContext;
import org.jspecify.annotations.Nullable;

/** Reads the statement of a {@code spark.sql} call for what it changes. */
final class SqlStatement {
  /** In the words of a statement that does not parse, what shows that it must not run twice. */
  private static final Pattern ADDS_ROWS =
      Pattern.compile("(?i)\\b(INSERT|MERGE) INTO (?:TABLE )?(\\S++(?: \\. \\S++){0,2})");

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

  private Step follow(ParserRuleContext statement) {
    if (statement instanceof DmlStatementContext change) {
      queries.define(change.ctes());
      return changeOfRows(change.dmlStatementNoWith());
    }
    String kind = statement.getClass().getSimpleName().replaceFirst("Context$", "");
    QueryContext query = statement.getRuleContext(QueryContext.class, 0);
    String target =
        Stream.concat(
                find(statement, IdentifierReferenceContext.class).stream(),
                find(statement, TableIdentifierContext.class).stream())
            .findFirst()
            .map(SqlSyntax::name)
            .orElse(Text.HOLE);
    Step rows =
        query != null
            ? selected(queries.rows(query))
            : queries.withSubqueries(nothing(), statement);
    List<Location> places = places(target, statement);
    steps.samePlace(places);
    if (statement instanceof SetResetStatementContext && sql.tokens().size() > 1) {
      String key =
          sql.tokens().stream()
              .skip(1)
              .map(Token::getText)
              .takeWhile(word -> !word.equals("="))
              .collect(Collectors.joining());
      steps.add(Operation.CALL, "set", call, List.of()).options = Map.of("key", Text.of(key));
    }
    if (kind.matches("CacheTable|CreateView|CreateTempViewUsing")) {
      return view(statement, target, query == null ? null : rows);
    }
    // It keeps what is there, unless a query fills what it makes.
    boolean ifNew = has(statement, SqlBaseParser.EXISTS);
    boolean fills = query != null || sql.hidesClause();
    if (KnownCalls.is("sql.leaves.data", kind)
        || (KnownCalls.is("sql.makes.empty", kind) && ifNew && !fills)
        || (kind.equals("CreateFunction") && has(statement, SqlBaseParser.TEMPORARY))
        || (query != null && kind.equals("StatementDefault") && !mayHideVerb(query))) {
      return rows;
    }
    SideEffect effect =
        switch (kind) {
          case "ReplaceTable" -> SideEffect.REPLACES;
          case "CreateTable", "CreateTableLike" ->
              ifNew || sql.hidesClause() ? SideEffect.WRITES_SOMEHOW : SideEffect.CREATES;
          case "LoadData" ->
              has(statement, SqlBaseParser.OVERWRITE) ? SideEffect.ALTERS : SideEffect.APPENDS;
          default -> byFirstWord();
        };
    return write(effect, target, places, rows);
  }

  /** Whether a blank stands before the query, where an INSERT may. */
  private boolean mayHideVerb(QueryContext query) {
    Token first = query.queryTerm().start;
    return SqlSyntax.isBlank(first)
        || sql.followsBlank(first)
        || (sql.hidesClause() && first.getType() == SqlBaseParser.FROM);
  }

  private Step changeOfRows(DmlStatementNoWithContext change) {
    if (change instanceof MergeIntoTableContext merge) {
      Step rows =
          queries.withSubqueries(new SqlJoins(sql, steps, queries, merge).merge(merge), merge);
      return write(SideEffect.MERGES, SqlSyntax.name(merge.target), merge, selected(rows));
    }
    QueryContext query = change.getRuleContext(QueryContext.class, 0);
    Step rows =
        selected(
            queries.withSubqueries(
                query == null ? queries.other(change) : queries.rows(query), change));
    if (change instanceof DeleteFromTableContext || change instanceof UpdateTableContext) {
      return write(
          SideEffect.ALTERS, SqlSyntax.name(SqlSyntax.children(change).get(0)), change, rows);
    }
    Step last = rows;
    for (InsertIntoContext insert : find(change, InsertIntoContext.class)) {
      last = insert(insert, query, rows);
    }
    return last;
  }

  private Step insert(InsertIntoContext insert, @Nullable QueryContext query, Step rows) {
    ParserRuleContext place = SqlSyntax.children(insert).get(0);
    String target =
        place instanceof TableProviderContext
            ? Text.HOLE
            : SqlSyntax.name(place).replaceAll("['\" ]", "");
    Step write =
        write(
            has(insert, SqlBaseParser.OVERWRITE) ? SideEffect.REPLACES : SideEffect.APPENDS,
            target,
            insert,
            rows);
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
    return write;
  }

  /** A partition that the statement gives no value takes it from the query's last columns. */
  private boolean mayFillOthers(
      PartitionSpecContext partition, @Nullable QueryContext query, ChangingColumns changing) {
    if (sql.changes(sql.tokens(partition))) {
      return true;
    }
    int open = (int) partition.partitionVal().stream().filter(value -> value.EQ() == null).count();
    // The columns are by position only if the query follows at once.
    List<SelectClauseContext> selects =
        query == null || !partition.stop.equals(partition.getParent().stop)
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
  private Step view(ParserRuleContext statement, String name, @Nullable Step query) {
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
    return rows;
  }

  /** An extension's statement, another dialect or a mistake. With no word at all, nothing runs. */
  private Step unparsed() {
    List<String> words = sql.tokens().stream().map(Token::getText).toList();
    List<Step> views =
        words.stream().map(steps.views::get).filter(Objects::nonNull).distinct().toList();
    Step rows = steps.add(Operation.UNKNOWN, "sql", call, views);
    Matcher adds = ADDS_ROWS.matcher(String.join(" ", words));
    if (adds.find()) {
      String target = adds.group(2).replace(" ", "");
      SideEffect effect =
          adds.group(1).equalsIgnoreCase("merge") ? SideEffect.MERGES : SideEffect.APPENDS;
      return write(
          effect,
          target,
          List.of(place(target)),
          steps.add(Operation.NARROW, "sql", call, List.of(rows)));
    }
    return words.isEmpty() ? rows : write(byFirstWord(), "", List.of(place(Text.HOLE)), rows);
  }

  private SideEffect byFirstWord() {
    return KnownCalls.is("sql.alters", sql.tokens().get(0).getText())
        ? SideEffect.ALTERS
        : SideEffect.UNKNOWN;
  }

  private Step nothing() {
    return steps.add(Operation.UNKNOWN, "sql", call, List.of());
  }

  /** A word that a changing condition chose leaves no blank, so it may be in any column. */
  private Step selected(Step rows) {
    if (sql.text().changing() && sql.text().isKnown() && !sql.text().text().contains("{")) {
      rows.changing = ChangingColumns.ALL;
    }
    return rows;
  }

  private Step write(SideEffect effect, String target, ParserRuleContext statement, Step rows) {
    return write(effect, target, places(target, statement), rows);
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
            .map(path -> path.stop.getText().replaceAll("['\"]", "").strip());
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
