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
  private final boolean quotes;

  /** Whether the steps are those up to the failure, and not all that the script has. */
  private boolean placed;

  private List<Step> mayHaveRun;

  ScriptSafety(Flow flow, RunDetails run, FailurePoint failure, boolean quotes) {
    this.flow = flow;
    this.run = run;
    this.failure = failure;
    this.quotes = quotes;
    this.mayHaveRun = flow.stepsOfRun();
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
    return new ScriptSafety(flow.decidedByArguments(), run, failure, quotes).ofFlow();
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
      doubts.add(unknown("the script could not be followed to where it failed"));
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
    String line = where(step);
    return Optional.ofNullable(
        switch (step.sideEffect()) {
          case APPENDS -> unsafe(line + " may already have added rows to " + target(step));
          case MERGES -> unsafe(line + " may already have merged rows into " + target(step));
          case WRITES_TO_DATABASE ->
              unsafe(
                  line
                      + " writes to "
                      + target(step, "a table")
                      + " in a database, and some rows may already be in");
          case ALTERS ->
              unknown(line + " may already have changed or deleted data in " + target(step));
          case WRITES_SOMEHOW ->
              unknown(line + " writes to " + target(step) + ", and may not replace what is there");
          case CREATES ->
              isAtFailure(step)
                  ? null
                  : unknown(
                      line
                          + " may already have created "
                          + target(step)
                          + ", and fails if that exists");
          case COMMITS_BOOKMARK ->
              mayHaveMovedTheBookmark(step)
                  ? unknown(
                      line
                          + " may already have moved the bookmark, so a rerun may skip this run's input")
                  : null;
          case UNKNOWN ->
              step.method().equals(Step.IMPORT) && failure.importFailed() && isAtFailure(step)
                  ? null
                  : unknown(line + notUnderstood(step));
          case NONE, REPLACES -> null;
        });
  }

  /** Takes all that has been read by then. What is read only afterwards is the same in a rerun. */
  private Optional<RerunSafety> doubtAboutOverwrite(Step write, Set<Location> read) {
    for (Location target : write.writes()) {
      String name =
          write.shownTarget().or(target::shown).orElse("a target that could not be worked out");
      String overwrites = where(write) + " overwrites " + (quotes ? name : "its target");
      if (read.stream().anyMatch(target::surelyOverlaps)) {
        return Optional.of(unsafe(overwrites + ", which the job also reads"));
      } else if (target.changing()) {
        return Optional.of(
            unknown(overwrites + ", but a rerun may write to another name or partition"));
      } else if (read.stream().anyMatch(target::mayOverlap) || mayAddToItself(write, target)) {
        return Optional.of(unknown(overwrites + ", which the job may also read"));
      }
    }
    return Optional.empty();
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
    return run.argument("--job-bookmark-option").orElse("").equals("job-bookmark-enable")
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

  private String notUnderstood(Step step) {
    if (step.method().equals(Step.IMPORT)) {
      return " imports "
          + (quotes ? step.shownTarget().orElse("a module") : "a module")
          + ", whose code could not be read";
    }
    String name = Clip.to(60, step.method().replaceFirst(".*\\.", ""));
    return step.inSql()
        ? " runs SQL that may write data"
        : (quotes && name.matches("\\w++") ? " calls " + name + "(), which" : " runs code that")
            + " may write data";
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
        writes.isEmpty()
            ? "the run wrote nothing"
            : writes.size() == 1
                ? "the one write, at " + writes.get(0) + ", adds no rows to an earlier output"
                : "each write adds no rows to an earlier output");
  }

  private String target(Step step) {
    return target(step, "its target");
  }

  private String target(Step step, String otherwise) {
    return step.shownTarget().filter(unused -> quotes).orElse(otherwise);
  }

  private static String where(Step step) {
    Site site = step.site();
    return "line " + site.line() + (site.file().isScript() ? "" : " of " + site.file().module());
  }

  private static RerunSafety unsafe(String reason) {
    return new RerunSafety(Verdict.NO, reason);
  }

  private static RerunSafety unknown(String reason) {
    return new RerunSafety(Verdict.UNKNOWN, reason);
  }
}
