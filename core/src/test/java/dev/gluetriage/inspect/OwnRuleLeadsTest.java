package dev.gluetriage.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gluetriage.Run;
import dev.gluetriage.cause.Culprit;
import dev.gluetriage.evidence.CatalogTable;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.Listing;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user's rule can have inspected, and blame. */
class OwnRuleLeadsTest {
  private static final String RULE =
      "{id: feed, kind: data.rejected, summary: No feed., match: 'no feed at (?P<%s>\\S+)', %s}";
  private static final String SCRIPT =
      """
      orders = spark.read.parquet('s3://lake/orders')
      typed = orders.withColumn('n', col('n').cast('int'))
      both = typed.join(orders, 'id')
      both.write.parquet('s3://lake/out')
      """;

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({
    "input, path, s3://lake/in/day=2026-11-30, The newest is day=2026-11-29",
    "table, table, sales.ordrs, The nearest name is orders",
    "network-path, host, 10.0.0.7, cannot reach the private address 10.0.0.7"
  })
  void aRuleHasWhatItCapturesInspected(String inspects, String group, String value, String text)
      throws IOException {
    String error = "FeedError: no feed at " + value;

    assertThat(seen(error, RULE.formatted(group, "inspects: " + inspects))).contains(text);
    assertThat(seen(error, RULE.formatted(group, ""))).isEmpty();
  }

  @Test
  void aServersTableIsNotSoughtInTheDataCatalog() throws IOException {
    String error = "org.postgresql.util.PSQLException: ERROR: no feed at sales.ordrs";

    assertThat(seen(error, RULE.formatted("table", "inspects: table"))).isEmpty();
  }

  @Test
  void aChangedRuleKeepsItsInspectionUnlessItSaysOtherwise() throws IOException {
    String error = "AnalysisException: Path does not exist: s3://lake/in/day=2026-11-30";

    assertThat(seen(error, "{id: path-not-found, summary: Gone.}")).contains("The newest is");
    assertThat(seen(error, "{id: path-not-found, inspects: nothing}")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"blames: read, 1", "blames: cast, 2", "blames: join, 3", "blames: nothing,", "'',"})
  void aRuleBlamesAStepBeforeTheFailingLine(String field, Integer line) throws IOException {
    Run run =
        new Run(Run.MUTE)
            .script(SCRIPT, false)
            .driver(Run.traceback(4, "FeedError: no feed at noon"));
    run.settings = settings(RULE.formatted("time", field));
    Culprit culprit = run.alert().finding().culprit();

    assertThat(culprit == null ? null : culprit.line()).isEqualTo(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      inspects: s3             | :1: inspects must be one of nothing, input, table, column, types,
      inspects: [input, table] | :1: inspects must be a single value
      blames: write            | :1: blames must be one of nothing, read, cast, join, password, growth, udf
      role: timeout            | :1: role is not a known key
      """)
  void aWrongValueIsRefused(String field, String complaint) {
    assertThatThrownBy(() -> settings(RULE.formatted("path", field)))
        .hasMessageContaining(complaint);
  }

  private String seen(String error, String rule) throws IOException {
    Listing listing = new Listing();
    listing.add("in/day=2026-11-29/a", 100, Instant.EPOCH);
    listing.cover("in/", Listing.Coverage.WHOLE);
    CatalogTable orders = new CatalogTable("orders", List.of(), null, null, null);
    Run run = new Run(error);
    run.settings = settings(rule);
    run.parts.put(Listings.class, new Listings(Map.of("lake", listing), Map.of()));
    run.parts.put(
        CatalogTables.class, new CatalogTables(Map.of("sales", List.of(orders)), Map.of(), null));
    run.parts.put(
        Network.class, new Network(List.of(), List.of(), null, null, null, null, null, null));
    return String.join(" ", run.alert().observations().stream().map(Observation::text).toList());
  }

  private Settings settings(String rule) throws IOException {
    return Settings.read(Files.writeString(scratch.resolve("s.yaml"), "rules: [" + rule + "]"));
  }
}
