package dev.gluetriage.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.stack.TableNames;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A month of 30 days, in dollars at us-east-1 list prices and with no free tier. */
final class Bill {
  private static final double HOURS = 720;
  private static final double GB_SECOND = 0.0000133334;
  private static final double INVOCATION = 0.20e-6;
  private static final double TABLE_READ = 0.125e-6;
  private static final double TABLE_KB_WRITTEN = 0.625e-6;
  private static final double METRIC_READ = 0.01e-3;
  private static final double METRIC_MONTH = 0.30;
  private static final double QUEUE_REQUEST = 0.40e-6;
  private static final double LOG_BYTE = 0.53e-9;

  /** Lambda's own three lines for each invocation. */
  private static final int REPORT_BYTES = 400;

  /** Each of Lambda's five pollers asks three times a minute. */
  private static final double QUEUE_POLLS = 5 * 3 * 60 * HOURS;

  /** An item that is read is taken to fill two units of 4 KB. */
  private static final int UNITS_A_READ = 2;

  /** A whole page of 1 MB. */
  private static final int UNITS_A_SCAN = 128;

  private final Map<String, Double> items = new LinkedHashMap<>();

  Map<String, Double> items() {
    return items;
  }

  double total() {
    return items.values().stream().mapToDouble(dollars -> dollars).sum();
  }

  /** What costs the same however idle it is. */
  void standing(Deployment stack, int secrets) {
    add("The dashboard", 3.0 * stack.all("AWS::CloudWatch::Dashboard").size());
    for (JsonNode alarm : stack.all("AWS::CloudWatch::Alarm")) {
      add("Alarms", 0.10 * Math.max(1, alarm.findValues("MetricStat").size()));
    }
    add("The KMS key and the secrets", stack.all("AWS::KMS::Key").size() + 0.40 * secrets);
    add("Other calls, and logs", QUEUE_POLLS * QUEUE_REQUEST);
  }

  void invocations(String item, Deployment function, double count, double seconds) {
    double gigabytes = function.function().get("MemorySize").asDouble() / 1_024;
    add(item, count * (seconds * gigabytes * GB_SECOND + INVOCATION));
    add("Other calls, and logs", count * REPORT_BYTES * LOG_BYTE);
  }

  /** Refuses a call that has no price here, so that a new one is not taken to be free. */
  void calls(List<StandIn.Call> calls, double times) {
    for (StandIn.Call call : calls) {
      switch (call.action()) {
        case "dynamodb:GetItem" -> add("The table", times * UNITS_A_READ * TABLE_READ);
        case "dynamodb:Scan" -> add("The table", times * UNITS_A_SCAN * TABLE_READ);
        case "dynamodb:PutItem" -> add("The table", times * toWrite(call.body().get("Item")));
        case "cloudwatch:GetMetricData" ->
            add("GetMetricData", times * call.body().get("MetricDataQueries").size() * METRIC_READ);
        default -> add("Other calls, and logs", times * price(call.action()));
      }
    }
  }

  /** An item that is listed is written to the index too. */
  private static double toWrite(JsonNode item) {
    double kilobytes = Math.ceil(item.toString().length() / 1_024.0);
    return kilobytes * (item.has(TableNames.LISTED) ? 2 : 1) * TABLE_KB_WRITTEN;
  }

  private static double price(String action) {
    if (action.matches("glue:.*|sts:.*|dynamodb:DescribeTable|logs:FilterLogEvents|slack")) {
      return 0;
    }
    return switch (action) {
      case "s3:GetObject" -> 0.4e-6;
      case "s3:ListBucket", "secretsmanager:GetSecretValue" -> 5e-6;
      // With an e-mail, and two calls to KMS.
      case "sns:Publish" -> 0.5e-6 + 20e-6 + 6e-6;
      case "sqs:SendMessage" -> 3 * QUEUE_REQUEST;
      default -> throw new IllegalArgumentException("no price for " + action);
    };
  }

  /** A metric is paid for by the hour, and each of these times is taken to fall in a new one. */
  void log(List<String> lines, double times) {
    Set<String> metrics = new HashSet<>();
    for (String line : lines) {
      add("Other calls, and logs", times * line.length() * LOG_BYTE);
      if (line.contains("CloudWatchMetrics")) {
        JsonNode entry = Samples.json(line);
        JsonNode directive = entry.at("/_aws/CloudWatchMetrics/0");
        for (JsonNode dimensions : directive.get("Dimensions")) {
          String value = entry.path(dimensions.path(0).asText()).asText();
          directive.findValuesAsText("Name").forEach(name -> metrics.add(name + "/" + value));
        }
      }
    }
    add("Our own metrics", metrics.size() * METRIC_MONTH * Math.min(1, times / HOURS));
  }

  private void add(String item, double dollars) {
    items.merge(item, dollars, Double::sum);
  }
}
