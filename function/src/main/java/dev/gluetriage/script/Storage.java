package dev.gluetriage.script;

import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.ReaderOrWriter;
import dev.gluetriage.script.Value.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spark's and Glue's readers and writers. */
final class Storage {
  private static final Pattern FORMAT = Pattern.compile("parquet|csv|json|orc|text|jdbc|table|xml");
  private static final Pattern ENDS_CHAIN =
      Pattern.compile(
          "load|save|saveAsTable|insertInto|start|toTable|append|overwrite\\w*+|create\\w*+|replace|textFile");

  private final Steps steps;
  private final Libraries.CallBack callBack;

  Storage(Steps steps, Libraries.CallBack callBack) {
    this.steps = steps;
    this.callBack = callBack;
  }

  Value method(ReaderOrWriter builder, Call call) {
    String method = call.method();
    Map<String, Value> options = new LinkedHashMap<>(builder.options());
    Stream.concat(call.positional().stream(), Stream.of(new Entries(call.named())))
        .forEach(value -> merge(value, options));
    Value first = call.argument(0).orElse(Opaque.UNKNOWN);
    Step frame = builder.frame();
    if (FORMAT.matcher(method).matches() || ENDS_CHAIN.matcher(method).matches()) {
      if (FORMAT.matcher(method).matches()) {
        options.put("format", Text.of(method));
      } else if (method.matches("append|insertInto|overwrite\\w*+")) {
        options.putIfAbsent(
            "mode",
            Text.of(
                method.startsWith("over") || call.text(1, "overwrite").equals("True")
                    ? "overwrite"
                    : "append"));
      }
      call.argument(0)
          .ifPresent(value -> options.put(method.equals("jdbc") ? "url" : "path", value));
      call.argument(1)
          .ifPresent(
              value -> options.putIfAbsent(method.equals("jdbc") ? "dbtable" : "mode", value));
      call.argument(2)
          .filter(value -> method.equals("jdbc") && !(value instanceof Entries))
          .ifPresent(value -> options.put(frame == null ? "column" : "mode", value));
      return step(frame, call, options);
    }
    if (method.equals("option")) {
      options.put(call.text(0), call.argument(1).orElse(Opaque.UNKNOWN));
    } else if (method.equals("foreachBatch") && first instanceof Code function && frame != null) {
      callBack.call(function, List.of(new Frame(frame), Opaque.UNKNOWN), call.site());
    } else if (first instanceof Value.Opaque constant && constant.path().contains("SaveMode.")) {
      options.put(
          method, Text.of(constant.path().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT)));
    } else {
      options.put(method, first);
    }
    return new ReaderOrWriter(frame, options);
  }

  /** Glue's reads and writes, which take all their options at once. Empty for any other call. */
  Optional<Value> glue(String path, Call call) {
    boolean reads =
        path.matches(
            ".*(?:create_d(?:ynamic|ata)_frame[._]from_\\w+|getCatalogSource|getSource\\w*)");
    boolean writes =
        path.matches(
            ".*(?:write_d(?:ynamic|ata)_frame[._]from_\\w+|write_from_options|writeFrame|writeDynamicFrame)");
    if (!reads && !(writes && !call.frames().isEmpty())) {
      return Optional.empty();
    }
    Map<String, Value> options = new LinkedHashMap<>();
    call.values().forEach(value -> merge(value, options));
    merge(new Entries(call.named()), options);
    if (path.matches("(?i).*catalog.*")) {
      int first = reads ? 0 : 1;
      options.put(
          "table",
          Text.of(
              call.text(first, "database", "name_space")
                  + "."
                  + call.text(first + 1, "table_name", "tableName")));
      options.put("format", Text.of("table"));
    } else {
      options.putIfAbsent(
          "format",
          call.argument(reads ? 0 : 1, "connection_type", "connectionType").orElse(Opaque.UNKNOWN));
    }
    options.putIfAbsent("mode", Text.of("append"));
    return Optional.of(step(reads ? null : call.frames().get(0), call, options));
  }

  private static void merge(Value value, Map<String, Value> options) {
    if (value instanceof Entries map) {
      map.entries()
          .forEach(
              (name, option) -> {
                if (option instanceof Entries inner) {
                  options.putAll(inner.entries());
                } else {
                  options.put(name, option);
                }
              });
    }
  }

  private Value step(@Nullable Step frame, Call call, Map<String, Value> options) {
    Step step =
        steps.add(
            frame == null ? Operation.READ : Operation.WRITE,
            call,
            frame == null ? List.of() : List.of(frame));
    step.options = options;
    step.target =
        Stream.of("dbtable", "table", "path", "paths", "query")
            .map(options::get)
            .filter(Objects::nonNull)
            .findFirst()
            .map(value -> Text.of(value.spread().findFirst().orElse(Opaque.UNKNOWN)).text())
            .orElse(Text.HOLE);
    return frame == null ? new Frame(step) : Opaque.UNKNOWN;
  }
}
