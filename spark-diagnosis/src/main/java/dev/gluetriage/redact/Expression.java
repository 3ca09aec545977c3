package dev.gluetriage.redact;

import dev.gluetriage.redact.Bindings.Scope;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A node in the scope where it stands; or, unless {@code item} is WHOLE, that item of its value.
 */
record Expression(Node node, Scope scope, int item) {
  static final int WHOLE = -1;

  /** A value, and the name of the variable, parameter, attribute or key that is given it. */
  record Named(String name, Expression value) {}

  record Entry(Expression key, Expression value) {}

  Expression with(Node other) {
    return new Expression(other, scope, WHOLE);
  }

  Expression withItem(int index) {
    return new Expression(node, scope, index);
  }

  /** A node that the script does not have, in this one's place. */
  Expression made(Form form, String name, List<Node> children) {
    return with(new Node(form, name, children, node.start(), node.end()));
  }

  boolean is(Form form) {
    return node.form() == form;
  }

  boolean isBinary(String symbol) {
    return is(Form.OPERATOR) && size() == 2 && node.name().equals(symbol);
  }

  SourceFile file() {
    return scope.file;
  }

  Span span() {
    return new Span(node.start(), node.end());
  }

  int size() {
    return node.children().size();
  }

  Expression child(int index) {
    return with(node.child(index));
  }

  List<Expression> children() {
    return childrenFrom(0);
  }

  List<Expression> childrenFrom(int first) {
    return node.childrenFrom(first).map(this::with).toList();
  }

  /** A string with nothing to fill in, as written; or else empty. */
  String text() {
    return is(Form.LITERAL) ? node.name() : is(Form.TEXT) && size() == 1 ? child(0).text() : "";
  }

  /** A string's literals and the expressions between them, however it is split up. */
  Stream<Expression> parts() {
    return is(Form.TEXT) ? children().stream().flatMap(Expression::parts) : Stream.of(this);
  }

  /** What is added up with {@code +}; or else itself. */
  List<Expression> terms() {
    List<Expression> terms = new ArrayList<>();
    addTerms(terms);
    return terms;
  }

  private void addTerms(List<Expression> terms) {
    if (isBinary("+")) {
      children().forEach(term -> term.addTerms(terms));
    } else {
      terms.add(this);
    }
  }

  /** What a variable, an attribute or an entry is called; or else empty. */
  String name() {
    return switch (node.form()) {
      case NAME, ATTRIBUTE -> node.name();
      case INDEX -> child(1).text();
      default -> "";
    };
  }

  /** Empty unless it is a call. */
  String callee() {
    return is(Form.CALL) && size() > 0 ? child(0).name() : "";
  }

  /** The {@code a} of {@code a.b}; or else itself. */
  Expression owner() {
    return is(Form.ATTRIBUTE) ? child(0) : this;
  }

  /** Each key of a dictionary, or of Scala's {@code key -> value}, with its value. */
  List<Entry> entries() {
    return IntStream.range(0, is(Form.DICT) || isArrow() ? size() / 2 : 0)
        .mapToObj(i -> new Entry(child(2 * i), child(2 * i + 1)))
        .toList();
  }

  boolean isArrow() {
    return is(Form.LIST)
        && size() == 2
        && file().isScala()
        && node.child(0).end() <= node.child(1).start()
        && file().text().substring(node.child(0).end(), node.child(1).start()).contains("->");
  }
}
