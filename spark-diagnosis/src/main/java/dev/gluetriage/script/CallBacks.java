package dev.gluetriage.script;

import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follows the functions that a script hands to a library, for the library to call. */
record CallBacks(Steps steps, ControlFlow control, Containers containers, Functions functions) {
  /** The name of the try statement that stands for a future. */
  static final String FUTURE = "future";

  /** Follows a function that Spark calls on rows. True if it may give others in a rerun. */
  boolean onRows(Value function, Site site) {
    return onRows(() -> with(function, List.of(), Opaque.DATA, site))
        || (function instanceof Opaque library && library.changing());
  }

  /** The rows count as steady, except in the name of what is written. */
  boolean onRows(Runnable follow) {
    int known = steps.all.size();
    int changingValues = steps.changingValues;
    follow.run();
    steps.all.subList(known, steps.all.size()).forEach(Step::mayWriteElsewhere);
    return steps.changingValues != changingValues;
  }

  /** As {@link Functions#callBack}, for anything that may be called. */
  Value with(Value functionOrNot, List<Value> arguments, Value others, Site site) {
    return Values.forEach(
        functionOrNot,
        function -> {
          if (function instanceof Code code) {
            return functions.callBack(code, arguments, others, site);
          }
          if (!(function instanceof Opaque library && library.nature().isData())) {
            steps.unknown(function instanceof Opaque library ? library.path() : "", site);
          }
          return Values.madeOf(Stream.concat(Stream.of(function, others), arguments.stream()));
        });
  }

  /** Follows each function among the arguments, and returns what they give. */
  List<Value> all(Call call, Value parameters) {
    Optional<Value> called =
        call.argument(0, "target", "func", "f")
            .filter(unused -> KnownCalls.is("calls.its.argument", call.method()));
    List<Value> given =
        call.values()
            .flatMap(value -> value.options().stream())
            .filter(
                value ->
                    value instanceof Code
                        ? !call.method().equals("wraps")
                        : called.filter(value::equals).isPresent() && mayRunCode(value))
            .toList();
    return given.stream().map(one -> with(one, List.of(), parameters, call.site())).toList();
  }

  private static boolean mayRunCode(Value value) {
    return value instanceof Value.Members
        || value instanceof Value.OwnClass
        || (value instanceof Opaque library && !library.nature().isData());
  }

  /**
   * For a library that is not known: it may pass on the other arguments, as a retry helper does.
   */
  Optional<Value> withWhatFollows(Call call) {
    List<Value> others =
        call.positional().stream().filter(value -> !(value instanceof Code)).toList();
    return call.values().filter(Code.class::isInstance).toList().stream()
        .map(function -> with(function, others, Opaque.UNKNOWN, call.site()))
        .reduce((earlier, later) -> later);
  }

