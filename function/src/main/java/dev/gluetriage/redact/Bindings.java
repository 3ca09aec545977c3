package dev.gluetriage.redact;

import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every value that each name is ever given, in a script and its modules. It ignores the order of
 * statements and whether they run: a secret in dead code is still a secret.
 */
final class Bindings {
  static final int WHOLE = -1;

  private static final Pattern GLOBAL =
      Pattern.compile("(?m)^[ \\t]*+(?:global|nonlocal) ([\\w, ]++)");

  /** Calls are matched to functions by name alone, so this bounds the work for each. */
  private static final int MAX_NAMESAKES = 8;

  /** Methods of dictionaries, lists and strings, which a library may also define. */
  private static final Pattern BUILT_IN =
      Pattern.compile(
          "get|pop|setdefault|update|append|extend|insert|add|split|join|format|replace|encode|decode|read|write");

  private static final Pattern ANNOTATION =
      Pattern.compile("\\s*+:(?!\\s*+(?:[\\w.]*ClassVar|[\\w.]*KW_ONLY))");

  /** A file, a class or a function. */
  static final class Scope {
    final SourceFile file;
    final @Nullable Scope outer;
    private final Form form;
    private final Map<String, List<Value>> names = new HashMap<>();
    private final List<String> parameters = new ArrayList<>();
    private final List<Value> results = new ArrayList<>();

    private Scope(SourceFile file, @Nullable Scope outer, Form form) {
      this.file = file;
      this.outer = outer;
      this.form = form;
    }
  }

  /** An expression where it stands; or, unless {@code item} is WHOLE, that item of its value. */
  record Value(Node node, Scope scope, int item) {
    Value with(Node other) {
      return new Value(other, scope, WHOLE);
    }

    Value child(int index) {
      return with(node.child(index));
    }
  }

  /** A value, and the name of the variable, parameter, attribute or key that is given it. */
  record Named(String name, Value value) {}

  /** Each node of each file, parents first. */
  final List<Value> nodes = new ArrayList<>();

  final List<Named> named = new ArrayList<>();
  final Growth growth = new Growth();

  private final Map<String, List<Value>> topLevel = new HashMap<>();
  private final Map<String, List<Value>> members = new HashMap<>();
  private final Map<String, List<Value>> entries = new HashMap<>();
  private final Map<String, List<Scope>> functions = new HashMap<>();
  private final Map<String, String> imported = new HashMap<>();
  private final Set<String> globals = new HashSet<>();
  private final Set<String> words = new HashSet<>();

  Bindings(List<SourceFile> files) {
    for (SourceFile file : files) {
      globals.clear();
      GLOBAL
          .matcher(file.text())
          .results()
          .forEach(names -> globals.addAll(List.of(names.group(1).split("[, ]++", -1))));
      walk(new Value(file.root(), new Scope(file, null, Form.BLOCK), WHOLE), "");
    }
    nodes.stream().filter(value -> value.node().form() == Form.CALL).forEach(this::bindArguments);
  }

  /** What a variable, an attribute or an entry under a literal key may hold. */
  List<Value> of(Value use) {
    Node node = use.node();
    if (node.form() == Form.INDEX) {
      return ofKey(text(node.child(1)));
    }
    if (node.form() == Form.ATTRIBUTE) {
      Node owner = node.child(0);
      boolean module = owner.form() == Form.NAME && imported.containsKey(owner.name());
      return (module && topLevel.containsKey(node.name()) ? topLevel : members)
          .getOrDefault(node.name(), List.of());
    }
    if (node.form() != Form.NAME) {
      return List.of();
    }
    for (Scope scope = use.scope(); scope != null; scope = scope.outer) {
      List<Value> values = scope.names.get(node.name());
      if (values != null) {
        return values;
      }
    }
    return topLevel.getOrDefault(
        imported.getOrDefault(node.name(), node.name()),
        members.getOrDefault(node.name(), List.of()));
  }

  List<Value> ofKey(String key) {
    return entries.getOrDefault(key, List.of());
  }

  /** What each of the program's own functions of this name returns. */
  List<List<Value>> resultsOf(String function) {
    return definitions(function).stream().map(scope -> scope.results).toList();
  }

  /** Empty unless the function is the program's own. */
  String parameter(String function, int position) {
    return definitions(function).stream()
        .filter(scope -> position < scope.parameters.size())
        .map(scope -> scope.parameters.get(position))
        .findFirst()
        .orElse("");
  }

  /** Whether the code has a variable or an attribute of this name. */
  boolean uses(String word) {
    return words.contains(word);
  }

  /** A string with nothing to fill in, as written; or else empty. */
  static String text(Node node) {
    if (node.form() == Form.LITERAL) {
      return node.name();
    }
    return node.form() == Form.TEXT && node.children().size() == 1 ? text(node.child(0)) : "";
  }

