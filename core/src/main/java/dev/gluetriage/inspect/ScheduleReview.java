package dev.gluetriage.inspect;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.Schedule;
import dev.gluetriage.support.Sizes;
import dev.gluetriage.support.Words;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Says why a job had not succeeded by its deadline. */
public final class ScheduleReview {
  private ScheduleReview() {}

  public static Observation of(Schedule schedule) {
    if (!schedule.jobExists()) {
      return Observation.fault(Words.of("deadline.no-job.text"), Fix.worded("deadline.no-job.fix"));
    }
    String state = schedule.lastRun().path("JobRunState").asText();
    Instant started = RunDetails.ofRun(schedule.lastRun()).startedOn();
    String start = started == null ? null : Sizes.moment(started);
    if (start != null && schedule.runningSince().isPresent()) {
      return Observation.fault(
          Words.of("deadline.running.text", "start", start, "state", state),
          Fix.worded("deadline.running.fix"));
    }
    String lastRun =
        start == null
            ? Words.of("deadline.no-runs")
            : Words.of("deadline.last-run", "start", start, "state", state);
    Schedule.Trigger on =
        schedule.triggers().stream().filter(trigger -> !trigger.isOff()).findFirst().orElse(null);
    if (on == null && !schedule.triggers().isEmpty()) {
      String off = schedule.triggers().get(0).name();
      return Observation.fault(
          Words.of("deadline.trigger-off.text", "trigger", off, "lastRun", lastRun),
          Fix.worded("deadline.trigger-off.fix", "trigger", off));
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
