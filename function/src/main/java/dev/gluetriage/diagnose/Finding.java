package dev.gluetriage.diagnose;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.Partition;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rerun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What failed, and where.
 *
 * @param matches the rules that explain it, the one with the best fix first; empty if none does
 * @param values the details that fill the blanks of their texts
 * @param explanation why memory, disk or time ran out; null for other kinds
 */
public record Finding(
    Kind kind,
    Confidence confidence,
    String summary,
    List<Match> matches,
    @Nullable FirstError firstError,
    @Nullable Integer stage,
    @Nullable ScriptLine script,
    Map<String, String> values,
    @Nullable Explanation explanation) {

  public static Finding unknown(String summary) {
    return bare(Kind.UNKNOWN, Confidence.NONE, summary);
  }

  public static Finding bare(Kind kind, Confidence confidence, String summary) {
    return new Finding(kind, confidence, summary, List.of(), null, null, null, Map.of(), null);
  }

  public Rerun rerun() {
    return matches.isEmpty() ? Rerun.usualFor(kind) : matches.get(0).rule().rerun();
  }

  /** With no text from the run: only the rule's own words, numbers and the exception's class. */
  public Finding withoutQuotes() {
    Map<String, String> kept = new HashMap<>(values);
    kept.keySet().retainAll(Set.of("timeout", "version", "partition"));
    String plain = summary;
    for (Match match : matches) {
      plain = plain.replace(match.rule().summary().fill(values), match.rule().summary().fill(kept));
    }
    if (explanation != null && explanation.stage() != null) {
      for (Partition partition : explanation.stage().partitions()) {
        String file = partition.load().fileName();
        plain = file.isEmpty() ? plain : plain.replace(file, "one file");
      }
    }
    return new Finding(
        kind,
        confidence,
        plain,
        matches,
        firstError == null ? null : firstError.withoutQuote(),
        stage,
        script == null ? null : script.withText(null),
        Map.copyOf(kept),
        explanation);
  }

  Finding explained(
      String newSummary,
      @Nullable Integer newStage,
      @Nullable ScriptLine newScript,
      @Nullable Explanation why) {
    return new Finding(
        kind, confidence, newSummary, matches, firstError, newStage, newScript, values, why);
  }
}
