package dev.gluetriage.script;

import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Members;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a script's statements and expressions. It runs nothing. */
final class Interpreter {
  private static final Set<Form> READS = Set.of(Form.NAME, Form.ATTRIBUTE, Form.INDEX, Form.CALL);

  private final Budget budget = new Budget();
  private final Memory memory = new Memory(budget);
  private final Steps steps = new Steps(budget);
  private final ControlFlow control = new ControlFlow(memory, steps);
  private final Containers containers = new Containers(memory);

  private final Functions functions = new Functions(this::evaluate, control, memory, steps);
  private final Arguments arguments;
  private final Operators operators;
  private final Calls calls;
  private final ModuleLoader modules;

  Interpreter(Map<String, String> modules, Arguments arguments) {
    this.arguments = arguments;
    this.operators = new Operators(containers, arguments);
    Libraries libraries = new Libraries(steps, memory, control, functions, arguments);
    this.calls = new Calls(this::evaluate, control, containers, functions, libraries);
    this.modules = new ModuleLoader(modules, memory, steps, functions);
  }

  Flow follow(SourceFile script, @Nullable Supplier<Flow> decided) {
    boolean complete = true;
    try {
      functions.runModule(new Scope(script, memory));
      functions.runMain();
      steps.endOfRun();
      functions.runUncalled();
    } catch (Budget.Spent | StackOverflowError tooMuch) {
      complete = false;
    }
    return new Flow(script, steps, complete, modules.unread(), decided);
  }

  private Value evaluate(Node node, Scope scope) {
    budget.spend(1);
    Value value =
        switch (node.form()) {
          case NAME, ATTRIBUTE -> read(node, scope);
          case CONSTANT -> constant(node.name());
          case LITERAL ->
              new Text(node.name(), List.of(new Value.Origin(0, scope.file, node.start())), false);
          case TEXT -> paidFor(Texts.joined(each(node, scope)));
          case LIST -> list(node, scope);
          case DICT -> dict(node, scope);
          case INDEX -> index(node, scope);
          case OPERATOR -> paidFor(operator(node, scope));
          case CALL -> paidFor(calls.call(node, scope));
          case FUNCTION, CLASS, OBJECT -> calls.define(node, scope);
          case ASSIGN -> assign(node, scope);
          case GLOBAL -> declare(node, scope);
          case RETURN, YIELD, RAISE, JUMP -> leave(node, scope);
          case BLOCK -> block(node, scope);
          case BRANCH -> branch(node, scope);
          case MATCH -> match(node, scope);
          case LOOP -> loop(node, scope);
          case WITH -> with(node, scope);
          case TRY -> control.attempt(node, part -> evaluate(part, scope));
          case HANDLER -> handler(node, scope);
          case IMPORT -> modules.bind(node, scope, control.site(node, scope.file));
          case KEYWORD, SPLAT, OTHER -> {
            List<Value> values = each(node, scope);
            yield values.size() == 1 ? values.get(0) : Opaque.UNKNOWN;
          }
        };
    if (node.form() == Form.CALL) {
      steps.passed(control.site(node, scope.file));
    }
    if (READS.contains(node.form())
        && value.options().stream().anyMatch(Interpreter::isChangingData)) {
      steps.changingValues++;
    }
    return value instanceof Value.OneOf options
        ? steps.asOneFrame(options, control.site(node, scope.file))
        : value;
  }

  private Value read(Node node, Scope scope) {
    Value value = calls.read(node, scope);
    return value instanceof Opaque library ? arguments.current(library) : value;
  }

  private static boolean isChangingData(Value value) {
    return value instanceof Text text
        ? text.changing()
        : value instanceof Opaque data && data.nature().isData() && data.changing();
  }

  /** Long texts take long to make, and much memory to keep. */
  private Value paidFor(Value made) {
    for (Value option : made.options()) {
      if (option instanceof Text text) {
        budget.spend(text.text().length() / 100 + text.origins().size() / 4);
      }
    }
    return made;
  }

  private static Value constant(String word) {
    return switch (word) {
      case "None", "null" -> Opaque.NONE;
      case "True", "true" -> Operators.constant(true);
      case "False", "false" -> Operators.constant(false);
      default -> Text.of(word);
    };
  }

  private List<Value> each(Node parent, Scope scope) {
    List<Value> values = new ArrayList<>();
    for (Node child : parent.children()) {
      values.add(evaluate(child, scope));
    }
    return values;
  }

  private Value block(Node block, Scope scope) {
    Value last = Opaque.NONE;
    // In Scala a method may be used above its definition.
    block.children().stream()
        .filter(
            member ->
                scope.file.isScala() && member.form() == Form.FUNCTION && !member.name().isEmpty())
        .forEach(member -> calls.define(member, scope));
    for (Node statement : block.children()) {
      if (control.running) {
        last = evaluate(statement, scope);
        if (!statement.holdsStatements()) {
          steps.passed(control.site(statement, scope.file));
        }
      }
    }
    return last;
  }

