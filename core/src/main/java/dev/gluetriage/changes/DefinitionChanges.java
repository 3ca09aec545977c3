package dev.gluetriage.changes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings and default arguments in which the job differs from the one that last succeeded.
 *
 * @param before Glue's {@code Job} as it was
 * @param error the words of the failed run's error
 */
record DefinitionChanges(JsonNode before, RunDetails now, String error) {
  private static final int MAX_ARGUMENTS = 6;
  private static final int MAX_VALUE = 60;
  private static final int SHORTEST_TELLING = 4;
  private static final String NOT_SET = "not set";

  /** They change what is recorded of a run, and not what it does. */
  private static final Pattern ONLY_OBSERVES =
      Pattern.compile(
          "--(?:enable-(?:metrics|observability-metrics|job-insights|spark-ui[\\w-]*+|continuous-[\\w-]++)"
              + "|spark-event-logs-path|(?:continuous-log|custom-log)[\\w-]++)");

  private record Setting(String name, String pointer, Change.Type type) {}

  private static final List<Setting> SETTINGS =
      List.of(
          new Setting("role", "/Role", Change.Type.DEFINITION),
          new Setting("connections", "/Connections/Connections", Change.Type.DEFINITION),
          new Setting("security configuration", "/SecurityConfiguration", Change.Type.DEFINITION),
          new Setting("job type", "/Command/Name", Change.Type.DEFINITION),
          new Setting("Python version", "/Command/PythonVersion", Change.Type.VERSION),
          new Setting("time-out in minutes", "/Timeout", Change.Type.TIMEOUT),
          new Setting("concurrent runs", "/ExecutionProperty/MaxConcurrentRuns", Change.Type.QUOTA),
          new Setting("retries", "/MaxRetries", Change.Type.BACKGROUND));

  /** A script that has only moved, as each deployment may move it, explains nothing. */
  List<Change> list(boolean scriptsCompared) {
    List<Change> changes = new ArrayList<>();
    Change.Type ofMove = scriptsCompared ? Change.Type.BACKGROUND : Change.Type.SCRIPT;
    Setting location = new Setting("script location", "/Command/ScriptLocation", ofMove);
    for (Setting setting : Lists.plus(SETTINGS, location)) {
      String was = text(before.at(setting.pointer()));
      String is = text(now.jobJson().at(setting.pointer()));
      if (!MaskedText.mayBeSame(was, is)) {
        changes.add(new Change(setting.type(), setting.name() + " " + fromTo(was, is)));
      }
    }
    List<Change> arguments =
        Stream.concat(
                arguments("DefaultArguments", "default"),
                arguments("NonOverridableArguments", "non-overridable"))
            .sorted(Comparator.comparing(Change::type))
            .toList();
    changes.addAll(arguments.subList(0, Math.min(arguments.size(), MAX_ARGUMENTS)));
    if (arguments.size() > MAX_ARGUMENTS) {
      String more = Words.of("changes.more-arguments", "count", arguments.size() - MAX_ARGUMENTS);
      changes.add(new Change(Change.Type.BACKGROUND, more));
    }
    return changes;
  }

  private Stream<Change> arguments(String field, String label) {
    Map<String, String> was = RunDetails.texts(before.path(field));
    Map<String, String> is = RunDetails.texts(now.jobJson().path(field));
    List<Change> changes = new ArrayList<>();
    for (String name :
        Stream.concat(was.keySet().stream(), is.keySet().stream()).distinct().sorted().toList()) {
      String old = was.get(name);
      String value = is.get(name);
      if (old != null && value != null && MaskedText.mayBeSame(old, value)) {
        continue;
      }
      // A secret may have been renamed, to or from a name that does not tell that it is one.
      String what =
          old == null && lostASecret(was, is)
              ? "was added"
              : value == null && lostASecret(is, was) ? "was removed" : fromTo(old, value);
      boolean overridden =
          field.equals("DefaultArguments")
              && (now.ownArguments().containsKey(name) || now.lockedArguments().contains(name));
      Change.Type type =
          overridden || ONLY_OBSERVES.matcher(name).matches()
              ? Change.Type.BACKGROUND
              : isInError(value == null ? name.replaceFirst("^--", "") : value)
                  ? Change.Type.AT_FAULT
                  : Change.Type.ARGUMENT;
      String key = "changes.argument";
      String shown = Clip.to(MAX_VALUE, name);
      String text =
          Words.of(key, "label", label, "name", shown, "change", what, "overridden", overridden);
      changes.add(new Change(type, text));
    }
    return changes.stream();
  }

  private boolean isInError(String text) {
    return text.length() >= SHORTEST_TELLING && !Mask.isIn(text) && error.contains(text);
  }

  private static boolean lostASecret(Map<String, String> from, Map<String, String> to) {
    return from.entrySet().stream()
        .anyMatch(argument -> Mask.isIn(argument.getValue()) && !to.containsKey(argument.getKey()));
  }

  /** Of long values, such as a list of modules, only the stretch that differs. */
  private static String fromTo(@Nullable String was, @Nullable String is) {
    if (was == null || is == null) {
      return shown(was, 0) + " → " + shown(is, 0);
    }
    if (Mask.isIn(was) != Mask.isIn(is)) {
      return "changed";
    }
    int from = 0;
    if (Math.max(was.length(), is.length()) > MAX_VALUE) {
      String same = was.substring(0, Arrays.mismatch(was.toCharArray(), is.toCharArray()));
      from = 1 + IntStream.of(' ', ',', '/').map(same::lastIndexOf).max().orElse(-1);
    }
    return shown(was, from) + " → " + shown(is, from);
  }

  private static String shown(@Nullable String value, int from) {
    if (value == null || value.isEmpty()) {
      return value == null ? NOT_SET : "empty";
    }
    return Clip.to(MAX_VALUE, (from == 0 ? "" : "…") + value.substring(from));
  }

  private static String text(JsonNode value) {
    String text =
        value.isArray()
            ? value.valueStream().map(JsonNode::asText).sorted().collect(Collectors.joining(", "))
            : value.isNumber() ? String.valueOf(value.asLong()) : value.asText("");
    return text.isEmpty() ? NOT_SET : text.replaceFirst("^arn:[^:]*+:iam::\\d++:role/", "");
  }
}
