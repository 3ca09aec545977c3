package dev.gluetriage.patch;

import dev.gluetriage.script.Site;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Changes to a script or to one of its modules, by position. */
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

  /** Takes out a call that gives its frame's rows, with its statement if that says nothing else. */
  Edits skip(Node call, Node frame) {
    Node statement = script.statementOf(call);
    boolean saysNothingElse =
        frame.form() == Node.Form.NAME
            && (statement.equals(call)
                || (statement.form() == Node.Form.ASSIGN
                    && statement.child(1).equals(call)
                    && statement.start() == statement.child(0).start()
                    && statement.child(0).name().equals(frame.name())));
    if (saysNothingElse && script.blockOf(call).children().size() > 1) {
      return remove(statement.start(), statement.end());
    }
    return frame.start() < dotOf(call)
        ? removeCall(call, frame)
        : replace(call.start(), call.end(), script.text(frame));
  }

  /** What a method is called on. */
  static Node receiverOf(Node call) {
    return (call.form() == Node.Form.CALL ? call.child(0) : call).child(0);
  }

  /** Removes a method's call from its chain, with the dot and the space before it. */
  private Edits removeCall(Node call, Node receiver) {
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

  /** The path of the module that they change. Empty for the script. */
  public String module() {
    return script.module();
  }

  /** Empty if the result would not parse, or the patch would show a secret or an odd path. */
  public Optional<String> asPatch(String scriptName) {
    String fileName = script.isScript() ? scriptName : module();
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
      text.append(script.text(), done, edit.start()).append(edit.text());
      done = edit.end();
    }
    String patched = text.append(script.text(), done, script.text().length()).toString();
    return SourceFile.parse(module(), patched)
        .filter(parsed -> UnifiedDiff.isPlainName(fileName))
        .flatMap(parsed -> UnifiedDiff.between(script.text(), patched, fileName));
  }
}
