package dev.gluetriage.cli.savedlogs;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.eventlog.SparkEventLog;
import dev.gluetriage.evidence.EventLog;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.evidence.SavedLogs;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers what the files hold, and settles which one run they are about. */
final class SavedRun {
  final StreamSet streams = new StreamSet();

  final List<RunReport> reports = new ArrayList<>();
  final List<Gap> gaps = new ArrayList<>();
  final List<String> messages = new ArrayList<>();
  final List<LogStream> found = new ArrayList<>();

  /** Why a file held nothing. That stops the command only if no other file holds anything. */
  final List<String> blanks = new ArrayList<>();

  private @Nullable SparkEventLog events;

  SparkEventLog eventLog() {
    events = events == null ? new SparkEventLog() : events;
    return events;
  }

  /** The name stands for the job's, unless a file tells that. */
  Evidence evidence(String name) {
    found.addAll(streams.finish(gaps::add));
    if (found.isEmpty() && events == null) {
      return withoutLogs();
    }
    blanks.forEach(blank -> gaps.add(Gap.of(blank + ".")));
    Set<String> logged =
        found.stream().flatMap(stream -> runId(stream).stream()).collect(Collectors.toSet());
    List<RunReport> fitting =
        reports.stream().filter(report -> fits(report.source().runId(), logged)).toList();
    RunReport report = fitting.isEmpty() ? null : RunReport.choose(fitting);
    if (report == null && !reports.isEmpty()) {
      gaps.add(Gap.worded("saved.other-runs.given"));
    }
    String reported = report == null ? "" : report.source().runId();
    String runId = reported.isEmpty() ? latestRunId() : reported;
    if (found.removeIf(stream -> runId(stream).filter(id -> !id.equals(runId)).isPresent())) {
      gaps.add(Gap.worded(report == null ? "saved.other-runs.latest" : "saved.other-runs.one"));
    }
    Optional<EventLog> eventLog =
        Optional.ofNullable(events).map(log -> new EventLog(log.finish(gaps::add)));
    String message = messages.size() == 1 && found.size() == 1 ? messages.get(0) : "";
    Evidence evidence =
        report != null
            ? report.evidence(reports, found, gaps)
            : new Evidence(new SavedLogs(name, runId, message), RunDetails.UNKNOWN, found, gaps);
    return eventLog.map(evidence::with).orElse(evidence);
  }

  private static boolean fits(String runId, Set<String> logged) {
    return logged.isEmpty() || runId.isEmpty() || logged.contains(runId);
  }

  private Evidence withoutLogs() {
    if (reports.isEmpty() || !tellsEnough(RunReport.choose(reports))) {
      throw new BadInputException(
          blanks.isEmpty() ? "these files hold no log events" : blanks.get(blanks.size() - 1));
    }
    return RunReport.alone(reports).withGaps(gaps);
  }

  /** Airflow's bare word that a run failed leaves nothing to diagnose. */
  private static boolean tellsEnough(RunReport report) {
    RunSource run = report.source();
    return run instanceof GlueEvent
        || report.details().runKnown()
        || run.timedOut()
        || run.succeeded()
        || !run.message().isEmpty();
  }

  /** Retries and other runs share a log group. The latest is the one that matters. */
  private String latestRunId() {
    return found.stream()
        .filter(stream -> runId(stream).isPresent())
        .max(Comparator.comparingLong(LogStream::lastTime))
        .flatMap(SavedRun::runId)
        .orElse("");
  }

  private static Optional<String> runId(LogStream stream) {
    return StreamSet.runId(stream.name());
  }
}
