package dev.gluetriage.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Members;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follows a script's statements through its functions, classes and modules. It runs nothing. */
final class Interpreter {
  private static final int MAX_NODES = 500_000;
  private static final int MAX_CALLERS = 16;
  private static final int MAX_ROUNDS = 12;

  private final Steps steps = new Steps();
  private final Libraries libraries;
  private final ModuleLoader modules;
  private final List<Code> defined = new ArrayList<>();
  private final Set<Node> called = Collections.newSetFromMap(new IdentityHashMap<>());
  private List<Site> callers = List.of();
  private List<Node> enclosing = List.of();
  private List<Value> returned = new ArrayList<>();
  private int nodes;
  private boolean complete = true;

  Interpreter(Map<String, String> modules, Map<String, String> arguments) {
    this.libraries = new Libraries(steps, arguments, this::callBack);
    this.modules = new ModuleLoader(modules, scope -> evaluate(scope.file.root(), scope));
  }

  Flow follow(SourceFile script) {
    evaluate(script.root(), new Scope(script, null));
    // Scala's main() comes first. Any other that was not called may be, by a way not followed.
    for (int i = 0; i < 2 * defined.size(); i++) {
      boolean onlyMain = i < defined.size() && script.isScala();
      Code function = defined.get(i % defined.size());
      if (function.scope().file.isScript() && !called.contains(function.node())) {
        Site site = site(function.node(), function.scope());
        if (onlyMain && function.node().name().equals("main")) {
          call(function, new Call("main", List.of(), Map.of(), site));
        } else if (i >= defined.size()) {
          callBack(function, List.of(), site);
        }
      }
    }
    return new Flow(script, List.copyOf(steps.all), complete);
  }

  private Value evaluate(Node node, Scope scope) {
    if (++nodes > MAX_NODES) {
      complete = false;
      return Opaque.UNKNOWN;
    }
    return switch (node.form()) {
      case NAME -> requireNonNullElse(scope.get(node.name()), Opaque.at(node.name()));
      case CONSTANT -> node.name().matches("None|null") ? Opaque.at("None") : Text.of(node.name());
      case LITERAL -> new Text(node.name(), List.of(new Value.Origin(0, scope.file, node.start())));
      case TEXT -> Texts.joined(each(node.children(), scope));
      case LIST -> new Items(each(node.children(), scope));
      case DICT -> Containers.entries(each(node.children(), scope));
      case INDEX ->
          Containers.index(evaluate(node.child(0), scope), evaluate(node.child(1), scope));
      case OPERATOR -> Operators.apply(node.name(), each(node.children(), scope));
      case ATTRIBUTE -> attribute(evaluate(node.child(0), scope), node, scope);
      case CALL -> call(node, scope);
      case FUNCTION, CLASS -> define(node, scope);
      case OBJECT -> {
        scope.set(node.name(), new Members(members(node.child(0), scope.inner())));
        yield Opaque.UNKNOWN;
      }
      case ASSIGN ->
          assign(
              node.child(0),
              evaluate(node.child(1), scope),
              scope,
              scope.file.isScala() && node.start() == node.child(0).start());
      case RETURN -> {
        returned.addAll(each(node.children(), scope));
        yield Opaque.UNKNOWN;
      }
      case BLOCK -> last(each(node.children(), scope));
      case BRANCH -> branch(node, scope);
      case LOOP -> within(node, () -> loop(node, scope));
      case TRY -> {
        Value value = within(node, () -> evaluate(node.child(0), scope));
        node.children().stream().skip(1).forEach(handler -> evaluate(handler, scope));
        yield value;
      }
      case HANDLER ->
          within(
              node,
              () -> evaluate(node.child(0), node.name().equals("except") ? scope.inner() : scope));
      case IMPORT -> modules.bind(node.name(), node.child(0).name(), scope);
      case KEYWORD, SPLAT, RAISE, OTHER -> {
        List<Value> values = each(node.children(), scope);
        yield values.size() == 1 ? values.get(0) : Opaque.UNKNOWN;
      }
    };
  }

  private List<Value> each(List<Node> children, Scope scope) {
    List<Value> values = new ArrayList<>();
    for (Node child : children) {
      Value value = evaluate(child, scope);
      (child.form() == Form.SPLAT ? value.spread() : Stream.of(value)).forEach(values::add);
    }
    return values;
  }

