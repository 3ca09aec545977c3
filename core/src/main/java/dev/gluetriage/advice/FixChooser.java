package dev.gluetriage.advice;

import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.FixContext;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.OwnRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses between the fixes of a finding's cause and those of its rules. */
public final class FixChooser {
  private FixChooser() {}

  public static FixList of(Finding finding, Job job, OwnRules rules) {
    FixList usual = byCause(finding, job, rules).orElseGet(() -> byRule(finding, job));
    FixList chosen =
        finding.kind() == Kind.RUN_STUCK
            ? whileRunning(finding, job, rules)
            : byObservation(finding, usual, rules);
    Set<String> titles = new HashSet<>();
    List<Fix> fixes =
        new ArrayList<>(
            chosen.fixes().stream()
                .filter(fix -> titles.add(fix.title()))
                .limit(FixList.MAX_FIXES)
                .toList());
    boolean unexplained = finding.kind() == Kind.UNKNOWN || finding.cause() == Cause.UNDETERMINED;
    if (unexplained && job.source().event().map(GlueEvent::hasJobRun).orElse(true)) {
      // What would settle it next time is always named, in the last place if there is no other.
      SettingFixes.recordEvidence(job)
          .filter(fix -> !fixes.contains(fix))
          .ifPresent(fix -> fixes.add(Math.min(fixes.size(), FixList.MAX_FIXES - 1), fix));
    }
    String runbook =
        rules.runbook(
            finding.matches().stream().map(match -> match.rule().id()).toList(), finding.kind());
    return new FixList(
        fixes.stream().limit(FixList.MAX_FIXES).toList(),
        chosen.wontHelp(),
        check(finding, job),
        runbook);
  }

  private static FixList whileRunning(Finding finding, Job job, OwnRules rules) {
    FixList ofCause = byCause(finding, job, rules).orElse(new FixList(List.of(), List.of()));
    return new FixList(StuckFixes.of(job, ofCause.fixes()), ofCause.wontHelp());
  }

  /** What was seen in the account replaces the list of things to check, but not the user's own. */
  private static FixList byObservation(Finding finding, FixList usual, OwnRules rules) {
    return finding.observations().stream()
        .filter(seen -> !seen.fixes().isEmpty() && !hasOwnFixes(finding, rules))
        .findFirst()
        .map(seen -> new FixList(seen.fixes(), usual.wontHelp()))
        .orElse(usual);
  }

  private static boolean hasOwnFixes(Finding finding, OwnRules rules) {
    return finding.matches().stream().anyMatch(match -> rules.givesFixes(match.rule()));
  }

  /** A cause knows more than the rule that found the failure, unless the user wrote its fixes. */
  private static Optional<FixList> byCause(Finding finding, Job job, OwnRules rules) {
    Explanation why = finding.explanation();
    if (why == null || hasOwnFixes(finding, rules)) {
      return Optional.empty();
    }
    return why.facts()
        .fixes(new FixContext(job, finding.underlyingKind(), why.stage(), why.fault()));
  }

  private static FixList byRule(Finding finding, Job job) {
    List<Fix> fixes =
        finding.matches().stream()
            .flatMap(match -> RuleFixes.of(match.rule(), finding.values(), job).stream())
            .toList();
    return new FixList(
        fixes.isEmpty() && finding.kind() == Kind.UNKNOWN
            ? List.of(whereToLook(finding, job))
            : fixes,
        finding.bestMatch().map(match -> match.rule().texts().wontHelp()).orElse(List.of()));
  }

  private static Fix whereToLook(Finding finding, Job job) {
    if (job.source().crawler()) {
      return new Fix(
          "Read the crawler's log",
          "Its stream in %s has the crawler's name. The role needs logs:PutLogEvents to write it."
              .formatted(Crawl.LOG_GROUP));
    }
    if (job.source().endedAs(GlueEvent.ERROR)) {
      return new Fix(
          "Check that the job exists, under the name that its trigger gives",
          "If it was renamed or deleted on purpose, change the trigger too.");
    }
    return finding.firstError() == null
        ? new Fix(
            "Make the script log its failure",
            "Read the end of the run's error and output logs. If they say nothing, have the script call logging.exception(...) before it exits, and check that the job's role may write to CloudWatch Logs.")
        : new Fix(
            "Start from the quoted error",
            "Open the log at that moment and read the lines before it.");
  }

  private static @Nullable String check(Finding finding, Job job) {
    if (finding.explanation() == null || finding.kind() == Kind.RUN_STUCK) {
      return null;
    }
    String basics =
        (job.rerunSafety().verdict() == RerunSafety.Verdict.YES
                ? "Change"
                : "See what this run wrote. Then change")
            + " one thing, rerun on the same input and reconcile row counts";
    return basics
        + (job.run().pythonShell() || finding.kind() == Kind.MEMORY_PYTHON_SHELL
            ? "."
            : "; expect "
                + (finding.kind() == Kind.DISK_FULL ? "disk" : "heap")
                + " under 80% and no straggling task.");
  }
}
