package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.ReaderOrWriter;
import dev.gluetriage.script.Value.ReaderOrWriter.Role;
import dev.gluetriage.script.Value.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spark's readers and writers, and Delta's tables. */
record SparkStorage(Steps steps, Memory memory, Containers containers, CallBacks callBacks) {
  /** Not an option's name, since {@code option("mode", …)} does not set a writer's mode. */
  private static final String SAVE_MODE = "save mode";

  private static final Pattern CHANGES_NO_DATA =
      Pattern.compile(
          "(?is)\\s*+(?:set|alter session|with)\\b(?!.*\\b(?:insert|update|delete|merge|exec\\w*+|call)\\b).*");

  static Value reader(String attribute) {
    return new ReaderOrWriter(
        attribute.equals("read") ? Role.READER : Role.STREAM_READER, null, new Slots(Map.of()));
  }

  /** Takes {@code write}, {@code writeStream} or {@code writeTo}. */
  static Value writer(Step frame, Call call) {
    return new ReaderOrWriter(
        call.method().equals("writeStream") ? Role.STREAM_WRITER : Role.WRITER,
        frame,
        new Slots(call.argument(0).map(table -> Map.of("table", table)).orElse(Map.of())));
  }

  static Value deltaTable(Call call) {
    Value name =
        call.positional().isEmpty()
            ? Opaque.UNKNOWN
            : call.positional().get(call.positional().size() - 1);
    String key = call.method().equals("forPath") ? "path" : "table";
    Slots options = new Slots(Map.of(key, name, "format", Text.of("delta")));
    return new ReaderOrWriter(Role.DELTA_TABLE, null, options);
  }

  Value method(ReaderOrWriter builder, Call call) {
    String method = call.method();
    Slots options = builder.settings();
    Value first = call.value(0, "saveMode", "source");
    if (builder.role() == Role.DELTA_TABLE) {
      return delta(builder, call);
    } else if (KnownCalls.is("storage.formats", method) || KnownCalls.is("storage.ends", method)) {
      return end(builder, call);
    } else if (method.equals("option")) {
      containers.put(options, call.value(0, "key"), call.value(1, "value"));
    } else if (method.equals("options")) {
      Slots given = new Slots(call.named());
      call.positional().forEach(entries -> containers.putAll(given, entries));
      given
          .all()
          .forEach((name, value) -> memory.set(options, name, value.orElse(options.get(name))));
    } else if (method.equals("mode")) {
      memory.set(options, SAVE_MODE, unlessNone(first, options.get(SAVE_MODE)));
    } else if (method.matches("foreach(?:Batch)?") && builder.frame() != null) {
      Value rows =
          method.equals("foreach")
              ? Opaque.CHANGING
              : new Frame(builder.frame(), FrameType.DATA_FRAME);
      callBacks.with(first, List.of(rows), Opaque.CHANGING, call.site());
    } else if (KnownCalls.is("storage.sets", method)) {
      memory.set(
          options,
          method.equals("using") ? "format" : method,
          method.endsWith("By") ? Value.Items.of(call.values().toList()) : first);
    } else {
      steps.unknown(method, call.site());
    }
    return builder;
  }

  private Value end(ReaderOrWriter builder, Call call) {
    String method = call.method();
    Map<String, Value> options = new LinkedHashMap<>(builder.settings().all());
    call.arguments()
        .forEach(value -> options.putAll(value instanceof Entries map ? map.entries() : Map.of()));
    options.putAll(call.named());
    if (KnownCalls.is("storage.formats", method)) {
      options.put("format", Text.of(method));
    } else if (method.matches("load|save|saveAsTable")
        && !call.site().file().isScala()
        && call.positional().size() > 1) {
      options.put("format", call.positional().get(1));
    }
    if (method.equals("jdbc")) {
      call.argument(0, "url").ifPresent(url -> options.put("url", url));
      call.argument(1, "table").ifPresent(table -> options.put("dbtable", table));
      call.argument(2)
          .filter(value -> builder.frame() == null && !(value instanceof Entries))
          .ifPresent(value -> options.put("column", value));
    } else if (!method.equals("overwrite")
        && !(call.positional().isEmpty()
            && call.named().keySet().stream()
                .noneMatch(name -> name.matches("path|name|tableName")))) {
      boolean manyPaths =
          builder.frame() == null
              && (method.equals("parquet") || call.site().file().isScala())
              && call.positional().size() > 1;
      options.put(
          method.matches("table|\\w+Table|insertInto") ? "table" : "path",
          manyPaths
              ? Value.Items.of(call.positional())
              : call.argument(0, "path", "name", "tableName").orElseThrow());
    }
    if (method.matches("parquet|orc|save|saveAsTable") && builder.frame() != null) {
      call.argument(method.startsWith("save") ? 3 : 2)
          .ifPresent(columns -> options.put("partitionBy", columns));
    }
    options.remove(SAVE_MODE);
    if (builder.frame() == null) {
      Step view = method.equals("table") ? steps.views.get(call.text(0, "tableName")) : null;
      return new Frame(
          view != null ? view : read(call, options),
          builder.role() == Role.STREAM_READER ? FrameType.STREAM : FrameType.DATA_FRAME);
    }
    options.put(
        "mode", Values.forEach(mode(builder, call).orElse(Text.of("error")), SparkStorage::asWord));
    write(builder.frame(), call, options);
    return Opaque.DATA;
  }

