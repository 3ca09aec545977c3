package dev.gluetriage.advice.capacity;

import dev.gluetriage.evidence.RunDetails;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Glue's worker types for Spark jobs. */
enum Worker {
  G_025X("G.025X", 0.25, 4, 84, 3),
  STANDARD("Standard", 1, 16, 50, 0),
  G_1X("G.1X", 1, 16, 94, 0),
  G_2X("G.2X", 2, 32, 138, 0),
  G_4X("G.4X", 4, 64, 256, 3),
  G_8X("G.8X", 8, 128, 512, 3),
  G_12X("G.12X", 12, 192, 768, 4),
  G_16X("G.16X", 16, 256, 1024, 4),
  R_1X("R.1X", 1, 32, 94, 4),
  R_2X("R.2X", 2, 64, 138, 4),
  R_4X("R.4X", 4, 128, 256, 4),
  R_8X("R.8X", 8, 256, 512, 4);

  private final String label;
  final double dpu;
  final int memoryGb;
  final int diskGb;
  private final int sinceGlue;

  Worker(String label, double dpu, int memoryGb, int diskGb, int sinceGlue) {
    this.label = label;
    this.dpu = dpu;
    this.memoryGb = memoryGb;
    this.diskGb = diskGb;
    this.sinceGlue = sinceGlue;
  }

  static Optional<Worker> of(RunDetails run) {
    return Stream.of(values()).filter(worker -> worker.label.equals(run.workerType())).findFirst();
  }

  boolean memoryOptimized() {
    return label.startsWith("R.");
  }

  /** G.4X and up, and every R, exist in some Regions only. */
  boolean inEveryRegion() {
    return compareTo(G_2X) <= 0;
  }

  /** The types that the job could switch to with its present Glue version. */
  static List<Worker> offered(RunDetails run) {
    return Stream.of(values())
        .filter(worker -> worker.compareTo(G_1X) >= 0)
        .filter(worker -> worker.sinceGlue == 0 || run.glueAtLeast(worker.sinceGlue))
        .toList();
  }

  @Override
  public String toString() {
    return label;
  }

  boolean allowsFlex() {
    return this == G_1X || this == G_2X;
  }
}
