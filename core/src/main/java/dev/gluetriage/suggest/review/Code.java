package dev.gluetriage.suggest.review;

import static java.util.stream.Collectors.toMap;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** One version of a job's code, in forms in which it can be compared with another. */
record Code(Flow flow, Map<SourceFile, List<Node>> nodes) {
  Code(Flow flow) {
    this(
        flow,
        flow.files()
            .distinct()
            .collect(toMap(file -> file, file -> file.root().andBelow().toList())));
  }

  Stream<Node> all(Form form) {
    return nodes.values().stream().flatMap(List::stream).filter(node -> node.form() == form);
  }

  /** The assignments, loops and functions that give a name its value, unless that is a frame. */
  Stream<Node> behind(String name, SourceFile file) {
    return nodes.getOrDefault(file, List.of()).stream()
        .filter(node -> defines(node, name) && flow.frameAssignedBy(node).isEmpty())
        .map(node -> node.form() == Form.LOOP ? node.child(1) : node);
  }

  private static boolean defines(Node node, String name) {
    return (node.form() == Form.ASSIGN || node.form() == Form.LOOP)
        ? node.child(0).andBelow().anyMatch(target -> target.name().equals(name))
        : node.form() == Form.FUNCTION && node.name().equals(name);
  }

  /** Its tree as a text, less the options in this list that are given a plain value. */
  static String shape(Node node, String leftOut) {
    boolean setter = node.callee().equals("option") && node.child(0).form() == Form.ATTRIBUTE;
    if (setter && isLeftOut(optionOf(node), node.childrenFrom(1), leftOut)) {
      return shape(node.child(0).child(0), leftOut);
    }
    StringJoiner parts = new StringJoiner(",", node.form() + ":" + node.name() + "(", ")");
    for (int i = 0; i < node.children().size(); i++) {
      Node part = node.child(i);
      boolean option =
          node.form() == Form.DICT
              ? isLeftOut(wordOf(node.child(i - i % 2)), Stream.of(node.child(i | 1)), leftOut)
              : part.form() == Form.KEYWORD && isLeftOut(part.name(), Stream.of(part), leftOut);
      if (!option) {
        parts.add(shape(part, leftOut));
      }
    }
    return parts.toString();
  }

  /** The option that a call sets, as {@code option("mode", …)} and {@code mode(…)} do. */
  static String optionOf(Node call) {
    return call.callee().equals("option")
        ? call.argument(0, "key").map(Code::wordOf).orElse("")
        : call.callee();
  }

  /** Without strings and comments. It has what the tree lacks, such as annotations. */
  static String bareText(SourceFile file) {
    StringBuilder text = new StringBuilder(file.text());
    file.root()
        .andBelow()
        .filter(node -> node.form() == Form.LITERAL)
        .forEach(one -> text.replace(one.start(), one.end(), " ".repeat(one.name().length())));
    return Patterns.without(file.isScala() ? "comment.scala" : "comment", text);
  }

  private static String wordOf(Node key) {
    return key.form() == Form.TEXT && key.children().size() == 1 ? key.child(0).name() : "";
  }

  private static boolean isLeftOut(String option, Stream<Node> values, String list) {
    return Patterns.is(list, option) && values.allMatch(Code::isPure);
  }

  /** Whether working it out changes nothing, as {@code rows.pop()} would. */
  static boolean isPure(Node value) {
    return value
        .andBelow()
        .filter(one -> one.form() == Form.CALL || one.form() == Form.ASSIGN)
        .allMatch(one -> Patterns.is("pure.call", one.callee()));
  }
}
