package dev.gluetriage.script;

import dev.gluetriage.script.Node.Form;
import java.util.ArrayList;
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
      case "list_splat", "list_splat_pattern" ->
          node(Form.SPLAT, "*", syntax, read(children.get(0)));
      case "dictionary_splat" -> node(Form.SPLAT, "**", syntax, read(children.get(0)));
      case "list",
          "tuple",
          "set",
          "expression_list",
          "pattern_list",
          "tuple_pattern",
          "list_pattern",
          "with_clause" ->
          ofChildren(Form.LIST, syntax);
      case "dictionary" -> node(Form.DICT, "", syntax, children.stream().flatMap(this::entry));
      case "subscript" ->
          node(
              Form.INDEX,
              syntax.ofType("slice").findAny().isPresent() ? "slice" : "",
              syntax,
              children.stream().map(this::read));
      case "not_operator" -> node(Form.OPERATOR, "not", syntax, read(syntax, "argument"));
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
                  read(syntax, "superclasses").children().stream()
                      .filter(base -> base.form() != Form.KEYWORD)));
      case "assignment" ->
          node(Form.ASSIGN, "", syntax, read(syntax, "left"), read(syntax, "right"));
      case "named_expression" ->
          node(Form.ASSIGN, "", syntax, read(syntax, "name"), read(syntax, "value"));
      case "global_statement", "nonlocal_statement" ->
          node(
              Form.GLOBAL,
              syntax.type().replace("_statement", ""),
              syntax,
              children.stream().map(this::read));
      case "break_statement", "continue_statement" ->
          node(Form.JUMP, syntax.type().replace("_statement", ""), syntax);
      case "delete_statement" ->
          node(
              Form.OTHER,
              "",
              syntax,
              children.stream().map(this::read).flatMap(PythonReader::removals));
      case "assert_statement" ->
          node(
              Form.BRANCH,
              "",
              syntax,
              read(children.get(0)),
              node(Form.OTHER, "", syntax),
              node(Form.RAISE, "", syntax, children.stream().skip(1).map(this::read)));
      case "yield" -> ofChildren(Form.YIELD, syntax);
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
      case "module", "block" -> ofChildren(Form.BLOCK, syntax);
      case "with_statement" -> with(syntax);
      case "if_statement" -> branch(syntax, children.subList(2, children.size()));
      case "conditional_expression" ->
          node(
              Form.BRANCH,
              "",
              syntax,
              read(children.get(1)),
              read(children.get(0)),
              read(children.get(2)));
      case "match_statement" -> match(syntax);
      case "for_statement" -> node(Form.LOOP, "for", syntax, children.stream().map(this::read));
      case "while_statement" ->
          node(
              Form.LOOP,
              "while",
              syntax,
              Stream.concat(
                  Stream.of(node(Form.OTHER, "", syntax)), children.stream().map(this::read)));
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
      case "future_import_statement" -> node(Form.OTHER, "", syntax);
      case "expression_statement",
          "parenthesized_expression",
          "as_pattern_target",
          "else_clause",
          "with_item",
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

  private Stream<Node> entry(Syntax entry) {
    return entry.type().equals("pair")
        ? Stream.of(read(entry, "key"), read(entry, "value"))
        : Stream.of(read(entry), node(Form.OTHER, "", entry));
  }

  /** {@code del a[b]} is read as {@code a.pop(b)}. */
  private static Stream<Node> removals(Node target) {
    if (target.form() != Form.INDEX) {
      return target.form() == Form.LIST
          ? target.children().stream().flatMap(PythonReader::removals)
          : Stream.of();
    }
    Node pop =
        new Node(Form.ATTRIBUTE, "pop", List.of(target.child(0)), target.start(), target.end());
    return Stream.of(
        new Node(Form.CALL, "", List.of(pop, target.child(1)), target.start(), target.end()));
  }

  /** Takes an if or an elif, and the clauses after it. */
  private Node branch(Syntax head, List<Syntax> clauses) {
    List<Node> parts = new ArrayList<>(List.of(read(head, "condition"), read(head, "consequence")));
    if (!clauses.isEmpty()) {
      Syntax next = clauses.get(0);
      parts.add(
          next.type().equals("elif_clause")
              ? branch(next, clauses.subList(1, clauses.size()))
              : read(next));
    }
    return new Node(Form.BRANCH, "", parts, head.start(), parts.get(parts.size() - 1).end());
  }

  private Node match(Syntax syntax) {
    Stream<Node> cases =
        syntax.child("body").stream()
            .flatMap(body -> body.children().stream())
            .map(
                clause ->
                    node(
                        Form.OTHER,
                        "",
                        clause,
                        node(Form.OTHER, "", clause, clause.ofType("case_pattern").map(this::read)),
                        node(
                            Form.OTHER,
                            "",
                            clause,
                            clause.children().stream()
                                .filter(part -> !part.type().equals("case_pattern"))
                                .map(this::read))));
    return node(Form.MATCH, "", syntax, Stream.concat(Stream.of(read(syntax, "subject")), cases));
  }

  /** {@code with suppress(E)} is read as a try statement whose handler does nothing. */
  private Node with(Syntax syntax) {
    Node managers = read(syntax.children().get(0));
    Node body = read(syntax, "body");
    Node first = managers.child(0);
    if (managers.children().stream()
        .noneMatch(manager -> Statements.callee(manager).equals("suppress"))) {
      return node(Form.WITH, "", syntax, managers, body);
    }
    Stream<Node> caught = first.children().stream().skip(1);
    Node nothing = new Node(Form.OTHER, "", List.of(), first.start(), first.start());
    Node handler =
        new Node(
            Form.HANDLER,
            "except",
            Stream.concat(Stream.of(nothing), caught).toList(),
            first.start(),
            first.end());
    return node(
        Form.TRY,
        "",
        syntax,
        managers.children().size() == 1 ? body : node(Form.WITH, "", syntax, managers, body),
        handler);
  }

  /** Each clause goes around those after it. The innermost gives a list of the one item. */
  private Node comprehension(Syntax syntax) {
    Node inner = node(Form.LIST, "", syntax, read(syntax, "body"));
    for (int i = syntax.children().size() - 1; i > 0; i--) {
      Syntax clause = syntax.children().get(i);
      inner =
          clause.type().equals("if_clause")
              ? node(
                  Form.BRANCH,
                  "",
                  syntax,
                  read(clause.children().get(0)),
                  inner,
                  node(Form.LIST, "", clause))
              : node(
                  Form.LOOP,
                  i == 1 && syntax.type().startsWith("dict") ? "dict" : "list",
                  syntax,
                  read(clause, "left"),
                  read(clause, "right"),
                  inner);
    }
    return inner;
  }

  private Node handler(Syntax clause) {
    Stream<Node> caught =
        clause.children().stream()
            .filter(part -> !part.type().equals("block"))
            .flatMap(
                part ->
                    part.type().equals("as_pattern")
                        ? Stream.of(
                            read(part.children().get(0)),
                            node(Form.KEYWORD, text(part, "alias"), part))
                        : Stream.of(
                            part.field().equals("alias")
                                ? node(Form.KEYWORD, text(part), part)
                                : read(part)));
    return node(
        Form.HANDLER,
        clause.type().replaceFirst("_.*", ""),
        clause,
        Stream.concat(clause.ofType("block").map(this::read), caught));
  }

  private Node imports(Syntax syntax) {
    String from = text(syntax, "module_name");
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
                      node(
                          Form.NAME,
                          from.matches("\\.*+") ? from + path : from + "." + path,
                          name));
                });
    return node(Form.OTHER, "", syntax, each);
  }
}
