package dev.gluetriage.sweep;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.store.Keys;

/** The table's keys for the sweep of one account and Region. */
public record SweepKeys(String account, String region, boolean own) {
  /** The last job, crawler or workflow that was swept. */
  public String cursor() {
    return own ? Keys.SWEEP : Keys.sweep(account, region);
  }

  public String latestPass() {
    return cursor() + "#latest";
  }

  /** From when a spoke's runs count. */
  public String since() {
    return cursor() + "#since";
  }

  /** From when crawls and workflows' steps count, which earlier releases did not report. */
  String pipelinesSince() {
    return cursor() + "#pipelines";
  }

  String deadlines() {
    return cursor() + "#deadlines";
  }

  /** The key that marks one job's deadline as checked, whether the job met it or not. */
  static String judged(GlueEvent missed) {
    return "judged#" + missed.runId();
  }
}
