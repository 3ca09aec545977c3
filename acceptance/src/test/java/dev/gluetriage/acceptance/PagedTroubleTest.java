package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stuck runs, missed deadlines and crawlers page and recover as failed runs do. */
class PagedTroubleTest extends SweptCloud {
  private static final String PAGES = "pagerDutySecret: pd\nteamsSecret: teams\n";

  /** The policy that every call is held against is that of a stack which names neither. */
  @AfterEach
  void forgetTheirSecrets() {
    aws.calls.removeIf(call -> call.resource().matches(".*:secret:(pd|teams)-.*"));
  }

  private void getStuck() throws Exception {
    cloud.settings = settings(PAGES + "pageAfter: 3\nmention: here");
    for (int day = 10; day < 13; day++) {
      run("orders", "SUCCEEDED", -24 * day + ":00", -24 * day + ":20");
    }
    run("orders", "RUNNING", "01:00", null);
    sweepAt("02:00", "02:15");
  }

  private void assertPaged(String headline) {
    assertThat(cloud.paging.open).hasSize(1);
    assertThat(cloud.paging.triggers())
        .singleElement()
        .satisfies(page -> assertThat(page.at("/payload/summary").asText()).contains(headline));
    assertThat(cloud.paging.texts()).singleElement().asString().contains(headline);
  }

  private void assertRecovered(String... words) {
    assertThat(cloud.paging.open).isEmpty();
    assertThat(recoveries()).singleElement().asString().contains(words);
    assertThat(cloud.paging.texts()).hasSize(2).last().asString().contains(words);
  }

  @Test
  void aStuckRunIsNotHeldAndEndsItsOwnPage() throws Exception {
    getStuck();
    assertPaged("orders: a run is taking far too long");
    assertThat(aws.slack).singleElement().asString().contains("<!here>").doesNotContain("retry.");

    cloud.play(run("orders", "SUCCEEDED", "01:00", "02:20"));

    assertRecovered("Recovered: orders has succeeded", "It had been stuck");
  }

  private void runLong(String settings) throws Exception {
    cloud.settings = settings(PAGES + "mention: here\n" + settings);
    for (int day = 10; day < 13; day++) {
      run("orders", "SUCCEEDED", -24 * day + ":00", -24 * day + (day == 10 ? ":120" : ":20"));
    }
    run("orders", "RUNNING", "01:00", null);
    sweepAt("02:00", "02:15", "02:30");
  }

  @Test
  void aLongRunWarnsOnceAndCanStillPageAsStuck() throws Exception {
    runLong("");
    assertThat(cloud.paging.events).isEmpty();
    assertThat(alerts()).containsExactly("orders RUNNING");
    assertThat(aws.slack)
        .singleElement()
        .asString()
        .contains("longer than usual")
        .doesNotContain("<!here>");

    sweepAt("03:00", "03:15");

    assertThat(cloud.paging.triggers()).hasSize(1);
    assertThat(alerts()).hasSize(2);
    assertThat(aws.slack).hasSize(2).last().asString().contains("far too long", "<!here>");
  }

  @Test
  void aLongRunThatSucceedsHasNoRecovery() throws Exception {
    runLong("");
    cloud.play(run("orders", "SUCCEEDED", "01:00", "02:40"));

    assertThat(aws.slack).singleElement().asString().contains("longer than usual");
  }

  @ParameterizedTest
  @ValueSource(strings = {"warnings: false", "routes: [{kinds: run.stuck, muteUntil: 2027-01-01}]"})
  void aLongRunsWarningCanBeTurnedOff(String setting) throws Exception {
    runLong(setting);

    assertThat(alerts()).isEmpty();
  }

  @Test
  void aStuckRunThatFailsIsANewPageAndOneSuccessEndsBoth() throws Exception {
    getStuck();
    cloud.settings = settings(PAGES);
    cloud.play(run("orders", "TIMEOUT", "01:00", "02:20"));
    assertThat(cloud.paging.open).hasSize(2);

    cloud.play(run("orders", "SUCCEEDED", "03:00", "03:20"));

    assertThat(cloud.paging.open).isEmpty();
  }

  @Test
  void aMissedDeadlineEndsWithASuccessOfAnyArguments() throws Exception {
    cloud.settings = settings(PAGES + "pageAfter: 3\nroutes: [{jobs: daily, deadline: 06:00}]");
    run("daily", "SUCCEEDED", "-21:00", "-20:00");
    sweepAt("05:50", "06:05", "06:20");
    assertPaged("daily: no success by its deadline");

    GlueEvent late = run("daily", "SUCCEEDED", "07:00", "08:00");
    cloud.runs.get(late.runId()).putObject("Arguments").put("--day", "2");
    cloud.play(late);

    assertRecovered("Recovered: daily has succeeded", "It had missed its deadline");
  }

  @Test
  void aCrawlersPageIsNotEndedByAJobOfItsName() throws Exception {
    cloud.settings = settings(PAGES);
    aws.pipelines.crawlers.put("raw", Samples.JSON.createObjectNode().put("Name", "raw"));
    cloud.play(GlueEvent.ofCrawler(ACCOUNT, REGION, at("01:00"), "raw", "FAILED", Cloud.DENIED));
    cloud.play(run("raw", "SUCCEEDED", "02:00", "02:10"));
    assertPaged("crawler raw: ");

    cloud.play(GlueEvent.ofCrawler(ACCOUNT, REGION, at("03:00"), "raw", "SUCCEEDED", ""));

    assertRecovered("Recovered: crawler raw has succeeded", "It had failed with");
    assertThat(aws.slack).last().asString().contains("Open the crawler");
  }
}
