package dev.gluetriage.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a script does, in the order in which it would do it. Every branch is taken, and a loop over
 * what is not known runs once.
 *
 * @param complete false if the script was too long or too deep to follow to its end
 */
public record Flow(SourceFile script, List<Step> steps, boolean complete) {

  /**
   * Empty if the script does not parse.
   *
   * @param modules the texts of the job's own modules, by path
   * @param arguments the run's, with their hyphens
   */
  public static Optional<Flow> of(
      String script, Map<String, String> modules, Map<String, String> arguments) {
    return SourceFile.parse("", script)
        .map(file -> new Interpreter(modules, arguments).follow(file));
  }

  public Stream<Step> all(Operation operation) {
    return steps.stream().filter(step -> step.operation() == operation);
  }

  /** A DROP or an ALTER takes no rows, and is often allowed to fail. */
  public Stream<Step> writesOfRows() {
    return all(Operation.WRITE)
        .filter(write -> !write.inSql() || write.inputs().get(0).operation() != Operation.UNKNOWN);
  }

  /** The steps that take this one's rows. */
  public Stream<Step> usersOf(Step frame) {
    return steps.stream().filter(step -> step.inputs().contains(frame));
  }
}
