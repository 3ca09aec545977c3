package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Follows a script. It works out expressions itself, hands on the rest, and runs nothing. */
final class Interpreter implements Evaluator {
  private static final Set<Form> READS = Set.of(Form.NAME, Form.ATTRIBUTE, Form.INDEX, Form.CALL);

  private final Budget budget = new Budget();
  private final Memory memory = new Memory(budget);
  private final Steps steps = new Steps(budget);
  private final ControlFlow control = new ControlFlow(memory, steps);
  private final Containers containers = new Containers(memory);

  private final Functions functions = new Functions(this, control, memory, steps);
  private final Arguments arguments;
  private final Operators operators;
  private final Calls calls;
  private final Assignments assignments;
  private final Statements statements;
  private final ModuleLoader modules;

  Interpreter(Map<String, String> modules, Map<String, String> given, Flow.Trust trust) {
    Configuration configuration = new Configuration(steps, trust == Flow.Trust.CONFIGURATION);
    this.arguments = new Arguments(given, trust == Flow.Trust.ARGUMENTS);
    this.operators = new Operators(containers, arguments, configuration);
    Libraries libraries =
        new Libraries(steps, control, functions, operators, new SqlFiles(modules, steps));
    this.calls = new Calls(this, control, containers, functions, libraries);
    this.assignments = new Assignments(this, control, steps, containers, arguments);
    this.statements =
        new Statements(this, control, steps, containers, functions, calls, operators, assignments);
    this.modules = new ModuleLoader(modules, memory, steps, functions);
  }

  Flow follow(SourceFile script, Function<Flow.Trust, Flow> again) {
    boolean complete = true;
    try {
      functions.runModule(new Scope(script, memory));
      functions.runMain();
      steps.endOfRun();
      functions.runUncalled();
    } catch (Budget.Spent | StackOverflowError tooMuch) {
      complete = false;
    }
    return new Flow(script, steps, complete, modules.unread(), again);
  }

  @Override
  public Value evaluate(Node node, Scope scope) {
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
          case ASSIGN -> assignments.assign(node, scope);
          case GLOBAL -> Assignments.declare(node, scope);
          case RETURN, YIELD, RAISE, JUMP -> statements.leave(node, scope);
          case BLOCK -> statements.block(node, scope);
          case BRANCH -> statements.branch(node, scope);
          case MATCH -> statements.match(node, scope);
          case LOOP -> statements.loop(node, scope);
          case WITH -> statements.with(node, scope);
          case TRY -> control.attempt(node, part -> evaluate(part, scope));
          case HANDLER -> statements.handler(node, scope);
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
        ? Values.forEach(collection, whole -> slice(whole, key))
        : Containers.index(collection, key);
  }

  private static Value slice(Value whole, Value bounds) {
    return whole instanceof Items list
        ? Containers.someOf(list)
        : Arguments.isArgv(whole) ? whole : Containers.index(whole, bounds);
  }

  private Value operator(Node node, Scope scope) {
    // Scala's "+=" adds to a collection, but assigns to a text or a number.
    if (node.name().equals("+=")
        && scope.get(node.child(0).name()).options().stream().anyMatch(Text.class::isInstance)) {
      Node sum = node.made(Form.OPERATOR, "+", node.child(0), node.child(1));
      return assignments.assign(node.made(Form.ASSIGN, "", node.child(0), sum), scope);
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
}
