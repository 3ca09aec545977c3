package dev.gluetriage.script;

import dev.gluetriage.script.Value.Effect;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Spark's columns, their functions and windows. */
final class Columns {
  /** The path of a function that has been made a UDF. */
  static final String UDF = "<udf>";

  private static final String ALIAS = "<as ";
  private static final int MAX_KEPT = 50;

  private Columns() {}

  static Opaque of(Value.Frame frame, String name) {
    frame.step().namedColumns.add(name);
    return Opaque.column(List.of(name));
  }

  static Opaque aliased(Opaque column, String name) {
    return column.reached(ALIAS + name + ">", Nature.COLUMN);
  }

  /** The name that {@code alias} gave it. */
  static Optional<String> aliasOf(Opaque column) {
    return Optional.of(column.path())
        .filter(path -> path.startsWith(ALIAS))
        .map(path -> path.substring(ALIAS.length(), path.lastIndexOf('>')));
  }

  /** What a function, in a DataFrame's code or in SQL, does to its frame. */
  static Optional<Operation> effectOf(String function) {
    return KnownCalls.operation("column", function.toLowerCase(Locale.ROOT));
  }

  static Opaque equal(Value left, Value right) {
    Opaque both = combined(Stream.of(left, right));
    boolean ofTwoColumns =
        Stream.of(left, right)
            .allMatch(side -> side instanceof Opaque column && !column.columns().isEmpty());
    return both.equating(ofTwoColumns ? both.columns() : List.of());
  }

  /** A function of columns, or a method of the first. */
  static Opaque call(Opaque owner, Call call, String path, Steps steps) {
    String method = call.method();
    if (KnownCalls.is("column.window", method)) {
      return window(owner, call);
    }
    if (method.matches("eqNullSafe|equalTo")) {
      return equal(owner, call.value(0));
    }
    if (method.equals("over")) {
      return with(owner, over(call));
    }
    if (method.equals("expr") && call.value(0) instanceof Text sql) {
      return SqlExpression.read(sql, call.site(), steps);
    }
    Stream<Value> arguments =
        call.values()
            .map(
                value ->
                    value instanceof Text text && !KnownCalls.is("column.takes.values", method)
                        ? Opaque.column(Call.bare(List.of(text.text())))
                        : value);
    if (method.matches("col|column") && call.columns().isEmpty() && !call.text(0).endsWith("*")) {
      arguments = Stream.of(Opaque.column(List.of(Text.HOLE)));
    }
    Opaque result =
        combined(Stream.concat(Stream.of(owner), arguments))
            .reached(
                method.matches("alias|as|name") ? ALIAS + call.text(0) + ">" : path, Nature.COLUMN)
            .changingIf(Values.mayChange(call.arguments()) || Clock.isCalled(path, call));
    Optional<Operation> effect =
        owner.path().equals(UDF) ? Optional.of(Operation.UDF) : effectOf(method);
    Site site = call.site();
    return effect
        .map(does -> with(result, new Effect(does, method, site, result.columns(), site)))
        .orElse(result);
  }

  private static Effect over(Call call) {
    Site site = call.site();
    // A window that could not be followed may well have keys.
    String method = call.positional().isEmpty() ? "over" : "unknown";
    return Values.only(Opaque.class, call.values())
        .flatMap(window -> window.effects().stream())
        .findFirst()
        .map(spec -> new Effect(Operation.WINDOW, "over", site, spec.keys(), spec.definition()))
        .orElse(new Effect(Operation.WINDOW, method, site, List.of(), site));
  }

  private static Opaque window(Opaque owner, Call call) {
    if (!call.method().equals("partitionBy") && !owner.effects().isEmpty()) {
      return owner;
    }
    boolean partitions = call.method().equals("partitionBy") && !call.positional().isEmpty();
    List<String> keys =
        !partitions ? List.of() : call.columns().isEmpty() ? List.of(Text.HOLE) : call.columns();
    Effect window = new Effect(Operation.WINDOW, call.method(), call.site(), keys, call.site());
    return Opaque.column(List.of(), List.of(), List.of(window)).reached("Window", Nature.COLUMN);
  }

  private static Opaque with(Opaque column, Effect effect) {
    return combined(Stream.of(column, Opaque.column(List.of(), List.of(), List.of(effect))));
  }

  static Opaque combined(Stream<Value> parts) {
    List<Opaque> columns = Values.only(Opaque.class, parts).toList();
    List<Effect> effects =
        columns.stream().flatMap(column -> column.effects().stream()).limit(MAX_KEPT).toList();
    return Opaque.column(names(columns, Opaque::columns), names(columns, Opaque::equated), effects)
        .changingIf(columns.stream().anyMatch(Opaque::changing));
  }

  private static List<String> names(List<Opaque> columns, Function<Opaque, List<String>> ofEach) {
    return columns.stream().map(ofEach).flatMap(List::stream).distinct().limit(MAX_KEPT).toList();
  }

  /** The frame after the steps that these columns add to it. */
  static Step applied(Step frame, List<Effect> effects, Steps steps) {
    Step last = frame;
    for (Effect effect : effects) {
      last = steps.add(effect.operation(), effect.method(), effect.site(), List.of(last));
      last.keys = effect.keys();
      last.definition = effect.definition();
    }
    return last;
  }
}
