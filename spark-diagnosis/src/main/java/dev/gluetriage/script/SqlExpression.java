package dev.gluetriage.script;

import dev.gluetriage.script.Value.Effect;
import dev.gluetriage.script.Value.Opaque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads expressions in SQL for their columns, their equalities, windows and explosions. */
final class SqlExpression {
  private SqlExpression() {}

  static Opaque read(Value.Text sql, Site call) {
    return read(SqlToken.of(sql.text()), sql, call);
  }

  static Opaque read(List<SqlToken> tokens, Value.Text sql, Site call) {
    List<Effect> effects = new ArrayList<>();
    findEffects(tokens, sql, call, effects);
    return Opaque.column(columns(tokens), equated(tokens), effects)
        .changingIf(Clock.isIn(tokens) || sql.changing());
  }

  static List<String> columns(List<SqlToken> tokens) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      SqlToken token = tokens.get(i);
      boolean function = i + 1 < tokens.size() && tokens.get(i + 1).isGroup();
      if (token.isGroup()) {
        names.addAll(columns(token.inside()));
      } else if (token.isName()
          && !function
          && !KnownCalls.is("sql.keywords", token.text())
          && !(i > 0 && tokens.get(i - 1).is("AS"))) {
        names.add(token.text());
      }
    }
    return Call.bare(names);
  }

  /** Whether a select list folds its rows into one. */
  static boolean aggregates(List<SqlToken> tokens) {
    return indexOf(tokens, 0, "OVER") == tokens.size()
        && IntStream.range(1, tokens.size())
            .filter(i -> tokens.get(i).isGroup() && !tokens.get(i).isQuery())
            .anyMatch(
                i ->
                    KnownCalls.is("sql.aggregates", tokens.get(i - 1).text())
                        || aggregates(tokens.get(i).inside()));
  }

  /** The columns on both sides of each "=" that every row must meet. */
  private static List<String> equated(List<SqlToken> tokens) {
    if (tokens.stream().anyMatch(token -> token.is("OR"))) {
      return List.of();
    }
    List<String> keys = new ArrayList<>();
    int from = 0;
    for (int to = 0; to <= tokens.size(); to++) {
      if (to == tokens.size() || tokens.get(to).is("AND")) {
        List<SqlToken> term = tokens.subList(from, to);
        int sign = indexOf(term, 0, "=", "<=>");
        if (term.size() == 1) {
          keys.addAll(equated(term.get(0).inside()));
        } else if (sign < term.size()
            && !columns(term.subList(0, sign)).isEmpty()
            && !columns(term.subList(sign, term.size())).isEmpty()) {
          keys.addAll(columns(term));
        }
        from = to + 1;
      }
    }
    return Call.bare(keys);
  }

  private static void findEffects(
      List<SqlToken> tokens, Value.Text sql, Site call, List<Effect> effects) {
    for (int i = 1; i < tokens.size(); i++) {
      SqlToken group = tokens.get(i);
      SqlToken before = tokens.get(i - 1);
      if (!group.isGroup() || group.isQuery()) {
        continue;
      }
      List<SqlToken> inside = group.inside();
      findEffects(inside, sql, call, effects);
      boolean partitioned = inside.size() > 2 && inside.get(0).is("PARTITION");
      // A named window has its PARTITION BY after AS.
      if (before.is("OVER") || (before.is("AS") && partitioned)) {
        List<String> keys =
            partitioned
                ? columns(inside.subList(2, indexOf(inside, 2, "ORDER", "ROWS", "RANGE")))
                : List.of();
        Site site = (partitioned ? inside.get(0) : before).site(sql, call);
        keys = partitioned && keys.isEmpty() ? List.of(Value.Text.HOLE) : keys;
        effects.add(new Effect(Operation.WINDOW, "over", site, keys, site));
      }
      String function = before.text().toLowerCase(Locale.ROOT);
      Optional<Operation> effect = Columns.effectOf(function);
      if (effect.isPresent()) {
        Site site = before.site(sql, call);
        effects.add(new Effect(effect.get(), function, site, columns(inside), site));
      }
    }
  }

  /** The size of the list, if none of the words comes. */
  static int indexOf(List<SqlToken> tokens, int from, String... words) {
    return indexOf(tokens, from, token -> token.is(words));
  }

  static int indexOf(List<SqlToken> tokens, int from, Predicate<SqlToken> test) {
    return IntStream.range(from, tokens.size())
        .filter(i -> test.test(tokens.get(i)))
        .findFirst()
        .orElse(tokens.size());
  }
}
