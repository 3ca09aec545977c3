package dev.gluetriage.script;

import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.ReaderOrWriter;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.script.Value.Udf;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a call does when the function is not the script's own. One that nothing here knows becomes a
 * step whose side effect is unknown.
 */
final class Libraries {
  /** Calls to these never wait, so they are not worth a step. */
  private static final Pattern INSTANT =
      Pattern.compile(
          "(?:datetime|os\\.path|os\\.environ|logging|json|math|re)\\..*|\\w*+(?:\\(\\)\\..*)?|(?:\\(\\))?\\..*");

  private static final Pattern SCALA_PACKAGE =
      Pattern.compile("(?:java|scala|org|com|io)(?:\\.[a-z\\d]++)*+");
  private static final int MAX_PATH = 200;

  private final Steps steps;
  private final ControlFlow control;
  private final Containers containers;
  private final CallBacks callBacks;
  private final Arguments arguments;
  private final Configuration configuration;
  private final Builtins builtins;
  private final Frames frames;
  private final SparkStorage storage;
  private final GlueStorage glue;
  private final OtherStorage otherStorage;
  private final SparkCalls spark;
  private final SqlFiles sqlFiles;

  Libraries(
      Steps steps,
      ControlFlow control,
      Functions functions,
      Operators operators,
      SqlFiles sqlFiles) {
    this.sqlFiles = sqlFiles;
    this.arguments = operators.arguments();
    this.configuration = operators.configuration();
    this.steps = steps;
    this.control = control;
    this.containers = operators.containers();
    this.callBacks = new CallBacks(steps, control, containers, functions);
    this.builtins = new Builtins(containers);
    this.storage = new SparkStorage(steps, containers.memory(), containers, callBacks);
    this.glue = new GlueStorage(steps, containers, storage);
    this.otherStorage = new OtherStorage(steps);
    this.frames = new Frames(steps, functions, callBacks, glue);
    this.spark = new SparkCalls(steps, callBacks);
  }

  /** In Scala, an attribute may be a call with no brackets. */
  Value attribute(Value owner, Call name) {
    boolean scala = name.site().file().isScala();
    if (owner instanceof Frame frame) {
      return frames.attribute(frame, name);
    }
    if (!(owner instanceof Opaque opaque)) {
      // The arguments that argparse gives are kept as a dict, and a member of an enum as its value.
      return scala
          ? method(owner, name)
          : owner instanceof Entries
              ? Containers.index(owner, Text.of(name.method()))
              : name.method().equals("value") ? owner : Values.madeOf(Stream.of(owner));
    }
    if (opaque.nature() == Nature.AWS && name.method().equals("region_name")) {
      return Opaque.DATA;
    }
    if (scala && SCALA_PACKAGE.matcher(opaque.path()).matches()) {
      return KnownCalls.imported(path(opaque, name));
    }
    if (!opaque.nature().isData() && name.method().matches("read(?:Stream)?")) {
      return SparkStorage.reader(name.method());
    }
    if (!opaque.path().startsWith("sys.") && name.method().matches("write(?:Stream)?")) {
      return frames.attribute(frames.unknown(FrameType.DATA_FRAME, name), name);
    }
    if (scala
        && ((opaque.nature() == Nature.UNKNOWN && name.method().matches("[a-z].*"))
            || name.method().matches("commit|mkString"))) {
      return method(owner, name);
    }
    return member(opaque, name).changingIf(Clock.isCalled(name.method(), true));
  }

