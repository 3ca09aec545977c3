package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.Cli;
import java.io.IOException;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryTest extends LiveTest {
  @Test
  void failuresAreRankedByWhatTheyCost() throws IOException {
    serve("yarn-container-kill");
    aws.run.put("WorkerType", "G.1X").put("NumberOfWorkers", 10);
    aws.history.removeAll();
    addRun("too old", "FAILED", "KeyError: 1", 24 * 7 + 1);
    addRun("vague", "FAILED", "Command failed with exit code 1", 30).put("NumberOfWorkers", 50);
    aws.logs.add(
        HugeRun.GROUP,
        Cloud.id("vague"),
        Instant.now().minusSeconds(30 * 3_600 + 9).toEpochMilli(),
        "# " + FunctionTest.OOM);
    Stream.of("a", "b").forEach(name -> addRun(name, "FAILED", Cloud.DENIED, 5));
    addRun("fine", "SUCCEEDED", "", 3);
    addRun("stopped", "STOPPED", "", 2);

    JsonNode json = live("history", "--format", "json").json();

    assertThat(json.toString())
        .contains(
            "\"runs\":5,\"failures\":3,\"usd\":30.8",
            "\"failures\":3,\"dpuHours\":70,\"usd\":30.8,\"commonestKind\":\"access.iam\"");
    assertThat(json.get("kinds").findValuesAsText("kind"))
        .containsExactly("memory.driver", "access.iam");
    assertThat(aws.calls)
        .filteredOn(call -> call.action().equals("logs:FilterLogEvents"))
        .as("only the vague run's logs are read")
        .allMatch(call -> call.body().toString().contains(Cloud.id("vague")));
    assertThat(live("history", "--since", "12h").out())
        .startsWith("2 of 4 runs failed")
        .containsPattern("access.iam +2 +20.00 +\\$8.80");
    Cli.assertRefused(live("history", "--since", "lately"), "--since must be");
  }

  @Test
  void aStreamingJobsRestartIsNoFailure() throws IOException {
    serve("udf-exception");
    aws.history.removeAll();
    addRun("weekly", "EXPIRED", "", 1);
    assertThat(live("history", "--format", "json").json().get("failures").asInt()).isOne();

    aws.job.withObject("Command").put("Name", "gluestreaming");

    assertThat(live("history", "--format", "json").json().get("failures").asInt()).isZero();
  }

  @Test
  void aJobThatCannotBeReadIsNamedAndHidesNoOther() throws IOException {
    serve("udf-exception");
    addRun("a", "TIMEOUT", "", 1);
    aws.faults.put(
        "glue:GetJobs", call -> Reply.ok("{\"Jobs\":[{\"Name\":\"locked\"}," + aws.job + "]}"));
    aws.faults.put(
        "glue:GetJobRuns",
        call ->
            call.resource().endsWith("locked") ? Reply.awsError("AccessDeniedException") : null);
    assertThat(live("history", "--since", "2h").out())
        .contains(
            "timeout.job",
            "Not read: The runs of locked: glue:GetJobRuns failed: access was denied.");

    aws.faults.put("glue:GetJobRuns", call -> Reply.awsError("AccessDeniedException"));
    assertThat(live("history").status()).isEqualTo(1);
  }
}
