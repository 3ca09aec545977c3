package dev.gluetriage.script;

import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The reads and writes of pandas, awswrangler, boto3 and database drivers. */
record OtherStorage(Steps steps) {
  private static final Pattern QUERY =
      Pattern.compile("(?is)(?:\\s|\\\\n)*+(?:select|with|show)\\b(?!.*\\binsert\\b).*");
  private static final Pattern ADDS_ROWS = Pattern.compile("(?is)\\s*+(?:insert|copy|merge)\\s.*");

  /** Empty for any other call, and for one that stays on the worker. */
  Optional<Value> call(Opaque function, Call call) {
    String method = call.method();
    boolean wrangler = function.path().startsWith("awswrangler.");
    if (function.nature() == Nature.COLUMN || function.nature() == Nature.SPARK) {
      return Optional.empty();
    }
    if (method.equals("merge") && (function.nature().isData() || call.named().containsKey("on"))) {
      noteMerge(call);
    }
    if (KnownCalls.is("database.writes", method)
        || (method.equals("execute") && ADDS_ROWS.matcher(call.text(0)).matches())) {
      Step step = add(function, call, SideEffect.WRITES_TO_DATABASE);
      step.target = method.equals("to_sql") ? call.text(wrangler ? 2 : 0, "name", "table") : "";
      step.ofRows = !method.equals("execute");
    } else if (KnownCalls.is("message.sends", method)) {
      add(function, call, SideEffect.APPENDS);
    } else if (function.nature() == Nature.UNKNOWN) {
      return Optional.empty();
    } else if (KnownCalls.is("file.writes", method)) {
      Value path =
          call.argument(wrangler ? 1 : 0, "path", "path_or_buf", "excel_writer", "buf")
              .orElse(Text.of(""));
      if (isOnWorker(path) && !wrangler) {
        return Optional.empty();
      }
      Step step = write(function, call, path, fileMode(call, wrangler));
      step.ofRows = true;
      // The columns of pandas are not followed, so any partition may be a new one.
      if (Location.namesIn(call.argument(-1, "mode").orElse(Opaque.NONE))
          .anyMatch(mode -> mode.text().equals("overwrite_partitions"))) {
        step.mayWriteElsewhere();
      }
    } else if (function.path().equals("open") && call.text(0, "file").contains("://")) {
      add(function, call, SideEffect.UNKNOWN);
    } else if (function.nature() == Nature.AWS
        && method.matches("put_object|upload_file(?:obj)?")
        && function.path().contains("client()")) {
      write(function, call, object(call, method.equals("put_object") ? 0 : 1), SideEffect.REPLACES);
    } else if (KnownCalls.is("file.reads", method)
        || KnownCalls.is("wrangler.reads", function.path())) {
      Value path = call.value(0, "path", "filepath_or_buffer", "path_or_buf", "io");
      read(function, call, isOnWorker(path) ? Value.Items.of(List.of()) : path);
    } else if (method.matches("read_sql(?:_query)?")
        && !QUERY.matcher(call.text(0, "sql")).matches()) {
      add(function, call, SideEffect.UNKNOWN);
    } else if (wrangler && function.path().matches("awswrangler\\.(?:s3|athena)\\.read_.*")) {
      add(function, call, SideEffect.NONE).reads = List.of(Location.table(Text.of(Text.HOLE)));
    } else if (function.nature() == Nature.AWS && KnownCalls.is("object.reads", method)) {
      // A bucket's own methods take only the key.
      read(function, call, object(call, function.path().contains("Bucket()") ? -1 : 0));
      return Optional.of(
          method.equals("Object")
              ? Opaque.at(function.path() + "()", Nature.AWS)
              : Opaque.CHANGING);
    } else if (function.nature() == Nature.AWS && listsObjects(function, call)) {
      read(function, call, Texts.joined(List.of(object(call, -1), Text.of("*"))));
      return Optional.of(
          Opaque.at(
              function.path() + "()", method.matches("filter|all") ? Nature.AWS : Nature.REPLY));
    } else if (function.nature() == Nature.AWS && method.equals("get_caller_identity")) {
      add(function, call, SideEffect.NONE);
      return Optional.of(Opaque.DATA);
    } else {
      return Optional.empty();
    }
    return Optional.of(Opaque.CHANGING);
  }

  /** The frames of pandas are not followed, so the step has only its keys and options. */
  private void noteMerge(Call call) {
    Step merge = steps.add(Operation.CALL, call.renamed(Step.MERGE), List.of());
    merge.keys =
        Stream.of("on", "left_on", "right_on")
            .flatMap(name -> call.argument(-1, name).stream())
            .flatMap(keys -> keys.names().stream())
            .distinct()
            .toList();
  }

  /** A data set is added to, unless its mode says otherwise. A single file is replaced. */
  private static SideEffect fileMode(Call call, boolean wrangler) {
    boolean dataSet =
        wrangler
            ? call.argument(-1, "dataset")
                .filter(flag -> Operators.truthOf(flag).orElse(true))
                .isPresent()
            : call.named().containsKey("partition_cols");
    return call
        .argument(-1, "mode")
        .orElse(Opaque.ABSENT)
        .orElse(Text.of(dataSet ? "append" : "w"))
        .options()
        .stream()
        .map(
            mode ->
                switch (Text.of(mode).text()) {
                  case "w", "wb", "overwrite", "overwrite_partitions" -> SideEffect.REPLACES;
                  case "a", "append" -> SideEffect.APPENDS;
                  default -> SideEffect.WRITES_SOMEHOW;
                })
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }

  private static boolean listsObjects(Opaque function, Call call) {
    return function.path().matches(".*\\.(?:list_object\\w++|objects\\.(?:filter|all))")
        || (call.method().equals("paginate") && call.argument(-1, "Bucket").isPresent());
  }

  private static Value object(Call call, int bucket) {
    return Texts.joined(
        List.of(
            Text.of("s3://"),
            call.value(bucket, "Bucket"),
            Text.of("/"),
            call.argument(bucket + 1, "Key", "Prefix", "key")
                .orElse(
                    KnownCalls.is("object.reads", call.method()) ? Opaque.UNKNOWN : Text.of(""))));
  }

  /** A buffer, or a path that is known to have no scheme. */
  private static boolean isOnWorker(Value path) {
    return path.options().stream()
        .allMatch(
            one ->
                one instanceof Text text
                    ? !text.text().contains("://")
                        && (text.isKnown() || text.text().startsWith("/"))
                    : one instanceof Opaque buffer
                        && buffer.path().matches("io\\..*|open\\(\\)|.*ExcelWriter\\(\\)"));
  }

  private Step write(Opaque function, Call call, Value path, SideEffect effect) {
    Step step = add(function, call, effect);
    step.target = Text.of(path).text();
    step.writes = Location.namesIn(path).map(Location::path).toList();
    return step;
  }

  private void read(Opaque function, Call call, Value path) {
    add(function, call, SideEffect.NONE).reads =
        Location.namesIn(path).map(Location::path).toList();
  }

  private Step add(Opaque function, Call call, SideEffect effect) {
    Step step = steps.add(Operation.CALL, call.renamed(function.path()), List.of());
    step.sideEffect = effect;
    return step;
  }
}
