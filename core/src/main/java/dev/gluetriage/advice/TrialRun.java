package dev.gluetriage.advice;

import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.ControlCharacters;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of the job with a setting changed, as a command. The job's definition stays as it is. */
public final class TrialRun {
  private final Job job;
  private String setInScript = "";
  private final Map<String, String> options = new LinkedHashMap<>();
  private final Map<String, String> changed = new LinkedHashMap<>();

  /** Starts from the failed run, which may have overridden the job's own settings. */
  public TrialRun(Job job) {
    this.job = job;
    RunDetails run = job.run();
    if (run.workerType() != null && run.workers() != null) {
      option("--worker-type", run.workerType()).option("--number-of-workers", run.workers());
    }
    options.putAll(run.overrides());
  }

  TrialRun option(String name, Object value) {
    options.put(name, value.toString());
    return this;
  }

  TrialRun argument(String name, String value) {
    changed.put(name, value);
    return this;
  }

  /** A job has one {@code --conf} key, so a setting is chained to those already there. */
  public TrialRun conf(String key, Object value) {
    Map<String, String> conf =
        RunDetails.sparkConf(
            changed.getOrDefault("--conf", job.run().arguments().getOrDefault("--conf", "")));
    conf.put(key, value.toString());
    String lines = job.atLinesOf(flow -> flow.setting(key));
    if (!lines.isEmpty()) {
      setInScript +=
          " The script sets %s%s, which wins over --conf: make it %s there."
              .formatted(key, lines, value);
    }
    Stream<String> settings = conf.keySet().stream().map(name -> name + "=" + conf.get(name));
    return argument("--conf", settings.collect(Collectors.joining(" --conf ")));
  }

  public Fix fix(String title, String detail) {
    String snippet =
        changed.isEmpty()
            ? null
            : changed.entrySet().stream()
                .map(
                    argument ->
                        ControlCharacters.strip(argument.getKey() + " " + argument.getValue()))
                .collect(Collectors.joining("\n"));
    if (!setInScript.isEmpty()) {
      return new Fix(title, detail + setInScript);
    }
    Optional<String> locked =
        changed.keySet().stream().filter(job.run().lockedArguments()::contains).findFirst();
    if (locked.isPresent()) {
      return new Fix(
          title,
          detail + " " + locked.get() + " is a non-overridable argument, so change it in the job.",
          snippet);
    }
    if (!job.mayBeStarted() || !StartCommand.canName(job.source().jobName())) {
      boolean masked = snippet != null && snippet.contains(Redactor.MASK);
      return new Fix(
          title,
          detail
              + (masked ? " Keep the job's own value where this shows " + Redactor.MASK + "." : ""),
          snippet);
    }
    Map<String, String> arguments = new LinkedHashMap<>(job.run().ownArguments());
    arguments.putAll(changed);
    StartCommand command = new StartCommand(job.source().event().orElseThrow(), options, arguments);
    String blanks =
        command.variables().isEmpty()
            ? ""
            : " First set " + String.join(" and ", command.variables()) + " in your shell.";
    return new Fix(title, detail + blanks, snippet, command.text(), null, false);
  }
}
