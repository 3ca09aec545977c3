package dev.gluetriage.advice;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes {@code aws glue start-job-run} for a POSIX shell, so that it is safe to paste unread. */
final class StartCommand {
  static final String VARIABLE_PREFIX = "FILL_IN_";

  private static final Pattern UNKNOWN_VALUE =
      Pattern.compile(Pattern.quote(TrialRun.BLANK) + "|" + Pattern.quote(Redactor.MASK));
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

  /** The AWS CLI would read such a value as a file's name, and no quoting stops that. */
  private static final Pattern FILE_ADDRESS = Pattern.compile("fileb?://.*", Pattern.DOTALL);

  private final List<String> variables = new ArrayList<>();
  private final List<String> words = new ArrayList<>(List.of("aws glue start-job-run"));
  private final GlueEvent event;

  StartCommand(GlueEvent event, Map<String, String> options, Map<String, String> arguments) {
    this.event = event;
    add("--job-name", Shell.quoted(event.jobName()));
    add("--region", Shell.quoted(event.region()));
    // A session policy is JSON, in which a line break is only white space.
    options.forEach(
        (name, value) -> add(name, quoted(name, value.replaceAll("\\s*\\R\\s*+|\\t", " "))));
    if (!arguments.isEmpty()) {
      StringJoiner pairs = new StringJoiner(",", "'{", "}'");
      for (Map.Entry<String, String> argument : arguments.entrySet()) {
        String name = argument.getKey();
        String pair = quoted(name, json(name) + ":" + json(argument.getValue()));
        // Each pair is in quotation marks of its own, which give way to one pair around them all.
        pairs.add(pair.substring(1, pair.length() - 1));
      }
      add("--arguments", pairs.toString());
    }
  }

  /** Whether a shell can be given the job's name as it is. */
  static boolean canName(String job) {
    return !FILE_ADDRESS.matcher(job).matches() && !UNPRINTABLE.matcher(job).find();
  }

  /** The shell variables that must be set first. The shell refuses the command while one is not. */
  List<String> variables() {
    return variables;
  }

  String text() {
    return Shell.inAccount(event.account(), event.region(), String.join(" ", words));
  }

  private void add(String option, String word) {
    words.add(option + (word.matches("'?-.*") ? "=" : " ") + word);
  }

  /** The value as one word, with a variable for each part of it that is not known. */
  private String quoted(String name, String value) {
    return UNKNOWN_VALUE
        .matcher(Shell.quoted(value))
        .replaceAll(unknown -> Matcher.quoteReplacement("'\"${" + newVariable(name) + ":?}\"'"));
  }

  private String newVariable(String name) {
    String base =
        VARIABLE_PREFIX
            + name.toUpperCase(Locale.ROOT)
                .replaceAll("[^A-Z0-9]++", " ")
                .strip()
                .replace(' ', '_');
    String variable = variables.contains(base) ? base + "_" + (variables.size() + 1) : base;
    variables.add(variable);
    return variable;
  }

  private static String json(String text) {
    String json = JsonNodeFactory.instance.textNode(text).toString();
    return UNPRINTABLE.matcher(json).replaceAll(found -> escaped(found.group()));
  }

  private static String escaped(String text) {
    return text.chars().mapToObj(c -> "\\\\u%04x".formatted(c)).collect(Collectors.joining());
  }
}
