package dev.gluetriage.patch;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.FrameType;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.SourceFile;
import dev.gluetriage.script.Step;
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
        .flatMap(
            step ->
                step.site().enclosing().stream()
                    .filter(
                        around ->
                            around.form() == Node.Form.LOOP && around.name().matches("for|while"))
                    .flatMap(loop -> growth(step, loop, flow).stream()))
        .min(
            Comparator.comparingInt((Growth growth) -> growth.loop().start())
                .thenComparingInt(growth -> growth.step().site().inScript().position()));
  }

  private static Optional<Growth> growth(Step step, Node loop, Flow flow) {
    SourceFile file = step.site().inScript().file();
    List<Node> sites =
        Stream.concat(step.site().callers().stream(), Stream.of(step.site()))
            .filter(site -> site.file() == file)
            .map(Site::node)
            .filter(node -> loop.child(2).contains(node))
            .toList();
    boolean cutAlready =
        loop.andBelow().anyMatch(node -> node.name().matches("checkpoint|localCheckpoint"));
    List<Node> assignments =
        loop.child(2)
            .andBelow()
            .filter(
                node -> node.form() == Node.Form.ASSIGN && node.child(0).form() == Node.Form.NAME)
            .toList();
    return assignments.stream()
        .filter(assignment -> !cutAlready && sites.stream().anyMatch(assignment.child(1)::contains))
        // Its first mention in the loop reads it, so that its value comes from the round before.
        .filter(
            assignment ->
                assignments.stream()
                    .filter(earlier -> earlier.child(0).name().equals(assignment.child(0).name()))
                    .limit(1)
                    .anyMatch(
                        first ->
                            loop.child(2)
                                .andBelow()
                                .anyMatch(
                                    node ->
                                        node.form() == Node.Form.NAME
                                            && node.name().equals(first.child(0).name())
                                            && !node.equals(first.child(0))
                                            && node.start() < first.end())))
        .flatMap(
            assignment ->
                flow.frameAssignedBy(assignment).stream()
                    .filter(LoopCheckpoint::growsAPlan)
                    .map(frame -> new Growth(step, loop, assignment, frame.type())))
        .findFirst();
  }

  /** An RDD, and so a DynamicFrame, has no plan. A few rounds make no plan too large. */
  private static boolean growsAPlan(Flow.Assignment frame) {
    return frame.times() > EVERY
        && frame.type() != FrameType.DYNAMIC_FRAME
        && frame.type() != FrameType.RDD;
  }

  public static Optional<Edits> of(Growth growth) {
    SourceFile script = growth.step().site().inScript().file();
    Node body = growth.loop().child(2);
    String frame = growth.assignment().child(0).name();
    // A variable that only some rounds set may still be None.
    List<Node> always =
        body.children().stream()
            .filter(statement -> statement.contains(growth.assignment()))
            .toList();
    if (body.form() != Node.Form.BLOCK
        || always.isEmpty()
        || script.lineAt(body.children().get(0).start()) == script.lineAt(growth.loop().start())
        || growth.type() != FrameType.DATA_FRAME) {
      return Optional.empty();
    }
    Edits edits = new Edits(script);
    Node last = body.children().get(body.children().size() - 1);
    boolean conditional =
        !always.get(0).equals(growth.assignment())
            || body.andBelow().anyMatch(node -> node.name().equals("continue"));
    Node after = conditional ? growth.assignment() : last;
    String indent = edits.indentAt(after.start());
    Node counter = growth.loop().child(0);
    Node over = growth.loop().child(1);
    boolean counted =
        counter.form() == Node.Form.NAME
            && !counter.name().equals("_")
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
