package dev.gluetriage.advice;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to do about a finding.
 *
 * @param fixes best first: one fix, and at most two alternatives
 * @param check how to tell that the fix worked
 */
public record FixList(
    List<Fix> fixes, List<String> wontHelp, @Nullable String check, @Nullable String runbook) {

  public static final int MAX_FIXES = 3;

  public FixList(List<Fix> fixes, List<String> wontHelp) {
    this(fixes, wontHelp, null, null);
  }

  /** The first of each title. */
  public static Stream<Fix> distinct(List<Fix> fixes) {
    Set<String> titles = new HashSet<>();
    return fixes.stream().filter(fix -> titles.add(fix.title()));
  }
}
