package dev.gluetriage.script;

import java.util.regex.Pattern;

/** What one statement does about an error, for those who read a script's handlers. */
public final class Statements {
  private static final Pattern CLEAN_EXIT =
      Pattern.compile(".*(?:SystemExit(?:\\(0?\\))?|(?:exit|quit|halt)\\(0?\\))");

  private Statements() {}

  /** Whether it raises, or exits with an error. */
  public static boolean fails(Node statement, SourceFile file) {
    String callee = callee(statement);
    return (statement.form() == Node.Form.RAISE
            || callee.matches("_?exit|quit|halt")
            || (callee.equals("error") && file.text(statement).startsWith("sys.")))
        && !CLEAN_EXIT.matcher(file.text(statement)).matches();
  }

  /** Whether it assigns or returns a value, by which later code can know of the error. */
  public static boolean keepsAValue(Node statement) {
    return statement.form() == Node.Form.ASSIGN
        || (statement.form() == Node.Form.RETURN && !statement.children().isEmpty());
  }

  /** The last name of what it calls, or empty. */
  public static String callee(Node node) {
    return node.form() == Node.Form.CALL && !node.children().isEmpty() ? node.child(0).name() : "";
  }
}
