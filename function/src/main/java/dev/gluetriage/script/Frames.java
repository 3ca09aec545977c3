package dev.gluetriage.script;

import dev.gluetriage.evidence.JoinType;
import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.ReaderOrWriter;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The methods of DataFrames, DynamicFrames and RDDs. */
final class Frames {
  private static final Map<String, Operation> OPERATIONS =
      Map.ofEntries(
              Map.entry(Operation.GROUP, "groupBy groupby rollup cube groupByKey reduceByKey agg"),
              Map.entry(Operation.DISTINCT, "distinct dropDuplicates drop_duplicates"),
              Map.entry(Operation.SORT, "orderBy sort"),
              Map.entry(Operation.REPARTITION, "repartition repartitionByRange"),
              Map.entry(Operation.COALESCE, "coalesce"),
              Map.entry(Operation.CACHE, "cache persist"),
              Map.entry(Operation.CHECKPOINT, "checkpoint localCheckpoint"),
              Map.entry(
                  Operation.UNION,
                  "union unionAll unionByName subtract exceptAll except intersect"),
              Map.entry(Operation.LIMIT, "limit"),
              Map.entry(Operation.RANDOM, "sample sampleBy randomSplit"),
              Map.entry(
                  Operation.UDF, "map flatMap mapPartitions mapInPandas applyInPandas mapInArrow"),
              Map.entry(
                  Operation.COLLECT,
                  "collect toPandas collectAsMap collectAsList toLocalIterator toArrow"),
              Map.entry(
                  Operation.ACTION,
                  "count show first head take tail isEmpty foreach foreachPartition approxQuantile"))
          .entrySet()
          .stream()
          .flatMap(
              entry ->
                  Stream.of(entry.getValue().split(" "))
                      .map(method -> Map.entry(method, entry.getKey())))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  private static final Pattern DESCRIBES =
      Pattern.compile(
          "columns|schema|dtypes|printSchema|explain|getNumPartitions|inputFiles|sparkSession");
  private static final Pattern IS_A_FRAME = Pattern.compile("rdd|na|toDF");

  private final Steps steps;
  private final Libraries.CallBack callBack;

  Frames(Steps steps, Libraries.CallBack callBack) {
    this.steps = steps;
    this.callBack = callBack;
  }

  /** In Scala it is a call with no brackets, and in Python most often a column. */
  Value attribute(Frame frame, Call name) {
    return name.site().file().isScala()
            || name.method().matches("write|writeStream|rdd|na")
            || DESCRIBES.matcher(name.method()).matches()
        ? method(frame, name)
        : Columns.of(frame, name.method());
  }

  Value method(Frame frame, Call call) {
    Step input = frame.step();
    String method = call.method();
    if (DESCRIBES.matcher(method).matches()) {
      return Opaque.UNKNOWN;
    }
    if (IS_A_FRAME.matcher(method).matches()) {
      return frame;
    }
    return switch (method) {
      case "write", "writeStream" -> new ReaderOrWriter(input, Map.of());
      case "writeTo" ->
          new ReaderOrWriter(input, Map.of("table", call.argument(0).orElse(Opaque.UNKNOWN)));
      case "col", "apply" -> Columns.of(frame, call.text(0));
      case "join", "crossJoin" -> new Frame(join(input, call));
      case "transform" ->
          call.argument(0, "func").orElse(null) instanceof Code function
              ? callBack.call(
                  function,
                  Stream.concat(Stream.of(frame), call.positional().stream().skip(1)).toList(),
                  call.site())
              : new Frame(steps.add(Operation.UNKNOWN, call, List.of(input)));
      case "createOrReplaceTempView",
          "createTempView",
          "registerTempTable",
          "createOrReplaceGlobalTempView" -> {
        steps.views.put((method.contains("Global") ? "global_temp." : "") + call.text(0), input);
        yield Opaque.UNKNOWN;
      }
      default -> other(input, call);
    };
  }

  private Value other(Step input, Call call) {
    String method = call.method();
    Stream<Value> columns =
        call.values()
            .map(
                value ->
                    method.equals("selectExpr") && value instanceof Text sql
                        ? SqlExpression.read(sql, call.site())
                        : value);
    Step before = Columns.applied(input, Columns.combined("", columns).effects(), steps);
    boolean grouping = input.operation() == Operation.GROUP && !input.method().equals("agg");
    Operation operation = OPERATIONS.getOrDefault(method, Operation.NARROW);
    if (grouping && operation != Operation.UDF) {
      operation = Operation.NARROW;
    } else if (method.equals("hint") && call.text(0).matches("(?i)broadcast(?:join)?|mapjoin")) {
      operation = Operation.BROADCAST;
    }
    Step step =
        steps.add(
            operation, call, Stream.concat(Stream.of(before), call.frames().stream()).toList());
    step.keys = method.equals("agg") ? List.of() : call.columns();
    return operation.isAction() ? Opaque.UNKNOWN : new Frame(step);
  }

  private Step join(Step left, Call call) {
    // A DynamicFrame's join takes both lists of keys before the other frame.
    boolean dynamic = call.argument(2, "frame2").orElse(null) instanceof Frame;
    Step right =
        call.frames().stream()
            .findFirst()
            .orElseGet(() -> steps.add(Operation.UNKNOWN, call, List.of()));
    Step join = steps.add(Operation.JOIN, call, List.of(left, right));
    Optional<Value> on =
        call.argument(dynamic ? 0 : 1, "on", "paths1", "joinExprs", "usingColumns");
    join.keys =
        Call.bare(
            on.stream()
                .flatMap(Value::spread)
                .flatMap(
                    key ->
                        (key instanceof Opaque condition ? condition.equated() : key.names())
                            .stream())
                .toList());
    join.joinType =
        on.isEmpty()
            ? JoinType.CROSS
            : JoinType.of(dynamic ? "" : call.text(2, "how", "joinType")).orElse(null);
    return join;
  }
}
