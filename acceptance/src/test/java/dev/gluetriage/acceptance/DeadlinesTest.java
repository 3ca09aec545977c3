package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Deadlines, from the sweep to their recovery. */
class DeadlinesTest extends SweptCloud {
  private static final String BY_SIX = "routes: [{jobs: 'daily-*', deadline: 06:00}]";

  @Test
  void aMissedDeadlineHasOneAlertWhichTheNextSuccessEnds() throws Exception {
    cloud.settings = settings("routes: [{jobs: 'daily-*', deadline: 07:00 Europe/Paris}]");
    run("daily-late", "SUCCEEDED", "-21:00", "-20:00");
    run("daily-fine", "SUCCEEDED", "03:00", "04:00");
    run("daily-just-in", "SUCCEEDED", "03:00", "06:03");
    run("other", "SUCCEEDED", "-21:00", "-20:00");

    sweepAt("05:50");
    assertThat(alerts()).isEmpty();
    sweepAt("06:05", "06:20");
    assertThat(alerts()).containsExactly("daily-late MISSED");
    assertThat(aws.sns.get(0).toString()).contains("No run had succeeded by", "06:00");

    cloud.play(run("daily-late", "SUCCEEDED", "07:00", "08:00"));
    assertThat(recoveries()).singleElement().asString().contains("daily-late");

    run("daily-fine", "SUCCEEDED", "27:00", "28:00");
    run("daily-just-in", "SUCCEEDED", "27:00", "28:00");
    sweepAt("30:05");
    assertThat(alerts())
        .as("the late success was yesterday's")
        .containsExactly("daily-late MISSED", "daily-late MISSED");
  }

  @Test
  void anIntervalWithNoSuccessIsMissed() throws Exception {
    cloud.settings = settings("routes: [{jobs: feed, deadline: every 2 hours}]");
    run("feed", "SUCCEEDED", "03:50", "04:10");
    sweepAt("05:50", "06:05", "07:50");
    assertThat(alerts()).isEmpty();

    sweepAt("08:05", "08:20");
    assertThat(alerts()).containsExactly("feed MISSED");
  }

  @Test
  void aRunThatWasStillGoingEndsTheIncidentItself() throws Exception {
    cloud.settings = settings(BY_SIX);
    run("daily-slow", "RUNNING", "05:00", null);
    sweepAt("05:50", "06:05");
    cloud.play(run("daily-slow", "SUCCEEDED", "05:00", "06:30"));

    assertThat(alerts()).containsExactly("daily-slow MISSED");
    assertThat(recoveries()).hasSize(1);
  }

  @Test
  void aDeadlineThatPassedBeforeItWasDeployedIsNotMissed() throws Exception {
    run("daily-a", "STOPPED", "01:00", "01:10");
    sweepAt("05:50");
    cloud.settings = settings(BY_SIX);
    sweepAt("06:05", "06:20");
    assertThat(alerts()).isEmpty();

    cloud.settings = settings("routes: [{jobs: x}, {jobs: ['daily-*', 'y*'], deadline: 6am}]");
    sweepAt("30:05");
    assertThat(alerts()).as("after an edit").containsExactly("daily-a MISSED");
  }

  @Test
  void aLateSweepReportsOnlyTheLatestDeadlineOfItsDays() throws Exception {
    cloud.settings = settings("routes: [{jobs: a, deadline: 06:00 Tue-Wed}]");
    run("a", "STOPPED", "01:00", "01:10");

    sweepAt("05:50", "90:00", "102:05");

    assertThat(alerts()).containsExactly("a MISSED");
    assertThat(aws.sns.get(0).toString()).contains("by 2026-12-02 at 06:00");
  }

  @Test
  void aNewJobAndAStreamMissNothing() throws Exception {
    cloud.settings = settings(BY_SIX);
    for (String job : new String[] {"daily-new", "daily-stream", "daily-old"}) {
      run(job, "STOPPED", "01:00", "01:10");
    }
    aws.faults.put(
        "glue:GetJob",
        call ->
            Reply.ok(
                "{\"Job\":{\"CreatedOn\":%d,\"Command\":{\"Name\":\"%s\"}}}"
                    .formatted(
                        second(call.resource().endsWith("new") ? "00:30" : "-9:00"),
                        call.resource().endsWith("stream") ? "gluestreaming" : "glueetl")));

    sweepAt("05:50", "06:05");

    assertThat(alerts()).containsExactly("daily-old MISSED");
  }

  @ParameterizedTest
  @ValueSource(strings = {"glue:GetJobRuns", "glue:GetJob", "glue:GetTags"})
  void whatGlueWouldNotTellIsJudgedOnceItDoes(String action) throws Exception {
    cloud.settings = settings("routes: [{tags: {tier: gold}, deadline: 06:00}]");
    aws.tags.put("tier", "gold");
    run("late", "STOPPED", "01:00", "01:10");
    run("fine", "SUCCEEDED", "01:00", "01:10");
    sweepAt("05:50");

    Function<StandIn.Call, Reply> usual = aws.faults.getOrDefault(action, call -> null);
    aws.faults.put(action, call -> Reply.awsError("ThrottlingException"));
    sweepAt("06:05");
    assertThat(alerts()).isEmpty();

    aws.faults.put(action, usual);
    sweepAt("06:20", "06:35");
    assertThat(alerts()).containsExactly("late MISSED");
  }

  @Test
  void theFirstRouteWithADeadlineGivesItWhateverOthersTake() throws Exception {
    cloud.settings =
        settings(
            """
            routes:
              - {jobs: '*', kinds: memory.*, mention: here}
              - {jobs: routed, slackChannel: finance}
              - {jobs: exempt, deadline: none}
              - {jobs: later, deadline: 09:00}
              - {accounts: 444455556666, deadline: 05:55}
              - {tags: {tier: gold}, deadline: 06:00}
            """);
    for (String job : new String[] {"routed", "exempt", "later", "untagged"}) {
      run(job, "STOPPED", "01:00", "01:10");
    }
    aws.faults.put(
        "glue:GetTags",
        call ->
            Reply.ok(
                call.resource().endsWith("untagged") ? "{}" : "{\"Tags\":{\"tier\":\"gold\"}}"));

    sweepAt("05:50", "06:05");
    assertThat(alerts()).containsExactly("routed MISSED");
    sweepAt("09:05");
    assertThat(alerts()).containsExactly("routed MISSED", "later MISSED");
  }

  @Test
  void aJobThatIsNamedAndGoneHasMissedIt() throws Exception {
    cloud.settings = settings("routes: [{jobs: [orders, 'daily-*'], deadline: 06:00}]");
    run("orders", "STOPPED", "01:00", "01:10");
    run("daily-retired", "STOPPED", "01:00", "01:10");
    sweepAt("05:50");
    cloud.runs.clear();
    aws.faults.put("glue:GetJobRuns", call -> Reply.awsError("EntityNotFoundException"));

    sweepAt("06:05", "06:20");

    assertThat(alerts()).containsExactly("orders MISSED");
  }
}
