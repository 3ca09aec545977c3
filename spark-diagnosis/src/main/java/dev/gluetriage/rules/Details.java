package dev.gluetriage.rules;

import com.google.re2j.Matcher;
import dev.gluetriage.log.ErrorFacts;
import dev.gluetriage.log.Fact;
import dev.gluetriage.rules.LinearPattern.Text;
import dev.gluetriage.support.Captures;
import dev.gluetriage.support.Mask;
import dev.gluetriage.support.NearestNames;
import dev.gluetriage.support.PathInText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what fills the blanks of a rule's texts.
 *
 * @param patterns by name, how to find a detail that a rule uses but does not capture itself
 */
public record Details(Map<String, List<LinearPattern>> patterns) {
  private static final int MAX_VALUE = 300;

  /** Blanks that are filled from the exception's facts. */
  private static final Map<String, Fact> FACTS =
      Stream.of(Fact.HTTP_STATUS, Fact.SQL_STATE, Fact.VENDOR_CODE)
          .collect(Collectors.toMap(Fact::key, fact -> fact));

  /** Blanks that are filled from the run, or worked out. */
  private static final Set<String> OTHERS =
      Set.of(
          "role",
          "timeout",
          "version",
          "partition",
          "script",
          "worked",
          "file",
          "exception",
          "newColumns",
          "nearest");

  /** Delta prints both schemas as trees, and Spark lists both sets of columns. */
  private static final Pattern BOTH_SCHEMAS =
      Pattern.compile(
          "(?s)Table (?:schema|columns):(.*?)Data (?:schema|columns):(.*?)(?:\\n\\s*+at |Caused by|SQLSTATE|\\z)");

  private static final Pattern COLUMN = Pattern.compile("(?:-- |['`])([\\w.]++)[:'`]");

  /** The columns that Spark has. Its "Did you mean" lists some however unlike they are. */
  private static final Pattern CANDIDATES =
      Pattern.compile(
          "(?:one of the following\\? \\[|given input columns: \\[|-side columns: \\[|\" among \\(|No such struct field \\S++ in )([^\\])\\n;]++)");

  /** A path that a traceback's source line has yet to fill in. A glob's braces hold a comma. */
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{[^,}]*+(?:}|$)|%s");

  /** The blanks that need no group in a rule's own patterns. */
  Set<String> names() {
    return Stream.of(patterns.keySet(), FACTS.keySet(), OTHERS)
        .flatMap(Set::stream)
        .collect(Collectors.toSet());
  }

  /** The match's own captures, then whatever else the exception and the whole error hold. */
  public Map<String, String> of(Match match, String wholeError) {
    Map<String, String> values = new TreeMap<>(match.values());
    Set<String> blanks = match.rule().blanks();
    String lines = match.link().text() + "\n" + wholeError;
    for (Text text : List.of(Text.of(match.link().inOneLine()), Text.of(wholeError))) {
      for (LinearPattern pattern : match.rule().criteria().extract()) {
        capture(pattern, pattern.find(text), values);
      }
      for (String name : blanks) {
        patterns.getOrDefault(name, List.of()).stream()
            .takeWhile(pattern -> !values.containsKey(name))
            .map(pattern -> pattern.find(text))
            .filter(Objects::nonNull)
            .forEach(found -> put(values, name, PathInText.whole(found.group(1), lines)));
      }
    }
    ErrorFacts facts = match.link().facts();
    for (String name : blanks) {
      Fact fact = FACTS.get(name);
      if (fact != null) {
        Stream.concat(facts.stated(fact).stream().sorted(), facts.mentioned(fact).stream().sorted())
            .forEach(value -> put(values, name, value));
      } else if (name.equals("exception")) {
        put(values, name, match.link().type().replaceFirst(".*\\.", ""));
      } else if (name.equals("newColumns")) {
        put(values, name, newColumns(match.link().message()));
      } else if (name.equals("nearest") && values.containsKey("column")) {
        String error = match.link().inOneLine() + "\n" + wholeError;
        put(values, name, nearest(values.get("column"), error));
      }
    }
    return values;
  }

  /** Of the columns that the error lists, one that is close to this. Tables' names do not count. */
  private static @Nullable String nearest(String column, String error) {
    List<String> listed =
        Captures.first(CANDIDATES, error).stream()
            .flatMap(list -> Stream.of(list.split(",", -1)))
            .map(name -> name.replace("`", "").strip().replaceFirst("\\.(?: .*)?$", ""))
            .filter(name -> !name.equals(column) && name.length() <= MAX_VALUE)
            .toList();
    return NearestNames.to(unqualified(column), listed.stream().map(Details::unqualified)).stream()
        .flatMap(near -> listed.stream().filter(name -> unqualified(name).equals(near)))
        .findFirst()
        .orElse(null);
  }

  private static String unqualified(String column) {
    return column.substring(column.lastIndexOf('.') + 1);
  }

  /** The columns that the data has, and the table lacks. */
  private static String newColumns(String message) {
    return BOTH_SCHEMAS
        .matcher(message)
        .results()
        .limit(1)
        .flatMap(
            both ->
                columns(both.group(2))
                    .filter(name -> columns(both.group(1)).noneMatch(name::equalsIgnoreCase)))
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private static Stream<String> columns(String schema) {
    return Captures.all(COLUMN, schema);
  }

  static void capture(LinearPattern pattern, @Nullable Matcher found, Map<String, String> values) {
    if (found != null) {
      pattern.groupNames().forEach(name -> put(values, name, found.group(name)));
    }
  }

  private static void put(Map<String, String> values, String name, @Nullable String value) {
    if (value != null
        && !value.isBlank()
        && value.length() <= MAX_VALUE
        && !value.equals(Mask.TEXT)
        && !(name.equals("path") && PLACEHOLDER.matcher(value).find())) {
      values.putIfAbsent(name, value.replace("`", "").strip());
    }
  }
}
