package dev.gluetriage.script;

import dev.gluetriage.script.Value.Text;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.dfa.DFAState;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.apache.spark.sql.catalyst.parser.SqlBaseLexer;
import org.apache.spark.sql.catalyst.parser.SqlBaseParser;
import org.jspecify.annotations.Nullable;

/** Runs Spark's own parser, within limits, on a text of which some parts may not be known. */
final class SqlParser {
  /**
   * Of the parser's rules, and of the lexer's readings, which grow with each comment in a comment.
   */
  private static final int MAX_DEPTH = 800;

  /** ANTLR keeps what it learns of a grammar for as long as the process lives. */
  private static final int MAX_LEARNT = 5_000;

  /** A part that is not known, that was redacted, or that Spark fills in. */
  static final Pattern BLANK =
      Pattern.compile("(?:\\$?\\{[\\w.:]*+}|" + Text.HOLE + "|" + Pattern.quote(Mask.TEXT) + ")++");

  /** A string is as the script has it, with its escaped line breaks and Scala's margins. */
  private static final Pattern SPACE =
      Pattern.compile("(?m)(\\\\\\\\)|\\\\[nrt\\n]|^\\h*+\\|(?![|>])");

  /** What a blank is taken for, in turn, until the parser gets past it. A comment is skipped. */
  private static final List<List<Integer>> STAND_INS =
      List.of(
          List.of(SqlBaseLexer.IDENTIFIER),
          List.of(SqlBaseLexer.SIMPLE_COMMENT),
          List.of(SqlBaseLexer.STRING_LITERAL),
          List.of(SqlBaseLexer.IDENTIFIER, SqlBaseLexer.IDENTIFIER),
          List.of(SqlBaseLexer.IDENTIFIER, SqlBaseLexer.EQ, SqlBaseLexer.IDENTIFIER),
          List.of(SqlBaseLexer.TABLE, SqlBaseLexer.IDENTIFIER),
          List.of(SqlBaseLexer.LEFT_PAREN, SqlBaseLexer.IDENTIFIER, SqlBaseLexer.RIGHT_PAREN));

  private final SqlBaseLexer lexer = new SqlBaseLexer(null);
  private final SqlBaseParser parser = new SqlBaseParser(null);
  private final Budget budget;
  private final Deadline deadline;

  /** For each blank, by its offset, its place among the stand-ins. */
  private final TreeMap<Integer, Integer> takenFor = new TreeMap<>();

  /** The offset of the last token that the parser has looked at. */
  private int furthest;

  private SqlParser(Budget budget) {
    this.budget = budget;
    deadline = Deadline.in(budget.sqlTime);
    lexer.removeErrorListeners();
    lexer.setInterpreter(
        new LexerATNSimulator(
            lexer, lexer.getATN(), bounded(lexer.getInterpreter().decisionToDFA), null) {
          @Override
          protected DFAState addDFAState(ATNConfigSet readings) {
            stayWithinLimits(readings.size());
            return super.addDFAState(readings);
          }
        });
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    DFA[] learnt = bounded(parser.getInterpreter().decisionToDFA);
    parser.setInterpreter(
        new ParserATNSimulator(parser, parser.getATN(), learnt, new PredictionContextCache()));
  }

  static SqlSyntax statement(Text sql, Site call, Budget budget) {
    return new SqlParser(budget).read(sql, call, SqlBaseParser::singleStatement);
  }

  static SqlSyntax expression(Text sql, Site call, Budget budget) {
    return new SqlParser(budget).read(sql, call, SqlBaseParser::singleExpression);
  }

  private SqlSyntax read(Text sql, Site call, Function<SqlBaseParser, ParserRuleContext> rule) {
    budget.spend(sql.text().length() / 10);
    List<Token> written = lex(sql.text());
    if (written.stream().anyMatch(token -> token.getText().equals("\\"))) {
      // So the backslashes before its quotes are the script's, and not SQL's.
      written = lex(sql.text().replaceAll("\\\\(['\"])", " $1"));
    }
    List<Token> tokens;
    ParserRuleContext root;
    do {
      tokens = written.stream().flatMap(this::standIns).toList();
      root = parse(tokens, rule);
    } while (root == null && guessAgain());
    budget.sqlTime = deadline.left();
    return new SqlSyntax(sql, call, root == null ? written : tokens, root);
  }

  /** The lexer takes only capitals. Each character keeps its offset, and each token its text. */
  private List<Token> lex(String text) {
    String spaced =
        SPACE
            .matcher(text)
            .replaceAll(
                found ->
                    found.group(1) != null
                        ? "$0"
                        : found.group().replaceAll("[^n\\n]", " ").replace('n', '\n'));
    String named = BLANK.matcher(spaced).replaceAll(found -> "_".repeat(found.group().length()));
    StringBuilder capitals = new StringBuilder();
    named
        .chars()
        .map(one -> one < 128 ? Character.toUpperCase(one) : Character.isSpaceChar(one) ? ' ' : '_')
        .forEach(capitals::appendCodePoint);
    lexer.setInputStream(CharStreams.fromString(capitals.toString()));
    List<Token> tokens = new ArrayList<>(lexer.getAllTokens());
    tokens.removeIf(token -> token.getChannel() != Token.DEFAULT_CHANNEL);
    for (Token token : tokens) {
      ((CommonToken) token)
          .setText(text.substring(token.getStartIndex(), token.getStopIndex() + 1));
    }
    return tokens;
  }

  private Stream<Token> standIns(Token written) {
    if (!SqlSyntax.isBlank(written)) {
      return Stream.of(written);
    }
    return STAND_INS.get(takenFor.computeIfAbsent(written.getStartIndex(), unused -> 0)).stream()
        .map(
            type -> {
              CommonToken token = new CommonToken(written);
              token.setType(type);
              token.setChannel(type == SqlBaseLexer.SIMPLE_COMMENT ? Token.HIDDEN_CHANNEL : 0);
              return token;
            });
  }

  /** Takes the last blank before the error for something else. False if nothing is left to try. */
  private boolean guessAgain() {
    Integer blank = takenFor.floorKey(furthest);
    return blank != null && takenFor.merge(blank, 1, Integer::sum) < STAND_INS.size();
  }

  /** As in Spark, the exact mode is only for what the quick one refuses. */
  private @Nullable ParserRuleContext parse(
      List<Token> tokens, Function<SqlBaseParser, ParserRuleContext> rule) {
    furthest = 0;
    parser.setTokenStream(
        new CommonTokenStream(new ListTokenSource(tokens)) {
          @Override
          public void consume() {
            stayWithinLimits(parser.getContext() == null ? 0 : parser.getContext().depth());
            if (index() % 1_000 == 999) {
              bounded(parser.getInterpreter().decisionToDFA);
            }
            super.consume();
            furthest = Math.max(furthest, LT(1).getStartIndex());
          }
        });
    for (PredictionMode mode : List.of(PredictionMode.SLL, PredictionMode.LL)) {
      try {
        parser.getInterpreter().setPredictionMode(mode);
        return rule.apply(parser);
      } catch (ParseCancellationException refused) {
        parser.reset();
      }
    }
    return null;
  }

  private void stayWithinLimits(int depth) {
    if (deadline.passed() || depth > MAX_DEPTH) {
      throw new Budget.Spent();
    }
  }

  private static DFA[] bounded(DFA[] learnt) {
    if (Stream.of(learnt).mapToInt(known -> known.states.size()).sum() > MAX_LEARNT) {
      Arrays.setAll(learnt, decision -> new DFA(learnt[decision].atnStartState, decision));
    }
    return learnt;
  }
}
