package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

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
