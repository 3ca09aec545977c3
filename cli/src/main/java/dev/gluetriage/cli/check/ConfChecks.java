package dev.gluetriage.cli.check;

import dev.gluetriage.cli.check.Problem.Severity;
import dev.gluetriage.support.Clip;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Checks {@code --conf}, which is one argument whose value chains settings: {@code a=1 --conf b=2}.
 */
final class ConfChecks {
  private static final String FORM =
      "Use one argument named --conf, with the value: first.key=value --conf second.key=value";
  private static final Pattern SETTING = Pattern.compile("(?s)[\\w.-]++=.*");
  private static final Pattern UNCHAINED =
      Pattern.compile("[\\s,;]spark\\.[\\w.-]++=|\\s[-–—]{1,2}conf\\b");

  private ConfChecks() {}

  static List<Problem> run(Map<String, String> arguments) {
    List<Problem> found = new ArrayList<>();
    arguments.keySet().stream()
        .filter(
            name ->
                !name.equals("--conf")
                    && name.matches(
                        "(?s)\\s*[-–—]*conf(?:\\s.*|\\d+)?|(?:--)?spark\\.[a-z]\\w*\\..*"))
        .forEach(
            name ->
                found.add(
                    malformed(
                        "The argument " + Clip.to(80, name) + " is not read as a Spark setting")));
    String value = arguments.getOrDefault("--conf", "").strip();
    if (value.isEmpty()) {
      return found;
    }
    if (value.startsWith("--conf")) {
      found.add(malformed("The value of --conf starts with --conf"));
    }
    Set<String> keys = new HashSet<>();
    for (String setting :
        value.replaceFirst("^--conf\\s*", "").split("\\s++--conf(?:\\s++|$)", -1)) {
      String key = setting.replaceFirst("(?s)=.*", "");
      if (!SETTING.matcher(setting).matches()) {
        found.add(
            malformed(
                "The setting that starts \""
                    + Clip.to(80, setting.replaceFirst("(?s)[^\\w.-].*", ""))
                    + "\" in --conf is not key=value"));
      } else if (UNCHAINED.matcher(setting).find()) {
        found.add(
            malformed(
                "The setting after "
                    + key
                    + " has no \"--conf \" before it, so it becomes part of that value"));
      } else if (!keys.add(key)) {
        found.add(
            new Problem(
                "malformed-conf",
                Severity.WARNING,
                key + " is set twice in --conf",
                "Only one of the values takes effect.",
                "Remove the other."));
      }
    }
    return found;
  }

  private static Problem malformed(String what) {
    return new Problem(
        "malformed-conf",
        Severity.ERROR,
        what,
        "The setting is lost, or the run fails to start.",
        FORM);
  }
}
