package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each cause, on runs recorded from real Spark, with and without the event log and the script. */
class CausesTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claims-audit-summary             | cache              | 348 MB of cached data          | Do not cache this DataFrame at line 7
          contract-clause-scan             | undersized         | 24 even tasks of about 15 MB   | 256 rows at a time
          loan-balance-forecast            | large-plan         | every round, at line 11        | checkpoint
          order-margin-ledger              | join-explosion     | 75 times as many               | on both sides
          payroll-bank-export              | few-partitions     | coalesce() puts all 195 MB     | to G.2X workers
          product-copy-lookup              | collect            | collectAsMap() pulls           | Keep the rows off
          seller-duplicate-listings        | skew               | still running after 44 s       | Count rows by seller_id
          ticket-customer-view             | broadcast          | 85 MB so far                   | Turn automatic broadcasts off
          toll-passage-import              | unsplittable-input | all of passages.csv.gz         | Split the file
          trade-tape-archive               | shuffle-volume     | 24 even tasks                  | shuffle files to S3
          skewed-join-on-glue-6            | skew               | 70% of the data                | Salt the join at line 10
          executor-oom-behind-fetch-failed | skew               | 58 times the median, and failed on 4 executors | to R.2X workers
          driver-oom-from-small-files      | small-files        | too many files                 | Read fewer files
          python-worker-oom                | python-memory      | Python code in a task          | Hold less
          timeout-behind-broadcast         | broadcast          | kept trying                    | Replace the broadcast hint at line 11
          disk-full-in-shuffle             | shuffle-volume     | 24 even tasks                  | shuffle files to S3
          """)
  void isExplained(String name, String cause, String figures, String fix) throws IOException {
    Path recording =
        Files.exists(Samples.path(name))
            ? Samples.path(name)
            : Samples.REPOSITORY.resolve("cli/src/test/resources/recorded").resolve(name);
    JsonNode json = Cli.run("replay", "--format", "json", recording).json();
    assertThat(json.get("cause").asText()).isEqualTo(cause);
    assertThat(json.get("summary").asText()).contains(figures);
    assertThat(json.at("/fixes/0/title").asText()).contains(fix);

    for (String part : List.of("event.json", "job-run.json", "job.json", "logs")) {
      Files.createSymbolicLink(scratch.resolve(part), recording.resolve(part));
    }
    assertThat(Cli.run("replay", "--format", "json", scratch).json().get("cause").asText())
        .as("from the logs alone")
        .isEqualTo(cause);
  }

  @Test
  void withQuotingOffTheFileIsNotNamed() throws IOException {
    Path settings = Files.writeString(scratch.resolve("glue-triage.yaml"), "quoteLogs: false");
    Path run = Samples.REPOSITORY.resolve("cli/src/test/resources/recorded/toll-passage-import");

    assertThat(Cli.run("replay", "--format", "json", "--config", settings, run).out())
        .contains("all of one file")
        .doesNotContain("passages.csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"healthy-run", "bad-column-after-recovered-oom"})
  void aRunThatRanOutOfNothingHasNoCause(String name) {
    assertThat(
            Cli.run("replay", "--format", "json", Samples.path(name)).json().get("cause").isNull())
        .isTrue();
  }
}
