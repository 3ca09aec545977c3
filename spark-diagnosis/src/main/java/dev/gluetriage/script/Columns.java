package dev.gluetriage.script;

import dev.gluetriage.script.Value.Effect;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spark's columns, their functions and windows. */
final class Columns {
  /** The path of a function that has been made a UDF. */
  static final String UDF = "<udf>";

  private static final String ALIAS = "<as ";
  private static final int MAX_KEPT = 50;
  private static final Pattern WINDOW =
      Pattern.compile("partitionBy|orderBy|rowsBetween|rangeBetween");
  private static final Pattern TAKES_VALUES =
      Pattern.compile(
          "lit|alias|as|name|isin|when|otherwise|between|like|rlike|startswith|endswith|contains|cast|astype|getField|getItem");

  private Columns() {}

  static Opaque of(Value.Frame frame, String name) {
    frame.step().namedInColumns = true;
    return Opaque.column(List.of(name), List.of(), List.of());
  }

  /** The name that {@code alias} gave it. */
  static Optional<String> aliasOf(Opaque column) {
    return Optional.of(column.path())
        .filter(path -> path.startsWith(ALIAS))
        .map(path -> path.substring(ALIAS.length(), path.lastIndexOf('>')));
  }

  /** What a function, in a DataFrame's code or in SQL, does to its frame. */
  static Optional<Operation> effectOf(String function) {
    return Optional.ofNullable(
        switch (function.toLowerCase(Locale.ROOT)) {
          case "explode",
              "explode_outer",
              "posexplode",
              "posexplode_outer",
              "inline",
              "inline_outer" ->
              Operation.EXPLODE;
          case "cast", "astype", "to_date", "to_timestamp", "to_number" -> Operation.CAST;
          case "rand",
              "randn",
              "random",
              "uuid",
              "uuid4",
              "shuffle",
              "monotonically_increasing_id",
              "spark_partition_id" ->
              Operation.RANDOM;
          default -> null;
        });
  }

  static Opaque equal(Value left, Value right) {
    Opaque both = combined(Stream.of(left, right));
    boolean ofTwoColumns =
        Stream.of(left, right)
            .allMatch(side -> side instanceof Opaque column && !column.columns().isEmpty());
    return both.equating(ofTwoColumns ? both.columns() : List.of());
  }

  /** A function of columns, or a method of the first. */
  static Opaque call(Opaque owner, Call call, String path) {
    String method = call.method();
    if (WINDOW.matcher(method).matches()) {
      return window(owner, call);
    }
    if (method.matches("eqNullSafe|equalTo")) {
      return equal(owner, call.argument(0).orElse(Opaque.UNKNOWN));
    }
    if (method.equals("over")) {
      Effect spec =
          call.values()
              .flatMap(
                  value ->
                      value instanceof Opaque window ? window.effects().stream() : Stream.empty())
              .findFirst()
              .orElse(null);
      Effect applied =
          new Effect(
              Operation.WINDOW,
              method,
              call.site(),
              spec == null ? List.of() : spec.keys(),
              spec == null ? call.site() : spec.definition());
      // A window that could not be followed may well have keys.
      boolean unknown = spec == null && !call.positional().isEmpty();
      return with(
          owner,
          unknown
              ? new Effect(Operation.WINDOW, "unknown", call.site(), List.of(), call.site())
              : applied);
    }
    if (method.equals("expr") && call.argument(0).orElse(null) instanceof Text sql) {
      return SqlExpression.read(sql, call.site());
    }
    Stream<Value> arguments =
        call.values()
            .map(
                value ->
                    value instanceof Text text && !TAKES_VALUES.matcher(method).matches()
                        ? Opaque.column(Call.bare(List.of(text.text())), List.of(), List.of())
                        : value);
    if (method.matches("col|column") && call.columns().isEmpty() && !call.text(0).endsWith("*")) {
      arguments = Stream.of(Opaque.column(List.of(Text.HOLE), List.of(), List.of()));
    }
    Opaque result =
        combined(Stream.concat(Stream.of(owner), arguments))
            .reached(
                method.matches("alias|as|name") ? ALIAS + call.text(0) + ">" : path, Nature.COLUMN)
            .changingIf(Values.mayChange(call.arguments()) || Clock.isCalled(path, call));
    Optional<Operation> effect =
        owner.path().equals(UDF) ? Optional.of(Operation.UDF) : effectOf(method);
    return effect
        .map(
            operation ->
                with(
                    result,
                    new Effect(operation, method, call.site(), result.columns(), call.site())))
        .orElse(result);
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
    List<Opaque> columns =
        parts
            .flatMap(part -> part.options().stream())
            .flatMap(part -> part instanceof Opaque column ? Stream.of(column) : Stream.empty())
            .toList();
    return Opaque.column(
            columns.stream()
                .flatMap(column -> column.columns().stream())
                .distinct()
                .limit(MAX_KEPT)
                .toList(),
            columns.stream()
                .flatMap(column -> column.equated().stream())
                .distinct()
                .limit(MAX_KEPT)
                .toList(),
            columns.stream().flatMap(column -> column.effects().stream()).limit(MAX_KEPT).toList())
        .changingIf(columns.stream().anyMatch(Opaque::changing));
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
