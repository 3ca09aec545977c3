package dev.gluetriage.eventlog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Captures;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the names out of an operator's description, which may also quote the query's values. */
final class OperatorText {
  /** The field of a plan's node that stands for its description. A recording keeps it. */
  static final String FIELD = "names";

  private static final int LONGEST = 5_000;
  private static final Pattern COLUMN =
      Pattern.compile("(?<![\\p{L}\\w])[\\p{L}_][\\p{L}\\w]{0,99}+#\\d{1,15}+L?+(?! ASC| DESC)");
  private static final Pattern ANY_COLUMN =
      Pattern.compile("(?<![\\p{L}\\w])[\\p{L}_][\\p{L}\\w]{0,99}+#\\d{1,15}+L?+");
  private static final Pattern JOIN =
      Pattern.compile(
          "\\w+Join(?:\\(skew=true\\))? \\[(.*?)], \\[(.*?)], (\\w++)(?:, Build(Left|Right))?");
  private static final Pattern LOOP_JOIN =
      Pattern.compile("BroadcastNestedLoopJoin Build(Left|Right), (\\w++)");
  private static final Pattern SHUFFLE =
      Pattern.compile("Exchange (hash|range)partitioning\\((.*), (\\d{1,9})\\)");
  private static final Pattern KEYED =
      Pattern.compile(
          "\\w+Aggregate\\(keys?=\\[(.*?)], func|Generate \\w++\\((.*?)\\), (?:\\[|true|false)|FlatMapGroupsIn\\w++ \\[(.*?)]");
  private static final Pattern WINDOW =
      Pattern.compile(
          "Window\\w*+ .*?windowspecdefinition\\((.*?)(?:specifiedwindowframe|unspecifiedframe)");
  private static final Pattern SCAN =
      Pattern.compile("(?:\\w*Scan)\\b.*?\\[([^\\[\\]]*#[^\\[\\]]*+)]");
  private static final Pattern TABLE =
      Pattern.compile(
          "(?:FileScan \\w++ |BatchScan |Scan hive |Scan JDBCRelation\\()(?!parquet |json |csv |orc )(?:spark_catalog\\.)?([\\w.]++)[\\[ )]");
  private static final Pattern WRITTEN =
      Pattern.compile("Execute InsertIntoHadoopFsRelationCommand (\\w++:[^\\s,]++)");
  private static final Pattern INTEGER = Pattern.compile("[<,](\\w++):(?:big)?int\\b");
  private static final Pattern FIRST_PATH = Pattern.compile("\\[(\\w++:/[^\\s,\\]]*?)(?:[,\\]]|$)");

  /** Spark joins an int with a bigint as a bigint, which it marks with an L. */
  private static final Pattern WIDENED = Pattern.compile("cast\\((\\w++#\\d++) as bigint\\)");

  private OperatorText() {}

  /** Takes the node's {@code simpleString} and the {@code Location} of its files, or empty. */
  static ObjectNode names(String description, String location) {
    String text =
        WIDENED
            .matcher(description.substring(0, Math.min(description.length(), LONGEST)))
            .replaceAll("$1L");
    ObjectNode names = JsonNodeFactory.instance.objectNode();
    Matcher join = JOIN.matcher(text);
    if (join.lookingAt()) {
      columns(names, "keys", ANY_COLUMN, join.group(1));
      columns(names, "rightKeys", ANY_COLUMN, join.group(2));
      names.put("joinType", join.group(3)).put("build", requireNonNullElse(join.group(4), ""));
    }
    at(LOOP_JOIN, text)
        .ifPresent(loop -> names.put("build", loop.group(1)).put("joinType", loop.group(2)));
    Matcher shuffle = SHUFFLE.matcher(text);
    if (shuffle.lookingAt()) {
      columns(names, "keys", ANY_COLUMN, shuffle.group(2));
      // The number places a key only if the column itself is hashed.
      boolean hashed = shuffle.group(1).equals("hash") && !shuffle.group(2).contains("(");
      names.put("partitions", hashed ? Integer.parseInt(shuffle.group(3)) : 0);
    }
    at(KEYED, text).ifPresent(keyed -> columns(names, "keys", ANY_COLUMN, keyed.group()));
    at(WINDOW, text).ifPresent(window -> columns(names, "keys", COLUMN, window.group(1)));
    Matcher scan = SCAN.matcher(text);
    if (scan.lookingAt()) {
      columns(names, "columns", ANY_COLUMN, scan.group(1));
      Captures.all(INTEGER, text).forEach(name -> names.withArrayProperty("integers").add(name));
    }
    at(TABLE, text)
        .or(() -> at(WRITTEN, text))
        .or(() -> FIRST_PATH.matcher(location).results().findFirst())
        .map(source -> source.group(1))
        .filter(source -> !source.endsWith("..."))
        .ifPresent(source -> names.put("source", source));
    return names;
  }

  private static Optional<MatchResult> at(Pattern pattern, String text) {
    Matcher found = pattern.matcher(text);
    return found.lookingAt() ? Optional.of(found) : Optional.empty();
  }

  private static void columns(ObjectNode names, String field, Pattern column, String text) {
    Captures.all(column, text).distinct().forEach(names.withArrayProperty(field)::add);
  }
}
