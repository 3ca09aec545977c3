package dev.gluetriage.collect;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.activity.Place;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.script.GuardedWrite;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import dev.gluetriage.support.TimeBudget;
import java.util.List;
import java.util.Map;

/** Asks, in a call or two for each log group, whether a successful run's driver logged an error. */
final class ErrorLines {

  /** Spark's routine lines say "failed" and name classes such as GlueExceptionAnalysisListener. */
  private static final List<String> TERMS =
      List.of("Traceback", "ERROR", "Exception:", "Error:", "An error occurred", "Job aborted");

  /** Only the script writes to the output group, in words of its own. */
  private static final List<String> PRINTED =
      List.of(
          "Traceback", "ERROR", "xception", "rror", "fail", "Fail", "FAIL", "ould not", "nable to");

  /** A page can be empty with more to come. */
  private static final int CALLS_A_GROUP = 2;

  private static final long BYTES_A_GROUP = 100_000;

  private ErrorLines() {}

  /**
   * Only the lines that match, so a trace may be cut. None if no code could hide a failed write.
   */
  static List<LogStream> read(RunReader reader) {
    RunDetails run = reader.run();
    boolean mayCatch =
        reader
            .part(Script.class)
            .filter(
                script ->
                    run.argument("--extra-py-files").isPresent()
                        || GuardedWrite.anyIn(new ScriptReading(script, Map.of(), run.arguments())))
            .isPresent();
    if (!mayCatch || run.pythonShell()) {
      return List.of();
    }
    LogReadBudget budget = LogReadBudget.ofRun();
    Deadline deadline = reader.budget().until(TimeBudget.Phase.WHOLE_LOGS);
    List<Background<List<LogStream>>> searches =
        LogWindow.all(reader.event(), run).stream()
            .map(window -> Background.start(() -> search(reader, window, budget)))
            .toList();
    return searches.stream()
        .flatMap(search -> search.await(deadline, unread -> List.of()).stream())
        .toList();
  }

  private static List<LogStream> search(RunReader reader, LogWindow window, LogReadBudget budget) {
    Time time = reader.lateLogs().time();
    GroupEvents events = new GroupEvents(reader.aws()::logs, time, window);
    // Only in Glue's two usual groups, and with no prefix, is the driver's stream's name certain.
    LogFilter streams =
        window.prefix().equals(window.runId()) && window.group().matches(".*/(?:error|output)")
            ? window.stream(window.runId())
            : window.everyStream();
    events
        .query(streams.withAnyOf(window.group().endsWith("/output") ? PRINTED : TERMS))
        .readStandardClass(budget.part(CALLS_A_GROUP, BYTES_A_GROUP));
    return events.scan(place -> place != Place.EXECUTOR, gap -> {});
  }
}
