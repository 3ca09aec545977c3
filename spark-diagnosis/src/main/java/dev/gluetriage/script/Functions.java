package dev.gluetriage.script;

import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Follows calls into the script's own functions and modules. */
final class Functions {
  private static final int MAX_CALLERS = 24;

  /** A call that is under way. */
  private static final class Activation {
    final Node function;
    final Node caller;
    final List<Value> results = new ArrayList<>();
    boolean returnsEarly;

    Activation(Node function, Node caller) {
      this.function = function;
      this.caller = caller;
    }
  }

  private final Evaluator evaluator;
  private final ControlFlow control;
  private final Memory memory;
  private final Steps steps;
  private final List<Activation> active = new ArrayList<>();
  private final List<Code> defined = new ArrayList<>();
  private final Set<Node> called = Collections.newSetFromMap(new IdentityHashMap<>());

  Functions(Evaluator evaluator, ControlFlow control, Memory memory, Steps steps) {
    this.evaluator = evaluator;
    this.control = control;
    this.memory = memory;
    this.steps = steps;
  }

  /** Its defaults are worked out now, as Python does. */
  Code define(Node function, Scope scope) {
    Scope defaults = scope.inner();
    for (Node parameter : function.child(0).children()) {
      if (!parameter.children().isEmpty()) {
        defaults.set(
            Parameters.DEFAULT + parameter.name(), evaluator.evaluate(parameter.child(0), scope));
      }
    }
    Code code = new Code(function, defaults, List.of(), Map.of(), false);
    if (!function.name().isEmpty() && scope.file.isScript()) {
      defined.add(code);
    }
    return code;
  }

  Value runModule(Scope scope) {
    SourceFile file = scope.file;
    scope.set("__name__", file.isScript() ? Opaque.DATA : Operators.constant(false));
    return evaluator.evaluate(file.root(), scope);
  }

  void importModule(Scope scope, Site importer) {
    calledFrom(importer, () -> runModule(scope));
    control.running = true;
  }

  /** Where a Scala script starts. */
  void runMain() {
    defined.stream()
        .filter(code -> code.scope().file.isScala() && code.node().name().equals("main"))
        .reduce((hoisted, last) -> last)
        .ifPresent(main -> call(main, new Call("main", List.of(Opaque.DATA), siteOf(main))));
  }

  /** A function that was not called may still be, by a way that was not followed. */
  void runUncalled() {
    for (int i = 0; i < defined.size(); i++) {
      Code function = defined.get(i);
      if (!called.contains(function.node())) {
        control.running = true;
        callBack(function, List.of(), Opaque.UNKNOWN, siteOf(function));
      }
    }
  }

  Value call(Code code, Call call) {
    Node function = code.node();
    Node caller = call.site().node();
    if (active.size() >= MAX_CALLERS
        || active.stream()
            .anyMatch(outer -> outer.function.is(function) && outer.caller.is(caller))) {
      steps.unknown(function.name(), call.site());
      return Opaque.UNKNOWN;
    }
    called.add(function);
    Memory.Mark start = memory.mark();
    Scope scope = code.scope().inner();
    Parameters.bind(function, code.given(), call.withDefaults(code.named()), scope);
    Activation activation = new Activation(function, caller);
    active.add(activation);
    int jumps = control.jumps;
    int known = steps.all.size();
    Supplier<Value> body = () -> body(function.child(1), scope);
    Value last =
        calledFrom(call.site(), code.wrapped() ? () -> control.within(function, body) : body);
    if (control.running) {
      activation.results.add(
          function.name().isEmpty() || scope.file.isScala() ? last : Opaque.NONE);
    }
    active.remove(active.size() - 1);
    steps.rejoin("return", known);
    control.jumps = jumps;
    control.running = !activation.results.isEmpty() || code.wrapped();
    if (activation.returnsEarly || code.wrapped()) {
      memory.stopAnywhereSince(start);
    }
    boolean chosen = memory.changingJumps != start.changingJumps();
    memory.changingJumps = start.changingJumps();
    return chosen ? Values.chosen(activation.results) : Values.either(activation.results);
  }

  /**
   * A library calls the function, at a time and as often as it likes.
   *
   * @param others what it may give for the parameters after the arguments
   */
  Value callBack(Code function, List<Value> arguments, Value others, Site site) {
    List<Value> results = new ArrayList<>();
    control.runWithin(
        function.node(),
        () -> {
          Site within =
              new Site(
                  site.file(), site.node(), site.position(), site.callers(), control.enclosing);
          Call call = new Call("", arguments, Map.of(Text.HOLE, others), within);
          control.repeat(() -> results.add(call(function, call)));
        });
    return results.get(results.size() - 1);
  }

  /** A return statement. */
  void give(Value result, Node statement) {
    if (!active.isEmpty() && control.running) {
      Activation current = active.get(active.size() - 1);
      current.results.add(result);
      current.returnsEarly |=
          current.function.child(1).children().stream().noneMatch(statement::is);
    }
    control.jump("return");
  }

  /** A generator is followed to its end at once, and gives a list. */
  void yieldItem(Value item) {
    if (!active.isEmpty()) {
      Activation current = active.get(active.size() - 1);
      current.results.add(Items.ofMany(item));
      current.returnsEarly = true;
    }
  }

  private Value body(Node body, Scope scope) {
    Value value = evaluator.evaluate(body, scope);
    if (!body.holdsStatements()) {
      steps.passed(control.site(body, scope.file));
    }
    return value;
  }

  private Value calledFrom(Site caller, Supplier<Value> work) {
    List<Site> outer = control.callers;
    control.callers = Lists.plus(outer, caller);
    Value value = work.get();
    control.callers = outer;
    return value;
  }

  private Site siteOf(Code function) {
    return control.site(function.node(), function.scope().file);
  }
}
