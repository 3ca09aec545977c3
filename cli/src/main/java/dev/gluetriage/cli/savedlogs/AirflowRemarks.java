package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.support.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Airflow's own lines tell of one Glue run. */
final class AirflowRemarks {
  private static final String STATES = "SUCCEEDED|FAILED|TIMEOUT|STOPPED|ERROR|EXPIRED";
  private static final Pattern JOB =
      Pattern.compile(
          "(?:Initializing AWS Glue Job: |Polling for AWS Glue Job |:for Glue Job )(.{1,255}?)(?:\\. Wait for| current run| and ID)");

  /** From the hook, the operator, the sensor, and the waiter of a deferred task. */
  private static final Pattern STATE =
      Pattern.compile(
          "(?:Run State: (?:%s', '\\w++', ')?|AWS Glue Job: .{1,255}? status: |[Gg]lue job failed\\.?: |JobRunState\\\\*+\" we matched expected path: \\\\*+\")("
              + STATES
              + ")\\b");

  /** Glue's refusal to start the run, or its message as a DAG's own code raises it. */
  private static final Pattern MESSAGE =
      Pattern.compile(
          "^[\\w.]++: (?:(An error occurred \\(\\w++\\) when calling the StartJobRun operation.*)"
              + "|(?i:(?:AWS )?Glue job)[^:]{0,300}? failed[^:]{0,40}+: (?!"
              + STATES
              + ")(.+))");

  private String job = "";
  private String runId = "";
  private Optional<String> state = Optional.empty();
  private String message = "";

  /** Whether the line is about a later run than the lines so far. */
  boolean endsBefore(String line) {
    return !runId.isEmpty()
        && (line.startsWith("Initializing AWS Glue Job: ")
            || StreamSet.runId(line).filter(id -> !id.equals(runId)).isPresent());
  }

  void accept(String line) {
    runId = StreamSet.runId(line).orElse(runId);
    job = last(JOB, line).orElse(job);
    state = last(STATE, line).or(() -> state);
    message = last(MESSAGE, line).orElse(message);
  }

  SavedLogs run(String fileName) {
    return new SavedLogs(job.isEmpty() ? fileName : job, runId, state, message);
  }

  /** What to do about a log with none of the job's lines in it. */
  String lackOfLog() {
    String safeName = job.matches("[\\w.-]+") ? job : "";
    return Words.of(
        "saved.airflow-alone", "state", state.orElse(""), "job", safeName, "run", runId);
  }

  /** The last group that took part in the match. */
  private static Optional<String> last(Pattern pattern, String line) {
    Matcher found = pattern.matcher(line);
    return found.find()
        ? Optional.ofNullable(found.group(found.groupCount())).or(() -> Optional.of(found.group(1)))
        : Optional.empty();
  }
}
