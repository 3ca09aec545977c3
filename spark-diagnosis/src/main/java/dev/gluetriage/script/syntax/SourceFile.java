package dev.gluetriage.script.syntax;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Words;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The job's script, or one of its modules or SQL files, with its syntax tree. */
public final class SourceFile {
  /** For the native parser. The largest script that it is given takes about a second. */
  private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

  /** Long enough for one alert. A script that ran out of time then gets another chance. */
  private static final Duration KEPT = Duration.ofSeconds(30);

  private static final long STACK_BYTES = 32 << 20;

  private static final AtomicBoolean WARM = new AtomicBoolean();

  private record Outcome(
      String text, @Nullable SourceFile file, @Nullable String whyNot, Deadline kept) {
    static Outcome refused(String text, String whyNot) {
      return new Outcome(text, null, whyNot, Deadline.in(KEPT));
    }
  }

  /** Several steps of one alert ask for the same script. */
  private static volatile SoftReference<Outcome> lastScript = new SoftReference<>(null);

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
    return Optional.ofNullable(
        module.endsWith(".sql") ? ofSql(module, text) : outcome(module, text).file());
  }

  /** It is one long string, as it would be in a script. */
  public static SourceFile ofSql(String path, String text) {
    Node all = new Node(Node.Form.LITERAL, text, List.of(), 0, text.length());
    return new SourceFile(
        path, text, false, all.made(Node.Form.BLOCK, "", all.made(Node.Form.TEXT, "", all)));
  }

  /** Empty if it parses, or else a clause such as "it does not parse as Python, near line 12". */
  public static Optional<String> whyUnreadable(String module, String text) {
    return Optional.ofNullable(outcome(module, text).whyNot());
  }

  /** Starts to load the parser, so that it is ready by the time that a script has been fetched. */
  public static void warmUp() {
    if (!WARM.getAndSet(true)) {
      Background.start(() -> readHere("warm.py", "import a\nb = a.c(f'{d}', e=1)\n"));
    }
  }

  private static Outcome outcome(String module, String text) {
    if (!module.isEmpty()) {
      return read(module, text);
    }
    Outcome last = lastScript.get();
    if (last == null || !last.text().equals(text) || last.kept().passed()) {
      last = read(module, text);
      lastScript = new SoftReference<>(last);
    }
    return last;
  }

  /** On a thread of its own, since the deepest tree that is allowed overflows the usual stack. */
  private static Outcome read(String module, String text) {
    Executor deep = work -> new Thread(null, work, "glue-triage-parser", STACK_BYTES).start();
    return CompletableFuture.supplyAsync(() -> readHere(module, text), deep)
        .exceptionally(
            error -> {
              Throwable cause = requireNonNullElse(error.getCause(), error);
              return Outcome.refused(
                  text,
                  Words.of("unusable.code.crashed", "error", cause.getClass().getSimpleName()));
            })
        .join();
  }

  private static Outcome readHere(String module, String text) {
    try {
      Language language = Language.of(module, text);
      Node root = language.reader(text).read(Syntax.parse(text, language, TIME_LIMIT));
      SourceFile file = new SourceFile(module, text, language == Language.SCALA, root);
      return new Outcome(text, file, null, Deadline.in(KEPT));
    } catch (UnreadableException e) {
      return Outcome.refused(text, e.clause());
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

  /** Its numbers and the stretches of its strings, as written. */
  public Stream<String> literals() {
    return root.andBelow()
        .filter(node -> node.form() == Node.Form.LITERAL || node.form() == Node.Form.CONSTANT)
        .map(Node::name);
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

  /** False if Python would refuse a block that the parser lets pass: an empty or an uneven one. */
  public boolean isWellIndented() {
    if (scala || module.endsWith(".sql")) {
      return true;
    }
    return root.children().stream().map(this::indentOf).allMatch(String::isEmpty)
        && root.andBelow()
            .filter(block -> block.form() == Node.Form.BLOCK)
            .allMatch(
                block -> block.children().stream().map(this::indentOf).distinct().count() == 1);
  }

  private String indentOf(Node statement) {
    return line(lineAt(statement.start())).replaceFirst("(?s)\\S.*", "");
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
