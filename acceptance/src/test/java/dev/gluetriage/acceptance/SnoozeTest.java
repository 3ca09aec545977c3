package dev.gluetriage.acceptance;

import static dev.gluetriage.cli.Cli.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.evidence.GlueEvent;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SnoozeTest extends DeployedTableTest {
  private boolean alerts(GlueEvent event) {
    heard(event);
    return !aws.sns.isEmpty() || !aws.slack.isEmpty();
  }

  private JsonNode listed() {
    return cli("snooze", "--format", "json").json().get("snoozes");
  }

  @Test
  void itSilencesOneJobUntilItEndsAndLosesNothing() {
    ran("orders", "SUCCEEDED");
    assertThat(said("snooze")).contains("Nothing is snoozed.");
    assertThat(
            said(
                "snooze",
                "orders",
                "--for",
                "4h",
                "--reason",
                "vendor\ndown, password=hunter2hunter2"))
        .contains("orders in 111122223333 us-east-1: snoozed until", "by ana (vendor down,")
        .doesNotContain("hunter2");

    GlueEvent held = ran("orders", "FAILED");
    assertThat(alerts(held)).isFalse();
    assertThat(alerts(ran("orders-eu", "FAILED"))).isTrue();
    assertThat(alerts(in(SPOKE, "us-east-1", ran("orders", "FAILED")))).isTrue();
    assertThat(alerts(crawled("orders", "FAILED"))).isTrue();

    assertThat(said("snooze")).contains("Held back 1 alert of orders", "NOT fixed", held.runId());
    assertThat(said("digest")).containsOnlyOnce("A snooze held back 1 alert. Snoozed until");

    aws.now = aws.now.plus(Duration.ofHours(4));
    assertThat(alerts(ran("orders", "FAILED"))).isTrue();
    assertThat(listed().at("/0/heldBack/0/alerts").asInt()).isOne();
  }

  @Test
  void aDismissedInputIsNeitherBrokenNorRecovered() {
    for (String table : List.of("stores", "items")) {
      GlueEvent failure = ran("orders", "FAILED");
      cloud.runs.get(failure.runId()).putObject("Arguments").put("--table", table);
      heard(failure);
    }

    assertThat(cli("snooze", "orders", "--dismiss", "").err()).contains("empty value");
    said("snooze", "orders", "--dismiss", "stores");
    assertThat(said("digest")).contains("1 broken");

    said("snooze", "orders", "--dismiss");
    assertThat(said("digest")).doesNotContain("1 broken", "1 recovered");
  }

  @Test
  void aRecoveryStillGoesOut() {
    heard(ran("orders", "FAILED"));
    said("snooze", "orders", "--for", "1d");
    heard(ran("orders", "SUCCEEDED"));
    assertThat(channel()).singleElement().asString().startsWith("Recovered");
  }

  @Test
  void liftingEndsItAtOnceAndSaysWhatStillCoversTheJob() {
    ran("orders", "SUCCEEDED");
    ran("orders-eu", "SUCCEEDED");
    ran("billing", "SUCCEEDED");
    assertThat(said("snooze", "orders*", "--for", "2 days"))
        .contains("It covers orders, orders-eu.");
    assertRefused(cli("snooze", "orders", "--lift"), "still covered by the snooze of 'orders*'");
    said("snooze", "orders", "--for", "1h");
    assertThat(alerts(ran("billing", "FAILED"))).isTrue();
    assertThat(alerts(crawled("orders-raw", "FAILED"))).isFalse();

    user = "ben";
    assertThat(said("snooze", "orders", "--lift"))
        .contains("by ben, snoozed by ana", "still covered");
    assertThat(alerts(ran("orders", "FAILED"))).isFalse();
    assertThat(said("snooze", "*", "--lift")).contains("orders* in").doesNotContain("still");
    assertThat(alerts(ran("orders", "FAILED"))).isTrue();
    assertThat(listed().findValuesAsText("lasting")).containsExactly("false", "false");
  }

  @Test
  void aNameThatSeveralAccountsHaveMustBeNarrowed() throws IOException {
    configure("accountName: prod\naccounts: [{id: " + SPOKE + ", name: dev}]");
    heard(in(SPOKE, "us-east-1", ran("orders", "SUCCEEDED")));
    heard(in(SPOKE, "eu-west-1", ran("orders", "SUCCEEDED")));

    assertRefused(
        cli("snooze", "orders", "--for", "4h"),
        "prod (111122223333) us-east-1",
        "dev (444455556666) eu-west-1");
    assertRefused(cli("snooze", "orders", "--for", "4h", "--account", "dev"), "--job-region");
    assertRefused(cli("snooze", "orders", "--for", "4h", "--account", "qa"), "12 digits");
    said("snooze", "orders", "--for", "4h", "--account", "Dev", "--job-region", "eu-west-1");

    assertThat(alerts(in(SPOKE, "eu-west-1", ran("orders", "FAILED")))).isFalse();
    assertThat(alerts(in(SPOKE, "us-east-1", ran("orders", "FAILED")))).isTrue();

    said("snooze", "orders", "--for", "4h", "--account", "4444-5555-6666", "--everywhere");
    assertThat(alerts(in(SPOKE, "us-east-1", ran("orders", "FAILED")))).isFalse();
    assertThat(alerts(ran("orders", "FAILED"))).isTrue();
    assertRefused(cli("snooze", "orders", "--lift", "--account", "prod"), "no snooze of its own");
  }

  @Test
  void aCrawlerIsSnoozedApartFromAJobOfItsName() {
    ran("orders", "SUCCEEDED");
    heard(crawled("orders", "SUCCEEDED"));
    heard(crawled("raw", "SUCCEEDED"));
    said("snooze", "orders", "--crawler", "--for", "4h");
    assertThat(said("snooze", "raw", "--for", "4h")).startsWith("crawler raw in");

    assertThat(alerts(crawled("orders", "FAILED"))).isFalse();
    assertThat(alerts(crawled("raw", "FAILED"))).isFalse();
    assertThat(alerts(ran("orders", "FAILED"))).isTrue();
  }

  @Test
  void aSnoozeCanEndAtAGivenTime() {
    ran("orders", "SUCCEEDED");
    String end = LocalDate.now(ZoneOffset.UTC).plusDays(2) + " at 09:00 UTC";
    assertRefused(cli("snooze", "orders", "--until", end, "--for", "4h"), "only one of");
    assertRefused(cli("snooze", "orders", "--until", end, "--lift"), "only one of");
    assertRefused(cli("snooze", "--until", end), "name a job");
    assertThat(listed()).isEmpty();

    assertThat(said("snooze", "orders", "--until", end)).contains("snoozed until " + end);
    assertThat(alerts(ran("orders", "FAILED"))).isFalse();
  }

  @Test
  void aMisspeltNameSnoozesNothingUnlessItIsForced() {
    ran("orders-load", "SUCCEEDED");
    assertRefused(cli("snooze", "orders-laod", "--for", "4h"), "The nearest name is orders-load.");
    assertRefused(cli("snooze", "orders-load"), "for how long");
    assertRefused(cli("snooze", "--for", "4h"), "name a job");
    assertThat(listed()).isEmpty();

    assertThat(said("snooze", "new", "--for", "4h", "--force")).contains("matches no known job");
    assertThat(alerts(ran("new", "FAILED"))).isFalse();
    assertThat(alerts(in(SPOKE, "us-east-1", ran("new", "FAILED")))).isTrue();
  }

  @Test
  void twoPeopleAtOnceBothCountAndEachReplacesOnlyTheirOwn() {
    ran("orders", "SUCCEEDED");
    AtomicInteger puts = new AtomicInteger();
    aws.faults.put(
        "dynamodb:PutItem",
        call -> {
          if (puts.getAndIncrement() == 0) {
            user = "ben";
            said("snooze", "orders", "--for", "8h");
          }
          return null;
        });
    said("snooze", "orders", "--for", "4h", "--reason", "a backfill");
    user = "ana";
    said("snooze", "orders", "--for", "1h");

    assertThat(listed().findValuesAsText("by")).containsExactly("ben", "ana");
    assertThat(listed().findValuesAsText("reason")).containsExactly("", "a backfill");
    aws.now = aws.now.plus(Duration.ofHours(7));
    assertThat(alerts(ran("orders", "FAILED"))).isFalse();
  }

  @Test
  void aTableThatIsDownSnoozesNothingAndTheCommandSaysSo() {
    ran("orders", "SUCCEEDED");
    aws.faults.put("dynamodb:PutItem", call -> Reply.awsError("AccessDeniedException"));
    assertThat(cli("snooze", "orders", "--for", "4h"))
        .isEqualTo(
            new Cli(1, "", "glue-triage: dynamodb:GetItem or PutItem failed: access was denied\n"));
    aws.faults.remove("dynamodb:PutItem");
    said("snooze", "orders", "--for", "4h");

    aws.faults.put("dynamodb:GetItem", call -> Reply.status(500, "{}"));
    assertThat(alerts(ran("orders", "FAILED"))).isTrue();
    assertThat(cli("snooze").status()).isOne();
  }

  @Test
  void aTableThatCannotBeListedIsNotSaidToBeSnoozed() {
    aws.faults.put("dynamodb:Scan", call -> Reply.awsError("ValidationException"));
    assertThat(cli("snooze", "orders", "--for", "4h", "--force").err()).contains("dynamodb:Scan");
    assertThat(aws.count("dynamodb:PutItem")).isZero();
  }
}
