package dev.gluetriage.log;

import dev.gluetriage.activity.Place;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/** Tells from a stream's name whose it is, and which process wrote it. */
public final class StreamNames {
  private static final Pattern ANY_RUN = Pattern.compile("jr_[0-9a-f]{16}");
  private static final Pattern EXECUTOR = Pattern.compile("(?:_g-[0-9a-zA-Z-]+|-\\d+)$");

  private StreamNames() {}

  /** Whether the name holds this run's id, and not that of a retry or a restart. */
  public static boolean belongsTo(String name, String runId) {
    int at = name.indexOf(runId);
    if (at < 0) {
      return false;
    }
    String rest = name.substring(at + runId.length());
    return !rest.startsWith("_attempt_")
        && !rest.startsWith("_restart_")
        && (rest.isEmpty() || !Character.isLetterOrDigit(rest.charAt(0)));
  }

  /** The run's streams in one group; if there are none, those that name no run at all. */
  public static List<String> select(Collection<String> names, String runId) {
    List<String> useful =
        names.stream().filter(name -> !name.endsWith("-progress-bar")).sorted().toList();
    List<String> own = useful.stream().filter(name -> belongsTo(name, runId)).toList();
    return own.isEmpty()
        ? useful.stream().filter(name -> !ANY_RUN.matcher(name).find()).toList()
        : own;
  }

  /** The process that writes a stream of this name. */
  public static Place place(String name, String runId) {
    if (name.endsWith(runId) || name.endsWith("-driver")) {
      return Place.DRIVER;
    }
    return EXECUTOR.matcher(name).find() ? Place.EXECUTOR : Place.UNKNOWN;
  }

  /** The job-insights stream in which Glue gives advice. Its words are not the run's errors. */
  public static boolean holdsAdvice(String name) {
    return name.endsWith("-job-insights-rule-driver");
  }
}
