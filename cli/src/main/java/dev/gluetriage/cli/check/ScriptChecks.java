package dev.gluetriage.cli.check;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.support.Clip;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  private static final String COLLECT =
      "(?<!\\bgc)\\.collect(?:AsList|AsMap)?\\s*+(?:\\(\\s*+\\)|(?![\\w({]))";
  private static final String ONE_PARTITION =
      "\\.(?:coalesce|repartition)\\(\\s*+(?:numPartitions\\s*+=\\s*+)?1\\s*+\\)";
  private static final String BROADCAST = "(?<!\\bsc\\.|[cC]ontext\\.|ctx\\.|def |\\w)broadcast\\(";
  private static final String HINT =
      "(?i)\\.hint\\(\\s*+.broadcast|/\\*\\+\\s*+(?:BROADCAST|MAPJOIN)";

  private ScriptChecks() {}

  static List<Problem> run(String script, boolean scala) {
    Pattern prose = scala || script.contains("object GlueApp") ? SCALA_PROSE : PYTHON_PROSE;
    String withStrings =
        blank(script, prose, text -> text.charAt(0) == '#' || text.charAt(0) == '/');
    String code = blank(script, prose, text -> true);
    IntPredicate large = at -> !Chain.isSmall(code, withStrings, at);
    return Stream.of(
            find("collect", COLLECT, code, large, script),
            find("to-pandas", "\\.toPandas\\s*+\\(", code, large, script),
            find("one-partition", ONE_PARTITION, code, large, script),
            find("forced-broadcast", BROADCAST, code, at -> true, script),
            find("forced-broadcast", HINT, withStrings, at -> true, script))
        .flatMap(List::stream)
        .sorted(Comparator.comparingInt(problem -> requireNonNull(problem.line())))
        .toList();
  }

  private static List<Problem> find(
      String id, String regex, String code, IntPredicate matters, String script) {
    List<String> lines = script.lines().toList();
    IntStream found = Pattern.compile(regex).matcher(code).results().mapToInt(MatchResult::start);
    return found
        .filter(matters)
        .limit(MOST)
        .map(at -> (int) code.substring(0, at + 1).lines().count())
        .distinct()
        .mapToObj(
            n -> Problem.of(id, n, "Line " + n + ": " + Clip.to(160, lines.get(n - 1).strip())))
        .toList();
  }

  /** Keeps every position and line break, and the code inside an f-string's braces. */
  private static String blank(String script, Pattern prose, Predicate<String> which) {
    StringBuilder blanked = new StringBuilder(script);
    for (MatchResult text : prose.matcher(script).results().toList()) {
      boolean formatted = script.startsWith("f", text.start() - 1) && text.group().charAt(0) != '#';
      Matcher part = IN_BRACES.matcher(script).region(text.start(), text.end());
      for (boolean chosen = which.test(text.group()); chosen && part.find(); ) {
        if (!formatted || part.group().length() < 2 || !part.group().endsWith("}")) {
          blanked.replace(part.start(), part.end(), " ".repeat(part.group().length()));
        }
      }
    }
    return blanked.toString();
  }
}
