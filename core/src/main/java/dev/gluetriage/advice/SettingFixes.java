package dev.gluetriage.advice;

import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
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
      trial.argument("--TempDir", StartCommand.BLANK);
    }
    return Optional.of(
        trial.fix(
            "Write shuffle files to S3",
            "They go under the job's "
                + (ownPath ? SHUFFLE_BUCKET : "--TempDir")
                + " and are never removed, so give that path a lifecycle rule."));
  }

  public static Optional<Fix> longerTimeout(Job job) {
    return longerTimeout(
        job, "Do this only if the run was still making progress. A stuck run will just cost more.");
  }

  public static Optional<Fix> longerTimeout(Job job, String detail) {
    Integer now = job.run().timeoutMinutes();
    if (now == null) {
      return Optional.of(new Fix("Raise the job's time-out", detail));
    }
    int next = Math.min(2 * now, MAX_TIMEOUT_MINUTES);
    return next <= now
        ? Optional.empty()
        : Optional.of(
            new TrialRun(job)
                .option("--timeout", next)
                .fix("Raise the time-out from %d to %d minutes".formatted(now, next), detail));
  }

  public static Optional<Fix> noAutoBroadcast(Job job) {
    Map<String, String> conf = job.run().sparkConf();
    if ("-1".equals(conf.get(AUTO_BROADCAST))) {
      return Optional.empty();
    }
    TrialRun trial = new TrialRun(job).conf(AUTO_BROADCAST, -1);
    String adaptive = AUTO_BROADCAST.replace("sql.", "sql.adaptive.");
    return Optional.of(
        (conf.containsKey(adaptive) ? trial.conf(adaptive, -1) : trial)
            .fix(
                "Turn automatic broadcasts off",
                "Spark then shuffles both sides of the join. This has no effect against a broadcast hint."));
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
    String detail = "Right when the broadcast side is small but slow to compute.";
    return Optional.of(trial.fix("Give the broadcast longer than " + now + " seconds", detail));
  }

  /** Spark 2 has no such thing, and from Glue 4.0 it is on unless it was turned off. */
  public static Optional<Fix> skewJoin(Job job) {
    if (!job.run().glueAtLeast(3)
        || (job.adaptive() && !"false".equals(job.run().sparkConf().get(SKEW_JOIN)))) {
      return Optional.empty();
    }
    return Optional.of(
        new TrialRun(job)
            .conf("spark.sql.adaptive.enabled", true)
            .conf(SKEW_JOIN, true)
            .fix(
                "Let Spark split the skewed join",
                "Adaptive execution splits a partition that is over 256 MB and 5 times the median."));
  }

  /** The one setting that would tell most about the next failure. */
  public static Optional<Fix> recordEvidence(Job job) {
    RunDetails run = job.run();
    if (run.pythonShell() || run.command() == null) {
      return Optional.empty();
    }
    if (!run.writesEventLog()) {
      TrialRun trial = new TrialRun(job).argument("--enable-spark-ui", "true");
      GlueEvent event = job.source().event().orElseThrow();
      String usual =
          "s3://aws-glue-assets-%s-%s/sparkHistoryLogs/".formatted(event.account(), event.region());
      trial.argument(
          "--spark-event-logs-path", run.argument("--spark-event-logs-path").orElse(usual));
      return Optional.of(
          trial.fix(
              "Turn on the Spark event log, with --enable-spark-ui",
              "It records each task's size and the running plan, which would settle the cause next time. The job's role must be able to write to its path."));
    }
    String detail =
        "They show when the driver's and the executors' heap fills, which would settle the cause next time.";
    TrialRun trial = new TrialRun(job).argument("--enable-metrics", "true");
    return Optional.of(trial.fix("Turn on metrics, with --enable-metrics", detail))
        .filter(fix -> !run.arguments().containsKey("--enable-metrics"));
  }
}
