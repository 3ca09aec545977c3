package dev.gluetriage.advice.choice;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.RerunFixes;
import dev.gluetriage.advice.cause.CauseFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Crawl;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunKind;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.rules.Catalogue;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.rules.OwnRules;
import dev.gluetriage.rules.Role;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Chooses between the fixes that an inspection gave, those of a finding's cause, and its rules'.
 */
public final class FixChooser {
  private FixChooser() {}

  /** Takes the fixes for what was seen in the account, if anything was. */
  public static FixList of(Finding finding, List<Fix> observed, Job job, OwnRules rules) {
    // An inspection and a cause know more than a rule, unless the user wrote its fixes.
    boolean own = finding.matches().stream().anyMatch(match -> rules.givesFixes(match.rule()));
    boolean running = finding.kind() == Kind.RUN_STUCK;
    FixList usual =
        Optional.ofNullable(own ? null : finding.explanation())
            .flatMap(why -> byCause(why, finding, job))
            .orElseGet(() -> running ? new FixList(List.of(), List.of()) : byRule(finding, job));
    List<Fix> fixes = new ArrayList<>(running ? RerunFixes.stop(job) : List.of());
    fixes.addAll(own || running || observed.isEmpty() ? usual.fixes() : observed);
    boolean unexplained = finding.kind() == Kind.UNKNOWN || finding.cause() == Cause.UNDETERMINED;
    List<Fix> best = new ArrayList<>(FixList.distinct(fixes).limit(FixList.MAX_FIXES).toList());
    if (unexplained && job.source().hasJobRun()) {
      // What would settle it next time is always named, in the last place if there is no other.
      SettingFixes.recordEvidence(job)
          .filter(fix -> !best.contains(fix))
          .ifPresent(fix -> best.add(Math.min(best.size(), FixList.MAX_FIXES - 1), fix));
    }
    List<String> ids = finding.matches().stream().map(match -> match.rule().id()).toList();
    return new FixList(
        best.stream().limit(FixList.MAX_FIXES).toList(),
        usual.wontHelp(),
        finding.explanation() == null || running ? null : check(finding.kind(), job),
        rules.runbook(ids, finding.kind()));
  }

  private static Optional<FixList> byCause(Explanation why, Finding finding, Job job) {
    return why.cause() == Cause.SMALL_FILES
        ? Catalogue.builtIn()
            .rule(Role.LISTING_FILES)
            .map(rule -> new FixList(RuleFixes.of(rule, Map.of(), job), rule.texts().wontHelp()))
        : CauseFixes.of(why, finding.underlyingKind(), job);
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
    if (job.source().runKind() == RunKind.CRAWL) {
      return Fix.worded("fixes.unknown.crawler", "group", Crawl.LOG_GROUP);
    }
    if (job.source().endedAs(GlueEvent.ERROR)) {
      return Fix.worded("fixes.unknown.not-started");
    }
    return Fix.worded(
        finding.firstError() == null ? "fixes.unknown.silent" : "fixes.unknown.error");
  }

  private static String check(Kind kind, Job job) {
    boolean spark = !job.run().pythonShell() && kind != Kind.MEMORY_PYTHON_SHELL;
    String resource = !spark ? "" : kind == Kind.DISK_FULL ? "disk" : "heap";
    boolean safe = job.rerunSafety().verdict() == RerunSafety.Verdict.YES;
    return Words.of("fixes.check", "safe", safe, "resource", resource);
  }
}
