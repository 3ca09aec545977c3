package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The right answer for each sample. {@link WordingTest} holds the words. */
class SamplesTest {
  private static final String ANSWERS =
      """
      bad-column-after-recovered-oom     | code.query          | confirmed | driver   | UNRESOLVED_COLUMN           | 14
      corrupt-parquet-file               | data.malformed      | confirmed | executor | is not a Parquet file       | 10
      disk-full-in-shuffle               | disk.full           | confirmed | executor | No space left on device     | 14
      disk-full-in-spill                 | disk.full           | confirmed | executor | while calling spill()       | 27
      driver-oom-from-collect            | memory.driver       | confirmed | driver   | OutOfMemoryError            | 11
      driver-oom-from-small-files        | memory.driver       | confirmed | driver   | OutOfMemoryError            | 7
      executor-oom-behind-fetch-failed   | memory.executor     | confirmed | executor | OutOfMemoryError            | 14
      executor-oom-behind-job-run-failed | memory.executor     | confirmed | executor | OutOfMemoryError            | 14
      healthy-run                        | null                | none      |          |                             |
      slower-from-hot-key                | null                | none      |          |                             |
      invalid-role                       | access.role         | confirmed | null     | assume role permissions     |
      column-retyped-by-crawler          | data.schema         | confirmed | driver   | cannot be converted         | 12
      data-quality-rules-failed          | data.quality        | confirmed | driver   | failing DQ rules            | 24
      table-under-another-name           | missing.table       | confirmed | driver   | Entity Not Found            | 10
      subnet-without-nat                 | network.unreachable | confirmed | driver   | Connect timeout on endpoint | 7
      crawler-denied                     | access.iam          | likely    | null     | glue:BatchCreatePartition   |
      missed-deadline                    | run.missing         | confirmed |          |                             |
      stuck-run                          | run.stuck           | confirmed |          |                             |
      workflow-step-failed               | dependency.python   | confirmed | driver   | openpyxl                    | 3
      late-upstream                      | missing.path        | confirmed | driver   | day=2026-11-18              | 10
      oversized-partition                | disk.full           | confirmed | executor | No space left on device     | 12
      metadata-fetch-failed              | executor.lost       | confirmed | driver   | Missing an output location  | 33
      missing-path-after-caught-error    | missing.path        | confirmed | driver   | finance/fx_rates            | 18
      python-shell-oom                   | memory.python-shell | confirmed | driver   | _ArrayMemoryError: Unable   | 19
      python-worker-oom                  | memory.container    | confirmed | executor | MemoryError                 | 9
      script-edited-since-success        | code.query          | confirmed | driver   | UNRESOLVED_COLUMN           | 12
      timeout                            | timeout.job         | confirmed |          |                             |
      timeout-behind-broadcast           | timeout.job         | confirmed | driver   | Failed to allocate a page   | 14
      skewed-join-on-glue-6              | memory.executor     | confirmed | executor | OutOfMemoryError            | 11
      success-with-failed-write          | null                | none      |          |                             |
      success-with-no-rows               | null                | none      |          |                             |
      success-near-its-limits            | null                | none      |          |                             |
      udf-exception                      | code.exception      | likely    | executor | ValueError: time data       | 11
      yarn-container-kill                | memory.container    | confirmed | driver   | Container killed by YARN    | 41
      """;

  @ParameterizedTest
  @MethodSource("dev.gluetriage.cli.Samples#names")
  void isDiagnosed(String sample) throws IOException {
    String[] answer =
        ANSWERS
            .lines()
            .filter(line -> line.startsWith(sample + " "))
            .findFirst()
            .orElseThrow()
            .split(" *\\| *", -1);

    JsonNode json = Samples.diagnosis(Samples.path(sample));

    assertThat(
            Stream.of("/kind", "/confidence", "/firstError/process", "/script/line")
                .map(field -> json.at(field).asText()))
        .containsExactly(answer[1], answer[2], answer[3], answer[5]);
    assertThat(json.at("/firstError/text").asText()).contains(answer[4]);
    assertThat(json.at("/firstError/text").asText().lines()).hasSizeLessThanOrEqualTo(5);
    assertThat(Files.readString(Samples.path("README.md"))).contains("`" + sample + "`");
  }
}
