package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The inspections of the Data Catalog and at Data Quality results, over HTTP. */
class CatalogInspectionsTest extends LiveTest {
  private static final String MISSING = "table-under-another-name";
  private static final String RETYPED = "column-retyped-by-crawler";
  private static final String QUALITY = "data-quality-rules-failed";
  private static final String SECRET = "example-only-Tr0ub4dor";
  private static final String KEY =
      "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab";

  private String job;

  @Test
  void theDefaultPolicyAllowsEveryCallOfEachInspectionAndOfLogsInsights() throws IOException {
    for (String sample : List.of(MISSING, RETYPED, QUALITY)) {
      job = serve(sample);
      diagnose();
    }
    job = serve(MISSING);
    aws.catalog.tables.clear();
    aws.logs.infrequentAccess = true;
    aws.logs.insights.pollsUnderWay = 0;
    diagnose();

    Deployment deployment = new Deployment(Settings.DEFAULTS, scratch.resolve("cdk.out"));
    List<StandIn.Call> calls =
        aws.calls.stream().filter(call -> call.action().matches("(?:glue|logs):.*")).toList();
    assertThat(calls).allMatch(call -> deployment.allows(call.action(), call.resource()));
    assertThat(calls)
        .extracting(StandIn.Call::action)
        .containsAll(EvidencePart.CATALOG.iamActions)
        .containsAll(EvidencePart.DATA_QUALITY.iamActions)
        .contains("logs:StartQuery", "logs:GetQueryResults");
    String glue = "arn:aws:glue:" + StandIn.ARN_SCOPE;
    assertThat(EvidencePart.CATALOG.iamActions)
        .allMatch(action -> deployment.allows(action, glue + ":catalog"))
        .allMatch(action -> deployment.allows(action, glue + ":database/sales"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        MISSING
            + " | 3 | shows no table order_refunds. The table is missing, or Lake Formation hides it. The nearest name is order_refunds_v2.",
        RETYPED
            + " | 2 | units changed from bigint to double on 2026-12-01 at 01:20 UTC, after the last success. The crawler sales-nightly",
        QUALITY
            + " | 2 | 2 of 4 Data Quality rules failed: Completeness \"customer_id\" > 0.99 (Completeness was 0.9127); ColumnValues \"total\" < 100000."
      })
  void aCaptureReplaysTheFindingAndHoldsNoParameterOrValue(String sample, int calls, String finding)
      throws IOException {
    job = serve(sample);
    aws.job.withObject("DefaultArguments").put("--db_password", SECRET);
    for (ObjectNode table : aws.catalog.tables.getOrDefault("sales", List.of())) {
      table.put("Description", "private-note").withObject("Parameters").put("dsn", "private-dsn");
      table.withArray("PartitionKeys").addObject().put("Name", SECRET).put("Type", "int");
    }
    aws.catalog.qualityResults.forEach(
        result ->
            ((ObjectNode) result.at("/RuleResults/0")).put("Description", "CustomSql " + SECRET));

    JsonNode live = diagnose();
    assertThat(live.at("/observations/0/text").asText()).contains(finding);
    assertThat(inspectionCalls()).isEqualTo(calls);

    assertThat(captured().get("observations")).isEqualTo(live.get("observations"));
    StringBuilder saved = new StringBuilder(live.toString());
    try (Stream<Path> files = Files.walk(scratch.resolve("out/account"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        saved.append(Files.readString(file));
      }
    }
    assertThat(saved).doesNotContain(SECRET, "private-", "731954", "does not meet");
  }

  @Test
  void aMissingDatabaseIsCapturedToo() throws IOException {
    job = serve(MISSING);
    aws.catalog.tables.put("sales_eu", aws.catalog.tables.remove("sales"));

    assertThat(captured().at("/observations/0/text").asText())
        .contains("shows no database sales.", "The nearest name is sales_eu.");
  }

  @Test
  void aHugeDatabaseIsListedOnlyInPartAndItsLastTableIsStillFound() throws IOException {
    job = serve(MISSING);
    List<ObjectNode> tables = aws.catalog.tables.get("sales");
    for (int i = 0; i < 2_000; i++) {
      tables.add(Samples.JSON.createObjectNode().put("Name", "t" + i));
    }
    assertThat(diagnose().get("gaps").toString()).contains("The tables of sales beyond the first");
    assertThat(inspectionCalls()).isEqualTo(6);

    tables.add(Samples.JSON.createObjectNode().put("Name", "order_refunds"));
    assertThat(diagnose().at("/observations/0/text").asText()).contains("is in the Data Catalog");
  }

  @ParameterizedTest
  @CsvSource({
    MISSING
        + ", glue:GetTable, Insufficient Lake Formation permission(s), Lake Formation's DESCRIBE",
    MISSING + ", glue:GetTables, not authorized, 'Reading it needs glue:GetTable, glue:GetTables'",
    RETYPED + ", glue:GetTableVersions, not authorized, glue:GetTableVersions",
    QUALITY + ", glue:GetDataQualityResult, not authorized, on dataQualityRuleset/*"
  })
  void aDenialSaysWhatAllowsTheInspectionAndClaimsNothing(
      String sample, String action, String message, String remedy) throws IOException {
    job = serve(sample);
    aws.faults.put(
        action,
        call ->
            Reply.status(
                400, "{\"__type\":\"AccessDeniedException\",\"message\":\"" + message + "\"}"));

    JsonNode diagnosis = diagnose();
    assertThat(diagnosis.get("gaps").toString()).contains("access was denied", remedy);
    assertThat(diagnosis.get("observations")).isEmpty();
    assertThat(diagnosis.get("fixes")).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    MISSING + ", glue:GetTable",
    MISSING + ", glue:GetTables",
    RETYPED + ", glue:GetTableVersions",
    QUALITY + ", glue:ListDataQualityResults",
    QUALITY + ", glue:GetDataQualityResult"
  })
  void aReplyThatCannotBeReadClaimsNothing(String sample, String action) throws IOException {
    job = serve(sample);
    for (String body :
        List.of("", "<html>Your token has expired</html>", "{\"Table\":{},\"TableList\":[{")) {
      aws.faults.put(action, call -> Reply.ok(body));

      JsonNode diagnosis = diagnose();
      assertThat(diagnosis.get("gaps").toString()).as(body).contains("the reply could not be read");
      assertThat(diagnosis.get("observations")).as(body).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    MISSING + ", glue:GetTables, TableList",
    RETYPED + ", glue:GetTableVersions, TableVersions",
    QUALITY + ", glue:ListDataQualityResults, Results"
  })
  void emptyPagesWithMoreToComeAreNoEmptyList(String sample, String action, String field)
      throws IOException {
    job = serve(sample);
    aws.faults.put(action, call -> Reply.ok("{\"" + field + "\":[],\"NextToken\":\"1\"}"));

    JsonNode diagnosis = diagnose();
    assertThat(diagnosis.get("gaps").toString()).contains("could not be read");
    assertThat(diagnosis.get("observations")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "GlueEncryptionException, refused, 'its ARN, which is in'",
    "AccessDeniedException, not authorized to perform: kms:Decrypt on resource: "
        + KEY
        + " because, "
        + KEY
  })
  void aCatalogUnderAKeyNamesTheSetting(String code, String message, String key)
      throws IOException {
    job = serve(MISSING);
    aws.faults.put(
        "glue:GetTable",
        call -> Reply.status(400, "{\"__type\":\"" + code + "\",\"message\":\"" + message + "\"}"));

    JsonNode diagnosis = diagnose();
    assertThat(diagnosis.get("gaps").toString()).contains("Add " + key, "to catalogKeys");
    assertThat(diagnosis.get("observations")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bad-column-after-recovered-oom", "udf-exception"})
  void aFailureThatNamesNoTableMakesNoCall(String sample) throws IOException {
    job = serve(sample);
    diagnose();

    assertThat(inspectionCalls()).isZero();
  }

  @Test
  void anotherRunsResultIsNotUsed() throws IOException {
    job = serve(QUALITY);
    aws.catalog.qualityResults.get(0).put("JobRunId", Cloud.id("yesterday"));

    JsonNode diagnosis = diagnose();
    assertThat(diagnosis.get("observations")).isEmpty();
    assertThat(diagnosis.get("gaps").toString()).contains("enableDataQualityResultsPublishing");
  }

  @Test
  void amongManyEvaluationsOnlyTheOneThatEndedTheRunIsBlamed() throws IOException {
    job = serve(QUALITY);
    for (int i = 0; i < 8; i++) {
      ObjectNode earlier = aws.catalog.qualityResults.get(i).deepCopy();
      earlier.put("ResultId", "r" + i).put("EvaluationContext", "advisory").put("StartedOn", i);
      aws.catalog.qualityResults.add(0, earlier);
    }

    assertThat(diagnose().at("/observations/0/text").asText()).startsWith("2 of 4 ");
    assertThat(inspectionCalls()).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource({
    "orders_check, PASS, No rule failed, See which rules failed",
    "orders_check, ERROR, (could not be evaluated), Find out why RowCount > 1000",
    "advisory, FAIL, may not be what ended the run, See which rules failed"
  })
  void onlyARuleThatFailedThereBlamesTheData(
      String context, String outcome, String text, String fix) throws IOException {
    job = serve(QUALITY);
    ObjectNode result = aws.catalog.qualityResults.get(0).put("EvaluationContext", context);
    result.get("RuleResults").forEach(rule -> ((ObjectNode) rule).put("Result", outcome));

    JsonNode diagnosis = diagnose();
    assertThat(diagnosis.at("/observations/0/text").asText()).contains(text);
    assertThat(diagnosis.at("/fixes/0/title").asText()).startsWith(fix);
  }

  @Test
  void theErrorMayNameTheNodeThatFeedsTheEvaluation() throws IOException {
    job = serve(QUALITY);
    aws.logs.clear();
    aws.serveMessage(
        "AssertionError: The job failed due to failing DQ rules for node: AmazonS3_node1");

    assertThat(diagnose().at("/observations/0/text").asText())
        .startsWith("2 of 4 ")
        .doesNotContain("may not be");
  }

  private JsonNode diagnose() {
    return live("diagnose", "--job", job, "--run", aws.runId(), "--format", "json").json();
  }

  private JsonNode captured() {
    Path out = scratch.resolve("out");
    assertThat(live("capture", "--job", job, out).out()).contains("the same diagnosis");
    return Cli.run("replay", "--format", "json", out).json();
  }

  private long inspectionCalls() {
    return aws.calls.stream().filter(call -> FakeCatalog.serves(call.action())).count();
  }
}
