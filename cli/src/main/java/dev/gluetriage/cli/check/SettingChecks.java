package dev.gluetriage.cli.check;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.cli.check.Problem.Severity;
import dev.gluetriage.config.Prices;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Sizes;
import java.util.ArrayList;
import java.util.List;

/** Checks a job's own settings and switches. */
final class SettingChecks {
  private static final int OLD_DEFAULT_MINUTES = 2_880;
  private static final int NEW_DEFAULT_MINUTES = 480;
  private static final int MANY_WORKERS = 10;
  private static final List<String> ON_BY_PRESENCE =
      List.of("--enable-metrics", "--write-shuffle-files-to-s3");

  private final RunDetails job;
  private final String python;
  private final boolean spark;
  private final Prices prices;
  private final List<Problem> found = new ArrayList<>();

  SettingChecks(RunDetails job, String python, boolean spark, Prices prices) {
    this.job = job;
    this.python = python;
    this.spark = spark;
    this.prices = prices;
  }

  List<Problem> run() {
    timeout();
    version();
    if (spark) {
      evidence();
      flags();
      savings();
    }
    return found;
  }

  private void timeout() {
    Integer minutes = job.timeoutMinutes();
    if (!"gluestreaming".equals(job.command())
        && (minutes == null
            || minutes == OLD_DEFAULT_MINUTES
            || (minutes == NEW_DEFAULT_MINUTES && atLeast(5)))) {
      int hours =
          requireNonNullElse(minutes, atLeast(5) ? NEW_DEFAULT_MINUTES : OLD_DEFAULT_MINUTES) / 60;
      found.add(
          new Problem(
              "default-timeout",
              Severity.WARNING,
              "The time-out is Glue's default of " + hours + " hours",
              "A run that hangs is billed for all of that time before anyone is told.",
              "Set Timeout to about twice the longest healthy run."));
    }
  }

  private void version() {
    if (spark && job.glueAtLeast(0) && !job.glueAtLeast(3)) {
      found.add(
          new Problem(
              "end-of-life",
              Severity.ERROR,
              "Glue " + job.glueVersion() + " is past its end of life",
              "AWS ended it on 2026-04-01.",
              "Move to Glue 5.0 or later, and compare a run on each version before you switch."));
    } else if (job.pythonShell() && python.matches("2|3|3\\.6")) {
      found.add(
          new Problem(
              "end-of-life",
              Severity.WARNING,
              "Python shell " + (python.equals("2") ? "2" : "3.6") + " is no longer supported",
              "It gets no fixes, and current libraries do not install on it.",
              "Set the command's PythonVersion to 3.9."));
    }
  }

  private void evidence() {
    if (!job.arguments().containsKey("--enable-metrics")) {
      found.add(
          new Problem(
              "metrics-off",
              Severity.WARNING,
              "Metrics are off",
              "Without them nothing shows the heap filling, so there is no warning before it runs out.",
              "Add the argument --enable-metrics true."));
    }
    if (atLeast(4) && !isTrue("--enable-observability-metrics")) {
      found.add(
          new Problem(
              "observability-off",
              Severity.INFO,
              "Observability metrics are off",
              "Only they show how full the disks are.",
              "Add the argument --enable-observability-metrics true."));
    }
    if (!job.writesEventLog()) {
      found.add(
          new Problem(
              "event-log-off",
              Severity.WARNING,
              "The Spark event log is off",
              "It holds each task's size and the plan, which tell skew from a job that is just too large.",
              isTrue("--enable-spark-ui")
                  ? "Add the argument --spark-event-logs-path s3://<bucket>/<prefix>/."
                  : "Add the arguments --enable-spark-ui true and --spark-event-logs-path s3://<bucket>/<prefix>/."));
    }
    if ("glueetl".equals(job.command())
        && job.argument("--job-bookmark-option")
            .filter(option -> !option.equals("job-bookmark-disable"))
            .isEmpty()) {
      found.add(
          new Problem(
              "bookmarks-off",
              Severity.INFO,
              "Bookmarks are off",
              "Each run reads all of its input again, so it grows until it no longer fits.",
              "If the job should take only new data, set --job-bookmark-option job-bookmark-enable, give each source a transformation_ctx, and call job.commit()."));
    }
  }

  private void flags() {
    ON_BY_PRESENCE.stream()
        .filter(
            flag ->
                job.argument(flag).filter(value -> value.matches("(?i)false|no|off|0")).isPresent())
        .forEach(
            flag ->
                found.add(
                    new Problem(
                        "false-but-on",
                        Severity.WARNING,
                        flag + " is set to false, but is on",
                        "Glue looks only at whether this argument is there.",
                        "Remove the argument to turn it off, or set it to true to say what happens.")));
  }

  private void savings() {
    if ("glueetl".equals(job.command())
        && atLeast(3)
        && !job.flex()
        && String.valueOf(job.workerType()).matches("G\\.[12]X")) {
      double saving =
          1
              - prices.rate(true, false, job.glueAtLeast(6))
                  / prices.rate(false, false, job.glueAtLeast(6));
      if (saving > 0) {
        found.add(
            new Problem(
                "flex-candidate",
                Severity.INFO,
                "The job could run on Flex",
                "That costs about "
                    + Sizes.percent(saving)
                    + " less, but a run may start late and lose workers.",
                "If no one is waiting for its result, set ExecutionClass to FLEX."));
      }
    }
    Integer workers = job.workers();
    if (atLeast(3)
        && workers != null
        && workers >= MANY_WORKERS
        && String.valueOf(job.workerType()).matches("[GR]\\..*")
        && !isTrue("--enable-auto-scaling")) {
      found.add(
          new Problem(
              "auto-scaling-candidate",
              Severity.INFO,
              "All " + workers + " workers are billed for the whole run",
              "Auto scaling gives back those that have no task. It does not help with memory.",
              "Add the argument --enable-auto-scaling true; " + workers + " becomes the most."));
    }
  }

  private boolean atLeast(int version) {
    return spark && (job.glueAtLeast(version) || "auto".equals(job.glueVersion()));
  }

  private boolean isTrue(String argument) {
    return job.argument(argument).filter("true"::equalsIgnoreCase).isPresent();
  }
}
