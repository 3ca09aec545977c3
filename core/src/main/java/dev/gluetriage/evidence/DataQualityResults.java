package dev.gluetriage.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.support.Json;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
  public static DataQualityResults from(Stream<JsonNode> results, String runId) {
    return new DataQualityResults(
        results
            .filter(result -> result.path("JobRunId").asText(runId).equals(runId))
            .map(DataQualityResults::result)
            .sorted(Comparator.comparing(Result::context))
            .toList());
  }

  private static Result result(JsonNode json) {
    Json.expect(json.path("RuleResults").isArray(), "RuleResults");
    return new Result(
        json.path("EvaluationContext").asText(json.path("RulesetName").asText("")),
        json.path("RuleResults").valueStream().map(DataQualityResults::rule).toList());
  }

  private static RuleResult rule(JsonNode rule) {
    Map<String, Double> metrics = new TreeMap<>();
    for (Map.Entry<String, JsonNode> metric : rule.path("EvaluatedMetrics").properties()) {
      double value = metric.getValue().isNumber() ? metric.getValue().asDouble() : Double.NaN;
      if (SHARE_OR_COUNT.matcher(metric.getKey()).matches() && Double.isFinite(value)) {
        metrics.put(metric.getKey(), value);
      }
    }
    return new RuleResult(
        rule.path("Description").asText(rule.path("Name").asText("")),
        Json.expected(rule, "Result"),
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
