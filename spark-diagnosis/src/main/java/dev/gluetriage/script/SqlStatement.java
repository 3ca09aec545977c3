package dev.gluetriage.script;

import static dev.gluetriage.script.SqlExpression.indexOf;

import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the statement of a {@code spark.sql} call for what it changes. */
final class SqlStatement {
  /** Each is matched against the statement's words, in capitals, with brackets as "(". */
  private static final Pattern QUERY =
      Pattern.compile("(?:SELECT|VALUES|TABLE|\\() .*|(?:WITH|FROM) .*(?:SELECT|\\( \\() .*");

  private static final Pattern LEAVES_DATA =
      Pattern.compile(
          "(?:SHOW|DESC|DESCRIBE|EXPLAIN|USE|RESET|REFRESH|ANALYZE|MSCK|UNCACHE|CLEAR|DROP VIEW|CREATE TEMPORARY FUNCTION) .*"
              + "|CREATE (?:DATABASE|SCHEMA|NAMESPACE|(?:EXTERNAL )?TABLE) IF NOT EXISTS (?!.*(?:SELECT|(?<!STORED) AS) ).*"
              + "|ALTER TABLE \\S++ (?:ADD IF NOT EXISTS PARTITION|RECOVER PARTITIONS) .*");

  /** A query that is not known stands where rows come from. */
  private static final Pattern UNSEEN_QUERY =
      Pattern.compile(
          "(?!.* (?:FROM|VALUES) ).* \\S*" + Text.HOLE + " |.* (?:UNION|ALL) " + Text.HOLE + " .*");

  private static final Pattern NAMES_ROWS =
      Pattern.compile("CACHE .*|CREATE (?:OR REPLACE )?(?:GLOBAL )?(?:TEMP(?:ORARY)? )?VIEW .*");

  private final Text sql;
  private final Site call;
  private final Steps steps;
  private final List<SqlToken> tokens;
  private ChangingColumns ofViews = ChangingColumns.NONE;

  private SqlStatement(Text sql, Site call, Steps steps) {
    this.sql = sql;
    this.call = call;
    this.steps = steps;
    this.tokens = SqlToken.of(sql.text());
  }

  /** Gives the frame that the call returns. */
  static Step read(Text sql, Site call, Steps steps) {
    steps.budget.spend(sql.text().length() / 10);
    int known = steps.all.size();
    Step result = new SqlStatement(sql, call, steps).follow();
    steps.all.subList(known, steps.all.size()).forEach(step -> step.sql = sql.text());
    return result;
  }

  private Step follow() {
    int start = tokens.isEmpty() || !tokens.get(0).is("WITH", "FROM") ? 0 : verb();
    String words = words(start < tokens.size() ? start : 0);
    List<Location> named = new ArrayList<>();
    scan(tokens, named);

    if (UNSEEN_QUERY.matcher(words).matches()
        && words.matches("(?:INSERT|SELECT|CREATE (?!DATABASE|SCHEMA)).*")) {
      named.add(Location.table(Text.of(Text.HOLE)));
    }
    if (!named.isEmpty()) {
      steps.add(Operation.CALL, "sql", call, List.of()).reads = named;
    }
    Step rows = new SqlQuery(sql, call, steps).query(tokens);
    // A word that a changing condition chose leaves no hole, so it may be in any column.
    boolean chosenWord = sql.changing() && sql.isKnown() && !sql.text().contains("{");
    rows.changing =
        chosenWord ? ChangingColumns.ALL : rows.changing.and(ofViews).after(tokens, sql);
    if (words.startsWith("SET ") && tokens.size() > 1) {
      steps.add(Operation.CALL, "set", call, List.of()).options =
          Map.of("key", Text.of(tokens.get(1).text()));
      return rows;
    }
    String target =
        tokens.stream()
            .skip(start + 1L)
            .map(SqlToken::text)
            .filter(word -> !KnownCalls.is("sql.before.name", word))
            .findFirst()
            .orElse(Text.HOLE)
            .replaceAll("^['\"]|['\"]$", "")
            .replaceFirst("(?i)^identifier$", Text.HOLE);
    List<Location> places = places(target);
    steps.samePlace(places);
    if (QUERY.matcher(words).matches() || LEAVES_DATA.matcher(words).matches()) {
      return rows;
    }
    if (NAMES_ROWS.matcher(words).matches()) {
      // A view of files, with USING, reads what its options say.
      Step viewed =
          rows.operation() != Operation.UNKNOWN
              ? rows
              : steps.table(words.startsWith("CACHE") ? target : Text.HOLE, call);
      steps.views.put(
          target,
          words.startsWith("CACHE")
              ? steps.add(Operation.CACHE, "cache", tokens.get(0).site(sql, call), List.of(viewed))
              : viewed);
      return rows;
    }
    SideEffect effect = effect(words);
    Step step =
        steps.add(
            effect == SideEffect.UNKNOWN ? Operation.UNKNOWN : Operation.WRITE,
            "sql",
            call,
            List.of(rows));
    step.sideEffect = effect;
    step.target = effect == SideEffect.UNKNOWN ? "" : target;
    boolean newPartition = mayFillOtherPartitions(words, rows.changing);
    steps.stored = steps.stored.and(rows.changing);
    step.partition =
        tokens.stream()
            .skip(indexOf(tokens, 0, "PARTITION") + 1L)
            .limit(1)
            .flatMap(group -> group.inside().stream().map(SqlToken::text))
            .collect(Collectors.joining());
    step.writes = places.stream().map(place -> place.changingIf(newPartition)).toList();
    return step;
  }

