package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/**
 * What an event, Glue's reply or Airflow's log says of a run.
 *
 * @param time orders the runs; the epoch if it is not known
 */
public record RunReport(RunSource source, RunDetails details, Instant time) {
  /** The latest run that failed, or else the latest, with all that these reports say of it. */
  public static RunReport choose(List<RunReport> reports) {
    Comparator<RunReport> byFailure = Comparator.comparing(report -> report.source().failed());
    RunReport chosen = reports.stream().max(byFailure.thenComparing(RunReport::time)).orElseThrow();
    for (RunReport other : reports) {
      String id = other.source().runId();
      if (!id.isEmpty() && id.equals(chosen.source().runId())) {
        chosen = chosen.with(other);
      }
    }
    return chosen;
  }

  /** The evidence of the chosen run, when there is nothing but these reports. */
  public static Evidence alone(List<RunReport> reports) {
    RunReport run = choose(reports);
    String given =
        run.details().runKnown()
            ? "run"
            : run.source() instanceof GlueEvent event ? Words.id(event.runKind()) : "airflow";
    return run.evidence(reports, List.of(), List.of(Gap.inLogs(Words.of("saved.alone." + given))));
  }

  Evidence evidence(List<RunReport> among, List<LogStream> streams, List<Gap> gaps) {
    boolean others =
        among.stream().anyMatch(other -> !other.source().runId().equals(source.runId()));
    return new Evidence(source, details, streams, gaps)
        .withGaps(others ? List.of(Gap.worded("saved.other-runs.reports")) : List.of());
  }

  /**
   * An event knows more than Glue's reply does of where the run was, and that more than Airflow.
   */
  private RunReport with(RunReport other) {
    boolean better =
        source instanceof SavedLogs
            && (other.source() instanceof GlueEvent
                || (other.details().runKnown() && !details.runKnown()));
    return new RunReport(
        better ? other.source() : source, details.runKnown() ? details : other.details(), time);
  }
}
