package dev.gluetriage.store;

import dev.gluetriage.chat.SlackThreads;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.support.Hash;
import java.time.LocalDate;

/** The keys of the incident table. A run's id is unique, but a job's name only in its account. */
public final class Keys {
  public static final String SWEEP = "sweep";

  public static final String SPOKES = "spokes";

  public static final String SNOOZES = "snoozes";

  /** Up to when the daily digests have reported. */
  public static final String DIGESTED = "digested";

  private static final String STATUS = "status#";

  private Keys() {}

  public static String job(GlueEvent event) {
    return JobId.of(event).key();
  }

  /** Whether the item is among those that the table can list. */
  static boolean isListed(String key) {
    return key.startsWith(STATUS);
  }

  public static String digest(LocalDate day) {
    return "digest#" + day;
  }

  public static String report(LocalDate day) {
    return "report#" + day;
  }

  /** What one destination is to be sent of a digest or a report. */
  public static String message(String issue, String destination) {
    return issue + "#" + Hash.of(destination);
  }

  public static String status(String jobKey) {
    return STATUS + jobKey;
  }

  public static String lastSuccess(GlueEvent event) {
    return "success#" + job(event);
  }

  /** Where a spoke's sweep has got to. */
  public static String sweep(String account, String region) {
    return SWEEP + "#" + account + "/" + region;
  }

  /** How many rows the job's successes wrote. */
  public static String rows(GlueEvent event) {
    return "rows#" + job(event);
  }

  static String usage(JobId job) {
    return "usage#" + job.key();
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

  static String attempt(String runId) {
    return "try#" + runId;
  }

  public static String delivery(String runId, String destination) {
    return "sent#" + runId + "#" + destination;
  }

  /** A model's checked answer about a run. */
  public static String suggestion(String runId) {
    return "suggestion#" + runId;
  }

  /** How often a run was up for a question. Only the first time counts. */
  public static String question(String runId) {
    return "question#" + runId;
  }

  public static String questions(LocalDate day) {
    return "questions#" + day;
  }

  public static String questionInFlood(String reason) {
    return "floodquestion#" + reason;
  }

  public static String swept(String runId) {
    return "swept#" + runId;
  }

  public static String flood(SlackThreads.Channel channel, String reason) {
    return "flood#" + Hash.of(channel.secret(), String.valueOf(channel.name())) + "#" + reason;
  }
}
