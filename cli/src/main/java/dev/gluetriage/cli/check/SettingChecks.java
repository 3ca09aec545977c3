package dev.gluetriage.cli.check;

import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks a job's own settings, switches and {@code --conf}. */
final class SettingChecks {
  private static final int OLD_DEFAULT_MINUTES = 2_880;
  private static final int NEW_DEFAULT_MINUTES = 480;
  private static final int MANY_WORKERS = 10;
  private static final String LIKE_CONF =
      "(?s)\\s*[-–—]*conf(?:\\s.*|\\d+)?|(?:--)?spark\\.[a-z]\\w*\\..*";
  private static final String UNCHAINED =
      "(?s).*(?:[\\s,;]spark\\.[\\w.-]++=|\\s[-–—]{1,2}conf\\b).*";

  private final RunDetails job;
  private final List<Problem> found = new ArrayList<>();

  SettingChecks(RunDetails job) {
    this.job = job;
  }

  private boolean isSpark() {
    return !job.pythonShell() && !"glueray".equals(job.command());
  }

  List<Problem> run(String python) {
    int usual = atLeast(5) ? NEW_DEFAULT_MINUTES : OLD_DEFAULT_MINUTES;
    int minutes = requireNonNullElse(job.timeoutMinutes(), usual);
    boolean unchanged = minutes == usual || minutes == OLD_DEFAULT_MINUTES;
    report(unchanged && !job.streaming(), "default-timeout", minutes / 60);
    boolean oldPython = job.pythonShell() && python.matches("2|3|3\\.6");
    report(oldPython, "end-of-life/python", python.equals("2") ? "2" : "3.6");
    if (isSpark()) {
      report(atLeast(0) && !atLeast(3), "end-of-life/glue", String.valueOf(job.glueVersion()));
      switches();
      savings();
      conf(job.arguments().getOrDefault("--conf", "").strip());
    }
    return found;
  }

  private void switches() {
    report(!job.arguments().containsKey("--enable-metrics"), "metrics-off", "");
    report(atLeast(4) && !is("--enable-observability-metrics", "true"), "observability-off", "");
    String missing =
        is("--enable-spark-ui", "true") ? "argument" : "arguments --enable-spark-ui true and";
    report(!job.writesEventLog(), "event-log-off", missing);
    boolean bookmarks = is("--job-bookmark-option", "(?!job-bookmark-disable$).*");
    report("glueetl".equals(job.command()) && !bookmarks, "bookmarks-off", "");
    for (String flag : List.of("--enable-metrics", "--write-shuffle-files-to-s3")) {
      report(is(flag, "false|no|off|0"), "false-but-on", flag);
    }
  }

  private void savings() {
    String worker = String.valueOf(job.workerType());
    int workers = requireNonNullElse(job.workers(), 0);
    boolean mayScale = atLeast(3) && workers >= MANY_WORKERS && worker.matches("[GR]\\..*");
    report(mayScale && !is("--enable-auto-scaling", "true"), "auto-scaling-candidate", workers);
  }

  /** One argument chains all the settings: {@code a=1 --conf b=2}. */
  private void conf(String value) {
    for (String name : job.arguments().keySet()) {
      report(!name.equals("--conf") && name.matches(LIKE_CONF), "malformed-conf/name", name);
    }
    if (value.isEmpty()) {
      return;
    }
    report(value.startsWith("--conf"), "malformed-conf/start", "");
    Set<String> keys = new HashSet<>();
    for (String setting :
        value.replaceFirst("^--conf\\s*", "").split("\\s++--conf(?:\\s++|$)", -1)) {
      String key = setting.replaceFirst("(?s)[^\\w.-].*", "");
      boolean pair = !key.isEmpty() && setting.startsWith(key + "=");
      boolean unchained = pair && setting.matches(UNCHAINED);
      report(!pair, "malformed-conf/pair", key);
      report(unchained, "malformed-conf/chain", key);
      report(pair && !unchained && !keys.add(key), "malformed-conf/twice", key);
    }
  }

  private void report(boolean applies, String key, Object value) {
    if (applies) {
      found.add(Problem.of(key, null, null, Clip.to(80, value.toString())));
    }
  }

  private boolean atLeast(int version) {
    return isSpark() && (job.glueAtLeast(version) || "auto".equals(job.glueVersion()));
  }

  private boolean is(String argument, String values) {
    return job.argument(argument).filter(value -> value.matches("(?i)" + values)).isPresent();
  }
}
