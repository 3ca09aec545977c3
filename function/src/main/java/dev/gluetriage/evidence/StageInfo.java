package dev.gluetriage.evidence;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Spark stage.
 *
 * @param tasks how many it has, or 0
 * @param operators bare names such as {@code SortMergeJoin} or {@code Scan json}; only an event log
 *     has them
 * @param action the call that started it, such as {@code collect}, or empty
 * @param line the script's line of that call, or 0
 */
public record StageInfo(
    int id, int tasks, Set<String> operators, String action, int line, boolean finished) {
  /** Stands among the operators of a stage that fills a cache. */
  public static final String CACHE = "Cache";

  private static final Pattern CALL_SITE =
      Pattern.compile(
          "\\$?(?:anonfun\\$)?([A-Za-z]{1,60}+)\\S*+ at (?:/tmp/\\S{1,300}\\.py:(\\d{1,9}))?");

  /** Takes a call site as Spark words it: "collect at /tmp/job.py:10". */
  public static StageInfo of(
      int id, int tasks, Set<String> operators, String callSite, boolean finished) {
    Matcher call = CALL_SITE.matcher(callSite);
    boolean known = call.lookingAt();
    return new StageInfo(
        id,
        tasks,
        operators,
        known ? call.group(1) : "",
        known && call.group(2) != null ? Integer.parseInt(call.group(2)) : 0,
        finished);
  }

  /** The script's line in a call site, or 0. */
  public static int scriptLineOf(String callSite) {
    return of(0, 0, Set.of(), callSite, false).line();
  }

  public StageInfo merge(StageInfo other) {
    Set<String> both = new LinkedHashSet<>(operators);
    both.addAll(other.operators);
    return new StageInfo(
        id,
        Math.max(tasks, other.tasks),
        Collections.unmodifiableSet(both),
        action.isEmpty() ? other.action : action,
        Math.max(line, other.line),
        finished || other.finished);
  }
}
