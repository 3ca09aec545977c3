package dev.gluetriage.redact;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the rows that databases, drivers and parsers quote in their errors. Only the values are
 * hidden: the table, the column and the constraint stay.
 */
final class RowValues {
  /** A row can hold line breaks or be cut short, so with no closing words it runs to the stack. */
  private static final String END_OF_MESSAGE =
      "\\n\\s*+at [\\w$./]++\\(|\\\\n\\\\tat |\\nCaused by: |\\nTraceback \\(|\\z";

  private static final String END_OF_LINE = "\\n|\\\\n";

  /** A lone value that failed to convert stays if it shows a format and identifies no one. */
  private static final Pattern IMPERSONAL =
      Pattern.compile(
          "(?is).{0,3}|\\W*+(?:n/?a|null|none|nan|nil|inf(?:inity)?|true|false|unknown|undefined|missing|empty|pending|tbd|error)\\W*+"
              + "|[\\p{Sc}+-]{0,2}(?:\\d{1,6}|\\d{1,3}(?:[,.]\\d{3}){1,2})(?:[.,]\\d{1,6})?(?: ?[%\\p{Sc}]| ?[a-z]{1,3})?"
              + "|(?:\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/. ](?:\\d\\d?|[a-z]{3})[-/. ]\\d{2,4}|(?:19|20)\\d{6})(?:[ T][\\d:.,]{4,18}+ ?[\\w+:-]{0,6})?");

  private static final List<Shape> PHRASES =
      List.of(
          // PostgreSQL and Redshift
          row(
              "row contains",
              "row contains (?:\\([^)\\n]{0,300}+\\) = )?\\(",
              "\\)\\.?(?:"
                  + END_OF_LINE
                  + "|\\s++Call getNext|\\s*+\\z| +at [\\w$]++\\.)|\\)\\.\""),
          row(
              ")=(",
              "(?<!\\w)[Kk]ey \\([^\\n]{1,300}?\\)=\\(",
              "\\) (?:already exists|is not present|is still referenced|is duplicated|conflicts with)|\\)\\.?(?:"
                  + END_OF_LINE
                  + "|\\z)"),
          row(
              "COPY ",
              "COPY [\\w.\"]++, line \\d++(?:, column \\S++|:) \"",
              "\"(?:" + END_OF_LINE + "|\\z)"),
          row("parameter $", "parameter \\$\\d++ = '", "'(?:, \\$|" + END_OF_LINE + "|\\z)"),
          row("Raw ", "Raw (?:line|field value): ++", END_OF_LINE),
          quotingSql("LINE ", "\\bLINE \\d++: ", END_OF_LINE),
          value("invalid input ", "invalid input (?:syntax|value) for [\\w .]{1,80}+: \"", "\""),
          value(
              "out of range",
              "(?:field value out of range: |\\bvalue (?=\"[^\"]*+\" is out of range))\"",
              "\""),
          // MySQL
          row("Duplicate entry", "Duplicate entry \\\\?'", "\\\\?' for key"),
          quotingSql("to use near", "to use near '", "' at line \\d"),
          value(
              "ncorrect ",
              "(?:Incorrect|Truncated incorrect) \\w++ value: '",
              "'(?: for |\"|\\n|\\z)"),
          // SQL Server
          row("key value is", "duplicate key value is \\(", "\\)\\.(?:\\s|\\z|['\"])"),
          row("Truncated value", "Truncated value: '", "'\\.(?:\\s|\\z|['\"])"),
          value("converting the", "converting the \\w++ value '", "' to data type"),
          // Oracle, Snowflake, MongoDB and OpenSearch
          row("column values", "row with column values \\(", "\\) already exists"),
          row("Row Values", "Row Values: \\[", "](?:" + END_OF_LINE + "|\\s*+\\z)"),
          row("is too long", "\\bString '(?=[^\\n]*?' is too long)", "' is too long"),
          value(
              "is not recognized",
              "(?:Numeric value|Boolean value|Timestamp|Date|Time) '",
              "' is not recognized"),
          row("dup key", "dup key: \\{ ?(?:[\\w.]{1,100}+: )?", END_OF_LINE),
          row("field's value", "field's value: '", "'(?:[,\"\\]]|" + END_OF_LINE + "|\\z)"),
          // The parameters of a statement, as SQLAlchemy and other libraries print them
          row(
              "[parameters: ",
              "\\[parameters: ",
              "](?:" + END_OF_LINE + "|\\s*+\\z| \\(Background)"),
          row(
              "param",
              "\\b(?:bind |bound |with )?param(?:eter)?s(?: ?=> ?|: ?| ?= ?| )[(\\[](?=\\s*+[({\\[]?\\\\?['\"\\d])",
              "[)\\]]\\.?(?:" + END_OF_LINE + "|\\z)|" + END_OF_LINE),
          value("query argument", "for query argument \\$\\d++: '", "' \\("),
          // Spark, its parsers and its table formats
          row(
              "record parsing",
              "detected in record parsing: \\[",
              "]\\.?(?:\\s*+Parse Mode|" + END_OF_LINE + "|\\z)"),
          row("Malformed CSV", "Malformed CSV record: ", END_OF_LINE),
          row("arsed", "(?:Parsed content: |content parsed=)", "\\nInternal state"),
          row(
              "[Source: ",
              "\\[Source: (?!UNKNOWN|REDACTED|\\(\\w++\\);)(?:\\([\\w\\[\\]]++\\))?\"?",
              "\"?(?:\\[truncated[^;]*+)?; line: "),
          row("CSV parse error", "columns, got \\d++: ", END_OF_LINE),
          row("MatchError: [", "MatchError: \\[", "] \\(of class"),
          row("Not in union", "Not in union \\[[^\\n]*?]: ", " \\(field=|" + END_OF_LINE),
          row("with values:", "by row with values:\\s", "\\n(?! - )"),
          value("he value ", "\\b[Tt]he value ['(]", "[')] of the type"),
          value("input string", "For input string: \"", "\"(?!\\w)"),
          value("Unparseable", "Unparseable (?:date|number): \"", "\"(?!\\w)"),
          value("Text '", "\\bText '(?=[^\\n]*?' could not be parsed)", "' could not be parsed"),
          // Python, pandas and Arrow
          value(
              "literal for",
              "invalid literal for \\w++\\(\\) with base \\d++: b?['\"]",
              "['\"](?!\\w)"),
          value("string to float", "convert string to float: b?['\"]", "['\"](?!\\w)"),
          value("time data", "\\btime data ['\"]", "['\"] does(?: not|n't) match"),
          value("parse string", "Unable to parse string \"", "\" at position"),
          value(
              "Could not convert",
              "Could not convert ['\"](?=[^\\n]*? with type )",
              "['\"] with type "),
          value("accept object", "accept object `?['\"]", "['\"]`? in type"));

