package dev.gluetriage.slowdown;

import dev.gluetriage.activity.RunWork.Stage;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.cause.CauseFixes;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.cause.SlowStage;
import dev.gluetriage.changes.Change;
import dev.gluetriage.changes.EditedLine;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.rules.Cause;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The line behind a reason, and its usual fix.
 *
 * @param blame what that line does, as a sentence; or empty
 */
record Remedy(@Nullable Integer line, @Nullable String code, String blame, Fix fix) {
  /** Takes the stages that grew, the one that grew most first. */
  static Remedy of(
      Why why, List<Stage> stages, List<Change> changes, Evidence run, Job job, boolean quotes) {
    Cause cause =
        switch (why) {
          case HOT_KEY -> Cause.SKEW;
          case RETRIES, SCRIPT_EDIT, NOT_KNOWN -> Cause.UDF;
          default -> Cause.UNDERSIZED;
        };
    Optional<Explanation> blamed =
        stages.stream()
            .filter(stage -> hasTheLine(stage, why))
            .findFirst()
            .map(stage -> SlowStage.blame(cause, stage, run.activity(), job.script()))
            .map(found -> quotes ? found : found.withoutQuotes());
    List<Integer> edited = why == Why.SCRIPT_EDIT ? editedLines(changes) : List.of();
    Optional<CulpritStep> step =
        blamed
            .map(Explanation::culprit)
            .filter(CulpritStep::isPlaced)
            .filter(found -> why != Why.SCRIPT_EDIT || edited.contains(found.reported().line()));
    // Of edits in several places, any may be the slow one.
    Optional<Integer> line =
        step.map(CulpritStep::reported)
            .map(Culprit::line)
            .or(
                () ->
                    edited.stream()
                        .findFirst()
                        .filter(
                            first -> edited.get(edited.size() - 1) - first < edited.size() + 2));
    Optional<Fix> ofCause =
        switch (why) {
          case HOT_KEY -> blamed.flatMap(found -> first(found, Kind.TIMEOUT_JOB, job));
          case SPILL -> blamed.flatMap(found -> first(found, Kind.MEMORY_EXECUTOR, job));
          case MORE_INPUT ->
              WorkerFixes.moreWorkers(job, Words.of("slowdown.more-workers"))
                  .filter(unused -> fillsTheCores(stages, run));
          default -> Optional.empty();
        };
    Optional<String> code =
        line.filter(unused -> quotes)
            .flatMap(at -> run.scriptThatRan().flatMap(script -> script.line(at)))
            .map(text -> Clip.to(200, text.strip()));
    return new Remedy(
        line.orElse(null),
        code.orElse(null),
        step.map(CulpritStep::sentences).orElse(""),
        ofCause.orElseGet(() -> Fix.worded("slowdown.fix." + Words.id(why))));
  }

  /** More workers do not help a stage whose tasks all run at once already. */
  private static boolean fillsTheCores(List<Stage> stages, Evidence run) {
    return stages.isEmpty() || stages.get(0).effort().tasks() > run.activity().work().cores();
  }

  private static boolean hasTheLine(Stage stage, Why why) {
    return switch (why) {
      case MORE_INPUT, SMALL_FILES ->
          stage.effort().shuffleBytes() == 0 && stage.effort().rows() > 0;
      case HOT_KEY, SPILL, LOST_BROADCAST -> stage.effort().shuffleBytes() > 0;
      case FEWER_WORKERS, SETTINGS_EDIT -> false;
      default -> true;
    };
  }

  private static Optional<Fix> first(Explanation why, Kind kind, Job job) {
    return CauseFixes.of(why, kind, job).map(list -> list.fixes().get(0));
  }

  /** The new lines that are more than an import or a comment. */
  private static List<Integer> editedLines(List<Change> changes) {
    return changes.stream()
        .flatMap(change -> change.lines().stream())
        .filter(line -> line.added() && !line.text().matches("\\s*(?:(?:import |from |#|//).*)?"))
        .map(EditedLine::line)
        .toList();
  }
}
