package dev.gluetriage.script;

import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The calls on a session, a context or one of Glue's transforms that give or take a frame. */
record SparkCalls(Steps steps, CallBacks callBacks) {
  private static final Pattern BROADCAST =
      Pattern.compile("(?:(?:.*\\.)?(?:functions|s?[fF])\\.)?broadcast");

  /** Empty for any other call. */
  Optional<Value> call(Opaque function, Call call) {
    String path = function.path();
    List<Step> inputs = call.frames();
    if (BROADCAST.matcher(path).matches()
        || (call.method().equals("broadcast") && !inputs.isEmpty())) {
      return Optional.of(frame(Operation.BROADCAST, call, List.of(steps.frameIn(call))));
    }
    if (call.method().matches("(?:pandas_)?udf")
        && !call.site().node().children().isEmpty()
        && function.nature() != Nature.SPARK) {
      // With only a type, it is a decorator.
      return Optional.of(
          call.argument(0, "f")
              .filter(
                  first ->
                      !(first instanceof Text)
                          && !(first instanceof Opaque type && type.nature() == Nature.COLUMN))
              .<Value>map(Value.Udf::new)
              .orElse(function));
    }
    if (function.nature().isData() || function.nature() == Nature.AWS) {
      return Optional.empty();
    }
    String owner =
        path.replaceFirst("(?:\\(\\))?\\.(?:apply|process_rows)$", "").replaceFirst(".*\\.", "");
    if (KnownCalls.is("glue.transforms", owner) && !owner.equals(call.method())) {
      return selected(call.value(0, "dfc"), call.value(1, "key"))
          .filter(unused -> owner.equals("SelectFromCollection"))
          .or(() -> Optional.of(transform(owner, call)));
    }
    return Optional.ofNullable(
        switch (call.method()) {
          case "sql" -> anySql(call.value(0, "sqlQuery"), call);
          case "table" -> table(call);
          case "textFile", "wholeTextFiles", "binaryFiles" -> textFiles(call);
          case "range", "createDataFrame" -> new Frame(made(call), FrameType.DATA_FRAME);
          case "parallelize", "emptyRDD" -> new Frame(made(call), FrameType.RDD);
          case "fromDF",
              "DynamicFrame",
              "DynamicFrameCollection",
              "from_rdd",
              "create_dynamic_frame_from_rdd" ->
              new Frame(
                  steps.add(inputs.isEmpty() ? Operation.UNKNOWN : Operation.NARROW, call, inputs),
                  FrameType.DYNAMIC_FRAME);
          case "add_ingestion_time_columns" -> {
            Frame stamped = frame(Operation.NARROW, call, inputs);
            stamped.step().changing = ChangingColumns.ALL;
            yield stamped;
          }
          case "forPath", "forName" -> SparkStorage.deltaTable(call);
          case "forEachBatch" ->
              callBacks.with(
                  call.value(1, "batch_function"),
                  List.of(frame(Operation.NARROW, call, inputs)),
                  Opaque.CHANGING,
                  call.site());
          case "register", "registerFunction" -> register(call);
          case "commit" ->
              path.matches("(?:.*\\.)?Job(?:\\(\\))?\\.commit") ? commit(path, call) : null;
          default -> null;
        });
  }

  private Step made(Call call) {
    Step step = steps.add(Operation.UNKNOWN, call, call.frames());
    step.changing = step.changing.after(call);
    return step;
  }

  /** Where a rerun may choose another of the statements, it may write elsewhere. */
  private Value anySql(Value statements, Call call) {
    int known = steps.all.size();
    Value rows = Values.forEach(statements, sql -> sql(sql, call));
    if (Values.mayChange(Stream.of(statements)) && statements.options().size() > 1) {
      steps.chosenAmong(steps.since(known).stream().map(List::of).toList());
    }
    return rows;
  }

  private Value sql(Value statement, Call call) {
    // Frames that are passed by name stand in the statement as "{name}".
    call.named()
        .forEach(
            (name, value) -> {
              if (value instanceof Frame frame) {
                steps.views.put("{" + name + "}", frame.step());
              }
            });
    Text sql = Text.of(statement);
    // Spark fills in the other arguments, and "${name}" from settings that are not followed.
    boolean changing =
        sql.text().contains("${")
            || Values.mayChange(call.arguments().filter(value -> !(value instanceof Frame)));
    return new Frame(
        SqlStatement.read(new Text(sql.text(), sql.origins(), changing), call.site(), steps),
        FrameType.DATA_FRAME);
  }

  private Value table(Call call) {
    return Values.forEach(
        call.value(0, "tableName"),
        name -> new Frame(steps.table(Text.of(name).text(), call.site()), FrameType.DATA_FRAME));
  }

  private Value textFiles(Call call) {
    Step read = steps.add(Operation.READ, call, List.of());
    read.target = call.text(0);
    read.reads = Location.namesIn(call.value(0)).map(Location::path).toList();
    return new Frame(read, FrameType.RDD);
  }

  private Value register(Call call) {
    Value function = call.value(1, "f");
    steps.add(Operation.CALL, Step.REGISTER, call.site(), List.of()).target = call.text(0, "name");
    steps.changingUdf |=
        callBacks.onRows(
            function instanceof Value.Udf udf ? udf.function() : function, call.site());
    return function instanceof Value.Udf ? function : new Value.Udf(function);
  }

  private Value commit(String path, Call call) {
    steps.add(Operation.CALL, path, call.site(), List.of()).sideEffect =
        SideEffect.COMMITS_BOOKMARK;
    return Opaque.NONE;
  }

  /** The frame under this key, if the other is a collection that the script has put together. */
  static Optional<Value> selected(Value collection, Value key) {
    return collection instanceof Frame frames
            && frames.step().method().equals("DynamicFrameCollection")
            && frames.step().options.get("0") instanceof Value.Entries byKey
            && Containers.index(byKey, key) instanceof Frame one
        ? Optional.of(one)
        : Optional.empty();
  }

  private Value transform(String name, Call call) {
    List<Step> inputs = call.frames();
    Value function = call.argument(1, "f", "callable").orElse(Opaque.DATA);
    boolean changes = name.matches("Map|Filter") && callBacks.onRows(function, call.site());
    if (name.matches("FlatMap|MapToCollection")) {
      callBacks.with(function, List.of(), Opaque.UNKNOWN, call.site());
      changes = true;
    }
    Operation operation =
        KnownCalls.operation("transform", name)
            .orElse(inputs.isEmpty() ? Operation.UNKNOWN : Operation.NARROW);
    if (operation == Operation.JOIN) {
      inputs =
          Stream.of(call.value(0, "frame1"), call.value(1, "frame2"))
              .map(side -> steps.frameIn(new Call(name, List.of(side), call.site())))
              .toList();
    }
    Step step = steps.add(operation, call, inputs);
    step.changing =
        changes && !name.equals("Filter")
            ? ChangingColumns.ALL
            : step.changing.after(call.renamed(name));
    if (operation == Operation.JOIN) {
      step.joinedOn(call.columns(2, "keys1"), call.columns(3, "keys2"));
    }
    return new Frame(step, FrameType.DYNAMIC_FRAME);
  }

  private Frame frame(Operation operation, Call call, List<Step> inputs) {
    return new Frame(steps.add(operation, call, inputs), FrameType.DATA_FRAME);
  }
}
