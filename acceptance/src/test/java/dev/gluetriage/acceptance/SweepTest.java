package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.cli.Samples;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.stack.MetricNames;
import dev.gluetriage.store.DocumentStore;
import dev.gluetriage.store.DynamoStore;
import dev.gluetriage.store.IncidentStore;
import dev.gluetriage.store.Keys;
import dev.gluetriage.store.MemoryStore;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stuck runs, errored steps and crawls that sent no event, from the sweep to their recovery. */
class SweepTest extends SweptCloud {
  @Test
  void aStuckRunHasOneAlertWhichItsSuccessEnds() throws InterruptedException {
    usuallyTakes20Minutes("orders");
    run("orders", "RUNNING", "01:00", null);
    run("new", "SUCCEEDED", "00:10", "00:11");
    run("new", "RUNNING", "01:00", null);

    sweepAt("01:45");
    assertThat(aws.count("sqs:SendMessage")).isZero();

    sweepAt("02:00", "02:15");
    assertThat(alerts()).containsExactly("orders RUNNING");
    assertThat(aws.count("sqs:SendMessage")).isOne();
    assertThat(aws.sns.get(0).toString()).contains("usual");

    cloud.play(run("orders", "SUCCEEDED", "01:00", "02:20"));
    assertThat(recoveries()).singleElement().asString().contains("orders");
  }

