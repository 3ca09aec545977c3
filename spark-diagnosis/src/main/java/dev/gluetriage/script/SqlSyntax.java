package dev.gluetriage.script;

import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ColumnReferenceContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.ParenthesizedExpressionContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.QueryContext;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser.TableAliasContext;
import org.jspecify.annotations.Nullable;

/**
 * A statement or an expression, as {@link SqlParser} read it.
 *
 * @param call the call that runs it
 * @param tokens without comments. Each has the text that was written.
 * @param root null if it does not parse
 */
record SqlSyntax(Text text, Site call, List<Token> tokens, @Nullable ParserRuleContext root) {
  /** Whether the whole token is a part that is not known, or that Spark fills in. */
  static boolean isBlank(Token token) {
    return SqlParser.BLANK.matcher(token.getText()).matches();
  }

  static boolean hasBlank(List<Token> part) {
    return part.stream()
        .map(Token::getText)
        .anyMatch(word -> word.contains(Text.HOLE) || word.contains("{") || word.matches("[:?]"));
  }

  static String name(ParserRuleContext name) {
    return name.getText()
        .replaceAll("[`'\"]", "")
        .strip()
        .replaceFirst("(?is)^identifier\\(.*", Text.HOLE);
  }

  static String withHoles(String name) {
    return SqlParser.BLANK.matcher(name).replaceAll(Text.HOLE);
  }

  static String word(Token token) {
    return token.getText().toLowerCase(Locale.ROOT);
  }

  /** The parts of this type in the part, as written, apart from those in its subqueries. */
  static <T> List<T> find(ParserRuleContext part, Class<T> type) {
    return below(part, QueryContext.class::isInstance)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** What is in the part, as written. It gives a closed part, but does not look into it. */
  static Stream<ParserRuleContext> below(
      ParserRuleContext part, Predicate<ParserRuleContext> closed) {
    Stream.Builder<ParserRuleContext> found = Stream.builder();
    visit(part, closed, found);
    return found.build();
  }

  private static void visit(
      ParserRuleContext part,
      Predicate<ParserRuleContext> closed,
      Consumer<ParserRuleContext> found) {
    for (ParserRuleContext inner : children(part)) {
      found.accept(inner);
      if (!closed.test(inner)) {
        visit(inner, closed, found);
      }
    }
  }

  static List<ParserRuleContext> children(ParserRuleContext part) {
    return part.getRuleContexts(ParserRuleContext.class);
  }

  /** What stands inside the parts that only wrap another, or put it in brackets. */
  static ParserRuleContext unwrapped(ParserRuleContext part) {
    boolean wraps = part.getChildCount() == 1 || part instanceof ParenthesizedExpressionContext;
    return wraps && !(part instanceof ColumnReferenceContext) && !children(part).isEmpty()
        ? unwrapped(children(part).get(0))
        : part;
  }

  List<Token> tokens(ParserRuleContext part) {
    return tokens.subList(part.start.getTokenIndex(), part.stop.getTokenIndex() + 1);
  }

  boolean followsBlank(Token token) {
    return token.getTokenIndex() > 0 && isBlank(tokens.get(token.getTokenIndex() - 1));
  }

  /** Whether a blank stands where a whole clause or a query may. */
  boolean hidesClause() {
    return tokens.stream()
            .filter(SqlSyntax::isBlank)
            .anyMatch(
                blank ->
                    blank.getType() == SqlBaseLexer.SIMPLE_COMMENT
                        || blank.getType() == SqlBaseLexer.TABLE)
        || (root != null
            && below(root, unused -> false)
                .filter(part -> part instanceof TableAliasContext && part.getChildCount() == 1)
                .anyMatch(alias -> isBlank(alias.start)));
  }

  /** Whether this part reads the clock, or is filled with a changing value. */
  boolean changes(List<Token> part) {
    return (text.changing() && hasBlank(part))
        || IntStream.range(0, part.size())
            .anyMatch(
                i ->
                    word(part.get(i)).matches("current_(?:date|timestamp)")
                        || (isAt(part, i + 1, "(")
                            && Clock.isCalled(word(part.get(i)), !isAt(part, i + 2, ")"))));
  }

  /** The names of the functions that it calls, in lower case. */
  Stream<String> called() {
    return IntStream.range(0, tokens.size())
        .filter(i -> isAt(tokens, i + 1, "(") || word(tokens.get(i)).startsWith("current_"))
        .mapToObj(i -> word(tokens.get(i)));
  }

  private static boolean isAt(List<Token> part, int index, String sign) {
    return index < part.size() && part.get(index).getText().equals(sign);
  }

  /** Where the token was written: in the script, in a module or in a file of SQL. */
  Site site(Token token) {
    return text.originOf(token.getStartIndex())
        .map(origin -> call.at(origin.file(), origin.position()))
        .orElse(call);
  }
}
