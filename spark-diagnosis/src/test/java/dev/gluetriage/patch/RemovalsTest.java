package dev.gluetriage.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.Operation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemovalsTest {
  static final Patching HINT =
      new Patching(Operation.BROADCAST, (hint, flow) -> Removals.broadcastHint(hint));
  static final Patching COALESCE = new Patching(Operation.COALESCE, Narrowing::patch);
  static final Patching CACHE = new Patching(Operation.CACHE, Removals::cache);
  private static final String READS =
      """
      a = spark.read.parquet("s3://lake/a")
      b = spark.read.parquet("s3://lake/b")
      """;
  private static final String WRITE = "a.write.parquet(\"s3://lake/out\")\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a = a.join(F.broadcast(b), "id") | a = a.join(b.hint("merge"), "id")
          a = a.join(F.broadcast(b if x else a), "id") | a = a.join((b if x else a).hint("merge"), "id")
          a = a.join(b.hint("broadcast"), "id") | a = a.join(b.hint("merge"), "id")
          a = spark.sql("SELECT /*+ BROADCAST(y) */ * FROM x JOIN y USING (id)") | a = spark.sql("SELECT /*+ MERGE(y) */ * FROM x JOIN y USING (id)")
          """)
  void aHintToBroadcastBecomesOneToShuffle(String before, String after) {
    assertThat(HINT.patched(READS + before + "\n")).hasValue(READS + after + "\n");
  }

  @Test
  void aHintWithANamedArgumentIsLeft() {
    assertThat(HINT.diff(READS + "a = a.join(F.broadcast(df=b), \"id\")\n")).isEmpty();
  }

  @Test
  void aCoalesceGoesWithItsLine() {
    assertThat(COALESCE.patched(READS + "a = (\n  a\n  .coalesce(1)\n  .drop('x')\n)\n" + WRITE))
        .hasValue(READS + "a = (\n  a\n  .drop('x')\n)\n" + WRITE);
  }

  @Test
  void aCoalesceBecomesARepartitionIfTheFileIsPickedUp() {
    String end = WRITE + "print(glob.glob(\"out/part-*\"))\n";
    assertThat(COALESCE.patched(READS + "a = a.coalesce(1)\n" + end))
        .hasValue(READS + "a = a.repartition(1)\n" + end);
    assertThat(COALESCE.diff(READS + "a = a.orderBy('id').coalesce(1)\n" + end)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".sortWithinPartitions('id')",
        ".withColumn('n', F.monotonically_increasing_id())",
        ".limit(5)",
        ".dropDuplicates(['id'])"
      })
  void aCoalesceThatTheRowsDependOnIsLeft(String after) {
    assertThat(COALESCE.diff(READS + "a = a.coalesce(1)" + after + "\n" + WRITE)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.cache()\n", "a = a.persist()\n"})
  void aStatementThatOnlyCachesGoes(String statement) {
    assertThat(CACHE.patched(READS + statement + WRITE)).hasValue(READS + WRITE);
  }

  @Test
  void aBlockIsNotLeftEmpty() {
    assertThat(CACHE.patched(READS + "if x:\n    a = a.cache()\n" + WRITE))
        .hasValue(READS + "if x:\n    a = a\n" + WRITE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a = a.sample(0.5).cache()",
        "a = a.withColumn('id', F.expr('uuid()')).cache()",
        "a = a.dropDuplicates(['id']).cache()",
        "a = a.groupBy('id').agg(F.first('x')).cache()",
        "import requests\na = a.select(F.udf(lambda x: requests.post(x))('x')).cache()",
        "a = spark.read.format('snowflake').load().cache()",
        "a = a.cache()\na.count()\narchive('s3://lake/a')\na.count()",
        "a = a.cache()\na.write.mode('overwrite').parquet('s3://lake/a')"
      })
  void aCacheThatHoldsTheRowsStillIsLeft(String lines) {
    assertThat(CACHE.diff(READS + lines + "\n" + WRITE)).isEmpty();
  }
}
