package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.warnings.Overrun;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What can be said of a run with no logs and no rules, when its diagnosis has failed. */
public final class BareFinding {
  private static final String UNDIAGNOSED = "The run could not be diagnosed.";

  private BareFinding() {}

  /** Null if the run raises no alert. */
  public static @Nullable Finding of(Evidence evidence, EarlierRuns earlier) {
    RunSource source = evidence.source();
    if (source instanceof GlueEvent going && going.running()) {
      // The sweep reports only a run that is far longer than usual.
      if (!evidence.run().runKnown()) {
        String text = "It has run far longer than usual, and its progress could not be checked.";
        return Finding.bare(Kind.RUN_STUCK, Confidence.LIKELY, text);
      }
      return Overrun.of(evidence.run(), going.time(), earlier)
          .filter(overrun -> overrun.isStuck(Duration.ZERO))
          .map(overrun -> Finding.bare(Kind.RUN_STUCK, Confidence.CONFIRMED, overrun.sentence()))
          .orElse(null);
    } else if (source.endedAs(GlueEvent.MISSED)) {
      return MissedDeadline.finding(evidence);
    } else if (source.timedOut()) {
      return Finding.bare(Kind.TIMEOUT_JOB, Confidence.CONFIRMED, UNDIAGNOSED);
    }
    return (source.failed() && !evidence.isPlannedRestart()) || source.fromSavedLogs()
        ? Finding.unknown(UNDIAGNOSED)
        : null;
  }
}
