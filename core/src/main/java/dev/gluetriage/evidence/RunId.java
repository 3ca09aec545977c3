package dev.gluetriage.evidence;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a run's id. A retry's is the first run's with "_attempt_1" and so on, and a
 * streaming job's restart adds "_restart_1" after that.
 *
 * @param first the id of the run that the others repeat
 * @param attempt counted from 1
 */
public record RunId(String first, int attempt, int restart) {
  /** What can follow the first run's id. */
  public static final String SUFFIXES = "(?:_attempt_(\\d{1,4}))?(?:_restart_(\\d{1,9}))?";

  private static final Pattern PARTS = Pattern.compile("(.*?)" + SUFFIXES + "\\z", Pattern.DOTALL);

  public static RunId of(String id) {
    MatchResult parts = PARTS.matcher(id).results().findFirst().orElseThrow();
    return new RunId(parts.group(1), 1 + number(parts.group(2)), number(parts.group(3)));
  }

  /** Whether Glue started this run as a later attempt at the other. */
  public boolean retries(RunId other) {
    return first.equals(other.first) && attempt > other.attempt;
  }

  public boolean restarts(RunId other) {
    return first.equals(other.first) && restart > other.restart;
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
