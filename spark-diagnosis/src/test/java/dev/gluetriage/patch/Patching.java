package dev.gluetriage.patch;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Patches a script at its first step of a sort, as the command line would. */
record Patching(Operation operation, BiFunction<Step, Flow, Optional<Edits>> change) {
  private static final String SESSION =
      """
      from pyspark.sql import SparkSession, functions as F
      spark = SparkSession.builder.getOrCreate()
      """;

  /** Takes Python without the lines that make a session, or a whole Scala script. */
  Optional<String> diff(String script) {
    return diff(script, Map.of());
  }

  Optional<String> diff(String script, Map<String, String> modules) {
    Flow flow = Flow.of(whole(script), modules, Map.of()).orElseThrow();
    return change
        .apply(flow.all(operation).findFirst().orElseThrow(), flow)
        .flatMap(edits -> edits.asPatch("job.py"));
  }

  Optional<String> patched(String script) {
    return diff(script)
        .map(diff -> UnifiedDiff.apply(diff, whole(script)).orElseThrow().replace(SESSION, ""));
  }

  private static String whole(String script) {
    return script.startsWith("import org.") ? script : SESSION + script;
  }
}
