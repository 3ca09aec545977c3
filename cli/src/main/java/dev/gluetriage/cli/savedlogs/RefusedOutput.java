package dev.gluetriage.cli.savedlogs;

import java.util.Optional;
import java.util.regex.Pattern;

/** Names the AWS CLI's forms of output that are not read, which as plain text would mislead. */
final class RefusedOutput {
  private static final String USE_JSON = "; save it again with --output json";
  private static final String OPERATIONS =
      "(?:Filter|Get)LogEvents|GetQueryResults|GetJobRuns?|ReceiveMessage";

  /**
   * A table is as wide as its longest message, so the start of a file may hold only its top rule.
   */
  private static final Pattern TABLE =
      Pattern.compile(
          "(?m)^\\|+ *+(?:(?:@?timestamp|\\d{13}) *+\\||(?:"
              + OPERATIONS
              + ") *+(?:\\||\\z))|\\A-{2000}");

  private static final Pattern TEXT =
      Pattern.compile(
          "(?m)^(?:(?:EVENTS|JOBRUNS?|STATISTICS)\\t\\d|RESULTS\\t@|MESSAGES\\t\\{|JOBRUNS?\\t.*\\tjr_)");
  private static final Pattern YAML =
      Pattern.compile(
          "(?m)\\A(?:.*+\\R){0,5}?(?:- )?(?:(?:events|results|JobRuns?|Messages):(?: \\[]$|\\R *+(?:- )*+"
              + "(?:eventId|ingestionTime|logStreamName|message|timestamp|field|AllocatedCapacity|Arguments|Attempt|Attributes|Body|CompletedOn|Id): ?)"
              + "|(?:eventId|ingestionTime|AllocatedCapacity): '?\\d++'?$|- (?:\\d{13}$|field: '@))");
  private static final int YAML_LIST_ITEMS = 3;

  /** A record's start, or a line of a traceback, after a tab in the middle of a line. */
  private static final Pattern JOINED =
      Pattern.compile(
          "(?m)"
              + TabbedText.RECORD
              + "[^\\t\\n]*+\\t(?:"
              + TabbedText.RECORD
              + "|\\tat )|most recent call last\\):\\t +File \"|^jr_\\w[\\w-]*+\\t");

  /** The values of Logs Insights: its time, and then a record or, at the end, its pointer. */
  private static final Pattern RESULT_ROW =
      Pattern.compile(
          "(?m)^\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d\\.\\d{3}\\t(?:"
              + TabbedText.RECORD
              + "|.*\\tC[\\w+/=]{80,}+$)");

  private RefusedOutput() {}

  /** Why a file that starts so is refused, whatever else it may look like. */
  static Optional<String> named(String head) {
    if (TABLE.matcher(head).find()) {
      return Optional.of(
          "it is a table, which loses the log's line breaks; save it as CSV, or with --output json");
    } else if (TEXT.matcher(head).find()) {
      return Optional.of("it is from --output text, which loses the log's line breaks" + USE_JSON);
    } else if (YAML.matcher(head).find() || isYamlList(head)) {
      return Optional.of("it is YAML, as from --output yaml or yaml-stream" + USE_JSON);
    } else if (head.equals("null") || head.equals("None")) {
      return Optional.of("it holds only \"" + head + "\", as when a --query matches nothing");
    }
    return Optional.empty();
  }

  /** Why a file that has no other form is still not plain text. */
  static Optional<String> posingAsText(String head) {
    return JOINED.matcher(head).find() || RESULT_ROW.matcher(head).find()
        ? Optional.of(
            "its values are joined by tabs, as from --query with --output text" + USE_JSON)
        : Optional.empty();
  }

  private static boolean isYamlList(String head) {
    return head.startsWith("- ")
        && head.lines().count() >= YAML_LIST_ITEMS
        && head.lines()
            .allMatch(
                line ->
                    line.isBlank()
                        || line.equals("-")
                        || line.startsWith("- ")
                        || line.startsWith("  "));
  }
}
