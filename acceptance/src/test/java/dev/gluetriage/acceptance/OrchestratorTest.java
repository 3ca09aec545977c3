package dev.gluetriage.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.evidence.GlueEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Routes that say how their jobs are started, and which arguments are their input. */
class OrchestratorTest extends CloudTest {
  private static final String INTERNAL = "Internal service error: please try again";
  private static final String AIRFLOW =
      """
      pagerDutySecret: pd
      routes:
        - jobs: orders
          startedBy: airflow
          runLink: https://airflow.example.com/dags/{dag_id}/grid?dag_run_id={--run_id}
          pageAfter: 3
      """;

  @Test
  void theAlertCountsTheFailuresAndLinksToAirflow() throws Exception {
    configure(AIRFLOW);
    for (int run = 1; run <= 4; run++) {
      cloud.play(
          with(
              failure("orders", "f" + run, INTERNAL, 300L * run),
              "--dag_id",
              "a b/c",
              "--run_id",
              "x+" + run));
      assertThat(cloud.paging.open).hasSize(run < 3 ? 0 : 1);
    }

    assertThat(message(0))
        .contains(
            "This is failure 1 of 3. Airflow starts this job, so start any rerun there.",
            "Airflow: https://airflow.example.com/dags/a%20b%2Fc/grid?dag_run_id=x%2B1");
    assertThat(message(2)).contains("failure 3 of 3");
    assertThat(message(3)).contains("failure 4 in a row");
    assertThat(aws.slack.get(0).toString()).contains("Open it in Airflow");
  }

  @Test
  void failuresThatHavePagedDoNotHurryAnotherTablesPage() throws Exception {
    configure(AIRFLOW);
    for (int run = 0; run < 3; run++) {
      cloud.play(with(failure("orders", "f" + run, INTERNAL, 60L * run), "--table", "a"));
    }
    cloud.play(with(failure("orders", "other", Cloud.DENIED, 7_200), "--table", "b"));

    assertThat(cloud.paging.triggers()).hasSize(1);
  }

  @Test
  void onlyAJobThatGlueStartsGetsAStartCommand() throws Exception {
    configure("startedBy: step-functions\nroutes: [{jobs: stock, startedBy: glue}]");
    aws.tags.put("glue-triage:rerun-safe", "true");

    cloud.play(failure("orders", "a", INTERNAL, 0), failure("stock", "b", INTERNAL, 0));

    assertThat(message(0))
        .contains("Step Functions starts this job")
        .doesNotContain("start-job-run", "This is failure");
    assertThat(message(1)).contains("start-job-run").doesNotContain("Step Functions");
  }

  @Test
  void aLinkThatLacksAnArgumentOrNeedsASecretIsLeftOut() throws Exception {
    configure("startedBy: airflow\nrunLink: https://airflow.example.com/{api_token}");

    cloud.play(
        failure("orders", "a", INTERNAL, 0),
        with(failure("stock", "b", INTERNAL, 0), "--api_token", "Plum7river1"));

    assertThat(aws.sns).hasSize(2).asString().doesNotContain("airflow.example.com", "Plum7river1");
  }

  @Test
  void onlyTheArgumentsThatARouteNamesAreTheInput() throws Exception {
    configure(
        "pagerDutySecret: pd\nroutes: [{tags: {team: a}, inputArguments: [--table, run_name]}]");
    aws.tags.put("team", "a");
    cloud.play(
        with(failure("orders", "a", Cloud.DENIED, 0), "--run_name", "north", "--nonce", "k1"));

    cloud.play(with(success("orders", "b", 3_600), "--run_name", "south", "--nonce", "k1"));
    cloud.play(with(success("orders", "c", 3_700), "--run_name", "north", "--table", "x"));
    assertThat(cloud.paging.open).hasSize(1);

    cloud.play(with(success("orders", "d", 7_200), "--run_name", "north", "--nonce", "k2"));
    assertThat(cloud.paging.open).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"[--tabel], 1", "none, 0"})
  void aMisspeltInputArgumentEndsNoOtherTablesPage(String names, int open) throws Exception {
    configure("pagerDutySecret: pd\ninputArguments: " + names);
    cloud.play(with(failure("orders", "a", Cloud.DENIED, 0), "--table", "orders"));
    cloud.play(with(success("orders", "b", 3_600), "--table", "stores"));

    assertThat(cloud.paging.open).hasSize(open);
  }

  @ParameterizedTest
  @CsvSource({"60, 0", "7200, 1"})
  void failuresOfEverNewSubjectsPageOnceNoRetryCanBeComing(long apart, int open) throws Exception {
    configure(AIRFLOW);
    for (int run = 0; run < 3; run++) {
      cloud.play(
          with(
              failure("orders", "f" + run, INTERNAL, apart * run),
              "--file",
              "in/" + (char) ('a' + run)));
    }

    assertThat(cloud.paging.open).hasSize(open);
    assertThat(message(2)).contains(open == 1 ? "failure 3 of 3" : "failure 1 of 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "inputArguments: | is empty",
        "startedBy: cron | must be one of airflow, step-functions, glue",
        "runLink: https://a.example.com/{x} | needs startedBy",
        "{startedBy: airflow, runLink: \"https://{host}/x\"} | must be an address",
        "inputArguments: --a, --b | a list such as [--table, --day]"
      })
  void aMistakeIsNamed(String yaml, String message) {
    assertThatThrownBy(() -> configure(yaml)).hasMessageContaining(message);
  }

  private String message(int index) {
    return aws.sns.get(index).get("Message").asText().replaceAll("\\s+", " ");
  }

  private GlueEvent with(GlueEvent run, String... arguments) {
    ObjectNode json = cloud.runs.get(run.runId()).putObject("Arguments");
    for (int at = 0; at < arguments.length; at += 2) {
      json.put(arguments[at], arguments[at + 1]);
    }
    return run;
  }
}
