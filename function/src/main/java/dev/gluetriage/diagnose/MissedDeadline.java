package dev.gluetriage.diagnose;

import dev.gluetriage.advise.Fix;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Says why a job had not succeeded by its deadline. */
public final class MissedDeadline {
  private MissedDeadline() {}

  public static Finding finding(Evidence evidence) {
    GlueEvent event = evidence.source().event().orElseThrow();
    Finding finding =
        Finding.bare(
            Kind.RUN_MISSING,
            Confidence.CONFIRMED,
            "No run had succeeded by " + Sizes.moment(event.time()) + ".");
    return finding.observed(
        evidence.part(Schedule.class).map(MissedDeadline::why).stream().toList());
  }

  private static Observation why(Schedule schedule) {
    if (!schedule.jobExists()) {
      Fix fix =
          new Fix(
              "Find out whether the job was renamed or deleted",
              "If that was meant, change the deadline's route in glue-triage.yaml.");
      return Observation.fault("The job does not exist.", List.of(fix));
    }
    RunDetails last = RunDetails.ofRun(schedule.lastRun());
    String state = schedule.lastRun().path("JobRunState").asText();
    Instant start = last.startedOn();
    if (start != null && schedule.runningSince().isPresent()) {
      return Observation.fault(
          "A run that began " + Sizes.moment(start) + " is still " + state + ".",
          List.of(
              new Fix(
                  "Tell those who wait for it, and let it finish",
                  "Another run beside it would do the work twice. One that goes on far too long gets an alert of its own.")));
    }
    String ended =
        start == null
            ? "The job has no runs."
            : "Its last run began " + Sizes.moment(start) + ", and ended as " + state + ".";
    Optional<Schedule.Trigger> off =
        schedule.triggers().stream()
            .findFirst()
            .filter(unused -> schedule.triggers().stream().allMatch(Schedule.Trigger::isOff));
    if (off.isPresent()) {
      return Observation.fault(
          "Its trigger " + off.get().name() + " is not activated. " + ended,
          List.of(
              new Fix(
                  "Find out why the trigger " + off.get().name() + " is off",
                  "It may have been stopped on purpose. Activating it does not make up for the run that was missed.")));
    }
    if (GlueEvent.FAILED_STATES.contains(state)) {
      return Observation.fault(
          ended,
          List.of(
              new Fix(
                  "Start from that run's failure",
                  "Its alert has the reason, and so has glue-triage diagnose --job with this job's name.")));
    }
    Fix fix =
        schedule.triggers().stream()
            .filter(trigger -> !trigger.isOff())
            .findFirst()
            .map(
                trigger ->
                    trigger.workflow().isEmpty()
                        ? new Fix(
                            "See why the trigger " + trigger.name() + " did not fire",
                            "Look at its schedule, which is in UTC, or at the runs that it waits for.")
                        : new Fix(
                            "Look at the last run of the workflow " + trigger.workflow(),
                            "A step before this one may have failed, or still be running."))
            .orElse(
                new Fix(
                    "Look at whatever starts the job",
                    "No trigger in Glue does, so it may be Airflow, Step Functions or a schedule in EventBridge."));
    return Observation.fault(ended, List.of(fix));
  }
}
