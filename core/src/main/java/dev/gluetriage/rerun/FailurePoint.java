package dev.gluetriage.rerun;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Where in its script a run ended.
 *
 * @param line at which the failure surfaced
 * @param topLevel the line outside any function, from a traceback that nothing caught
 * @param importFailed whether the failure is that a module was not found
 */
record FailurePoint(@Nullable Integer line, @Nullable Integer topLevel, boolean importFailed) {
  static final FailurePoint NOT_KNOWN = new FailurePoint(null, null, false);

  /** A run that timed out, or is still going, may have got past the line of its first error. */
  static FailurePoint of(Finding finding) {
    ScriptLine script = finding.script();
    Kind kind = finding.kind();
    boolean importFailed = kind == Kind.DEPENDENCY_PYTHON && finding.helper() == null;
    return script == null || kind == Kind.TIMEOUT_JOB || kind == Kind.RUN_STUCK
        ? NOT_KNOWN
        : new FailurePoint(script.line(), script.topLevel(), importFailed);
  }
}
