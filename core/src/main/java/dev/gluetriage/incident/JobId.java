package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;

/** A job or a crawler, in its account and Region. */
public record JobId(String account, String region, String name, boolean crawler) {
  public static JobId of(GlueEvent event) {
    return new JobId(event.account(), event.region(), event.jobName(), event.crawler());
  }

  public SeenSpokes.Spoke accountAndRegion() {
    return new SeenSpokes.Spoke(account, region);
  }
}
