package dev.gluetriage.diagnose;

import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Match;
import dev.gluetriage.rules.Rerun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What failed, and where.
 *
 * @param matches the rules that explain it, the one with the best fix first; empty if none does
 */
public record Finding(
    Kind kind,
    Confidence confidence,
    String summary,
    List<Match> matches,
    @Nullable FirstError firstError,
    @Nullable Integer stage,
    @Nullable ScriptLine script,
    Map<String, String> values) {

  public static Finding unknown(String summary) {
    return bare(Kind.UNKNOWN, Confidence.NONE, summary);
  }

  public static Finding bare(Kind kind, Confidence confidence, String summary) {
    return new Finding(kind, confidence, summary, List.of(), null, null, null, Map.of());
  }

  public Rerun rerun() {
    return matches.isEmpty() ? Rerun.usualFor(kind) : matches.get(0).rule().rerun();
  }

  /** Why it failed, where a rule can tell that from the trace. */
  public Optional<Match> causeMatch() {
    return matches.stream().filter(match -> match.rule().cause() != null).findFirst();
  }
}
