package dev.gluetriage.script;

import dev.gluetriage.script.Memory.Mark;
import dev.gluetriage.script.Memory.Slot;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Follows code that may or may not run, or may run many times. Afterwards each variable holds all
 * that it could hold.
 */
final class ControlFlow {
  /** So many rounds of a loop are followed one by one. One more stands for all the others. */
  static final int MAX_ROUNDS = 12;

  private final Memory memory;
  private final Steps steps;

  /** False after a return, a raise, a break or an exit, until the paths meet again. */
  boolean running = true;

  /** Counts the returns, breaks and continues of the function that is being followed. */
  int jumps;

  /** Counts the exits that let the run succeed. */
  int cleanExits;

  /** The calls that led here, outermost first. */
  List<Site> callers = List.of();

  /** As {@link Site#enclosing}. */
  List<Node> enclosing = List.of();

  /** How many loops and callbacks are around here of which one round stands for many. */
  int repeating;

  /** Whether a rerun may go round a loop around here more or less often. */
  boolean roundsChange;

  private int loopJumps;
  private String leftBy = "";

  ControlFlow(Memory memory, Steps steps) {
    this.memory = memory;
    this.steps = steps;
  }

  Site site(Node node, SourceFile file) {
    Node named = node.form() == Node.Form.CALL && !node.children().isEmpty() ? node.child(0) : node;
    int position =
        named.form() == Node.Form.ATTRIBUTE ? named.end() - named.name().length() : node.start();
    return new Site(file, node, position, callers, enclosing);
  }

  Value within(Node around, Supplier<Value> work) {
    List<Node> outer = enclosing;
    enclosing = Lists.plus(outer, around);
    Value value = work.get();
    enclosing = outer;
    return value;
  }

  void runWithin(Node around, Runnable work) {
    within(around, givingNothing(work));
  }

  private static Supplier<Value> givingNothing(Runnable work) {
    return () -> {
      work.run();
      return Opaque.NONE;
    };
  }

  /** Takes "return", "break" or "continue". */
  void jump(String by) {
    jumps++;
    loopJumps += by.equals("return") ? 0 : 1;
    leftBy = by;
    running = false;
  }

  /** A raise or an exit. */
  void end(Site site) {
    if (fails(site.node())) {
      steps.add(Operation.FAIL, "raise", site, List.of());
    } else {
      cleanExits++;
      leftBy = "exit";
    }
    running = false;
  }

  /** False if the status is plainly 0. */
  private static boolean fails(Node ending) {
    if (ending.form() == Node.Form.RAISE) {
      Node raised = ending.children().isEmpty() ? ending : ending.child(0);
      return !raised.name().equals("SystemExit")
          && (!raised.callee().equals("SystemExit") || fails(raised));
    }
    return ending.children().size() > 1
        && !(ending.child(1).form() == Node.Form.CONSTANT
            && ending.child(1).name().matches("0|None"));
  }

  /** Exactly one of the branches runs, and the condition decides which. */
  Value choose(Value condition, List<Supplier<Value>> branches) {
    if (!Values.mayChange(Stream.of(condition))) {
      return oneOf(branches, () -> false);
    }
    int start = steps.all.size();
    List<List<Step>> made = new ArrayList<>();
    Value value =
        oneOf(
            branches.stream().map(branch -> notingSteps(branch, start, made)).toList(), () -> true);
    steps.chosenAmong(made);
    Steps.setByChoice(steps.since(start));
    return value;
  }

  /** A branch that fails the run is left out. */
  private Supplier<Value> notingSteps(Supplier<Value> branch, int start, List<List<Step>> made) {
    return () -> {
      int known = steps.all.size();
      int left = jumps + cleanExits;
      Value value = branch.get();
      if (running || jumps + cleanExits != left) {
        made.add(steps.since(known));
        if (!running && steps.since(known).stream().anyMatch(Step::writesRows)) {
          steps.waysOut.add(new Steps.WayOut(leftBy, start, steps.since(known)));
        }
      }
      return value;
    };
  }

  /** Takes the branches, and whether a rerun may take another, which is asked after them. */
  private Value oneOf(List<Supplier<Value>> branches, BooleanSupplier changing) {
    if (branches.size() == 1) {
      return branches.get(0).get();
    }
    int jumpsBefore = jumps;
    List<Map<Slot, Value>> outcomes = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (Supplier<Value> branch : branches) {
      Mark start = memory.mark();
      running = true;
      Value value = branch.get();
      Map<Slot, Value> outcome = memory.undo(start);
      if (running) {
        outcomes.add(outcome);
        values.add(value);
      }
    }
    boolean changes = changing.getAsBoolean();
    memory.merge(outcomes, changes);
    memory.changingJumps += changes && jumps != jumpsBefore ? 1 : 0;
    running = !outcomes.isEmpty();
    return changes ? Values.chosen(values) : Values.either(values);
  }

  /** Follows the work with each thing that the value may be. */
  Value withEach(Value value, Function<Value, Value> work) {
    return choose(
        value.options().contains(Opaque.CHANGING)
                && value.options().stream().anyMatch(Value.Code.class::isInstance)
            ? Opaque.CHANGING
            : Opaque.NONE,
        value.options().stream().<Supplier<Value>>map(option -> () -> work.apply(option)).toList());
  }