  private Value list(Node node, Scope scope) {
    List<Value> values = each(node, scope);
    if (node.children().stream().noneMatch(item -> item.form() == Form.SPLAT)) {
      return Items.of(values);
    }
    Items list = Items.of(List.of());
    for (int i = 0; i < values.size(); i++) {
      containers.extend(
          list,
          node.child(i).form() == Form.SPLAT ? values.get(i) : Items.of(List.of(values.get(i))));
    }
    return list;
  }

  private Value dict(Node node, Scope scope) {
    List<Value> inTurn = each(node, scope);
    Entries map = Entries.of(Map.of());
    for (int i = 0; i + 1 < inTurn.size(); i += 2) {
      if (node.child(i).form() == Form.SPLAT) {
        containers.putAll(map.slots(), inTurn.get(i));
      } else {
        containers.put(map.slots(), inTurn.get(i), inTurn.get(i + 1));
      }
    }
    return map;
  }

  private Value index(Node node, Scope scope) {
    Value collection = evaluate(node.child(0), scope);
    Value key = evaluate(node.child(1), scope);
    return node.name().equals("slice")
        ? Values.forEach(
            collection,
            whole ->
                whole instanceof Items list
                    ? Containers.someOf(list)
                    : Arguments.isArgv(whole) ? whole : Containers.index(whole, key))
        : Containers.index(collection, key);
  }

  private Value operator(Node node, Scope scope) {
    // Scala's "+=" adds to a collection, but assigns to a text or a number.
    if (node.name().equals("+=")
        && scope.get(node.child(0).name()).options().stream().anyMatch(Text.class::isInstance)) {
      Node sum = new Node(Form.OPERATOR, "+", node.children(), node.start(), node.end());
      return assign(
          new Node(Form.ASSIGN, "", List.of(node.child(0), sum), node.start(), node.end()), scope);
    }
    if (!node.name().matches("and|or")) {
      return operators.apply(node.name(), each(node, scope));
    }
    Value left = evaluate(node.child(0), scope);
    Supplier<Value> right = () -> evaluate(node.child(1), scope);
    return operators
        .decided(left)
        .map(truth -> truth == node.name().equals("or") ? left : right.get())
        .orElseGet(() -> control.choose(left, List.of(() -> left, right)));
  }

  private Value assign(Node node, Scope scope) {
    Node target = node.child(0);
    Value value = evaluate(node.child(1), scope);
    if (scope.file.isScala() && node.start() == target.start()) {
      scope.declareNonlocal(target.name());
    }
    if (value instanceof Frame frame) {
      steps.assigned(node, frame.type(), control.repeating > 0);
    }
    bind(target, value, scope);
    return value;
  }

  private void bind(Node target, Value value, Scope scope) {
    switch (target.form()) {
      case NAME -> scope.set(target.name(), value);
      case LIST -> {
        boolean byPosition =
            target.children().stream().noneMatch(part -> part.form() == Form.SPLAT);
        Value items = Values.forEach(value, Containers::itemsOf);
        for (int i = 0; i < target.children().size(); i++) {
          bind(
              target.child(i),
              Containers.index(items, byPosition ? Text.of(String.valueOf(i)) : Opaque.DATA),
              scope);
        }
      }
      case SPLAT -> bind(target.child(0), Items.ofMany(value), scope);
      case ATTRIBUTE ->
          control.withEach(
              evaluate(target.child(0), scope),
              owner -> {
                if (owner instanceof Members object) {
                  object.scope().set(target.name(), value);
                } else if (owner instanceof Value.OwnClass type) {
                  type.members().set(target.name(), value);
                } else if (owner instanceof Entries) {
                  containers.assign(owner, Text.of(target.name()), value);
                } else {
                  keepInSight(owner, value, target, scope);
                }
                return value;
              });
      case INDEX -> {
        Value collection = evaluate(target.child(0), scope);
        containers.assign(collection, evaluate(target.child(1), scope), value);
        keepInSight(collection, value, target, scope);
        if (collection instanceof Opaque data
            && target.child(0).form() == Form.NAME
            && Text.of(value).changing()) {
          scope.set(target.child(0).name(), data.changingIf(true));
        }
      }
      default -> target.children().forEach(part -> bind(part, Opaque.UNKNOWN, scope));
    }
  }

  /** What comes out of plain data is taken to be harmless, so nothing else may go in unnoticed. */
  private void keepInSight(Value owner, Value value, Node target, Scope scope) {
    if (owner instanceof Opaque library) {
      arguments.noteStore(
          library.path() + (target.form() == Form.ATTRIBUTE ? "." + target.name() : ""),
          Stream.of(value));
    }
    if (owner instanceof Opaque && Values.madeOf(Stream.of(value)).nature() == Nature.UNKNOWN) {
      steps.unknown("", control.site(target, scope.file));
    }
  }

