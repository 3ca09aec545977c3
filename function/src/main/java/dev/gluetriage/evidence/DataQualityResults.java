package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The Data Quality results that a run published. A rule's message can quote the data, and so can a
 * metric such as a maximum, so only the rule's own text, its outcome, shares and counts are kept.
 */
public record DataQualityResults(List<Result> results) {
  private static final Pattern SHARE_OR_COUNT =
      Pattern.compile(
          ".*\\.(?:Completeness|Uniqueness|Compliance|UniqueValueRatio|ReferentialIntegrity|RowCount|RowCountMatch|ColumnCount|DistinctValuesCount)");

  /**
   * One evaluation of a ruleset.
   *
   * @param context what the script calls the evaluation, or else the ruleset's name
   */
  public record Result(String context, List<RuleResult> rules) {}

  /**
   * One rule's outcome.
   *
   * @param rule as it is written in the ruleset
   * @param outcome Glue's {@code PASS}, {@code FAIL} or {@code ERROR}
   */
  public record RuleResult(String rule, String outcome, Map<String, Double> metrics) {
    public boolean failed() {
      return outcome.equals("FAIL");
    }

    public boolean couldNotRun() {
      return outcome.equals("ERROR");
    }
  }

  /** Takes Glue's {@code DataQualityResult}s, and leaves out those of other runs. */
  public static DataQualityResults from(List<JsonNode> results, String runId) {
    return new DataQualityResults(
        results.stream()
            .filter(result -> result.path("JobRunId").asText(runId).equals(runId))
            .map(
                result ->
                    new Result(
                        result
                            .path("EvaluationContext")
                            .asText(result.path("RulesetName").asText("")),
                        result
                            .path("RuleResults")
                            .valueStream()
                            .map(DataQualityResults::rule)
                            .toList()))
            .sorted(Comparator.comparing(Result::context))
            .toList());
  }

  private static RuleResult rule(JsonNode rule) {
    Map<String, Double> metrics = new TreeMap<>();
    rule.path("EvaluatedMetrics")
        .forEachEntry(
            (name, value) -> {
              if (SHARE_OR_COUNT.matcher(name).matches()
                  && value.isNumber()
                  && Double.isFinite(value.asDouble())) {
                metrics.put(name, value.asDouble());
              }
            });
    return new RuleResult(
        rule.path("Description").asText(rule.path("Name").asText("")),
        rule.path("Result").asText(""),
        metrics);
  }

  /** As a list of Glue's {@code DataQualityResult}. */
  public JsonNode json() {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    for (Result result : results) {
      ArrayNode rules =
          all.addObject().put("EvaluationContext", result.context()).putArray("RuleResults");
      for (RuleResult rule : result.rules()) {
        ObjectNode json =
            rules.addObject().put("Description", rule.rule()).put("Result", rule.outcome());
        rule.metrics().forEach(json.putObject("EvaluatedMetrics")::put);
      }
    }
    return all;
  }
}
