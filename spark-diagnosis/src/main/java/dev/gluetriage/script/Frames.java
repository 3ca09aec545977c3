package dev.gluetriage.script;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The methods of DataFrames, DynamicFrames and RDDs. */
record Frames(Steps steps, Functions functions, CallBacks callBacks, GlueStorage glue) {
  /** Whether the call shows that its owner, which could not be followed, is a frame. */
  static boolean showsAFrame(Value.Opaque owner, Call call) {
    String method = call.method();
    return KnownCalls.is("frame.only", method)
        || (owner.nature() == Nature.UNKNOWN
            && ((KnownCalls.is("frame.mostly", method)
                    && !KnownCalls.is("frame.namesakes", owner.path()))
                || (method.equals("coalesce") && call.text(0, "numPartitions").matches("\\d++"))
                || (method.equals("join")
                    && (call.value(0) instanceof Frame
                        || call.named().containsKey("on")
                        || call.named().containsKey("how")))));
  }

  Frame unknown(FrameType type, Call call) {
    Step step = steps.add(Operation.UNKNOWN, call, List.of());
    // It may be any of the frames so far.
    steps.budget.spend(steps.all.size() / 64);
    steps.all.forEach(earlier -> step.changing = step.changing.and(earlier.changing));
    return new Frame(step, type);
  }

  /** In Scala it is a call with no brackets, and in Python most often a column. */
  Value attribute(Frame frame, Call name) {
    String word = name.method();
    if (word.matches("write|writeStream")) {
      return SparkStorage.writer(frame.step(), name);
    }
    if (word.matches("sparkSession|sql_ctx|glue_ctx|_sc")) {
      return Opaque.at(word, Nature.SPARK);
    }
    if (word.startsWith("_j")) {
      return Opaque.UNKNOWN;
    }
    return name.site().file().isScala()
            || word.matches("rdd|na|stat")
            || (KnownCalls.is("frame.describes", word) && !word.matches("name|keys"))
        ? method(frame, name)
        : Columns.of(frame, word);
  }

  Value method(Frame frame, Call call) {
    Step input = frame.step();
    String method = call.method();
    if (KnownCalls.is("frame.describes", method)) {
      return Opaque.DATA.changingIf(!method.matches("columns|schema|dtypes"));
    }
    return switch (method) {
      case "na", "stat" -> frame;
      case "rdd" -> new Frame(input, FrameType.RDD);
      case "toDF" -> {
        Step rows =
            call.positional().isEmpty() ? input : steps.add(Operation.NARROW, call, List.of(input));
        rows.changing = rows.equals(input) ? rows.changing : rows.changing.after(call);
        yield new Frame(
            rows, frame.type() == FrameType.STREAM ? frame.type() : FrameType.DATA_FRAME);
      }
      case "write" -> glue.write(input, call);
      case "writeTo" -> SparkStorage.writer(input, call);
      case "col", "apply" -> Columns.of(frame, call.text(0));
      case "join", "crossJoin", "leftOuterJoin", "rightOuterJoin", "fullOuterJoin" ->
          new Frame(join(frame, call), frame.type());
      case "transform" -> transformed(frame, call);
      case "createOrReplaceTempView",
          "createTempView",
          "registerTempTable",
          "createGlobalTempView",
          "createOrReplaceGlobalTempView" -> {
        steps.views.put((method.contains("Global") ? "global_temp." : "") + call.text(0), input);
        yield Opaque.NONE;
      }
      case "select" ->
          SparkCalls.selected(frame, call.value(0, "key")).orElseGet(() -> other(frame, call));
      default -> other(frame, call);
    };
  }

  private Value transformed(Frame frame, Call call) {
    if (!(call.value(0, "func") instanceof Code function)) {
      return other(frame, call);
    }
    List<Value> arguments =
        Stream.concat(Stream.of(frame), call.positional().stream().skip(1)).toList();
    return functions.call(function, new Call("", arguments, call.named(), call.site()));
  }

