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
  static final Path RUNS = Samples.REPOSITORY.resolve("cli/src/test/resources/recorded");

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claims-audit-summary             | cache
          contract-clause-scan             | undersized
          loan-balance-forecast            | large-plan
          order-margin-ledger              | join-explosion
          payroll-bank-export              | few-partitions
          product-copy-lookup              | collect
          recipe-allergen-tags             | udf
          seller-duplicate-listings        | skew
          ticket-customer-view             | broadcast
          toll-passage-import              | unsplittable-input
          trade-tape-archive               | shuffle-volume
          skewed-join-on-glue-6            | skew
          executor-oom-behind-fetch-failed | skew
          driver-oom-from-small-files      | small-files
          python-worker-oom                | python-memory
          timeout-behind-broadcast         | broadcast
          disk-full-in-shuffle             | shuffle-volume
          """)
  void isExplained(String name, String cause) throws IOException {
    Path recording = Files.exists(Samples.path(name)) ? Samples.path(name) : RUNS.resolve(name);

    assertThat(Samples.diagnosis(recording).get("cause").asText()).isEqualTo(cause);

    for (String part : List.of("event.json", "job-run.json", "job.json", "logs")) {
      Files.createSymbolicLink(scratch.resolve(part), recording.resolve(part));
    }
    assertThat(Cli.run("replay", "--format", "json", scratch).json().get("cause").asText())
        .as("from the logs alone")
        .isEqualTo(cause);
  }

  @ParameterizedTest
  @CsvSource({"recipe-allergen-tags, udf, 29", "tariff-band-stack, large-plan, 24"})
  void aTimeOutIsBlamedOnItsLineAndNotOnWhatTheStopKilled(String name, String cause, int line) {
    JsonNode diagnosis = Samples.diagnosis(RUNS.resolve(name));

    assertThat(diagnosis.get("cause").asText()).isEqualTo(cause);
    assertThat(diagnosis.at("/culprit/line").asInt()).isEqualTo(line);
    assertThat(diagnosis.get("firstError").isNull()).isTrue();
  }

  /** Of this job's rows, 90% have one destination. */
  @Test
  void aValueHoldsNoMoreThanItsPartition() {
    Path run = RUNS.resolveSibling("styles/parcel-customs-publish");

    assertThat(Samples.diagnosis(run).get("summary").asText())
        .contains("value has about 90%", "one task got 92%");
  }

  @Test
  void withQuotingOffTheFileIsNotNamed() throws IOException {
    Path settings = Files.writeString(scratch.resolve("glue-triage.yaml"), "quoteLogs: false");
    Path run = RUNS.resolve("toll-passage-import");

    assertThat(Cli.run("replay", "--format", "json", "--config", settings, run).out())
        .contains("all of one file")
        .doesNotContain("passages.csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"healthy-run", "bad-column-after-recovered-oom"})
  void aRunThatRanOutOfNothingHasNoCause(String name) {
    assertThat(Samples.diagnosis(Samples.path(name)).get("cause").isNull()).isTrue();
  }
}
