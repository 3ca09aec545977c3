package dev.gluetriage.incident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Clip;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rank;
import dev.gluetriage.rules.Rule;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the same failure from a different one, whatever its ids, times and counts. */
public final class Fingerprint {
  private static final Pattern TYPE = Pattern.compile("^(?:[\\w.$]++: )++");
  private static final Pattern VOLATILE =
      Pattern.compile(
          "(?<![A-Za-z0-9])[A-Za-z]*+\\d[A-Za-z0-9]*+(?:[.,:-]\\d[A-Za-z0-9]*+)*+(?: [KMGT]i?B)?|(?<=-)[0-9a-f]{4}(?=-)");

  /** Details that name what many jobs share. A path or a column is each job's own. */
  private static final List<String> SHARED =
      List.of("action", "host", "module", "class", "subnet", "package");

  private static final int COMPARED = 160;

  private Fingerprint() {}

  public static String ofFailure(Finding finding, String glueMessage) {
    // Memory runs out in other words, and at another place, each time.
    boolean wordsMatter = finding.explanation() == null && finding.kind() != Kind.EXECUTOR_LOST;
    return hash(finding.kind().id(), wordsMatter ? words(finding, glueMessage) : "");
  }

  public static String ofReason(Finding finding, String glueMessage, String job) {
    Rule rule = finding.matches().isEmpty() ? null : finding.matches().get(0).rule();
    if (rule == null || rule.rank().compareTo(Rank.GENERIC) >= 0) {
      return hash(finding.kind().id(), words(finding, glueMessage).replace(stable(job), ""));
    }
    return hash(
        rule.id(),
        SHARED.stream().map(name -> finding.values().getOrDefault(name, "")).toList().toString());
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
    return VOLATILE.matcher(text).replaceAll("#").replaceAll("#(?:-#)++", "#");
  }
}
