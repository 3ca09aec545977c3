package dev.gluetriage.redact;

import static dev.gluetriage.redact.Patterns.CALLS;
import static java.util.Objects.requireNonNull;

import dev.gluetriage.redact.Bindings.Scope;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The program's own functions and classes. Calls are matched to them by name alone. */
final class Functions {
  private static final Pattern ANNOTATION =
      Pattern.compile("\\s*+:(?!\\s*+(?:[\\w.]*ClassVar|[\\w.]*KW_ONLY))");

  record Function(Scope scope, List<String> parameters) {}

  /** Each call as it is written, and then those that it leads to. */
  final List<Call> calls = new ArrayList<>();

  private final Bindings bindings;
  private final Map<String, List<Function>> byName = new HashMap<>();

  /** Also gives each call's arguments to the parameters in the bindings. */
  Functions(Bindings bindings) {
    this.bindings = bindings;
    for (Expression value : bindings.nodes) {
      if (value.is(Form.CALL) && value.size() > 0) {
        Optional<Call> first = Optional.of(Call.of(value, bindings));
        Stream.iterate(first, Optional::isPresent, call -> call.flatMap(Call::forwarded))
            .limit(Bindings.MAX_CHOICES)
            .forEach(call -> call.ifPresent(calls::add));
      } else if (value.is(Form.FUNCTION) || value.is(Form.CLASS)) {
        String name = value.node().name();
        define(name.equals("__init__") ? value.scope().definition.name() : name, value);
      } else if (value.is(Form.ASSIGN) && value.child(1).is(Form.FUNCTION)) {
        define(value.child(0).name(), value.child(1));
      } else if (value.is(Form.ASSIGN)) {
        List<String> fields = tupleFields(value.child(1));
        if (!fields.isEmpty()) {
          register(
              value.child(0).name(), new Scope(value.file(), value.scope(), value.node()), fields);
        }
      }
    }
    calls.forEach(this::bindArguments);
  }

  List<Function> named(String name) {
    return byName.getOrDefault(bindings.imported.getOrDefault(name, name), List.of());
  }

  /** Empty unless the function is the program's own. */
  String parameter(String function, int position) {
    return named(function).stream()
        .flatMap(own -> own.parameters().stream().skip(position))
        .findFirst()
        .orElse("");
  }

  static List<Node> parametersOf(Node definition) {
    return definition.form() == Form.OBJECT
        ? List.of()
        : definition.child(0).children().stream()
            .filter(parameter -> !Set.of("self", "cls").contains(parameter.name()))
            .toList();
  }

  private void define(String name, Expression definition) {
    register(
        name,
        requireNonNull(bindings.scopes.get(definition.node())),
        definition.is(Form.CLASS) && !definition.file().isScala()
            ? fields(definition)
            : parametersOf(definition.node()).stream().map(Node::name).toList());
  }

  private void register(String name, Scope scope, List<String> parameters) {
    List<Function> namesakes = byName.computeIfAbsent(name, unused -> new ArrayList<>());
    if (!name.isEmpty() && namesakes.size() < Bindings.MAX_CHOICES) {
      namesakes.add(new Function(scope, parameters));
    }
  }

  /** What a dataclass or a NamedTuple takes by position: its bases' fields, and then its own. */
  private List<String> fields(Expression type) {
    List<Expression> body = type.child(1).children();
    if (body.stream().anyMatch(member -> member.node().name().equals("__init__"))) {
      return List.of();
    }
    Set<String> fields = new LinkedHashSet<>();
    for (Expression base : type.childrenFrom(2)) {
      fields.addAll(tupleFields(base));
      named(base.name()).forEach(inherited -> fields.addAll(inherited.parameters()));
    }
    String text = type.file().text();
    body.stream()
        .filter(member -> member.is(Form.ASSIGN))
        .map(member -> member.child(0))
        .filter(field -> Span.from(field.node().end(), text).startsWith(ANNOTATION, text))
        .forEach(field -> fields.add(field.name()));
    return List.copyOf(fields);
  }

  /** The fields in {@code namedtuple("Db", "user password")} and its like. */
  private static List<String> tupleFields(Expression call) {
    if (call.size() < 3 || !call.callee().matches("(?i)namedtuple|make_dataclass")) {
      return List.of();
    }
    Expression fields = call.child(2).is(Form.KEYWORD) ? call.child(2).child(0) : call.child(2);
    return fields.is(Form.LIST)
        ? fields.children().stream()
            .map(field -> (field.is(Form.LIST) && field.size() > 0 ? field.child(0) : field).text())
            .toList()
        : List.of(fields.text().strip().split("[,\\s]++", -1));
  }

  /** A call such as {@code d.get(…)} reaches another file only if {@code d} comes from there. */
  private List<Function> called(Expression function) {
    List<Function> namesakes = named(function.name());
    boolean anyFile =
        !function.is(Form.ATTRIBUTE)
            || !CALLS.matches("builtIn", function.name())
            || bindings.isImported(function.owner())
            || bindings
                .choices(function.owner())
                .anyMatch(maker -> !named(maker.callee()).isEmpty());
    return namesakes.stream()
        .filter(own -> anyFile || own.scope().file.equals(function.file()))
        .toList();
  }

  private void bindArguments(Call call) {
    String callee = call.function.name();
    if (callee.equals("dict")) {
      call.keywords.forEach(bindings::addEntry);
    } else if (!callee.isEmpty() && Character.isUpperCase(callee.charAt(0))) {
      call.keywords.forEach(bindings::addMember);
    }
    called(call.function).forEach(function -> bindArguments(call, function));
  }

  private void bindArguments(Call call, Function function) {
    List<String> parameters = function.parameters();
    List<Expression> given = call.spread(parameters.size());
    call.keywords.forEach((name, value) -> bindings.declare(function.scope(), name, value));
    for (int i = 0; i < parameters.size(); i++) {
      String name = parameters.get(i);
      if (name.startsWith("**")) {
        call.keywords.forEach(bindings::addEntry);
      } else if (name.startsWith("*") && i < given.size()) {
        List<Node> rest = given.stream().skip(i).map(Expression::node).toList();
        Expression first = given.get(i);
        if (given.stream().skip(i).allMatch(item -> item.file().equals(first.file()))) {
          bindings.declare(function.scope(), name.substring(1), first.made(Form.LIST, "", rest));
        }
        given = List.of();
      } else if (!call.keywords.containsKey(name)) {
        (i < given.size() ? Optional.of(given.get(i)) : call.keyword(name))
            .ifPresent(value -> bindings.declare(function.scope(), name, value));
      }
    }
  }
}
