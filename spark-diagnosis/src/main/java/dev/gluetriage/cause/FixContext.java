package dev.gluetriage.cause;

import static java.util.Objects.requireNonNull;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.SettingFixes;
import dev.gluetriage.advice.WorkerFixes;
import dev.gluetriage.patch.Edits;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What a cause's fixes are sized for, and the fixes that several causes share. */
public record FixContext(Job job, Kind kind, @Nullable StageProfile stage, @Nullable Fault fault) {
  static final String MORE_WORKERS = "more workers";

  Optional<Fix> morePartitions() {
    return stage == null ? Optional.empty() : PartitionFixes.morePartitions(job, stage);
  }

  /** More of whatever ran out. */
  Optional<Fix> larger() {
    return kind == Kind.TIMEOUT_JOB
        ? SettingFixes.longerTimeout(job)
        : kind == Kind.DISK_FULL ? WorkerFixes.moreDisk(job) : WorkerFixes.moreMemory(job);
  }

  /** " at line 12", or nothing. */
  String at() {
    return fault == null || fault.step() == null ? "" : " at " + fault.where();
  }

  /** The step at fault, if it is of this sort. */
  Optional<Step> step(Operation operation) {
    return Optional.ofNullable(fault)
        .map(Fault::step)
        .filter(step -> step.operation() == operation);
  }

  /** A fix with the patch that {@code change} makes at the step at fault, if it makes one. */
  Optional<Fix> patch(String title, String detail, BiFunction<Step, Flow, Optional<Edits>> change) {
    return Optional.ofNullable(fault)
        .flatMap(Fault::patchable)
        .flatMap(step -> change.apply(step, requireNonNull(requireNonNull(fault).flow())))
        .flatMap(edits -> edits.asPatch(job.scriptName()))
        .map(diff -> new Fix(title, detail, null, null, diff, false));
  }

  boolean mayHave(Operation operation) {
    return job.script().mayHave(step -> step.operation() == operation);
  }

  boolean joins() {
    return stage != null && stage.joins();
  }

  static Optional<Fix> fix(String title, String detail) {
    return Optional.of(new Fix(title, detail));
  }

  /** Sorts those that change the output last. Empty if all of them do. */
  @SafeVarargs
  static Optional<FixList> list(List<String> wontHelp, Optional<Fix>... candidates) {
    List<Fix> fixes = new ArrayList<>();
    for (Optional<Fix> candidate : candidates) {
      candidate.ifPresent(fixes::add);
    }
    fixes.sort(Comparator.comparing(Fix::changesOutput));
    return fixes.isEmpty() || fixes.get(0).changesOutput()
        ? Optional.empty()
        : Optional.of(new FixList(fixes, wontHelp));
  }
}
