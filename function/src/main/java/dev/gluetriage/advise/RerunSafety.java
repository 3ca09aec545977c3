package dev.gluetriage.advise;

import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.LogRecord;
import dev.gluetriage.evidence.Script;
import dev.gluetriage.script.Progress;
import dev.gluetriage.script.ScriptReading;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether running the job again could write anything twice. Whether that would help is another
 * question.
 *
 * @param reason a clause with no full stop, and no text from the run
 */
public record RerunSafety(Verdict verdict, String reason) {
  public enum Verdict {
    YES,
    NO,
    UNKNOWN
  }

  /** The job's tag by which its owners say "true" or "false". */
  public static final String TAG = "glue-triage:rerun-safe";

  public static final RerunSafety NOT_KNOWN =
      new RerunSafety(Verdict.UNKNOWN, "what the run wrote is not known");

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

  /**
   * What beats a tag comes first: with those, not even the job's owners know what was written.
   *
   * @param failedLine the script's line at which the run failed, if that is known
   * @param topLevel likewise, the line outside any function that it had got to
   * @param reading asked for the script's flow only if the script has a write to place
   */
  public static RerunSafety of(
      Evidence evidence,
      @Nullable Integer failedLine,
      @Nullable Integer topLevel,
      ScriptReading reading) {
    if (evidence.source().crawler()) {
      return new RerunSafety(Verdict.YES, "a crawl writes no data");
    }
    List<String> errors = errors(evidence);
    if (anyHolds(errors, COMMIT_STATE_UNKNOWN)) {
      return unsafe("a commit may have landed although it was reported as failed");
    }
    if (anyHolds(errors, BOOKMARK_NOT_COMMITTED)) {
      return unsafe("the output may be written, while the bookmark still points before its input");
    }
    Map<String, String> tags = evidence.part(JobTags.class).map(JobTags::tags).orElse(null);
    String declared = tags == null ? "" : tags.getOrDefault(TAG, "").strip();
    if (declared.matches("(?i)true|yes|false|no")) {
      return new RerunSafety(
          declared.matches("(?i)true|yes") ? Verdict.YES : Verdict.NO,
          "the job's " + TAG + " tag says so");
    }
    if (evidence.run().neverLaunched()) {
      return new RerunSafety(Verdict.YES, "the script never started");
    }
    RerunSafety byScript =
        evidence
            .scriptThatRan()
            .map(script -> ofScript(script, failedLine, topLevel, reading))
            .orElse(NOT_KNOWN);
    if (byScript.verdict != Verdict.NO && wasAppending(errors)) {
      return unsafe(
          "the run failed in an append or a database write, and some of its rows may be in");
    }
    // A tag that could not be read may say "false".
    return tags == null && byScript.verdict == Verdict.YES ? NOT_KNOWN : byScript;
  }

  private static RerunSafety ofScript(
      Script script,
      @Nullable Integer failedLine,
      @Nullable Integer topLevel,
      ScriptReading reading) {
    List<Write> defined = Write.in(reached(script.code(), topLevel));
    // A lone write outside any function is placed well enough by its line.
    boolean needsFlow =
        defined.size() > 1
            || defined.stream()
                .anyMatch(write -> script.code().get(write.line() - 1).matches("\\s.*"));
    Progress progress =
        failedLine == null || !needsFlow
            ? Progress.NOT_KNOWN
            : reading.flow().map(flow -> Progress.at(failedLine, flow)).orElse(Progress.NOT_KNOWN);
    List<Write> writes =
        defined.stream().filter(write -> !progress.neverReached(write.line())).toList();
    if (!progress.done().isEmpty()) {
      List<String> lines =
          progress.done().stream()
              .map(write -> String.valueOf(write.site().inScript().line()))
              .distinct()
              .toList();
      boolean addsRows = writes.stream().anyMatch(Write::addsRows);
      return unsafe(
          (lines.size() == 1
                  ? "the write at line " + lines.get(0) + " comes"
                  : "the writes at lines "
                      + String.join(", ", lines.subList(0, Math.min(4, lines.size())))
                      + " come")
              + " before the failure, so "
              + (addsRows ? "rows may already be in" : "an earlier output may already be written"));
    }
    for (Write write : writes) {
      if (write.addsRows()) {
        return unsafe(
            "line "
                + write.line()
                + (write.effect() == Write.Effect.APPENDS ? " appends" : " writes to a database")
                + ", and may already have written rows");
      }
    }
    List<Write> outputs =
        writes.stream().filter(write -> write.effect() == Write.Effect.REPLACES).toList();
    if (outputs.size() > 1 && failedLine != null && failedLine >= outputs.get(1).line()) {
      return unsafe(
          "line " + outputs.get(0).line() + " may already have written an earlier output");
    }
    if (outputs.size() > 1 || outputs.size() < writes.size()) {
      return new RerunSafety(
          Verdict.UNKNOWN, "the script does not show what a second run would write");
    }
    return new RerunSafety(
        Verdict.YES,
        outputs.isEmpty()
            ? "the run wrote nothing"
            : "the one write, at line "
                + outputs.get(0).line()
                + ", adds no rows to an earlier output");
  }

  /**
   * The lines that may have run: Python has not even defined what follows the top-level statement
   * that it died in. A statement with a handler may only have printed the traceback, and gone on.
   */
  private static List<String> reached(List<String> code, @Nullable Integer topLevel) {
    if (topLevel == null || topLevel < 1 || topLevel > code.size()) {
      return code;
    }
    int start = topLevel - 1;
    while (start > 0 && !startsStatement(code.get(start))) {
      start--;
    }
    int end = topLevel;
    while (end < code.size() && !startsStatement(code.get(end))) {
      end++;
    }
    boolean handled =
        code.subList(start, end).stream()
            .anyMatch(line -> line.matches("\\s*+(?:try:|except\\b).*"));
    return handled ? code : code.subList(0, end);
  }

  /** Strict, so that an unindented line of SQL inside a string does not pass for one. */
  private static boolean startsStatement(String line) {
    return line.matches(
        "(?!(?:else|elif|except|finally)\\b)(?:(?:def|class|if|for|while|with|try|import)\\b.*|@.*|[A-Za-z_][\\w.]*+(?: = |\\().*)");
  }

  private static boolean wasAppending(List<String> errors) {
    return errors.stream()
        .anyMatch(
            error ->
                APPENDING.matcher(error).find()
                    || Write.in(error.lines().filter(line -> line.startsWith("    ")).toList())
                        .stream()
                        .anyMatch(write -> write.addsRows()));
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

  private static RerunSafety unsafe(String reason) {
    return new RerunSafety(Verdict.NO, reason);
  }
}
