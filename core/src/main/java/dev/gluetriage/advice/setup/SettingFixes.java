package dev.gluetriage.advice.setup;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.TrialRun;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Words;
import java.util.Map;
import java.util.Optional;

/** Fixes that change the job's settings. None advises what is already set. */
public final class SettingFixes {
  private static final int MAX_TIMEOUT_MINUTES = 10_080;
  private static final String AUTO_BROADCAST = "spark.sql.autoBroadcastJoinThreshold";
  private static final String BROADCAST_TIMEOUT = "spark.sql.broadcastTimeout";
  private static final String SKEW_JOIN = "spark.sql.adaptive.skewJoin.enabled";
  private static final String SHUFFLE_BUCKET = "spark.shuffle.glue.s3ShuffleBucket";

  private SettingFixes() {}

  public static Optional<Fix> s3Shuffle(Job job) {
    RunDetails run = job.run();
    // The flag works by its presence, even when set to false.
    if (run.arguments().containsKey("--write-shuffle-files-to-s3")
        || (run.glueAtLeast(0) && !run.glueAtLeast(2))) {
      return Optional.empty();
    }
    TrialRun trial = new TrialRun(job).argument("--write-shuffle-files-to-s3", "true");
    if ("2.0".equals(run.glueVersion())) {
      trial.argument("--write-shuffle-spills-to-s3", "true");
    }
    boolean ownPath = run.sparkConf().containsKey(SHUFFLE_BUCKET);
    if (!ownPath && run.argument("--TempDir").isEmpty()) {
      trial.argument("--TempDir", TrialRun.BLANK);
    }
    return trial.fix(
        "settings-fixes.s3-shuffle", "setting", ownPath ? SHUFFLE_BUCKET : "--TempDir");
  }

  public static Optional<Fix> longerTimeout(Job job) {
    return longerTimeout(job, Words.of("settings-fixes.timeout.advice"));
  }

  public static Optional<Fix> longerTimeout(Job job, String advice) {
    Integer now = job.run().timeoutMinutes();
    if (now == null) {
      return Optional.of(Fix.worded("settings-fixes.timeout.unknown", "advice", advice));
    }
    int next = Math.min(2 * now, MAX_TIMEOUT_MINUTES);
    return new TrialRun(job)
        .option("--timeout", next)
        .fix("settings-fixes.timeout.raise", "now", now, "next", next, "advice", advice)
        .filter(unused -> next > now);
  }

  public static Optional<Fix> noAutoBroadcast(Job job) {
    Map<String, String> conf = job.run().sparkConf();
    if ("-1".equals(conf.get(AUTO_BROADCAST))) {
      return Optional.empty();
    }
    TrialRun trial = new TrialRun(job).conf(AUTO_BROADCAST, -1);
    String adaptive = AUTO_BROADCAST.replace("sql.", "sql.adaptive.");
    return (conf.containsKey(adaptive) ? trial.conf(adaptive, -1) : trial)
        .fix("settings-fixes.no-broadcast");
  }

  public static boolean raisedBroadcastThreshold(Job job) {
    return !job.run().sparkConf().getOrDefault(AUTO_BROADCAST, "-1").equals("-1");
  }

  public static Optional<Fix> longerBroadcastTimeout(Job job) {
    String now =
        job.run().sparkConf().getOrDefault(BROADCAST_TIMEOUT, "300").replaceFirst("s$", "");
    if (!now.matches("\\d{1,7}")) {
      return Optional.empty();
    }
    TrialRun trial = new TrialRun(job).conf(BROADCAST_TIMEOUT, 4 * Integer.parseInt(now));
    return trial.fix("settings-fixes.broadcast-timeout", "now", now);
  }

  /** Spark 2 has no such thing, and from Glue 4.0 it is on unless it was turned off. */
  public static Optional<Fix> skewJoin(Job job) {
    if (!job.run().glueAtLeast(3)
        || (job.adaptive() && !"false".equals(job.run().sparkConf().get(SKEW_JOIN)))) {
      return Optional.empty();
    }
    TrialRun trial = new TrialRun(job).conf("spark.sql.adaptive.enabled", true);
    return trial.conf(SKEW_JOIN, true).fix("settings-fixes.skew-join");
  }

  /** The one setting that would tell most about the next failure. */
  public static Optional<Fix> recordEvidence(Job job) {
    RunDetails run = job.run();
    if (run.pythonShell() || run.command() == null) {
      return Optional.empty();
    }
    if (run.writesEventLog()) {
      return run.arguments().containsKey("--enable-metrics")
          ? Optional.empty()
          : new TrialRun(job).argument("--enable-metrics", "true").fix("settings-fixes.metrics");
    }
    GlueEvent event = job.source().event().orElseThrow();
    String usual =
        "s3://aws-glue-assets-%s-%s/sparkHistoryLogs/".formatted(event.account(), event.region());
    return new TrialRun(job)
        .argument("--enable-spark-ui", "true")
        .argument("--spark-event-logs-path", run.argument("--spark-event-logs-path").orElse(usual))
        .fix("settings-fixes.event-log");
  }
}
