package dev.gluetriage.script.syntax;

import dev.gluetriage.script.syntax.Node.Form;
import java.util.List;
import java.util.stream.Stream;

/** Reads tree-sitter's Scala grammar. */
final class ScalaReader extends NodeReader {
  /** The parameter of a function that is written as a block of cases. */
  private static final String MATCHED = "<matched>";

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
      case "stable_identifier", "stable_type_identifier" ->
          node(
              Form.ATTRIBUTE,
              text(children.get(children.size() - 1)),
              syntax,
              read(children.get(0)));
      case "generic_type" -> read(children.get(0));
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
      case "case_block" ->
          node(
              Form.FUNCTION,
              "",
              syntax,
              node(Form.LIST, "", syntax, node(Form.KEYWORD, MATCHED, syntax)),
              match(node(Form.NAME, MATCHED, syntax), syntax, syntax));
      case "class_definition", "trait_definition" ->
          node(
              Form.CLASS,
              text(syntax, "name"),
              syntax,
              Stream.concat(
                  Stream.of(parameters(syntax, "class_parameters"), read(syntax, "body")),
                  bases(syntax)));
      case "object_definition" ->
          node(
              Form.OBJECT,
              text(syntax, "name"),
              syntax,
              Stream.concat(Stream.of(read(syntax, "body")), bases(syntax)));
      case "compilation_unit", "template_body", "block", "indented_block" ->
          ofChildren(Form.BLOCK, syntax);
      case "if_expression" -> ofChildren(Form.BRANCH, syntax);
      case "match_expression" ->
          match(read(syntax, "value"), syntax.child("body").orElseThrow(), syntax);
      case "for_expression" -> loop(syntax);
      case "while_expression" ->
          node(
              Form.LOOP,
              "while",
              syntax,
              node(Form.OTHER, "", syntax),
              read(syntax, "condition"),
              read(syntax, "body"));
      case "try_expression" ->
          node(
              Form.TRY,
              "",
              syntax,
              children.stream()
                  .flatMap(
                      part ->
                          part.type().equals("catch_clause")
                              ? handlers(part)
                              : Stream.of(read(part))));
      case "finally_clause" ->
          node(Form.HANDLER, "finally", syntax, ofChildren(Form.BLOCK, syntax));
      case "return_expression" -> ofChildren(Form.RETURN, syntax);
      case "throw_expression" -> ofChildren(Form.RAISE, syntax);
      case "parenthesized_expression", "ascription_expression" -> read(children.get(0));
      case "import_declaration" -> imports(syntax);
      case "package_clause" -> read(syntax, "body");
      default -> ofChildren(Form.OTHER, syntax);
    };
  }

  private Node call(Node function, Syntax syntax) {
    Syntax arguments = syntax.children().get(syntax.children().size() - 1);
    Stream<Node> each =
        arguments.type().equals("arguments")
            ? arguments.children().stream().map(this::argument)
            : Stream.of(read(arguments));
    boolean byName = arguments.type().equals("block") || function.name().matches("Try|Future");
    each = each.map(argument -> byName ? guarded(argument, arguments) : argument);
    if (function.callee().equals("foldLeft") && function.children().size() == 2) {
      // "items.foldLeft(first)(f)" is read as Python's "reduce(f, items, first)".
      Node reduce = plus(node(Form.CALL, "", syntax, node(Form.NAME, "reduce", syntax)), each);
      return plus(reduce, Stream.of(function.child(0).child(0), function.child(1)));
    }
    return plus(node(Form.CALL, "", syntax, function), each);
  }

  private Node argument(Syntax argument) {
    return argument.type().equals("assignment_expression")
        ? node(Form.KEYWORD, text(argument, "left"), argument, read(argument, "right"))
        : read(argument);
  }

  /** The function that is given a block may catch its errors, as a context manager may. */
  private static Node guarded(Node block, Syntax syntax) {
    boolean isFunction = block.children().size() == 1 && block.child(0).form() == Form.FUNCTION;
    return isFunction
        ? block.child(0)
        : node(
            Form.WITH, "", syntax, node(Form.LIST, "", syntax, node(Form.LIST, "", syntax)), block);
  }

  private Stream<Node> bases(Syntax definition) {
    return definition
        .ofType("extends_clause")
        .flatMap(clause -> clause.children().stream())
        .filter(base -> !base.type().equals("arguments"))
        .map(this::read);
  }

  private Node match(Node subject, Syntax cases, Syntax whole) {
    Stream<Node> each =
        cases.children().stream()
            .map(clause -> node(Form.OTHER, "", clause, pattern(clause), afterPattern(clause)));
    return node(Form.MATCH, "", whole, Stream.concat(Stream.of(subject), each));
  }

  private Node pattern(Syntax clause) {
    Node pattern = read(clause, "pattern");
    return pattern.form() == Form.LIST || pattern.name().matches("[a-z]\\w*+")
        ? pattern
        : node(Form.OTHER, "", clause, pattern);
  }

  private Node afterPattern(Syntax clause) {
    return node(Form.BLOCK, "", clause, clause.children().stream().skip(1).map(this::read));
  }

  /** One for each case: its body, the types that it names, and the name that it gives the error. */
  private Stream<Node> handlers(Syntax clause) {
    return clause.children().stream()
        .flatMap(
            cases ->
                cases.ofType("case_clause").findAny().isPresent()
                    ? cases.children().stream()
                    : Stream.of(cases))
        .map(this::handler);
  }

  private Node handler(Syntax option) {
    Stream<Node> names =
        read(option, "pattern")
            .andBelow()
            .filter(name -> name.form() == Form.NAME)
            .map(
                name ->
                    name.name().matches("[A-Z].*")
                        ? name
                        : node(Form.KEYWORD, name.name(), option));
    return plus(node(Form.HANDLER, "except", option, afterPattern(option)), names);
  }

  /** Each generator, definition or guard goes around those after it. */
  private Node loop(Syntax syntax) {
    List<Syntax> parts = syntax.ofType("enumerators").findFirst().orElseThrow().children();
    Node inner = read(syntax, "body");
    for (int i = parts.size() - 1; i >= 0; i--) {
      List<Node> part = parts.get(i).children().stream().map(this::read).toList();
      Node body =
          part.size() == 2
              ? inner
              : node(Form.BRANCH, "", syntax, part.get(part.size() - 1), inner);
      if (part.size() == 1) {
        inner = body;
      } else {
        boolean generates = text(parts.get(i)).matches("(?s)[^=]*(?:<-|←).*");
        Node over = generates ? part.get(1) : node(Form.LIST, "", parts.get(i), part.get(1));
        inner = node(Form.LOOP, "for", syntax, part.get(0), over, body);
      }
    }
    return inner;
  }

  /** Reads {@code a.b.C}, {@code a.b._} and {@code a.b.{C, D => E}}. */
  private Node imports(Syntax syntax) {
    String path = text(syntax).replaceFirst("import", "").replace("⇒", "=>").replaceAll("\\s", "");
    int last = path.contains("{") ? path.indexOf('{') : path.lastIndexOf('.') + 1;
    Stream<Node> each =
        Stream.of(path.substring(last).split("[{},]", -1))
            .filter(selector -> !selector.isEmpty())
            .map(selector -> selector.equals("_") ? "*" : selector)
            .map(selector -> imported(path.substring(0, last), selector, syntax));
    return node(Form.OTHER, "", syntax, each);
  }

  private static Node imported(String from, String selector, Syntax syntax) {
    Node path = node(Form.NAME, from + selector.replaceFirst("=>.*", ""), syntax);
    return node(Form.IMPORT, selector.replaceFirst(".*=>", ""), syntax, path);
  }

  /** "a -> b" makes a pair, and "a union b" calls a method. */
  private Node infix(Syntax syntax) {
    String name = text(syntax, "operator");
    if (name.strip().matches("->|→")) {
      return node(Form.LIST, "", syntax, read(syntax, "left"), read(syntax, "right"));
    }
    if (!Character.isLetter(name.charAt(0))) {
      return operator(syntax);
    }
    int end = syntax.child("operator").orElseThrow().end();
    Node method =
        new Node(Form.ATTRIBUTE, name, List.of(read(syntax, "left")), syntax.start(), end);
    return node(Form.CALL, "", syntax, method, read(syntax, "right"));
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