  Value method(Value owner, Call call) {
    steps.called.add(call.method());
    if (call.method().matches("result|add_done_callback")
        || (call.method().equals("exception") && call.positional().isEmpty())) {
      steps.futureReads.add(call.site());
    }
    if (call.method().matches("!{1,2}|lazyLines|lineStream")) {
      // Scala runs a text or a list as a command.
      return unknown(Opaque.UNKNOWN, call);
    } else if (owner instanceof Frame frame) {
      return frames.method(frame, call);
    } else if (owner instanceof ReaderOrWriter builder) {
      return builder.role() == ReaderOrWriter.Role.GLUE_SINK
          ? glue.sinkMethod(builder, call)
          : storage.method(builder, call);
    } else if (owner instanceof Text text && !call.method().matches("to|until|foreach")) {
      return Texts.method(text, call);
    } else if (owner instanceof Items || owner instanceof Entries) {
      return ofContainer(owner, call);
    }
    Opaque opaque = owner instanceof Opaque known ? known : Values.madeOf(Stream.of(owner));
    return Frames.showsAFrame(opaque, call)
        ? frames.method(frames.unknown(FrameType.DATA_FRAME, call), call)
        : library(member(opaque, call), call);
  }

  /** A call by a plain name, or of what another call gave. */
  Value function(Value callee, Call call) {
    if (callee instanceof Udf udf) {
      boolean changes = callBacks.onRows(udf.function(), call.site());
      return Columns.call(
          Opaque.at(Columns.UDF, Nature.COLUMN).changingIf(changes), call, "", steps);
    }
    if (callee instanceof Opaque opaque) {
      Call named = call.renamed(opaque.path().replaceFirst(".*\\.", ""));
      steps.called.add(named.method());
      return library(opaque, named);
    }
    // Scala looks a key or a column up with round brackets.
    return call.site().file().isScala() && call.values().noneMatch(Code.class::isInstance)
        ? Containers.index(callee, call.value(0))
        : unknown(Opaque.UNKNOWN, call);
  }

  /** The function that a library's decorator makes of the call's one argument. */
  Value decorated(Opaque decorator, Call call) {
    Value function = call.positional().get(0);
    String name = decorator.path().replace("()", "").replaceFirst(".*\\.", "");
    if (name.endsWith("udf")) {
      return new Udf(function);
    }
    if (!decorator.nature().isData()) {
      steps.unknown(name, call.site());
    }
    return function instanceof Code code && !KnownCalls.is("decorators.plain", name)
        ? new Code(code.node(), code.scope(), code.given(), code.named(), true)
        : function;
  }

  private Value ofContainer(Value owner, Call call) {
    if (call.site().file().isScala() && call.values().anyMatch(Code.class::isInstance)) {
      return callBacks.ofScalaCollection(
          owner instanceof Entries map ? Containers.pairsOf(map) : (Items) owner, call);
    }
    callBacks.all(call, Values.madeOf(Stream.of(owner)));
    return (owner instanceof Items list
            ? containers.method(list, call)
            : containers.method((Entries) owner, call))
        .orElseGet(() -> method(Values.madeOf(Stream.of(owner)), call));
  }

  /** Takes the function, with its whole path. */
  private Value library(Opaque function, Call call) {
    String path = function.path();
    if (KnownCalls.is("exits", path)) {
      control.end(call.site());
      return Opaque.UNKNOWN;
    }
    if (KnownCalls.is("logs", path)) {
      List<Value> values = call.positional();
      Text first = Text.of(call.argument(0).orElse(Opaque.DATA));
      steps.add(Operation.LOG, call, List.of()).target =
          path.startsWith("print")
              ? first.text()
              : Text.of(Texts.filled(first, values.stream().skip(1).toList(), Map.of())).text();
      return Opaque.DATA;
    }
    Optional<Value> known =
        arguments
            .parsed(function, call)
            .or(() -> configuration.call(function, call))
            .or(() -> builtins.call(function, call))
            .or(() -> sqlFiles.call(function, call))
            .or(() -> getattr(function, call))
            .or(() -> callBacks.higherOrder(function, call))
            .or(() -> glue.call(path, call))
            .or(() -> spark.call(function, call))
            .or(() -> otherStorage.call(function, call));
    return known.orElseGet(
        () ->
            harmless(function, call)
                .map(nature -> result(arguments.current(function), nature, call))
                .orElseGet(() -> unknown(function, call)));
  }

