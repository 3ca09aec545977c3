package dev.gluetriage.script;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.JoinType;
import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Items;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.ReaderOrWriter;
import dev.gluetriage.script.Value.Text;
import dev.gluetriage.support.Clip;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a call does when the function is not the script's own. */
final class Libraries {
  /** Only a DataFrame has these, so whatever they are called on is one. */
  private static final Pattern OF_FRAMES =
      Pattern.compile(
          "withColumn\\w*+|groupBy|crossJoin|dropDuplicates|repartition|toDF|selectExpr|create\\w*TempView|toPandas|unionByName");

  /** These are a DataFrame's too, unless their owner comes from one of {@link #NOT_SPARK}. */
  private static final Pattern MOSTLY_OF_FRAMES =
      Pattern.compile("collect(?:AsList|AsMap)?|limit|hint|agg|select");

  private static final Pattern NOT_SPARK =
      Pattern.compile("(?:gc|select|pandas|pd|polars|pl|sqlalchemy|bs4)\\b.*");
  private static final Pattern BROADCAST =
      Pattern.compile("(?:(?:.*\\.)?(?:functions|s?[fF])\\.)?broadcast");

  private static final Pattern LOGS =
      Pattern.compile(
          "(?i)(?:.*log\\w*+(?:\\(\\))?\\.(?:debug|info|warn(?:ing)?|error|exception|critical))|print(?:ln)?");
  private static final Pattern INERT =
      Pattern.compile(
          "(?:pyspark|F|f|functions|Window|datetime|os\\.path|logging|json|math|re)\\..*|\\w*+|<udf>.*|(?:\\(\\))?\\..*");
  private static final int MAX_PATH = 200;

  /** Calls one of the script's functions on a library's behalf. */
  interface CallBack {
    Value call(Code function, List<Value> arguments, Site site);
  }

  private final Steps steps;
  private final Map<String, String> arguments;
  private final CallBack callBack;
  private final Frames frames;
  private final Storage storage;

  Libraries(Steps steps, Map<String, String> arguments, CallBack callBack) {
    this.steps = steps;
    this.arguments = arguments;
    this.callBack = callBack;
    this.frames = new Frames(steps, callBack);
    this.storage = new Storage(steps, callBack);
  }

  Value attribute(Value owner, Call name) {
    if (owner instanceof Opaque opaque) {
      if (name.site().file().isScala() && name.method().equals("collect")) {
        return method(owner, name);
      }
      return switch (name.method()) {
        case "read", "readStream" -> new ReaderOrWriter(null, Map.of());
        case "write", "writeStream" -> frames.method(unknownFrame(name), name);
        default ->
            new Opaque(
                Clip.to(MAX_PATH, opaque.path() + "." + name.method()),
                opaque.columns(),
                opaque.equated(),
                opaque.effects());
      };
    }
    return owner instanceof Frame frame ? frames.attribute(frame, name) : method(owner, name);
  }

  Value method(Value owner, Call call) {
    if (owner instanceof Frame frame) {
      return frames.method(frame, call);
    } else if (owner instanceof ReaderOrWriter builder) {
      return storage.method(builder, call);
    } else if (owner instanceof Text text) {
      return Texts.method(text, call);
    } else if (owner instanceof Entries map) {
      return Containers.method(map, call);
    } else if (owner instanceof Items list) {
      return call.values().anyMatch(Code.class::isInstance)
          ? overItems(list, call)
          : Containers.method(list, call);
    }
    Opaque opaque = owner instanceof Opaque known ? known : Opaque.UNKNOWN;
    boolean onAFrame =
        OF_FRAMES.matcher(call.method()).matches()
            || (MOSTLY_OF_FRAMES.matcher(call.method()).matches()
                && !NOT_SPARK.matcher(opaque.path()).matches())
            || (call.method().equals("coalesce") && call.text(0, "numPartitions").matches("\\d++"))
            || (call.method().equals("join") && call.argument(0).orElse(null) instanceof Frame);
    return onAFrame
        ? frames.method(unknownFrame(call), call)
        : library(opaque, Clip.to(MAX_PATH, opaque.path() + "." + call.method()), call);
  }

  /** A call by a plain name, or of what another call gave. */
  Value function(Value callee, Call call) {
    if (callee instanceof Opaque opaque) {
      Call named =
          new Call(
              opaque.path().replaceFirst(".*\\.", ""),
              call.positional(),
              call.named(),
              call.site());
      return library(opaque, opaque.path(), named);
    }
    // Scala looks a key or a column up with round brackets.
    return Containers.index(callee, call.argument(0).orElse(Opaque.UNKNOWN));
  }

