package dev.gluetriage.cause;

import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The operation that made a run fail: where the script has it, and what the plan says of it. Text
 * from the run is only in the last five fields.
 *
 * @param steps those that fit, one for each line and the best first; none if only the plan is known
 * @param source the table or path that the heavy rows come from, or empty
 * @param finding what was found about it, as whole sentences that may name things; or empty
 * @param patchable its step, if there is no doubt that a patch belongs there
 */
public record CulpritStep(
    Operation operation,
    List<Step> steps,
    Confidence confidence,
    @Nullable PlanNode node,
    List<String> keys,
    String source,
    String finding,
    @Nullable Step patchable) {
  static CulpritStep of(
      Operation operation, List<Step> steps, @Nullable PlanNode node, Confidence confidence) {
    Step only = steps.size() == 1 ? steps.get(0) : null;
    return new CulpritStep(operation, steps, confidence, node, List.of(), "", "", only);
  }

  static CulpritStep at(Step step, Confidence confidence) {
    return of(step.operation(), List.of(step), null, confidence).on(knownKeys(step));
  }

  static List<String> knownKeys(Step step) {
    return step.keys().stream().filter(key -> !key.contains(Value.Text.HOLE)).toList();
  }

  /** With no name from the run, and nothing to patch. */
  public CulpritStep withoutQuotes() {
    return new CulpritStep(operation, steps, confidence, null, List.of(), "", "", null);
  }

  CulpritStep on(List<String> columns) {
    return new CulpritStep(operation, steps, confidence, node, columns, source, finding, patchable);
  }

  CulpritStep from(String where) {
    String known = where.contains(Value.Text.HOLE) ? source : where;
    return new CulpritStep(operation, steps, confidence, node, keys, known, finding, patchable);
  }

  /** From what its step's rows are read from, unless another step fits as well. */
  CulpritStep fromItsInput() {
    return steps.size() == 1 ? from(Sources.only(steps.get(0))) : this;
  }

  CulpritStep finding(String sentences) {
    return new CulpritStep(operation, steps, confidence, node, keys, source, sentences, patchable);
  }

  public CulpritStep doubted() {
    Confidence less = confidence.atMost(Confidence.LIKELY);
    return new CulpritStep(operation, steps, less, node, keys, source, finding, patchable);
  }

  public @Nullable Step step() {
    return steps.isEmpty() ? null : steps.get(0);
  }

  /** The other steps that fit as well. */
  List<Step> alike() {
    return steps.stream().skip(1).toList();
  }

  /** Whether it has a line or an operator. */
  public boolean isPlaced() {
    return !steps.isEmpty() || node != null;
  }

  /** As an alert and the JSON give it. */
  public Culprit reported() {
    Step step = step();
    Site site = step == null ? null : step.definition();
    Site shown = site == null ? null : site.inScript();
    return new Culprit(
        shown == null ? null : shown.line(),
        shown == null ? null : Clip.to(200, shown.file().line(shown.line()).strip()),
        operation == Operation.COLLECT && step != null ? step.method() : operation.id(),
        keys,
        source.isEmpty() ? null : source,
        confidence,
        alike().stream().map(other -> other.definition().inScript().line()).toList(),
        site == null || site.file().isScript() ? null : site.file().module() + ":" + site.line());
  }

  /** "Line 45 joins on broker_id.", if its operation says anything, and then the finding. */
  public String sentences() {
    String form =
        steps.isEmpty() ? "planned" : confidence == Confidence.CONFIRMED ? "sure" : "likely";
    String key = "culprit.sentence." + form;
    return does()
        .map(does -> Words.of(key, "line", where(), "does", does, "finding", finding))
        .orElse(finding);
  }

  /** What follows the word "line": "45", "45 or 52" or "12 of joins.py". Empty with no script. */
  public String where() {
    List<String> lines = new ArrayList<>();
    for (Step step : steps) {
      Site site = step.definition();
      boolean named =
          lines.isEmpty()
              ? !site.file().isScript()
              : site.file() != steps.get(0).definition().file();
      String module = site.file().isScript() ? "" : site.file().module();
      lines.add(Words.of("culprit.line", "number", site.line(), "named", named, "module", module));
    }
    return String.join(" or ", lines);
  }

  private Optional<String> does() {
    boolean agreed = node != null || alike().stream().allMatch(other -> other.keys().equals(keys));
    boolean pair =
        operation == Operation.JOIN && keys.size() == 2 && node != null && node.keys().size() == 1;
    String on =
        keys.stream().limit(agreed ? 4 : 0).collect(Collectors.joining(pair ? " = " : ", "));
    String key = "culprit.does." + operation.id();
    return Words.optional(key, "keys", on, "keyed", !on.isEmpty(), "source", Sources.name(source));
  }
}
