package dev.gluetriage.cli.savedlogs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a record in an Airflow task's log.
 *
 * @param time 0 if it is in a zone that has only a name, or none
 * @param source the file that logged it, in Airflow 2; the logger or channel, in Airflow 3
 */
record AirflowRecord(long time, String source, String level, String text) {
  private static final Pattern PREFIX =
      Pattern.compile(
          "\\[(\\d{4}-\\d\\d-\\d\\d)(?:T|,? )(\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d++)?) ?([^\\]]{0,10}+)] "
              + "(?:\\{++([^:}]{1,200}+):\\w++}++ )?(DEBUG|INFO|WARNING|ERROR|CRITICAL) -(?: |$)");

  /** What the page of Airflow 3 puts after a message. */
  private static final Pattern SUFFIX =
      Pattern.compile("(?::? chan=\"?(\\w++)\"?)?:? source=\"?([\\w.]++)\"?(?: loc=\\S++)?\\s*+$");

  /** Airflow's own code. Any other source may be passing the job's log on. */
  private static final Pattern OWN =
      Pattern.compile(
          "(?:task_?\\w*|local_task_job\\w*|standard_task_runner|base\\w*|glue|waiter_with_logging|connection\\w*|credentials|"
              + "python|bash|dagbag|manager|supervisor|triggerer_job\\w*|warnings|email|configuration|secrets_manager|crypto)\\.py"
              + "|airflow\\.(?!.*(?:SubprocessHook|PodManager)$).*|task|(?:task\\.)?stderr|py\\.warnings|boto.*|");

  /** Null unless the line starts a record. */
  static @Nullable AirflowRecord ofLine(String line) {
    Matcher prefix = PREFIX.matcher(line);
    if (!prefix.lookingAt()) {
      return null;
    }
    String zone = prefix.group(3).equals("UTC") ? "Z" : prefix.group(3);
    long time =
        zone.isEmpty() ? 0 : ExportedEvents.millis(prefix.group(1) + "T" + prefix.group(2) + zone);
    String text = line.substring(prefix.end());
    if (prefix.group(4) != null) {
      return new AirflowRecord(time, prefix.group(4), prefix.group(5), text);
    }
    Matcher suffix = SUFFIX.matcher(text);
    if (!suffix.find()) {
      return new AirflowRecord(time, "", prefix.group(5), text);
    }
    String source = requireNonNullElse(suffix.group(1), suffix.group(2));
    return new AirflowRecord(time, source, prefix.group(5), text.substring(0, suffix.start()));
  }

  /** A line of Airflow 3's file, whose times are in UTC unless they say otherwise. */
  static AirflowRecord ofJson(JsonNode json, String text) {
    return new AirflowRecord(
        ExportedEvents.millis(json.path("timestamp").asText()),
        json.path("chan").asText(json.path("logger").asText()),
        json.path("level").asText(),
        text);
  }

  /** A record of several lines has its suffix on the last. */
  static String withoutSuffix(String line) {
    return line.contains(" source=") ? SUFFIX.matcher(line).replaceFirst("") : line;
  }

  boolean isAirflowsOwn() {
    // What a task writes to standard error, such as Python's warnings, is logged as a warning.
    return OWN.matcher(source).matches()
        || (source.equals("logging_mixin.py") && level.equals("WARNING"));
  }
}