  /** A string's literals and the expressions between them, however it is split up. */
  static List<Node> partsOf(Node string) {
    return string.form() == Form.TEXT
        ? string.children().stream().flatMap(part -> partsOf(part).stream()).toList()
        : List.of(string);
  }

  /** What a variable, an attribute or an entry is called; or else empty. */
  static String nameOf(Node node) {
    return switch (node.form()) {
      case NAME, ATTRIBUTE -> node.name();
      case INDEX -> text(node.child(1));
      default -> "";
    };
  }

  static String callee(Node call) {
    return call.children().isEmpty() ? "" : nameOf(call.child(0));
  }

  /** Scala's {@code key -> value}. */
  static boolean isArrow(Value value) {
    Node node = value.node();
    return node.form() == Form.LIST
        && node.children().size() == 2
        && value.scope().file.isScala()
        && node.child(0).end() <= node.child(1).start()
        && value
            .scope()
            .file
            .text()
            .substring(node.child(0).end(), node.child(1).start())
            .contains("->");
  }

  private List<Scope> definitions(String function) {
    return functions.getOrDefault(imported.getOrDefault(function, function), List.of());
  }

  private void walk(Value value, String className) {
    Node node = value.node();
    Scope scope = value.scope();
    nodes.add(value);
    growth.see(value);
    switch (node.form()) {
      case NAME, ATTRIBUTE -> words.add(node.name());
      case FUNCTION, CLASS, OBJECT -> scope = define(value, className);
      case ASSIGN -> {
        assign(node.child(0), value.child(1));
        List<String> fields = tupleFields(node.child(1));
        if (!fields.isEmpty()) {
          Scope tuple = new Scope(scope.file, scope, Form.CLASS);
          tuple.parameters.addAll(fields);
          register(nameOf(node.child(0)), tuple);
        }
      }
      case LOOP -> {
        Value over = value.child(1);
        if (over.node().form() == Form.LIST && node.child(0).children().size() <= MAX_NAMESAKES) {
          over.node().children().forEach(item -> assign(node.child(0), value.with(item)));
        } else if (node.child(0).form() == Form.NAME) {
          assign(node.child(0), over);
        }
      }
      case KEYWORD ->
          node.children().forEach(given -> named.add(new Named(node.name(), value.with(given))));
      case RETURN -> node.children().forEach(part -> value.scope().results.add(value.with(part)));
      case IMPORT -> imported.put(node.name(), node.child(0).name().replaceFirst(".*\\.", ""));
      case DICT -> {
        for (int i = 0; i + 1 < node.children().size(); i += 2) {
          add(entries, text(node.child(i)), value.child(i + 1));
        }
      }
      case LIST -> {
        if (isArrow(value)) {
          add(entries, text(node.child(0)), value.child(1));
        }
      }
      default -> {}
    }
    for (Node child : node.children()) {
      walk(new Value(child, scope, WHOLE), node.form() == Form.CLASS ? node.name() : className);
    }
  }

  private Scope define(Value definition, String className) {
    Node node = definition.node();
    Scope scope = new Scope(definition.scope().file, definition.scope(), node.form());
    if (node.form() == Form.OBJECT) {
      return scope;
    }
    for (Node parameter : node.child(0).children()) {
      if (!parameter.name().equals("self") && !parameter.name().equals("cls")) {
        scope.parameters.add(parameter.name());
        scope.names.put(parameter.name(), new ArrayList<>());
        for (Node fallback : parameter.children()) {
          declare(scope, parameter.name(), definition.with(fallback));
        }
      }
    }
    if (node.form() == Form.FUNCTION && (scope.file.isScala() || node.name().isEmpty())) {
      scope.results.add(new Value(node.child(1), scope, WHOLE));
    }
    if (node.form() == Form.CLASS && !scope.file.isScala()) {
      scope.parameters.addAll(fields(node, scope.file));
    }
    register(node.name().equals("__init__") ? className : node.name(), scope);
    return scope;
  }

  /** What a dataclass or a NamedTuple takes by position: its bases' fields, and then its own. */
  private Set<String> fields(Node type, SourceFile file) {
    Set<String> fields = new LinkedHashSet<>();
    List<Node> body = type.child(1).children();
    if (body.stream().anyMatch(member -> member.name().equals("__init__"))) {
      return fields;
    }
    for (Node base : type.children().subList(2, type.children().size())) {
      fields.addAll(tupleFields(base));
      definitions(nameOf(base)).forEach(inherited -> fields.addAll(inherited.parameters));
    }
    for (Node member : body) {
      if (member.form() == Form.ASSIGN
          && ANNOTATION
              .matcher(file.text())
              .region(member.child(0).end(), file.text().length())
              .lookingAt()) {
        fields.add(nameOf(member.child(0)));
      }
    }
    return fields;
  }

