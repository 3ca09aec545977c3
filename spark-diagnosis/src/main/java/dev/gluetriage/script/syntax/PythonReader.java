package dev.gluetriage.script.syntax;

import dev.gluetriage.script.syntax.Node.Form;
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
          "with_clause",
          "pair" ->
          ofChildren(Form.LIST, syntax);
      case "dictionary" -> node(Form.DICT, "", syntax, children.stream().flatMap(this::entry));
      case "subscript" ->
          ofChildren(
              Form.INDEX, syntax.ofType("slice").findAny().isPresent() ? "slice" : "", syntax);
      case "not_operator" -> node(Form.OPERATOR, "not", syntax, read(syntax, "argument"));
      case "binary_operator", "comparison_operator", "boolean_operator", "unary_operator" ->
          operator(syntax);
      case "lambda", "function_definition" -> function(syntax);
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
          ofChildren(Form.GLOBAL, syntax.type().replace("_statement", ""), syntax);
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
      case "for_statement" -> ofChildren(Form.LOOP, "for", syntax);
      case "while_statement" ->
          plus(
              node(Form.LOOP, "while", syntax, node(Form.OTHER, "", syntax)),
              children.stream().map(this::read));
      case "list_comprehension",
          "generator_expression",
          "set_comprehension",
          "dictionary_comprehension" ->
          comprehension(syntax);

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
    return plus(node(Form.CALL, "", syntax, read(syntax, "function")), each.map(this::read));
  }

  private Node decorated(Syntax syntax) {
    Syntax definition = syntax.child("definition").orElseThrow();
    Node plain = read(definition);
    Stream<Node> decorators =
        syntax.ofType("decorator").map(decorator -> read(decorator.children().get(0)));
    Node whole = node(plain.form(), plain.name(), syntax, plain.children().stream());
    if (plain.form() == Form.FUNCTION) {
      return plus(whole, decorators);
    }
    // A class's decorator may put it in a registry, and is taken to give the class back.
    return plus(
        node(Form.BLOCK, "", syntax, whole),
        decorators
            .filter(one -> !(one.name() + one.callee()).equals("dataclass"))
            .map(one -> one.made(Form.CALL, "", one, one.made(Form.NAME, plain.name()))));
  }

  private Node function(Syntax syntax) {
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
    Node list = node(Form.LIST, "", syntax, parameters);
    return node(Form.FUNCTION, text(syntax, "name"), syntax, list, read(syntax, "body"));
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
    Node pop = target.made(Form.ATTRIBUTE, "pop", target.child(0));
    return Stream.of(target.made(Form.CALL, "", pop, target.child(1)));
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
        syntax.child("body").orElseThrow().children().stream().map(this::matchCase);
    return plus(node(Form.MATCH, "", syntax, read(syntax, "subject")), cases);
  }

  private Node matchCase(Syntax clause) {
    Stream<Syntax> rest =
        clause.children().stream().filter(part -> !part.type().equals("case_pattern"));
    Node pattern = node(Form.OTHER, "", clause, clause.ofType("case_pattern").map(this::read));
    return node(
        Form.OTHER, "", clause, pattern, node(Form.OTHER, "", clause, rest.map(this::read)));
  }

  /** {@code with suppress(E)} is read as a try statement whose handler does nothing. */
  private Node with(Syntax syntax) {
    Node managers = read(syntax.children().get(0));
    Node body = read(syntax, "body");
    Node with = node(Form.WITH, "", syntax, managers, body);
    if (managers.children().stream().noneMatch(manager -> manager.callee().equals("suppress"))) {
      return with;
    }
    Node first = managers.child(0);
    Node nothing = new Node(Form.OTHER, "", List.of(), first.start(), first.start());
    Node handler = plus(first.made(Form.HANDLER, "except", nothing), first.childrenFrom(1));
    return node(Form.TRY, "", syntax, managers.children().size() == 1 ? body : with, handler);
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
    String from = text(syntax, "module_name").replaceFirst("[^.]$", "$0.");
    Stream<Syntax> names =
        syntax.children().stream().filter(name -> !name.field().equals("module_name"));
    return node(Form.OTHER, "", syntax, names.map(name -> imported(from, name)));
  }

  private Node imported(String from, Syntax name) {
    String path = name.child("name").map(this::text).orElse(text(name));
    String alias = name.child("alias").map(this::text).orElse(path);
    return node(Form.IMPORT, alias, name, node(Form.NAME, from + path, name));
  }
}
