package dev.gluetriage.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The AWS CLI's other shapes, each read or refused by name, and files with little in them. */
class AwsOutputTest {
  private static final String RUN = "jr_" + "ab".repeat(32);
  private static final String ERROR =
      "26/12/01 03:00:00 ERROR ProcessLauncher: java.io.IOException: No space left on device";
  private static final String NOTICE =
      """
      26/12/01 03:00:00 INFO Executor: Finished task 5.0 in stage 3.0 (TID 36)
      # java.lang.OutOfMemoryError: Java heap space
      # -XX:OnOutOfMemoryError="kill -9 %p"
      """;

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          YAML             @ events:¶- eventId: '1'¶  message: ERROR¶
          YAML             @ $ aws logs get-log-events¶events:¶- ingestionTime: 1¶  message: ERROR
          YAML             @ - events:¶  - eventId: '1'¶    message: ERROR¶
          YAML             @ events: []¶searchedLogStreams: []
          YAML             @ - - 1796094000000¶  - ERROR¶
          YAML             @ - 'one'¶- two¶- 'ERROR'¶- four
          YAML             @ queryLanguage: CWLI¶results:¶- - field: x¶    value: y
          --output text    @ JOBRUN→3→0→2026-12-01T03:00:00→ERROR
          --output text    @ CWLI→Complete¶STATISTICS→1.0→1.0
          joined by tabs   @ ERROR→ERROR
          joined by tabs   @ 2026-12-01 03:00:00.000→ERROR
          joined by tabs   @ Traceback (most recent call last):→  File "/tmp/a.py", line 1, in <module>→KeyError: 1
          a table          @ ---------¶|   GetJobRun   |¶+-------+
          a table          @ ---------¶|   GetQueryResults   |¶+-------+
          --query          @ [["orders", "FAILED", "ERROR"]]
          --query          @ [{"t": 1796094000000, "m": "ERROR"}]
          --query          @ [1796094000000, 1796094000001]
          --query          @ ["FAILED", "SUCCEEDED"]
          --query          @ null
          text above       @ // from the queue¶{"Messages": [{"Body": "x"}]}
          text above       @ $ aws logs filter-log-events¶[¶[1796094000000, "ERROR"]]
          text above       @ # task¶{"event": "ERROR", "logger": "airflow.task"}
          have no          @ {"results": [[{"field": "count()", "value": "7"}]], "status": "Complete"}
          no log events    @ {"results": [], "status": "Complete"}
          no log events    @ {"events": []}
          no log events    @ []
          no log events    @ timestamp,message¶
          """)
  void whatIsNotReadIsRefusedByName(String name, String text) {
    Cli.assertRefused(Cli.withInput(written(text), "diagnose", "-"), name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "events:¶  loaded 12¶ERROR",
        "results:¶- orders: 12¶ERROR",
        "- step one¶- step two¶- step three¶ERROR¶",
        "```¶{\"level\": \"INFO\"}¶ERROR",
        "[[1, 2], [3]]¶ERROR",
        "{\"results\": [1]}¶ERROR",
        "\"orders\" is next¶ERROR",
        "INFO→2026-12-01T02:59:00,000→12→Main→[main]→1→starting¶ERROR",
        "|id |name|¶|1  |a   |¶ERROR",
        "\"ERROR\"",
        "1796094000000→ERROR",
        "26/12/01 02:59:00 INFO A: a¶→26/12/01 02:59:01 INFO A: b¶→ERROR"
      })
  void whatOnlyResemblesThemIsRead(String text) {
    assertThat(diagnose(written(text)).at("/firstError/text").asText())
        .isEqualTo("java.io.IOException: No space left on device");
  }

  @Property(seed = "143", tries = 40)
  void theValuesOfAQueryMayComeInAnyOrder(@ForAll Random random) {
    List<Object> row = new ArrayList<>(List.of(1_796_094_007_000L, RUN, ERROR, "4".repeat(56)));
    Collections.shuffle(row, random);

    JsonNode found = diagnose(Samples.JSON.valueToTree(List.of(row)).toPrettyString());

    assertThat(found.get("kind").asText()).isEqualTo("disk.full");
    assertThat(found.get("runId").asText()).isEqualTo(RUN);
    assertThat(found.at("/firstError/time").asText()).isEqualTo("2026-12-01T03:00:07Z");
  }

  @ParameterizedTest
  @CsvSource({
    "Complete, 1, []",
    "Complete, 5000, matched 5000 events and returned 1",
    "Running, 1, had not finished"
  })
  void anInsightsQueryThatIsNotWholeSaysSo(String status, int matched, String gaps) {
    String json =
        "{\"results\": [[{\"field\": \"@message\", \"value\": \"%s\"}]], \"statistics\": {\"recordsMatched\": %d.0}, \"status\": \"%s\"}"
            .formatted(ERROR, matched, status);

    assertThat(diagnose(json).get("gaps").toString()).contains(gaps);
  }

  @Test
  void anEmptyExportBesideAnotherIsOnlyAGap() throws IOException {
    Path empty = Files.writeString(scratch.resolve("output.csv"), "timestamp,message\n");
    JsonNode found = Cli.withInput(ERROR, "diagnose", "--format", "json", empty, "-").json();

    assertThat(found.get("kind").asText()).isEqualTo("disk.full");
    assertThat(found.get("gaps").toString()).contains("output.csv: it holds no log events");
  }

  @ParameterizedTest
  @ValueSource(ints = {1_000, 9_000, 100_000})
  void blankLinesMayComeFirst(int blanks) throws IOException {
    String csv = " \r\n".repeat(blanks) + "timestamp,message\n1796094007000," + ERROR;
    Path wide = Files.writeString(scratch.resolve("wide.csv"), "\uFEFF" + csv, UTF_16LE);

    for (JsonNode found :
        List.of(diagnose(csv), Cli.run("diagnose", "--format", "json", wide).json())) {
      assertThat(found.at("/firstError/time").asText()).isEqualTo("2026-12-01T03:00:07Z");
    }
    Cli.assertRefused(Cli.withInput("\n".repeat(blanks), "diagnose", "-"), "it is empty");
  }

  @Test
  void inMergedStreamsAKillNoticeIsAnExecutorsOnlyIfTheDriverThenLosesOne() {
    String loss =
        " ERROR TaskSchedulerImpl: Lost executor 1 on 10.0.0.1: Command exited with code 137\n";

    assertThat(diagnose(NOTICE + "26/12/01 03:00:01" + loss).get("kind").asText())
        .isEqualTo("memory.executor");
    assertThat(diagnose("26/12/01 02:59:59" + loss + NOTICE).at("/firstError/process").asText())
        .isNotEqualTo("executor");
    assertThat(diagnose(NOTICE + "26/12/01 03:02:00" + loss).at("/firstError/process").asText())
        .isNotEqualTo("executor");
  }

  private static String written(String text) {
    return text.replace("¶", "\n").replace("→", "\t").replace("ERROR", ERROR);
  }

  private static JsonNode diagnose(String text) {
    return Cli.withInput(text, "diagnose", "--format", "json", "-").json();
  }
}
