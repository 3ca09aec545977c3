package dev.gluetriage.advise;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.log.ControlCharacters;
import dev.gluetriage.redact.Redactor;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of the job with a setting changed, as a command. The job's definition stays as it is. */
final class Trial {
  static final String BLANK = "<secret: fill in>";

  private static final Pattern SAFE_WORD = Pattern.compile("[\\w.,:/@%+=-]++");

  /** The AWS CLI would read such a value as a file's name, and no quoting stops that. */
  private static final Pattern UNQUOTABLE = Pattern.compile("^fileb?://|[\\p{C}\\p{Zl}\\p{Zp}]");

  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

  private final Job job;
  private String setInScript = "";
  private final Map<String, String> options = new LinkedHashMap<>();
  private final Map<String, String> changed = new LinkedHashMap<>();

  /** Starts from the failed run, which may have overridden the job's own settings. */
  Trial(Job job) {
    this.job = job;
    RunDetails run = job.run();
    if (run.workerType() != null && run.workers() != null) {
      option("--worker-type", run.workerType()).option("--number-of-workers", run.workers());
    }
    options.putAll(run.overrides());
  }

  Trial option(String name, Object value) {
    options.put(name, value.toString());
    return this;
  }

  Trial argument(String name, String value) {
    changed.put(name, value);
    return this;
  }

  /** A job has one {@code --conf} key, so a setting is chained to those already there. */
  Trial conf(String key, Object value) {
    Map<String, String> conf =
        RunDetails.sparkConf(
            changed.getOrDefault("--conf", job.run().arguments().getOrDefault("--conf", "")));
    conf.put(key, value.toString());
    String lines =
        job.atLinesWith(
            Pattern.compile(Pattern.quote(key) + "[\"'] ?,|(?i:SET) " + Pattern.quote(key)));
    setInScript +=
        lines.isEmpty()
            ? ""
            : " The script sets "
                + key
                + lines
                + ", which wins over --conf: make it "
                + value
                + " there.";
    return argument(
        "--conf",
        conf.entrySet().stream()
            .map(setting -> setting.getKey() + "=" + setting.getValue())
            .collect(Collectors.joining(" --conf ")));
  }

  Fix fix(String title, String detail) {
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
          snippet,
          null);
    }
    // Without the run's own arguments, a command would quietly try something else.
    boolean possible =
        job.run().runKnown()
            && !UNQUOTABLE.matcher(job.event().jobName()).find()
            && (changed.isEmpty() || job.run().command() != null);
    return new Fix(title, detail, snippet, possible ? command() : null);
  }

  private String command() {
    Map<String, String> all = new LinkedHashMap<>(Map.of("--job-name", job.event().jobName()));
    all.put("--region", job.event().region());
    all.putAll(options);
    ObjectNode arguments = JsonNodeFactory.instance.objectNode();
    Stream.of(job.run().ownArguments(), changed)
        .forEach(
            layer ->
                layer.forEach(
                    (name, value) -> arguments.put(name, value.replace(Redactor.MASK, BLANK))));
    if (!arguments.isEmpty()) {
      all.put(
          "--arguments",
          UNPRINTABLE
              .matcher(arguments.toString())
              .replaceAll(
                  found ->
                      found
                          .group()
                          .chars()
                          .mapToObj(c -> "\\\\u%04x".formatted(c))
                          .collect(Collectors.joining())));
    }
    return all.entrySet().stream()
        .map(
            option ->
                option.getKey()
                    + (option.getValue().startsWith("-") ? "=" : " ")
                    + quoted(option.getValue()))
        .collect(Collectors.joining(" ", "aws glue start-job-run ", ""));
  }

  private static String quoted(String word) {
    return SAFE_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
