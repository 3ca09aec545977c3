package dev.gluetriage.rooterror;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.rules.Catalogue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far back a run's first error can lie, going by its driver's log.
 *
 * @param time epoch milliseconds, or 0 if the log does not say
 * @param stage the one whose failure aborted the job
 */
public record SearchLimit(long time, @Nullable Integer stage) {
  public static final SearchLimit UNKNOWN = new SearchLimit(0, null);

  public static SearchLimit of(List<LogStream> drivers) {
    Timeline timeline = new Timeline(drivers, Catalogue.builtIn(), true);
    Integer stage = timeline.abortedStage();
    long began = stage == null ? timeline.lastFinishedActionBegan() : timeline.stageBegan(stage);
    return new SearchLimit(Math.max(0, began - FirstErrorSearch.NOTICED_WITHIN_MILLIS), stage);
  }
}
