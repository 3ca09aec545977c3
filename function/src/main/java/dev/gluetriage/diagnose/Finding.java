package dev.gluetriage.diagnose;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rerun;
import java.util.List;
import java.util.Map;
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

  Finding explained(
      String newSummary,
      @Nullable Integer newStage,
      @Nullable ScriptLine newScript,
      @Nullable Explanation why) {
    return new Finding(
        kind, confidence, newSummary, matches, firstError, newStage, newScript, values, why);
  }
}