  private static Value mode(ReaderOrWriter writer, Call call) {
    Value earlier = writer.settings().get(SAVE_MODE);
    boolean python = !call.site().file().isScala();
    return switch (writer.role() == Role.STREAM_WRITER ? "append" : call.method()) {
      case "append" -> Text.of("append");
      case "overwrite", "overwritePartitions", "createOrReplace", "replace" -> Text.of("overwrite");
      case "create" -> Text.of("error");
      case "insertInto" ->
          Values.forEach(
              unlessNone(call.argument(1, "overwrite").orElse(Opaque.NONE), earlier),
              SparkStorage::modeOfInsert);
      case "text" -> earlier;
      default -> {
        int position = call.method().matches("save|saveAsTable|jdbc") ? 2 : 1;
        yield python
            ? unlessNone(call.argument(position, "mode").orElse(Opaque.NONE), earlier)
            : earlier;
      }
    };
  }

  /** Takes its flag, or else the writer's mode. Whatever does not overwrite adds rows. */
  private static Value modeOfInsert(Value given) {
    String word = Text.of(asWord(given)).text();
    if (word.equals("overwrite") || given.equals(Operators.constant(true))) {
      return Text.of("overwrite");
    }
    boolean known =
        given instanceof Text || given.mayBeAbsent() || Operators.truthOf(given).isPresent();
    return known ? Text.of("append") : given;
  }

  private static Value unlessNone(Value given, Value otherwise) {
    return Values.forEach(
        given.orElse(Opaque.NONE), one -> one.equals(Opaque.NONE) ? otherwise : one);
  }