  private Value attribute(Value owner, Node node, Scope scope) {
    if (owner instanceof Members object) {
      Value member = requireNonNullElse(object.scope().get(node.name()), Opaque.UNKNOWN);
      return member instanceof Code method ? bound(method, object) : member;
    }
    return libraries.attribute(
        owner, new Call(node.name(), List.of(), Map.of(), site(node, scope)));
  }

  private Value call(Node node, Scope scope) {
    Node function = node.child(0);
    Value owner = function.form() == Form.ATTRIBUTE ? evaluate(function.child(0), scope) : null;
    if (owner instanceof Code type && type.node().form() == Form.CLASS) {
      owner = new Members(members(type.node().child(1), type.scope().inner()));
    }
    Value callee =
        owner == null
            ? evaluate(function, scope)
            : owner instanceof Members ? attribute(owner, function, scope) : null;
    List<Value> positional = new ArrayList<>();
    Map<String, Value> named = new LinkedHashMap<>();
    for (Node argument : node.children().subList(1, node.children().size())) {
      Value value = evaluate(argument, scope);
      if (argument.form() == Form.KEYWORD) {
        named.put(argument.name(), value);
      } else if (argument.form() == Form.SPLAT && value instanceof Entries map) {
        named.putAll(map.entries());
      } else {
        (argument.form() == Form.SPLAT ? value.spread() : Stream.of(value))
            .forEach(positional::add);
      }
    }
    Call call = new Call(function.name(), positional, named, site(node, scope));
    return callee instanceof Code code
        ? call(code, call)
        : callee == null
            ? libraries.method(requireNonNull(owner), call)
            : libraries.function(callee, call);
  }

  private Value call(Code code, Call call) {
    if (callers.size() >= MAX_CALLERS
        || callers.stream()
            .anyMatch(
                caller ->
                    caller.node().equals(call.site().node())
                        && caller.file() == call.site().file())) {
      complete &= callers.size() < MAX_CALLERS;
      return Opaque.UNKNOWN;
    }
    Node node = code.node();
    called.add(node);
    Scope scope = Parameters.bind(code, call, fallback -> evaluate(fallback, code.scope()));
    if (node.form() == Form.CLASS) {
      return instance(code, scope, call);
    }
    List<Site> outerCallers = callers;
    List<Value> outerReturned = returned;
    callers = Stream.concat(callers.stream(), Stream.of(call.site())).toList();
    returned = new ArrayList<>();
    // A decorator may call the function many times, and catch what it raises.
    boolean decorated =
        node.children().stream()
            .skip(2)
            .anyMatch(decorator -> !decorator.name().matches("\\w*method|property"));
    Value value =
        decorated
            ? within(node, () -> evaluate(node.child(1), scope))
            : evaluate(node.child(1), scope);
    if (node.name().isEmpty() || scope.file.isScala()) {
      returned.add(value);
    }
    Value result = either(returned, call.site());
    callers = outerCallers;
    returned = outerReturned;
    return result;
  }

  /** A library calls the function, at a time and as often as it likes. */
  private Value callBack(Code function, List<Value> arguments, Site site) {
    return within(function.node(), () -> call(function, new Call("", arguments, Map.of(), site)));
  }

  private Value instance(Code type, Scope fields, Call call) {
    for (Node base : type.node().children().subList(2, type.node().children().size())) {
      if (evaluate(base, type.scope()) instanceof Code inherited
          && inherited.node().form() == Form.CLASS) {
        members(inherited.node().child(1), fields);
      }
    }
    Members object = new Members(members(type.node().child(1), fields));
    if (fields.own().get("__init__") instanceof Code constructor) {
      call(bound(constructor, object), call);
    }
    return object;
  }

  private Scope members(Node body, Scope scope) {
    // In Scala a method may be used above its definition.
    body.children().stream()
        .filter(member -> member.form() == Form.FUNCTION)
        .forEach(member -> define(member, scope));
    evaluate(body, scope);
    return scope;
  }

  private static Code bound(Code method, Members object) {
    List<Node> parameters = method.node().child(0).children();
    boolean takesSelf = !parameters.isEmpty() && parameters.get(0).name().matches("self|cls");
    return takesSelf ? new Code(method.node(), method.scope(), object) : method;
  }

