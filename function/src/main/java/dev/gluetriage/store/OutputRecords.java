package dev.gluetriage.store;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RowHistory;
import java.util.Optional;

/** What the table holds about the output of a job's successes. */
public record OutputRecords(IncidentStore incidents) {
  public static String rowsKey(GlueEvent event) {
    return "rows#" + Keys.job(event);
  }

  public Optional<RowHistory> rows(GlueEvent event) {
    return incidents.read(rowsKey(event), RowHistory.class);
  }

  /** Returns the history with this run in it. */
  public Optional<RowHistory> count(GlueEvent success, long rows) {
    return incidents.update(
        rowsKey(success), RowHistory.class, RowHistory.NONE, known -> known.with(success, rows));
  }
}
