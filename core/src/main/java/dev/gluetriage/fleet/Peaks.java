package dev.gluetriage.fleet;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.Place;
import dev.gluetriage.advice.capacity.FewestWorkers;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Metrics;
import java.util.Optional;

/**
 * The most that some successes used; 0 if it was not measured. Heap and disk are in percent.
 *
 * @param workers the fewest that would have done
 * @param unmeasured the seconds of the longest run whose need of workers is not known
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"seconds", "driverHeap", "executorHeap", "disk", "workers", "unmeasured"})
public record Peaks(
    int seconds, int driverHeap, int executorHeap, int disk, int workers, int unmeasured) {
  public static final Peaks NONE = new Peaks(0, 0, 0, 0, 0, 0);

  static Peaks of(Evidence read, Activity activity) {
    int seconds = requireNonNullElse(read.run().executionSeconds(), 0);
    Metrics metrics = read.metrics();
    // A heap fills up between collections, so only each minute's lowest value shows what is kept.
    Metrics lowest = metrics.marked(Metrics.MINIMUM);
    Optional<Integer> workers = FewestWorkers.of(read.run(), activity, metrics);
    // A run with too many tasks to read may need all its workers, however short it is.
    boolean large = read.gaps().contains(EventLog.tooLarge()) || !activity.tasks().isEmpty();
    return new Peaks(
        seconds,
        percent(lowest.heap(Place.DRIVER)),
        percent(lowest.heap(Place.EXECUTOR)),
        Math.max(percent(metrics.disk(Place.DRIVER)), percent(metrics.disk(Place.EXECUTOR))),
        workers.orElse(large ? requireNonNullElse(read.run().workers(), 0) : 0),
        workers.isPresent() ? 0 : seconds);
  }

  private static int percent(Optional<Double> share) {
    return (int) Math.ceil(100 * share.orElse(0.0));
  }

  Peaks max(Peaks other) {
    return new Peaks(
        Math.max(seconds, other.seconds),
        Math.max(driverHeap, other.driverHeap),
        Math.max(executorHeap, other.executorHeap),
        Math.max(disk, other.disk),
        Math.max(workers, other.workers),
        Math.max(unmeasured, other.unmeasured));
  }
}
