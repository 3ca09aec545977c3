package dev.gluetriage.activity;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Spark stage.
 *
 * @param tasks how many it has, or 0
 * @param operators bare names such as {@code SortMergeJoin} or {@code Scan json}; only an event log
 *     has them
 * @param action the call that started it, such as {@code collect}, or empty
 * @param file the name of the Python file that made that call, or empty
 * @param line its line there, or 0
 */
public record StageInfo(
    int id,
    int tasks,
    Set<String> operators,
    String action,
    String file,
    int line,
    boolean finished,
    Set<Trait> traits) {
  /** What a source showed of a stage. One that is missing may only be unknown. */
  public enum Trait {
    /**
     * A plan holds all its work. No plan crosses a DynamicFrame or an RDD, so without this an
     * operator may be missing from {@code operators}.
     */
    PLANNED,
    /** It reads two shuffles side by side. */
    JOINS,
    /** It writes no shuffle, but ends an action or gathers a broadcast. */
    RESULT
  }

  /** Stands among the operators of a stage that fills a cache. */
  public static final String CACHE = "Cache";

  private static final Pattern CALL_SITE =
      Pattern.compile(
          "\\$?(?:anonfun\\$)?([A-Za-z]{1,60}+)\\S*+ at (?:/tmp/(?:[^\\s/]{1,200}+/){0,9}+([^\\s/:]{1,300}\\.py):(\\d{1,9}))?");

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
        known ? requireNonNullElse(call.group(2), "") : "",
        known && call.group(3) != null ? Integer.parseInt(call.group(3)) : 0,
        finished,
        Set.of());
  }

  public StageInfo with(Trait trait, boolean holds) {
    return holds ? merge(new StageInfo(id, 0, Set.of(), "", "", 0, false, Set.of(trait))) : this;
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  StageInfo merge(StageInfo other) {
    Set<String> both = new LinkedHashSet<>(operators);
    both.addAll(other.operators);
    return new StageInfo(
        id,
        Math.max(tasks, other.tasks),
        Collections.unmodifiableSet(both),
        action.isEmpty() ? other.action : action,
        line == 0 ? other.file : file,
        line == 0 ? other.line : line,
        finished || other.finished,
        Stream.concat(traits.stream(), other.traits.stream()).collect(Collectors.toSet()));
  }
}
