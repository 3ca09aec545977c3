package dev.gluetriage.cli.detail;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.LogStream;
import dev.gluetriage.cause.StageProfile;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.render.Alert;
import dev.gluetriage.rooterror.TimelineEntry;
import dev.gluetriage.script.Script;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.triage.Quoting;
import dev.gluetriage.triage.Triage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An alert with the detail that a page or a comparison has room for. Its text is redacted.
 *
 * @param stage the failing one, if any
 * @param script null if it is missing, or no longer the one that ran
 */
public record RunDetail(
    Alert alert,
    List<TimelineEntry> timeline,
    @Nullable StageProfile stage,
    @Nullable Script script,
    Activity activity) {
  public static RunDetail of(Evidence raw, Triage triage) {
    return of(triage.assess(raw), raw, triage);
  }

  public static RunDetail of(Alert alert, Evidence raw, Triage triage) {
    Settings settings = triage.settings();
    Evidence evidence = triage.redacted(raw);
    Finding finding = alert.finding();
    Activity activity = evidence.activity();
    Integer stage = finding == null ? null : finding.stage();
    long end = evidence.errorSources().stream().mapToLong(LogStream::lastTime).max().orElse(0);
    return new RunDetail(
        alert,
        finding == null || Quoting.of(settings.privacy(), evidence) != Quoting.EVERYTHING
            ? List.of()
            : TimelineEntry.of(
                evidence.runLogs(), settings.rules().catalogue(), finding.firstError()),
        stage == null ? null : StageProfile.of(stage, activity, end),
        evidence.scriptThatRan().filter(unused -> settings.privacy().quoteLogs()).orElse(null),
        activity);
  }
}
