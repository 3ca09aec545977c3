package dev.gluetriage.script;

import dev.gluetriage.script.Node.Form;
import java.util.List;
import java.util.stream.Stream;

/** Reads tree-sitter's Python grammar. */
final class PythonReader extends NodeReader {
  PythonReader(String text) {
    super(text);
  }

  @Override
  Node read(Syntax syntax) {
    List<Syntax> children = syntax.children();
    return switch (syntax.type()) {
      case "identifier" -> node(Form.NAME, text(syntax), syntax);
      case "integer", "float", "true", "false", "none" -> node(Form.CONSTANT, text(syntax), syntax);
      case "string" ->
          string(
              syntax,
              children.get(0).end(),
              children.get(children.size() - 1).start(),
              syntax.ofType("interpolation"));
      case "concatenated_string" -> ofChildren(Form.TEXT, syntax);
      case "attribute" ->
          node(Form.ATTRIBUTE, text(syntax, "attribute"), syntax, read(syntax, "object"));
      case "call" -> call(syntax);
      case "keyword_argument", "default_parameter", "typed_default_parameter" ->
          node(Form.KEYWORD, text(syntax, "name"), syntax, read(syntax, "value"));
      case "list_splat", "dictionary_splat" -> ofChildren(Form.SPLAT, syntax);
      case "list", "tuple", "set", "expression_list", "pattern_list", "tuple_pattern" ->
          ofChildren(Form.LIST, syntax);
      case "dictionary" ->
          node(
              Form.DICT,
              "",
              syntax,
              syntax
                  .ofType("pair")
                  .flatMap(pair -> Stream.of(read(pair, "key"), read(pair, "value"))));
      case "subscript" ->
          node(Form.INDEX, "", syntax, read(syntax, "value"), read(syntax, "subscript"));
      case "binary_operator", "comparison_operator", "boolean_operator", "unary_operator" ->
          operator(syntax);
      case "lambda", "function_definition" -> function(syntax, Stream.empty());
      case "decorated_definition" -> decorated(syntax);
      case "class_definition" ->
          node(
              Form.CLASS,
              text(syntax, "name"),
              syntax,
              Stream.concat(
                  Stream.of(node(Form.LIST, "", syntax), read(syntax, "body")),
                  read(syntax, "superclasses").children().stream()));
      case "assignment" ->
          node(Form.ASSIGN, "", syntax, read(syntax, "left"), read(syntax, "right"));
      case "augmented_assignment" ->
          node(
              Form.ASSIGN,
              "",
              syntax,
              read(syntax, "left"),
              node(
                  Form.OPERATOR,
                  text(syntax, "operator").replace("=", ""),
                  syntax,
                  read(syntax, "left"),
                  read(syntax, "right")));
      case "as_pattern" ->
          node(Form.ASSIGN, "", syntax, read(syntax, "alias"), read(children.get(0)));
      case "return_statement" -> ofChildren(Form.RETURN, syntax);
      case "raise_statement" -> ofChildren(Form.RAISE, syntax);
      case "module", "block", "with_statement" -> ofChildren(Form.BLOCK, syntax);
      case "if_statement", "elif_clause" -> ofChildren(Form.BRANCH, syntax);
      case "conditional_expression" ->
          node(
              Form.BRANCH,
              "",
              syntax,
              read(children.get(1)),
              read(children.get(2)),
              read(children.get(0)));
      case "for_statement" -> node(Form.LOOP, "for", syntax, children.stream().map(this::read));
      case "while_statement" ->
          node(
              Form.LOOP,
              "while",
              syntax,
              node(Form.OTHER, "", syntax),
              read(syntax, "condition"),
              read(syntax, "body"));
      case "list_comprehension",
          "generator_expression",
          "set_comprehension",
          "dictionary_comprehension" ->
          comprehension(syntax);
      case "pair" -> ofChildren(Form.LIST, syntax);
      case "try_statement" ->
          node(
              Form.TRY,
              "",
              syntax,
              children.stream()
                  .map(part -> part.type().equals("block") ? read(part) : handler(part)));
      case "import_statement", "import_from_statement" -> imports(syntax);
      case "expression_statement",
          "parenthesized_expression",
          "as_pattern_target",
          "else_clause",
          "await" ->
          children.size() == 1 ? read(children.get(0)) : ofChildren(Form.OTHER, syntax);
      default -> ofChildren(Form.OTHER, syntax);
    };
  }

  private Node call(Syntax syntax) {
    Syntax arguments = syntax.child("arguments").orElseThrow();
    Stream<Syntax> each =
        arguments.type().equals("argument_list")
            ? arguments.children().stream()
            : Stream.of(arguments);
    return node(
        Form.CALL,
        "",
        syntax,
        Stream.concat(Stream.of(read(syntax, "function")), each.map(this::read)));
  }

  private Node decorated(Syntax syntax) {
    Syntax definition = syntax.child("definition").orElseThrow();
    Node plain =
        definition.type().equals("function_definition")
            ? function(
                definition,
                syntax.ofType("decorator").map(decorator -> read(decorator.children().get(0))))
            : read(definition);
    return node(plain.form(), plain.name(), syntax, plain.children().stream());
  }

  private Node function(Syntax syntax, Stream<Node> decorators) {
    Stream<Node> parameters =
        syntax.child("parameters").stream()
            .flatMap(list -> list.children().stream())
            .filter(parameter -> !parameter.type().endsWith("separator"))
            .map(
                parameter ->
                    parameter.type().endsWith("default_parameter")
                        ? read(parameter)
                        : node(
                            Form.KEYWORD,
                            text(parameter).replaceFirst("(?s)\\s*:.*", ""),
                            parameter));
    return node(
        Form.FUNCTION,
        text(syntax, "name"),
        syntax,
        Stream.concat(
            Stream.of(node(Form.LIST, "", syntax, parameters), read(syntax, "body")), decorators));
  }

  private Node comprehension(Syntax syntax) {
    Syntax clause = syntax.ofType("for_in_clause").findFirst().orElseThrow();
    return node(
        Form.LOOP,
        syntax.type().startsWith("dict") ? "dict" : "list",
        syntax,
        read(clause, "left"),
        read(clause, "right"),
        read(syntax, "body"));
  }

  private Node handler(Syntax clause) {
    Stream<Syntax> caught =
        clause.children().stream()
            .filter(part -> !part.type().equals("block"))
            .map(part -> part.type().equals("as_pattern") ? part.children().get(0) : part);
    return node(
        Form.HANDLER,
        clause.type().replaceFirst("_.*", ""),
        clause,
        Stream.concat(clause.ofType("block"), caught).map(this::read));
  }

  private Node imports(Syntax syntax) {
    String from = text(syntax, "module_name").replaceFirst("^\\.+", "");
    Stream<Node> each =
        syntax.children().stream()
            .filter(name -> !name.field().equals("module_name"))
            .map(
                name -> {
                  String path = name.child("name").map(this::text).orElse(text(name));
                  String alias = name.child("alias").map(this::text).orElse(path);
                  return node(
                      Form.IMPORT,
                      alias,
                      name,
                      node(Form.NAME, from.isEmpty() ? path : from + "." + path, name));
                });
    return node(Form.OTHER, "", syntax, each);
  }
}
