package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.ROWS;

import java.util.List;
import java.util.regex.Matcher;

/**
 * Finds the rows that databases, drivers and parsers quote in their errors. Only the values are
 * hidden: the table, the column and the constraint stay.
 */
final class RowValues {
  private static final List<Shapes> PHRASES =
      List.of(new Shapes(ROWS, "rows"), new Shapes(ROWS, "statements"), new Shapes(ROWS, "values"));

  private RowValues() {}

  static void find(String text, List<Span> spans) {
    PHRASES.forEach(phrases -> phrases.find(text, spans));
    findTuples(text, spans);
    ROWS.matcher("changingStatement", text)
        .results()
        .forEach(statement -> findLiterals(text, Span.of(statement, 1), spans));
  }

  private static void findTuples(String text, List<Span> spans) {
    Matcher opening = ROWS.matcher("beforeTuples", text);
    for (int from = 0; opening.find(from); ) {
      Span rows = new Span(opening.end(), endOfTuples(text, opening.end()));
      if (holdsData(rows.in(text))) {
        spans.add(rows);
      }
      from = rows.end();
    }
  }

  /** Where the last of a list of tuples closes, given where the first has opened. */
  private static int endOfTuples(String text, int start) {
    int depth = 1;
    boolean inString = false;
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\n' && Span.from(at, text).startsWith(ROWS.get("endOfMessage"), text)) {
        return at;
      }
      // An apostrophe inside a word, as in O'Brien, is no quotation mark.
      boolean inWord =
          at + 1 < text.length()
              && Character.isLetter(text.charAt(at - 1))
              && Character.isLetter(text.charAt(at + 1));
      inString ^= c == '\'' && !(inWord && inString);
      depth += inString ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0
          && c == ')'
          && !Span.from(at + 1, text).startsWith(ROWS.get("nextTuple"), text)) {
        return at;
      }
    }
    return text.length();
  }

  private static void findLiterals(String text, Span statement, List<Span> spans) {
    Matcher literal = ROWS.matcher("sqlLiteral", text);
    for (int from = statement.start();
        from < statement.end()
            && literal.region(from, statement.end()).useTransparentBounds(true).find();
        from = literal.end() + 1) {
      Span value = Span.of(literal, literal.group(1) == null ? 2 : 1);
      if (!ROWS.matches("placeholder", value.in(text))) {
        spans.add(value);
      }
    }
  }

  /** Placeholders and columns' names are not data. */
  private static boolean holdsData(String tuples) {
    return ROWS.matcher("placeholder", tuples)
        .replaceAll("")
        .chars()
        .anyMatch(c -> c == '\'' || c == '"' || Character.isDigit(c));
  }
}
