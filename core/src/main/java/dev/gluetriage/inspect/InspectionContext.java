package dev.gluetriage.inspect;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.RerunFixes;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.rules.Inspects;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.SourceFile;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A diagnosed failure, from which an inspection tells whether it is needed and where. All of it is
 * redacted.
 *
 * @param usualFixes what the alert advises with no inspection
 */
public record InspectionContext(
    Evidence evidence, Finding finding, ScriptReading script, Job job, List<Fix> usualFixes) {
  /** Saved logs name no account, so they get no inspection. */
  public GlueEvent event() {
    return evidence.event();
  }

  /** What the rule with the best fix asks to have inspected. */
  public Inspects inspects() {
    return finding
        .bestMatch()
        .map(match -> match.rule().leads().inspects())
        .orElse(Inspects.NOTHING);
  }

  /** The first of the usual fixes, if there is one. */
  public List<Fix> bestUsualFix() {
    return usualFixes.stream().limit(1).toList();
  }

  /** A rerun, if that is safe, for this reason. */
  public List<Fix> rerunSince(String reason) {
    return List.of(RerunFixes.of(job, reason));
  }

  /** A detail of the error, or empty. */
  public String value(String name) {
    return finding.values().getOrDefault(name, "");
  }

  public List<Step> steps() {
    return script.flow().map(Flow::steps).orElse(List.of());
  }

  /** Whether the job's arguments or its script's literals hold these words. */
  public boolean mentions(String words) {
    return Stream.concat(Stream.of(evidence.run().arguments().toString()), literals())
        .anyMatch(text -> text.contains(words));
  }

  /** Those of the script as it is now. */
  public Stream<String> literals() {
    return evidence.part(Script.class).flatMap(now -> SourceFile.parse("", now.text())).stream()
        .flatMap(SourceFile::literals);
  }

  /** That of the script that ran, or else of the script as it is now, without its modules. */
  public Optional<Flow> anyFlow() {
    Map<String, String> arguments = evidence.run().arguments();
    Optional<Script> now = evidence.part(Script.class);
    return script
        .flow()
        .or(() -> now.flatMap(it -> new ScriptReading(it, Map.of(), arguments).flow()));
  }

  /** Whether there is a script that does not parse, and so may configure anything. */
  public boolean scriptIsUnreadable() {
    return evidence
        .part(Script.class)
        .filter(now -> SourceFile.parse("", now.text()).isEmpty())
        .isPresent();
  }

  /** Whether the job's bookmark has probably passed a file that was written then. */
  public boolean isBehindTheBookmark(Instant written) {
    return evidence.run().usesBookmarks()
        && evidence.earlierRuns().lastStart().filter(written::isBefore).isPresent();
  }
}
