package dev.gluetriage.diagnose;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Says why a job had not succeeded by its deadline. */
public final class MissedDeadline {
  private MissedDeadline() {}

  public static Finding finding(Evidence evidence) {
    GlueEvent event = evidence.event();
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
      return Observation.fault("The job does not exist.", fix);
    }
    RunDetails last = RunDetails.ofRun(schedule.lastRun());
    String state = schedule.lastRun().path("JobRunState").asText();
    Instant start = last.startedOn();
    if (start != null && schedule.runningSince().isPresent()) {
      return Observation.fault(
          "A run that began " + Sizes.moment(start) + " is still " + state + ".",
          new Fix(
              "Tell those who wait for it, and let it finish",
              "Another run beside it would do the work twice. One that goes on far too long gets an alert of its own."));
    }
    String ended =
        start == null
            ? "The job has no runs."
            : "Its last run began " + Sizes.moment(start) + ", and ended as " + state + ".";
    Schedule.Trigger on =
        schedule.triggers().stream().filter(trigger -> !trigger.isOff()).findFirst().orElse(null);
    if (on == null && !schedule.triggers().isEmpty()) {
      String off = schedule.triggers().get(0).name();
      return Observation.fault(
          "Its trigger " + off + " is not activated. " + ended,
          new Fix(
              "Find out why the trigger " + off + " is off",
              "It may have been stopped on purpose. Activating it does not make up for the run that was missed."));
    }
    if (GlueEvent.FAILED_STATES.contains(state)) {
      return Observation.fault(
          ended,
          new Fix(
              "Start from that run's failure",
              "Its alert has the reason, and so has glue-triage diagnose --job with this job's name."));
    }
    return Observation.fault(ended, whatStartsIt(on));
  }

  private static Fix whatStartsIt(Schedule.@Nullable Trigger trigger) {
    if (trigger == null) {
      return new Fix(
          "Look at whatever starts the job",
          "No trigger in Glue does, so it may be Airflow, Step Functions or a schedule in EventBridge.");
    }
    return trigger.workflow().isEmpty()
        ? new Fix(
            "See why the trigger " + trigger.name() + " did not fire",
            "Look at its schedule, which is in UTC, or at the runs that it waits for.")
        : new Fix(
            "Look at the last run of the workflow " + trigger.workflow(),
            "A step before this one may have failed, or still be running.");
  }
}
