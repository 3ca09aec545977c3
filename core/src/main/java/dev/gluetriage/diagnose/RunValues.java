package dev.gluetriage.diagnose;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.StageInfo;
import dev.gluetriage.activity.TaskSample;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rules.Rule;
import dev.gluetriage.support.Lists;
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Template;
import dev.gluetriage.support.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The blanks of a rule's texts that the run fills, and not its error. */
final class RunValues {
  private static final Set<String> NEVER_QUOTED = Set.of("timeout", "version", "partition");

  private RunValues() {}

  static Map<String, String> of(Evidence evidence, Rule rule, @Nullable Integer failingStage) {
    RunDetails run = evidence.run();
    Map<String, String> values = new HashMap<>();
    Optional.ofNullable(run.role()).ifPresent(role -> values.put("role", role));
    Optional.ofNullable(run.glueVersion())
        .filter(version -> run.glueAtLeast(0))
        .ifPresent(version -> values.put("version", "Glue " + version));
    if (run.timeoutMinutes() != null) {
      values.put("timeout", Words.of("finding.value.timeout", "minutes", run.timeoutMinutes()));
    }
    values.put("partition", evidence.source().event().map(GlueEvent::partition).orElse("aws"));
    if (rule.blanks().contains("script") && run.scriptLocation() != null) {
      values.put("script", run.scriptLocation());
    }
    if (rule.blanks().contains("worked")) {
      whatWorked(evidence.activity()).ifPresent(what -> values.put("worked", what));
    }
    if (rule.blanks().contains("file") && failingStage != null) {
      fileBeingRead(evidence.activity(), failingStage).ifPresent(file -> values.put("file", file));
    }
    return values;
  }

  /** Only those that hold no text from the run. */
  static Map<String, String> unquoted(Map<String, String> values) {
    Map<String, String> kept = new HashMap<>(values);
    kept.keySet().retainAll(NEVER_QUOTED);
    return Map.copyOf(kept);
  }

  static Quotable summary(Rule rule, Map<String, String> values) {
    Template summary = rule.texts().summary();
    return new Quotable(summary.fill(values), summary.fill(unquoted(values)));
  }

  /** A sign that the path to the job's server was open. */
  private static Optional<String> whatWorked(Activity activity) {
    if (activity.tally(Activity.Tally.STREAMING_BATCHES) > 0) {
      return Optional.of(Words.of("finding.value.batches-worked"));
    }
    return activity.stages().values().stream()
        .filter(StageInfo::finished)
        .filter(
            stage ->
                stage.action().equals("jdbc")
                    || stage.operators().stream().anyMatch(name -> name.contains("JDBC")))
        .findAny()
        .map(stage -> Words.of("finding.value.jdbc-worked"));
  }

  /** The one file on which all of the stage's failed tasks stopped. */
  private static Optional<String> fileBeingRead(Activity activity, int stage) {
    return Lists.only(
        activity.tasks().values().stream()
            .filter(task -> task.stage() == stage && task.outcome() == TaskSample.Outcome.FAILED)
            .map(task -> task.load().file())
            .filter(file -> !file.isEmpty())
            .distinct()
            .toList());
  }
}
