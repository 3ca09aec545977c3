package dev.gluetriage.advice;

import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.Step;
import dev.gluetriage.settings.Prices;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The job that a fix is sized for. */
public record Job(
    RunSource source,
    RunDetails run,
    ScriptReading script,
    Prices prices,
    RerunSafety rerunSafety,
    @Nullable Orchestrator orchestrator) {
  /**
   * Whether a command may start a run. That must be shown to be safe, and one beside Glue's own
   * retry or after a success would write twice. Without the run's and the job's settings it would
   * not be the same run, and an orchestrator would not know of it.
   */
  boolean mayBeStarted() {
    return source.failed()
        && orchestrator == null
        && run.runKnown()
        && run.jobKnown()
        && !run.willRetry(source)
        && rerunSafety.verdict() == RerunSafety.Verdict.YES;
  }

  /** The script's file name, as a patch may show it. */
  public String scriptName() {
    return scriptName(run);
  }

  public static String scriptName(RunDetails run) {
    return run.scriptName().matches("\\w[\\w.-]{0,99}+") ? run.scriptName() : "script";
  }

  /** Adaptive query execution is on by default from Glue 4.0. */
  public boolean adaptive() {
    return Boolean.parseBoolean(
        run.sparkConf()
            .getOrDefault("spark.sql.adaptive.enabled", String.valueOf(run.glueAtLeast(4))));
  }

  /** Whether Glue may take an executor away while the run goes on. */
  public boolean mayLoseExecutors() {
    return mayLoseExecutors(run);
  }

  public static boolean mayLoseExecutors(RunDetails run) {
    return run.flex()
        || run.argument("--enable-auto-scaling")
            .filter(value -> !value.equalsIgnoreCase("false"))
            .isPresent();
  }

  /** " at line 12" if these steps are on one or two lines of the script, or else nothing. */
  public String atLinesOf(Function<Flow, Stream<Step>> steps) {
    List<String> lines =
        script.flow().stream()
            .flatMap(steps)
            .map(step -> String.valueOf(step.site().inScript().line()))
            .distinct()
            .toList();
    return Words.of("fixes.at-lines", "lines", lines.size() > 2 ? "" : String.join(" or ", lines));
  }
}
