package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follows blocks, branches and loops, and the statements that leave them. */
record Statements(
    Evaluator evaluator,
    ControlFlow control,
    Steps steps,
    Containers containers,
    Functions functions,
    Calls calls,
    Operators operators,
    Assignments assignments) {
  Value block(Node block, Scope scope) {
    Value last = Opaque.NONE;
    // In Scala a method may be used above its definition.
    block.children().stream()
        .filter(
            member ->
                scope.file.isScala() && member.form() == Form.FUNCTION && !member.name().isEmpty())
        .forEach(member -> calls.define(member, scope));
    for (Node statement : block.children()) {
      if (control.running) {
        last = evaluator.evaluate(statement, scope);
        if (!statement.holdsStatements()) {
          steps.passed(control.site(statement, scope.file));
        }
      }
    }
    return last;
  }

  Value leave(Node node, Scope scope) {
    Value value = evaluator.each(node, scope).stream().findFirst().orElse(Opaque.NONE);
    switch (node.form()) {
      case RETURN -> functions.give(value, node);
      case YIELD -> functions.yieldItem(value);
      case RAISE -> control.end(control.site(node, scope.file));
      default -> control.jump(node.name());
    }
    return Opaque.UNKNOWN;
  }

  Value branch(Node node, Scope scope) {
    Value condition = evaluator.evaluate(node.child(0), scope);
    Supplier<Value> then = () -> evaluator.evaluate(node.child(1), scope);
    Supplier<Value> otherwise =
        () -> node.children().size() > 2 ? evaluator.evaluate(node.child(2), scope) : Opaque.NONE;
    return !control.running
        ? Opaque.UNKNOWN
        : operators
            .decided(condition)
            .map(truth -> (truth ? then : otherwise).get())
            .orElseGet(() -> control.choose(condition, List.of(then, otherwise)));
  }

  Value match(Node node, Scope scope) {
    Value subject = evaluator.evaluate(node.child(0), scope);
    List<Supplier<Value>> cases = new ArrayList<>();
    for (Node option : node.childrenFrom(1).toList()) {
      cases.add(() -> matchCase(option, subject, scope));
    }
    if (!scope.file.isScala() || cases.isEmpty()) {
      cases.add(() -> Opaque.NONE);
    }
    return control.running ? control.choose(subject, cases) : Opaque.UNKNOWN;
  }

  /**
   * A pattern that is not a name or a tuple may give any part of the subject to each name in it.
   */
  private Value matchCase(Node option, Value subject, Scope scope) {
    Node pattern = option.child(0);
    if (pattern.form() == Form.OTHER) {
      pattern
          .andBelow()
          .filter(name -> name.form() == Form.NAME && name.name().matches("[a-z].*"))
          .forEach(name -> assignments.bind(name, Values.madeOf(Stream.of(subject)), scope));
    } else {
      assignments.bind(pattern, subject, scope);
    }
    return evaluator.evaluate(option.child(1), scope);
  }

  Value loop(Node node, Scope outer) {
    boolean statement = node.name().matches("for|while");
    Scope scope = statement ? outer : outer.inner();
    Items results = Items.of(List.of());
    // Such a loop may search for a free name, and end elsewhere in a rerun.
    boolean searches =
        node.child(2)
            .andBelow()
            .anyMatch(part -> part.form() == Form.RETURN || part.name().equals("break"));
    if (node.name().equals("while")) {

      control.runWithin(node, () -> control.repeat(() -> whileRound(node, scope, searches)));
    } else {
      Items over = Containers.itemsOf(evaluator.evaluate(node.child(1), scope));
      Consumer<Value> round =
          item ->
              forRound(
                  node,
                  searches && item.equals(Opaque.DATA) ? Opaque.CHANGING : item,
                  scope,
                  results);
      control.runWithin(node, () -> control.loop(over, round));
    }
    if (node.children().size() > 3 && control.running) {
      control.maybe(() -> evaluator.evaluate(node.child(3), scope));
    }
    if (!node.name().equals("dict")) {
      return results;
    }
    Entries map = Entries.of(Map.of());
    containers.putAll(map.slots(), results);
    return map;
  }

  private void whileRound(Node loop, Scope scope, boolean searches) {
    Value condition = evaluator.evaluate(loop.child(1), scope);
    control.roundsChange |= searches || Text.of(condition).changing();
    evaluator.evaluate(loop.child(2), scope);
  }

  /** A comprehension's body is a list of what the round adds. */
  private void forRound(Node loop, Value item, Scope scope, Items results) {
    assignments.bind(loop.child(0), item, scope);
    Value value = evaluator.evaluate(loop.child(2), scope);
    if (!loop.name().equals("for")) {
      containers.extend(results, value);
    }
  }

  /** A context manager of the script's own may catch an error, and let the script go on. */
  Value with(Node node, Scope scope) {
    boolean plain = true;
    for (Node item : node.child(0).children()) {
      boolean named = item.form() == Form.ASSIGN;
      Value manager = evaluator.evaluate(named ? item.child(1) : item, scope);
      plain &= manager instanceof Opaque;
      if (named) {
        assignments.bind(
            item.child(0), calls.enter(manager, control.site(item, scope.file)), scope);
      }
    }
    if (plain) {
      return evaluator.evaluate(node.child(1), scope);
    }
    Memory.Mark start = containers.memory().mark();
    Value value = control.within(node, () -> evaluator.evaluate(node.child(1), scope));
    containers.memory().stopAnywhereSince(start);
    control.running = true;
    return value;
  }

  Value handler(Node node, Scope scope) {
    node.children().stream()
        .filter(part -> part.form() == Form.KEYWORD)
        .forEach(error -> scope.set(error.name(), Opaque.CHANGING));
    return evaluator.evaluate(node.child(0), scope);
  }
}
