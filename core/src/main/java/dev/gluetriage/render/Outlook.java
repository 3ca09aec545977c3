package dev.gluetriage.render;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.diagnose.RunType;
import dev.gluetriage.rerun.Orchestrator;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * The verdict on a failure: what to do, whether a rerun would help and is safe, and Glue's retry.
 */
final class Outlook {
  private Outlook() {}

  static String of(Alert alert, Finding finding) {
    RunType type = RunType.of(alert.source());
    String cost = alert.cost() == null ? null : Wording.dollars(alert.cost().usd());
    return type.outlook(cost).orElseGet(() -> afterFailure(alert, finding, type));
  }

  private static String afterFailure(Alert alert, Finding finding, RunType type) {
    boolean retrying = alert.run().willRetry(alert.source());
    List<String> sentences = new ArrayList<>(List.of(action(alert, finding, retrying)));
    if (retrying) {
      int attempt = alert.event().attempt();
      int attempts = requireNonNull(alert.run().maxRetries()) + 1;
      sentences.add(Words.of("alert.retry.under-way", "attempt", attempt, "attempts", attempts));
    } else {
      Orchestrator orchestrator = alert.subject().orchestrator();
      sentences.add(type.noRetry(alert.run(), orchestrator != null));
      sentences.add(orchestrator == null ? "" : orchestrator.sentences());
    }
    sentences.removeIf(String::isEmpty);
    return String.join(" ", sentences);
  }

  /** Help and safety are worded together, so that neither seems to contradict the other. */
  private static String action(Alert alert, Finding finding, boolean retrying) {
    RerunSafety safety = alert.diagnosis().rerunSafety();
    String safe =
        switch (safety.verdict()) {
          case YES -> "safe.";
          case NO -> "unsafe.";
          case UNKNOWN -> "not-known.";
        };
    String helps = finding.kind() == Kind.UNKNOWN ? "unknown" : Words.id(alert.rerun());
    String key = (retrying ? "alert.retrying." : "alert.rerun.") + safe + helps;
    boolean mayBeRetried =
        alert.subject().orchestrator() != null
            || (alert.source().hasJobRun() && alert.run().maxRetries() == null);
    if (mayBeRetried && safety.verdict() == RerunSafety.Verdict.YES && helps.equals("yes")) {
      return Words.of("alert.rerun.unless-retried");
    }
    return Words.of(key, "reason", safety.words().text());
  }
}
