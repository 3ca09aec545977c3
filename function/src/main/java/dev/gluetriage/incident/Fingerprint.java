package dev.gluetriage.incident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Clip;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.rules.Rule;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the same failure from a different one, whatever its ids, times and counts. */
public final class Fingerprint {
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

  private Fingerprint() {}

  public static String ofFailure(Finding finding, String glueMessage) {
    // Memory runs out in other words, and at another place, each time.
    Explanation why = finding.explanation();
    return hash(
        finding.kind().id(),
        why != null
            ? why.cause().id()
            : finding.kind() == Kind.EXECUTOR_LOST ? "" : words(finding, glueMessage));
  }

  public static String ofReason(Finding finding, String glueMessage, String job) {
    Rule rule = finding.matches().isEmpty() ? null : finding.matches().get(0).rule();
    if (rule == null || rule.rank().compareTo(Rank.GENERIC) >= 0) {
      return hash(finding.kind().id(), words(finding, glueMessage).replace(stable(job), ""));
    }
    // One outage hits many paths in a bucket, or many tables in a database.
    Map<String, String> details = finding.values();
    String bucket = details.getOrDefault("path", "").replaceFirst("(?<=[^:/])/.*", "");
    String database = details.getOrDefault("table", "").replaceFirst("\\.[^.]*$", "");
    Explanation why = finding.explanation();
    return hash(
        rule.id(),
        bucket,
        database,
        why == null ? "" : why.cause().id(),
        TELLING.stream().map(name -> details.getOrDefault(name, "")).toList().toString());
  }

  /** 64 bits of SHA-256. */
  public static String hash(String... parts) {
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-256").digest(String.join("\n", parts).getBytes(UTF_8)),
              0,
              8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Glue's message drops the exception's class, and AWS's errors end in request ids. */
  private static String words(Finding finding, String glueMessage) {
    String line =
        (finding.firstError() == null ? glueMessage : finding.firstError().text())
            .lines()
            .findFirst()
            .orElse("");
    return Clip.to(
        COMPARED, stable(TYPE.matcher(line).replaceFirst("").replaceFirst(" ?\\(Service: .*", "")));
  }

  private static String stable(String text) {
    return WORD.matcher(UNIQUE_ID.matcher(text).replaceAll("#"))
        .replaceAll(
            word -> isVolatile(word.group()) ? "#" : Matcher.quoteReplacement(word.group()));
  }

  /** A number or an id is. A name such as "ga4" is not, and nor is an HTTP status. */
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
