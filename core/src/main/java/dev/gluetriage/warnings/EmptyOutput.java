package dev.gluetriage.warnings;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.advice.Job;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.Step;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds that a successful run wrote no rows, where the job's runs always write some. */
final class EmptyOutput {
  /** The writers that report their rows to Spark. With no format, it is a table's or Parquet's. */
  private static final Pattern COUNTED =
      Pattern.compile("(?i)|(?:glue)?parquet|csv|json|orc|text|avro|jdbc|table|s3|iceberg|delta");

  private EmptyOutput() {}

  static Optional<Risk> risk(Evidence evidence, ScriptReading script, Job job, boolean quotes) {
    List<Long> earlier =
        evidence
            .part(RowHistory.class)
            .flatMap(history -> evidence.source().event().map(history::steadyBefore))
            .orElse(List.of());
    if (earlier.isEmpty() || !evidence.activity().rowsWritten().equals(Optional.of(0L))) {
      return Optional.empty();
    }
    List<Step> writes = script.flow().stream().flatMap(flow -> flow.all(Operation.WRITE)).toList();
    // The script may have changed to a way of writing that Spark does not count.
    if (script.flow().isPresent()
        && writes.stream().noneMatch(write -> COUNTED.matcher(write.option("format")).matches())) {
      return Optional.empty();
    }
    List<Integer> lines =
        writes.stream().map(write -> write.site().inScript().line()).distinct().sorted().toList();
    List<String> targets =
        writes.stream().flatMap(write -> write.shownTarget().stream()).distinct().toList();
    long read = evidence.activity().tally(Activity.Tally.RECORDS_READ);
    return Optional.of(
        new MissingOutput.NoRows(earlier, read, lines, quotes ? targets : List.of()).risk(job));
  }
}
