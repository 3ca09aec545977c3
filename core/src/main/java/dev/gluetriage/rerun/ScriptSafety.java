package dev.gluetriage.rerun;

import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rerun.RerunSafety.Verdict;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Location;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Progress;
import dev.gluetriage.script.SideEffect;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Quotable;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the script's flow shows of a rerun. It is safe only if every step that may have run is
 * understood, and each write among them replaces a target that the job has not read.
 */
final class ScriptSafety {
  private final Flow flow;
  private final RunDetails run;
  private final FailurePoint failure;

  /** Whether the steps are those up to the failure, and not all that the script has. */
  private boolean placed;

  private List<Step> mayHaveRun;

  ScriptSafety(Flow flow, RunDetails run, FailurePoint failure) {
    this.flow = flow.withEveryBranch();
    this.run = run;
    this.failure = failure;
    this.mayHaveRun = this.flow.stepsOfRun();
  }

  /**
   * A target that may change can be a default, such as today, that this run's arguments replace.
   */
  RerunSafety verdict() {
    RerunSafety inAnyRun = ofFlow();
    if (inAnyRun.verdict() != Verdict.UNKNOWN
        || mayHaveRun.stream()
            .flatMap(step -> step.writes().stream())
            .noneMatch(Location::changing)) {
      return inAnyRun;
    }
    return new ScriptSafety(flow.decidedByArguments(), run, failure).ofFlow();
  }

  private RerunSafety ofFlow() {
    boolean followed = flow.complete() && certainLines().allMatch(this::stopAt);
    List<RerunSafety> doubts = new ArrayList<>();
    Set<Location> read = new LinkedHashSet<>();
    List<Step> worstFirst = new ArrayList<>();
    for (Step step : mayHaveRun) {
      step.reads().stream().flatMap(flow::namesOf).forEach(read::add);
      if (step.sideEffect() == SideEffect.REPLACES) {
        doubtAboutOverwrite(step, read).ifPresent(doubts::add);
      } else if (step.sideEffect() != SideEffect.NONE) {
        worstFirst.add(step);
      }
    }
    worstFirst.sort(Comparator.comparing((Step step) -> !step.sideEffect().stores()));
    doubts.addAll(0, worstFirst.stream().flatMap(step -> doubtAbout(step).stream()).toList());
    if (!followed) {
      doubts.add(new RerunSafety(Verdict.UNKNOWN, Quotable.of("rerun-safety.not-followed")));
    }
    return doubts.stream()
        .min(Comparator.comparing(doubt -> doubt.verdict() != Verdict.NO))
        .orElseGet(this::safe);
  }

  /**
   * The lines that the run cannot have got past. Spark also names the line that defined a stage,
   * which the script has long left; only a traceback or an action is proof.
   */
  private Stream<Integer> certainLines() {
    Integer line = failure.line();
    boolean certain =
        line != null
            && (failure.topLevel() != null
                || flow.stepsOfRun().stream()
                    .anyMatch(step -> step.operation().isAction() && step.site().isAtLine(line)));
    return Stream.concat(
        Stream.ofNullable(failure.topLevel()), Stream.ofNullable(certain ? line : null));
  }

  private boolean stopAt(int line) {
    Optional<List<Step>> reached = Progress.upTo(line, flow);
    reached.ifPresent(
        steps -> {
          placed |= steps.size() < flow.stepsOfRun().size() || failure.topLevel() != null;
          mayHaveRun = mayHaveRun.stream().filter(new HashSet<>(steps)::contains).toList();
        });
    return reached.isPresent();
  }

  private Optional<RerunSafety> doubtAbout(Step step) {
    Verdict verdict =
        switch (step.sideEffect()) {
          case APPENDS, MERGES, WRITES_TO_DATABASE -> Verdict.NO;
          case ALTERS, WRITES_SOMEHOW -> Verdict.UNKNOWN;
          case CREATES -> isAtFailure(step) ? Verdict.YES : Verdict.UNKNOWN;
          case COMMITS_BOOKMARK -> mayHaveMovedTheBookmark(step) ? Verdict.UNKNOWN : Verdict.YES;
          case UNKNOWN ->
              step.method().equals(Step.IMPORT) && failure.importFailed() && isAtFailure(step)
                  ? Verdict.YES
                  : Verdict.UNKNOWN;
          case NONE, REPLACES -> Verdict.YES;
        };
    return verdict == Verdict.YES
        ? Optional.empty()
        : Optional.of(new RerunSafety(verdict, whatItDoes(step)));
  }

