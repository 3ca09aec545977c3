package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.evidence.GlueEvent;
import org.junit.jupiter.api.Test;

class SeveralRoutesTest extends CloudTest {
  @Test
  void eachRouteIsToldOnceAndHearsOfTheRecovery() throws Exception {
    useBot(
        """
        routes:
          - {tags: {tier: 1}, pagerDutySecret: pd, teamsSecret: teams, continue: true}
          - {jobs: orders, slackChannel: team, mention: here, pagerDutySecret: pd2, teamsSecret: teams}
        """);
    GlueEvent failed = failure("orders", "a", Cloud.DENIED, 0);
    aws.tags.put("tier", "1");
    cloud.play(failed);
    cloud.play(failed);

    assertThat(cloud.paging.triggers()).hasSize(2);
    assertThat(cloud.paging.open).hasSize(2);
    assertThat(cloud.paging.cards).hasSize(1);
    assertThat(aws.sns).hasSize(1);
    assertThat(aws.slack)
        .extracting(
            sent -> sent.get("channel").asText() + " " + sent.toString().contains("<!here>"))
        .containsExactlyInAnyOrder("#data false", "team true");

    cloud.play(success("orders", "b", 600));

    assertThat(cloud.paging.open).isEmpty();
    assertThat(cloud.paging.cards).hasSize(2);
    assertThat(channel()).filteredOn(text -> text.startsWith("↳ ")).hasSize(2);
  }

  @Test
  void aRouteWithNoSlackPostsOnlyInAChannelThatItsFurtherPlaceNames() throws Exception {
    useBot(
        """
        routes:
          - {jobs: orders, slackSecret: none, pagerDutySecret: pd}
          - {jobs: stock, slackSecret: none, also: [{slackChannel: audit}]}
        """);
    cloud.play(failure("orders", "a", Cloud.DENIED, 0), failure("stock", "b", Cloud.DENIED, 600));

    assertThat(aws.slack).extracting(sent -> sent.get("channel").asText()).containsExactly("audit");
    assertThat(aws.sns).hasSize(2);
    assertThat(cloud.paging.open).hasSize(1);
  }

  @Test
  void eachRouteWaitsForItsOwnNumberOfFailures() throws Exception {
    configure(
        """
        routes:
          - {jobs: "*", pagerDutySecret: pd2, pageAfter: 2, continue: true}
          - {jobs: orders, pagerDutySecret: pd}
        """);
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));
    assertThat(cloud.paging.open.keySet()).singleElement().asString().startsWith(FakePaging.KEY);

    cloud.play(failure("orders", "b", Cloud.DENIED, 600));
    assertThat(cloud.paging.open.keySet()).anyMatch(key -> key.startsWith(FakePaging.OTHER_KEY));
    assertThat(aws.sns).hasSize(2);
  }
}