  /**
   * What comes before a row in brackets: SQL's VALUES, or PySpark's Row. Here and in {@link
   * #STATEMENT}, a look at the first character spares most of the search.
   */
  private static final Pattern TUPLES =
      Pattern.compile(
          "(?=[VvR<])(?:(?:\\bVALUES|(?<=[)\\w\"`\\]]\\s)[Vv]alues)\\s*+\\((?!expected \\d)|\\bRow\\((?=\\w++=)|<Row\\()");

  private static final Pattern NEXT_TUPLE = Pattern.compile("\\s*+,\\s*+\\(");
  private static final Pattern PLACEHOLDER =
      Pattern.compile("'?(?:%(?:\\(\\w++\\))?[sd]|[:$]\\w++|\\$?\\{[^{}]*+})'?");

  /** A statement that changes rows names them in its literals too. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?=[UuDdMmB\\[])(?:\\b(?i:UPDATE \\S++ SET|DELETE FROM|MERGE INTO) |Batch entry \\d++ |\\[SQL: )(.*?)(?= was aborted|$)",
          Pattern.MULTILINE);

  private static final Pattern SQL_LITERAL =
      Pattern.compile("(?<=[=(,\\s])[NE]?'((?:[^']++|'')*+)|(?<== ?)(\\d{5,}+)");

  private static final Pattern STACK = Pattern.compile(END_OF_MESSAGE);

  private RowValues() {}

  static void find(String text, List<Span> spans) {
    Shape.findAll(PHRASES, text, spans);
    findTuples(text, spans);
    STATEMENT
        .matcher(text)
        .results()
        .forEach(statement -> findLiterals(text, Span.of(statement, 1), spans));
  }

  private static void findTuples(String text, List<Span> spans) {
    Matcher opening = TUPLES.matcher(text);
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
      if (c == '\n' && Span.from(at, text).startsWith(STACK, text)) {
        return at;
      }
      // An apostrophe inside a word, as in O'Brien, is no quotation mark.
      boolean inWord =
          at + 1 < text.length()
              && Character.isLetter(text.charAt(at - 1))
              && Character.isLetter(text.charAt(at + 1));
      inString ^= c == '\'' && !(inWord && inString);
      depth += inString ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0 && c == ')' && !Span.from(at + 1, text).startsWith(NEXT_TUPLE, text)) {
        return at;
      }
    }
    return text.length();
  }

  private static void findLiterals(String text, Span statement, List<Span> spans) {
    Matcher literal = SQL_LITERAL.matcher(text);
    for (int from = statement.start();
        from < statement.end()
            && literal.region(from, statement.end()).useTransparentBounds(true).find();
        from = literal.end() + 1) {
      Span value = Span.of(literal, literal.group(1) == null ? 2 : 1);
      if (!PLACEHOLDER.matcher(value.in(text)).matches()) {
        spans.add(value);
      }
    }
  }

  /** Placeholders and columns' names are not data. */
  private static boolean holdsData(String tuples) {
    return PLACEHOLDER
        .matcher(tuples)
        .replaceAll("")
        .chars()
        .anyMatch(c -> c == '\'' || c == '"' || Character.isDigit(c));
  }

  private static Shape row(String cue, String opening, String closing) {
    return new Shape(cue, opening + "((?s:.*?))(?=" + closing + "|" + END_OF_MESSAGE + ")");
  }

  private static Shape value(String cue, String opening, String closing) {
    return row(cue, opening, closing + "|\\n").when(IMPERSONAL.asMatchPredicate().negate());
  }

  /** A piece of a statement, which may begin inside a literal. */
  private static Shape quotingSql(String cue, String opening, String closing) {
    return row(cue, opening, closing).when(sql -> sql.contains("'"));
  }
}
