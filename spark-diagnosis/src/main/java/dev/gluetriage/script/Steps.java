package dev.gluetriage.script;

import static java.util.stream.Collectors.toSet;

import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What has been found so far in following a script. */
final class Steps {
  private static final int MAX_STEPS = 30_000;
  private static final List<String> STRUCT_MAKERS = List.of("struct", "named_struct", "withField");

  /** A branch of a changing condition that writes rows, and leaves by a jump or an exit. */
  record WayOut(String by, int start, List<Step> made) {}

  final List<WayOut> waysOut = new ArrayList<>();
  final List<Step> all = new ArrayList<>();
  final List<SourceFile> files = new ArrayList<>();
  final Map<String, Step> views = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The names of the libraries' functions and methods that are called, in code or in SQL. */
  final Set<String> called = new HashSet<>();

  /** Each holds a table and the path that the script gives it. */
  final List<List<Location>> samePlaces = new ArrayList<>();

  /** Those of the frames that have been written, which a later read may bring back. */
  ChangingColumns stored = ChangingColumns.NONE;

  /** Whether SQL can call a function of the script's whose result may change. */
  boolean changingUdf;

  /** Whether {@link Configuration} has decided a condition. */
  boolean trustsConfiguration;

  /** Counts the expressions whose value may be different in a rerun. */
  int changingValues;

  /** The handlers after which the script may go on, or end as a success. */
  final Set<Node> carryOn = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The finally clauses that always return, or leave in another way that drops an error. */
  final Set<Node> dropErrors = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The calls that may take an error out of a future. */
  final List<Site> futureReads = new ArrayList<>();

  final IdentityHashMap<Node, Flow.Assignment> assignments = new IdentityHashMap<>();

  /** By the script's line. */
  final Map<Integer, Progress.Visits> visits = new HashMap<>();

  /** How many steps the run itself leads to. Later ones are in functions that it never calls. */
  int ofRun = Integer.MAX_VALUE;

  final Budget budget;
  private final IdentityHashMap<Value, Frame> merged = new IdentityHashMap<>();

  Steps(Budget budget) {
    this.budget = budget;
  }

  Step add(Operation operation, String method, Site site, List<Step> inputs) {
    budget.spend(all.size() < MAX_STEPS ? 1 : Integer.MAX_VALUE);
    Step step = new Step(operation, method, site, inputs);
    step.changing =
        inputs.stream()
            .map(input -> input.changing)
            .reduce(
                changingUdf
                    ? ChangingColumns.ALL
                    : operation == Operation.READ ? stored : ChangingColumns.NONE,
                ChangingColumns::and);
    // A value is not followed into a struct's fields, so it may come out under any name.
    if (step.changing.any() && STRUCT_MAKERS.stream().anyMatch(called::contains)) {
      step.changing = ChangingColumns.ALL;
    }
    all.add(step);
    return step;
  }

  Step add(Operation operation, Call call, List<Step> inputs) {
    boolean shuffles =
        operation == Operation.COALESCE
            && call.arguments().anyMatch(Operators.constant(true)::equals);
    Step step =
        add(shuffles ? Operation.REPARTITION : operation, call.method(), call.site(), inputs);
    step.options = call.all();
    return step;
  }

  /** The first frame that the call is given, or else one that could not be followed. */
  Step frameIn(Call call) {
    return call.frames().stream()
        .findFirst()
        .orElseGet(() -> add(Operation.UNKNOWN, call, List.of()));
  }

  /** Code that could not be followed. */
  Step unknown(String name, Site site) {
    Step step = add(Operation.CALL, name, site, List.of());
    step.sideEffect = SideEffect.UNKNOWN;
    return step;
  }

  /** The view of this name, or else a read of the table. */
  Step table(String name, Site site) {
    Step view = views.get(name);
    if (view != null) {
      return view;
    }
    Step read = add(Operation.READ, "table", site, List.of());
    read.target = name;
    read.reads = List.of(Location.table(Value.Text.of(name)));
    read.options = Map.of("format", Value.Text.of("table"));
    return read;
  }

