package dev.gluetriage.inspect.quality;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.DataQualityResults.Result;
import dev.gluetriage.evidence.DataQualityResults.RuleResult;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Inspects;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Clip;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of a run's Data Quality rules failed. */
public record QualityInspection(InspectionContext context) {
  private static final int ON_FIRST_SCREEN = 3;
  private static final int IN_THE_FIX = 10;
  private static final int LONGEST_RULE = 90;
  private static final int LONGEST_LIST = 240;

  public static Optional<QualityInspection> of(InspectionContext context) {
    return Optional.of(new QualityInspection(context))
        .filter(any -> context.finding().kind() == Kind.DATA_QUALITY || any.isGluesCheck());
  }

  /** Whether Glue's own check ended the run, so that there was an evaluation. */
  public boolean isGluesCheck() {
    return context.finding().matches().stream()
        .anyMatch(match -> match.rule().leads().inspects() == Inspects.DATA_QUALITY);
  }

  public Optional<Observation> observe(DataQualityResults seen) {
    // Another evaluation of the run may have failed rules too, and be set only to report them.
    String node = context.value("node");
    List<Result> ofNode =
        seen.results().stream()
            .filter(
                result ->
                    !node.isEmpty()
                        && (result.context().equalsIgnoreCase(node) || isAsserted(result, context)))
            .toList();
    List<Result> results = ofNode.isEmpty() ? seen.results() : ofNode;
    List<RuleResult> rules = results.stream().flatMap(result -> result.rules().stream()).toList();
    if (rules.isEmpty()) {
      return Optional.empty();
    }
    List<RuleResult> broken =
        Stream.concat(
                rules.stream().filter(RuleResult::failed),
                rules.stream().filter(RuleResult::couldNotRun))
            .toList();
    String of =
        results.size() == 1 && !results.get(0).context().isEmpty() && ofNode.isEmpty()
            ? " in " + results.get(0).context()
            : "";
    if (broken.isEmpty()) {
      return Optional.of(
          Observation.inOrder(
              "No rule failed in the Data Quality results that were read, so the check that ended the run is probably another."));
    }
    String text =
        "%s of %s Data Quality %s%s failed: %s."
            .formatted(
                broken.size(),
                rules.size(),
                rules.size() == 1 ? "rule" : "rules",
                of,
                listed(broken, onFirstScreen(broken), "; "));
    boolean endedTheRun =
        node.isEmpty() ? isGluesCheck() || results.size() == 1 : !ofNode.isEmpty();
    return Optional.of(
        endedTheRun
            ? Observation.fault(text, fix(broken))
            : Observation.fault(text + " They may not be what ended the run."));
  }

  /**
   * The error may name the node that feeds the evaluation. Then the failing line names the
   * evaluation, or the script has no other.
   */
  private static boolean isAsserted(Result result, InspectionContext context) {
    ScriptLine failing = context.finding().script();
    boolean alone = context.literals().filter("dataQualityEvaluationContext"::equals).count() == 1;
    Stream<String> where =
        alone ? context.literals() : Stream.ofNullable(failing == null ? null : failing.text());
    return !result.context().isEmpty()
        && where.anyMatch(
            Pattern.compile("\\b" + Pattern.quote(result.context()) + "\\b").asPredicate());
  }

  /** Three rules, or one if they are long. */
  private static int onFirstScreen(List<RuleResult> broken) {
    return listed(broken, ON_FIRST_SCREEN, "; ").length() > LONGEST_LIST ? 1 : ON_FIRST_SCREEN;
  }

  private static Fix fix(List<RuleResult> broken) {
    RuleResult first = broken.get(0);
    String rule = Clip.to(LONGEST_RULE, oneLine(first));
    String others = broken.size() > onFirstScreen(broken) ? listed(broken, IN_THE_FIX, "\n") : null;
    return first.failed()
        ? new Fix(
            "Find out why the data breaks " + rule,
            "The run's \"Data quality\" tab has each rule's message, which is left out here since it can quote the data. Mend the input, or the step that spoils it. The job did as it was told: change a rule only if its owner agrees that the data is right.",
            others)
        : new Fix(
            "Find out why " + rule + " could not be evaluated",
            "The run's \"Data quality\" tab has the reason. Check that the input still has the rule's column, and its type.",
            others);
  }

  private static String listed(List<RuleResult> rules, int most, String between) {
    return rules.stream()
            .limit(most)
            .map(rule -> Clip.to(LONGEST_RULE, oneLine(rule)) + measure(rule))
            .collect(Collectors.joining(between))
        + (rules.size() > most ? between + "and " + (rules.size() - most) + " more" : "");
  }

  /** It is rounded down, so that a share just short of 1 is not shown as whole. */
  private static String measure(RuleResult rule) {
    if (rule.couldNotRun()) {
      return " (could not be evaluated)";
    }
    if (rule.metrics().size() != 1) {
      return "";
    }
    Map.Entry<String, Double> metric = rule.metrics().entrySet().iterator().next();
    BigDecimal value = BigDecimal.valueOf(metric.getValue()).setScale(4, RoundingMode.DOWN);
    return " (%s was %s)"
        .formatted(
            metric.getKey().replaceFirst(".*\\.", ""), value.stripTrailingZeros().toPlainString());
  }

  private static String oneLine(RuleResult rule) {
    return rule.rule().strip().replaceAll("\\s++", " ");
  }
}