  private Optional<Value> getattr(Opaque function, Call call) {
    if (!function.path().equals("getattr")) {
      return Optional.empty();
    }
    Value owner = call.value(0);
    // With a name that is not known, it may be any function of a library's.
    return Optional.of(
        owner instanceof Opaque data && data.nature().isData() && !data.path().matches("sys|pandas")
            ? Values.madeOf(call.arguments())
            : Opaque.UNKNOWN);
  }

  /** The nature of its result. Empty if the call is not known to leave everything as it is. */
  private static Optional<Nature> harmless(Opaque function, Call call) {
    String method = call.method();
    boolean asksSpark = KnownCalls.is("spark.queries", method);
    boolean asksAws = KnownCalls.is("aws.queries", method);
    return Optional.ofNullable(
        switch (function.nature()) {
          case COLUMN -> call.frames().isEmpty() ? Nature.COLUMN : null;
          case DATA -> Nature.DATA;
          case REPLY -> asksSpark || KnownCalls.is("reply.methods", method) ? Nature.REPLY : null;
          case SPARK ->
              KnownCalls.is("spark.builders", method)
                  ? Nature.SPARK
                  : asksSpark ? Nature.REPLY : null;
          case AWS ->
              KnownCalls.is("aws.builders", method) ? Nature.AWS : asksAws ? Nature.REPLY : null;
          case UNKNOWN -> null;
        });
  }

  private Value result(Opaque function, Nature usual, Call call) {
    List<Value> given = call.arguments().filter(value -> !(value instanceof Code)).toList();
    List<Value> returned = callBacks.all(call, Values.madeOf(given.stream()));

    arguments.noteType(function.path(), call);
    arguments.noteStore(function.path(), Stream.concat(given.stream(), returned.stream()));
    if (usual != Nature.COLUMN
        && function.columns().isEmpty()
        && !INSTANT.matcher(function.path()).matches()) {
      steps.add(Operation.CALL, function.path(), call.site(), List.of()).options = call.all();
    }
    Nature nature = usual;
    if (usual == Nature.DATA && !KnownCalls.is("gives.data", call.method())) {
      // What went in may come out, as from max() or deepcopy().
      Nature parts = Values.madeOf(Stream.concat(given.stream(), returned.stream())).nature();
      boolean ofColumns =
          given.stream()
              .anyMatch(
                  value -> value instanceof Opaque column && column.nature() == Nature.COLUMN);
      boolean picks =
          parts == Nature.REPLY && call.method().matches("next|iter|max|min|choice|\\w*copy");
      nature = parts == Nature.UNKNOWN || picks ? parts : ofColumns ? Nature.COLUMN : usual;
    }
    Opaque made = Columns.call(function, call, function.path() + "()", steps);

    return made.reached(made.path(), nature);
  }

  private Value unknown(Opaque function, Call call) {
    List<Step> inputs = call.frames();
    Step step =
        inputs.isEmpty()
            ? steps.add(Operation.CALL, call.renamed(function.path()), inputs)
            : steps.add(Operation.UNKNOWN, call, inputs);
    step.sideEffect = SideEffect.UNKNOWN;

    Optional<Value> ofCallBack = callBacks.withWhatFollows(call);
    Opaque made = Columns.call(function, call, function.path() + "()", steps);
    return ofCallBack
        .filter(Frame.class::isInstance)
        .orElse(
            inputs.isEmpty()
                ? made.reached(made.path(), Nature.UNKNOWN)
                : new Frame(step, FrameType.UNKNOWN));
  }

  private static Opaque member(Opaque owner, Call name) {
    String path = path(owner, name);
    return KnownCalls.listed(path).orElseGet(() -> owner.reached(path, owner.nature()));
  }

  private static String path(Opaque owner, Call member) {
    String path = owner.path() + "." + member.method();
    return path.length() <= MAX_PATH ? path : "…" + path.substring(path.length() - MAX_PATH / 2);
  }
}
