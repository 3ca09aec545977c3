package dev.gluetriage.advise;

import dev.gluetriage.evidence.RunDetails;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Fixes that change the job's settings. None advises what is already set. */
final class SettingAdvice {
  private static final int MAX_TIMEOUT_MINUTES = 10_080;
  private static final String AUTO_BROADCAST = "spark.sql.autoBroadcastJoinThreshold";
  private static final String BROADCAST_TIMEOUT = "spark.sql.broadcastTimeout";

  private SettingAdvice() {}

  static Optional<Fix> s3Shuffle(RunDetails run) {
    // The flag works by its presence, even when set to false.
    if (run.arguments().containsKey("--write-shuffle-files-to-s3")
        || (run.glueAtLeast(0) && !run.glueAtLeast(2))) {
      return Optional.empty();
    }
    List<String> arguments = new ArrayList<>(List.of("--write-shuffle-files-to-s3 true"));
    if ("2.0".equals(run.glueVersion())) {
      arguments.add("--write-shuffle-spills-to-s3 true");
    }
    if (run.argument("--TempDir").isEmpty()) {
      arguments.add("--TempDir s3://<bucket>/<prefix>/");
    }
    return Optional.of(
        new Fix(
            "Write shuffle files to S3",
            "Add these job parameters. The files go under the job's --TempDir and are never removed, so give that path a lifecycle rule.",
            String.join("\n", arguments)));
  }

  static Optional<Fix> longerTimeout(RunDetails run) {
    Integer now = run.timeoutMinutes();
    String detail =
        "Do this only if the run was still making progress. A stuck run will just cost more.";
    if (now == null) {
      return Optional.of(new Fix("Raise the job's time-out", detail));
    }
    return now >= MAX_TIMEOUT_MINUTES
        ? Optional.empty()
        : Optional.of(
            new Fix(
                "Raise the time-out from %d to %d minutes"
                    .formatted(now, Math.min(2 * now, MAX_TIMEOUT_MINUTES)),
                detail));
  }

  static Optional<Fix> noAutoBroadcast(RunDetails run) {
    return "-1".equals(run.sparkConf().get(AUTO_BROADCAST))
        ? Optional.empty()
        : Optional.of(
            new Fix(
                "If the script has no broadcast hint, turn automatic broadcasts off",
                "Set the job's --conf parameter to this value. It has no effect against a hint.",
                conf(run, AUTO_BROADCAST, "-1")));
  }

  static Optional<Fix> longerBroadcastTimeout(RunDetails run) {
    String now = run.sparkConf().getOrDefault(BROADCAST_TIMEOUT, "300").replaceFirst("s$", "");
    return now.matches("\\d{1,7}")
        ? Optional.of(
            new Fix(
                "Give the broadcast longer than " + now + " seconds",
                "Right when the broadcast side is small but slow to compute. Set the job's --conf parameter to this value.",
                conf(run, BROADCAST_TIMEOUT, String.valueOf(4 * Integer.parseInt(now)))))
        : Optional.empty();
  }

  static Optional<Fix> recordEvidence(RunDetails run) {
    List<String> arguments = new ArrayList<>();
    if (!run.arguments().containsKey("--enable-metrics")) {
      arguments.add("--enable-metrics true");
    }
    if (!"true".equalsIgnoreCase(run.arguments().get("--enable-spark-ui"))) {
      arguments.add("--enable-spark-ui true");
      if (run.argument("--spark-event-logs-path").isEmpty()) {
        arguments.add("--spark-event-logs-path s3://<bucket>/<prefix>/");
      }
    }
    return run.pythonShell() || run.command() == null || arguments.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Fix(
                "Record more of the next run",
                "Add these job parameters, to see each process's memory and each task's size.",
                String.join("\n", arguments)));
  }

  /** A job has one {@code --conf} key, so a new setting is chained to those already there. */
  private static String conf(RunDetails run, String key, String value) {
    Map<String, String> conf = run.sparkConf();
    conf.put(key, value);
    return conf.entrySet().stream()
        .map(setting -> setting.getKey() + "=" + setting.getValue())
        .collect(Collectors.joining(" --conf "));
  }
}
