package dev.gluetriage.cause;

import dev.gluetriage.activity.JoinType;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.rules.Confidence;
import dev.gluetriage.script.Operation;
import dev.gluetriage.script.Site;
import dev.gluetriage.script.Step;
import dev.gluetriage.script.Value;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The operation that made a run fail: where the script has it, and what the plan says of it. Text
 * from the run is only in the last five fields.
 *
 * @param steps those that fit, one for each line and the best first; none if only the plan is known
 * @param candidates if it was guessed from several steps, all of them, the likeliest first
 * @param source the table or path that the heavy rows come from, or empty
 * @param finding what was found about it, as whole sentences that may name things; or empty
 * @param patchable its step, if there is no doubt that a patch belongs there
 */
public record CulpritStep(
    Operation operation,
    List<Step> steps,
    List<Step> candidates,
    Confidence confidence,
    @Nullable PlanNode node,
    List<String> keys,
    String source,
    String finding,
    @Nullable Step patchable) {
  private static final int MAX_LISTED = 4;

  static CulpritStep of(
      Operation operation, List<Step> steps, @Nullable PlanNode node, Confidence confidence) {
    Step only = steps.size() == 1 ? steps.get(0) : null;
    return new CulpritStep(operation, steps, List.of(), confidence, node, List.of(), "", "", only);
  }

  static CulpritStep at(Step step, Confidence confidence) {
    return of(step.operation(), List.of(step), null, confidence).on(knownKeys(step));
  }

  static List<String> knownKeys(Step step) {
    return step.keys().stream().filter(key -> !key.contains(Value.Text.HOLE)).toList();
  }

  /** With no name from the run, and nothing to patch. */
  public CulpritStep withoutQuotes() {
    return new CulpritStep(operation, steps, List.of(), confidence, null, List.of(), "", "", null);
  }

  CulpritStep on(List<String> columns) {
    return new CulpritStep(
        operation, steps, candidates, confidence, node, columns, source, finding, patchable);
  }

  CulpritStep from(String where) {
    String known = where.contains(Value.Text.HOLE) ? source : where;
    return new CulpritStep(
        operation, steps, candidates, confidence, node, keys, known, finding, patchable);
  }

  CulpritStep finding(String sentences) {
    return new CulpritStep(
        operation, steps, candidates, confidence, node, keys, source, sentences, patchable);
  }

  /** Takes all the steps that it was guessed from, and whether the others were ruled out. */
  CulpritStep among(List<Step> all, boolean alone) {
    List<Step> several = all.size() > 1 ? all : List.of();
    Step only = alone ? patchable : null;
    return new CulpritStep(
        operation, steps, several, confidence, node, keys, source, finding, only);
  }

  public CulpritStep doubted() {
    Confidence less = confidence.atMost(Confidence.LIKELY);
    return new CulpritStep(
        operation, steps, candidates, less, node, keys, source, finding, patchable);
  }

  public @Nullable Step step() {
    return steps.isEmpty() ? null : steps.get(0);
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
        steps.stream().skip(1).map(other -> other.definition().inScript().line()).toList(),
        site == null ? null : inModule(site),
        candidates.stream().map(CulpritStep::candidate).toList());
  }

  private static Culprit.Candidate candidate(Step step) {
    Site site = step.definition();
    return new Culprit.Candidate(
        site.inScript().line(), inModule(site), step.operation().id(), knownKeys(step));
  }

  private static @Nullable String inModule(Site site) {
    return site.file().isScript() ? null : site.file().module() + ":" + site.line();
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

  /** The steps that it was guessed from, as a sentence; or empty. */
  public String otherCandidates() {
    List<String> others =
        candidates.stream()
            .skip(steps.size() == 1 ? 1 : 0)
            .map(
                step ->
                    Words.of(
                        "culprit.candidate",
                        "line",
                        line(step),
                        "keys",
                        joined(knownKeys(step), isPair(step) ? " = " : ", ")))
            .toList();
    boolean joins = candidates.stream().allMatch(step -> step.operation() == Operation.JOIN);
    String key = "culprit.candidates." + (steps.size() == 1 ? "guessed" : "equal");
    return others.isEmpty()
        ? ""
        : Words.of(key, "joins", joins, "list", Words.list(others, MAX_LISTED));
  }

  /** What follows the word "line": "45", "45 or 52" or "12 of joins.py". Empty with no script. */
  public String where() {
    return steps.stream().map(this::line).collect(Collectors.joining(" or "));
  }

  /** The script is named only beside a module. */
  private String line(Step step) {
    Site site = step.definition();
    boolean named = !site.file().isScript() || !steps.get(0).definition().file().isScript();
    String module = site.file().isScript() ? "" : site.file().module();
    return Words.of("culprit.line", "number", site.line(), "named", named, "module", module);
  }

  /**
   * "day, shop", or the two names of a join's one key with this between. Empty if they are not
   * known.
   */
  public String shownKeys(String inPair) {

    boolean pair =
        node == null ? steps.stream().anyMatch(CulpritStep::isPair) : node.rightKeys().size() == 1;
    return joined(keys, pair ? inPair : ", ");
  }

  private Optional<String> does() {
    String on = shownKeys(" = ");
    String key = "culprit.does." + operation.id();
    return Words.optional(key, "keys", on, "keyed", !on.isEmpty(), "source", Sources.name(source));
  }

  private static boolean isPair(Step step) {
    return step.keysOf(JoinType.Side.LEFT).size() == 1;
  }

  private static String joined(List<String> keys, String betweenTwo) {
    return keys.stream().limit(4).collect(Collectors.joining(keys.size() == 2 ? betweenTwo : ", "));
  }
}
