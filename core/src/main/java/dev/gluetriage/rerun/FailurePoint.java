package dev.gluetriage.rerun;

import org.jspecify.annotations.Nullable;

/**
 * Where in its script a run ended.
 *
 * @param line at which the failure surfaced
 * @param topLevel the line outside any function, from a traceback that nothing caught
 * @param importFailed whether the failure is that a module was not found
 */
public record FailurePoint(
    @Nullable Integer line, @Nullable Integer topLevel, boolean importFailed) {
  public static final FailurePoint NOT_KNOWN = new FailurePoint(null, null, false);
}
