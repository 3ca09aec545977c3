package dev.gluetriage.suggest.review;

import static java.util.stream.Collectors.joining;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Location;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Describes a step so that it can be compared with one of another version of the code. */
record StepText(Step step, Flow flow) {
  private static final int DEEPEST = 4;

  /** With the options of these names. */
  String with(Predicate<String> wanted) {
    String options =
        new TreeMap<>(step.options())
            .entrySet().stream()
                .filter(option -> wanted.test(option.getKey()))
                .map(option -> option.getKey() + "=" + shown(option.getValue(), 0))
                .collect(joining(" "));
    List<String> places =
        Stream.concat(step.reads().stream(), step.writes().stream()).map(Location::name).toList();
    boolean byMethod = step.sideEffect() != SideEffect.NONE || places.isEmpty();
    String text =
        (byMethod ? step.method() + " " + step.target() : "")
            + places
            + (step.inSql() ? step.partition() : options)
            + (step.sideEffect() == SideEffect.UNKNOWN ? step.sql() : "");
    return text.contains(Value.Text.HOLE) ? text + howItIsWorkedOut(wanted) : text;
  }

  private static String shown(Value value, int depth) {
    if (value instanceof Value.Text text) {
      return text.text();
    }
    if (value instanceof Value.Frame || depth == DEEPEST) {
      return "";
    }
    if (value instanceof Value.Entries map) {
      return new TreeMap<>(map.entries())
          .entrySet().stream()
              .map(entry -> entry.getKey() + ":" + shown(entry.getValue(), depth + 1))
              .collect(joining(",", "{", "}"));
    }
    if (value instanceof Value.Items || value instanceof Value.OneOf) {
      return value.each().map(one -> shown(one, depth + 1)).collect(joining(",", "[", "]"));
    }
    return value instanceof Value.Opaque other && other.path().matches("None|True|False")
        ? other.path()
        : Value.Text.HOLE;
  }

  /** For a value that is not known: the arguments as written, and the assignments behind them. */
  private Set<String> howItIsWorkedOut(Predicate<String> wanted) {
    Set<String> code = new TreeSet<>();
    for (Site call : step.site().path()) {
      List<Node> assignments =
          call.file()
              .root()
              .andBelow()
              .filter(node -> node.form() == Form.ASSIGN && flow.frameAssignedBy(node).isEmpty())
              .toList();
      Set<String> seen = new HashSet<>();
      arguments(call.node())
          .filter(given -> !Patterns.is("patience.option", given.name()) || wanted.test("timeout"))
          .filter(given -> call.file().root().contains(given) && !holdsAFrame(given, call.file()))
          .forEach(given -> follow(given, call.file(), assignments, seen, code));
    }
    return code;
  }

  /** Its own, and those of the calls before it that set a reader's or a writer's options. */
  private static Stream<Node> arguments(Node call) {
    return Stream.concat(
            Stream.of(call),
            call.andBelow().filter(node -> node.callee().matches("options?|mode|format")))
        .filter(node -> node.form() == Form.CALL)
        .flatMap(node -> node.childrenFrom(1));
  }

  private boolean holdsAFrame(Node given, SourceFile file) {
    return given.name().equals("frame")
        || step.lineage().stream()
            .skip(1)
            .map(Step::site)
            .anyMatch(site -> site.file().equals(file) && given.contains(site.node()));
  }

  private static void follow(
      Node node, SourceFile file, List<Node> assignments, Set<String> seen, Set<String> code) {
    // A bare name says nothing by itself, and a frame may get another one.
    if (node.form() != Form.NAME) {
      code.add(file.text(node).replaceAll("\\s++", ""));
    }
    for (Node name : node.andBelow().filter(one -> one.form() == Form.NAME).toList()) {
      if (seen.add(name.name())) {
        assignments.stream()
            .filter(one -> one.child(0).andBelow().anyMatch(to -> to.name().equals(name.name())))
            .forEach(one -> follow(one, file, assignments, seen, code));
      }
    }
  }
}
