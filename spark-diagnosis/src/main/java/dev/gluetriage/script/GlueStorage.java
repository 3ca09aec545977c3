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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Glue's sources and sinks. A sink has no mode that replaces: it always adds files or rows. */
final class GlueStorage {
  private static final Pattern READS =
      Pattern.compile(
          ".*(?:create_(?:sample_)?d(?:ynamic|ata)_frame[._]from_(?:catalog|options)|get(?:Catalog|Streaming)?Source\\w*+)");
  private static final Pattern WRITES =
      Pattern.compile(
          ".*(?:write_d(?:ynamic|ata)_frame[._]from_\\w++|write_from_(?:options|jdbc_conf))");
  private static final Pattern MAKES_A_SINK = Pattern.compile("get(?:Catalog|JDBC)?Sink\\w*+");
  private static final Pattern INTO_A_SINK = Pattern.compile("write(?:Dynamic|Data)?Frame");

  private final Steps steps;
  private final Containers containers;
  private final SparkStorage storage;

  GlueStorage(Steps steps, Containers containers, SparkStorage storage) {
    this.steps = steps;
    this.containers = containers;
    this.storage = storage;
  }

  /** Empty for any other call. */
  Optional<Value> call(String path, Call call) {
    String method = call.method();
    if (method.contains("from_") || method.contains("Source")) {
      if (READS.matcher(path).matches()) {
        return Optional.of(
            new Frame(
                storage.read(call, options(call, 0)),
                path.contains("data_frame") ? FrameType.UNKNOWN : FrameType.DYNAMIC_FRAME));
      } else if (WRITES.matcher(path).matches()) {
        return Optional.of(write(rows(call), call, options(call, 1)));
      }
    } else if (MAKES_A_SINK.matcher(method).matches()) {
      return Optional.of(
          new ReaderOrWriter(ReaderOrWriter.Role.GLUE_SINK, null, new Slots(options(call, 0))));
    } else if (INTO_A_SINK.matcher(method).matches()) {
      return Optional.of(write(rows(call), call, Map.of()));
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
    if (call.method().equals("write") || INTO_A_SINK.matcher(call.method()).matches()) {
      return write(rows(call), call, sink.settings().all());
    }
    if (call.method().equals("setFormat")) {
      containers.put(
          sink.settings(), Text.of("format"), call.argument(0, "format").orElse(Opaque.UNKNOWN));
    } else if (!call.method().matches("setCatalogInfo|setAccumulableSize")) {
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

  private Step rows(Call call) {
    return call.frames().stream()
        .findFirst()
        .orElseGet(() -> steps.add(Operation.UNKNOWN, call, List.of()));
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
              : call.argument(first, "connection_type", "connectionType").orElse(Opaque.UNKNOWN));
    }
    return options;
  }

  private static Value table(Call call, int first) {
    return Texts.joined(
        Text.of("."),
        Stream.of(
                call.argument(first, "database", "name_space"),
                call.argument(first + 1, "table_name", "tableName"))
            .map(part -> part.orElse(Opaque.UNKNOWN))
            .toList());
  }
}
