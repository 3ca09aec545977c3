package dev.gluetriage.script.syntax;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/**
 * A node of tree-sitter's tree, copied out of native memory.
 *
 * @param field what its parent's grammar rule calls it, or empty
 * @param children the named ones and the operators, without comments
 */
record Syntax(String type, String field, int start, int end, List<Syntax> children) {
  /** A chain of calls nests one level or two for each. */
  private static final int MAX_DEPTH = 1_000;

  static Syntax parse(String text, Language language, Duration limit) throws UnreadableException {
    byte[] skeleton = language.skeleton(text).bytes();
    try (TSParser parser = new TSParser()) {
      parser.setLanguage(language.grammar());
      try (TSTree tree = new Feed(skeleton, limit).parse(parser);
          TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
        TSNode root = tree.getRootNode();
        if (root.hasError()) {
          throw UnreadableException.syntaxError(language, text, firstError(cursor));
        }
        List<Syntax> children = new Copier(cursor).children(0);
        return new Syntax(root.getType(), "", root.getStartByte(), root.getEndByte(), children);
      }
    }
  }

  /** Where the innermost of the first nodes with an error starts. */
  private static int firstError(TSTreeCursor cursor) {
    int position = 0;
    boolean more = cursor.gotoFirstChild();
    while (more) {
      TSNode node = cursor.currentNode();
      if (node.hasError()) {
        position = node.getStartByte();
        more = cursor.gotoFirstChild();
      } else {
        more = cursor.gotoNextSibling();
      }
    }
    return position;
  }

  /** Each call into native code is slow, so it asks for numbers, and for each one's name once. */
  private static final class Copier {
    private record Symbol(String type, boolean named) {}

    private final TSTreeCursor cursor;
    private final Map<Integer, Symbol> symbols = new HashMap<>();
    private final Map<Integer, String> fields = new HashMap<>();

    Copier(TSTreeCursor cursor) {
      this.cursor = cursor;
    }

    /** Of the cursor's node. */
    List<Syntax> children(int depth) throws UnreadableException {
      if (depth > MAX_DEPTH) {
        throw UnreadableException.pastLimit("depth", MAX_DEPTH);
      }
      if (!cursor.gotoFirstChild()) {
        return List.of();
      }
      List<Syntax> children = new ArrayList<>();
      do {
        TSNode node = cursor.currentNode();
        Symbol symbol =
            symbols.computeIfAbsent(
                node.getSymbol(),
                unused -> new Symbol(node.getType(), node.isNamed() && !node.isExtra()));
        String field =
            fields.computeIfAbsent(
                cursor.currentFieldId(),
                unused -> requireNonNullElse(cursor.currentFieldName(), ""));
        if (symbol.named() || field.startsWith("operator")) {
          children.add(
              new Syntax(
                  symbol.type(),
                  field,
                  node.getStartByte(),
                  node.getEndByte(),
                  children(depth + 1)));
        }
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
      return children;
    }
  }

  Optional<Syntax> child(String name) {
    return children.stream().filter(child -> child.field.equals(name)).findFirst();
  }

  Stream<Syntax> ofType(String wanted) {
    return children.stream().filter(child -> child.type.equals(wanted));
  }
}
