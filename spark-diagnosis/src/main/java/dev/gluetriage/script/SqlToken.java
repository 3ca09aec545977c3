package dev.gluetriage.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A word, a sign or a bracketed group of a SQL string. Spark's dialect and the holes of a formatted
 * string defeat SQL grammars, so only this much of its structure is read.
 *
 * @param inside the tokens of a group, whose text is "("
 */
record SqlToken(String text, int offset, List<SqlToken> inside) {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)\\\\[nt]|--[^\\n]*+|/\\*.*?\\*/|'[^']*+'|\"[^\"]*+\"|(?:[\\p{L}\\w\uFFFC.${}]|`[^`]*+`)++|<=>|[<>!]=|<>|[^\\s|\\\\]");
  private static final int MAX_DEPTH = 100;

  static List<SqlToken> of(String sql) {
    Deque<List<SqlToken>> open = new ArrayDeque<>();
    List<SqlToken> top = new ArrayList<>();
    open.push(top);
    for (MatchResult found : TOKEN.matcher(sql).results().toList()) {
      String text = found.group();
      if (text.equals(")") && open.size() > 1) {
        open.pop();
      } else if (!text.matches("(?s)\\\\.|--.*|/\\*[^+].*")) {
        SqlToken token = new SqlToken(text, found.start(), new ArrayList<>());
        open.getFirst().add(token);
        if (token.isGroup() && open.size() < MAX_DEPTH) {
          open.push(token.inside);
        }
      }
    }
    return top;
  }

  boolean is(String... words) {
    return Stream.of(words).anyMatch(text::equalsIgnoreCase);
  }

  boolean isGroup() {
    return text.equals("(");
  }

  boolean isQuery() {
    return isGroup()
        && !inside.isEmpty()
        && (inside.get(0).is("SELECT", "WITH") || inside.get(0).isQuery());
  }

  /** Whether it has a part that is not known, or that Spark fills in. */
  boolean hasHole() {
    return text.contains(Value.Text.HOLE)
        || text.contains("{")
        || is(":", "?")
        || inside.stream().anyMatch(SqlToken::hasHole);
  }

  boolean isName() {
    return Character.isLetter(text.charAt(0)) || "_`\uFFFC$".indexOf(text.charAt(0)) >= 0;
  }

  /** Where it stands in the script. */
  Site site(Value.Text sql, Site call) {
    return sql.originOf(offset)
        .map(origin -> call.at(origin.file(), origin.position()))
        .orElse(call);
  }
}
