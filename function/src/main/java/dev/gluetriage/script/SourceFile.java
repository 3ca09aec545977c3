package dev.gluetriage.script;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterScala;

/** The job's script, or one of its modules, with its syntax tree. */
public final class SourceFile {
  private static final Pattern SCALA =
      Pattern.compile(
          "(?m)^(?:object \\w++\\s*+(?:\\{|extends)|import (?:org\\.apache|com\\.amazonaws)\\.)");

  private final String module;
  private final String text;
  private final boolean scala;
  private final Node root;
  private final int[] lineStarts;

  private SourceFile(String module, String text, boolean scala, Node root) {
    this.module = module;
    this.text = text;
    this.scala = scala;
    this.root = root;
    this.lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
            .toArray();
  }

  /**
   * Empty if it does not parse. Never throws.
   *
   * @param module a module's path, such as {@code acme/joins.py}; empty for the script
   */
  public static Optional<SourceFile> parse(String module, String text) {
    try {
      return Optional.of(read(module, text));
    } catch (UnreadableException e) {
      return Optional.empty();
    }
  }

  /** Empty if it parses, or else a clause such as "it does not parse as Python". */
  public static Optional<String> whyUnreadable(String module, String text) {
    try {
      read(module, text);
      return Optional.empty();
    } catch (UnreadableException e) {
      return Optional.of(e.clause());
    }
  }

  private static SourceFile read(String module, String text) throws UnreadableException {
    try {
      boolean scala = module.isEmpty() && SCALA.matcher(text).find();
      NodeReader reader = scala ? new ScalaReader(text) : new PythonReader(text);
      Syntax syntax =
          Syntax.parse(text, scala ? new TreeSitterScala() : new TreeSitterPython())
              .orElseThrow(
                  () ->
                      new UnreadableException(
                          "it does not parse as " + (scala ? "Scala" : "Python")));
      return new SourceFile(module, text, scala, reader.read(syntax));
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      throw new UnreadableException("the parser failed with " + e.getClass().getSimpleName());
    }
  }

  public String module() {
    return module;
  }

  public boolean isScript() {
    return module.isEmpty();
  }

  public boolean isScala() {
    return scala;
  }

  public Node root() {
    return root;
  }

  public String text() {
    return text;
  }

  public String text(Node node) {
    return text.substring(node.start(), node.end());
  }

  /** Counted from 1. */
  public int lineAt(int position) {
    int found = Arrays.binarySearch(lineStarts, position);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Past the last line, it is the text's end. */
  public int startOfLine(int line) {
    return line > lineStarts.length ? text.length() : lineStarts[line - 1];
  }

  /** With its indentation, and without its line break. */
  public String line(int line) {
    return text.substring(startOfLine(line), startOfLine(line + 1)).stripTrailing();
  }

  /** The statement that holds the node, in its innermost block. */
  public Node statementOf(Node node) {
    Node block = blockOf(node);
    return block.children().stream()
        .filter(statement -> statement.contains(node))
        .findFirst()
        .orElse(node);
  }

  public Node blockOf(Node node) {
    return root.andBelow()
        .filter(
            block ->
                block.form() == Node.Form.BLOCK
                    && block.children().stream().anyMatch(statement -> statement.contains(node)))
        .reduce((outer, inner) -> inner)
        .orElse(root);
  }
}
