package dev.gluetriage.incident;

import dev.gluetriage.evidence.GlueEvent;

/** The keys of the incident table. A run's id is unique, but a job's name only in its account. */
public final class Keys {
  public static final String SWEEP = "sweep";

  public static final String SPOKES = "spokes";

  private Keys() {}

  public static String job(GlueEvent event) {
    String sort = event.crawler() ? "#crawler/" : "/";
    return "job#" + event.account() + "/" + event.region() + sort + event.jobName();
  }

  public static String status(String jobKey) {
    return "status#" + jobKey;
  }

  static String accountIn(String jobKey) {
    return jobKey.substring("job#".length(), jobKey.indexOf('/'));
  }

  public static String lastSuccess(GlueEvent event) {
    return "success#" + job(event);
  }

  public static String warned(GlueEvent event) {
    return "warned#" + job(event);
  }

  /** Where a spoke's sweep has got to. */
  public static String sweep(String account, String region) {
    return SWEEP + "#" + account + "/" + region;
  }

  public static String tags(GlueEvent event) {
    return "tags#" + job(event);
  }

  /** Since when a run's alert has waited for its job's tags. */
  public static String waitingForTags(String runId) {
    return "tagwait#" + runId;
  }

  public static String alert(String runId) {
    return "run#" + runId;
  }

  public static String delivery(String runId, String destination) {
    return "sent#" + runId + "#" + destination;
  }

  public static String swept(String runId) {
    return "swept#" + runId;
  }

  public static String flood(JobHistory.Audience audience, String reason) {
    return "flood#"
        + Fingerprint.hash(audience.secret(), String.valueOf(audience.channel()))
        + "#"
        + reason;
  }
}
