package dev.gluetriage.store;

import dev.gluetriage.evidence.GlueEvent;
import java.time.Duration;

/** A job's latest warning on a topic. {@code time} is when its run ended, in epoch milliseconds. */
public record LastWarning(long time, String runId) {
  public static final LastWarning NEVER = new LastWarning(0, "");

  /** Each has its own record, so that neither hides the other. */
  public enum Topic {
    LIMITS(Duration.ofDays(7)),
    /** Under a day, so that each run of a nightly job may warn. */
    OUTPUT(Duration.ofHours(20));

    private final Duration pause;

    Topic(Duration pause) {
      this.pause = pause;
    }

    public String key(GlueEvent event) {
      return (this == LIMITS ? "warned#" : "output-warned#") + Keys.job(event);
    }
  }

  /** Whether this run may warn: it is the one that did, or the topic's pause is over. */
  public boolean allows(GlueEvent run, Topic topic) {
    return runId.equals(run.runId()) || run.time().toEpochMilli() - time >= topic.pause.toMillis();
  }
}
