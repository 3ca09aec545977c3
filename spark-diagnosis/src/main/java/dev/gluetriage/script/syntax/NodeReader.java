package dev.gluetriage.script.syntax;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the readers of both grammars share. */
abstract class NodeReader {
  private final String text;

  NodeReader(String text) {
    this.text = text;
  }

  abstract Node read(Syntax syntax);

  final String text(Syntax syntax) {
    return text.substring(syntax.start(), syntax.end());
  }

  final String text(Syntax syntax, String field) {
    return syntax.child(field).map(this::text).orElse("");
  }

  /** An empty node if the field is absent. */
  final Node read(Syntax syntax, String field) {
    return syntax.child(field).map(this::read).orElseGet(() -> node(Form.OTHER, "", syntax));
  }

  final Node ofChildren(Form form, Syntax syntax) {
    return ofChildren(form, "", syntax);
  }

  final Node ofChildren(Form form, String name, Syntax syntax) {
    return node(form, name, syntax, syntax.children().stream().map(this::read));
  }

  /** The node with more children after those that it has. */
  static Node plus(Node node, Stream<Node> more) {
    List<Node> children = Stream.concat(node.children().stream(), more).toList();
    return new Node(node.form(), node.name(), children, node.start(), node.end());
  }

  final Node operator(Syntax syntax) {
    Map<Boolean, List<Syntax>> parts =
        syntax.children().stream()
            .collect(Collectors.partitioningBy(child -> child.field().startsWith("operator")));
    String name = requireNonNull(parts.get(true)).stream().map(this::text).findFirst().orElse("");
    return node(
        Form.OPERATOR, name, syntax, requireNonNull(parts.get(false)).stream().map(this::read));
  }

  /** A string whose content lies between these positions, with these holes in it. */
  final Node string(Syntax whole, int from, int to, Stream<Syntax> holes) {
    List<Node> parts = new ArrayList<>();
    int at = from;
    for (Syntax hole : holes.toList()) {
      parts.add(literal(at, hole.start()));
      hole.children().stream().limit(1).map(this::read).forEach(parts::add);
      at = hole.end();
    }
    parts.add(literal(at, to));
    return node(Form.TEXT, "", whole, parts.stream());
  }

  private Node literal(int from, int to) {
    return new Node(Form.LITERAL, text.substring(from, Math.max(from, to)), List.of(), from, to);
  }

  static Node node(Form form, String name, Syntax syntax, Node... children) {
    return node(form, name, syntax, Stream.of(children));
  }

  static Node node(Form form, String name, Syntax syntax, Stream<Node> children) {
    return new Node(form, name, children.toList(), syntax.start(), syntax.end());
  }
}
