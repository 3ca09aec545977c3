package dev.gluetriage.warnings;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A successful run that wrote no rows, where the job's runs always write some.
 *
 * @param earlier the rows of the runs before it, oldest first
 * @param lines of the script's writes
 * @param targets those that are known
 */
public record NoRows(
    List<Long> earlier,
    long rowsRead,
    List<Integer> lines,
    List<String> targets,
    boolean bookmarked)
    implements Risk {
  private static final int NAMED = 3;

  /** The writers that report their rows to Spark. With no format, it is a table's or Parquet's. */
  private static final Pattern COUNTED =
      Pattern.compile("(?i)|(?:glue)?parquet|csv|json|orc|text|avro|jdbc|table|s3|iceberg|delta");

  static Optional<Risk> of(Evidence evidence, ScriptReading script) {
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
    return Optional.of(new NoRows(earlier, read, lines, targets, evidence.run().usesBookmarks()));
  }

  @Override
  public Kind kind() {
    return Kind.OUTPUT_EMPTY;
  }

  @Override
  public String verdict() {
    return Words.of("warnings.no-rows.verdict");
  }

  @Override
  public String text() {
    long least = Collections.min(earlier);
    long most = Collections.max(earlier);
    String at =
        lines.isEmpty() ? "" : (lines.size() == 1 ? "line " : "lines ") + Words.list(lines, NAMED);
    String read =
        rowsRead == 0
            ? Words.of("warnings.no-rows.none-read")
            : Words.of("warnings.no-rows.some-read", "rows", Sizes.count(rowsRead));
    return Words.of(
        "warnings.no-rows.text",
        "targets",
        Words.list(targets, NAMED),
        "lines",
        at,
        "runs",
        earlier.size(),
        "least",
        Sizes.count(least),
        "most",
        least == most ? null : Sizes.count(most),
        "read",
        read);
  }

  @Override
  public List<Fix> fixes() {
    String key = rowsRead == 0 ? "warnings.no-rows.no-input" : "warnings.no-rows.all-dropped";
    return List.of(Fix.worded(key, "bookmarked", bookmarked));
  }

  @Override
  public Risk withoutQuotes() {
    return new NoRows(earlier, rowsRead, lines, List.of(), bookmarked);
  }
}