  private Value define(Node node, Scope scope) {
    Code code = new Code(node, scope, null);
    boolean udf =
        node.form() == Form.FUNCTION
            && node.children().stream()
                .skip(2)
                .anyMatch(decorator -> scope.file.text(decorator).contains("udf"));
    if (!node.name().isEmpty()) {
      scope.set(node.name(), udf ? Opaque.at(Columns.UDF) : code);
    }
    if (node.form() == Form.FUNCTION && !node.name().isEmpty() && !udf) {
      defined.add(code);
    }
    return code;
  }

  private Value assign(Node target, Value value, Scope scope, boolean outward) {
    if (target.form() == Form.NAME && outward) {
      scope.update(target.name(), value);
    } else if (target.form() == Form.NAME) {
      scope.set(target.name(), value);
    } else if (target.form() == Form.LIST) {
      for (int i = 0; i < target.children().size(); i++) {
        assign(
            target.child(i),
            Containers.index(
                value instanceof Items ? value : Opaque.UNKNOWN, Text.of(String.valueOf(i))),
            scope,
            outward);
      }
    } else if (target.form() == Form.ATTRIBUTE
        && evaluate(target.child(0), scope) instanceof Members object) {
      object.scope().set(target.name(), value);
    } else if (target.form() == Form.INDEX
        && evaluate(target.child(0), scope) instanceof Entries map) {
      map.entries().put(Text.of(evaluate(target.child(1), scope)).text(), value);
    }
    return value;
  }

  /** A frame that the branches set in different ways may come from any of them. */
  private Value branch(Node node, Scope scope) {
    evaluate(node.child(0), scope);
    Map<String, Value> before = new HashMap<>(scope.own());
    Map<String, List<Value>> frames = new LinkedHashMap<>();
    List<Value> values = new ArrayList<>();
    for (Node option : node.children().subList(1, node.children().size())) {
      values.add(evaluate(option, scope));
      scope
          .own()
          .replaceAll(
              (name, value) -> {
                if (!(value instanceof Frame) || value.equals(before.get(name))) {
                  return value;
                }
                frames.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
                return before.getOrDefault(name, value);
              });
    }
    if (values.size() == 1) {
      // With no else, the frame may also stay as it was.
      frames.forEach((name, options) -> options.add(before.getOrDefault(name, Opaque.UNKNOWN)));
    }
    frames.forEach((name, options) -> scope.set(name, either(options, site(node, scope))));
    return either(values, site(node, scope));
  }

  private Value either(List<Value> options, Site site) {
    List<Step> frames =
        options.stream()
            .flatMap(
                value -> value instanceof Frame frame ? Stream.of(frame.step()) : Stream.empty())
            .distinct()
            .toList();
    if (frames.size() > 1) {
      return new Frame(steps.add(Operation.NARROW, "if", site, frames));
    }
    return frames.isEmpty()
        ? last(options.stream().filter(value -> !value.equals(Opaque.at("None"))).toList())
        : new Frame(frames.get(0));
  }

  private Value loop(Node node, Scope scope) {
    Value over = evaluate(node.child(1), scope);
    List<Value> results = new ArrayList<>();
    for (Value item : Containers.rounds(over, MAX_ROUNDS)) {
      assign(node.child(0), item, scope, false);
      results.add(evaluate(node.child(2), scope));
    }
    return node.name().equals("dict")
        ? Containers.entries(results.stream().flatMap(Value::spread).toList())
        : new Items(results);
  }

  private Value within(Node around, Supplier<Value> work) {
    List<Node> outer = enclosing;
    enclosing = Stream.concat(outer.stream(), Stream.of(around)).toList();
    Value value = work.get();
    enclosing = outer;
    return value;
  }

  private Site site(Node node, Scope scope) {
    Node named = node.form() == Form.CALL ? node.child(0) : node;
    int position =
        named.form() == Form.ATTRIBUTE ? named.end() - named.name().length() : node.start();
    return new Site(scope.file, node, position, callers, enclosing);
  }

  private static Value last(List<Value> values) {
    return values.isEmpty() ? Opaque.UNKNOWN : values.get(values.size() - 1);
  }
}
