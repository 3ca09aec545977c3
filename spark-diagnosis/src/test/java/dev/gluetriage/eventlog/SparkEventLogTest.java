package dev.gluetriage.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.activity.Activity;
import dev.gluetriage.activity.PlanNode;
import dev.gluetriage.activity.StageInfo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SparkEventLogTest {
  private static final String RUN = "jr_" + "0a".repeat(32);
  private static final String LOG =
      """
      {"Event":"SparkListenerLogStart","Spark Version":"3.5.4"}
      {"Event":"SparkListenerStageSubmitted","Stage Info":{"Stage ID":3,"Number of Tasks":2,"Stage Name":"collect at /tmp/a.py:7","RDD Info":[{"Scope":"{\\"name\\":\\"Scan JDBCRelation((select 'pw'))\\"}","Barrier":false,"x":null}]}}
      {"Event":"SparkListenerTaskEnd","Stage ID":3,"Task End Reason":{"Reason":"Success"},"Task Info":{"Task ID":1,"Failed":true,"Index":-1},"Task Metrics":{"Input Metrics":{"Bytes Read":12.5e1}}}
      """;

  @Property(seed = "61", tries = 400)
  void aLogCutAnywhereGivesTheEventsBeforeTheCut(@ForAll Random random) throws IOException {
    int firstLine = LOG.indexOf('\n');
    String text = LOG.substring(0, firstLine + random.nextInt(LOG.length() - firstLine + 1));

    Activity activity = read(text);

    assertThat(activity.stages().size()).isEqualTo(text.contains("}]}}") ? 1 : 0);
    assertThat(activity.tasks().size()).isEqualTo(text.contains("1}}}") ? 1 : 0);
  }

  @Test
  void onlyAnOperatorsNameIsKept() throws IOException {
    assertThat(read(LOG).stages().get(3))
        .isEqualTo(
            new StageInfo(
                3, 2, Set.of("Scan JDBCRelation"), "collect", "a.py", 7, false, Set.of()));
  }

  @Test
  void aPlanOfAnyDepthIsRead() throws IOException {
    String plan = "{\"nodeName\":\"Union\",\"children\":[".repeat(20_000) + "]}".repeat(20_000);

    assertThat(
            read(LOG
                    + "{\"Event\":\"x.SparkListenerSQLExecutionStart\",\"sparkPlanInfo\":"
                    + plan
                    + "}")
                .plans()
                .runningOperators()
                .map(PlanNode::operator)
                .distinct())
        .containsExactly("Union", "");
  }

  @Test
  void theFinishedFileWinsOverItsPartialCopy() {
    assertThat(
            SparkEventLog.select(
                List.of("logs/" + RUN + ".inprogress", "logs/" + RUN, "logs/" + RUN + "_attempt_1"),
                RUN))
        .containsExactly("logs/" + RUN);
  }

  private static Activity read(String text) throws IOException {
    SparkEventLog log = new SparkEventLog();
    log.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    return log.finish(gap -> {}).activity();
  }
}
