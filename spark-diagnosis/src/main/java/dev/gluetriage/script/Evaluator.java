package dev.gluetriage.script;

import dev.gluetriage.script.syntax.Node;
import java.util.ArrayList;
import java.util.List;

/** Follows one node of a script, and gives what it comes to. */
interface Evaluator {
  Value evaluate(Node node, Scope scope);

  /** Follows each child in turn. */
  default List<Value> each(Node parent, Scope scope) {
    List<Value> values = new ArrayList<>();
    for (Node child : parent.children()) {
      values.add(evaluate(child, scope));
    }
    return values;
  }
}
