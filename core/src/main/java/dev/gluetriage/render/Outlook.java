package dev.gluetriage.render;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.Rerun;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * The verdict on a failure: whether Glue will retry, and whether a rerun would help and is safe.
 */
final class Outlook {
  private Outlook() {}

  static String of(Alert alert, Finding finding) {
    RunType type = RunType.of(alert.source());
    String cost = alert.cost() == null ? null : Wording.dollars(alert.cost().usd());
    return type.outlook(cost).orElseGet(() -> afterFailure(alert, finding, type));
  }

  private static String afterFailure(Alert alert, Finding finding, RunType type) {
    List<String> sentences = new ArrayList<>();
    boolean retrying = alert.run().willRetry(alert.source());
    if (retrying) {
      int attempt = alert.event().attempt();
      int attempts = requireNonNull(alert.run().maxRetries()) + 1;
      sentences.add(Words.of("alert.retry.under-way", "attempt", attempt, "attempts", attempts));
    } else {
      Orchestrator orchestrator = alert.subject().orchestrator();
      sentences.add(type.noRetry(alert.run(), orchestrator != null));
      sentences.add(orchestrator == null ? "" : orchestrator.sentences());
    }
    String key = retrying ? "alert.retrying." : "alert.rerun.";
    RerunSafety safety = alert.diagnosis().rerunSafety();
    // "Likely to help" reads as advice, which an unsafe rerun must not get.
    boolean unsafeAdvice = safety.verdict() == RerunSafety.Verdict.NO && alert.rerun() != Rerun.NO;
    if (finding.kind() != Kind.UNKNOWN && !unsafeAdvice) {
      sentences.add(Words.of(key + "helps." + Words.id(alert.rerun())));
    }
    String reason = safety.words().text();
    Words.optional(key + "safe." + Words.id(safety.verdict()), "reason", reason)
        .ifPresent(sentences::add);
    sentences.removeIf(String::isEmpty);
    return String.join(" ", sentences);
  }
}
