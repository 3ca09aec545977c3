package dev.gluetriage.changes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.LastSuccess;
import dev.gluetriage.evidence.LastSuccess.Version;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How the job that failed differs from the one that the function remembers succeeding. */
record JobEdits(List<Change> ofDefinition, List<Change> ofScript) {
  static final JobEdits NONE = new JobEdits(List.of(), List.of());

  static JobEdits of(Evidence evidence, Finding finding) {
    RunDetails now = evidence.run();
    Instant start = now.startedOn();
    Instant edited = now.jobModifiedOn();
    // A definition that was edited since is not what failed, and nor is the script that it names.
    if (start == null || evidence.argumentsUnread() || (edited != null && edited.isAfter(start))) {
      return NONE;
    }
    LastSuccess success = evidence.part(LastSuccess.class).orElse(LastSuccess.NONE).before(start);
    Version<String> oldScript = success.script();
    Script script = evidence.scriptThatRan().orElse(null);
    List<Change> ofScript = List.of();
    if (oldScript != null && script != null) {
      List<Change> changes =
          ScriptChanges.between(oldScript.content(), script.text(), now.isScala(), finding);
      ofScript = dated(changes, oldScript, evidence);
    }
    Version<JsonNode> oldJob = success.definition();
    if (oldJob == null) {
      return new JobEdits(List.of(), ofScript);
    }
    List<Change> changes = new ArrayList<>();
    if (evidence.earlierRuns().last().isEmpty()) {
      Changes.compareWorkersAndVersion(alone(oldJob.content()), alone(now.jobJson()), changes);
    }
    FirstError first = finding.firstError();
    String error = evidence.glueMessage() + "\n" + (first == null ? "" : first.text());
    changes.addAll(new DefinitionChanges(oldJob.content(), now, error).list(!ofScript.isEmpty()));
    return new JobEdits(dated(changes, oldJob, evidence), ofScript);
  }

  List<Change> all() {
    return Stream.concat(ofScript.stream(), ofDefinition.stream()).toList();
  }

  private static RunDetails alone(JsonNode job) {
    return RunDetails.from(MissingNode.getInstance(), job);
  }

  /** A later success that was not remembered may have had these changes already. */
  private static List<Change> dated(List<Change> changes, Version<?> version, Evidence evidence) {
    boolean missedOne =
        evidence.earlierRuns().lastStart().filter(version::isDueForRenewal).isPresent();
    if (!version.overtaken() && !missedOne) {
      return changes;
    }
    LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(version.started()), ZoneOffset.UTC);
    List<Change> dated = new ArrayList<>();
    for (Change change : changes) {
      String text = Words.of("changes.against-earlier", "change", change.text(), "day", day);
      dated.add(new Change(change.type(), text, change.lines()));
    }
    return dated;
  }
}
