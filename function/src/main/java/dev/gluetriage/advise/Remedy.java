package dev.gluetriage.advise;

import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rules.FixSpec;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.OwnRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to do about a finding.
 *
 * @param fixes best first: one fix, and at most two alternatives
 * @param check how to tell that the fix worked
 */
public record Remedy(
    List<Fix> fixes, List<String> wontHelp, @Nullable String check, @Nullable String runbook) {
  public static final Remedy NONE = new Remedy(List.of(), List.of(), null, null);

  private static final int MAX_FIXES = 3;

  public static Remedy of(Finding finding, RunDetails run, OwnRules rules) {
    List<FixSpec> specs =
        finding.matches().stream().flatMap(match -> match.rule().fixes().stream()).toList();
    List<Fix> fixes =
        specs.stream()
            .flatMap(spec -> fix(spec, finding, run).stream())
            .distinct()
            .limit(MAX_FIXES)
            .toList();
    return new Remedy(
        fixes.isEmpty() && finding.kind() == Kind.UNKNOWN ? unknown(finding, run) : fixes,
        finding.matches().isEmpty() ? List.of() : finding.matches().get(0).rule().wontHelp(),
        check(finding, run),
        rules.runbook(
            finding.matches().stream().map(match -> match.rule().id()).toList(), finding.kind()));
  }

  private static Optional<Fix> fix(FixSpec spec, Finding finding, RunDetails run) {
    if (spec instanceof FixSpec.Written written) {
      Map<String, String> values = finding.values();
      return Optional.of(
          new Fix(
              written.title().fill(values),
              written.detail().fill(values),
              written.snippet() == null ? null : written.snippet().fill(values)));
    }
    return switch (((FixSpec.Computed) spec).advice()) {
      case MORE_MEMORY -> WorkerAdvice.moreMemory(run);
      case MORE_DISK -> WorkerAdvice.moreDisk(run);
      case PYTHON_SHELL_CAPACITY -> WorkerAdvice.pythonShellCapacity(run);
      case S3_SHUFFLE -> SettingAdvice.s3Shuffle(run);
      case LONGER_TIMEOUT -> SettingAdvice.longerTimeout(run);
      case NO_AUTO_BROADCAST -> SettingAdvice.noAutoBroadcast(run);
      case LONGER_BROADCAST_TIMEOUT -> SettingAdvice.longerBroadcastTimeout(run);
      case IAM_STATEMENT -> Optional.of(AccessAdvice.iamStatement(finding.values()));
      case ADD_PYTHON_MODULE -> LibraryAdvice.addPythonModule(finding.values().get("module"), run);
      case ADD_LAKE_FORMAT -> LibraryAdvice.addLakeFormat(finding.values().get("format"), run);
      case RECORD_EVIDENCE -> SettingAdvice.recordEvidence(run);
    };
  }

  private static List<Fix> unknown(Finding finding, RunDetails run) {
    Fix look =
        finding.firstError() == null
            ? new Fix(
                "Make the script log its failure",
                "Read the end of the run's error and output logs. If they say nothing, have the script call logging.exception(...) before it exits, and check that the job's role may write to CloudWatch Logs.")
            : new Fix(
                "Start from the quoted error",
                "Open the log at that moment and read the lines before it.");
    return Stream.concat(Stream.of(look), SettingAdvice.recordEvidence(run).stream()).toList();
  }

  private static @Nullable String check(Finding finding, RunDetails run) {
    if (!finding.kind().isExhaustion() && !finding.kind().id().startsWith("timeout.")) {
      return null;
    }
    String basics = "Change one thing, rerun on the same input and reconcile row counts";
    return basics
        + (run.pythonShell() || finding.kind() == Kind.MEMORY_PYTHON_SHELL
            ? "."
            : "; expect heap under 80% and no straggling task.");
  }
}
