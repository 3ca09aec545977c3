package dev.gluetriage.script;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A write whose failure the script can catch, and go on. It is swallowed if nothing then {@link
 * #mayBeReplaced makes it good}. Whether the run still fails is for a run to show; with none,
 * {@link #mayFailTheRun} tells.
 *
 * @param attempt a try statement around it that can keep an error in
 * @param handler one of that statement's handlers after which the script can go on
 * @param file the one that holds both
 */
public record GuardedWrite(Flow flow, Step write, Node attempt, Node handler, SourceFile file) {
  private static final int SHORTEST_MESSAGE = 8;
  private static final Pattern RETRIES = Pattern.compile("(?i).*(?:retry|backoff).*");

  /** Of a function that could not be read, only the name says that it ends the run. */
  private static final Pattern NAMED_AS_FAILING =
      Pattern.compile("(?:.*\\.)?(?:fail|abort|die|(?:re)?raise)(?:[_A-Z]\\w*+)?");

  public static boolean anyIn(ScriptReading script) {
    return script.flow().filter(flow -> !in(flow).isEmpty()).isPresent();
  }

  /** In the order in which they run. A line that runs twice makes two. */
  public static List<GuardedWrite> in(Flow flow) {
    return among(flow, flow.writesOfRows());
  }

  /** Also those of a file, an item or a statement. */
  public static List<GuardedWrite> ofAnyData(Flow flow) {
    return among(flow, flow.steps().stream().filter(GuardedWrite::storesData));
  }

  private static boolean storesData(Step step) {
    return step.writesRows()
        || (step.operation() == Operation.CALL
            && (!step.writes().isEmpty()
                || step.sideEffect() == SideEffect.WRITES_TO_DATABASE
                || KnownCalls.is("item.writes", step.method())));
  }

  private static List<GuardedWrite> among(Flow flow, Stream<Step> writes) {
    return writes.flatMap(write -> of(flow, write, write.site()).stream()).toList();
  }

  /**
   * From the innermost try statement around the site out, up to one that lets no error through.
   *
   * @param raisedAt the write's site, or where its future is read
   */
  private static List<GuardedWrite> of(Flow flow, Step write, Site raisedAt) {
    List<GuardedWrite> guards = new ArrayList<>();
    List<Node> around = raisedAt.enclosing();
    for (int i = around.size() - 1;
        i >= 0 && guards.stream().noneMatch(guard -> guard.catchesAll());
        i--) {
      Node attempt = around.get(i);
      if (isFuture(attempt)) {
        if (raisedAt.node().is(write.site().node())) {
          guards.addAll(ofFuture(flow, write, attempt));
        }
        break;
      }
      attempt.children().stream()
          .filter(child -> attempt.form() == Form.TRY && flow.keepsErrorsIn(child))
          .min(Comparator.comparing(handler -> !catchesAll(handler)))
          .ifPresent(
              handler ->
                  guards.add(
                      new GuardedWrite(flow, write, attempt, handler, fileOf(attempt, raisedAt))));
    }
    return guards;
  }

  /** The error stays in a future that is never read, and otherwise comes out where one is. */
  private static List<GuardedWrite> ofFuture(Flow flow, Step write, Node future) {
    if (flow.futureReads().isEmpty()) {
      // A module may read it, and so may Java's get().
      boolean mayBeRead =
          !flow.complete()
              || flow.script().isScala()
              || flow.steps().stream().anyMatch(step -> step.method().equals(Step.IMPORT));
      return mayBeRead
          ? List.of()
          : List.of(
              new GuardedWrite(flow, write, future, future.child(1), fileOf(future, write.site())));
    }
    if (flow.futureReads().stream().anyMatch(read -> of(flow, write, read).isEmpty())) {
      return List.of();
    }
    Site next =
        Collections.min(
            flow.futureReads(), Comparator.comparing(read -> read.position() < future.start()));
    return of(flow, write, next);
  }

  /** Whether no handler takes the error, but a future that the script never reads. */
  public boolean isInUnreadFuture() {
    return isFuture(attempt);
  }

  private static boolean isFuture(Node around) {
    return around.form() == Form.TRY && around.name().equals(CallBacks.FUTURE);
  }

  /** Whether the handler takes any error, and not just one that the script expects. */
  public boolean catchesAll() {
    return catchesAll(handler);
  }

  private static boolean catchesAll(Node handler) {
    List<Node> types =
        handler
            .childrenFrom(1)
            .flatMap(Node::andBelow)
            .filter(type -> type.form() != Form.KEYWORD)
            .toList();
    return types.isEmpty()
        || types.stream()
            .anyMatch(
                type -> type.name().matches("(?:Base)?Exception|Throwable|NonFatal|Py4JJavaError"));
  }

  /** Whether the try statement does nothing else with Spark, or with any other library. */
  public boolean isAllThatIsTried() {
    return flow.steps().stream()
        .filter(step -> isWithin(step, attempt) && !step.writesRows() && !step.inSql())
        .noneMatch(
            step ->
                step.operation().isAction()
                    || step.operation() == Operation.READ
                    || step.operation() == Operation.CALL);
  }

  /** Whether the line starts as a message of the handler's does. */
  public boolean handlerSays(String line) {
    return messages()
        .map(message -> message.split(Value.Text.HOLE + "|%|\\{", -1)[0])
        .anyMatch(start -> start.length() >= SHORTEST_MESSAGE && line.startsWith(start));
  }

  private Stream<String> messages() {
    return flow.all(Operation.LOG).filter(log -> isWithin(log, handler)).map(Step::target);
  }

  public int handlerLine() {
    return file.lineAt(handler.start());
  }

  /** Whether this line of its file is in the try statement's body. A future's may be anywhere. */
  public boolean isTriedAt(int line) {
    return isInUnreadFuture()
        || (file.lineAt(attempt.start()) <= line && line <= file.lineAt(attempt.child(0).end()));
  }

  /**
   * Whether the handler may raise, or notes the error or tries again with a raise still to come.
   */
  public boolean mayFailTheRun() {
    boolean remembers = mayBeRetried() || notesIt();
    return later()
        .filter(
            step ->
                step.operation() == Operation.FAIL
                    || (step.sideEffect() == SideEffect.UNKNOWN
                        && NAMED_AS_FAILING.matcher(step.method()).matches()))
        .anyMatch(
            failure ->
                isWithin(failure, handler)
                    || (remembers && !isWithin(failure, attempt) && !isInHandler(failure)));
  }

  /** Whether the script may try the same write again. */
  public boolean mayBeRetried() {
    return write.site().enclosing().stream()
        .anyMatch(around -> isRetryLoop(around) || isRetried(around));
  }

  /** Whether a later write may store the same rows, or fill the same target. */
  public boolean mayBeReplaced() {
    boolean notesIt = notesIt();
    List<Step> rows = write.lineage();
    return later()
        .filter(later -> later.sideEffect().stores())
        .anyMatch(
            later ->
                (hasSameTarget(later)
                        && (!later.sideEffect().repeatsRows()
                            || rows.size() == 1
                            || !Collections.disjoint(later.lineage(), rows)))
                    || (isInHandler(later)
                        && (later.inputs().isEmpty()
                            ? later.writesRows() || later.method().contains("upload")
                            : !Collections.disjoint(later.lineage(), rows)))
                    || (notesIt && write.inputs().stream().anyMatch(later.lineage()::contains)));
  }

  /**
   * Whether the handler stores or sends word of the failure, or keeps it for a table of its own.
   */
  public boolean isRecorded() {
    List<String> kept =
        handler
            .andBelow()
            .filter(GuardedWrite::keepsAValue)
            .flatMap(statement -> statement.children().stream().limit(1).flatMap(Node::andBelow))
            .filter(node -> node.form() == Form.NAME)
            .map(Node::name)
            .toList();
    return later()
        .filter(step -> storesData(step) || KnownCalls.is("failure.records", step.method()))
        .anyMatch(
            step ->
                isWithin(step, handler)
                    || step.lineage().stream()
                        .filter(
                            rows ->
                                rows.method().equals("createDataFrame") && !isWithin(rows, attempt))
                        .flatMap(rows -> rows.site().node().childrenFrom(1).flatMap(Node::andBelow))
                        .anyMatch(node -> node.form() == Form.NAME && kept.contains(node.name())));
  }

  private Stream<Step> later() {
    return flow.steps().stream().skip(flow.steps().indexOf(write) + 1L);
  }

  private boolean notesIt() {
    return handler
        .andBelow()
        .filter(GuardedWrite::keepsAValue)
        .anyMatch(statement -> !setsOwnVariable(statement));
  }

  /** Whether it stores or returns a value, by which later code can know of an error. */
  private static boolean keepsAValue(Node statement) {
    return statement.form() == Form.ASSIGN
        || (statement.form() == Form.RETURN && !statement.children().isEmpty())
        || (statement.form() == Form.OPERATOR && statement.name().equals("+="))
        || statement.callee().matches("append|add|Left|Failure");
  }

  /** A variable that only the handler names tells later code nothing. */
  private boolean setsOwnVariable(Node statement) {
    return statement.form() == Form.ASSIGN
        && statement.child(0).form() == Form.NAME
        && file.root()
            .andBelow()
            .noneMatch(
                node -> node.name().equals(statement.child(0).name()) && !handler.contains(node));
  }

  private boolean isInHandler(Step step) {
    return attempt.childrenFrom(1).anyMatch(clause -> isWithin(step, clause));
  }

  private static boolean isWithin(Step step, Node around) {
    return step.site().enclosing().stream().anyMatch(around::is);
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

  /** A library's decorator repeats the function where the flow cannot follow. */
  private static boolean isRetried(Node function) {
    return function.form() == Form.FUNCTION
        && function
            .childrenFrom(2)
            .flatMap(Node::andBelow)
            .anyMatch(part -> RETRIES.matcher(part.name()).matches());
  }

  /** A loop over tables goes on to the next. One that retries is left once the write succeeds. */
  private static boolean isRetryLoop(Node loop) {
    if (loop.form() != Form.LOOP) {
      return false;
    }
    List<Node> body = loop.child(2).andBelow().toList();
    String over = loop.child(1).callee();
    boolean returns = body.stream().anyMatch(node -> node.form() == Form.RETURN);
    return loop.name().equals("while")
        || RETRIES.matcher(over).matches()
        || body.stream().anyMatch(node -> node.name().equals("break"))
        || (returns
            && (over.matches("range|to|until")
                || body.stream().anyMatch(node -> node.name().equals("sleep"))));
  }

  private static SourceFile fileOf(Node around, Site site) {
    return site.path().stream()
        .filter(step -> around.contains(step.node()) && around.andBelow().anyMatch(step.node()::is))
        .map(Site::file)
        .findFirst()
        .orElse(site.file());
  }
}
