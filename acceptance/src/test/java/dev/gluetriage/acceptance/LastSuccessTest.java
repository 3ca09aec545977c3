package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.aws.LambdaEvents;
import dev.gluetriage.cli.Cli;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.collect.Collector;
import dev.gluetriage.collect.ReplyListener;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.parts.ReadScope;
import dev.gluetriage.rooterror.RunErrors;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.SuccessStore;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.TimeBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Successes, edits and failures of one job, over HTTP. */
class LastSuccessTest extends CloudTest {
  private static final String SAMPLE = "script-edited-since-success";
  private static final String JOB = "refund-totals";
  private static final String EDITED = "line 12, where it failed, was edited";
  private static final String SECRET = "Tr0ub4dor-example";
  private static final long HOUR = 3_600;
  private static final long DAY = 24 * HOUR;

  private String broken;
  private String working;

  @BeforeEach
  void serveTheJobAsItWorked() throws IOException {
    aws.serve(Samples.path(SAMPLE));
    aws.resetTable();
    aws.faults.remove("glue:GetJob");
    broken = Files.readString(Samples.path(SAMPLE).resolve("script.py"));
    working = broken.replace("net_amount", "amount");
    save(working, -DAY);
    edit("--currency", "EUR", -DAY);
  }

  @Test
  void aFailureSaysWhatWasEditedAndThePolicyAllowsEveryCall() throws Exception {
    configure("slackSecret: slack");
    succeed("a", -HOUR);
    save(broken, -1_800);
    edit("--currency", "GBP", -1_800);

    assertThat(fail(73))
        .contains("Since the last success: " + EDITED + "; default --currency EUR → GBP.")
        .doesNotContain("definition was edited", "Not read: The job");
    Deployment deployment = new Deployment(cloud.settings, scratch.resolve("cdk.out"));
    assertThat(writes()).hasSize(1);
    assertThat(aws.calls)
        .filteredOn(call -> !call.action().equals(StandIn.SLACK))
        .allMatch(call -> deployment.allows(call.action(), call.resource()));
  }

  @Test
  void anUnchangedJobIsWrittenOnceADayAndKeptForOverAYear() throws Exception {
    succeed("a", 0);
    succeed("a", 0);
    save(working, HOUR);
    edit("--currency", "EUR", HOUR);
    succeed("b", 2 * HOUR);
    assertThat(writes()).hasSize(1);

    succeed("c", DAY);
    assertThat(writes()).hasSize(2);
    assertThat(writes().get(1).at("/expires/N").asLong())
        .isGreaterThan(aws.now.plus(Duration.ofDays(366)).getEpochSecond());
    assertThat(fail(DAY + HOUR)).contains("same script").doesNotContain("earlier success");
  }

  @Test
  void aLateEventForAnOlderSuccessChangesNothing() throws Exception {
    succeed("new", -HOUR);
    save(broken, -1_800);
    succeed("old", -2 * HOUR);
    succeed("new", -HOUR);

    assertThat(writes()).hasSize(1);
    assertThat(fail(73)).contains(EDITED).doesNotContain("earlier success");
  }

  @Test
  void aScriptSavedDuringTheSuccessIsNotWhatSucceeded() throws Exception {
    succeed("a", -3 * HOUR);
    save(broken, -HOUR - 30);
    succeed("b", -HOUR);

    assertThat(writes().toString()).doesNotContain("net_amount");
    assertThat(fail(73)).contains(EDITED + " (compared with an earlier success, on 2026-11-30)");
  }

  @Test
  void aDefinitionEditedDuringTheSuccessVouchesForNoScript() throws Exception {
    edit("--currency", "GBP", -30);
    succeed("a", 0);

    assertThat(writes()).isEmpty();
  }

  @Test
  void aScriptTooLargeForAnItemLeavesTheDefinition() throws Exception {
    save(working + "# é\n".repeat(90_000), -DAY);
    succeed("a", -HOUR);
    edit("--currency", "GBP", -1_800);

    assertThat(cloud.log).noneMatch(line -> line.contains("not remembered"));
    assertThat(fail(73)).contains("default --currency EUR → GBP").doesNotContain("same script");
  }

  @Test
  void noSecretIsStoredAndOneThatChangesLeavesNoTrace() throws Exception {
    edit("--db_password", SECRET, -DAY);
    save(working + "notify('" + SECRET + "')\n", -DAY);
    succeed("a", -3 * HOUR);
    edit("--db_password", "another-" + HOUR, -2 * HOUR);
    save(working + "notify('another-" + HOUR + "')\n", -2 * HOUR);
    succeed("b", -HOUR);

    assertThat(writes()).hasSize(1);
    assertThat(writes().toString()).contains("notify('[redacted]')").doesNotContain(SECRET);
  }

  @Test
  void stricterSettingsApplyToWhatIsAlreadyStored() throws Exception {
    save(working + "notify('ACME-4711')\n", -DAY);
    succeed("a", -5 * HOUR);
    assertThat(writes().toString()).contains("ACME-4711");

    configure("redact: ['ACME-\\d+']");
    aws.faults.put("s3:GetObject", call -> Reply.s3Error(403, "AccessDenied"));
    succeed("b", -4 * HOUR);
    assertThat(writes().get(1).toString()).contains("notify(").doesNotContain("ACME-4711");

    configure("quoteLogs: false");
    succeed("c", -3 * HOUR);
    assertThat(writes().get(2).toString()).contains("EUR").doesNotContain("notify(");
  }

