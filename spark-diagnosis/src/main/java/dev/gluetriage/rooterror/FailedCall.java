package dev.gluetriage.rooterror;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.support.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the line of an error that has no traceback, from the call into the JVM that it names. */
final class FailedCall {
  static final Pattern CALL = Pattern.compile("while calling o\\d++\\.(\\w{1,60}+)");
  private static final String OF_GLUE = "(?:\\w+_)?from_\\w++|write\\w*+|getSource";

  /** Where Python's name for a call is not the JVM's. */
  private static final Map<String, String> IN_PYTHON =
      Map.ofEntries(
          Map.entry("pyWriteDynamicFrame", OF_GLUE),
          Map.entry("pyWriteDataFrame", OF_GLUE),
          Map.entry("getDynamicFrame", OF_GLUE),
          Map.entry("getCatalogSource", "\\w*from_catalog"),
          Map.entry("collectToPython", "collect|toPandas|first|head|take"),
          Map.entry("showString", "show"));

  private static final Pattern WRITING =
      Pattern.compile("DataFrameWriter|while writing rows|FileFormatWriter|BatchUpdateException");

  private FailedCall() {}

  /** Takes every report of the error. Empty unless exactly one line fits. */
  static Optional<Integer> lineIn(ScriptReading script, String error) {
    Matcher call = CALL.matcher(error);
    if (!call.find()) {
      return Optional.empty();
    }
    String name = call.group(1);
    Pattern method = Pattern.compile("(?:.*\\.)?(?:" + IN_PYTHON.getOrDefault(name, name) + ")");
    List<Step> steps =
        script.flow().map(Flow::steps).orElse(List.of()).stream()
            .filter(step -> method.matcher(step.method()).matches())
            .filter(step -> step.operation() != Operation.LOG)
            .filter(step -> !name.startsWith("get") || step.operation() != Operation.WRITE)
            .filter(step -> !name.startsWith("pyWrite") || step.operation() == Operation.WRITE)
            .toList();
    // Readers and writers share names such as "parquet".
    boolean reading = error.contains("DataFrameReader");
    if (reading != WRITING.matcher(error).find()) {
      steps =
          narrowed(steps, step -> step.operation() != (reading ? Operation.WRITE : Operation.READ));
    }
    return Lists.only(lines(narrowed(steps, step -> namesItsPath(error, step))));
  }

  private static List<Step> narrowed(List<Step> steps, Predicate<Step> fits) {
    return lines(steps).size() > 1 ? steps.stream().filter(fits).toList() : steps;
  }

  private static List<Integer> lines(List<Step> steps) {
    return steps.stream().map(step -> step.site().inScript().line()).distinct().toList();
  }

  /** An error may give the path with another scheme. */
  private static boolean namesItsPath(String error, Step step) {
    return Stream.of(step.target().replaceFirst("^\\w++://[^/]*+", "").split(Value.Text.HOLE, -1))
        .anyMatch(part -> part.length() >= 5 && part.contains("/") && error.contains(part));
  }
}