  @Test
  void aStuckRunThatTheResponderCouldNotConfirmIsQueuedAgain() throws InterruptedException {
    usuallyTakes20Minutes("orders");
    run("orders", "RUNNING", "01:00", null);
    Function<StandIn.Call, Reply> usual =
        aws.faults.put("glue:GetJobRun", call -> Reply.awsError("ThrottlingException"));
    sweepAt("02:00");
    assertThat(alerts()).isEmpty();

    aws.faults.put("glue:GetJobRun", usual);
    sweepAt("02:15", "02:30");

    assertThat(alerts()).containsExactly("orders RUNNING");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | A usual run takes 20 min 0 s",
        "'\"SCRIPT\",\"READING\"' | its progress could not be checked"
      })
  void aStuckRunIsReportedThoughItsDiagnosisCrashes(String before, String words)
      throws InterruptedException {
    usuallyTakes20Minutes("orders");
    GlueEvent stuck = run("orders", "RUNNING", "01:00", null);
    String note = "{\"step\":\"DIAGNOSING\",\"until\":0,\"crashes\":[" + before + "]}";
    DocumentStore table = new MemoryStore();
    table.put("try#" + stuck.alertId(), null, new DocumentStore.Item("dead", note), Instant.MAX);
    cloud.interpose = outside -> new Cloud.Outside(table, outside.sns(), outside.slack());

    sweepAt("02:00", "02:15");

    assertThat(alerts()).containsExactly("orders RUNNING");
    assertThat(aws.sns.get(0).toString()).contains(words, "earlier tr");
  }

  @Test
  void aStreamIsNeverQueuedAsStuck() throws InterruptedException {
    cloud.command = "gluestreaming";
    usuallyTakes20Minutes("clicks");
    run("clicks", "RUNNING", "01:00", null);

    sweepAt("09:00");

    assertThat(aws.count("sqs:SendMessage")).isZero();
  }

  @Test
  void aLostFailureIsFoundBehindManyLaterRuns() throws InterruptedException {
    run("often", "FAILED", "01:00", "01:01");
    for (int minute = 10; minute < 40; minute++) {
      run("often", "STOPPED", "01:" + minute, "01:" + minute);
    }

    sweepAt("02:00");

    assertThat(alerts()).containsExactly("often FAILED");
  }

  @Test
  void aStepWhoseJobWasDeletedHasOneAlertWhichItsNextSuccessEnds() throws InterruptedException {
    ObjectNode graph = workflow(1);
    jobStep(graph, "gone", "ERROR", "01:00").put("Id", Cloud.id("gone"));
    jobStep(graph, "idless", "ERROR", "01:00");
    jobStep(graph, "failed", "FAILED", "01:00");
    jobStep(graph, "before-the-deployment", "ERROR", "-1:00");
    Function<StandIn.Call, Reply> usual =
        aws.faults.put("glue:GetJobRun", call -> Reply.awsError("EntityNotFoundException"));

    sweepAt("01:15");
    aws.faults.put("glue:GetJobRun", usual);
    sweepAt("01:30");
    assertThat(alerts()).containsExactlyInAnyOrder("gone ERROR", "idless ERROR");

    cloud.play(run("gone", "SUCCEEDED", "02:00", "02:10"));
    assertThat(recoveries()).singleElement().asString().contains("gone");
  }

  @Test
  void anErroredRunThatGlueKnowsIsReportedOnceUnderItsOwnId() throws InterruptedException {
    GlueEvent errored = run("orders", "ERROR", "01:00", "01:00");
    jobStep(workflow(1), "orders", "ERROR", "01:00").put("Id", errored.runId());
    aws.faults.put("glue:ListJobs", call -> Reply.ok("{}"));
    sweepAt("01:15");
    assertThat(cloud.onSns()).containsOnlyKeys(errored.runId());

    aws.faults.put("glue:ListJobs", call -> Reply.ok("{\"JobNames\":[\"orders\"]}"));
    sweepAt("01:30");
    assertThat(alerts()).containsExactly("orders ERROR");
  }

  @Test
  void aWorkflowWithNoErroredStepCostsNoGraph() throws InterruptedException {
    jobStep(workflow(0), "orders", "SUCCEEDED", "01:00");

    sweepAt("01:15");

    assertThat(aws.calls)
        .filteredOn(call -> call.action().equals("glue:GetWorkflowRuns"))
        .singleElement()
        .matches(call -> !call.body().get("IncludeGraph").asBoolean());
  }

  @Test
  void aCrawlersErroredStepIsReportedUnlessItsCrawlIs() throws InterruptedException {
    ObjectNode graph = workflow(3);
    for (String name : List.of("gone", "lost", "reported")) {
      graph
          .withArray("Nodes")
          .addObject()
          .put("Type", "CRAWLER")
          .put("Name", name)
          .withObject("CrawlerDetails")
          .withArray("Crawls")
          .addObject()
          .put("State", "ERROR")
          .put("CompletedOn", second("01:01"));
    }
    crawl("lost", "FAILED", "01:00");
    crawl("reported", "FAILED", "01:00");
    cloud.play(crawlEvent("reported", "FAILED", "01:02"));

    sweepAt("01:15", "01:30");

    assertThat(alerts()).containsExactlyInAnyOrder("gone ERROR", "lost FAILED", "reported FAILED");
  }

  @Test
  void aFailedCrawlWithNoEventHasOneAlertWhichItsNextSuccessEnds() throws InterruptedException {
    crawl("lost", "FAILED", "01:00");
    crawl("reported", "FAILED", "01:00");
    cloud.play(crawlEvent("reported", "FAILED", "01:04"));
    crawl("fine", "COMPLETED", "01:00");
    crawl("fine", "STOPPED", "01:10");
    crawl("fine", "FAILED", "-1:00");
    crawl("its-event-may-come", "FAILED", "01:25");

    sweepAt("01:15", "01:30");
    assertThat(alerts()).containsExactly("reported FAILED", "lost FAILED");
    assertThat(aws.sns.get(1).toString()).contains("glue:GetTable");

    crawl("lost", "COMPLETED", "02:00");
    cloud.play(crawlEvent("lost", "SUCCEEDED", "02:00"));
    assertThat(recoveries()).singleElement().asString().contains("lost");
  }

  @Test
  void aCrawlThatWasReportedStaysSoAfterASuccess() throws InterruptedException {
    crawl("raw", "FAILED", "01:00");
    crawl("raw", "COMPLETED", "01:10");
    cloud.play(crawlEvent("raw", "FAILED", "01:01"), crawlEvent("raw", "SUCCEEDED", "01:10"));

    sweepAt("01:30");

    assertThat(alerts()).hasSize(1);
  }

  @Test
  void oneEventDoesNotStandForTwoCrawls() throws InterruptedException {
    crawl("raw", "FAILED", "01:00");
    crawl("raw", "FAILED", "01:03");
    cloud.play(crawlEvent("raw", "FAILED", "01:04"));

    sweepAt("01:30", "01:45");

    assertThat(alerts()).containsExactly("raw FAILED", "raw FAILED");
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 2"})
  void anUpgradeReportsNoCrawlFromBeforeIt(boolean upgraded, int reported)
      throws InterruptedException {
    if (upgraded) {
      new IncidentStore(
              new DynamoStore(aws.clients(), StandIn.TABLE),
              Time.REAL,
              Deadline.in(Duration.ofMinutes(10)))
          .put(Keys.SWEEP, "orders");
    }
    crawl("before", "FAILED", "01:00");
    sweepAt("05:00");
    crawl("after", "FAILED", "05:01");
    sweepAt("05:15");

    assertThat(alerts()).hasSize(reported).endsWith("after FAILED");
  }

  @Test
  void jobsAreSweptWhereCrawlersMayNotBeListed() throws InterruptedException {
    aws.faults.put("glue:ListCrawlers", call -> Reply.awsError("AccessDeniedException"));
    run("orders", "FAILED", "01:00", "01:01");

    sweepAt("01:15");

    assertThat(alerts()).containsExactly("orders FAILED");
    assertThat(cloud.log).anyMatch(line -> line.contains('"' + MetricNames.SWEEP_GAPS + "\":1"));
  }

  @Test
  void withTheTableDownTheSweepFailsAndQueuesNothing() throws InterruptedException {
    cloud.play(run("orders", "FAILED", "01:00", "01:01"));
    aws.faults.put(
        "dynamodb:GetItem",
        call -> call.body().toString().contains("run#") ? Reply.status(500, "{}") : null);

    assertThatThrownBy(() -> sweepAt("01:15")).isInstanceOf(AssertionError.class);

    assertThat(cloud.log).anyMatch(line -> line.contains("The sweep's table"));
    assertThat(aws.queues.in(FakeQueues.RETRIES)).isEmpty();
  }

  /** Long enough ago that a search for recent runs does not reach them. */
  private void usuallyTakes20Minutes(String job) {
    for (int day = 10; day < 13; day++) {
      run(job, "SUCCEEDED", -24 * day + ":00", -24 * day + ":20");
    }
  }

  /** Returns its graph. */
  private ObjectNode workflow(int errored) {
    ObjectNode run = Samples.JSON.createObjectNode().put("Name", "nightly");
    run.put("StartedOn", second("00:30")).put("CompletedOn", second("01:02"));
    run.withObject("Statistics").put("ErroredActions", errored);
    aws.pipelines.workflowRuns.add(run);
    return run.withObject("Graph");
  }

  private static ObjectNode jobStep(ObjectNode graph, String job, String state, String end) {
    ObjectNode node = graph.withArray("Nodes").addObject().put("Type", "JOB").put("Name", job);
    ObjectNode run = node.withObject("JobDetails").withArray("JobRuns").addObject();
    return run.put("JobRunState", state).put("CompletedOn", second(end));
  }

  private void crawl(String crawler, String state, String end) {
    aws.pipelines.crawlers.put(crawler, Samples.JSON.createObjectNode().put("Name", crawler));
    aws.pipelines
        .crawls
        .computeIfAbsent(crawler, unused -> new CopyOnWriteArrayList<>())
        .add(
            Samples.JSON
                .createObjectNode()
                .put("CrawlId", crawler + end)
                .put("State", state)
                .put("ErrorMessage", state.equals("FAILED") ? Cloud.DENIED : null)
                .put("StartTime", second(end) - 60)
                .put("EndTime", second(end)));
  }

  private static GlueEvent crawlEvent(String crawler, String state, String time) {
    return GlueEvent.ofCrawler(ACCOUNT, REGION, at(time), crawler, state, "");
  }
}
