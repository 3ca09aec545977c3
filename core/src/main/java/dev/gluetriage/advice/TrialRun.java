package dev.gluetriage.advice;

import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.ControlCharacters;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of the job with a setting changed, as a command. The job's definition stays as it is. */
public final class TrialRun {
  /** A value that only the user can give. Like a redacted one, it becomes a shell variable. */
  public static final String BLANK = "<fill in>";

  private final Job job;
  private final List<String> setInScript = new ArrayList<>();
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

  public TrialRun option(String name, Object value) {
    options.put(name, value.toString());
    return this;
  }

  public TrialRun argument(String name, String value) {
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
      setInScript.add(
          Words.of("fixes.trial.in-script", "key", key, "lines", lines, "value", value));
    }
    Stream<String> settings = conf.keySet().stream().map(name -> name + "=" + conf.get(name));
    return argument("--conf", settings.collect(Collectors.joining(" --conf ")));
  }

  /** As {@link #of}, for the fix under this key of the wording. */
  public Optional<Fix> fix(String key, Object... blanks) {
    return Optional.of(of(Fix.worded(key, blanks)));
  }

  /** Adds the changed arguments to a fix's words, and the command if that may be run. */
  public Fix of(Fix words) {
    if (!setInScript.isEmpty()) {
      return noted(words, String.join(" ", setInScript), "");
    }
    String snippet =
        changed.keySet().stream()
            .map(name -> ControlCharacters.strip(name + " " + changed.get(name)))
            .collect(Collectors.joining("\n"));
    Optional<String> locked =
        changed.keySet().stream().filter(job.run().lockedArguments()::contains).findFirst();
    if (locked.isPresent()) {
      return noted(words, Words.of("fixes.trial.locked", "argument", locked.get()), snippet);
    }
    if (!job.mayBeStarted() || !StartCommand.canName(job.source().jobName())) {
      String masked = Words.of("fixes.trial.masked", "mask", Redactor.MASK);
      return noted(words, snippet.contains(Redactor.MASK) ? masked : "", snippet);
    }
    Map<String, String> arguments = new LinkedHashMap<>(job.run().ownArguments());
    arguments.putAll(changed);
    StartCommand command = new StartCommand(job.source().event().orElseThrow(), options, arguments);
    String blanks =
        Words.of("fixes.trial.variables", "names", String.join(" and ", command.variables()));
    return noted(words, blanks, snippet).withCommand(command.text());
  }

  private static Fix noted(Fix words, String note, String snippet) {
    String detail = (words.detail() + " " + note).strip();
    String code = snippet.isEmpty() ? null : snippet;
    return new Fix(words.title(), detail, code, null, null, words.changesOutput());
  }
}