  /** A frame that the branches set in different ways takes its rows from any of them. */
  Value asOneFrame(Value.OneOf value, Site site) {
    List<Frame> frames = Values.only(Frame.class, Stream.of(value)).toList();
    if (frames.isEmpty()
        || !value.options().stream()
            .allMatch(one -> one instanceof Frame || one instanceof Value.Opaque)) {
      return value;
    }
    List<Step> sources = frames.stream().map(Frame::step).distinct().toList();
    boolean oneType = frames.stream().map(Frame::type).distinct().count() == 1;
    return merged.computeIfAbsent(
        value,
        unused ->
            new Frame(
                sources.size() == 1 ? sources.get(0) : add(Operation.NARROW, "if", site, sources),
                oneType ? frames.get(0).type() : FrameType.UNKNOWN));
  }

  /** Where the branches of a changing condition write rows to different places, a rerun may too. */
  void chosenAmong(List<List<Step>> branches) {
    List<Set<Map.Entry<Location, String>>> targets =
        branches.stream()
            .map(
                made ->
                    made.stream()
                        .filter(Step::writesRows)
                        .flatMap(
                            step -> step.writes.stream().map(to -> Map.entry(to, step.partition)))
                        .collect(toSet()))
            .filter(written -> !written.isEmpty())
            .toList();
    // A branch that only writes more than another is like one that stands alone.
    if (targets.stream().noneMatch(one -> targets.stream().allMatch(one::containsAll))) {
      branches.stream().flatMap(List::stream).forEach(Step::mayWriteElsewhere);
    }
  }

  /** Takes the steps under a changing condition. A rerun may fill their columns in another way. */
  static void setByChoice(List<Step> made) {
    ChangingColumns set = ChangingColumns.NONE;
    for (Step step : made) {
      if (step.method().equals("withColumn")) {
        set = set.with(step.option("0") + step.option("colName"));
      } else if (step.method().equals("select")) {
        set =
            Values.only(Value.Opaque.class, step.options.values().stream().flatMap(Value::each))
                .flatMap(column -> Columns.aliasOf(column).stream())
                .reduce(set, ChangingColumns::with, ChangingColumns::and);
      } else if (step.method().matches("selectExpr|withColumn.+") || !step.selected.isEmpty()) {
        set = ChangingColumns.ALL;
      }
      step.changing = step.changing.and(set);
    }
  }

  List<Step> since(int known) {
    return List.copyOf(all.subList(known, all.size()));
  }

  /** The rest of the function, round, loop or run is the other branch of each such way out. */
  void rejoin(String by, int known) {
    List<WayOut> ended =
        waysOut.stream().filter(way -> way.by.equals(by) && way.start >= known).toList();
    for (WayOut way : ended) {
      budget.spend((all.size() - way.start) / 8);
      List<Step> rest = since(way.start).stream().filter(step -> !way.made.contains(step)).toList();
      chosenAmong(List.of(way.made, rest));
    }
    waysOut.removeAll(ended);
  }

  void samePlace(List<Location> names) {
    if (names.stream().map(Location::isTable).distinct().count() > 1) {
      samePlaces.add(names);
    }
  }

  void assigned(Node statement, FrameType type, boolean repeatedly) {
    assignments.merge(
        statement,
        new Flow.Assignment(type, repeatedly ? Integer.MAX_VALUE : 1),
        Flow.Assignment::and);
  }

  /** The run has got past this statement or call. */
  void passed(Site site) {
    if (site.file().isScript() && ofRun == Integer.MAX_VALUE) {
      int last = site.file().lineAt(site.node().end());
      int first = site.file().lineAt(site.node().start());
      budget.spend((last - first) / 8);
      for (int line = first; line <= last; line++) {
        visits
            .computeIfAbsent(line, unused -> new Progress.Visits())
            .add(all.size(), site.enclosing());
      }
    }
  }

  void endOfRun() {
    rejoin("exit", 0);
    ofRun = all.size();
  }
}