  private static Value declare(Node node, Scope scope) {
    for (Node variable : node.children()) {
      if (node.name().equals("global")) {
        scope.declareGlobal(variable.name());
      } else {
        scope.declareNonlocal(variable.name());
      }
    }
    return Opaque.NONE;
  }

  private Value leave(Node node, Scope scope) {
    Value value = each(node, scope).stream().findFirst().orElse(Opaque.NONE);
    switch (node.form()) {
      case RETURN -> functions.give(value, node);
      case YIELD -> functions.yieldItem(value);
      case RAISE -> control.end(Statements.fails(node), control.site(node, scope.file));
      default -> control.jump(node.name());
    }
    return Opaque.UNKNOWN;
  }

  private Value branch(Node node, Scope scope) {
    Value condition = evaluate(node.child(0), scope);
    Supplier<Value> then = () -> evaluate(node.child(1), scope);
    Supplier<Value> otherwise =
        () -> node.children().size() > 2 ? evaluate(node.child(2), scope) : Opaque.NONE;
    return !control.running
        ? Opaque.UNKNOWN
        : operators
            .decided(condition)
            .map(truth -> (truth ? then : otherwise).get())
            .orElseGet(() -> control.choose(condition, List.of(then, otherwise)));
  }

  /**
   * A pattern that is not a name or a tuple may give any part of the subject to each name in it.
   */
  private Value match(Node node, Scope scope) {
    Value subject = evaluate(node.child(0), scope);
    List<Supplier<Value>> cases = new ArrayList<>();
    for (Node option : node.children().subList(1, node.children().size())) {
      cases.add(
          () -> {
            Node pattern = option.child(0);
            if (pattern.form() == Form.OTHER) {
              pattern
                  .andBelow()
                  .filter(name -> name.form() == Form.NAME && name.name().matches("[a-z].*"))
                  .forEach(name -> bind(name, Values.madeOf(Stream.of(subject)), scope));
            } else {
              bind(pattern, subject, scope);
            }
            return evaluate(option.child(1), scope);
          });
    }
    if (!scope.file.isScala() || cases.isEmpty()) {
      cases.add(() -> Opaque.NONE);
    }
    return control.running ? control.choose(subject, cases) : Opaque.UNKNOWN;
  }

  private Value loop(Node node, Scope outer) {
    boolean statement = node.name().matches("for|while");
    Scope scope = statement ? outer : outer.inner();
    Items results = Items.of(List.of());
    // Such a loop may search for a free name, and end elsewhere in a rerun.
    boolean searches =
        node.child(2)
            .andBelow()
            .anyMatch(part -> part.form() == Form.RETURN || part.name().equals("break"));
    if (node.name().equals("while")) {

      control.within(
          node,
          () -> {
            control.repeat(() -> whileRound(node, scope, searches));
            return Opaque.NONE;
          });
    } else {
      Items over = Containers.itemsOf(evaluate(node.child(1), scope));
      control.within(
          node,
          () -> {
            control.loop(
                over,
                item ->
                    forRound(
                        node,
                        searches && item.equals(Opaque.DATA) ? Opaque.CHANGING : item,
                        scope,
                        results));
            return Opaque.NONE;
          });
    }
    if (node.children().size() > 3 && control.running) {
      control.maybe(() -> evaluate(node.child(3), scope));
    }
    if (!node.name().equals("dict")) {
      return results;
    }
    Entries map = Entries.of(Map.of());
    containers.putAll(map.slots(), results);
    return map;
  }

  private void whileRound(Node loop, Scope scope, boolean searches) {
    Value condition = evaluate(loop.child(1), scope);
    control.roundsChange |= searches || Text.of(condition).changing();
    evaluate(loop.child(2), scope);
  }

  /** A comprehension's body is a list of what the round adds. */
  private void forRound(Node loop, Value item, Scope scope, Items results) {
    bind(loop.child(0), item, scope);
    Value value = evaluate(loop.child(2), scope);
    if (!loop.name().equals("for")) {
      containers.extend(results, value);
    }
  }

  /** A context manager of the script's own may catch an error, and let the script go on. */
  private Value with(Node node, Scope scope) {
    boolean plain = true;
    for (Node item : node.child(0).children()) {
      boolean named = item.form() == Form.ASSIGN;
      Value manager = evaluate(named ? item.child(1) : item, scope);
      plain &= manager instanceof Opaque;
      if (named) {
        bind(item.child(0), calls.enter(manager, control.site(item, scope.file)), scope);
      }
    }
    if (plain) {
      return evaluate(node.child(1), scope);
    }
    Memory.Mark start = memory.mark();
    Value value = control.within(node, () -> evaluate(node.child(1), scope));
    memory.stopAnywhereSince(start);
    control.running = true;
    return value;
  }

  private Value handler(Node node, Scope scope) {
    node.children().stream()
        .filter(part -> part.form() == Form.KEYWORD)
        .forEach(error -> scope.set(error.name(), Opaque.CHANGING));
    return evaluate(node.child(0), scope);
  }
}
