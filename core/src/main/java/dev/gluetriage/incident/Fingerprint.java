package dev.gluetriage.incident;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Hash;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells the same failure from a different one, whatever its ids, times and counts.
 *
 * @param failure the same for each repeat of this failure in this job
 * @param reason the same for every job that fails for this reason
 */
public record Fingerprint(String failure, String reason) {
  public static final Fingerprint WARNING =
      new Fingerprint(Hash.of(RenderedAlert.WARNING), Hash.of(RenderedAlert.WARNING));

  /** One outage hits many paths in a bucket, and many roles and tables in an account. */
  private static final Pattern ADDRESS_TAIL =
      Pattern.compile("(?<=\\barn:aws)([^\\s/]*+)/\\S*+|(://[^\\s/]*+)/\\S*+");

  /** A database's error number looks like an id, and is none. */
  private static final Pattern ERROR_CODE =
      Pattern.compile(
          "\\b[A-Z]{3}-\\d{4,5}\\b|(?<=\\()\\d{4}(?=, )|(?i:SQL ?(?:STATE|CODE)|Errno|Error ?Code)\\W{0,3}\\w++");

  private static final Pattern TYPE = Pattern.compile("^(?:[\\w.$]++: )++");
  private static final Pattern UNIQUE_ID =
      Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  private static final Pattern WORD =
      Pattern.compile(
          "(?i)(?:(?:returned|status|code|http|error)\\W{1,3}[45]\\d\\d\\b)|[a-z0-9]++(?:[.,:-]\\d++)*+(?: [KMGT]i?B)?");

  /** Details that tell two reasons apart, although one rule finds both. */
  private static final List<String> TELLING =
      List.of("action", "host", "module", "class", "subnet", "package", "column", "argument");

  private static final int COMPARED = 160;

  public static Fingerprint of(Finding finding, String glueMessage, String job) {
    return new Fingerprint(ofFailure(finding, glueMessage), ofReason(finding, glueMessage, job));
  }

  private static String ofFailure(Finding finding, String glueMessage) {
    // Memory runs out in other words, and at another place, each time.
    Explanation why = finding.explanation();
    return Hash.of(
        finding.kind().id(),
        why != null
            ? why.cause().id()
            : finding.kind() == Kind.EXECUTOR_LOST ? "" : words(finding, glueMessage));
  }

  /** One rule knows many errors, so the error's own words count too. */
  private static String ofReason(Finding finding, String glueMessage, String job) {
    Map<String, String> details = finding.values();
    String rule =
        finding.matches().isEmpty() ? finding.kind().id() : finding.matches().get(0).rule().id();
    Explanation why = finding.explanation();
    if (why != null || finding.kind() == Kind.EXECUTOR_LOST) {
      return Hash.of(rule, why == null ? "" : why.cause().id());
    }
    String line =
        ADDRESS_TAIL.matcher(firstLine(finding, glueMessage)).replaceAll("$1$2").replace("`", "");
    String table = details.getOrDefault("table", "");
    String general =
        table.contains(".")
            ? line.replace(table, table.substring(0, table.lastIndexOf('.')))
            : line;
    return Hash.of(
        rule,
        stable(general.replaceAll("(?<!\\w)" + Pattern.quote(job) + "(?!\\w)", "")),
        ERROR_CODE.matcher(line).results().map(MatchResult::group).toList().toString(),
        TELLING.stream().map(name -> details.getOrDefault(name, "")).toList().toString());
  }

  private static String words(Finding finding, String glueMessage) {
    return Clip.to(COMPARED, stable(firstLine(finding, glueMessage)));
  }

  /** Glue's message drops the exception's class, and AWS's errors end in request ids. */
  private static String firstLine(Finding finding, String glueMessage) {
    String line =
        (finding.firstError() == null ? glueMessage : finding.firstError().text())
            .lines()
            .findFirst()
            .orElse("");
    return TYPE.matcher(line).replaceFirst("").replaceFirst(" ?\\(Service: .*", "");
  }

  private static String stable(String text) {
    return WORD.matcher(UNIQUE_ID.matcher(text).replaceAll("#"))
        .replaceAll(
            word -> isVolatile(word.group()) ? "#" : Matcher.quoteReplacement(word.group()));
  }

  /** True for numbers and ids, which differ between runs; false for "ga4" or an HTTP status. */
  private static boolean isVolatile(String word) {
    long digits = word.chars().filter(Character::isDigit).count();
    boolean status = word.matches("[A-Za-z]++\\W{1,3}[45]\\d\\d");
    return !status
        && (Character.isDigit(word.charAt(0))
            || digits >= 3
            || (digits == 2 && word.length() >= 7)
            || word.matches("o\\d++|[0-9a-f]{6,}"));
  }
}
