package dev.gluetriage.triage;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunSource;
import dev.gluetriage.log.StreamNames;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The gaps that show only once all of the evidence is together. */
final class UnreadNotes {
  private UnreadNotes() {}

  /** With a note on why more than usual is redacted, if it is. */
  static Evidence withUnreadArguments(
      Evidence evidence, @Nullable String glueMessage, @Nullable Finding finding) {
    FirstError first = finding == null ? null : finding.firstError();
    boolean masked = (glueMessage + (first == null ? "" : first.text())).contains(Redactor.MASK);
    Gap note = Gap.worded("alert.gap.arguments");
    return evidence.withGaps(masked && evidence.argumentsUnread() ? List.of(note) : List.of());
  }

  /** With a note if no logs were found, or if some may be another run's. */
  static Evidence withMissingLogs(Evidence evidence) {
    List<Gap> gaps = new ArrayList<>();
    RunSource source = evidence.source();
    boolean explained =
        evidence.gaps().stream()
            .anyMatch(gap -> gap.hidesLogs() && gap.reason() != Gap.Reason.NOT_YET_WRITTEN);
    if (evidence.streams().isEmpty()
        && source.event().filter(GlueEvent::hasJobRun).isPresent()
        && !source.succeeded()
        && !explained) {
      String key =
          evidence.run().neverLaunched() ? "alert.gap.never-launched" : "alert.gap.no-logs";
      gaps.add(Gap.inLogs(Words.of(key)));
    }
    Stream<LogStream> named = evidence.streams().stream().filter(stream -> stream.group() != null);
    if (named.anyMatch(stream -> !StreamNames.belongsTo(stream.name(), source.runId()))) {
      boolean unquoted = evidence.hasStreamsMatchedByTime();
      gaps.add(Gap.inLogs(Words.of("alert.gap.matched-by-time", "unquoted", unquoted)));
    }
    return evidence.withGaps(gaps);
  }
}
