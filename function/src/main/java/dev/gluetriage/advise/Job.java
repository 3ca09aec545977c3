package dev.gluetriage.advise;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.config.Prices;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.evidence.Script;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The job that a fix is sized for.
 *
 * @param script null if it could not be read
 */
public record Job(
    RunSource source,
    RunDetails run,
    @Nullable Script script,
    Prices prices,
    RerunSafety rerunSafety) {
  /**
   * Whether a command may start a run. One beside Glue's own retry, after a success or after an
   * append would write twice; and without the run's and the job's settings it would not be the same
   * run.
   */
  boolean mayBeStarted() {
    return source.failed()
        && run.runKnown()
        && run.jobKnown()
        && !run.willRetry(source)
        && rerunSafety.verdict() != RerunSafety.Verdict.NO;
  }

  /** The script's file name, as a patch may show it. */
  public String scriptName() {
    String name = requireNonNullElse(run.scriptLocation(), "").replaceFirst(".*/", "");
    return name.matches("\\w[\\w.-]{0,99}+") ? name : "script";
  }

  /** False only if the script that ran is known to lack it. */
  public boolean mayHave(Pattern pattern) {
    return script == null || script.changedSinceStart() || hasLinesWith(pattern);
  }

  public boolean hasLinesWith(Pattern pattern) {
    return script != null && !script.linesWith(pattern).isEmpty();
  }

  double rate(@Nullable Worker worker, boolean flex) {
    return prices.rate(
        flex, worker != null && worker.memoryOptimized(), run.glueAtLeast(6) && !run.pythonShell());
  }

  /** Adaptive query execution is on by default from Glue 4.0. */
  public boolean adaptive() {
    return Boolean.parseBoolean(
        run.sparkConf()
            .getOrDefault("spark.sql.adaptive.enabled", String.valueOf(run.glueAtLeast(4))));
  }

  /** " at line 12" for the script's one or two lines with this pattern, or else nothing. */
  public String atLinesWith(Pattern pattern) {
    List<Integer> lines =
        script == null || script.changedSinceStart() ? List.of() : script.linesWith(pattern);
    return lines.isEmpty() || lines.size() > 2
        ? ""
        : " at line " + lines.stream().map(String::valueOf).collect(Collectors.joining(" or "));
  }
}