  /** Takes all that has been read by then. What is read only afterwards is the same in a rerun. */
  private Optional<RerunSafety> doubtAboutOverwrite(Step write, Set<Location> read) {
    for (Location target : write.writes()) {
      if (read.stream().anyMatch(target::surelyOverlaps)) {
        return overwrite(Verdict.NO, "rerun-safety.overwrite.also-read", write, target);
      } else if (target.changing()) {
        return overwrite(Verdict.UNKNOWN, "rerun-safety.overwrite.changing", write, target);
      } else if (read.stream().anyMatch(target::mayOverlap) || mayAddToItself(write, target)) {
        return overwrite(Verdict.UNKNOWN, "rerun-safety.overwrite.maybe-read", write, target);
      }
    }
    return Optional.empty();
  }

  private static Optional<RerunSafety> overwrite(
      Verdict verdict, String key, Step write, Location target) {
    String name =
        write
            .shownTarget()
            .or(target::shown)
            .orElse(Words.of("rerun-safety.overwrite.target-not-known"));
    return Optional.of(new RerunSafety(verdict, about(write, key, name)));
  }

  /**
   * A script does not say where a table's files are. One that adds rows to a table's, and writes
   * them to a path, may well write that table's own files.
   */
  private static boolean mayAddToItself(Step write, Location target) {
    return write
        .upstream(Operation.UNION)
        .flatMap(union -> union.upstream(Operation.READ))
        .flatMap(source -> source.reads().stream())
        .anyMatch(source -> source.isTable() && !target.isTable());
  }

  /** A commit that ends the script is not reached by a run that failed. */
  private boolean mayHaveMovedTheBookmark(Step commit) {
    List<Step> steps = flow.stepsOfRun();
    return run.usesBookmarks()
        && (placed
            || commit.site().enclosing().stream().anyMatch(around -> around.form() != Node.Form.TRY)
            || steps.stream()
                .skip(steps.indexOf(commit) + 1L)
                .anyMatch(
                    later ->
                        later.operation() != Operation.LOG && later.operation() != Operation.FAIL));
  }

  /** Whether it is the one step at the failing line that could change anything. */
  private boolean isAtFailure(Step step) {
    Integer line = failure.line();
    return line != null
        && step.site().isAtLine(line)
        && step.site().innermostLoop().isEmpty()
        && mayHaveRun.stream()
            .noneMatch(
                other ->
                    !other.equals(step)
                        && other.sideEffect() != SideEffect.NONE
                        && other.site().isAtLine(line));
  }

  private static Quotable whatItDoes(Step step) {
    String target = step.shownTarget().orElse("");
    if (step.sideEffect() != SideEffect.UNKNOWN) {
      return about(step, "rerun-safety.step." + Words.id(step.sideEffect()), target);
    } else if (step.method().equals(Step.IMPORT)) {
      return about(step, "rerun-safety.unknown.import", target);
    } else if (step.inSql()) {
      return about(step, "rerun-safety.unknown.sql", target);
    }
    String name = Clip.to(60, step.method().replaceFirst(".*\\.", ""));
    String unnamed = Words.of("rerun-safety.unknown.code", "line", where(step));
    String named = Words.of("rerun-safety.unknown.call", "line", where(step), "name", name);
    return new Quotable(name.matches("\\w++") ? named : unnamed, unnamed);
  }

  private static Quotable about(Step step, String key, String target) {
    return Quotable.of(key, "line", where(step), "target", Quotable.fromRun(target));
  }

  private RerunSafety safe() {
    List<String> writes =
        mayHaveRun.stream()
            .filter(step -> step.sideEffect().stores())
            .map(ScriptSafety::where)
            .distinct()
            .toList();
    return new RerunSafety(
        Verdict.YES,
        writes.size() == 1
            ? Quotable.of("rerun-safety.safe.one-write", "line", writes.get(0))
            : Quotable.of(
                writes.isEmpty() ? "rerun-safety.safe.no-write" : "rerun-safety.safe.writes"));
  }

  private static String where(Step step) {
    Site site = step.site();
    return "line " + site.line() + (site.file().isScript() ? "" : " of " + site.file().module());
  }
}
