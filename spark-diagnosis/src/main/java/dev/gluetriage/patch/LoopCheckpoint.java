package dev.gluetriage.patch;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.FrameType;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Cuts the plan that a loop adds to on every round. */
public final class LoopCheckpoint {
  private static final int EVERY = 5;

  private LoopCheckpoint() {}

  /**
   * A loop that feeds a DataFrame back into itself.
   *
   * @param step the first that the loop adds
   * @param type of the frame; a DataFrame, unless it is not known
   */
  public record Growth(Step step, Node loop, Node assignment, FrameType type) {}

  /** Among these steps, the outermost loop that does it. */
  public static Optional<Growth> find(Stream<Step> steps, Flow flow) {
    return steps
        .filter(step -> step.operation() != Operation.CHECKPOINT && !step.inputs().isEmpty())
        .flatMap(step -> loopsAround(step).flatMap(loop -> growth(step, loop, flow).stream()))
        .min(
            Comparator.comparingInt((Growth growth) -> growth.loop().start())
                .thenComparingInt(growth -> growth.step().site().inScript().position()));
  }

  private static Stream<Node> loopsAround(Step step) {
    return step.site().enclosing().stream()
        .filter(around -> around.form() == Node.Form.LOOP && around.name().matches("for|while"));
  }

  private static Optional<Growth> growth(Step step, Node loop, Flow flow) {
    Node body = loop.child(2);
    if (loop.andBelow().anyMatch(node -> node.name().matches("checkpoint|localCheckpoint"))) {
      return Optional.empty();
    }
    List<Node> calls =
        step.site().path().stream()
            .filter(site -> site.file().equals(fileOf(loop, step)))
            .map(Site::node)
            .toList();
    return assignments(body)
        .filter(assignment -> calls.stream().anyMatch(assignment.child(1)::contains))
        .filter(assignment -> isCarriedOver(assignment.child(0).name(), body))
        .flatMap(
            assignment ->
                typeOfGrowing(assignment.child(0).name(), body, flow).stream()
                    .map(type -> new Growth(step, loop, assignment, type)))
        .findFirst();
  }

  /** The first call that the loop encloses is written in the loop's own file. */
  private static SourceFile fileOf(Node loop, Step step) {
    return step.site().path().stream()
        .filter(site -> site.enclosing().stream().anyMatch(loop::is))
        .findFirst()
        .orElse(step.site())
        .file();
  }

  /** Whether the loop reads the variable before it sets it, and so uses the round before. */
  private static boolean isCarriedOver(String variable, Node body) {
    Node first = assignmentsOf(variable, body).findFirst().orElseThrow();
    return body.andBelow()
        .filter(node -> node.form() == Node.Form.NAME && node.name().equals(variable))
        .anyMatch(use -> !use.is(first.child(0)) && use.start() < first.end());
  }

  /**
   * Empty if the rounds are few, or the variable is ever an RDD or a DynamicFrame, with no plan.
   */
  private static Optional<FrameType> typeOfGrowing(String variable, Node body, Flow flow) {
    List<Optional<Flow.Assignment>> all =
        assignmentsOf(variable, body).map(flow::frameAssignedBy).toList();
    List<FrameType> types =
        all.stream()
            .map(frame -> frame.map(Flow.Assignment::type).orElse(FrameType.UNKNOWN))
            .distinct()
            .toList();
    boolean often = all.stream().flatMap(Optional::stream).anyMatch(frame -> frame.times() > EVERY);
    return !often || types.contains(FrameType.DYNAMIC_FRAME) || types.contains(FrameType.RDD)
        ? Optional.empty()
        : Optional.of(types.size() == 1 ? types.get(0) : FrameType.UNKNOWN);
  }

  private static Stream<Node> assignments(Node body) {
    return body.andBelow()
        .filter(node -> node.form() == Node.Form.ASSIGN && node.child(0).form() == Node.Form.NAME);
  }

  private static Stream<Node> assignmentsOf(String variable, Node body) {
    return assignments(body).filter(assignment -> assignment.child(0).name().equals(variable));
  }

  /** Takes the step that a loop adds. */
  public static Optional<Edits> of(Step step, Flow flow) {
    return find(Stream.of(step), flow).flatMap(LoopCheckpoint::cut);
  }

  private static Optional<Edits> cut(Growth growth) {
    SourceFile script = fileOf(growth.loop(), growth.step());
    Node body = growth.loop().child(2);
    String frame = growth.assignment().child(0).name();
    // A variable that only some rounds set may still be None.
    Node assignment = growth.assignment();
    List<Node> always = body.children().stream().filter(part -> part.contains(assignment)).toList();
    if (body.form() != Node.Form.BLOCK
        || always.isEmpty()
        || script.lineAt(body.children().get(0).start()) == script.lineAt(growth.loop().start())
        || growth.type() != FrameType.DATA_FRAME) {
      return Optional.empty();
    }
    Edits edits = new Edits(script);
    Node last = body.children().get(body.children().size() - 1);
    boolean conditional =
        !always.get(0).equals(assignment)
            || body.andBelow().anyMatch(node -> node.name().equals("continue"));
    Node after = conditional ? assignment : last;
    String indent = edits.indentAt(after.start());
    Node counter = growth.loop().child(0);
    Node over = growth.loop().child(1);
    boolean counted =
        counter.form() == Node.Form.NAME
            && !counter.name().equals("_")
            && assignmentsOf(counter.name(), body).findAny().isEmpty()
            && over.form() == Node.Form.CALL
            && over.children().size() <= 3
            && over.child(0).name().matches("range|to|until");
    String cut = frame + " = " + frame + ".localCheckpoint()";
    String test = "%s %% %d == 0".formatted(counter.name(), EVERY);
    String lines =
        !counted || conditional
            ? cut
            : script.isScala()
                ? "if (" + test + ") " + cut
                : "if " + test + ":\n" + indent + edits.indent() + cut;
    int line = script.lineAt(after.end() - 1);
    return Optional.of(
        edits.insert(script.startOfLine(line) + script.line(line).length(), "\n" + indent + lines));
  }
}
