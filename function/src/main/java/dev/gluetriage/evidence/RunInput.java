package dev.gluetriage.evidence;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.support.Clip;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to work on: its arguments, less those that only tune it or name the run
 * itself. A success says that a failure is over only if it had the same input.
 *
 * @param arguments redacted; null if the run could not be read
 */
public record RunInput(@Nullable Map<String, String> arguments) {
  public static final RunInput UNKNOWN = new RunInput(null);

  private static final Pattern NO_INPUT =
      Pattern.compile(
          "(?i)--(?:conf|TempDir|scriptLocation|class|job-language|user-jars-first|datalake-formats|python-modules-installer-option|additional-python-modules|WORKFLOW_NAME|JOB_ID|JOB_NAME"
              + "|(?:enable|extra|write-shuffle|spark|continuous-log|custom-log|use-postgres)[\\w.-]*+|[\\w-]*(?:run|execution|request|trace|correlation|attempt)[_-]?(?:id|arn|name)|log[_-]?level)");

  private static final int MAX_SHOWN = 4;
  private static final int MAX_KEPT = 12;
  private static final int MAX_TEXT = 60;

  /** Of the run's own arguments, since Glue keeps no history of a job's defaults. */
  public static RunInput of(RunDetails run) {
    return run.runKnown() ? of(run.ownArguments()) : UNKNOWN;
  }

  /** It is stored, so its size is bounded. What is cut off still counts, through its hash. */
  public static RunInput of(Map<String, String> all) {
    TreeMap<String, String> kept = new TreeMap<>();
    Map<String, String> rest = new TreeMap<>();
    new TreeMap<>(all)
        .forEach(
            (name, value) -> {
              if (!NO_INPUT.matcher(name).matches() && !value.equals(Evidence.MASK)) {
                (kept.size() < MAX_KEPT ? kept : rest).put(brief(name), brief(value));
              }
            });
    if (!rest.isEmpty()) {
      kept.put("other arguments", "#" + Integer.toHexString(rest.toString().hashCode()));
    }
    return new RunInput(kept);
  }

  /** Whether a run with the other input has done this one's work, as far as anyone can tell. */
  public boolean isCoveredBy(RunInput other) {
    return arguments == null || arguments.equals(requireNonNullElse(other.arguments, Map.of()));
  }

  /** "--period 2026-11 → 2026-12", for each argument that the other run has differently. */
  public String changesTo(RunInput other) {
    return other.arguments == null
        ? "its arguments could not be read"
        : String.join("; ", differences(requireNonNullElse(arguments, Map.of()), other.arguments));
  }

  /** The first few arguments that differ, each with both values. */
  public static List<String> differences(Map<String, String> before, Map<String, String> now) {
    List<String> changes =
        Stream.concat(before.keySet().stream(), now.keySet().stream())
            .filter(name -> !Objects.equals(before.get(name), now.get(name)))
            .distinct()
            .sorted()
            .map(
                name ->
                    name
                        + " "
                        + Clip.to(80, before.getOrDefault(name, "not passed"))
                        + " → "
                        + Clip.to(80, now.getOrDefault(name, "not passed")))
            .toList();
    return changes.size() <= MAX_SHOWN
        ? changes
        : Stream.concat(
                changes.stream().limit(MAX_SHOWN),
                Stream.of(changes.size() - MAX_SHOWN + " more arguments"))
            .toList();
  }

  private static String brief(String text) {
    return text.length() <= MAX_TEXT
        ? text
        : Clip.to(MAX_TEXT, text) + "#" + Integer.toHexString(text.hashCode());
  }
}
