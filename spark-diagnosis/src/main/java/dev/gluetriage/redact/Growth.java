package dev.gluetriage.redact;

import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The pieces of each string or list that is built over several statements, in their order. */
final class Growth {
  /** Namesakes in different scopes are told apart by where each is first given a value. */
  private record Variable(String name, Optional<Span> firstValue) {}

  private final Bindings bindings;
  private final Map<Variable, List<Expression>> latest = new HashMap<>();
  private final List<List<Expression>> all = new ArrayList<>();

  private Growth(Bindings bindings) {
    this.bindings = bindings;
  }

  static List<List<Expression>> in(Bindings bindings) {
    Growth growth = new Growth(bindings);
    bindings.nodes.forEach(growth::see);
    return growth.all.stream().filter(pieces -> pieces.size() > 1).toList();
  }

  private void see(Expression value) {
    if (value.is(Form.ASSIGN) && !value.child(0).name().isEmpty()) {
      List<Expression> terms = value.child(1).terms();
      if (terms.size() > 1 && terms.get(0).name().equals(value.child(0).name())) {
        piecesOf(value.child(0)).addAll(terms.subList(1, terms.size()));
      } else {
        start(value.child(0)).addAll(terms);
      }
    } else if (value.isBinary("+=") || value.isBinary("++=")) {
      piecesOf(value.child(0)).add(value.child(1));
    } else if (value.is(Form.CALL) && value.size() > 1 && value.child(0).is(Form.ATTRIBUTE)) {
      Expression receiver = value.child(0).owner();
      Expression last = value.child(value.size() - 1);
      switch (value.callee()) {
        case "append", "insert" ->
            piecesOf(receiver).add(last.made(Form.LIST, "", List.of(last.node())));
        case "extend" -> piecesOf(receiver).add(last);
        default -> {}
      }
    }
  }

  private List<Expression> piecesOf(Expression target) {
    List<Expression> pieces = latest.get(variable(target));
    return pieces == null ? start(target) : pieces;
  }

  private List<Expression> start(Expression target) {
    List<Expression> pieces = new ArrayList<>();
    latest.put(variable(target), pieces);
    all.add(pieces);
    return pieces;
  }

  private Variable variable(Expression target) {
    return new Variable(
        target.name(), bindings.of(target).stream().findFirst().map(Expression::span));
  }
}
