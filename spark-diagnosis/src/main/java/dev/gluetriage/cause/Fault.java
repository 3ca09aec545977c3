package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Clip;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The operation that made a run fail: where the script has it, and what the plan says of it.
 *
 * @param step null if only the plan is known
 * @param alike other steps, on other lines, that fit as well
 * @param source the table or path that the heavy rows come from, or empty
 * @param finding what was found about it, as whole sentences that may name things; or empty
 * @param flow of the script, if it may be patched
 */
public record Fault(
    Operation operation,
    List<String> keys,
    String source,
    @Nullable Step step,
    List<Step> alike,
    @Nullable PlanNode node,
    Confidence confidence,
    String finding,
    @Nullable Flow flow) {
  /** Takes the steps that fit, best first; none if only the plan is known. */
  static Fault of(
      Operation operation, List<Step> steps, @Nullable PlanNode node, Confidence confidence) {
    Step best = steps.isEmpty() ? null : steps.get(0);
    List<Step> alike = steps.stream().skip(1).toList();
    return new Fault(operation, List.of(), "", best, alike, node, confidence, "", null);
  }

  /** With no name from the run, and nothing to patch. */
  public Fault withoutQuotes() {
    return new Fault(operation, List.of(), "", step, alike, null, confidence, "", null);
  }

  public Fault in(@Nullable Flow script) {
    return new Fault(operation, keys, source, step, alike, node, confidence, finding, script);
  }

  /** Whether it has a line or an operator. */
  public boolean isPlaced() {
    return step != null || node != null;
  }

  static Fault at(Step step, Confidence confidence) {
    return of(step.operation(), List.of(step), null, confidence).on(knownKeys(step));
  }

  static List<String> knownKeys(Step step) {
    return step.keys().stream().filter(key -> !key.contains(Value.Text.HOLE)).toList();
  }

  Fault on(List<String> columns) {
    return new Fault(operation, columns, source, step, alike, node, confidence, finding, flow);
  }

  Fault from(String where) {
    String known = where.contains(Value.Text.HOLE) ? source : where;
    return new Fault(operation, keys, known, step, alike, node, confidence, finding, flow);
  }

  /** From what its step's rows are read from, unless another step fits as well. */
  Fault fromItsInput() {
    return step != null && alike.isEmpty() ? from(Sources.only(step)) : this;
  }

  Fault planned(@Nullable PlanNode operator) {
    return new Fault(operation, keys, source, step, alike, operator, confidence, finding, flow);
  }

  public Fault doubted() {
    Confidence less = confidence.atMost(Confidence.LIKELY);
    return new Fault(operation, keys, source, step, alike, node, less, finding, flow);
  }

  Fault finding(String sentences) {
    return new Fault(operation, keys, source, step, alike, node, confidence, sentences, flow);
  }

  /** The same fault, at the step that brings it about, such as a join's hint. */
  Fault movedTo(Step other) {
    return new Fault(
        other.operation(), keys, source, other, List.of(), node, confidence, finding, flow);
  }

  /** The step, if there is no doubt that a patch belongs there. */
  Optional<Step> patchable() {
    return Optional.ofNullable(step)
        .filter(only -> flow != null && alike.isEmpty() && only.definition().file().isScript());
  }

  public Culprit culprit() {
    Site site = step == null ? null : step.definition();
    Site shown = site == null ? null : site.inScript();
    return new Culprit(
        shown == null ? null : shown.line(),
        shown == null ? null : Clip.to(200, shown.file().line(shown.line()).strip()),
        operation == Operation.COLLECT && step != null ? step.method() : operation.id(),
        keys,
        source.isEmpty() ? null : source,
        confidence,
        alike.stream().map(other -> other.definition().inScript().line()).toList(),
        site == null || site.file().isScript() ? null : site.file().module() + ":" + site.line());
  }

  /**
   * "Line 45 joins on broker_id.", and then the finding. Empty if the line's operation says
   * nothing.
   */
  public String sentences() {
    String does = does();
    if (does.isEmpty()) {
      return finding;
    }
    String where = where();
    String subject =
        where.isEmpty()
            ? "The query "
            : confidence == Confidence.CONFIRMED
                ? Character.toUpperCase(where.charAt(0)) + where.substring(1) + " "
                : "Likely at fault is " + where + ", which ";
    return (subject + does + ". " + finding).strip();
  }

  /** "line 45", "line 45 or 52" or "line 12 of joins.py"; empty with no script. */
  String where() {
    if (step == null) {
      return "";
    }
    Site site = step.definition();
    String where =
        "line " + site.line() + (site.file().isScript() ? "" : " of " + site.file().module());
    for (Step fitting : alike) {
      SourceFile file = fitting.definition().file();
      String name = file.isScript() ? "the script" : file.module();
      where += " or " + fitting.definition().line() + (file == site.file() ? "" : " of " + name);
    }
    return where;
  }

  private String does() {
    String on =
        keys.isEmpty()
                || !alike.stream().allMatch(other -> node != null || other.keys().equals(keys))
            ? ""
            : " " + String.join(", ", keys.subList(0, Math.min(4, keys.size())));
    String what = source.isEmpty() ? "" : " " + Sources.name(source);
    boolean pair = keys.size() == 2 && node != null && node.keys().size() == 1;
    return switch (operation) {
      case JOIN ->
          on.isEmpty() ? "joins two tables" : "joins on" + (pair ? on.replace(", ", " = ") : on);
      case GROUP -> on.isEmpty() ? "aggregates" : "groups by" + on;
      case WINDOW -> on.isEmpty() ? "defines a window" : "partitions a window by" + on;
      case DISTINCT -> on.isEmpty() ? "removes duplicates" : "removes duplicates by" + on;
      case SORT -> on.isEmpty() ? "sorts" : "sorts by" + on;
      case REPARTITION -> on.isEmpty() ? "repartitions" : "repartitions by" + on;
      case COALESCE -> "calls coalesce()";
      case CACHE -> what.isEmpty() ? "caches a DataFrame" : "caches" + what;
      case BROADCAST -> what.isEmpty() ? "broadcasts a table" : "broadcasts" + what;
      case EXPLODE -> on.isEmpty() ? "explodes an array" : "explodes" + on;
      case READ -> what.isEmpty() ? "reads the input" : "reads" + what;
      case CAST -> on.isEmpty() ? "converts a column" : "converts" + on;
      default -> "";
    };
  }
}
