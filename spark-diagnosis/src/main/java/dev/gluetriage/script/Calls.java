package dev.gluetriage.script;

import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Members;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.OwnClass;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Works out what a name or a call refers to: the script's own code, or a library's. */
record Calls(
    Evaluator evaluator,
    ControlFlow control,
    Containers containers,
    Functions functions,
    Libraries libraries) {
  /** A NAME or an ATTRIBUTE that is not called. In Scala it may be a call all the same. */
  Value read(Node node, Scope scope) {
    Value value = node.form() == Form.NAME ? variable(node.name(), scope) : attribute(node, scope);
    return scope.file.isScala()
            && value instanceof Code code
            && !code.node().name().isEmpty()
            && code.node().child(0).children().isEmpty()
        ? functions.call(code, bare(node, scope))
        : value;
  }

  Value call(Node node, Scope scope) {
    if (node.children().isEmpty()) {
      return Opaque.UNKNOWN;
    }
    Node function = node.child(0);
    if (function.form() == Form.NAME && function.name().equals("super")) {
      return parentOf(scope);
    }
    boolean isMethod = function.form() == Form.ATTRIBUTE;
    Value target =
        function.form() == Form.NAME
            ? variable(function.name(), scope)
            : evaluator.evaluate(isMethod ? function.child(0) : function, scope);
    Call call = withArguments(node, scope);
    if (!control.running) {
      return Opaque.UNKNOWN;
    }
    return control.withEach(
        target,
        one -> {
          if (!isMethod) {
            return invoke(one, call);
          }
          return one instanceof Members || one instanceof OwnClass
              ? control.withEach(member(one, call), method -> invoke(method, call))
              : libraries.method(one, call);
        });
  }

  /** What {@code with manager as x} gives. A generator gives what it yields. */
  Value enter(Value manager, Site site) {
    Call enter = new Call("__enter__", List.of(), site);
    return manager instanceof Members
        ? invoke(member(manager, enter), enter)
        : manager instanceof Opaque
            ? manager
            : Containers.index(Containers.itemsOf(manager), Opaque.DATA);
  }

  /** A FUNCTION, a CLASS or an OBJECT. */
  Value define(Node node, Scope scope) {
    Value defined =
        switch (node.form()) {
          case FUNCTION -> function(node, scope);
          case CLASS -> type(node, scope);
          default -> singleton(node, scope);
        };
    if (!node.name().isEmpty()) {
      scope.set(node.name(), defined);
    }
    return defined;
  }

  private Value variable(String name, Scope scope) {
    Value value = scope.get(name);
    return value.equals(Opaque.ABSENT) ? KnownCalls.undefined(name, scope) : value.present();
  }

  private Value attribute(Node node, Scope scope) {
    Call name = bare(node, scope);
    return control.withEach(
        evaluator.evaluate(node.child(0), scope),
        owner ->
            owner instanceof Members || owner instanceof OwnClass
                ? member(owner, name)
                : libraries.attribute(owner, name));
  }

  private Value member(Value owner, Call name) {
    List<Value> types =
        owner instanceof Members object ? object.types() : ((OwnClass) owner).withAncestors();
    if (owner instanceof Members object && name.method().equals("__dict__")) {
      return new Value.Entries(object.scope().variables);
    }
    Value own =
        owner instanceof Members object
            ? Containers.lookUp(object.scope().variables, Text.of(name.method()))
            : Opaque.ABSENT;
    Value inherited = own.mayBeAbsent() ? Classes.inherited(types, name.method()) : Opaque.ABSENT;
    if (Classes.isProperty(inherited) && Classes.bound(inherited, owner) instanceof Code getter) {
      return functions.call(getter, new Call(name.method(), List.of(), name.site()));
    }
    Value found = own.orElse(Values.forEach(inherited, member -> Classes.bound(member, owner)));
    // Whatever a library's base class may do on being made has been noted by then.
    return !found.equals(Opaque.ABSENT)
        ? found.present()
        : Opaque.at(
            "." + name.method(),
            name.method().matches("__(?!dict)\\w+__") ? Nature.DATA : Nature.UNKNOWN);
  }

  private Value invoke(Value callee, Call call) {
    if (callee instanceof Code code) {
      return functions.call(code, call);
    }
    if (callee instanceof OwnClass type) {
      return instance(type, call);
    }
    if (callee instanceof Members object) {
      Call called = call.renamed(call.site().file().isScala() ? "apply" : "__call__");
      return member(object, called) instanceof Code code
          ? functions.call(code, call)
          : libraries.function(Opaque.UNKNOWN, call);
    }
    // Python reaches an object's members by a text with these.
    if (callee instanceof Opaque builtin && call.value(0) instanceof Members object) {
      if (builtin.path().equals("getattr")
          && call.value(1) instanceof Text name
          && name.isKnown()) {
        Value found = member(object, call.renamed(name.text()));
        boolean sure = !object.scope().variables.get(name.text()).mayBeAbsent();
        return sure ? found : Value.either(found, call.argument(2).orElse(found));
      } else if (builtin.path().equals("setattr")) {
        containers.put(object.scope().variables, call.value(1), call.value(2));
        return Opaque.NONE;
      } else if (builtin.path().equals("vars")) {
        return member(object, call.renamed("__dict__"));
      }
    }
    return libraries.function(callee, call);
  }

  private Call withArguments(Node node, Scope scope) {
    List<Value> positional = new ArrayList<>();
    Slots named = new Slots(Map.of());
    for (Node argument : node.childrenFrom(1).toList()) {
      Value value = evaluator.evaluate(argument, scope);
      if (argument.form() == Form.KEYWORD) {
        named.put(argument.name(), value);
      } else if (argument.form() != Form.SPLAT) {
        positional.add(value);
      } else if (argument.name().equals("**")) {
        // Python refuses a name that is given twice, so these replace none.
        Slots more = new Slots(Map.of());
        containers.putAll(more, value);
        more.all().forEach(named::put);
      } else {
        Items items = Containers.itemsOf(value);
        positional.addAll(items.items());
        if (!items.isExact()) {
          named.put(Text.HOLE, Values.madeOf(items.spread()));
        }
      }
    }
    return new Call(node.child(0).name(), positional, named.all(), control.site(node, scope.file));
  }

  private Value function(Node node, Scope scope) {
    Value function = functions.define(node, scope);
    for (int i = node.children().size() - 1; i >= 2; i--) {
      if (!Classes.isSetter(node.child(i))) {
        function = decorated(function, node.child(i), scope);
      }
    }
    return function;
  }

  private Value decorated(Value function, Node decorator, Scope scope) {
    Call call = new Call(decorator.name(), List.of(function), control.site(decorator, scope.file));
    return control.withEach(
        evaluator.evaluate(decorator, scope),
        one ->
            one instanceof Opaque library ? libraries.decorated(library, call) : invoke(one, call));
  }

  /** Scala's body runs for each object. Python's runs now, and its methods cannot see into it. */
  private Value type(Node node, Scope scope) {
    OwnClass type = new OwnClass(node, scope.inner(), Classes.ancestors(bases(node, 2, scope)));
    if (scope.file.isScala()) {
      return type;
    }
    Scope ofMethods = scope.inner();
    ofMethods.set(Classes.OWN_CLASS, type);
    for (Node member : node.child(1).children()) {
      if (member.form() == Form.FUNCTION) {
        boolean sets = member.childrenFrom(2).anyMatch(Classes::isSetter);
        type.members().set(member.name() + (sets ? " setter" : ""), function(member, ofMethods));
      } else {
        evaluator.evaluate(member, type.members());
      }
    }
    return type;
  }

  private List<Value> bases(Node node, int from, Scope scope) {
    return node.childrenFrom(from).map(base -> evaluator.evaluate(base, scope)).toList();
  }

  private Value singleton(Node node, Scope scope) {
    Members object = new Members(scope.inner(), List.of());
    scope.set(node.name(), object);
    inherit(Classes.ancestors(bases(node, 1, scope)), object, bare(node, scope));
    evaluator.evaluate(node.child(0), object.scope());
    return object;
  }

  private Value instance(OwnClass type, Call call) {
    boolean scala = type.members().file.isScala();
    Members object = new Members(type.members().inner(), scala ? List.of() : type.withAncestors());
    inherit(type.ancestors(), object, call);
    if (scala) {
      Parameters.bind(type.node(), List.of(), call, object.scope());
      evaluator.evaluate(type.node().child(1), object.scope());
      return object;
    }
    Value constructor = Classes.inherited(object.types(), "__init__");
    if (constructor.equals(Opaque.ABSENT)) {
      List<String> fields = Classes.fields(object.types());
      for (int i = 0; i < fields.size(); i++) {
        String field = fields.get(i);
        Value given = call.argument(i, field).orElse(Opaque.ABSENT);
        if (given.mayBeAbsent()
            && Classes.inherited(object.types(), field) instanceof Value.Factory factory) {
          given = given.orElse(invoke(factory.function(), new Call("", List.of(), call.site())));
        }
        object.scope().set(field, given);
      }
      constructor = Classes.inherited(object.types(), "__post_init__");
    }
    if (!constructor.equals(Opaque.ABSENT)) {
      control.withEach(constructor.present(), one -> invoke(Classes.bound(one, object), call));
    }
    Classes.implicit(object)
        .toList()
        .forEach(method -> functions.callBack(method, List.of(), Opaque.DATA, call.site()));
    return object;
  }

  /**
   * A library's base class may call the object's methods. Scala's own bases run their bodies in the
   * object.
   */
  private void inherit(List<Value> ancestors, Members object, Call call) {
    for (int i = ancestors.size() - 1; i >= 0; i--) {
      Value base = ancestors.get(i);
      if (base instanceof OwnClass own && own.members().file.isScala()) {
        evaluator.evaluate(own.node().child(1), object.scope());
      } else if (!Classes.callsNothing(base)) {
        libraries.function(Opaque.UNKNOWN, call);
      }
    }
  }

  /** What {@code super()} gives: the object, with the classes after the method's own. */
  private static Value parentOf(Scope method) {
    Value own = method.get(Classes.OWN_CLASS);
    if (!(method.get("self") instanceof Members self)) {
      return Opaque.UNKNOWN;
    }
    List<Value> later =
        self.types().stream().dropWhile(type -> !Classes.isSame(type, own)).skip(1).toList();
    Scope bound = method.inner();
    for (int i = later.size() - 1; i >= 0; i--) {
      if (later.get(i) instanceof OwnClass base) {
        for (Map.Entry<String, Value> member : base.members().variables.all().entrySet()) {
          Value found = member.getValue();
          bound.set(
              member.getKey(),
              Classes.isProperty(found) ? Opaque.UNKNOWN : Classes.bound(found, self));
        }
      }
    }
    return new Members(bound, List.of());
  }

  private Call bare(Node node, Scope scope) {
    return new Call(node.name(), List.of(), control.site(node, scope.file));
  }
}
