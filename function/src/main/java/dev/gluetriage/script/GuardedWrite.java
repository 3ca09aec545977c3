package dev.gluetriage.script;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A write whose failure the script would catch, and go on.
 *
 * @param attempt the innermost try statement around it that lets no error out
 * @param handler the first of that statement's handlers that does not raise
 * @param file the one that holds both
 */
public record GuardedWrite(Flow flow, Step write, Node attempt, Node handler, SourceFile file) {
  private static final int SHORTEST_MESSAGE = 8;
  private static final Pattern HANDLER = Pattern.compile("\\b(?:except|catch)\\b");

  private static final Pattern LEAVES_LOOP = Pattern.compile("\\b(?:break|return)\\b");
  private static final Pattern COUNTED = Pattern.compile("(?s)range\\(.*|.* (?:to|until) .*");

  /** These repeat a call where the flow cannot follow. */
  private static final Pattern RETRY_DECORATOR =
      Pattern.compile("(?im)^\\s*+@[\\w.]*(?:retry|backoff)|\\bRetrying\\(");

  /** Ways to store rows without Spark. */
  private static final Pattern STORES =
      Pattern.compile(
          "\\.(?:to_(?:csv|parquet|json|sql)|upload_file\\w*+|executemany|batch_writer)\\(");

  /** A test that costs no parsing. */
  public static boolean mayBeIn(String script) {
    return HANDLER.matcher(script).find();
  }

  /** In the order in which they run. A line that runs twice makes two. */
  public static List<GuardedWrite> in(Flow flow) {
    return flow.writesOfRows().flatMap(write -> of(flow, write).stream()).toList();
  }

  private static Optional<GuardedWrite> of(Flow flow, Step write) {
    List<Node> around = write.site().enclosing();
    for (int i = around.size() - 1; i >= 0; i--) {
      Node attempt = around.get(i);
      SourceFile file = fileOf(attempt, write.site());
      Optional<Node> handler =
          attempt.children().stream()
              .filter(child -> attempt.form() == Node.Form.TRY && child.name().equals("except"))
              .filter(child -> !raises(child, file))
              .findFirst();
      if (handler.isPresent()) {
        return Optional.of(new GuardedWrite(flow, write, attempt, handler.get(), file));
      }
    }
    return Optional.empty();
  }

  /** Whether the try statement does nothing else with Spark, or with any other library. */
  public boolean isAllThatIsTried() {
    return flow.steps().stream()
        .filter(step -> step.site().enclosing().contains(attempt))
        .filter(step -> step.operation() != Operation.WRITE)
        .noneMatch(
            step ->
                step.operation().isAction()
                    || step.operation() == Operation.READ
                    || step.operation() == Operation.CALL);
  }

  /** Whether the line starts as a message of the handler's does. */
  public boolean handlerSays(String line) {
    return flow.all(Operation.LOG)
        .filter(log -> log.site().enclosing().contains(handler))
        .map(log -> log.target().split(Value.Text.HOLE + "|%|\\{", -1)[0])
        .anyMatch(start -> start.length() >= SHORTEST_MESSAGE && line.startsWith(start));
  }

  public int handlerLine() {
    return file.lineAt(handler.start());
  }

  /** Whether this line of its file is in the try statement's body. */
  public boolean isTriedAt(int line) {
    return file.lineAt(attempt.start()) <= line && line <= file.lineAt(attempt.child(0).end());
  }

  /** Whether the script may try the same write again. */
  public boolean mayBeRetried() {
    return RETRY_DECORATOR.matcher(write.site().file().text() + "\n" + file.text()).find()
        || write.site().enclosing().stream().anyMatch(this::isRetryLoop);
  }

  /** Whether a later write may store the same rows, or fill the same target. */
  public boolean mayBeReplaced() {
    boolean notesIt = handler.andBelow().anyMatch(Statements::keepsAValue);
    List<Step> rows = write.lineage();
    return STORES.matcher(file.text(handler)).find()
        || flow.steps().stream()
            .skip(flow.steps().indexOf(write) + 1L)
            .filter(later -> later.operation() == Operation.WRITE)
            .anyMatch(
                later ->
                    hasSameTarget(later)
                        || (isInHandler(later) && !Collections.disjoint(later.lineage(), rows))
                        || (notesIt && later.lineage().contains(write.inputs().get(0))));
  }

  private boolean isInHandler(Step step) {
    return step.site().enclosing().stream().anyMatch(attempt.children()::contains);
  }

  /** A loop's next turn writes other rows, and one line's unknown parts may differ each time. */
  private boolean hasSameTarget(Step later) {
    return later.target().equals(write.target())
        && !calls(later).equals(calls(write))
        && (!write.target().contains(Value.Text.HOLE)
            || !later.site().node().equals(write.site().node()));
  }

  private static List<Node> calls(Step step) {
    return step.site().path().stream().map(Site::node).toList();
  }

  /** A loop over tables goes on to the next. One that retries is left once the write succeeds. */
  private boolean isRetryLoop(Node loop) {
    if (loop.form() != Node.Form.LOOP) {
      return false;
    }
    SourceFile source = fileOf(loop, write.site());
    String body = source.text(loop);
    return loop.name().equals("while")
        || (LEAVES_LOOP.matcher(body).find()
            && (body.contains("sleep(")
                || body.contains("break")
                || COUNTED.matcher(source.text(loop.child(1))).matches()));
  }

  /** One that raises only on some condition may not have. */
  private static boolean raises(Node handler, SourceFile file) {
    Node body = handler.child(0);
    return (body.form() == Node.Form.BLOCK ? body.children().stream() : Stream.of(body))
        .anyMatch(statement -> Statements.fails(statement, file));
  }

  private static SourceFile fileOf(Node around, Site site) {
    return site.path().stream()
        .filter(
            step -> around.contains(step.node()) && around.andBelow().anyMatch(step.node()::equals))
        .map(Site::file)
        .findFirst()
        .orElse(site.file());
  }
}
