package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.incident.JobId;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.JobStatuses;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Pages that no event would end. */
class SweptPagesTest extends CloudTest {
  @BeforeEach
  void page() throws Exception {
    configure("pagerDutySecret: pd\nteamsSecret: teams");
    aws.faults.put(
        "dynamodb:DescribeTable",
        call ->
            Reply.ok("{\"Table\":{\"CreationDateTime\":" + Cloud.START.getEpochSecond() + "}}"));
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    cloud.sweep();
    assertThat(cloud.paging.open).hasSize(1);
  }

  @Test
  void theSweepFindsASuccessThatSentNoEvent() throws Exception {
    success("orders", "b", 600);

    cloud.sweep();
    cloud.sweep();

    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.cards).hasSize(2).last().asString().contains("Recovered: orders");
  }

  @Test
  void aDeletedJobsPageEndsWithNoWordOfRecovery() throws Exception {
    aws.faults.put("glue:GetJob", call -> Reply.awsError("EntityNotFoundException"));

    cloud.sweep();

    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.cards).hasSize(1);
    assertThat(aws.slack).hasSize(1);
  }

  @Test
  void aPageThatThePagerWouldNotEndIsLeftToTheNextSweep() throws Exception {
    aws.faults.put("glue:GetJob", call -> Reply.awsError("EntityNotFoundException"));
    cloud.paging.fault = () -> Reply.status(503, "");
    cloud.sweep();
    assertThat(cloud.paging.open).hasSize(1);
    assertThat(cloud.log).anyMatch(line -> line.contains("\"DeliveryFailures\":1"));

    cloud.paging.fault = () -> null;
    cloud.sweep();
    cloud.sweep();
    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.events).hasSize(2);
  }

  @Test
  void aDeletedJobThatMissesItsDeadlineKeepsItsPages() throws Exception {
    cloud.play(
        GlueEvent.withNoRun("111122223333", "us-east-1", aws.now, "orders", GlueEvent.MISSED));
    aws.faults.put("glue:GetJob", call -> Reply.awsError("EntityNotFoundException"));

    cloud.sweep();

    assertThat(cloud.paging.open).hasSize(2);
  }

  @Test
  void aDismissedInputsPageEndsAndNoOneHearsOfARecovery() throws Exception {
    DynamoStore table =
        new DynamoStore(
            new AwsClients("us-east-1", aws.address(), AwsClients.Timeouts.USUAL), StandIn.TABLE);
    new JobStatuses(new IncidentStore(table, Time.REAL, Deadline.in(Duration.ZERO)))
        .change(
            new JobId("111122223333", "us-east-1", "orders", false).key(),
            state -> state.dismissing(failure -> true, aws.now));

    cloud.sweep();
    assertThat(cloud.paging.open).isEmpty();

    GlueEvent other = success("orders", "b", 600);
    cloud.runs.get(other.runId()).putObject("Arguments").put("--table", "stores");
    cloud.play(other);
    assertThat(cloud.paging.cards).hasSize(1);
    assertThat(aws.slack).hasSize(1);
  }

  @Test
  void aStreamThatHasOnlyJustRestartedIsNotWell() throws Exception {
    cloud.command = "gluestreaming";
    GlueEvent restart = cloud.run("orders", Cloud.id("b"), "RUNNING", "", 600);
    cloud.runs.get(restart.runId()).put("StartedOn", restart.time().getEpochSecond());

    aws.now = restart.time().plusSeconds(600);
    cloud.sweep();
    assertThat(cloud.paging.open).hasSize(1);

    aws.now = restart.time().plusSeconds(1_900);
    cloud.sweep();
    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void aJobThatCannotBeReadKeepsItsPage() throws Exception {
    aws.faults.put("glue:GetJob", call -> Reply.awsError("AccessDeniedException"));

    cloud.sweep();

    assertThat(cloud.paging.open).hasSize(1);
  }

  @Test
  void aFailureAfterASuccessThatSentNoEventIsNews() throws Exception {
    success("orders", "b", 600);

    cloud.play(failure("orders", "c", Cloud.DENIED, 1_200));

    assertThat(cloud.paging.triggers()).hasSize(2);
    assertThat(cloud.paging.open).hasSize(1);
    assertThat(cloud.paging.cards).hasSize(2).last().asString().doesNotContain("Recovered");
  }
}
