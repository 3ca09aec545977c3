package dev.gluetriage.redact;

import dev.gluetriage.redact.Expression.Named;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every value that each name is ever given, in a script and its modules. It ignores the order of
 * statements and whether they run: a secret in dead code is still a secret. {@link Functions} adds
 * what calls give to parameters.
 */
final class Bindings {
  /** Bounds the work where several things may be meant, as by one function's name. */
  static final int MAX_CHOICES = 8;

  /** A longer list or dictionary is not copied to each use, which keeps the work linear. */
  static final int MOST_OPENED = 30;

  /** A longer string is not read as a name. */
  static final int LONGEST_LABEL = 200;

  /** A file, a class or a function. */
  static final class Scope {
    final SourceFile file;
    final @Nullable Scope outer;
    final Node definition;
    final List<Expression> results = new ArrayList<>();
    private final Map<String, List<Expression>> names = new HashMap<>();

    Scope(SourceFile file, @Nullable Scope outer, Node definition) {
      this.file = file;
      this.outer = outer;
      this.definition = definition;
    }
  }

  /** Each node of each file, parents first. */
  final List<Expression> nodes = new ArrayList<>();

  final List<Named> named = new ArrayList<>();
  final IdentityHashMap<Node, Scope> scopes = new IdentityHashMap<>();

  /** Each imported name's own name. */
  final Map<String, String> imported = new HashMap<>();

  /** The names of all variables and attributes. */
  final Set<String> words = new HashSet<>();

  private final Map<String, List<Expression>> topLevel = new HashMap<>();
  private final Map<String, List<Expression>> members = new HashMap<>();
  private final Map<String, List<Expression>> entries = new HashMap<>();
  private final Set<String> globals = new HashSet<>();

  Bindings(List<SourceFile> files) {
    for (SourceFile file : files) {
      globals.clear();
      file.root()
          .andBelow()
          .filter(node -> node.form() == Form.GLOBAL)
          .forEach(names -> names.children().forEach(name -> globals.add(name.name())));
      walk(new Expression(file.root(), new Scope(file, null, file.root()), Expression.WHOLE));
    }
  }

  /** What a variable, an attribute or an entry under a literal key may hold. */
  List<Expression> of(Expression use) {
    String name = use.name();
    if (use.is(Form.INDEX)) {
      return ofKey(name);
    }
    if (!use.is(Form.NAME)) {
      return (isImported(use.owner()) && topLevel.containsKey(name) ? topLevel : members)
          .getOrDefault(name, List.of());
    }
    for (Scope scope = use.scope(); scope != null; scope = scope.outer) {
      List<Expression> values = scope.names.get(name);
      if (values != null) {
        return values;
      }
    }
    return topLevel.getOrDefault(
        imported.getOrDefault(name, name), members.getOrDefault(name, List.of()));
  }

  List<Expression> ofKey(String key) {
    return entries.getOrDefault(key, List.of());
  }

  /** What a variable holds, if it is given only one value; or else the expression itself. */
  Expression held(Expression use) {
    List<Expression> given = of(use);
    return given.size() == 1 && given.get(0).item() == Expression.WHOLE ? given.get(0) : use;
  }

  /** The expression itself, and the first few values that it may hold. */
  Stream<Expression> choices(Expression use) {
    return Stream.concat(Stream.of(use), of(use).stream().limit(MAX_CHOICES));
  }

  /** The literal parts of a string, or of the one string that a variable is given. */
  String label(Expression value) {
    Expression string = held(value);
    return string.span().length() > LONGEST_LABEL
        ? ""
        : string.terms().stream()
            .flatMap(Expression::parts)
            .map(Expression::text)
            .collect(Collectors.joining());
  }

  boolean isImported(Expression use) {
    return use.is(Form.NAME) && imported.containsKey(use.name());
  }

  void declare(Scope scope, String name, Expression value) {
    bind(scope.names, name, value);
    if (scope.definition.form() != Form.FUNCTION) {
      add(scope.outer == null ? topLevel : members, name, value);
    }
  }

  void addEntry(String key, Expression value) {
    add(entries, key, value);
  }

  void addMember(String name, Expression value) {
    add(members, name, value);
  }

  private void walk(Expression value) {
    Node node = value.node();
    Scope scope = value.scope();
    nodes.add(value);
    switch (node.form()) {
      case NAME, ATTRIBUTE -> words.add(node.name());
      case FUNCTION, CLASS, OBJECT -> scope = define(value);
      case ASSIGN -> assign(value.child(0), value.child(1));
      case LOOP -> loop(value.child(0), value.child(1));
      case KEYWORD -> value.children().forEach(given -> named.add(new Named(node.name(), given)));
      case RETURN -> scope.results.addAll(value.children());
      case IMPORT -> imported.put(node.name(), node.child(0).name().replaceFirst(".*\\.", ""));
      case DICT, LIST ->
          value.entries().forEach(entry -> addEntry(entry.key().text(), entry.value()));
      default -> {}
    }
    for (Node child : node.children()) {
      walk(new Expression(child, scope, Expression.WHOLE));
    }
  }

  private Scope define(Expression definition) {
    Node node = definition.node();
    Scope scope = new Scope(definition.file(), definition.scope(), node);
    scopes.put(node, scope);
    for (Node parameter : Functions.parametersOf(node)) {
      scope.names.put(parameter.name().replace("*", ""), new ArrayList<>());
      parameter
          .children()
          .forEach(given -> declare(scope, parameter.name(), definition.with(given)));
    }
    if (node.form() == Form.FUNCTION && (scope.file.isScala() || node.name().isEmpty())) {
      scope.results.add(new Expression(node.child(1), scope, Expression.WHOLE));
    }
    return scope;
  }

  private void loop(Expression variable, Expression over) {
    Expression list = held(over);
    if (list.is(Form.LIST)
        && variable.size() <= MAX_CHOICES
        && (over.is(Form.LIST) || list.size() <= MOST_OPENED)) {
      list.children().forEach(item -> assign(variable, item));
    }
    if (variable.is(Form.NAME) && !over.is(Form.LIST)) {
      assign(variable, over);
    }
  }

  private void assign(Expression target, Expression value) {
    switch (target.node().form()) {
      case NAME -> {
        Scope scope = target.scope();
        while (scope.outer != null && globals.contains(target.name())) {
          scope = scope.outer;
        }
        declare(scope, target.name(), value);
      }
      case ATTRIBUTE -> bind(members, target.name(), value);
      case INDEX -> {
        bind(entries, target.name(), value);
        if (target.name().isEmpty()) {
          // options[PASSWORD_OPTION] = "..."
          named.add(new Named(target.child(1).name(), value));
        }
      }
      case LIST -> {
        boolean paired = value.is(Form.LIST) && value.size() == target.size();
        for (int i = 0; i < target.size(); i++) {
          assign(target.child(i), paired ? value.child(i) : value.withItem(i));
        }
      }
      default -> target.children().stream().limit(1).forEach(inner -> assign(inner, value));
    }
  }

  private void bind(Map<String, List<Expression>> table, String name, Expression value) {
    add(table, name, value);
    named.add(new Named(name, value));
  }

  private static void add(Map<String, List<Expression>> table, String name, Expression value) {
    if (!name.isEmpty()) {
      table.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }
  }
}