  private Value other(Frame frame, Call written) {
    boolean filtersInSql =
        written.method().matches("where|filter") && written.value(0) instanceof Text;
    Call call = filtersInSql ? withSqlRead(written) : written;
    Step input = frame.step();
    String method = call.method();
    Call ofColumns = method.equals("selectExpr") ? withSqlRead(call) : call;
    Step before = Columns.applied(input, Columns.combined(ofColumns.values()).effects(), steps);
    boolean grouping = input.operation() == Operation.GROUP && !input.method().equals("agg");
    Operation operation = KnownCalls.operation("frame", method).orElse(Operation.UNKNOWN);
    if (grouping && operation != Operation.UDF && operation != Operation.UNKNOWN) {
      operation = Operation.NARROW;
    } else if (method.equals("hint") && call.text(0).matches("(?i)broadcast(?:join)?|mapjoin")) {
      operation = Operation.BROADCAST;
    }
    boolean changes = callBacks.onRows(() -> callBacks.all(call, Opaque.DATA));
    Step step =
        steps.add(
            operation, call, Stream.concat(Stream.of(before), call.frames().stream()).toList());
    step.changing =
        step.changing.and(
            changes && !method.equals("filter")
                ? ChangingColumns.ALL
                : input.changing.after(ofColumns));
    step.keys = method.equals("agg") ? List.of() : call.columns();
    step.sideEffect = operation == Operation.UNKNOWN ? SideEffect.UNKNOWN : SideEffect.NONE;
    return operation.isAction()
        ? Opaque.CHANGING
        : new Frame(
            step,
            method.equals("getDataFrame") || operation == Operation.UNKNOWN
                ? FrameType.UNKNOWN
                : frame.type());
  }

  private Call withSqlRead(Call call) {
    Stream<Text> items = call.arguments().flatMap(Value::each).map(Text::of);
    return new Call(
        call.method(),
        items.<Value>map(sql -> SqlExpression.read(sql, call.site(), steps)).toList(),
        call.site());
  }

  private Step join(Frame frame, Call call) {
    Step left = frame.step();
    Step right = steps.frameIn(call);
    Step join = steps.add(Operation.JOIN, call, List.of(left, right));
    // A DynamicFrame's join takes both lists of keys before the other frame.
    if (call.value(2, "frame2") instanceof Frame) {
      join.joinedOn(call.columns(0, "paths1", "keys1"), call.columns(1, "paths2", "keys2"));
      return join;
    }
    Optional<Value> on = call.argument(1, "on", "paths1", "keys1", "joinExprs", "usingColumns");
    List<Value> terms = on.stream().flatMap(Value::spread).toList();
    join.keys =
        Call.bare(
            terms.stream()
                .map(term -> term instanceof Opaque condition ? condition.equated() : term.names())
                .flatMap(List::stream)
                .toList());
    if (terms.stream().allMatch(Text.class::isInstance)) {
      join.pairKeys(join.keys, join.keys);
    } else {
      join.pairKeys(namedThrough(left, right, join.keys), namedThrough(right, left, join.keys));
    }
    String type = call.text(2, "how", "joinType");
    // RDDs of pairs are joined on their keys, which the call does not name.
    join.joinType =
        frame.type() == FrameType.RDD || type.contains(Text.HOLE)
            ? null
            : on.isEmpty() ? JoinType.CROSS : JoinType.of(type).orElse(null);
    return join;
  }

  /**
   * The keys that are written as {@code side.key}, or with none such, those that are not the
   * other's.
   */
  private static List<String> namedThrough(Step side, Step other, List<String> keys) {
    List<String> own = keys.stream().filter(side.namedColumns::contains).toList();
    boolean rest = own.isEmpty() && keys.stream().anyMatch(other.namedColumns::contains);
    return rest ? keys.stream().filter(key -> !other.namedColumns.contains(key)).toList() : own;
  }
}
