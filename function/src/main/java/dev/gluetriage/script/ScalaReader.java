package dev.gluetriage.script;

import dev.gluetriage.script.Node.Form;
import java.util.List;
import java.util.stream.Stream;

/** Reads tree-sitter's Scala grammar. */
final class ScalaReader extends NodeReader {
  ScalaReader(String text) {
    super(text);
  }

  @Override
  Node read(Syntax syntax) {
    List<Syntax> children = syntax.children();
    return switch (syntax.type()) {
      case "identifier", "operator_identifier", "type_identifier", "wildcard" ->
          node(Form.NAME, text(syntax), syntax);
      case "integer_literal", "floating_point_literal", "boolean_literal", "null_literal" ->
          node(Form.CONSTANT, text(syntax), syntax);
      case "string", "interpolated_string" -> {
        int quotes = text(syntax).startsWith("\"\"\"") ? 3 : 1;
        yield string(
            syntax, syntax.start() + quotes, syntax.end() - quotes, syntax.ofType("interpolation"));
      }
      case "interpolated_string_expression" -> {
        Node string = read(children.get(children.size() - 1));
        yield text(syntax).startsWith("$")
            ? node(Form.CALL, "", syntax, node(Form.NAME, "col", syntax), string)
            : node(Form.TEXT, "", syntax, string);
      }
      case "field_expression" ->
          node(Form.ATTRIBUTE, text(syntax, "field"), syntax, read(syntax, "value"));
      case "generic_function" -> read(syntax, "function");
      case "call_expression" -> call(read(syntax, "function"), syntax);
      case "instance_expression" ->
          children.size() < 2 ? ofChildren(Form.CALL, syntax) : call(read(children.get(0)), syntax);
      case "infix_expression" -> infix(syntax);
      case "tuple_expression", "tuple_pattern" -> ofChildren(Form.LIST, syntax);
      case "val_definition", "var_definition" ->
          node(Form.ASSIGN, "", syntax, read(syntax, "pattern"), read(syntax, "value"));
      case "assignment_expression" ->
          node(Form.ASSIGN, "", syntax, read(syntax, "left"), read(syntax, "right"));
      case "function_definition" ->
          node(
              Form.FUNCTION,
              text(syntax, "name"),
              syntax,
              parameters(syntax, "parameters"),
              read(syntax, "body"));
      case "lambda_expression" ->
          node(
              Form.FUNCTION,
              "",
              syntax,
              parameters(syntax, "parameters"),
              read(children.get(children.size() - 1)));
      case "class_definition" ->
          node(
              Form.CLASS,
              text(syntax, "name"),
              syntax,
              parameters(syntax, "class_parameters"),
              read(syntax, "body"));
      case "object_definition" ->
          node(Form.OBJECT, text(syntax, "name"), syntax, read(syntax, "body"));
      case "compilation_unit", "template_body", "block", "indented_block" ->
          ofChildren(Form.BLOCK, syntax);
      case "case_clause" -> node(Form.BLOCK, "", syntax, children.stream().skip(1).map(this::read));
      case "if_expression" -> ofChildren(Form.BRANCH, syntax);
      case "match_expression" ->
          node(
              Form.BRANCH,
              "",
              syntax,
              Stream.concat(
                  Stream.of(read(syntax, "value")), read(syntax, "body").children().stream()));
      case "for_expression" -> {
        List<Syntax> first =
            syntax.ofType("enumerators").findFirst().orElseThrow().children().get(0).children();
        yield node(
            Form.LOOP,
            "for",
            syntax,
            read(first.get(0)),
            read(first.get(Math.min(1, first.size() - 1))),
            read(syntax, "body"));
      }
      case "while_expression" ->
          node(
              Form.LOOP,
              "while",
              syntax,
              node(Form.OTHER, "", syntax),
              read(syntax, "condition"),
              read(syntax, "body"));
      case "try_expression" -> ofChildren(Form.TRY, syntax);
      case "catch_clause" -> node(Form.HANDLER, "except", syntax, ofChildren(Form.BLOCK, syntax));
      case "finally_clause" ->
          node(Form.HANDLER, "finally", syntax, ofChildren(Form.BLOCK, syntax));
      case "return_expression" -> ofChildren(Form.RETURN, syntax);
      case "throw_expression" -> ofChildren(Form.RAISE, syntax);
      case "parenthesized_expression", "ascription_expression" -> read(children.get(0));
      case "import_declaration", "package_clause" -> node(Form.OTHER, "", syntax);
      default -> ofChildren(Form.OTHER, syntax);
    };
  }

  private Node call(Node function, Syntax syntax) {
    Syntax arguments = syntax.children().get(syntax.children().size() - 1);
    Stream<Node> each =
        arguments.type().equals("arguments")
            ? arguments.children().stream()
                .map(
                    argument ->
                        argument.type().equals("assignment_expression")
                            ? node(
                                Form.KEYWORD,
                                text(argument, "left"),
                                argument,
                                read(argument, "right"))
                            : read(argument))
            : Stream.of(read(arguments));
    return node(Form.CALL, "", syntax, Stream.concat(Stream.of(function), each));
  }

  /** "a -> b" makes a pair, and "a union b" calls a method. */
  private Node infix(Syntax syntax) {
    String name = text(syntax, "operator");
    if (name.equals("->")) {
      return node(Form.LIST, "", syntax, read(syntax, "left"), read(syntax, "right"));
    }
    Syntax operator = syntax.child("operator").orElseThrow();
    return Character.isLetter(name.charAt(0))
        ? node(
            Form.CALL,
            "",
            syntax,
            new Node(
                Form.ATTRIBUTE,
                name,
                List.of(read(syntax, "left")),
                syntax.start(),
                operator.end()),
            read(syntax, "right"))
        : operator(syntax);
  }

  private Node parameters(Syntax syntax, String field) {
    Stream<Node> each =
        syntax.children().stream()
            .filter(list -> list.field().equals(field))
            .flatMap(
                list ->
                    list.children().isEmpty() && !text(list).startsWith("(")
                        ? Stream.of(list)
                        : list.children().stream())
            .map(
                parameter ->
                    node(
                        Form.KEYWORD,
                        parameter.child("name").map(this::text).orElse(text(parameter)),
                        parameter,
                        parameter.child("default_value").stream().map(this::read)));
    return node(Form.LIST, "", syntax, each);
  }
}
