package dev.gluetriage.doctor;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.Metrics;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.EvidenceSource;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.render.Alert;
import dev.gluetriage.respond.Responder;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.TimeBudget.Phase;
import dev.gluetriage.support.Words;
import dev.gluetriage.triage.Triage;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;

/** Diagnoses one recent run of a sort of job as for an alert, and keeps only what was not read. */
record TrialDiagnosis(
    AwsClients aws, Responder responder, EventArrivalChecks arrivalChecks, Doctor.Request request) {
  private static final int RUNS_A_JOB = 25;

  /** Once it has some run, it looks through no more jobs than this for one that failed. */
  private static final int JOBS_FOR_A_FAILURE = 20;

  private static final Duration RECENT = Duration.ofDays(14);

  /** CloudWatch's shortest retention setting. A younger run's logs cannot have expired. */
  private static final Duration SHORTEST_RETENTION = Duration.ofDays(1);

  List<Check> checks(TimeBudget budget) {
    List<Check> checks = new ArrayList<>();
    choose(budget.until(Phase.GLUE), checks)
        .ifPresent(
            run -> {
              checks.addAll(diagnose(run, budget.remaining()));
              try {
                arrivalChecks.eventOf(run).ifPresent(checks::add);
              } catch (SdkException e) {
                checks.add(Area.EVENTS.failed(request.place(), "The table could not be read", e));
              }
            });
    return checks;
  }

  /** A recent failure, since only that calls for inspections; or else the latest run that ended. */
  private Optional<GlueEvent> choose(Deadline deadline, List<Check> checks) {
    List<GlueEvent> runs = new ArrayList<>();
    int asked = 0;
    for (String job : request.jobs()) {
      if (deadline.passed()
          || runs.stream().anyMatch(this::isRecentFailure)
          || (asked >= JOBS_FOR_A_FAILURE && !runs.isEmpty())) {
        break;
      }
      asked++;
      try {
        new GlueRuns(aws, job)
            .all()
            .limit(RUNS_A_JOB)
            .filter(run -> !RunDetails.ofRun(run).neverLaunched())
            .map(run -> GlueEvent.ofRun(request.account(), request.region(), job, run))
            .filter(
                run -> run.succeeded() || (run.failed() && !run.state().equals(GlueEvent.EXPIRED)))
            .forEach(runs::add);
      } catch (EntityNotFoundException deletedMeanwhile) {
        // It has no runs to try.
      } catch (SdkException e) {
        checks.add(Area.READING.failed(subject(job), "Its runs (glue:GetJobRuns)", e));
        break;
      }
    }
    if (runs.isEmpty() && checks.isEmpty()) {
      String detail =
          Words.of("health.trial.no-run", "jobs", asked == 1 ? "one job" : asked + " jobs");
      checks.add(Area.READING.check(subject(request.jobs().get(0)), Status.UNCHECKED, detail));
    }
    return runs.stream()
        .max(Comparator.comparing(this::isRecentFailure).thenComparing(GlueEvent::time));
  }

  private boolean isRecentFailure(GlueEvent run) {
    return run.failed() && endedWithin(RECENT, run);
  }

  private boolean endedWithin(Duration time, GlueEvent run) {
    return run.time().plus(time).isAfter(arrivalChecks.now());
  }

  private List<Check> diagnose(GlueEvent run, TimeBudget budget) {
    Triage triage = responder.triage();
    EvidenceReader reader = responder.source().open(run, EvidenceSource.Memory.NONE);
    Evidence read = reader.read(ReadScope.EVERYTHING, budget);
    Alert alert = triage.assess(read, reader, budget);
    if (alert.shouldSend()) {
      // Only to see that it can be done.
      responder.sender().render(alert, alert.kind());
    }
    String subject = subject(run.jobName());
    List<Check> checks = new ArrayList<>(List.of(outcome(run, read, alert)));
    for (Gap gap : alert.gaps()) {
      String detail = "Not read: " + gap.text();
      checks.add(new Check(Area.READING, subject, statusOf(gap, read), detail, gap.setting()));
    }
    return checks;
  }

  private Check outcome(GlueEvent run, Evidence read, Alert alert) {
    String subject = subject(run.jobName());
    LocalDate day = LocalDate.ofInstant(run.time(), ZoneOffset.UTC);
    String tried =
        Words.of("health.trial.run", "id", run.runId(), "state", run.state(), "day", day);
    if (run.failed() && !alert.diagnosis().complete()) {
      return Area.READING.check(
          subject, Status.PROBLEM, Words.of("health.trial.undiagnosed", "run", tried));
    }
    String key = run.failed() ? "health.trial.diagnosed" : "health.trial.read";
    String done = Words.of(key, "run", tried, "kind", run.failed() ? alert.kind() : null);
    List<String> missing = missing(read);
    if (missing.isEmpty()) {
      String whole = Words.of("health.trial.whole", "done", done, "streams", read.streams().size());
      return Area.READING.check(subject, Status.OK, whole);
    }
    boolean passing = read.gaps().stream().anyMatch(gap -> gap.reason() != Gap.Reason.LASTING);
    boolean old =
        missing.size() == 1
            && read.streams().isEmpty()
            && !endedWithin(SHORTEST_RETENTION, run)
            && read.gaps().stream().noneMatch(Gap::hidesLogs);
    String lacking =
        Words.of(
            "health.trial.lacking", "done", done, "parts", String.join(", ", missing), "old", old);
    return Area.READING.check(subject, passing || old ? Status.UNCHECKED : Status.PROBLEM, lacking);
  }

  /** What every run has, and the function could not get. */
  private static List<String> missing(Evidence read) {
    Map<String, Boolean> found = new LinkedHashMap<>();
    found.put("record", read.run().runKnown());
    found.put("job", read.run().jobKnown());
    found.put("logs", !read.streams().isEmpty());
    found.put("tags", read.part(JobTags.class).isPresent());
    found.put("metrics", read.part(Metrics.class).isPresent());
    return found.keySet().stream().filter(part -> !Boolean.TRUE.equals(found.get(part))).toList();
  }

  /**
   * Inspections come after the reading, and are off until asked for, so one that is off is no
   * fault.
   */
  private static Status statusOf(Gap gap, Evidence read) {
    if (gap.setting() != null
        && read.gaps().stream().anyMatch(own -> Objects.equals(own.setting(), gap.setting()))) {
      return Status.PROBLEM;
    }
    return gap.reason() == Gap.Reason.TRANSIENT ? Status.UNCHECKED : Status.NOTE;
  }

  private String subject(String job) {
    return job + " in " + request.place();
  }
}
