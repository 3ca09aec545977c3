package dev.gluetriage.render;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.rules.Kind;
import java.util.regex.Pattern;

/** Decides whether Glue's own message is worth its place in an alert. */
final class GlueMessageFilter {
  private static final Pattern STOCK =
      Pattern.compile(
          "|Job run (?:failed|timed out)|Command failed with exit code 1|SystemExit: 1");
  private static final Pattern EXCEPTION_TYPE = Pattern.compile("^[\\w.$]++: (?=.{12})");

  /** Glue and the quotation cut a long message at different places. */
  private static final int COMPARED = 80;

  private GlueMessageFilter() {}

  static boolean addsSomething(Alert alert) {
    Finding finding = alert.finding();
    FirstError first = finding == null ? null : finding.firstError();
    if (first == null && (finding == null || finding.kind() == Kind.UNKNOWN)) {
      // With nothing else to go on, even that Glue said nothing saves a look at the console.
      return true;
    }
    String message = Wording.oneLine(alert.glueMessage());
    return alert.subject().glueMessage() != null
        && !STOCK.matcher(message).matches()
        && (first == null || !repeats(message, first));
  }

  private static boolean repeats(String message, FirstError first) {
    String firstLine = Wording.oneLine(first.text().lines().findFirst().orElse(""));
    String words = EXCEPTION_TYPE.matcher(firstLine).replaceFirst("");
    return Wording.oneLine(first.text()).contains(message)
        || (!words.isEmpty()
            && message.contains(words.substring(0, Math.min(words.length(), COMPARED))));
  }
}