  @Test
  void nothingIsStoredWhileSecretsOrSettingsAreUnknown() throws Exception {
    cloud.settings = Settings.UNREADABLE;
    succeed("a", -2 * HOUR);
    cloud.settings = Settings.DEFAULTS;
    aws.faults.put("glue:GetJobRun", call -> Reply.awsError("AccessDeniedException"));
    succeed("b", -HOUR);

    assertThat(writes()).isEmpty();
    assertThat(cloud.log).filteredOn(line -> line.contains("not remembered")).hasSize(2);
  }

  @Test
  void aTableThatRefusesOnlyThisItemCostsNoAlertAndNoRecovery() throws Exception {
    for (String action : List.of("dynamodb:GetItem", "dynamodb:PutItem")) {
      aws.faults.put(
          action,
          call ->
              call.body().toString().contains("success#job#")
                  ? Reply.awsError("AccessDeniedException")
                  : null);
    }
    assertThat(fail(73)).contains("Not read: The job as at its last success: access was denied");
    succeed("a", HOUR);

    assertThat(channel()).hasSize(2).last().asString().startsWith("Recovered");
    assertThat(cloud.log).anyMatch(line -> line.contains("not remembered"));
    assertThat(cloud.log).noneMatch(line -> line.contains("without the table"));
    assertThat(aws.queues.in(FakeQueues.RETRIES)).isEmpty();
  }

  @Test
  void theAlertDoesNotWaitForAReadThatHangs() throws IOException {
    aws.faults.clear();
    aws.faults.put("dynamodb:GetItem", call -> Reply.hang());
    // An hour has gone by and two days are left: past this part's share, but no other's.
    TimeBudget budget =
        new TimeBudget(
            System.nanoTime() - Duration.ofHours(1).toNanos(), Duration.ofHours(49).toNanos());
    SuccessStore store = new SuccessStore(new DynamoStore(aws.clients(), StandIn.TABLE));
    Evidence evidence =
        new Collector(
                Accounts.only(aws.clients()), LateLogs.NONE, RunErrors::limit, ReplyListener.NONE)
            .open(LambdaEvents.glueEvent(aws.event), store::read)
            .read(ReadScope.EVERYTHING, budget);

    assertThat(evidence.streams()).isNotEmpty();
    assertThat(evidence.gaps())
        .extracting(Gap::text)
        .containsExactly("The job as at its last success: there was no answer in time.");
  }

  @Test
  void theRecoveryIsSentBeforeTheScriptIsRead() throws Exception {
    fail(73);
    aws.calls.clear();
    succeed("a", HOUR);

    assertThat(aws.calls)
        .extracting(StandIn.Call::action)
        .containsSubsequence(StandIn.SLACK, "s3:GetObject");
    assertThat(aws.count("s3:GetObject")).isEqualTo(1);
  }

  @Test
  void aJobOfTheSameNameInAnotherAccountIsAnotherJob() throws Exception {
    GlueEvent own = success(JOB, "a", -HOUR);
    cloud.play(
        new GlueEvent("444455556666", own.region(), own.time(), JOB, own.runId(), own.state(), ""));
    save(broken, -1_800);

    assertThat(writes()).hasSize(1);
    assertThat(fail(73)).doesNotContain(EDITED);
  }

  @Test
  void theCommandLineReadsTheDeployedTableAndCaptureSavesIt() throws Exception {
    aws.faults.clear();
    aws.serve(Samples.path(SAMPLE));
    aws.s3.lastModified = Instant.EPOCH;
    SeededSuccess.load(Samples.path(SAMPLE), aws);
    aws.faults.put(
        "cloudformation:DescribeStacks", call -> FakeAccount.error(400, "ValidationError"));
    assertThat(live("diagnose", "--job", JOB).out())
        .contains("the job's definition was edited")
        .doesNotContain(EDITED, "Not read");

    aws.faults.clear();

    Path saved = scratch.resolve("saved");
    assertThat(live("capture", "--job", JOB, saved).out()).contains("replays to the same");
    assertThat(Cli.run("replay", "--format", "json", saved).json().get("changes").toString())
        .contains(EDITED)
        .isEqualTo(
            Cli.run("replay", "--format", "json", Samples.path(SAMPLE))
                .json()
                .get("changes")
                .toString());
    assertThat(Cli.run("replay", "--format", "html", saved).out())
        .containsPattern("\"removed\">- 12 .*&quot;amount")
        .containsPattern("\"added\">\\+ 12 .*&quot;net_amount");
  }

  private Cli live(Object... args) {
    return Cli.run(
        Map.of("AWS_ENDPOINT_URL", aws.address().toString(), "AWS_REGION", "us-east-1"), args);
  }

  private void save(String script, long second) {
    String location = aws.job.at("/Command/ScriptLocation").asText();
    aws.s3.objects.put(location.substring("s3://".length()), script.getBytes(UTF_8));
    aws.s3.lastModified = Cloud.START.plusSeconds(second);
  }

  private void edit(String argument, String value, long second) {
    aws.job.put("LastModifiedOn", Cloud.START.getEpochSecond() + second);
    aws.job.withObject("DefaultArguments").put(argument, value);
  }

  private void succeed(String run, long second) throws InterruptedException {
    cloud.play(success(JOB, run, second));
  }

  /** The sample's run, ending at this second. Returns the alert's text. */
  private String fail(long second) throws InterruptedException {
    cloud.play(cloud.run(JOB, aws.runId(), "FAILED", aws.run.get("ErrorMessage").asText(), second));
    assertThat(aws.sns).hasSize(1);
    return aws.sns.get(0).get("Message").asText();
  }

  private List<JsonNode> writes() {
    return List.copyOf(aws.calls).stream()
        .map(call -> call.body().path("Item"))
        .filter(item -> item.at("/id/S").asText().startsWith("success#"))
        .toList();
  }
}
