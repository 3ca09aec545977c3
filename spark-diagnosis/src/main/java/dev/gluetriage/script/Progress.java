package dev.gluetriage.script;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** How far a script can have got before it failed at a line. */
public final class Progress {
  /** The times that the flow passed one line. */
  static final class Visits {
    private int stepsBeforeLast;
    private final Set<Node> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

    void add(int steps, List<Node> around) {
      stepsBeforeLast = steps;
      enclosing.addAll(around);
    }
  }

  private Progress() {}

  /**
   * The steps that may have run, in order. Empty if the flow never comes to the line, and so is not
   * what the script did.
   */
  public static Optional<List<Step>> upTo(int line, Flow flow) {
    List<Step> steps = flow.stepsOfRun();
    Visits visits = flow.visitsOf(line);
    if (visits == null) {
      return Optional.empty();
    }
    if (visits.enclosing.stream().anyMatch(around -> mayGoOn(around, flow))) {
      return Optional.of(steps);
    }
    return Optional.of(
        IntStream.range(0, steps.size())
            .filter(
                i ->
                    i < visits.stepsBeforeLast
                        || visits.enclosing.stream()
                            .anyMatch(around -> alsoRuns(steps.get(i), around)))
            .mapToObj(steps::get)
            .toList());
  }

  /** A library may run a function at any time, and a handler may let the script go on. */
  private static boolean mayGoOn(Node around, Flow flow) {
    return around.form() == Form.FUNCTION
        || around.form() == Form.WITH
        || around.form() == Form.HANDLER
        || (around.form() == Form.TRY && around.children().stream().anyMatch(flow::carriesOn));
  }

  /** The loop may be in a later round, and the error passes through the handlers. */
  private static boolean alsoRuns(Step step, Node around) {
    return step.site().enclosing().stream()
        .anyMatch(
            outer ->
                around.form() == Form.LOOP
                    ? outer.is(around)
                    : !outer.name().equals("else")
                        && around.children().stream().anyMatch(outer::is));
  }
}
