package dev.gluetriage.rerun;

import dev.gluetriage.activity.LogRecord;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.log.Trace;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Whether running the job again could write anything twice. Whether that would help is another
 * question.
 *
 * @param words a clause with no full stop, which names the line and the target to check
 */
public record RerunSafety(Verdict verdict, Quotable words) {
  public enum Verdict {
    YES,
    NO,
    UNKNOWN
  }

  /** The job's tag by which its owners say "true" or "false". */
  public static final String TAG = "glue-triage:rerun-safe";

  public static final RerunSafety NOT_KNOWN = new RerunSafety(Verdict.UNKNOWN, Quotable.plain(""));

  private static final int QUOTED_LINES_READ = 20;

  private static final List<String> COMMIT_STATE_UNKNOWN =
      List.of(
          "CommitStateUnknownException",
          "Cannot determine whether the commit was successful",
          "TransactionResolutionUnknown",
          "Transaction resolution unknown",
          "UnknownTransactionCommitResult",
          "Communications link failure during commit");

  /** The bookmark is committed last, so the output is written and its input not marked as read. */
  private static final List<String> BOOKMARK_NOT_COMMITTED =
      List.of(
          "Continuation update failed",
          "glue.util.Job.commit",
          "glue.util.Job$.commit",
          "    job.commit()",
          "JOB_BOOKMARK_VERSION_MISMATCH");

  /** Frames, and the calls that Py4J names, of a write that was under way. */
  private static final Pattern APPENDING =
      Pattern.compile(
          "calling o\\d++\\.(?:append|insertInto|pyWriteDynamicFrame|pyWriteDataFrame)\\b|\\bAppendDataExec|JdbcUtils\\$?\\.(?:savePartition|saveTable)|DataFrameWriter\\.jdbc|BatchUpdateException");

  public String reason() {
    return equals(NOT_KNOWN) ? Words.of("rerun-safety.not-known") : words.text();
  }

  public RerunSafety withoutQuotes() {
    return new RerunSafety(verdict, words.withoutQuotes());
  }

  /** What beats a tag comes first: with those, not even the job's owners know what was written. */
  public static RerunSafety of(Evidence evidence, Finding finding, ScriptReading script) {
    if (!RunType.of(evidence.source()).writesData()) {
      return new RerunSafety(Verdict.YES, Quotable.of("rerun-safety.crawl"));
    }
    List<String> errors = errors(evidence);
    if (anyHolds(errors, COMMIT_STATE_UNKNOWN)) {
      return new RerunSafety(Verdict.NO, Quotable.of("rerun-safety.commit-unknown"));
    }
    if (anyHolds(errors, BOOKMARK_NOT_COMMITTED)) {
      return new RerunSafety(Verdict.NO, Quotable.of("rerun-safety.bookmark-behind"));
    }
    Map<String, String> tags = evidence.part(JobTags.class).map(JobTags::tags).orElse(null);
    String declared = tags == null ? "" : tags.getOrDefault(TAG, "").strip();
    if (declared.matches("(?i)true|yes|false|no")) {
      return new RerunSafety(
          declared.matches("(?i)true|yes") ? Verdict.YES : Verdict.NO,
          Quotable.of("rerun-safety.tag", "tag", TAG));
    }
    if (evidence.run().neverLaunched()) {
      return new RerunSafety(Verdict.YES, Quotable.of("rerun-safety.never-started"));
    }
    RerunSafety byScript =
        script
            .flow()
            .map(flow -> new ScriptSafety(flow, evidence.run(), FailurePoint.of(finding)).verdict())
            .orElse(NOT_KNOWN);
    if (byScript.verdict != Verdict.NO
        && (errors.stream().anyMatch(APPENDING.asPredicate())
            || (script.flow().isEmpty() && quoteAnAppend(errors)))) {
      return new RerunSafety(Verdict.NO, Quotable.of("rerun-safety.in-append"));
    }
    // A tag that could not be read may say "false", and an argument may name another mode.
    return byScript.verdict == Verdict.YES && (tags == null || evidence.argumentsUnread())
        ? NOT_KNOWN
        : byScript;
  }

  /** With no script, the lines that a traceback quotes are all the code there is. */
  private static boolean quoteAnAppend(List<String> errors) {
    return errors.stream()
        .filter(error -> error.contains("File \""))
        .flatMap(error -> Trace.parse(error).pythonFrames().stream())
        .filter(frame -> !frame.inLibrary())
        .map(Trace.PythonFrame::source)
        .distinct()
        .limit(QUOTED_LINES_READ)
        .flatMap(line -> Flow.of(line, Map.of(), Map.of()).stream())
        .anyMatch(flow -> flow.steps().stream().anyMatch(step -> step.sideEffect().repeatsRows()));
  }

  private static List<String> errors(Evidence evidence) {
    return Stream.concat(
            Stream.of(evidence.glueMessage()),
            evidence.errorSources().stream()
                .flatMap(stream -> stream.records().stream())
                .filter(record -> record.level() != LogRecord.Level.INFO)
                .map(LogRecord::text))
        .distinct()
        .toList();
  }

  private static boolean anyHolds(List<String> errors, List<String> phrases) {
    return errors.stream().anyMatch(error -> phrases.stream().anyMatch(error::contains));
  }
}