  /** map, reduce, partial, and the ways to run a function in a thread. Empty for any other call. */
  Optional<Value> higherOrder(Opaque library, Call call) {
    if (!library.nature().isData() && !call.method().equals("reduce")) {
      return Optional.empty();
    }
    Value first = call.value(0, "target");
    List<Value> rest = call.positional().stream().skip(1).toList();
    if (call.method().equals("reduce") && !rest.isEmpty()) {
      return reduce(first, rest, call);
    }
    if (!(first instanceof Code function)) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (call.method()) {
          case "partial" -> function.with(rest, call.withDefaults(function.named()).named());
          case "submit" -> submitted(function, rest, call);
          case "Thread", "Process" ->
              call.named().containsKey("kwargs") ? null : started(function, call);
          case "map", "imap", "imap_unordered", "starmap" ->
              rest.size() == 1 ? pooled(library, function, call) : null;
          default -> null;
        });
  }

  private Value submitted(Code function, List<Value> arguments, Call call) {
    Value named =
        call.named().isEmpty() ? Opaque.ABSENT : Values.madeOf(call.named().values().stream());
    Value result = inFuture(call, () -> with(function, arguments, named, call.site()));
    return result instanceof Frame ? result : Values.madeOf(Stream.of(result));
  }

  private Value started(Code function, Call call) {
    List<Value> arguments = call.argument(-1, "args").stream().flatMap(Value::spread).toList();
    return Values.madeOf(Stream.of(with(function, arguments, Opaque.ABSENT, call.site())));
  }

  /** An executor's map raises an error only to one who reads its results. */
  private Value pooled(Opaque pool, Code function, Call call) {
    Supplier<Value> results = () -> mapped(function, Containers.itemsOf(call.value(1)), call);
    return pool.path().contains("Executor") && isDropped(call.site())
        ? inFuture(call, results)
        : results.get();
  }

  /** Whether the call is a statement of its own, so that nothing reads its result. */
  private static boolean isDropped(Site call) {
    return call.file()
        .root()
        .andBelow()
        .filter(node -> node.form() == Node.Form.BLOCK)
        .anyMatch(block -> block.children().stream().anyMatch(call.node()::is));
  }

  /** A future keeps its function's error, as a try statement around the call would. */
  private Value inFuture(Call call, Supplier<Value> work) {
    Node submit = call.site().node();
    Node handler = new Node(Node.Form.HANDLER, FUTURE, List.of(), submit.start(), submit.start());
    return control.within(submit.made(Node.Form.TRY, FUTURE, submit, handler), work);
  }

  /** foreach, map and their kin. */
  Value ofScalaCollection(Items list, Call call) {
    Code function = (Code) call.values().filter(Code.class::isInstance).findFirst().orElseThrow();
    if (call.method().startsWith("reduce")) {
      return reduce(function, List.of(list), call).orElse(Opaque.UNKNOWN);
    }
    Items results = mapped(function, list, call);
    return call.method().equals("map")
        ? results
        : call.method().matches("filter\\w*+|sort\\w++")
            ? Containers.someOf(list)
            : Values.madeOf(Stream.of(list, results));
  }

  private Items mapped(Code function, Items items, Call call) {
    Function<Value, List<Value>> arguments =
        call.method().equals("starmap") ? item -> item.spread().toList() : List::of;
    return forEach(
        items, function, item -> functions.call(function, given(arguments.apply(item), call)));
  }

  private Items forEach(Items list, Code function, Function<Value, Value> round) {
    Items results = Items.of(List.of());
    control.runWithin(
        function.node(),
        () -> control.loop(list, item -> containers.add(results, round.apply(item))));
    return results;
  }

  /** Takes the items, and then any first value. */
  private Optional<Value> reduce(Value function, List<Value> rest, Call call) {
    if (!(function instanceof Code code)) {
      if (!(function instanceof Opaque method && method.path().matches(".*\\.union\\w*+"))) {
        return Optional.empty();
      }
      Step union = steps.add(Operation.UNION, call, call.frames());
      boolean moves = union.changing.any() && !method.path().endsWith("ByName");
      union.changing = moves ? ChangingColumns.ALL : union.changing;
      return Optional.of(new Frame(union, FrameType.DATA_FRAME));
    }
    Items items = Containers.itemsOf(rest.get(0));
    List<Value> all = items.items();
    boolean fromFirst = rest.size() == 1 && !all.isEmpty();
    Items total = Items.of(List.of(fromFirst ? all.get(0) : rest.get(rest.size() - 1)));
    forEach(
        fromFirst && items.isExact() ? Items.of(all.subList(1, all.size())) : items,
        code,
        item -> {
          Value next = functions.call(code, given(List.of(total.items().get(0), item), call));
          containers.assign(total, Value.Text.of("0"), next);
          return Opaque.DATA;
        });
    return Optional.of(total.items().get(0));
  }

  private Call given(List<Value> arguments, Call call) {
    return new Call("", arguments, control.site(call.site().node(), call.site().file()));
  }
}
