package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;
import java.time.Instant;

/** A job or a crawler, in its account and Region. */
public record JobId(String account, String region, String name, boolean crawler) {
  public static JobId of(GlueEvent event) {
    return new JobId(event.account(), event.region(), event.jobName(), event.crawler());
  }

  public SeenSpokes.Spoke place() {
    return new SeenSpokes.Spoke(account, region);
  }

  /** An event of this job's, for what takes one. */
  public GlueEvent event(String runId, String state, Instant time) {
    return new GlueEvent(account, region, time, name, runId, state, "", crawler);
  }
}
