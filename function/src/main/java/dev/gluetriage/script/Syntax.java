package dev.gluetriage.script;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterScala;

/**
 * A node of tree-sitter's tree, copied out of native memory.
 *
 * @param field what its parent's grammar rule calls it, or empty
 * @param children the named ones and the operators, without comments
 */
record Syntax(String type, String field, int start, int end, List<Syntax> children) {
  /** A chain of calls nests one level or two for each. */
  private static final int MAX_DEPTH = 1_000;

  /**
   * Python's grammar takes quadratic time over a run of comment lines, and cannot be interrupted.
   * One with no quote, brace or backslash can be blanked, even if it is really inside a string.
   */
  private static final Pattern PLAIN_COMMENT =
      Pattern.compile("(?m)^[ \\t]*+#[^\\n\\r'\"\\\\{}]*+$");

  /** Empty if the text has a syntax error, or nests too deeply. */
  static Optional<Syntax> parse(String text, TSLanguage language) {
    // The parser counts bytes. With one for each character, its positions are the text's.
    // Scala's grammar knows only interpolators that are words, and Spark's for a column is $.
    char[] ascii =
        (language instanceof TreeSitterScala ? text.replace("$\"", "c\"") : text).toCharArray();
    for (int i = 0; i < ascii.length; i++) {
      ascii[i] = ascii[i] > '~' || ascii[i] == 0 ? '_' : ascii[i];
    }
    if (!(language instanceof TreeSitterScala)) {
      PLAIN_COMMENT
          .matcher(new String(ascii))
          .results()
          .forEach(comment -> Arrays.fill(ascii, comment.start(), comment.end(), ' '));
    }
    try (TSParser parser = new TSParser()) {
      parser.setLanguage(language);
      try (TSTree tree = parser.parseString(null, new String(ascii));
          TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
        return tree.getRootNode().hasError()
            ? Optional.empty()
            : Optional.ofNullable(copy(cursor, cursor.currentNode(), "", 0));
      }
    }
  }

  private static @Nullable Syntax copy(TSTreeCursor cursor, TSNode node, String field, int depth) {
    List<Syntax> children = new ArrayList<>();
    if (cursor.gotoFirstChild()) {
      do {
        TSNode child = cursor.currentNode();
        String name = requireNonNullElse(cursor.currentFieldName(), "");
        if (name.startsWith("operator") || (child.isNamed() && !child.isExtra())) {
          Syntax copied = depth > MAX_DEPTH ? null : copy(cursor, child, name, depth + 1);
          if (copied == null) {
            return null;
          }
          children.add(copied);
        }
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
    }
    return new Syntax(node.getType(), field, node.getStartByte(), node.getEndByte(), children);
  }

  Optional<Syntax> child(String name) {
    return children.stream().filter(child -> child.field.equals(name)).findFirst();
  }

  Stream<Syntax> ofType(String wanted) {
    return children.stream().filter(child -> child.type.equals(wanted));
  }
}
