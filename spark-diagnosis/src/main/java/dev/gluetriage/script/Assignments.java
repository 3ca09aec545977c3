package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Members;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.stream.Stream;

/** Gives values to variables, attributes and items. */
record Assignments(
    Evaluator evaluator,
    ControlFlow control,
    Steps steps,
    Containers containers,
    Arguments arguments) {
  Value assign(Node node, Scope scope) {
    Node target = node.child(0);
    Value value = evaluator.evaluate(node.child(1), scope);
    if (scope.file.isScala() && node.start() == target.start()) {
      scope.declareNonlocal(target.name());
    }
    if (value instanceof Frame frame) {
      steps.assigned(node, frame.type(), control.repeating > 0);
    }
    bind(target, value, scope);
    return value;
  }

  void bind(Node target, Value value, Scope scope) {
    switch (target.form()) {
      case NAME -> scope.set(target.name(), value);
      case LIST -> {
        boolean byPosition =
            target.children().stream().noneMatch(part -> part.form() == Form.SPLAT);
        Value items = Values.forEach(value, Containers::itemsOf);
        for (int i = 0; i < target.children().size(); i++) {
          bind(
              target.child(i),
              Containers.index(items, byPosition ? Text.of(String.valueOf(i)) : Opaque.DATA),
              scope);
        }
      }
      case SPLAT -> bind(target.child(0), Items.ofMany(value), scope);
      case ATTRIBUTE ->
          control.withEach(
              evaluator.evaluate(target.child(0), scope),
              owner -> {
                if (owner instanceof Members object) {
                  object.scope().set(target.name(), value);
                } else if (owner instanceof Value.OwnClass type) {
                  type.members().set(target.name(), value);
                } else if (owner instanceof Entries) {
                  containers.assign(owner, Text.of(target.name()), value);
                } else {
                  keepInSight(owner, value, target, scope);
                }
                return value;
              });
      case INDEX -> {
        Value collection = evaluator.evaluate(target.child(0), scope);
        containers.assign(collection, evaluator.evaluate(target.child(1), scope), value);
        keepInSight(collection, value, target, scope);
        if (collection instanceof Opaque data
            && target.child(0).form() == Form.NAME
            && Text.of(value).changing()) {
          scope.set(target.child(0).name(), data.changingIf(true));
        }
      }
      default -> target.children().forEach(part -> bind(part, Opaque.UNKNOWN, scope));
    }
  }

  /** What comes out of plain data is taken to be harmless, so nothing else may go in unnoticed. */
  private void keepInSight(Value owner, Value value, Node target, Scope scope) {
    if (owner instanceof Opaque library) {
      arguments.noteStore(
          library.path() + (target.form() == Form.ATTRIBUTE ? "." + target.name() : ""),
          Stream.of(value));
    }
    if (owner instanceof Opaque && Values.madeOf(Stream.of(value)).nature() == Nature.UNKNOWN) {
      steps.unknown("", control.site(target, scope.file));
    }
  }

  static Value declare(Node node, Scope scope) {
    for (Node variable : node.children()) {
      if (node.name().equals("global")) {
        scope.declareGlobal(variable.name());
      } else {
        scope.declareNonlocal(variable.name());
      }
    }
    return Opaque.NONE;
  }
}
