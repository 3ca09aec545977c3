package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.stack.MetricNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged function of a hub, with events from several accounts. */
class HubTest {
  private static final String SPOKE = "444455556666";
  private static final String READER =
      "arn:aws:iam::" + SPOKE + ":role/glue-triage-reader-eu-west-1";
  private static final Pattern READS = Pattern.compile("(?:glue|logs|s3|cloudwatch):.*");
  private static final JsonNode SCHEDULE =
      Samples.json(
          "{\"detail-type\": \"Scheduled Event\", \"account\": \"111122223333\", \"region\": \"us-east-1\"}");

  @TempDir static Path scratch;
  private static Deployment deployment;
  private static StandIn aws;
  private static LambdaRuntime lambda;

  @BeforeAll
  static void deploy() throws IOException {
    Path settings =
        Files.writeString(
            scratch.resolve("glue-triage.yaml"),
            """
        accountName: central
        slackSecret: slack
        accounts:
          - {id: 4444-5555-6666, name: staging, regions: eu-west-1}
          - 012345678901
        routes:
          - {accounts: 012345678901, snsFormat: json}
        """);
    deployment = new Deployment(Settings.read(settings), scratch.resolve("cdk.out"));
    aws = new StandIn();
    lambda = new LambdaRuntime(deployment, aws.address(), scratch.resolve("lambda.log"));
  }

  @AfterAll
  static void stop() {
    lambda.close();
    aws.close();
  }

  @BeforeEach
  void serve() throws IOException {
    aws.serve(Samples.path("disk-full-in-spill"));
    aws.calls.clear();
    aws.keys.clear();
    aws.faults.clear();
    aws.metrics.alarming.clear();
  }

  @Test
  void eachAccountsRunIsReadOnlyAsThatAccountAndNamed() throws Exception {
    for (List<String> from :
        List.of(
            List.of(SPOKE, "eu-west-1", "staging", FakeAccount.keyFor(READER)),
            List.of("111122223333", "us-east-1", "central", "test"),
            List.of(
                "111122223333",
                "eu-west-1",
                "central",
                FakeAccount.keyFor(READER.replace(SPOKE, "111122223333"))),
            List.of(
                "012345678901",
                "eu-west-1",
                "012345678901",
                FakeAccount.keyFor(READER.replace(SPOKE, "012345678901"))))) {
      serve();
      invoke(from.get(0), from.get(1));

      assertThat(aws.slack.get(0).get("text").asText())
          .isEqualTo("🔴 " + from.get(2) + " / ledger-sort: a worker's disk filled up");
      assertThat(aws.sns.get(0).at("/MessageAttributes/account/StringValue").asText())
          .isEqualTo(from.get(0));
      assertThat(aws.sns.get(0).get("Message").asText().startsWith("{"))
          .as("the route by account")
          .isEqualTo(from.get(0).startsWith("0"));
      assertThat(signers(true)).containsOnly(from.get(3) + " " + from.get(1));
      assertThat(signers(false)).containsOnly("test us-east-1");
      assertThat(aws.calls)
          .filteredOn(call -> call.action().equals("sts:AssumeRole"))
          .allMatch(call -> deployment.allows(call.action(), call.resource()));
    }
    assertThat(deployment.allows("sts:AssumeRole", READER.replace(SPOKE, "999999999999")))
        .isFalse();
    assertThat(deployment.allows("sts:AssumeRole", "arn:aws:iam::" + SPOKE + ":role/admin"))
        .isFalse();
  }

  @Test
  void aRoleThatCannotBeAssumedCostsTheDiagnosisButNotTheAlert() throws Exception {
    aws.faults.put("sts:AssumeRole", call -> FakeAccount.error(403, "AccessDenied"));
    invoke(SPOKE, "ap-south-1");
    assertThat(aws.sns.get(0).get("Message").asText())
        .contains(
            "staging / ledger-sort",
            "the role glue-triage-reader-ap-south-1 in "
                + SPOKE
                + " could not be assumed, as access was denied");
    assertThat(signers(true)).isEmpty();
  }

  @Test
  void anAccountThatIsNotListedIsRefused() throws Exception {
    invoke("999999999999", "us-east-1");
    assertThat(aws.calls).isEmpty();
    assertThat(lambda.log()).contains("its account is not listed");
  }

  @Test
  void aRecoveryNamesItsAccountAndEndsNoOtherAccountsIncident() throws Exception {
    invoke(SPOKE, "eu-west-1");
    aws.event.withObject("detail").put("state", "SUCCEEDED");
    aws.job.remove("DefaultArguments");
    aws.run.put("StartedOn", aws.run.get("StartedOn").asLong() + 3_600);
    invoke("111122223333", "us-east-1");
    assertThat(aws.slack).hasSize(1);
    invoke(SPOKE, "eu-west-1");
    assertThat(aws.slack.get(1).get("text").asText())
        .startsWith("Recovered: staging / ledger-sort has succeeded");
  }

  @Test
  void theSweepReadsEachListedSpokeAsItself() throws Exception {
    try (LambdaRuntime sweeper =
        new LambdaRuntime(deployment.sweeper(), aws.address(), scratch.resolve("sweeper.log"))) {
      sweep(sweeper);
    }
    assertThat(signers(true))
        .containsOnly(
            "test us-east-1",
            FakeAccount.keyFor(READER) + " eu-west-1",
            FakeAccount.keyFor("arn:aws:iam::012345678901:role/glue-triage-reader-us-east-1")
                + " us-east-1");
  }

  @Test
  void theSweepReportsASpokeWhoseEventsAreStuck() throws Exception {
    sweep(lambda);
    assertThat(lambda.log()).doesNotContain(MetricNames.SPOKES_BLOCKED);

    aws.metrics.alarming.add(Spokes.QUEUE_ALARM);
    sweep(lambda);

    assertThat(lambda.log().lines())
        .anyMatch(line -> line.contains(MetricNames.SPOKES_BLOCKED) && line.contains(SPOKE));
  }

  @Test
  void anOrganizationsAccountIsSweptOnceItHasSentAnEvent() throws Exception {
    Path settings =
        Files.writeString(scratch.resolve("organization.yaml"), "organization: o-a1b2c3d4e5");
    Deployment hub = new Deployment(Settings.read(settings), scratch.resolve("organization"));

    LocalFunction function = new LocalFunction(hub, Map.of(), aws);
    function.invoke(aws.event.put("account", SPOKE).put("region", "eu-west-1"));
    aws.keys.clear();
    function.invoke(SCHEDULE);

    assertThat(aws.keys)
        .contains(Map.entry("glue:ListJobs", FakeAccount.keyFor(READER) + " eu-west-1"));
  }

  private static void sweep(LambdaRuntime function) throws Exception {
    assertThat(function.invoke(SCHEDULE).path()).endsWith("/response");
  }

  private static void invoke(String account, String region) throws Exception {
    assertThat(lambda.invoke(aws.event.put("account", account).put("region", region)).path())
        .as(lambda.log())
        .endsWith("/response");
  }

  private static List<String> signers(boolean ofReads) {
    return List.copyOf(aws.keys).stream()
        .filter(call -> READS.matcher(call.getKey()).matches() == ofReads)
        .map(Map.Entry::getValue)
        .toList();
  }
}
