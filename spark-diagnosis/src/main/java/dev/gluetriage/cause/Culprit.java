package dev.gluetriage.cause;

import dev.gluetriage.rules.Confidence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The line that made the run fail, which in Spark is usually earlier than the one that failed.
 *
 * @param line of the script; for code in a module, the line that leads into it. Null if only the
 *     plan is known
 * @param text null if nothing may be quoted
 * @param operation as a script writes it: {@code join}, {@code groupBy}, {@code read}
 * @param source the table or path that the heavy rows come from
 * @param otherLines lines that fit the evidence equally well
 * @param module where in one of the job's own modules it is, as {@code joins.py:12}
 * @param candidates if it was guessed from several steps, all of them, the likeliest first
 */
public record Culprit(
    @Nullable Integer line,
    @Nullable String text,
    String operation,
    List<String> keys,
    @Nullable String source,
    Confidence confidence,
    List<Integer> otherLines,
    @Nullable String module,
    List<Candidate> candidates) {
  /** A step that may be at fault. Its fields are as a culprit's. */
  public record Candidate(int line, @Nullable String module, String operation, List<String> keys) {}

  public Culprit withoutQuotes() {
    return new Culprit(
        line, null, operation, List.of(), null, confidence, otherLines, null, List.of());
  }
}
