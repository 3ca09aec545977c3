package dev.gluetriage.cli.check;

import dev.gluetriage.cli.check.Problem.Severity;
import dev.gluetriage.support.Clip;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the lines of a script that work on small data and fail on large. */
final class ScriptChecks {
  private static final String STRINGS =
      "\"\"\"(?s:.*?)\"\"\"|\"[^\"\\\\\\n]*+(?:\\\\.[^\"\\\\\\n]*+){0,200}+\"";
  private static final Pattern PYTHON_PROSE =
      Pattern.compile(
          "#.*+|'''(?s:.*?)'''|'[^'\\\\\\n]*+(?:\\\\.[^'\\\\\\n]*+){0,200}+'|" + STRINGS);
  private static final Pattern SCALA_PROSE = Pattern.compile("//.*+|/\\*(?s:.*?)\\*/|" + STRINGS);

  private static final Pattern IN_BRACES = Pattern.compile("\\{[^{}\\n]*+}|[^\\n]");
  private static final int MOST = 10;

  private record Risky(String id, Pattern pattern, boolean inStrings, String reason, String fix) {}

  private static final String ON_DRIVER =
      "Every row goes to the one driver, whose memory does not grow with more workers.";
  private static final String COPIED =
      "The whole table is built in the driver and copied to each executor, whatever its size has become.";
  private static final String NO_HINT =
      "Remove the hint, and let Spark broadcast it only while it is small.";
  private static final List<Risky> RISKS =
      List.of(
          new Risky(
              "collect",
              Pattern.compile(
                  "(?<!\\bgc)\\.collect(?:AsList|AsMap)?\\s*+(?:\\(\\s*+\\)|(?![\\w({]))"),
              false,
              ON_DRIVER,
              "Aggregate or write in Spark. To look at a few rows, put limit(20) first."),
          new Risky(
              "to-pandas",
              Pattern.compile("\\.toPandas\\s*+\\("),
              false,
              ON_DRIVER,
              "Aggregate first, or use mapInPandas to run pandas on the executors."),
          new Risky(
              "one-partition",
              Pattern.compile(
                  "\\.(?:coalesce|repartition)\\(\\s*+(?:numPartitions\\s*+=\\s*+)?1\\s*+\\)"),
              false,
              "One task does all the work and holds all the data, however many workers there are.",
              "Remove it, or keep it only for a result that is known to be small."),
          new Risky(
              "forced-broadcast",
              Pattern.compile("(?<!\\bsc\\.|[cC]ontext\\.|ctx\\.|def |\\w)broadcast\\("),
              false,
              COPIED,
              NO_HINT),
          new Risky(
              "forced-broadcast",
              Pattern.compile("(?i)\\.hint\\(\\s*+.broadcast|/\\*\\+\\s*+(?:BROADCAST|MAPJOIN)"),
              true,
              COPIED,
              NO_HINT));

  private ScriptChecks() {}

  static List<Problem> run(String script, boolean scala) {
    Pattern prose = scala || script.contains("object GlueApp") ? SCALA_PROSE : PYTHON_PROSE;
    String withStrings =
        blank(script, prose, text -> text.charAt(0) == '#' || text.charAt(0) == '/');
    String code = blank(script, prose, text -> true);
    List<String> lines = script.lines().toList();
    return RISKS.stream()
        .flatMap(
            risky ->
                risky
                    .pattern()
                    .matcher(risky.inStrings() ? withStrings : code)
                    .results()
                    .filter(
                        found ->
                            risky.id().equals("forced-broadcast")
                                || !Chain.isSmall(code, withStrings, found.start()))
                    .limit(MOST)
                    .map(found -> (int) code.substring(0, found.start() + 1).lines().count())
                    .distinct()
                    .map(
                        line ->
                            new Problem(
                                risky.id(),
                                Severity.WARNING,
                                line,
                                "Line " + line + ": " + Clip.to(160, lines.get(line - 1).strip()),
                                risky.reason(),
                                risky.fix())))
        .sorted(Comparator.comparingInt(Problem::line))
        .toList();
  }

  /** Keeps every position and line break, and the code inside an f-string's braces. */
  private static String blank(String script, Pattern prose, Predicate<String> which) {
    return prose
        .matcher(script)
        .replaceAll(
            found -> {
              boolean formatted =
                  found.start() > 0
                      && script.charAt(found.start() - 1) == 'f'
                      && found.group().charAt(0) != '#';
              return Matcher.quoteReplacement(
                  which.test(found.group())
                      ? IN_BRACES
                          .matcher(found.group())
                          .replaceAll(
                              part ->
                                  formatted
                                          && part.group().endsWith("}")
                                          && part.group().length() > 1
                                      ? Matcher.quoteReplacement(part.group())
                                      : " ".repeat(part.group().length()))
                      : found.group());
            });
  }
}
