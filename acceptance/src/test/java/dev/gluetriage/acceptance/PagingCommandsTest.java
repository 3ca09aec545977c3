package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.deliver.Variables;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.stack.OutputNames;
import dev.gluetriage.support.Json;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code doctor}, {@code test-alert} and {@code replay}, for PagerDuty and Teams. */
class PagingCommandsTest extends CloudTest {
  private static final String PAGES = "pagerDutySecret: pd\nteamsSecret: teams\n";
  private static final Path FAILED = Samples.path("invalid-role");
  private static final String WRONG_KEY = "00001111222233334444555566667777";

  @BeforeEach
  void deploy() {
    aws.account.stackOutputs.put(OutputNames.FUNCTION, "responder");
    aws.account.stackOutputs.put(OutputNames.RULE, "rule");
    aws.faults.put(
        "lambda:InvokeFunction",
        call ->
            Reply.ok(
                Json.text(
                    cloud
                        .function()
                        .dispatch(call.body(), TimeBudget.of(Duration.ofMinutes(10))))));
  }

  private Cli cli(Object... args) {
    return Cli.run(
        Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"), args);
  }

  private Cli send(Object... recordings) {
    return Cli.run(
        Map.of(
            "TEAMS_WEBHOOK_URL",
            cloud.paging.secrets.get("teams"),
            "PAGERDUTY_ROUTING_KEY",
            cloud.paging.secrets.get("pd"),
            Variables.PAGERDUTY_API,
            cloud.paging.eventsApi().toString()),
        Stream.concat(Stream.of("replay", "--send"), Stream.of(recordings)).toArray());
  }

  private static String said(Cli result) {
    return (result.out() + result.err()).replaceAll("\\s+", " ");
  }

  @Test
  void testAlertTriesEachOnceAndWakesNoOne() throws IOException {
    configure(
        PAGES
            + "warningsTo: {teamsSecret: teams2}\nroutes: [{jobs: a, also: [{pagerDutySecret: pd2}]}]");

    Cli result = cli("test-alert");

    assertThat(result.status()).as(said(result)).isZero();
    assertThat(said(result))
        .contains("Sent to PagerDuty: the key in secret pd2 No one was paged", "Sent to Teams");
    assertThat(cloud.paging.events).hasSize(2);
    assertThat(cloud.paging.triggers()).isEmpty();
    assertThat(cloud.paging.flows).containsExactlyInAnyOrder("main", "second");
    assertThat(cloud.paging.texts()).allMatch(text -> text.contains("TEST, no action needed"));
  }

  @Test
  void doctorPostsNothingAndLeavesAnOpenPageOpen() throws Exception {
    configure(PAGES);
    cloud.play(failure("orders", "a", Cloud.DENIED, 0));

    assertThat(said(cli("doctor")))
        .contains(
            "ok PagerDuty, the key in secret pd:", "unchecked Teams, the address in secret teams:")
        .doesNotContain(FakePaging.KEY, FakePaging.SIGNATURE);

    assertThat(cloud.paging.triggers()).hasSize(1);
    assertThat(cloud.paging.open).hasSize(1);
    assertThat(cloud.paging.cards).hasSize(1);
  }

  @Test
  void doctorKnowsThatADeadlineAppliesBehindAnEarlierRoute() throws IOException {
    configure(
        "routes: [{jobs: '*'}, {jobs: 'ord*', deadline: 06:00}, {jobs: 'typo*', deadline: 06:00}]");
    success("orders", "a", 0);
    aws.faults.put("glue:GetJobs", call -> Reply.ok("{\"Jobs\":[{\"Name\":\"orders\"}]}"));

    assertThat(said(cli("doctor")))
        .contains(
            "note Route 2 (jobs: ord*): No job's alerts use this route, but its deadline applies")
        .contains("PROBLEM Route 3 (jobs: typo*): It matches no job.")
        .doesNotContain("never reached");
  }

  @Test
  void doctorListsAJobUnderEachRouteThatItTakes() throws IOException {
    configure("routes: [{jobs: '*', continue: true}, {jobs: 'ord*'}]");
    success("orders", "a", 0);
    aws.faults.put("glue:GetJobs", call -> Reply.ok("{\"Jobs\":[{\"Name\":\"orders\"}]}"));

    assertThat(said(cli("doctor")))
        .contains(
            "also take the next route that matches. 1 job: orders Route 2",
            "topic. 1 job: orders The default route")
        .doesNotContain("some kinds", "never reached");
  }

  @Test
  void doctorNamesEveryMistakeInAFileThatTheFunctionCouldNotRead() throws IOException {
    cloud.settings = Settings.UNREADABLE;
    cloud.settingsFile =
        Files.writeString(scratch.resolve("s.yaml"), "severity: loud\npageAfter: 0");

    assertThat(said(cli("doctor")))
        .contains(" glue-triage.yaml:1: severity must", " glue-triage.yaml:2: pageAfter must");
  }

  /** Both stand-ins quote what they refuse. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %s                | refused the integration key | HTTP 401
          {"key": "%s"      | exactly one integration key | exactly one https address
          ["%1$s", "%1$s"]  | exactly one integration key | exactly one https address
          """)
  void aRefusedSecretIsNeverShownOrStored(String form, String ofKey, String ofAddress)
      throws Exception {
    configure(PAGES);
    Map<String, String> sound = Map.copyOf(cloud.paging.secrets);
    cloud.paging.secrets.put("pd", form.formatted(WRONG_KEY));
    cloud.paging.secrets.put("teams", form.formatted(cloud.paging.webhook("main") + "Expired"));

    Cli test = cli("test-alert");
    Cli doctor = cli("doctor", "--format", "json");
    cloud.emit(failure("orders", "a", Cloud.DENIED, 0), 0);
    cloud.runUntil(Cloud.START.plusSeconds(20));
    cloud.paging.secrets.putAll(sound);
    cloud.settle();

    assertThat(test.status()).isOne();
    assertThat(List.of(said(test), cloud.log.toString()))
        .allSatisfy(text -> assertThat(text).contains(ofKey, ofAddress));
    assertThat(said(doctor)).contains(ofKey);
    assertThat(cloud.paging.open).as("once the secret is mended").hasSize(1);
    assertThat(cloud.paging.cards).hasSize(1);
    assertThat(aws.count("dynamodb:PutItem")).isPositive();
    assertThat(
            List.of(
                said(test), said(doctor), cloud.log.toString(), List.copyOf(aws.calls).toString()))
        .allSatisfy(
            text ->
                assertThat(text).doesNotContain(WRONG_KEY, FakePaging.KEY, FakePaging.SIGNATURE));
  }

  @Test
  void replayPrintsWhatItSendsLessTheKey() {
    Object[] runs = {
      FAILED,
      Samples.path("healthy-run"),
      Samples.path("success-with-failed-write"),
      Samples.path("stuck-run")
    };

    List<JsonNode> pages = printed("pagerduty", runs);
    List<JsonNode> cards = printed("teams", runs);
    assertThat(List.of(cloud.paging.events, cloud.paging.cards)).allMatch(List::isEmpty);
    Cli sent = send(runs);

    assertThat(sent.status()).as(sent.err()).isZero();
    assertThat(pages).extracting(JsonNode::isEmpty).containsExactly(false, true, true, false);
    assertThat(cloud.paging.events)
        .<JsonNode>map(event -> ((ObjectNode) event).without("routing_key"))
        .containsExactly(pages.get(0), pages.get(3));
    assertThat(cloud.paging.cards)
        .containsExactlyInAnyOrder(cards.get(0), cards.get(2), cards.get(3));
  }

  private static List<JsonNode> printed(String format, Object... runs) {
    Cli result =
        Cli.run(Stream.concat(Stream.of("replay", "--format", format), Stream.of(runs)).toArray());
    assertThat(result.err()).isEmpty();
    return result.out().lines().map(Samples::json).toList();
  }

  @Test
  void replayNamesARefusalButNotTheSecret() {
    cloud.paging.secrets.put("pd", WRONG_KEY);
    cloud.paging.secrets.put("teams", cloud.paging.webhook("main") + "Expired");

    Cli result = send(FAILED);

    assertThat(result.status()).isOne();
    assertThat(said(result))
        .contains("not delivered to PagerDuty", "not delivered to Teams")
        .doesNotContain(WRONG_KEY, FakePaging.SIGNATURE);
  }

  @ParameterizedTest
  @CsvSource({
    "success-with-failed-write, a warning about its output in the last 20 hours",
    "success-near-its-limits, this week's warning about its limits",
    "missed-deadline, this run was sent already"
  })
  void replaySaysWhyARepeatIsNotSent(String sample, String why) {
    assertThat(said(send(Samples.path(sample), Samples.path(sample)))).contains(why);
    assertThat(cloud.paging.cards).hasSize(1);
  }
}
