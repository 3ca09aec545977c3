package dev.gluetriage.eventlog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.activity.Activity.Tally;
import dev.gluetriage.activity.ActivityBuilder;
import dev.gluetriage.activity.TaskSample;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Adds up a whole run's work, for comparing it with another's. */
final class RunTotals {
  private static final int FEWEST_TASKS = 5;
  private static final int MAX_SIZES = 100_000;
  private static final int MAX_OPEN_STAGES = 200;

  private final ActivityBuilder activity;

  /** What each task read, in the stages that have not ended. */
  private final TreeMap<Integer, List<Long>> sizes = new TreeMap<>();

  private long largestTask;
  private long peakHeap;
  private long peakTaskMemory;

  RunTotals(ActivityBuilder activity) {
    this.activity = activity;
  }

  /** Counts the records that successful tasks read and wrote, but not shuffled ones. */
  void taskEnded(JsonNode event, TaskSample task) {
    JsonNode metrics = event.path("Task Metrics");
    activity.add(Tally.SPILLED_BYTES, metrics.path("Disk Bytes Spilled").asLong());
    peakTaskMemory = Math.max(peakTaskMemory, metrics.path("Peak Execution Memory").asLong());
    peakHeap =
        Math.max(peakHeap, event.path("Task Executor Metrics").path("JVMHeapMemory").asLong());
    if (event.path("Task End Reason").path("Reason").asText().equals("Success")) {
      activity.add(Tally.RECORDS_READ, metrics.path("Input Metrics").path("Records Read").asLong());
      activity.add(
          Tally.RECORDS_WRITTEN, metrics.path("Output Metrics").path("Records Written").asLong());
    }
    List<Long> ofStage = sizes.computeIfAbsent(task.stage(), stage -> new ArrayList<>());
    if (task.load().bytesRead() > 0 && ofStage.size() < MAX_SIZES) {
      ofStage.add(task.load().bytesRead());
    }
    if (sizes.size() > MAX_OPEN_STAGES) {
      stageEnded(sizes.firstKey());
    }
  }

  /** The skew that matters is that of the stage with the largest task. */
  void stageEnded(int stage) {
    List<Long> sorted =
        requireNonNullElse(sizes.remove(stage), List.<Long>of()).stream().sorted().toList();
    if (sorted.size() >= FEWEST_TASKS && sorted.get(sorted.size() - 1) > largestTask) {
      largestTask = sorted.get(sorted.size() - 1);
      activity.set(Tally.LARGEST_TASK_BYTES, largestTask);
      activity.set(Tally.MEDIAN_TASK_BYTES, sorted.get((sorted.size() - 1) / 2));
    }
  }

  void finish() {
    List.copyOf(sizes.keySet()).forEach(this::stageEnded);
    activity.set(Tally.PEAK_TASK_MEMORY, peakTaskMemory);
    activity.set(Tally.PEAK_HEAP_BYTES, peakHeap);
  }
}
