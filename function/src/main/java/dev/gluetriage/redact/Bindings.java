package dev.gluetriage.redact;

import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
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

  /** A file, a class or a function. */
  static final class Scope {
    final SourceFile file;
    private final @Nullable Scope outer;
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
    switch (node.form()) {
      case NAME, ATTRIBUTE -> words.add(node.name());
      case FUNCTION, CLASS, OBJECT -> scope = define(value, className);
      case ASSIGN -> assign(node.child(0), value.child(1));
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
          bind(entries, text(node.child(i)), value.child(i + 1));
        }
      }
      case LIST -> {
        if (isArrow(value)) {
          bind(entries, text(node.child(0)), value.child(1));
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
    String name = node.name().equals("__init__") ? className : node.name();
    List<Scope> namesakes = functions.computeIfAbsent(name, unused -> new ArrayList<>());
    if (!name.isEmpty() && namesakes.size() < MAX_NAMESAKES) {
      namesakes.add(scope);
    }
    return scope;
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

  private void bindArguments(Value call) {
    String callee = callee(call.node());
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
      for (Scope function : definitions(callee)) {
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
    table.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
  }
}
