package dev.gluetriage.advise;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.FixSpec;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.OwnRules;
import dev.gluetriage.rules.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  public static Remedy of(Finding finding, Job job, OwnRules rules) {
    CauseAdvice.Plan plan = byCause(finding, job, rules).orElseGet(() -> byRule(finding, job));
    Set<String> titles = new HashSet<>();
    List<Fix> fixes =
        new ArrayList<>(
            plan.fixes().stream().filter(fix -> titles.add(fix.title())).limit(MAX_FIXES).toList());
    Explanation why = finding.explanation();
    if (finding.kind() == Kind.UNKNOWN || (why != null && why.cause() == Cause.UNDETERMINED)) {
      // What would settle it next time is always named, in the last place if there is no other.
      SettingAdvice.recordEvidence(job)
          .filter(fix -> !fixes.contains(fix))
          .ifPresent(fix -> fixes.add(Math.min(fixes.size(), MAX_FIXES - 1), fix));
    }
    String runbook =
        rules.runbook(
            finding.matches().stream().map(match -> match.rule().id()).toList(), finding.kind());
    return new Remedy(
        fixes.stream().limit(MAX_FIXES).toList(),
        plan.wontHelp(),
        check(finding, job.run()),
        runbook);
  }

  /** Each risk's best fix, or a lone risk's alternatives. */
  public static Remedy against(List<Risk> risks) {
    Set<String> titles = new HashSet<>();
    return new Remedy(
        risks.stream()
            .flatMap(risk -> risk.fixes().stream().limit(risks.size() == 1 ? MAX_FIXES : 1))
            .filter(fix -> titles.add(fix.title()))
            .toList(),
        List.of(),
        null,
        null);
  }

  /** A cause knows more than the rule that found the failure, unless the user wrote its fixes. */
  private static Optional<CauseAdvice.Plan> byCause(Finding finding, Job job, OwnRules rules) {
    Explanation why = finding.explanation();
    if (why == null
        || finding.matches().stream().anyMatch(match -> rules.givesFixes(match.rule()))) {
      return Optional.empty();
    }
    if (why.cause() == Cause.COLLECT
        && finding.matches().stream().anyMatch(match -> match.rule().cause() == Cause.COLLECT)) {
      // The rule can tell a full heap from a result limit, which no larger worker lifts.
      return Optional.empty();
    }
    if (why.cause() == Cause.SMALL_FILES) {
      Rule listing = Catalogue.builtIn().rule("driver-heap-listing-files").orElseThrow();
      return Optional.of(
          new CauseAdvice.Plan(fixes(listing.fixes().stream(), finding, job), listing.wontHelp()));
    }
    return new CauseAdvice(
            job,
            finding.matches().isEmpty() ? finding.kind() : finding.matches().get(0).kind(),
            why)
        .plan();
  }

  private static CauseAdvice.Plan byRule(Finding finding, Job job) {
    List<Fix> fixes =
        fixes(
            finding.matches().stream().flatMap(match -> match.rule().fixes().stream()),
            finding,
            job);
    return new CauseAdvice.Plan(
        fixes.isEmpty() && finding.kind() == Kind.UNKNOWN ? List.of(whereToLook(finding)) : fixes,
        finding.matches().isEmpty() ? List.of() : finding.matches().get(0).rule().wontHelp());
  }

  private static List<Fix> fixes(Stream<FixSpec> specs, Finding finding, Job job) {
    return specs.flatMap(spec -> fixes(spec, finding.values(), job)).toList();
  }

  private static Stream<Fix> fixes(FixSpec spec, Map<String, String> values, Job job) {
    if (spec instanceof FixSpec.Written written) {
      Fix fix =
          new Fix(
              written.title().fill(values),
              written.detail().fill(values),
              written.snippet() == null ? null : written.snippet().fill(values));
      return Stream.of(written.changesOutput() ? fix.changingOutput() : fix);
    }
    return switch (((FixSpec.Computed) spec).advice()) {
      case RERUN_IF_SAFE -> Stream.of(RerunAdvice.of(job));
      case MORE_MEMORY -> WorkerAdvice.moreMemory(job).stream();
      case MORE_DISK -> WorkerAdvice.moreDisk(job).stream();
      case PYTHON_SHELL_CAPACITY -> WorkerAdvice.pythonShellCapacity(job).stream();
      case S3_SHUFFLE -> SettingAdvice.s3Shuffle(job).stream();
      case LONGER_TIMEOUT -> SettingAdvice.longerTimeout(job).stream();
      case NO_AUTO_BROADCAST -> SettingAdvice.noAutoBroadcast(job).stream();
      case LONGER_BROADCAST_TIMEOUT -> SettingAdvice.longerBroadcastTimeout(job).stream();
      case RECORD_EVIDENCE -> SettingAdvice.recordEvidence(job).stream();
      case IAM_STATEMENT -> Stream.of(AccessAdvice.iamStatement(values, job.event()));
      case ADD_PYTHON_MODULE -> LibraryAdvice.addPythonModule(values.get("module"), job);
      case ADD_LAKE_FORMAT -> LibraryAdvice.addLakeFormat(values.get("format"), job).stream();
    };
  }

  private static Fix whereToLook(Finding finding) {
    return finding.firstError() == null
        ? new Fix(
            "Make the script log its failure",
            "Read the end of the run's error and output logs. If they say nothing, have the script call logging.exception(...) before it exits, and check that the job's role may write to CloudWatch Logs.")
        : new Fix(
            "Start from the quoted error",
            "Open the log at that moment and read the lines before it.");
  }

  private static @Nullable String check(Finding finding, RunDetails run) {
    if (finding.explanation() == null) {
      return null;
    }
    String basics = "Change one thing, rerun on the same input and reconcile row counts";
    return basics
        + (run.pythonShell() || finding.kind() == Kind.MEMORY_PYTHON_SHELL
            ? "."
            : "; expect "
                + (finding.kind() == Kind.DISK_FULL ? "disk" : "heap")
                + " under 80% and no straggling task.");
  }
}
