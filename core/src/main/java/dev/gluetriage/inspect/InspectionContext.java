package dev.gluetriage.inspect;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Script;
import dev.gluetriage.script.ScriptReading;
import dev.gluetriage.script.SourceFile;
import dev.gluetriage.script.Step;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A diagnosed failure, from which a look tells whether it is needed and where to look. All of it is
 * redacted.
 *
 * @param usualFixes what the alert advises with no look
 */
public record InspectionContext(
    Evidence evidence, Finding finding, ScriptReading script, Job job, List<Fix> usualFixes) {
  /** Saved logs name no account, so they get no look. */
  public GlueEvent event() {
    return evidence.event();
  }

  /** A detail of the error, or empty. */
  String value(String name) {
    return finding.values().getOrDefault(name, "");
  }

  List<Step> steps() {
    return script.flow().map(Flow::steps).orElse(List.of());
  }

  /** Whether the job's arguments or its script's literals hold these words. */
  boolean mentions(String words) {
    return Stream.concat(Stream.of(evidence.run().arguments().toString()), literals())
        .anyMatch(text -> text.contains(words));
  }

  /** Those of the script as it is now. */
  Stream<String> literals() {
    return evidence.part(Script.class).flatMap(now -> SourceFile.parse("", now.text())).stream()
        .flatMap(SourceFile::literals);
  }

  /** That of the script as it is now, without its modules. */
  Optional<Flow> flowAsItIsNow() {
    Map<String, String> arguments = evidence.run().arguments();
    return evidence
        .part(Script.class)
        .flatMap(now -> new ScriptReading(now, Map.of(), arguments).flow());
  }

  /** Whether there is a script that does not parse, and so may configure anything. */
  boolean scriptIsUnreadable() {
    return evidence
        .part(Script.class)
        .filter(now -> SourceFile.parse("", now.text()).isEmpty())
        .isPresent();
  }

  /** Whether the job's bookmark has probably passed a file that was written then. */
  boolean isBehindTheBookmark(Instant written) {
    return evidence.run().argument("--job-bookmark-option").orElse("").equals("job-bookmark-enable")
        && evidence.earlierRuns().lastStart().filter(written::isBefore).isPresent();
  }
}