  private Value library(Opaque owner, String path, Call call) {
    Value first = call.argument(0).orElse(Opaque.UNKNOWN);
    if (LOGS.matcher(path).matches()) {
      List<Value> values = call.positional();
      steps.add(Operation.LOG, call, List.of()).target =
          path.startsWith("print")
              ? Text.of(first).text()
              : Texts.filled(Text.of(first), values.stream().skip(1).toList(), Map.of()).text();
      return Opaque.UNKNOWN;
    }
    if (BROADCAST.matcher(path).matches() && call.frames().isEmpty()) {
      return new Frame(steps.add(Operation.BROADCAST, call, List.of(unknownFrame(call).step())));
    }
    return switch (call.method()) {
      case "getResolvedOptions" ->
          Containers.entries(
              arguments.entrySet().stream()
                  .<Value>flatMap(
                      entry ->
                          Stream.of(
                              Text.of(entry.getKey().replaceFirst("^--", "")),
                              Text.of(entry.getValue())))
                  .toList());
      case "sql" ->
          new Frame(
              SqlQuery.read(
                  Text.of(call.argument(0, "sqlQuery").orElse(Opaque.UNKNOWN)),
                  call.site(),
                  steps));
      case "table" -> new Frame(steps.table(call.text(0), call.site()));
      case "udf", "pandas_udf" -> Opaque.at(Columns.UDF);
      case "Seq", "List", "Array", "list", "tuple", "sorted", "set" ->
          call.positional().size() == 1 && first instanceof Opaque
              ? first
              : Containers.items(call.values());
      case "Map", "dict", "JsonOptions" ->
          first instanceof Entries
              ? first
              : call.named().isEmpty()
                  ? Containers.entries(call.values().toList())
                  : new Entries(call.named());
      case "enumerate" ->
          first instanceof Items
              ? Containers.items(
                  first.spread().map(item -> new Items(List.of(Opaque.UNKNOWN, item))))
              : Opaque.UNKNOWN;
      case "str", "dedent" -> first instanceof Text ? first : Opaque.UNKNOWN;
      case "range", "createDataFrame", "parallelize" ->
          path.contains(".")
              ? new Frame(steps.add(Operation.UNKNOWN, call, call.frames()))
              : Opaque.UNKNOWN;
      default ->
          storage
              .glue(path, call)
              .orElseGet(
                  () ->
                      call.frames().isEmpty()
                          ? withoutFrames(owner, path, call)
                          : withFrames(path, call));
    };
  }

  private Value withFrames(String path, Call call) {
    List<Step> inputs = call.frames();
    if (call.method().equals("broadcast")) {
      return new Frame(steps.add(Operation.BROADCAST, call, inputs));
    }
    if (path.endsWith("Join.apply") && inputs.size() == 2) {
      Step join = steps.add(Operation.JOIN, call, inputs);
      join.joinType = JoinType.INNER;
      join.keys =
          Call.bare(
              Stream.of(call.argument(2, "keys1"), call.argument(3, "keys2"))
                  .flatMap(Optional::stream)
                  .flatMap(keys -> keys.names().stream())
                  .toList());
      return new Frame(join);
    }
    if (call.method().equals("reduce")) {
      Value items = call.argument(1).orElse(Opaque.UNKNOWN);
      return call.argument(0).orElse(null) instanceof Code function
          ? fold(function, call.argument(2).orElse(null), items, call.site())
          : new Frame(steps.add(Operation.UNION, call, inputs));
    }
    Optional<Code> function =
        call.values().filter(Code.class::isInstance).map(Code.class::cast).findFirst();
    if (function.isPresent() && !call.method().equals("apply")) {
      return callBack.call(function.get(), List.of(new Frame(inputs.get(0))), call.site());
    }
    boolean ofGlue = call.method().matches("apply|fromDF|DynamicFrame");
    return new Frame(steps.add(ofGlue ? Operation.NARROW : Operation.UNKNOWN, call, inputs));
  }

  private Value withoutFrames(Opaque owner, String path, Call call) {
    for (Value argument : call.positional()) {
      if (argument instanceof Code function && function.node().form() == Node.Form.FUNCTION) {
        List<Value> rest =
            call.positional().stream().skip(call.positional().indexOf(argument) + 1L).toList();
        return call.method().equals("map") && rest.size() == 1 && rest.get(0) instanceof Items list
            ? overItems(list, call)
            : callBack.call(function, rest, call.site());
      }
    }
    Opaque result = Columns.call(owner, call, Clip.to(MAX_PATH, path + "()"));
    // The name of a boto3 client's service passes for a column.
    if (!INERT.matcher(path).matches()
        && (owner.columns().isEmpty() || path.startsWith("boto3."))) {
      steps.add(Operation.CALL, path, call.site(), List.of()).options = call.all();
    }
    return result;
  }

  /** map, foreach and their kin. */
  private Value overItems(Items list, Call call) {
    Code function =
        call.values()
            .filter(Code.class::isInstance)
            .map(Code.class::cast)
            .findFirst()
            .orElseThrow();
    return call.method().startsWith("reduce")
        ? fold(function, null, list, call.site())
        : Containers.items(
            Containers.rounds(list, 12).stream()
                .map(item -> callBack.call(function, List.of(item), call.site())));
  }

  private Value fold(Code function, @Nullable Value start, Value items, Site site) {
    List<Value> rounds = Containers.rounds(items, 12);
    Value result = requireNonNullElse(start, rounds.get(0));
    for (Value item : rounds.subList(start == null && rounds.size() > 1 ? 1 : 0, rounds.size())) {
      result = callBack.call(function, List.of(result, item), site);
    }
    return result;
  }

  private Frame unknownFrame(Call call) {
    return new Frame(steps.add(Operation.UNKNOWN, call, List.of()));
  }
}
