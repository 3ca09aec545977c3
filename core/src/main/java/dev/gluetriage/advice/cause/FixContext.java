package dev.gluetriage.advice.cause;

import dev.gluetriage.activity.JoinType.Side;
import dev.gluetriage.advice.Fix;
import dev.gluetriage.advice.FixList;
import dev.gluetriage.advice.Job;
import dev.gluetriage.advice.capacity.WorkerFixes;
import dev.gluetriage.advice.setup.SettingFixes;
import dev.gluetriage.cause.CulpritStep;
import dev.gluetriage.cause.Explanation;
import dev.gluetriage.patch.Edits;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Step;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * What a cause's fixes are sized for.
 *
 * @param kind what ran out
 */
record FixContext(Job job, Kind kind, Explanation why) {
  Optional<CulpritStep> culprit() {
    return Optional.ofNullable(why.culprit());
  }

  Optional<Step> step() {
    return culprit().map(CulpritStep::step);
  }

  /** The step at fault, if it is of this sort. */
  Optional<Step> step(Operation operation) {
    return step().filter(step -> step.operation() == operation);
  }

  boolean mayHave(Operation operation) {
    return job.script().mayHave(step -> step.operation() == operation);
  }

  /** The fix under this key, with the culprit in its blanks {@code line} and "keys". */
  Optional<Fix> fix(String key, Object... blanks) {
    String line = culprit().map(CulpritStep::where).orElse("");
    String keys = culprit().map(found -> found.shownKeys(" or ")).orElse("");
    Stream<Object> usual = Stream.of("line", line, "keys", keys);
    return Optional.of(Fix.worded(key, Stream.concat(usual, Stream.of(blanks)).toArray()));
  }

  /** Likewise with the patch that {@code change} makes at that line; empty if it makes none. */
  Optional<Fix> patch(
      BiFunction<Step, Flow, Optional<Edits>> change, String key, Object... blanks) {
    return culprit()
        .map(CulpritStep::patchable)
        .flatMap(step -> job.script().flow().flatMap(flow -> change.apply(step, flow)))
        .flatMap(edits -> fix(key, blanks).flatMap(fix -> withPatch(fix, edits)));
  }

  private Optional<Fix> withPatch(Fix fix, Edits edits) {
    String shared = Words.of("cause-fixes.in-module", "module", edits.module());
    Fix told = edits.module().isEmpty() ? fix : new Fix(fix.title(), fix.detail() + " " + shared);
    return edits.asPatch(job.scriptName()).map(told::withPatch);
  }

  /** Likewise with code that counts these inputs' rows by key, where that can be written. */
  Optional<Fix> query(String key, Stream<Side> inputs) {
    Optional<KeyQuery> query = culprit().map(found -> new KeyQuery(found, job.script()));
    return fix(key).map(fix -> query.map(code -> code.addedTo(fix, inputs)).orElse(fix));
  }

  /** More of whatever ran out. */
  Optional<Fix> larger() {
    return kind == Kind.TIMEOUT_JOB
        ? SettingFixes.longerTimeout(job).filter(unused -> mayEndInTwiceTheTime())
        : kind == Kind.DISK_FULL ? WorkerFixes.moreDisk(job) : WorkerFixes.moreMemory(job);
  }

  private boolean mayEndInTwiceTheTime() {
    Integer minutes = job.run().timeoutMinutes();
    return minutes == null
        || why.stage() == null
        || why.stage().waitingMillis() < minutes * 60_000L;
  }

  /** Those that apply, with any that change the output last. */
  @SafeVarargs
  final FixList list(Optional<Fix>... candidates) {
    List<Fix> fixes = new ArrayList<>();
    for (Optional<Fix> candidate : candidates) {
      candidate.ifPresent(fixes::add);
    }
    fixes.sort(Comparator.comparing(Fix::changesOutput));
    boolean hinted = step(Operation.BROADCAST).isPresent();
    boolean brief = why.variant() == Explanation.Variant.BRIEF_JOBS;

    String key = "cause-fixes." + why.cause().id() + ".wont-help";
    String wontHelp = Words.optional(key, "hinted", hinted, "brief", brief).orElse("");
    return new FixList(fixes, wontHelp.lines().toList());
  }
}
