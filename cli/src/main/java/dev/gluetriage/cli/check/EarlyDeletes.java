package dev.gluetriage.cli.check;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a target that is deleted before the write, which is when Spark starts to read and work. */
record EarlyDeletes(Flow flow) {
  static boolean deletes(Step step) {
    return step.operation() == Operation.CALL
        && step.method().matches(".*\\.(?:purge\\w*+|delete(?:_objects)?)");
  }

  Stream<Hit> hits() {
    return flow.stepsOfRun().stream()
        .filter(step -> deletes(step) && !sparesNewFiles(step))
        .flatMap(this::judge);
  }

  /** Glue's purge keeps the files of the last seven days, unless it is told otherwise. */
  private static boolean sparesNewFiles(Step delete) {
    return delete.method().contains("purge")
        && !delete.site().text().matches("(?s).*retentionPeriod\\W++0\\b.*");
  }

  private Stream<Hit> judge(Step delete) {
    List<Step> writes =
        flow.stepsOfRun().stream()
            .dropWhile(step -> !step.equals(delete))
            .filter(
                step -> step.operation() == Operation.WRITE && !step.site().excludes(delete.site()))
            .filter(write -> write.upstream(Operation.CHECKPOINT).findAny().isEmpty())
            .toList();
    List<Step> refills = writes.stream().filter(write -> isSamePlace(delete, write)).toList();
    return Stream.of(
            writes.stream()
                .filter(write -> readsWhatIsGone(write, delete))
                .map(write -> hit("delete-before-write/input", delete, write)),
            refills.stream()
                .filter(write -> Rounds.wipeEachOther(flow, delete, write))
                .map(write -> hit("delete-before-write/loop", delete, write)),
            refills.stream()
                .filter(
                    write ->
                        write.lineage().stream()
                            .anyMatch(work -> mayFail(work) && !isCachedBefore(delete, work)))
                .map(write -> hit("delete-before-write", delete, write)))
        .flatMap(hits -> hits)
        .limit(1);
  }

  private static Hit hit(String key, Step delete, Step write) {
    return new Hit(key, delete.site().partingFrom(write.site()).inScript());
  }

  /** On a bad row, or with another system. A rerun makes good any other failure. */
  private boolean mayFail(Step work) {
    return switch (work.operation()) {
      case READ -> work.inDatabase();
      // The data sets the length of a sequence, and may put its bounds in the wrong order.
      case EXPLODE -> (work.sql() + work.site().text()).contains("sequence(");
      // Of code that could not be read, only a name says that it reads a database.
      case UNKNOWN ->
          work.inputs().isEmpty()
              && !work.method().equals("createDataFrame")
              && flow.all(Operation.CALL)
                  .filter(call -> call.sideEffect() == SideEffect.UNKNOWN)
                  .anyMatch(call -> call.method().matches("(?i).*jdbc.*"));
      default -> work.callsOwnFunction();
    };
  }

  /** Whether the result of the work has been cached, and an action has filled the cache. */
  private boolean isCachedBefore(Step delete, Step work) {
    List<Operation> done =
        flow.steps().stream()
            .takeWhile(step -> !step.equals(delete))
            .filter(step -> step.lineage().contains(work))
            .map(Step::operation)
            .toList();
    return done.contains(Operation.CACHE) && done.stream().anyMatch(Operation::isAction);
  }

  private boolean readsWhatIsGone(Step write, Step delete) {
    return write
        .upstream(Operation.READ)
        .anyMatch(
            read ->
                flow.steps().indexOf(read) < flow.steps().indexOf(delete)
                    && isSamePlace(delete, read));
  }

  /** By their names if those are known, or else by the expression that both calls are given. */
  private static boolean isSamePlace(Step delete, Step other) {
    if (!delete.target().isEmpty() && delete.isTargetKnown() && other.isTargetKnown()) {
      return (other.target() + "/").startsWith(delete.target().replaceFirst("/?$", "/"));
    }
    Site call = other.site().partingFrom(delete.site());
    Node last = call.node();
    // The frame's own expression comes before the method's name, and is not a place.
    String arguments =
        last.childrenFrom(1)
            .map(node -> call.file().text(node))
            .reduce("", (all, one) -> all + "," + one);
    return placeGivenTo(delete.site().partingFrom(other.site()))
        .filter(
            place ->
                Pattern.compile(
                        "(?<![\\w.])"
                            + Pattern.quote(place)
                            + "\\s*+(?:[,})\\]]|$|\\+\\s*+f?[\"']/)")
                    .matcher(arguments)
                    .find())
        .isPresent();
  }

  private static Optional<String> placeGivenTo(Site call) {
    return call.node()
        .childrenFrom(1)
        .limit(1)
        .filter(node -> !node.name().equals("Bucket"))
        .map(node -> node.form() == Node.Form.KEYWORD ? node.child(0) : node)
        .map(call.file()::text)
        .filter(
            text -> !text.matches("(?i).*(?:context|client|bucket(?:_?name)?|database|db)\\W*+"))
        .findFirst();
  }
}