  /** The table, and the path that the statement gives it. */
  private List<Location> places(String table) {
    Stream<String> path =
        tokens.stream()
            .skip(indexOf(tokens, 0, "LOCATION") + 1L)
            .limit(1)
            .map(SqlToken::text)
            .filter(text -> text.matches("['\"].*"));
    return Stream.concat(Stream.of(table), path)
        .map(
            name ->
                Location.table(Text.of(name.replaceAll("['\"]", "")))
                    .changingIf(sql.changing() && (name.contains(Text.HOLE) || name.contains("{"))))
        .toList();
  }

  /** A partition that the statement gives no value takes it from the query's last columns. */
  private boolean mayFillOtherPartitions(String words, ChangingColumns changing) {
    int at = indexOf(tokens, 0, "PARTITION") + 1;
    if (at >= tokens.size()) {
      return words.startsWith("INSERT ") && changing.any();
    }
    List<SqlToken> partition = tokens.get(at).inside();
    int open =
        1 + partition.stream().mapToInt(token -> token.is(",") ? 1 : token.is("=") ? -1 : 0).sum();
    if (Clock.changes(partition, sql)) {
      return true;
    }
    if (open <= 0 || !changing.any()) {
      return false;
    }
    boolean plain =
        indexOf(tokens, at, "SELECT") == at + 1 && indexOf(tokens, at, "UNION") == tokens.size();
    List<List<SqlToken>> items = plain ? ChangingColumns.selected(tokens, at + 1) : List.of();
    return items.size() < open
        || items.subList(items.size() - open, items.size()).stream()
            .anyMatch(
                item ->
                    changing.affect(item, sql)
                        || item.get(item.size() - 1).is("*")
                        || item.get(item.size() - 1).hasHole());
  }

  private static SideEffect effect(String words) {
    if (words.matches("(?:.* )?INSERT (?!OVERWRITE |\uFFFC).*") && !words.startsWith("MERGE")) {
      return SideEffect.APPENDS;
    } else if (words.matches("INSERT OVERWRITE (?!.* INSERT ).*|(?:CREATE OR )?REPLACE TABLE .*")) {
      return SideEffect.REPLACES;
    } else if (words.startsWith("MERGE ")) {
      return SideEffect.MERGES;
    } else if (words.matches("INSERT .*|CREATE (?:EXTERNAL )?TABLE IF .*")) {
      return SideEffect.WRITES_SOMEHOW;
    } else if (words.matches("CREATE (?:EXTERNAL )?TABLE .*")) {
      return SideEffect.CREATES;
    }
    return words.matches("(?:UPDATE|DELETE|TRUNCATE|DROP|ALTER) .*")
        ? SideEffect.ALTERS
        : SideEffect.UNKNOWN;
  }

  /** Where the statement proper starts, after its named queries. */
  private int verb() {
    return indexOf(tokens, 0, "INSERT", "MERGE", "UPDATE", "DELETE");
  }

  private String words(int from) {
    return tokens.stream()
        .skip(from)
        .filter(token -> !token.text().startsWith("/*"))
        .map(token -> token.text().replaceAll("\\s", "_").toUpperCase(Locale.ROOT) + " ")
        .collect(Collectors.joining());
  }

  /** Notes the functions that are called, and every name that may be a table to read. */
  private void scan(List<SqlToken> level, List<Location> tables) {
    for (int i = 0; i < level.size(); i++) {
      SqlToken token = level.get(i);
      boolean last = i + 1 == level.size();
      scan(token.inside(), tables);
      Step view = steps.views.get(token.text());
      ofViews = view == null ? ofViews : ofViews.and(view.changing);
      if (token.text().toLowerCase(Locale.ROOT).startsWith("current_")
          || (!last && level.get(i + 1).isGroup())) {
        steps.called.add(token.text().toLowerCase(Locale.ROOT));
      }
      boolean reads =
          token.is("FROM", "JOIN")
              || (token.is("TABLE")
                  && (i == 0 || !KnownCalls.is("sql.before.name", level.get(i - 1).text()))
                  && (i != 1 || level.get(0).is("CACHE")));
      if (reads && !last && level.get(i + 1).isName() && !isOwnName(level.get(i + 1).text())) {
        tables.add(Location.table(Text.of(level.get(i + 1).text())));
      }
    }
  }

  private boolean isOwnName(String name) {
    return steps.views.containsKey(name)
        || IntStream.range(1, tokens.size() - 2)
            .anyMatch(
                i ->
                    tokens.get(i).is(name)
                        && tokens.get(i - 1).is("WITH", ",")
                        && tokens.get(i + 1).is("AS"));
  }
}
