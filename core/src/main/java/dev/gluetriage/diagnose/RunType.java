package dev.gluetriage.diagnose;

import dev.gluetriage.evidence.EarlierRuns;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.support.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an alert is about. Each type has its own way to a finding, and says what comes next. */
public sealed interface RunType permits EndedRun, RunInLogs, CrawlerRun, StuckRun, MissedDeadline {
  static RunType of(RunSource source) {
    if (!(source instanceof GlueEvent event)) {
      return new RunInLogs(source);
    }
    return switch (event.state()) {
      case GlueEvent.RUNNING -> new StuckRun(event);
      case GlueEvent.MISSED -> new MissedDeadline(event);
      default -> event.crawler() ? new CrawlerRun(event) : new EndedRun(event);
    };
  }

  /** Takes redacted evidence. Null if nothing failed. */
  @Nullable Finding diagnose(Evidence evidence, Catalogue catalogue, ScriptReading script);

  /** What can be said with no logs and no rules, when that has failed. Null if nothing failed. */
  @Nullable Finding undiagnosed(Evidence evidence, EarlierRuns earlier);

  /** A few words for this kind of failure. */
  default String headline(Kind kind) {
    return kind.headline();
  }

  /** The headline when nothing failed and there is no warning. */
  default String allClear(String state) {
    return Words.of("alert.all-clear.state", "state", state);
  }

  /** The sentence under that headline. */
  default String whyNoAlert() {
    return Words.of("alert.no-alert.state");
  }

  /** What stands in place of advice on a rerun, if no run has failed. Takes the cost so far. */
  default Optional<String> outlook(@Nullable String cost) {
    return Optional.empty();
  }

  /** What is said of Glue's retries when none is known to be under way. */
  default String noRetry(RunDetails run, boolean orchestrated) {
    return orchestrated ? "" : Words.of("alert.retry.none");
  }

  /** Whether a run that is under way could still end the trouble. */
  default boolean mayYetSucceed() {
    return false;
  }

  /** Whether a run can write data, and so write it twice. */
  default boolean writesData() {
    return true;
  }
}
