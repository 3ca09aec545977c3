package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.Script;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the line of an error that has no traceback, from the call into the JVM that it names. */
final class FailedCall {
  private static final Pattern CALL = Pattern.compile("while calling o\\d++\\.(\\w{1,60}+)");

  /** Where Python's name for a call is not the JVM's. */
  private static final Map<String, String> IN_PYTHON =
      Map.of(
          "pyWriteDynamicFrame", "write_dynamic_frame|writeFrame",
          "pyWriteDataFrame", "write_data_frame",
          "getDynamicFrame", "create_dynamic_frame\\w*",
          "getCatalogSource", "create_d(?:ynamic|ata)_frame\\w*",
          "collectToPython", "collect|toPandas|first|head|take",
          "showString", "show");

  /** Readers and writers share these names. */
  private static final Pattern FORMAT = Pattern.compile("parquet|csv|json|orc|text|jdbc");

  private static final Pattern WRITING =
      Pattern.compile("DataFrameWriter|while writing rows|FileFormatWriter|BatchUpdateException");
  private static final Pattern WRITER = Pattern.compile("\\.write\\b");
  private static final Pattern LITERAL = Pattern.compile("[\\w/=-]{5,}+(?=[\"'])");

  private FailedCall() {}

  /** Takes every report of the error. Empty unless exactly one line fits. */
  static Optional<Integer> lineIn(Script script, String error) {
    Matcher call = CALL.matcher(error);
    if (!call.find()) {
      return Optional.empty();
    }
    List<String> code = script.code();
    List<Integer> lines =
        script.linesWith(
            Pattern.compile(
                "\\.(?:" + IN_PYTHON.getOrDefault(call.group(1), call.group(1)) + ")[(.]"));
    if (lines.size() > 1 && FORMAT.matcher(call.group(1)).matches()) {
      boolean reading = error.contains("DataFrameReader");
      boolean writing = WRITING.matcher(error).find();
      lines =
          lines.stream()
              .filter(line -> reading == writing || writes(code, line) == writing)
              .toList();
    }
    if (lines.size() > 1) {
      lines =
          lines.stream()
              .filter(
                  line ->
                      LITERAL
                          .matcher(code.get(line - 1))
                          .results()
                          .anyMatch(
                              literal ->
                                  literal.group().contains("/") && error.contains(literal.group())))
              .toList();
    }
    return lines.size() == 1 ? Optional.of(lines.get(0)) : Optional.empty();
  }

  private static boolean writes(List<String> code, int line) {
    int start = line - 1;
    while (start > 0 && code.get(start).strip().startsWith(".")) {
      start--;
    }
    return WRITER.matcher(String.join("", code.subList(start, line))).find();
  }
}
