package dev.gluetriage.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.StageInfo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningPlansTest {
  /** A query whose code 1 scans an RDD, and whose code 2 joins. */
  private static final String QUERY =
      """
      {"Event":"SparkListenerSQLExecutionStart","executionId":4,"sparkPlanInfo":{"nodeName":"WholeStageCodegen (2)","children":[{"nodeName":"SortMergeJoin","children":[{"nodeName":"InputAdapter","children":[{"nodeName":"Exchange","children":[{"nodeName":"WholeStageCodegen (1)","children":[{"nodeName":"Scan ExistingRDD"}]}]}]}]}]}}
      """;

  private static final String STAGE =
      """
      {"Event":"SparkListenerStageSubmitted","Properties":{"spark.sql.execution.id":"%s"},"Stage Info":{"Stage ID":3,"RDD Info":[{"RDD ID":5,"Scope":"{\\"name\\":\\"WholeStageCodegen (%d)\\"}"},{"RDD ID":6,"Name":"%s"}]}}
      """;

  @ParameterizedTest
  @CsvSource({
    "4,  2, MapPartitionsRDD, true",
    "'', 2, MapPartitionsRDD, false",
    "4,  1, MapPartitionsRDD, false",
    "4,  7, MapPartitionsRDD, false",
    "4,  2, SQLExecutionRDD,  false"
  })
  void aStageIsPlannedOnlyIfItsOwnQueryHoldsAllItsWork(
      String query, int code, String above, boolean planned) throws IOException {
    StageInfo stage = read(QUERY + STAGE.formatted(query, code, above)).stages().get(3);

    assertThat(stage.is(StageInfo.Trait.PLANNED)).isEqualTo(planned);
    assertThat(stage.operators().contains("SortMergeJoin")).isEqualTo(planned);
  }

  /** The outcomes are those of the stage's attempts. Before Spark 3.4 the end has no message. */
  @ParameterizedTest
  @CsvSource({
    "failed, , true",
    "failed ok, , false",
    "ok, , false",
    "failed, '', false",
    "ok, Boom, true"
  })
  void aQueryFailedIfItsEndOrElseItsLastStageSaysSo(String outcomes, String message, boolean failed)
      throws IOException {
    StringBuilder log = new StringBuilder(QUERY + STAGE.formatted("4", 2, ""));
    for (String outcome : outcomes.split(" ", -1)) {
      log.append("{\"Event\":\"SparkListenerStageCompleted\",\"Stage Info\":{\"Stage ID\":3")
          .append(outcome.equals("ok") ? "}}\n" : ",\"Failure Reason\":\"lost\"}}\n");
    }
    log.append("{\"Event\":\"SparkListenerSQLExecutionEnd\",\"executionId\":4")
        .append(message == null ? "}" : ",\"errorMessage\":\"" + message + "\"}");

    assertThat(read(log.toString()).plans().running() != null).isEqualTo(failed);
  }

  private static Activity read(String text) throws IOException {
    SparkEventLog log = new SparkEventLog();
    log.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    return log.finish(gap -> {}).activity();
  }
}
