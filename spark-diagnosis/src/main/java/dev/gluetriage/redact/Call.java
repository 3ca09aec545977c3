package dev.gluetriage.redact;

import static dev.gluetriage.redact.Bindings.MOST_OPENED;
import static dev.gluetriage.redact.Patterns.CALLS;

import dev.gluetriage.redact.Bindings.Scope;
import dev.gluetriage.redact.Expression.Entry;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A function and its arguments, with {@code *args} and {@code **kwargs} opened where known. */
final class Call {
  final Expression function;
  final List<Expression> positional = new ArrayList<>();
  final Map<String, Expression> keywords = new LinkedHashMap<>();

  private final Bindings bindings;

  /** What follows {@code **}, and may give any keyword. */
  private Optional<Expression> mapping = Optional.empty();

  Call(Expression function, Bindings bindings) {
    this.function = function;
    this.bindings = bindings;
  }

  static Call of(Expression written, Bindings bindings) {
    Call call = new Call(written.child(0), bindings);
    written.childrenFrom(1).forEach(call::add);
    return call;
  }

  private void add(Expression argument) {
    if (argument.is(Form.KEYWORD) && argument.size() > 0) {
      keywords.put(argument.node().name(), argument.child(0));
    } else if (!argument.is(Form.SPLAT)) {
      positional.add(argument);
    } else if (argument.node().name().equals("**")) {
      withEntries(argument.child(0));
    } else {
      withItems(argument.child(0));
    }
  }

  /** Adds {@code *list}. */
  Call withItems(Expression list) {
    Expression held = bindings.held(list);
    positional.addAll(
        list.is(Form.LIST) || (held.is(Form.LIST) && held.size() <= MOST_OPENED)
            ? held.children()
            : List.of(list.made(Form.SPLAT, "*", List.of(list.node()))));
    return this;
  }

  /** Adds {@code **dictionary}. */
  Call withEntries(Expression dictionary) {
    Expression held = bindings.held(dictionary);
    if (held.size() <= 2 * MOST_OPENED) {
      held.entries().forEach(entry -> keywords.put(entry.key().text(), entry.value()));
    }
    mapping = Optional.of(dictionary);
    return this;
  }

  /** The positional arguments for so many parameters. A list of unknown length fills the gap. */
  List<Expression> spread(int parameters) {
    List<Expression> all = new ArrayList<>();
    int gap = Math.min(MOST_OPENED, Math.max(1, parameters - positional.size() + 1));
    for (Expression argument : positional) {
      all.addAll(
          argument.is(Form.SPLAT)
              ? IntStream.range(0, gap).mapToObj(argument.child(0)::withItem).toList()
              : List.of(argument));
    }
    return all;
  }

  /** The keys and values that {@code zip(keys, values)} pairs. */
  List<Entry> zipped() {
    if (positional.size() != 2) {
      return List.of();
    }
    List<Expression> keys = new Call(function, bindings).withItems(positional.get(0)).positional;
    List<Expression> values =
        new Call(function, bindings).withItems(positional.get(1)).spread(keys.size());
    return IntStream.range(0, Math.min(keys.size(), values.size()))
        .mapToObj(i -> new Entry(keys.get(i), values.get(i)))
        .toList();
  }

  /** The argument of this name, or else the entry that {@code **} may give for it. */
  Optional<Expression> keyword(String name) {
    return Optional.ofNullable(keywords.get(name)).or(() -> mapping.map(all -> entry(all, name)));
  }

  private static Expression entry(Expression dictionary, String key) {
    Node literal = dictionary.made(Form.LITERAL, key, List.of()).node();
    return List.of("locals", "globals", "vars").contains(dictionary.callee())
        ? dictionary.made(Form.NAME, key, List.of())
        : dictionary.made(Form.INDEX, "", List.of(dictionary.node(), literal));
  }

  /** The call that this one leads to, as {@code partial(f, x)} leads to {@code f(x)}. */
  Optional<Call> forwarded() {
    Expression held = bindings.held(function);
    Expression target = keywords.get("target");
    Scope type = function.scope().outer;
    if (CALLS.matches("defers", function.name()) && !positional.isEmpty()) {
      return passedTo(new Call(positional.get(0), bindings), 1);
    } else if (held.callee().startsWith("partial")) {
      return passedTo(of(held, bindings), 0);
    } else if (target != null) {
      Call thread = new Call(target, bindings);
      keyword("args").ifPresent(thread::withItems);
      keyword("kwargs").ifPresent(thread::withEntries);
      return Optional.of(thread);
    } else if (function.name().equals("__init__")
        && function.owner().callee().equals("super")
        && type != null
        && type.definition.children().size() > 2) {
      return passedTo(new Call(function.with(type.definition.child(2)), bindings), 0);
    }
    return Optional.empty();
  }

  private Optional<Call> passedTo(Call next, int first) {
    next.positional.addAll(positional.subList(first, positional.size()));
    next.keywords.putAll(keywords);
    next.mapping = mapping.or(() -> next.mapping);
    return Optional.of(next);
  }

  /** ConfigParser's {@code get} takes a section and a key, where a dictionary's takes a default. */
  boolean asksConfigParser() {
    return function.is(Form.ATTRIBUTE)
        && (keywords.containsKey("fallback")
            || bindings
                .choices(function.owner())
                .anyMatch(maker -> maker.callee().endsWith("ConfigParser")));
  }
}
