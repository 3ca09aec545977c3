package dev.gluetriage.cli.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The calls that lead up to a place in a script, such as those before a {@code collect()}. */
final class Chain {
  private static final int LONGEST = 2_000;
  private static final Pattern CALL_NAME = Pattern.compile("(\\w++)\\s*+$");
  private static final String AGGREGATE =
      "(?:max|min|count\\w*+|sum|avg|mean|approx_count_distinct)\\s*+\\(";
  private static final Pattern AGGREGATES =
      Pattern.compile("(?is)\\W*+(?:\\w++\\.)?" + AGGREGATE + "(?!.*\\bover\\b).*");
  private static final Pattern SMALL_QUERY =
      Pattern.compile(
          "(?is).*\\blimit\\s++\\d++\\W*+|f?\\W*+(?:show|describe)\\b.*|f?\\W*+select\\s++"
              + AGGREGATE
              + "(?!.*\\b(?:over|group\\s++by)\\b).*");

  private record Call(String name, String arguments) {}

  private Chain() {}

  /**
   * Whether the chain has cut its rows down to a few.
   *
   * @param code the script with its strings blanked, which {@code withStrings} still has
   */
  static boolean isSmall(String code, String withStrings, int end) {
    List<Call> lastFirst = callsBefore(code, withStrings, end);
    for (int i = 0; i < lastFirst.size(); i++) {
      Call call = lastFirst.get(i);
      boolean grouped =
          i + 1 < lastFirst.size()
              && lastFirst.get(i + 1).name().matches("group[bB]y|rollup|cube|pivot");
      boolean small =
          switch (call.name()) {
            case "limit", "describe", "summary" -> true;
            case "groupBy", "groupby" -> call.arguments().isBlank();
            case "agg" -> !grouped;
            case "select", "selectExpr" -> AGGREGATES.matcher(call.arguments()).matches();
            case "sql" -> SMALL_QUERY.matcher(call.arguments()).matches();
            default -> false;
          };
      if (small || call.name().matches("join|crossJoin|union\\w*")) {
        return small;
      }
    }
    return false;
  }

  /** The chain's calls, last first. Calls inside arguments do not count. */
  private static List<Call> callsBefore(String code, String withStrings, int end) {
    List<Call> calls = new ArrayList<>();
    int depth = 0;
    int close = end;
    for (int at = end - 1; at >= Math.max(0, end - LONGEST) && depth >= 0; at--) {
      char c = code.charAt(at);
      if (c == ')' || c == ']') {
        close = depth++ == 0 ? at : close;
      } else if ((c == '(' || c == '[') && --depth == 0) {
        Matcher name = CALL_NAME.matcher(code).region(Math.max(0, at - 40), at);
        calls.add(new Call(name.find() ? name.group(1) : "", withStrings.substring(at + 1, close)));
      } else if (depth == 0
          && ("=,;{".indexOf(c) >= 0
              || (c == '\n' && !code.substring(at, end + 1).stripLeading().startsWith(".")))) {
        break;
      }
    }
    return calls;
  }
}
