package dev.gluetriage.redact;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Mask;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which characters of a source file can be replaced, and by what, so that it still parses. */
final class SourceLayout {
  /** What must be replaced whole or not at all. Group 1 is a line break, which stays. */
  private static final Pattern UNIT =
      Pattern.compile(
          "(\\\\?\\n)|\\\\(?:N\\{[^}\\n]{1,80}+}|[xuU]\\p{XDigit}{2,8}+|[0-7]{2,3}|[^\\n])|\\{\\{|}}|\\$[$\"]|%%|"
              + Pattern.quote(Mask.TEXT));

  /** Indentation, or what lies between two blanks of a template. */
  private static final Pattern NOTHING = Pattern.compile("\\s*+|[:/]");

  private static final Pattern TOKEN =
      Pattern.compile("(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]\\d)?\\w*+|[\\p{L}_][\\p{L}\\w]*+");

  private static final Set<String> KEYWORDS = Set.copyOf(Patterns.CALLS.texts("keyword"));

  /** Inside a string or a comment, where any text may stand. */
  private final BitSet free = new BitSet();

  /** Not code, and to be left alone: quotation marks, a string's prefix, a template's blanks. */
  private final BitSet fixed = new BitSet();

  /** Each character that goes with the one before it, as in an escape. */
  private final BitSet joined = new BitSet();

  private final List<Span> comments = new ArrayList<>();

  /** Strings that the tree does not hold, such as those in a type's annotation. */
  private final List<Span> strays = new ArrayList<>();

  private SourceLayout() {}

  /** For a text that does not parse, in which anything may be replaced. */
  static SourceLayout ofPlainText(String text) {
    SourceLayout layout = new SourceLayout();
    layout.addFree(text, new Span(0, text.length()));
    return layout;
  }

  static SourceLayout of(SourceFile file) {
    SourceLayout layout = new SourceLayout();
    String text = file.text();
    BitSet strings = new BitSet();
    for (Node node : file.root().andBelow().toList()) {
      if (node.form() == Form.LITERAL) {
        layout.addFree(text, new Span(node.start(), node.end()));
      } else if (node.form() == Form.TEXT && !node.children().isEmpty()) {
        // In Scala, a string with a prefix lies in another node that starts at the prefix.
        Node first = node.child(0);
        if (first.form() == Form.LITERAL || file.isScala()) {
          strings.set(node.start(), node.end());
          layout.fixed.set(node.start(), Math.max(node.start(), first.start()));
        }
      }
    }
    Lexer.scan(
        text,
        file.isScala(),
        strings,
        piece -> {
          layout.addFree(text, piece.content());
          layout.fixed.set(piece.start(), piece.content().start());
          (piece.kind() == Lexer.Kind.COMMENT ? layout.comments : layout.strays)
              .add(piece.content());
          if (file.isScala() && text.startsWith("/*", piece.start())) {
            Lexer.COMMENT_MARK
                .matcher(piece.content().in(text))
                .results()
                .forEach(mark -> layout.keep(Span.of(mark, 0).movedBy(piece.content().start())));
          }
        });
    return layout;
  }

  List<Span> comments() {
    return comments;
  }

  List<Span> strays() {
    return strays;
  }

  void keep(Span span) {
    free.clear(span.start(), span.end());
    fixed.set(span.start(), span.end());
  }

  private void addFree(String text, Span span) {
    if (span.start() >= span.end()) {
      return;
    }
    free.set(span.start(), span.end());
    Matcher unit = UNIT.matcher(text).region(span.start(), span.end());
    while (unit.find()) {
      if (unit.group(1) == null) {
        joined.set(unit.start() + 1, unit.end());
      } else {
        keep(Span.of(unit, 0));
      }
    }
  }

  /**
   * Hides these spans and keeps every line. Outside strings and comments, each name or number that
   * a span touches is replaced by another name.
   */
  String masked(String text, List<Span> spans, UnaryOperator<String> newName) {
    BitSet hidden = new BitSet();
    for (Span span : spans) {
      if (0 <= span.start() && span.start() < span.end()) {
        hidden.set(joined.previousClearBit(span.start()), joined.nextClearBit(span.end()));
      }
    }
    if (hidden.isEmpty()) {
      return text;
    }
    StringBuilder result = new StringBuilder(text.length());
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); ) {
      int end = at + 1;
      String replacement = null;
      if (free.get(at) && hidden.get(at)) {
        while (free.get(end) && hidden.get(end)) {
          end++;
        }
        replacement = NOTHING.matcher(text).region(at, end).matches() ? null : Mask.TEXT;
      } else if (!free.get(at) && !fixed.get(at) && token.region(at, text.length()).lookingAt()) {
        boolean touched = hidden.get(at);
        while (end < token.end() && !free.get(end) && !fixed.get(end)) {
          touched |= hidden.get(end++);
        }
        String word = touched ? text.substring(at, end) : "";
        replacement = touched && !KEYWORDS.contains(word) ? newName.apply(word) : null;
      }
      if (replacement == null) {
        result.append(text, at, end);
      } else {
        result.append(replacement);
      }
      at = end;
    }
    return result.toString();
  }
}
