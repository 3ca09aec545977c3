package dev.gluetriage.redact;

import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.List;

final class Trees {
  private Trees() {}

  /** Each node's form, line and number of children. Fails if the script does not parse. */
  static List<String> shape(String script) {
    SourceFile file =
        SourceFile.parse("", script)
            .orElseThrow(() -> new AssertionError("does not parse:\n" + script));
    return file.root()
        .andBelow()
        .map(
            node ->
                (node.form() == Form.CONSTANT ? Form.NAME : node.form())
                    + "@"
                    + file.lineAt(node.start())
                    + "/"
                    + node.children().size())
        .toList();
  }
}
