package dev.gluetriage.suggest.review;

import static java.util.stream.Collectors.joining;

import dev.gluetriage.script.Site;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.List;
import java.util.stream.Stream;

/** What decides whether a call is made, and whether its failure fails the run. */
record Conditions(Site call, Code code) {
  /** The tests, loops and handlers in this node that are around the call or may leave before it. */
  Stream<String> in(Node node) {
    if (node.is(call.node()) || reach(node).isEmpty()) {
      return Stream.empty();
    }
    Stream<Node> heads =
        switch (node.form()) {
          case BRANCH, MATCH -> withFlags(node.child(0));
          case OPERATOR -> node.children().stream().filter(side -> reach(side).isEmpty());
          case LOOP -> Stream.of(node.child(1));
          case WITH -> Stream.of(node.made(Form.WITH, ""));
          case TRY -> node.childrenFrom(1).flatMap(this::caught);
          default -> Stream.empty();
        };
    List<String> arms = node.children().stream().map(this::reach).toList();
    return Stream.concat(
        heads.map(head -> Code.shape(head, "free.option") + arms),
        node.children().stream().flatMap(this::in));
  }

  /** Says that the node holds the call, or else how it may leave before it. Empty if neither. */
  private String reach(Node node) {
    if (node.contains(call.node())) {
      return "call";
    }
    if (node.start() > call.node().start() || node.form() == Form.FUNCTION) {
      return "";
    }
    boolean leaves =
        node.form() == Form.JUMP
            ? call.enclosing().stream().anyMatch(loop -> loop.contains(node))
            : node.form() == Form.RETURN
                || node.form() == Form.RAISE
                || node.callee().matches("_?exit|quit");
    return leaves
        ? node.form().name()
        : node.children().stream().map(this::reach).collect(joining());
  }

  /** What a handler catches, if it keeps that in or is what makes the call. */
  private Stream<Node> caught(Node handler) {
    return code.flow().keepsErrorsIn(handler) || handler.contains(call.node())
        ? Stream.concat(Stream.of(handler.made(Form.HANDLER, "")), handler.childrenFrom(1))
        : Stream.empty();
  }

  /** With what is behind the variables that it takes whole, as in {@code not DRY_RUN}. */
  private Stream<Node> withFlags(Node test) {
    Stream<Node> flags =
        test.form() == Form.OPERATOR
            ? test.children().stream().flatMap(this::withFlags)
            : test.form() == Form.NAME ? code.behind(test.name(), call.file()) : Stream.empty();
    return Stream.concat(Stream.of(test), flags);
  }
}