  /** The fields in {@code namedtuple("Db", "user password")} and its like. */
  private static List<String> tupleFields(Node call) {
    if (call.form() != Form.CALL
        || call.children().size() < 3
        || !callee(call).matches("(?i)namedtuple|make_dataclass")) {
      return List.of();
    }
    Node fields = call.child(2).form() == Form.KEYWORD ? call.child(2).child(0) : call.child(2);
    return fields.form() == Form.LIST
        ? fields.children().stream()
            .map(
                field ->
                    text(
                        field.form() == Form.LIST && !field.children().isEmpty()
                            ? field.child(0)
                            : field))
            .toList()
        : List.of(text(fields).strip().split("[,\\s]++", -1));
  }

  private void register(String name, Scope scope) {
    List<Scope> namesakes = functions.computeIfAbsent(name, unused -> new ArrayList<>());
    if (!name.isEmpty() && namesakes.size() < MAX_NAMESAKES) {
      namesakes.add(scope);
    }
  }

  private void assign(Node target, Value value) {
    switch (target.form()) {
      case NAME -> {
        Scope scope = value.scope();
        if (globals.contains(target.name())) {
          while (scope.outer != null) {
            scope = scope.outer;
          }
        }
        declare(scope, target.name(), value);
      }
      case ATTRIBUTE -> bind(members, target.name(), value);
      case INDEX -> {
        bind(entries, text(target.child(1)), value);
        if (text(target.child(1)).isEmpty()) {
          // options[PASSWORD_OPTION] = "..."
          named.add(new Named(nameOf(target.child(1)), value));
        }
      }
      case LIST -> {
        for (int i = 0; i < target.children().size(); i++) {
          boolean paired =
              value.node().form() == Form.LIST
                  && value.node().children().size() == target.children().size();
          assign(
              target.child(i), paired ? value.child(i) : new Value(value.node(), value.scope(), i));
        }
      }
      default -> target.children().stream().limit(1).forEach(inner -> assign(inner, value));
    }
  }

  private void declare(Scope scope, String name, Value value) {
    bind(scope.names, name, value);
    if (scope.form != Form.FUNCTION) {
      add(scope.outer == null ? topLevel : members, name, value);
    }
  }

  /** A call such as {@code d.get(…)} reaches another file only if {@code d} comes from there. */
  private List<Scope> called(Value call) {
    List<Scope> namesakes = definitions(callee(call.node()));
    if (namesakes.isEmpty()
        || call.node().child(0).form() != Form.ATTRIBUTE
        || !BUILT_IN.matcher(callee(call.node())).matches()) {
      return namesakes;
    }
    Value receiver = call.with(call.node().child(0).child(0));
    boolean own =
        imported.containsKey(nameOf(receiver.node())) && receiver.node().form() == Form.NAME;
    return own || makers(receiver).anyMatch(maker -> !definitions(maker).isEmpty())
        ? namesakes
        : namesakes.stream().filter(scope -> scope.file.equals(call.scope().file)).toList();
  }

  /** ConfigParser's {@code get} takes a section and a key, where a dictionary's takes a default. */
  boolean asksConfigParser(Value call) {
    Node function = call.node().child(0);
    return function.form() == Form.ATTRIBUTE
        && (call.node().children().stream()
                .anyMatch(part -> part.form() == Form.KEYWORD && part.name().equals("fallback"))
            || makers(call.with(function.child(0)))
                .anyMatch(maker -> maker.endsWith("ConfigParser")));
  }

  /** The classes and functions whose result this may be. */
  private Stream<String> makers(Value object) {
    return Stream.concat(Stream.of(object), of(object).stream().limit(MAX_NAMESAKES))
        .filter(value -> value.node().form() == Form.CALL)
        .map(value -> callee(value.node()));
  }

  private void bindArguments(Value call) {
    String callee = callee(call.node());
    List<Scope> called = called(call);
    for (int i = 1; i < call.node().children().size(); i++) {
      Node argument = call.node().child(i);
      boolean keyword = argument.form() == Form.KEYWORD && !argument.children().isEmpty();
      Value value = keyword ? call.with(argument.child(0)) : call.child(i);
      if (keyword) {
        if (callee.equals("dict")
            || (!callee.isEmpty() && Character.isUpperCase(callee.charAt(0)))) {
          add(callee.equals("dict") ? entries : members, argument.name(), value);
        }
      }
      for (Scope function : called) {
        if (keyword || i <= function.parameters.size()) {
          declare(function, keyword ? argument.name() : function.parameters.get(i - 1), value);
        }
      }
    }
  }

  private void bind(Map<String, List<Value>> table, String name, Value value) {
    if (!name.isEmpty()) {
      add(table, name, value);
      named.add(new Named(name, value));
    }
  }

  private static void add(Map<String, List<Value>> table, String name, Value value) {
    if (!name.isEmpty()) {
      table.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }
  }
}
