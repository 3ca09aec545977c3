package dev.gluetriage.script;

import dev.gluetriage.script.Node.Form;

/** What one statement says by its form alone. */
final class Statements {
  private Statements() {}

  /** Takes a raise, or a call that exits. False if its status is plainly 0. */
  static boolean fails(Node ending) {
    if (ending.form() == Form.RAISE) {
      Node raised = ending.children().isEmpty() ? ending : ending.child(0);
      return !raised.name().equals("SystemExit")
          && (!callee(raised).equals("SystemExit") || fails(raised));
    }
    return ending.children().size() > 1
        && !(ending.child(1).form() == Form.CONSTANT && ending.child(1).name().matches("0|None"));
  }

  /** Whether it stores or returns a value, by which later code can know of an error. */
  static boolean keepsAValue(Node statement) {
    return statement.form() == Form.ASSIGN
        || (statement.form() == Form.RETURN && !statement.children().isEmpty())
        || (statement.form() == Form.OPERATOR && statement.name().equals("+="))
        || callee(statement).matches("append|add|Left|Failure");
  }

  /** The last name of what it calls, or empty. */
  static String callee(Node node) {
    return node.form() == Form.CALL && !node.children().isEmpty() ? node.child(0).name() : "";
  }
}
