package dev.gluetriage.patch;

import dev.gluetriage.script.Site;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Changes to a script, by position. */
public final class Edits {
  private record Edit(int start, int end, String text) {}

  private final SourceFile script;
  private final List<Edit> edits = new ArrayList<>();

  Edits(SourceFile script) {
    this.script = script;
  }

  Edits replace(int start, int end, String text) {
    edits.add(new Edit(start, end, text));
    return this;
  }

  Edits insert(int position, String text) {
    return replace(position, position, text);
  }

  /** Removes it, with its lines if nothing else is on them. */
  Edits remove(int start, int end) {
    int from = script.startOfLine(script.lineAt(start));
    int to = script.startOfLine(script.lineAt(end) + 1);
    String rest = script.text().substring(from, start) + script.text().substring(end, to);
    return rest.isBlank() ? replace(from, to, "") : replace(start, end, "");
  }

  /** Removes a method's call from its chain, with the dot and the space before it. */
  Edits removeCall(Node call) {
    Node receiver = (call.form() == Node.Form.CALL ? call.child(0) : call).child(0);
    String between = script.text().substring(receiver.end(), call.end());
    // Brackets around the receiver, and a comment after it, stay.
    return between.matches("(?s)[\\s\\\\]*+\\..*")
        ? replace(receiver.end(), call.end(), "")
        : remove(dotOf(call), call.end());
  }

  /** Where the dot before a method's name is. */
  int dotOf(Node call) {
    Node method = call.form() == Node.Form.CALL ? call.child(0) : call;
    return script.text().lastIndexOf('.', method.end() - method.name().length());
  }

  /**
   * Adds a Python function above the top-level statement that uses it, or that first leads to it.
   */
  Edits define(Site use, String function) {
    Node top =
        script.root().children().stream()
            .filter(statement -> statement.contains(use.node()))
            .findFirst()
            .orElseThrow();
    int line = script.lineAt(top.start());
    while (line > 1 && script.line(line - 1).startsWith("#")) {
      line--;
    }
    boolean apart = line == 1 || script.line(line - 1).isEmpty();
    return insert(
        script.startOfLine(line),
        (apart ? "" : "\n\n") + function.replace("    ", indent()) + "\n\n");
  }

  /** One level, as the script has it. */
  String indent() {
    return script
        .root()
        .andBelow()
        .filter(node -> node.form() == Node.Form.BLOCK)
        .map(block -> indentAt(block.start()))
        .filter(indent -> !indent.isEmpty())
        .min(Comparator.comparingInt(String::length))
        .orElse("    ");
  }

  String indentAt(int position) {
    return script.line(script.lineAt(position)).replaceFirst("\\S.*", "");
  }

  /** This name, or one like it that the script does not use. */
  String freeName(String wanted) {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> n == 1 ? wanted : wanted + n)
        .filter(name -> !script.text().contains(name))
        .findFirst()
        .orElseThrow();
  }

  /** Empty if the result would not parse, or the patch would show a secret. */
  public Optional<String> asPatch(String fileName) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
      text.append(script.text(), done, edit.start()).append(edit.text());
      done = edit.end();
    }
    String patched = text.append(script.text(), done, script.text().length()).toString();
    return SourceFile.parse("", patched)
        .flatMap(parsed -> UnifiedDiff.between(script.text(), patched, fileName));
  }
}
