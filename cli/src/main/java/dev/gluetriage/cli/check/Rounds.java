package dev.gluetriage.cli.check;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells whether each round of a loop deletes what the round before it wrote.
 *
 * @param varying the variables found so far that may hold something else in the next round
 */
record Rounds(Node loop, Set<String> varying) {
  /** Takes a delete, and a later write to the same place. */
  static boolean wipeEachOther(Flow flow, Step delete, Step write) {
    return delete.site().innermostLoop().filter(loop -> loop.name().equals("for")).stream()
        .map(loop -> new Rounds(loop, new HashSet<>()))
        .anyMatch(rounds -> rounds.endWith(write, flow) && rounds.allMake(delete.site()));
  }

  /** A round that does more may hand the files on, as from a staging folder. */
  private boolean endWith(Step write, Flow flow) {
    Site at = write.site();
    return hold(at)
        && flow.steps().stream()
            .filter(step -> step.operation() != Operation.LOG)
            .filter(step -> step.inputs().isEmpty() || step.operation() == Operation.UNKNOWN)
            .map(Step::site)
            .filter(this::hold)
            .noneMatch(
                other ->
                    other.partingFrom(at).node().start() >= at.partingFrom(other).node().end());
  }

  /** Whether every round makes this call, with the same arguments. */
  private boolean allMake(Site call) {
    Node scope = loop;
    List<Site> path = call.path().stream().filter(this::hold).toList();
    for (int depth = 0; depth < path.size(); depth++) {
      Site site = path.get(depth);
      if (depth > 0) {
        scope = enter(path.get(depth - 1).node(), site);
      }
      for (Node node : scope.andBelow().toList()) {
        if (node.form() == Form.LOOP
            || (node.form() == Form.ASSIGN
                && (depth == 0 || node.child(1).form() != Form.TEXT || !isSteady(node.child(1))))) {
          namesIn(node.child(0)).forEach(varying::add);
        }
      }
      if (scope.andBelow().anyMatch(node -> maySkip(node, site))) {
        return false;
      }
    }
    return call.node().children().size() > 1
        && call.node().childrenFrom(1).allMatch(this::isSteady);
  }

  /** The function around the site, whose parameters vary as the caller's arguments do. */
  private Node enter(Node caller, Site site) {
    Node function =
        site.file()
            .root()
            .andBelow()
            .filter(node -> node.form() == Form.FUNCTION && node.contains(site.node()))
            .reduce(loop, (outer, inner) -> inner);
    int position = 0;
    for (Node parameter : function.child(0).children()) {
      Node given =
          parameter.name().equals("self")
              ? caller.child(0)
              : caller.argument(position++, parameter.name()).orElse(caller);
      if (!isSteady(given)) {
        varying.add(parameter.name());
      }
    }
    return function;
  }

  private boolean maySkip(Node node, Site call) {
    return switch (node.form()) {
      case JUMP, RETURN -> true;
      case BRANCH, MATCH -> node.contains(call.node()) && varies(node.child(0));
      default -> false;
    };
  }

  /** A call may give another result each time, and another method may set an attribute. */
  private boolean isSteady(Node value) {
    return !varies(value)
        && value
            .andBelow()
            .noneMatch(part -> part.form() == Form.CALL || part.form() == Form.ATTRIBUTE);
  }

  private boolean hold(Site site) {
    return site.enclosing().stream().anyMatch(loop::is);
  }

  private boolean varies(Node expression) {
    return namesIn(expression).anyMatch(varying::contains);
  }

  private static Stream<String> namesIn(Node expression) {
    return expression.andBelow().filter(node -> node.form() == Form.NAME).map(Node::name);
  }
}