  /** Scala names a mode by a constant. */
  private static Value asWord(Value mode) {
    return mode instanceof Opaque constant && constant.path().contains("SaveMode.")
        ? Text.of(constant.path().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT))
        : mode instanceof Text word ? Text.of(word.text().toLowerCase(Locale.ROOT)) : mode;
  }

  private Value delta(ReaderOrWriter table, Call call) {
    String method = call.method();
    Map<String, Value> options = new LinkedHashMap<>(table.settings().all());
    Step source = table.frame();
    if (method.matches("alias|as") || (source != null && !method.equals("execute"))) {
      return table;
    }
    if (source != null) {
      options.put("mode", Text.of("merge"));
      write(source, call, options);
    } else if (method.equals("merge")) {
      return new ReaderOrWriter(Role.DELTA_TABLE, steps.frameIn(call), table.settings());
    } else if (method.matches("toDF|history|detail")) {
      return new Frame(read(call, options), FrameType.DATA_FRAME);
    } else {
      Step step = steps.unknown(method, call.site());
      step.target = Text.of(target(options)).text();
      step.sideEffect =
          method.matches("delete|update\\w*+|vacuum|restore\\w++")
              ? SideEffect.ALTERS
              : SideEffect.UNKNOWN;
    }
    return Opaque.UNKNOWN;
  }

  Step read(Call call, Map<String, Value> options) {
    Step read = step(null, call, options);
    read.reads =
        formats(options).allMatch(SparkStorage::isDatabase) ? List.of() : locations(options);
    // The database runs these statements before the read.
    if (given(options, "sessionInitStatement", "prepareQuery", "preactions")
        .anyMatch(sql -> !CHANGES_NO_DATA.matcher(Text.of(sql).text()).matches())) {
      steps.unknown("", call.site());
    }
    return read;
  }

  /** Takes the options with the {@code mode}. Where they leave a choice, the worst counts. */
  void write(Step frame, Call call, Map<String, Value> options) {
    Step write = step(frame, call, options);
    boolean newPartition = mayFillOtherPartitions(frame.changing, call, options);
    steps.stored = steps.stored.and(frame.changing);
    steps.samePlace(locations(options));
    write.partition = write.option("replaceWhere");
    write.writes =
        locations(options).stream().map(target -> target.changingIf(newPartition)).toList();
    Stream<SideEffect> ofModes =
        options.getOrDefault("mode", Opaque.UNKNOWN).options().stream().map(SparkStorage::ofMode);
    write.sideEffect =
        Collections.max(
            Stream.concat(ofModes, formats(options).map(SparkStorage::ofFormat)).toList());
  }

  private static SideEffect ofMode(Value mode) {
    return switch (Text.of(mode).text()) {
      case "overwrite" -> SideEffect.REPLACES;
      case "error", "errorifexists", "default" -> SideEffect.CREATES;
      case "append" -> SideEffect.APPENDS;
      case "merge" -> SideEffect.MERGES;
      default -> SideEffect.WRITES_SOMEHOW;
    };
  }

  private static SideEffect ofFormat(String format) {
    if (isDatabase(format)) {
      return SideEffect.WRITES_TO_DATABASE;
    }
    return KnownCalls.is("format.files", format) ? SideEffect.NONE : SideEffect.WRITES_SOMEHOW;
  }

  private static boolean isDatabase(String format) {
    return KnownCalls.is("format.databases", format);
  }

  private boolean mayFillOtherPartitions(
      ChangingColumns changing, Call call, Map<String, Value> options) {
    List<Value> named = given(options, "partitionBy", "partitionedBy").toList();
    Value condition = options.get("replaceWhere");
    // These replace partitions of a table, and the script does not say by which columns.
    return (changing.any()
            && (call.method().matches("insertInto|overwritePartitions")
                || (named.isEmpty() && mayBeDynamic(options))))
        || named.stream().anyMatch(changing::affect)
        || (call.method().equals("overwrite") && call.arguments().anyMatch(changing::affect))
        || (condition != null
            && SqlExpression.read(Text.of(condition), call.site(), steps).changing());
  }

  /** Delta and Iceberg keep a table's partitions, and also heed the session's setting. */
  private boolean mayBeDynamic(Map<String, Value> options) {
    Stream<String> settings =
        formats(options).anyMatch(format -> format.matches("delta|iceberg"))
            ? steps.all.stream().flatMap(step -> Stream.of(step.option("0"), step.option("key")))
            : Stream.empty();
    return Stream.concat(options.keySet().stream(), settings)
        .anyMatch(name -> name.matches("(?i).*(?:partitionOverwriteMode|overwrite-mode)"));
  }

  private Step step(@Nullable Step frame, Call call, Map<String, Value> options) {
    Step step =
        steps.add(
            frame == null ? Operation.READ : Operation.WRITE,
            call,
            frame == null ? call.frames() : List.of(frame));
    step.options = options;
    step.inDatabase = formats(options).anyMatch(SparkStorage::isDatabase);
    step.target = Text.of(target(options).spread().findFirst().orElse(Opaque.UNKNOWN)).text();
    return step;
  }

  private static Value target(Map<String, Value> options) {
    return given(options, "dbtable", "table", "path", "paths", "query")
        .findFirst()
        .map(Value::present)
        .orElse(Opaque.UNKNOWN);
  }

  private static Stream<Value> given(Map<String, Value> options, String... names) {
    return Stream.of(names).flatMap(name -> Stream.ofNullable(options.get(name)));
  }

  private static Stream<String> formats(Map<String, Value> options) {
    return options.getOrDefault("format", Opaque.ABSENT).orElse(Text.of("")).options().stream()
        .map(format -> Text.of(format).text().toLowerCase(Locale.ROOT));
  }

  /** A table that is saved to a path is both. Iceberg takes a table's name in place of a path. */
  private static List<Location> locations(Map<String, Value> options) {
    boolean named = formats(options).allMatch("iceberg"::equals);
    List<Location> all = new ArrayList<>();
    for (String key : List.of("table", "path", "paths")) {
      given(options, key)
          .flatMap(Location::namesIn)
          .map(named || key.equals("table") ? Location::table : Location::path)
          .forEach(all::add);
    }
    return all.isEmpty() ? List.of(Location.path(Text.of(Opaque.UNKNOWN))) : all;
  }
}