  /** Follows a loop's body for each item. */
  void loop(Items over, Consumer<Value> body) {
    Mark start = memory.mark();
    int known = steps.all.size();
    int outerJumps = loopJumps;
    List<Value> rest = new ArrayList<>();
    int rounds = 0;
    for (Map.Entry<String, Value> item : List.copyOf(over.slots().all().entrySet())) {
      Value value = item.getValue();
      if (item.getKey().equals(Text.HOLE) || ++rounds > MAX_ROUNDS) {
        rest.add(value.present());
      } else if (running && value.mayBeAbsent()) {
        maybe(() -> round(() -> body.accept(value.present())));
      } else if (running) {
        round(() -> body.accept(value));
      }
    }
    if (running && !rest.isEmpty()) {
      repeat(
          () -> {
            roundsChange |= over.mayChangeInLength();
            body.accept(Values.either(rest));
          });
    }
    steps.rejoin("break", known);
    if (loopJumps != outerJumps) {
      memory.stopAnywhereSince(start);
      running = true;
    }
    loopJumps = outerJumps;
  }

  /**
   * Follows a body that runs any number of times. If a round leaves something for the next, as
   * {@code mode = "append"} does, it is followed again, until nothing new comes of it.
   */
  void repeat(Runnable body) {
    Mark outer = memory.repeatingSince;
    Mark start = memory.mark();
    int outerJumps = loopJumps;
    boolean outerRoundsChange = roundsChange;
    memory.repeatingSince = start;
    int known = steps.all.size();
    repeating++;
    Set<Slot> ownVariables = new HashSet<>();
    boolean again = true;
    for (int pass = 0; again; pass++) {
      Mark before = memory.mark();
      maybe(() -> round(body), () -> roundsChange);
      again = false;
      for (Map.Entry<Slot, Value> old : memory.before(before).entrySet()) {
        Slot slot = old.getKey();
        if (slot.owner().variables && old.getValue().equals(Opaque.ABSENT)) {
          ownVariables.add(slot);
        }
        if (start.hadMade(slot.owner())
            && !ownVariables.contains(slot)
            && !Values.covers(old.getValue(), slot.value())) {
          again = true;
          if (pass > 0) {
            memory.maySet(slot.owner(), slot.name(), Values.madeOf(Stream.of(slot.value())));
          }
        }
      }
    }
    steps.since(known).stream()
        .filter(step -> step.loop == null && !enclosing.isEmpty())
        .forEach(step -> step.loop = enclosing.get(enclosing.size() - 1));
    steps.rejoin("break", known);
    repeating--;
    roundsChange = outerRoundsChange;
    memory.repeatingSince = outer;
    loopJumps = outerJumps;
  }

  /** Takes a TRY, and how to follow its body and each of its handlers. */
  Value attempt(Node statement, Function<Node, Value> follow) {
    Mark start = memory.mark();
    List<Supplier<Value>> ways = new ArrayList<>();
    int known = steps.all.size();
    Value value = within(statement, () -> follow.apply(statement.child(0)));
    boolean finished = running;
    // What asks Spark or a service may fail in one run and not in the next.
    boolean asks = steps.since(known).stream().anyMatch(step -> step.operation() != Operation.LOG);
    Map<Slot, Value> afterBody = memory.undo(start);
    ways.add(
        () -> {
          memory.merge(List.of(afterBody), false);
          running = finished;
          clauses(statement, "else").forEach(clause -> clause(clause, follow));
          return value;
        });
    clauses(statement, "except").forEach(handler -> ways.add(() -> handle(handler, start, follow)));
    Value result = oneOf(ways, () -> asks);
    clauses(statement, "finally").forEach(clause -> cleanUp(clause, start, follow));
    return result;
  }

  private Value handle(Node handler, Mark start, Function<Node, Value> follow) {
    memory.stopAnywhereSince(start);
    int left = jumps + cleanExits;
    Value value = clause(handler, follow);
    if (running || jumps + cleanExits != left) {
      steps.carryOn.add(handler);
    }
    return value;
  }

  private void cleanUp(Node clause, Mark start, Function<Node, Value> follow) {
    boolean goesOn = running;
    Map<Slot, Value> afterTry = memory.undo(start);
    Mark undone = memory.mark();
    memory.stopAnywhereSince(start);
    Mark blurred = memory.mark();
    running = true;
    int left = jumps + cleanExits;
    clause(clause, follow);
    if (jumps + cleanExits != left) {
      steps.carryOn.add(clause);
      if (!running) {
        steps.dropErrors.add(clause);
      }
    }
    // The clause sees all that an error may have left. The code after it sees no error.
    Set<Slot> setByClause = memory.before(blurred).keySet();
    memory.before(undone).forEach(afterTry::putIfAbsent);
    afterTry.keySet().removeAll(setByClause);
    memory.merge(List.of(afterTry), false);
    running &= goesOn;
  }

  private Value clause(Node clause, Function<Node, Value> follow) {
    return running ? within(clause, () -> follow.apply(clause)) : Opaque.UNKNOWN;
  }

  private static Stream<Node> clauses(Node statement, String name) {
    return statement.childrenFrom(1).filter(clause -> clause.name().equals(name));
  }

  private void round(Runnable body) {
    Mark start = memory.mark();
    int before = loopJumps;
    int known = steps.all.size();
    body.run();
    steps.rejoin("continue", known);
    if (loopJumps != before) {
      memory.stopAnywhereSince(start);
      running = true;
    }
  }

  void maybe(Runnable work) {
    maybe(work, () -> false);
  }

  private void maybe(Runnable work, BooleanSupplier changing) {
    oneOf(List.of(givingNothing(work), () -> Opaque.NONE), changing);
  }
}
