package dev.gluetriage.suggest.review;

import static java.util.stream.Collectors.joining;

import dev.gluetriage.script.Location;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Describes a step so that it can be compared with one of another version of the code. */
record StepText(Step step, Code code) {
  private static final int DEEPEST = 4;

  /** Where a part is not known, the code that works it out stands in. */
  String whole() {
    String known = known();
    if (!step.inSql() && step.method().matches("execute|overwrite")) {
      // The flow does not keep what a merge or an overwrite is to match.
      return known
          + howItIsWorkedOut()
          + Patterns.foundIn("merge.clause", step.site().text()).toList();
    }
    return known.contains(Value.Text.HOLE) ? known + howItIsWorkedOut() : known;
  }

  /** Its places and options, less those that only say how to parse or how fast to go. */
  String known() {
    List<String> places =
        Stream.concat(step.reads().stream(), step.writes().stream()).map(Location::name).toList();
    String sql = Patterns.without("comment.sql", step.sql());
    // The calls in the middle of a chain are steps of their own.
    String method = step.method().replaceFirst("\\(\\).*\\.", "().");
    return (isSource(step) && !places.isEmpty() ? "" : method + " " + step.target())
        + places
        + step.partition()
        + shown(step.options(), 0)
        + (step.option("schema").matches("\\w++") ? step.option("schema") : "")
        + (step.sideEffect() == SideEffect.UNKNOWN
            ? sql
            : Patterns.foundIn("fixed.sql", isSource(step) ? "" : sql).collect(joining()));
  }

  static boolean isSource(Step step) {
    return step.sideEffect() == SideEffect.NONE
        && (step.operation() == Operation.READ || !step.reads().isEmpty());
  }

  private boolean isFree(String option) {
    return Patterns.is("free.option", option)
        || (isSource(step) && Patterns.is("read.option", option));
  }

  private String shown(Map<String, Value> entries, int depth) {
    return new TreeMap<>(entries)
        .entrySet().stream()
            .filter(entry -> !isFree(entry.getKey()))
            .map(entry -> entry.getKey() + "=" + shown(entry.getValue(), depth))
            .collect(joining(" ", "{", "}"));
  }

  private String shown(Value value, int depth) {
    if (value instanceof Value.Text text) {
      return text.text();
    }
    if (value instanceof Value.Frame || depth == DEEPEST) {
      return "";
    }
    if (value instanceof Value.Entries map) {
      return shown(map.entries(), depth + 1);
    }
    if (value instanceof Value.Items || value instanceof Value.OneOf) {
      return value.each().map(one -> shown(one, depth + 1)).collect(joining(",", "[", "]"));
    }
    return value instanceof Value.Opaque other && other.path().matches("None|True|False")
        ? other.path()
        : Value.Text.HOLE;
  }

  /** The arguments as written, and all the code behind their names, less what makes the rows. */
  private String howItIsWorkedOut() {
    Set<Node> rows = Collections.newSetFromMap(new IdentityHashMap<>());
    step.lineage().stream()
        .flatMap(input -> input.site().path().stream())
        .forEach(site -> rows.add(site.node()));
    StringBuilder shapes = new StringBuilder();
    for (Site call : step.site().path()) {
      Queue<Node> waiting = new ArrayDeque<>(arguments(call.node()).toList());
      Set<String> seen = new HashSet<>();
      for (Node node; (node = waiting.poll()) != null; ) {
        if (node.andBelow().noneMatch(rows::contains)) {
          // A bare name says nothing by itself, and a frame may get another one.
          shapes.append(node.form() == Form.NAME ? "" : Code.shape(node, "free.option"));
          node.andBelow()
              .filter(name -> name.form() == Form.NAME && seen.add(name.name()))
              .forEach(name -> code.behind(name.name(), call.file()).forEach(waiting::add));
        }
      }
    }
    return step.inSql() ? Patterns.without("words.of.sql", shapes) : shapes.toString();
  }

  /** Its own, and those of the calls before it that set up a reader, a writer or a merge. */
  private Stream<Node> arguments(Node call) {
    return Stream.iterate(call, link -> !link.children().isEmpty(), link -> link.child(0))
        .filter(link -> link.form() == Form.CALL)
        .takeWhile(link -> link.is(call) || Patterns.is("builder.call", link.callee()))
        .filter(link -> !isFree(Code.optionOf(link)))
        .flatMap(link -> link.childrenFrom(1))
        .filter(given -> given.form() != Form.KEYWORD || !isFree(given.name()));
  }
}
