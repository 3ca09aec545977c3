package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.fleet.Day;
import dev.gluetriage.fleet.JobUsage;
import dev.gluetriage.fleet.Peaks;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.DynamoStore;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** From the function's events, through the table, to {@code report}. */
class ReportTest extends DeployedTableTest {
  private JobUsage stored() {
    return table().usage().all().get(0);
  }

  @Test
  void eachRunIsCountedOnceAndTheReportAsksGlueNothing() {
    assertThat(said("report")).contains("No run of the last 30 days is recorded");
    heard(heard(ran("orders", "FAILED")));
    GlueEvent success = ran("orders", "SUCCEEDED");
    aws.now = aws.now.plusSeconds(120);
    heard(heard(success));
    heard(crawled("orders", "FAILED"));

    assertThat(stored().days().stream().mapToInt(Day::successes).sum()).isOne();
    assertThat(stored().days().stream().mapToInt(Day::failures).sum()).isOne();
    aws.calls.clear();
    String file = scratch.resolve("fleet.json").toString();
    assertThat(said("report", "--save", file))
        .contains("1 job cost about $0.09. Failed runs cost $0.04", "Too little history for 1 job")
        .isEqualTo(said("report", file));
    assertThat(aws.calls.toString()).contains("dynamodb").doesNotContain("glue:");
  }

  @Test
  void aSuccessLeavesWhatItsCheckMeasuredAndOnlyTheTagsOfRoutes() throws IOException {
    configure("routes:\n  - tags: {team: data}\n    muteUntil: 2099-01-01\n");
    aws.faults.clear();
    aws.faults.put(
        "glue:GetTags", call -> Reply.ok("{\"Tags\":{\"team\":\"data\",\"key\":\"x\"}}"));
    aws.serve(Samples.path("success-near-its-limits"));
    aws.now = Instant.parse(aws.event.get("time").asText()).plusSeconds(120);
    dispatch(aws.event.toString());

    assertThat(stored().tags()).isEqualTo(Map.of("team", "data"));
    assertThat(stored().days().get(0).peaks()).isEqualTo(new Peaks(1560, 0, 95, 68, 0, 1560));
  }

  @Test
  void aJobKeepsItsTeamWhileItsTagsCannotBeRead() throws IOException {
    configure("routes:\n  - tags: {team: data}\n    muteUntil: 2099-01-01\n");
    aws.faults.put("glue:GetTags", call -> Reply.ok("{\"Tags\":{\"team\":\"data\"}}"));
    heard(ran("orders", "FAILED"));
    aws.faults.put("glue:GetTags", call -> Reply.awsError("AccessDeniedException"));
    GlueEvent success = ran("orders", "SUCCEEDED");
    aws.now = aws.now.plusSeconds(120);
    heard(success);

    assertThat(stored().days().stream().mapToInt(Day::successes).sum()).isOne();
    assertThat(stored().tags()).isEqualTo(Map.of("team", "data"));
  }

  @Test
  void aSuccessWithAnEventLogLeavesItsNeedOfWorkers() throws IOException {
    aws.faults.clear();
    aws.serve(Samples.path("healthy-run"));
    aws.now = Instant.parse(aws.event.get("time").asText()).plusSeconds(120);
    dispatch(aws.event.toString());

    assertThat(stored().days().get(0).peaks().workers()).isPositive();
    assertThat(stored().days().get(0).peaks().unmeasured()).isZero();
    assertThat(aws.count("glue:GetTags")).isZero();
  }

  @Test
  void aSuccessThatGlueDoesNotDescribeIsNotCountedAsFree() throws IOException {
    aws.faults.clear();
    aws.serve(Samples.path("healthy-run"));
    aws.now = Instant.parse(aws.event.get("time").asText()).plusSeconds(120);
    aws.faults.put("glue:GetJobRun", call -> Reply.awsError("AccessDeniedException"));
    dispatch(aws.event.toString());
    assertThat(table().usage().all()).isEmpty();

    aws.faults.clear();
    dispatch(aws.event.toString());
    assertThat(stored().days().get(0).usd()).isPositive();
  }

  @Test
  void aHistoryThatCannotBeReadCostsNoAlertAndNoRecovery() {
    String key = "usage#" + new JobId(HUB, "us-east-1", "orders", false).key();
    new DynamoStore(aws.clients(), StandIn.TABLE)
        .put(key, null, new DocumentStore.Item("1", "{}"), aws.now.plusSeconds(9_999));

    heard(ran("orders", "FAILED"));
    assertThat(aws.slack).hasSize(1);
    heard(ran("orders", "SUCCEEDED"));
    assertThat(channel()).singleElement().asString().startsWith("Recovered");
    assertThat(cloud.log.toString()).contains("not counted");

    heard(ran("refunds", "FAILED"));
    assertThat(said("report")).contains("1 job cost about");
  }
}
