package dev.gluetriage.script;

import dev.gluetriage.script.Value.Entries;
import dev.gluetriage.script.Value.Frame;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.ReaderOrWriter;
import dev.gluetriage.script.Value.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Glue's sources and sinks. A sink has no mode that replaces: it always adds files or rows. */
record GlueStorage(Steps steps, Containers containers, SparkStorage storage) {
  /** Empty for any other call. */
  Optional<Value> call(String path, Call call) {
    String method = call.method();
    if (method.contains("from_") || method.contains("Source")) {
      if (KnownCalls.is("glue.reads", path)) {
        return Optional.of(
            new Frame(
                storage.read(call, options(call, 0)),
                path.contains("data_frame") ? FrameType.UNKNOWN : FrameType.DYNAMIC_FRAME));
      } else if (KnownCalls.is("glue.writes", path)) {
        return Optional.of(write(steps.frameIn(call), call, options(call, 1)));
      }
    } else if (KnownCalls.is("glue.sinks", method)) {
      return Optional.of(
          new ReaderOrWriter(ReaderOrWriter.Role.GLUE_SINK, null, new Slots(options(call, 0))));
    } else if (KnownCalls.is("glue.sink.writes", method)) {
      return Optional.of(write(steps.frameIn(call), call, Map.of()));
    } else if (method.matches("(?:purge|transition)_?(?:s3_path|table|S3Path|Table)")) {
      Step step = steps.add(Operation.CALL, call.renamed(path), List.of());
      step.sideEffect = SideEffect.ALTERS;
      step.target =
          method.endsWith("able") ? Text.of(table(call, 0)).text() : call.text(0, "s3_path");
      return Optional.of(Opaque.NONE);
    }
    return Optional.empty();
  }

  /** A DynamicFrame's own {@code write}. */
  Value write(Step frame, Call call) {
    return write(frame, call, options(call, 0));
  }

  Value sinkMethod(ReaderOrWriter sink, Call call) {
    if (call.method().equals("write") || KnownCalls.is("glue.sink.writes", call.method())) {
      return write(steps.frameIn(call), call, sink.settings().all());
    }
    if (call.method().equals("setFormat")) {
      containers.put(sink.settings(), Text.of("format"), call.value(0, "format"));
    } else if (call.method().equals("setCatalogInfo")) {
      containers.put(sink.settings(), Text.of("catalogInfo"), Value.Entries.of(call.all()));
    } else if (!call.method().equals("setAccumulableSize")) {
      steps.unknown(call.method(), call.site());
    }
    return sink;
  }

  private Value write(Step frame, Call call, Map<String, Value> options) {
    Map<String, Value> all = new LinkedHashMap<>(options);
    all.put("mode", Text.of("append"));
    storage.write(frame, call, all);
    return new Frame(frame, FrameType.DYNAMIC_FRAME);
  }

  /** Takes the position of the first argument that is not the frame. */
  private Map<String, Value> options(Call call, int first) {
    Map<String, Value> options = new LinkedHashMap<>(call.named());
    call.arguments()
        .filter(value -> value.options().stream().anyMatch(Entries.class::isInstance))
        .forEach(
            value -> {
              Slots given = new Slots(Map.of());
              containers.putAll(given, value);
              options.putAll(given.all());
            });
    if (call.method().matches("(?i).*catalog.*")) {
      options.put("table", table(call, first));
      options.put("format", Text.of("table"));
    } else {
      options.putIfAbsent(
          "format",
          call.method().matches("(?i).*jdbc.*")
              ? Text.of("jdbc")
              : call.value(first, "connection_type", "connectionType"));
    }
    return options;
  }

  private static Value table(Call call, int first) {
    Value database = call.value(first, "database", "name_space");
    return Texts.joined(
        Text.of("."), List.of(database, call.value(first + 1, "table_name", "tableName")));
  }
}
