package dev.gluetriage.inspect.quality;

import dev.gluetriage.advice.Fix;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.DataQualityResults.Result;
import dev.gluetriage.evidence.DataQualityResults.RuleResult;
import dev.gluetriage.inspect.Blanks;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.rooterror.ScriptLine;
import dev.gluetriage.rules.Inspects;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Words;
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
            .filter(unused -> !node.isEmpty())
            .filter(result -> result.context().equalsIgnoreCase(node) || isAsserted(result))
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
    if (broken.isEmpty()) {
      return Optional.of(Blanks.of("all", rules.size()).inOrder("data-quality.none-failed"));
    }
    boolean ended = node.isEmpty() ? isGluesCheck() || results.size() == 1 : !ofNode.isEmpty();
    int shown = listed(broken, ON_FIRST_SCREEN, "; ").length() > LONGEST_LIST ? 1 : ON_FIRST_SCREEN;
    String evaluation = results.size() == 1 && ofNode.isEmpty() ? results.get(0).context() : null;
    Observation failed =
        Blanks.of("broken", broken.size())
            .with("all", rules.size())
            .with("several", rules.size() > 1)
            .with("evaluation", evaluation)
            .with("rules", listed(broken, shown, "; "))
            .with("ended", ended)
            .fault("data-quality.failed");
    return Optional.of(ended ? failed.then(List.of(fix(broken, shown))) : failed);
  }

  /**
   * The error may name the node that feeds the evaluation. Then the failing line names the
   * evaluation, or the script has no other.
   */
  private boolean isAsserted(Result result) {
    ScriptLine failing = context.finding().script();
    boolean alone = context.literals().filter("dataQualityEvaluationContext"::equals).count() == 1;
    Stream<String> where =
        alone ? context.literals() : Stream.ofNullable(failing == null ? null : failing.text());
    return !result.context().isEmpty()
        && where.anyMatch(
            Pattern.compile("\\b" + Pattern.quote(result.context()) + "\\b").asPredicate());
  }

  private static Fix fix(List<RuleResult> broken, int shown) {
    RuleResult first = broken.get(0);
    String key = first.failed() ? "data-quality.fixes.broken" : "data-quality.fixes.unevaluated";
    Fix fix = words(first).fix(key);
    return broken.size() > shown
        ? new Fix(fix.title(), fix.detail(), listed(broken, IN_THE_FIX, "\n"))
        : fix;
  }

  private static String listed(List<RuleResult> rules, int most, String between) {
    Stream<String> shown =
        rules.stream().limit(most).map(rule -> words(rule).text("data-quality.rule"));
    String more = Words.of("data-quality.more", "more", rules.size() - most);
    return shown.collect(
        Collectors.joining(between, "", rules.size() > most ? between + more : ""));
  }

  private static Blanks words(RuleResult rule) {
    String text = Clip.to(LONGEST_RULE, rule.rule().strip().replaceAll("\\s++", " "));
    Blanks words = Blanks.of("rule", text).with("unevaluated", rule.couldNotRun());
    if (rule.couldNotRun() || rule.metrics().size() != 1) {
      return words;
    }
    Map.Entry<String, Double> metric = rule.metrics().entrySet().iterator().next();
    // It is rounded down, so that a share just short of 1 is not shown as whole.
    BigDecimal value = BigDecimal.valueOf(metric.getValue()).setScale(4, RoundingMode.DOWN);
    return words
        .with("metric", metric.getKey().replaceFirst(".*\\.", ""))
        .with("value", value.stripTrailingZeros().toPlainString());
  }
}
