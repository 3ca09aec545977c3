package dev.gluetriage.inspect;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.support.Sizes;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Says why a job had not succeeded by its deadline. */
public final class ScheduleReview {
  private ScheduleReview() {}

  public static Observation of(Schedule schedule) {
    String state = schedule.lastRun().path("JobRunState").asText();
    Instant started = RunDetails.ofRun(schedule.lastRun()).startedOn();
    Blanks words =
        Blanks.of("state", state).with("start", started == null ? null : Sizes.moment(started));
    if (!schedule.jobExists()) {
      return words.fault("deadline.no-job");
    }
    if (started != null && schedule.runningSince().isPresent()) {
      return words.fault("deadline.running");
    }
    String lastRun = words.text(started == null ? "deadline.no-runs" : "deadline.last-run");
    Schedule.Trigger on =
        schedule.triggers().stream().filter(trigger -> !trigger.isOff()).findFirst().orElse(null);
    if (on == null && !schedule.triggers().isEmpty()) {
      String off = schedule.triggers().get(0).name();
      return words.with("trigger", off).with("lastRun", lastRun).fault("deadline.trigger-off");
    }
    boolean failed = GlueEvent.FAILED_STATES.contains(state);
    return Observation.fault(lastRun, failed ? Fix.worded("deadline.failed") : whatStartsIt(on));
  }

  private static Fix whatStartsIt(Schedule.@Nullable Trigger trigger) {
    if (trigger == null) {
      return Fix.worded("deadline.no-trigger");
    }
    return trigger.workflow().isEmpty()
        ? Fix.worded("deadline.not-fired", "trigger", trigger.name())
        : Fix.worded("deadline.workflow", "workflow", trigger.workflow());
  }
}
