package dev.gluetriage.script.syntax;

import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;

/** The skeleton of Scala 2, which Glue runs, for a grammar that also reads Scala 3. */
final class ScalaSkeleton extends Skeleton {
  private static final String TRIPLE = "\"\"\"";

  private static final Map<Character, String> ARROWS = Map.of('⇒', "=>", '←', "<-", '→', "->");

  /** The grammar takes the type in <code>{ row: Row =&gt;</code> to run on past the arrow. */
  private static final Pattern LAMBDA_TYPE =
      Pattern.compile("\\{\\s*+(?:implicit )?+\\w++\\s*+(:[\\w .,\\[\\]()]{1,200}+)=>");

  /** After these, Scala 3 would hold the lines below to the first one's indentation. */
  private static final Pattern BREAK_AFTER_OPENING =
      Pattern.compile("(?:\\{|(?<=[\\w\\s)\\]])=)(\\s++)");

  /** The first letter of a name that only Scala 3 reserves. */
  private static final Pattern LATER_KEYWORD =
      Pattern.compile("\\b(?=(?:end|enum|export|extension|given|then|using)\\b)(.)");

  ScalaSkeleton(String text) throws UnreadableException {
    super(text, Language.SCALA);
  }

  @Override
  void finish() throws UnreadableException {
    spellArrows();
    overwrite(LAMBDA_TYPE, ' ');
    overwrite(BREAK_AFTER_OPENING, ' ');
    overwrite(LATER_KEYWORD, 'z');
  }

  /** An arrow of one character takes the room for its second from a space beside it. */
  private void spellArrows() throws UnreadableException {
    for (int i = 1; i < out.length - 2; i++) {
      String arrow = out[i] == 'z' ? ARROWS.get(text.charAt(i)) : null;
      if (arrow != null) {
        boolean roomAfter = out[i + 1] == ' ' && "!+-~".indexOf(out[i + 2]) < 0;
        if (!roomAfter && out[i - 1] != ' ') {
          throw errorAt(i);
        }
        arrow.getChars(0, 2, out, roomAfter ? i : i - 1);
      }
    }
  }

  private void overwrite(Pattern pattern, char filler) {
    pattern
        .matcher(new String(out))
        .results()
        .forEach(found -> Arrays.fill(out, found.start(1), found.end(1), filler));
  }

  @Override
  void step(char bracket) throws UnreadableException {
    char next = charAt(at + 1);
    if (out[at] == '/' && next == '/') {
      blankRestOfLine();
    } else if (out[at] == '/' && next == '*') {
      comment();
    } else if (out[at] == '"') {
      string();
    } else if (out[at] == '`') {
      quotedName();
    } else if (out[at] == '\'' && next == '\\' && charAt(at + 3) == '\'') {
      at += 4;
    } else if (out[at] == '\'' && charAt(at + 2) == '\'') {
      at++;
      fill(1, '_');
      at++;
    } else if (bracket == '(' && charAt(at - 1) == ',' && out[at] == ' ') {
      // At every token the scanner goes back to the line's start, and a mapping's line is long.
      fill(1, '\n');
    } else {
      plain();
    }
  }

  /** Comments nest. */
  private void comment() throws UnreadableException {
    int start = at;
    int depth = 0;
    do {
      if (at == out.length) {
        throw errorAt(start);
      }
      int change = text.startsWith("/*", at) ? 1 : text.startsWith("*/", at) ? -1 : 0;
      depth += change;
      fill(change == 0 ? 1 : 2, out[at] == '\n' ? '\n' : ' ');
    } while (depth > 0);
  }

  private void quotedName() throws UnreadableException {
    countToken();
    int end = text.indexOf('`', at + 1);
    if (end < 0) {
      throw errorAt(at);
    }
    at++;
    fill(end - at, '_');
    at++;
  }

  private void string() throws UnreadableException {
    countToken();
    int start = at;
    // The grammar knows only interpolators that are words, and Spark's for a column is $.
    if (charAt(at - 1) == '$') {
      out[at - 1] = 'c';
    }
    boolean interpolated = at > 0 && isWord(out[at - 1]);
    boolean triple = text.startsWith(TRIPLE, at);
    String quote = triple ? TRIPLE : "\"";
    at += quote.length();
    // Of more than three quotes, the last three end it.
    while (!text.startsWith(quote, at) || (triple && charAt(at + 3) == '"')) {
      if (at == out.length || (out[at] == '\n' && !triple)) {
        throw errorAt(start);
      }
      if (interpolated && out[at] == '$') {
        hole();
      } else {
        fill(out[at] == '\\' && !triple && charAt(at + 1) != '$' ? 2 : 1, ' ');
      }
    }
    at += quote.length();
  }

  /** A dollar, with a name, a block or an escaped character after it. */
  private void hole() throws UnreadableException {
    char next = charAt(at + 1);
    if (next == '{' || isWord(next)) {
      at++;
      plain();
    } else {
      fill(next == '$' || next == '"' ? 2 : 1, ' ');
    }
  }
}
