package dev.gluetriage.warnings;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.rules.Kind;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What shows that a successful run did not write what it should have. */
public sealed interface MissingOutput {
  /**
   * A write that failed, and that the script went on from.
   *
   * @param line of the script, or of its call to the module that writes
   * @param code that line; null if it may not be quoted
   * @param target null if it is not known, or may not be quoted
   * @param handler where the error was caught, such as "line 25"
   * @param inFuture whether a future there kept the error, which no one then read
   */
  record FailedWrite(
      int line,
      @Nullable String code,
      @Nullable String target,
      String handler,
      boolean inFuture,
      String error,
      @Nullable Instant time,
      @Nullable String logGroup,
      @Nullable String logStream)
      implements MissingOutput {
    /** Takes how many other writes failed too. */
    public Risk risk(Job job, int others, boolean inScala) {
      String catcher = inFuture ? "unread future" : "handler";
      String text =
          "The write%s at line %d failed, and the %s at %s let the run go on."
                  .formatted(target == null ? "" : " to " + target, line, catcher, handler)
              + (others == 0
                  ? ""
                  : others == 1
                      ? " One other write failed too."
                      : " " + others + " other writes failed too.");
      Fix look =
          new Fix(
              "Check what " + (target == null ? "the write's target" : target) + " holds now",
              "A failed write can leave some of its rows, and a failed overwrite can leave none of the old ones. Tell whoever reads it. Mend the error, and then write only what is missing: another whole run would repeat the writes that worked."
                  + bookmarkNote(job));
      Fix raise =
          new Fix(
              "Make the " + catcher + " at " + handler + " fail the run",
              (inFuture
                      ? "Call its result()"
                      : "End it with "
                          + (inScala ? "throw" : "raise")
                          + ", or note the failure and do so")
                  + " before the job commits. If Glue retries this job, first make sure that its other writes can run twice.");
      return new Risk(
          Kind.OUTPUT_LOST,
          Kind.OUTPUT_LOST.headline(),
          text,
          List.of(),
          List.of(look, raise),
          this);
    }
  }

  /**
   * A run that wrote no rows.
   *
   * @param earlier the rows of the runs before it, oldest first
   * @param lines of the script's writes
   * @param targets those that are known, and may be quoted
   */
  record NoRows(List<Long> earlier, long rowsRead, List<Integer> lines, List<String> targets)
      implements MissingOutput {
    private static final int NAMED = 3;

    public Risk risk(Job job) {
      long least = Collections.min(earlier);
      long most = Collections.max(earlier);
      String text =
          String.format(
              Locale.ROOT,
              "Spark counted no rows written%s%s. Each of the last %d counted runs wrote %s.%s",
              targets.isEmpty() ? "" : " to " + named(targets),
              lines.isEmpty()
                  ? ""
                  : (lines.size() == 1 ? " (line " : " (lines ") + named(lines) + ")",
              earlier.size(),
              least == most
                  ? String.format(Locale.ROOT, "%,d", least)
                  : String.format(Locale.ROOT, "%,d to %,d", least, most),
              rowsRead == 0
                  ? " It counted none read, either."
                  : String.format(Locale.ROOT, " This one read %,d.", rowsRead));
      String rest =
          " If the script overwrites its output, the old rows may be gone: tell whoever reads it."
              + bookmarkNote(job);
      Fix look =
          rowsRead == 0
              ? new Fix(
                  "Check whether the input arrived",
                  "Look at the job upstream, and at the path, date or partition that this run read."
                      + rest)
              : new Fix(
                  "Find the filter or join that dropped every row",
                  "Compare its dates and keys with today's input. One of several inputs may be empty."
                      + rest);
      return new Risk(
          Kind.OUTPUT_EMPTY, Kind.OUTPUT_EMPTY.headline(), text, List.of(), List.of(look), this);
    }

    private static String named(List<?> all) {
      return all.stream().limit(NAMED).map(String::valueOf).collect(Collectors.joining(", "))
          + (all.size() > NAMED ? " and " + (all.size() - NAMED) + " more" : "");
    }
  }

  private static String bookmarkNote(Job job) {
    return job.run().argument("--job-bookmark-option").orElse("").equals("job-bookmark-enable")
        ? " If the job's bookmark moved past this run's input, no later run will read it."
        : "";
  }
}
