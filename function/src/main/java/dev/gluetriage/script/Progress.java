package dev.gluetriage.script;

import java.util.List;

/**
 * How far a script had got with its writes when it failed.
 *
 * @param done those that come before the failure in the script's flow
 * @param unreached those that cannot have begun
 */
public record Progress(List<Step> done, List<Step> unreached) {
  public static final Progress NOT_KNOWN = new Progress(List.of(), List.of());

  /** Takes the script's line at which the run failed. */
  public static Progress at(int line, Flow flow) {
    List<Step> steps = flow.steps();
    List<Step> failing = steps.stream().filter(step -> step.site().isAtLine(line)).toList();
    if (failing.isEmpty() || !flow.complete()) {
      return NOT_KNOWN;
    }
    int first = steps.indexOf(failing.get(0));
    int last = steps.indexOf(failing.get(failing.size() - 1));
    // A loop may be in a later round, and after a handler the script may go on.
    boolean straight = failing.stream().allMatch(step -> step.site().enclosing().isEmpty());
    List<Step> reached = writes(steps.subList(0, last + 1));
    return new Progress(
        writes(steps.subList(0, first)),
        writes(steps.subList(last + 1, steps.size())).stream()
            .filter(
                write ->
                    straight
                        && reached.stream()
                            .noneMatch(
                                earlier -> earlier.site().node().equals(write.site().node())))
            .toList());
  }

  /** Whether the only writes at this line of the script are ones that cannot have begun. */
  public boolean neverReached(int line) {
    return unreached.stream()
        .anyMatch(write -> write.site().file().isScript() && write.site().isAtLine(line));
  }

  private static List<Step> writes(List<Step> steps) {
    return steps.stream().filter(step -> step.operation() == Operation.WRITE).toList();
  }
}
