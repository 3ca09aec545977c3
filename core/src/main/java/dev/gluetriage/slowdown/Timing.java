package dev.gluetriage.slowdown;

import dev.gluetriage.advice.Fix;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is said of a successful run's time. Its text is redacted.
 *
 * @param summary sentences: whether the run was usual, and where its time went
 * @param notes what is not known, and what would tell more
 * @param timelines this run's, and then the baseline's
 * @param slowdown null for a usual run, or one with nothing to compare it with
 */
public record Timing(
    List<String> summary,
    List<String> notes,
    List<Timeline> timelines,
    @Nullable Slowdown slowdown) {
  /** With no event log, the driver's time and the stages' are known only together, as running. */
  enum Part {
    WAITING,
    DRIVER,
    STAGES,
    RUNNING
  }

  /** A run's longest stages and its wait, in seconds from its start. */
  public record Timeline(String title, double seconds, List<Span> spans) {}

  public record Span(String label, double from, double seconds) {}

  /** Minutes and dollars are what the run took beyond the baseline. They can be negative. */
  public record Slowdown(
      String baselineRunId,
      double minutes,
      double usd,
      List<Share> parts,
      List<Reason> reasons,
      List<String> changes) {}

  public record Share(String id, double minutes, double usd) {}

  public record Reason(
      String id,
      double minutes,
      double usd,
      String text,
      List<Integer> stages,
      @Nullable Integer line,
      @Nullable String code,
      Fix fix) {}

  public List<Reason> reasons() {
    return slowdown == null ? List.of() : slowdown.reasons();
  }

  /** All of it but the fixes, for a reader with no layout. */
  public List<String> sentences() {
    return Stream.of(summary.stream(), reasons().stream().map(Reason::text), notes.stream())
        .flatMap(lines -> lines)
        .toList();
  }
}
