package dev.gluetriage.rooterror;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.support.Gap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the search for a run's error starts from.
 *
 * @param gaps what could not be read
 * @param pythonShell null if only the logs can tell
 */
public record RunLogs(
    String runId, List<LogStream> streams, List<Gap> gaps, @Nullable Boolean pythonShell, End end) {
  /**
   * What the platform says of the run's end.
   *
   * @param failed whether the run is known to have failed
   * @param pasted whether a person gave the text, which then need not be of a failure at all
   * @param neverLaunched whether the run ended before its script started
   */
  public record End(String message, boolean failed, boolean pasted, boolean neverLaunched) {}
}
