package dev.gluetriage.evidence;

import static com.fasterxml.jackson.annotation.JsonProperty.Access.WRITE_ONLY;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to work on: its arguments, less those that only tune it or number it. Its
 * dates are the values that are dates, times or counters. The rest is its subject, such as a table.
 *
 * @param arguments redacted; null if the run could not be read
 * @param checksums of the values before redaction: 16 bits, which tell two values apart and are too
 *     few to give a key away. A password may be short, so it is no part of an input. Null if they
 *     are not known
 * @param named whether a route names its arguments, so that no others count
 * @param unrecorded a pattern for the names that it may lack, which therefore do not count
 * @param asText all its arguments as one text, if that is all that is known of them. Never stored
 */
public record RunInput(
    @Nullable Map<String, String> arguments,
    @Nullable Map<String, Integer> checksums,
    boolean named,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String unrecorded,
    @JsonProperty(access = WRITE_ONLY) @Nullable String asText) {
  public static final RunInput UNKNOWN = new RunInput(null, null, false, null, null);

  /** Glue's own arguments, by their whole names; those that name or number a try; and passwords. */
  private static final Pattern NO_INPUT =
      Pattern.compile(
          "--(?:conf|TempDir|scriptLocation|class|job-language|job-bookmark-option|user-jars-first|datalake-formats|python-modules-installer-option|additional-python-modules|use-postgres-driver"
              + "|extra-(?:py-files|jars|files)|spark-event-logs-path|write-shuffle-(?:files|spills)-to-s3|continuous-log-(?:logGroup|logStreamPrefix|conversionPattern)|custom-log(?:Group|Stream)-prefix"
              + "|enable-(?:metrics|observability-metrics|spark-ui|spark-ui-legacy-path|continuous-cloudwatch-log|continuous-log-filter|glue-datacatalog|job-insights|auto-scaling|s3-parquet-optimized-committer|rename-algorithm-v2)"
              + "|WORKFLOW_NAME|JOB_ID|JOB_NAME"
              + "|(?i:[\\w-]*(?:run|execution|request|trace|correlation)[_-]?(?:id|arn|name)|(?:[\\w-]*[_-])?(?:try|attempt|retry)[_-]?(?:number|num|no|count|id)?|log[_-]?level|task[_-]?token"
              + "|[\\w-]*pass(?:word|wd|phrase)|(?:[\\w-]*[_-])?(?:pwd|pin)))");

  /** A date or a time. Only a whole day or a partition's key counts within a longer value. */
  private static final Pattern DATE =
      Pattern.compile(
          // As a whole value, in many forms. Digits alone must start with a real day.
          "^(?:(?!\\d++$)(?:19|20)\\d\\d(?:[-/_]?W?\\d\\d){1,2}(?:[T _/-]?\\d\\d(?:[:-]?\\d\\d){0,2}(?:\\.\\d++)?(?:Z|[+-]\\d\\d:?\\d\\d)?)?"
              + "|20\\d\\d(?:0[1-9]|1[0-2])[0-3]\\d(?:\\d\\d){0,3}|\\d\\d?[-/.]\\d\\d?[-/.](?:19|20)\\d\\d|\\d\\d:\\d\\d(?::\\d\\d)?)$"
              // Within a path or a name, where other digits are common.
              + "|(?<![0-9A-Za-z])(?:20\\d\\d([-/_]?)(?:0[1-9]|1[0-2])\\1[0-3]\\d(?:T\\d\\d(?:[:-]?\\d\\d){0,2}|[ _]\\d\\d(?::\\d\\d){1,2})?|(?:year|month|day|hour)=\\d{1,4})(?!\\d)");

  /** After a name, it keys the checksum of a value with its inner dates left out. */
  private static final String UNDATED = " undated";

  /** A bare number may be a customer's. It is a counter only under such a name. */
  private static final Pattern COUNTS =
      Pattern.compile(
          "(?i).*(?:batch|seq|counter|offset|window|period|date|time|\\bts|_ts|epoch|year|month|week|day|hour|_dt|-dt).*");

  private static final String OTHERS = "other arguments";
  private static final String OTHER_DATES = "other dates";
  private static final int MAX_SHOWN = 4;
  private static final int MAX_KEPT = 12;
  private static final int MAX_TEXT = 60;

  /** Of the run's own arguments, since Glue keeps no history of a job's defaults. */
  public static RunInput of(RunDetails run) {
    return of(run, run, List.of());
  }

  /** Also keeps these arguments, so that it can be compared with an input that names them. */
  public static RunInput of(RunDetails redacted, RunDetails raw, List<String> wanted) {
    return raw.runKnown() ? of(redacted.ownArguments(), raw.ownArguments(), wanted) : UNKNOWN;
  }

  public static RunInput of(Map<String, String> arguments) {
    return of(arguments, arguments, List.of());
  }

  /** It is stored, so its size is bounded. What is cut off still counts, through its checksum. */
  private static RunInput of(
      Map<String, String> redacted, Map<String, String> raw, List<String> wanted) {
    Map<String, String> kept = new TreeMap<>();
    Map<String, Integer> checksums = new TreeMap<>();
    new TreeMap<>(redacted)
        .forEach(
            (name, value) -> {
              if (wanted.contains(name) || !NO_INPUT.matcher(name).matches()) {
                boolean fits = wanted.contains(name) || kept.size() < MAX_KEPT;
                String key = fits ? brief(name) : isDate(name, value) ? OTHER_DATES : OTHERS;
                kept.put(key, fits ? brief(value) : "…");
                checksums.merge(
                    key, checksum(raw.getOrDefault(name, value)), (a, b) -> (31 * a + b) & 0xffff);
                if (fits && DATE.matcher(value).find()) {
                  checksums.put(key + UNDATED, checksum(undated(raw.getOrDefault(name, value))));
                }
              }
            });
    return new RunInput(kept, checksums, false, null, null);
  }

  /**
   * With only the arguments that a route names; one that is not passed is empty. If the run has
   * none of them, they may be misspelt, and the guess stands.
   */
  public RunInput only(@Nullable List<String> names) {
    if (names == null
        || checksums == null
        || (!names.isEmpty() && names.stream().noneMatch(checksums::containsKey))) {
      return this;
    }
    Map<String, String> kept = new TreeMap<>();
    names.forEach(name -> kept.put(name, valueOf(name)));
    Map<String, Integer> theirChecksums = new TreeMap<>(checksums);
    theirChecksums.keySet().removeIf(key -> !names.contains(key.replace(UNDATED, "")));
    return new RunInput(kept, theirChecksums, true, null, null);
  }

  /** Whether a run with the other input has done this one's work, as far as anyone can tell. */
  public boolean isCoveredBy(RunInput other) {
    return agrees(other, name -> true);
  }

  /** Whether the two differ at most in their dates. */
  public boolean hasSubjectOf(RunInput other) {
    return agrees(other, name -> !differsAtMostInDates(name, other));
  }

  private boolean differsAtMostInDates(String name, RunInput other) {
    Integer undated = checksumOf(name + UNDATED);
    return (isDate(name, valueOf(name)) && isDate(name, other.valueOf(name)))
        || (undated != null && undated.equals(other.checksumOf(name + UNDATED)));
  }

  /** Without the dates within it, as in a partition's path. */
  public static String undated(String value) {
    return DATE.matcher(value).replaceAll("");
  }

  private boolean agrees(RunInput other, Predicate<String> counts) {
    if (arguments == null) {
      return true;
    }
    Map<String, String> theirs = other.arguments;
    if (theirs == null) {
      return arguments.isEmpty();
    }
    if (asText != null) {
      return asText.equals(brief(new TreeMap<>(theirs).toString()));
    }
    boolean whole = checksums != null && other.checksums != null;
    Stream<String> names =
        named || other.named
            ? (named ? arguments : theirs).keySet().stream()
            : Stream.concat(arguments.keySet().stream(), theirs.keySet().stream())
                .filter(name -> !NO_INPUT.matcher(name).matches());
    return names
        .filter(name -> counts.test(name) && mayHave(name) && other.mayHave(name))
        .allMatch(
            name -> {
              boolean hidden = Mask.isIn(valueOf(name) + other.valueOf(name));
              boolean alike = hidden || valueOf(name).equals(other.valueOf(name));
              return alike && (!whole || Objects.equals(checksumOf(name), other.checksumOf(name)));
            });
  }

  private boolean mayHave(String name) {
    return unrecorded == null || !name.matches(unrecorded);
  }

  public boolean hasValue(String value) {
    return arguments != null && arguments.containsValue(brief(value));
  }

  private String valueOf(String name) {
    return requireNonNullElse(arguments, Map.<String, String>of()).getOrDefault(name, "");
  }

  private @Nullable Integer checksumOf(String name) {
    return checksums == null ? null : checksums.get(name);
  }

  /** Whether an argument of this name can say what a run works on. */
  public static boolean isInput(String name) {
    return !NO_INPUT.matcher(name).matches();
  }

  /** Whether the value is a date, a time or a counter. */
  public static boolean isDate(String name, String value) {
    return name.equals(OTHER_DATES)
        || DATE.matcher(value).matches()
        || (value.matches("\\d{1,19}") && COUNTS.matcher(name).matches());
  }

  /** "--day 2027-01-30", for the first few arguments. Empty if it has none. */
  public String shown() {
    return requireNonNullElse(arguments, Map.<String, String>of()).entrySet().stream()
        .filter(argument -> !argument.getValue().isEmpty())
        .limit(MAX_SHOWN)
        .map(argument -> argument.getKey() + " " + argument.getValue())
        .collect(Collectors.joining(" "));
  }

  /** "--period 2026-11 → 2026-12", for each argument that the other run has differently. */
  public String changesTo(RunInput other) {
    Map<String, String> own = requireNonNullElse(arguments, Map.of());
    Map<String, String> theirs = other.only(named ? List.copyOf(own.keySet()) : null).arguments;
    return theirs == null
        ? Words.of("changes.arguments-unread")
        : String.join("; ", differences(own, theirs));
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

  private static int checksum(String value) {
    int hash = value.hashCode();
    return (hash ^ (hash >>> 16)) & 0xffff;
  }

  private static String brief(String text) {
    return text.length() <= MAX_TEXT
        ? text
        : Clip.to(MAX_TEXT, text) + "#" + Integer.toHexString(text.hashCode());
  }
}
