package dev.gluetriage.redact;

import dev.gluetriage.redact.Bindings.Scope;
import dev.gluetriage.redact.Bindings.Value;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pieces of each string or list that is built over several statements, in their order. */
final class Growth {
  /** The owner is a variable's scope, or an attribute's file. */
  private record Variable(Object owner, String name) {}

  private final Map<Variable, List<Value>> latest = new HashMap<>();
  private final List<List<Value>> all = new ArrayList<>();

  List<List<Value>> all() {
    return all.stream().filter(pieces -> pieces.size() > 1).toList();
  }

  /** Takes the nodes in the order of the text. */
  void see(Value value) {
    Node node = value.node();
    List<Node> parts = node.children();
    if (node.form() == Form.ASSIGN && !Bindings.nameOf(node.child(0)).isEmpty()) {
      List<Value> terms = new ArrayList<>();
      addTerms(value.child(1), terms);
      if (terms.size() > 1
          && Bindings.nameOf(terms.get(0).node()).equals(Bindings.nameOf(node.child(0)))) {
        piecesOf(value.child(0)).addAll(terms.subList(1, terms.size()));
      } else {
        start(variable(node.child(0), value.scope())).addAll(terms);
      }
    } else if (node.form() == Form.OPERATOR
        && parts.size() == 2
        && node.name().matches("\\+\\+?=")) {
      piecesOf(value.child(0)).add(value.child(1));
    } else if (node.form() == Form.CALL
        && parts.size() > 1
        && node.child(0).form() == Form.ATTRIBUTE) {
      Value receiver = value.with(node.child(0).child(0));
      Node last = node.child(parts.size() - 1);
      switch (Bindings.callee(node)) {
        case "append", "insert" ->
            piecesOf(receiver)
                .add(value.with(new Node(Form.LIST, "", List.of(last), last.start(), last.end())));
        case "extend" -> piecesOf(receiver).add(value.with(last));
        default -> {}
      }
    }
  }

  private static void addTerms(Value sum, List<Value> terms) {
    if (sum.node().form() == Form.OPERATOR && sum.node().name().equals("+")) {
      sum.node().children().forEach(term -> addTerms(sum.with(term), terms));
    } else {
      terms.add(sum);
    }
  }

  private List<Value> piecesOf(Value target) {
    for (Scope scope = target.scope(); scope != null; scope = scope.outer) {
      List<Value> pieces = latest.get(variable(target.node(), scope));
      if (pieces != null) {
        return pieces;
      }
    }
    return start(variable(target.node(), target.scope()));
  }

  private List<Value> start(Variable variable) {
    List<Value> pieces = new ArrayList<>();
    latest.put(variable, pieces);
    all.add(pieces);
    return pieces;
  }

  private static Variable variable(Node target, Scope scope) {
    return new Variable(target.form() == Form.NAME ? scope : scope.file, Bindings.nameOf(target));
  }
}
