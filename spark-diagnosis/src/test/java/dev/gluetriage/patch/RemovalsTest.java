package dev.gluetriage.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gluetriage.script.Operation;
import java.util.Map;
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          REPARTITION | a = b.repartition(2, "day")                        | a = b
          REPARTITION | a = b.repartition("day"); a.count()                | a = b; a.count()
          REPARTITION | a = Repartition.apply(num_partitions=1, frame=b)   | a = b
          COALESCE    | a = Coalesce.apply(b.drop_fields(["x"]), 1)        | a = b.drop_fields(["x"])
          """)
  void aRepartitionOrGluesTransformGoes(Operation operation, String before, String after) {
    assertThat(new Patching(operation, Narrowing::patch).patched(READS + before + "\n" + WRITE))
        .hasValue(READS + after + "\n" + WRITE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fs.listFiles(out, False)", "s3.listObjectsV2(out)", "os.walk(out)"})
  void aRepartitionStaysIfItsFileIsPickedUp(String pickUp) {
    Patching removal = new Patching(Operation.REPARTITION, Narrowing::patch);
    String script = "import os\n" + READS + "a = a.repartition(1)\n" + WRITE;

    assertThat(removal.diff(script)).isPresent();
    assertThat(removal.diff(script + pickUp + "\n")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a = a.repartition('k').rdd.mapPartitions(list).toDF()",
        "a = a.repartition('k').withColumn('n', F.spark_partition_id())",
        "a = a.repartition('k'); a.foreachPartition(print)",
        "a = a.repartition('k'); publish(a)",
        "a = a.repartition(1); a.first()",
        "a = spark.sql('select * from t sort by k').repartition(1)",
        "a.repartition(1).createTempView('v'); a = spark.sql('select * from v limit 5')",
        "a = Repartition.apply(b\n    .drop_fields(['x']), 1)"
      })
  void aRepartitionThatCannotSimplyGoIsLeft(String lines) {
    assertThat(
            new Patching(Operation.REPARTITION, Narrowing::patch)
                .diff(READS + lines + "\n" + WRITE))
        .isEmpty();
  }

  @Test
  void aHelperIsPatchedOnlyIfThatSuitsEachCaller() {
    String helper = "def kept(frame):\n    return frame.cache()\n";
    String script = READS + "kit.kept(a).count()\nkit.kept(%s).count()\n";
    assertThat(CACHE.diff("import kit\n" + script.formatted("b"), Map.of("kit.py", helper)))
        .get()
        .asString()
        .startsWith("--- a/kit.py\n")
        .endsWith("+    return frame\n");
    assertThat(
            CACHE.diff(
                "import kit\n" + script.formatted("b.sample(0.5)"), Map.of("kit.py", helper)))
        .isEmpty();
  }

  @Test
  void aLoopInAModuleGetsItsCheckpointThere() {
    String helper = "def grow(a):\n    for n in range(9):\n        a = a.drop('x')\n    return a\n";
    assertThat(
            LoopCheckpointTest.LOOP.diff(
                "import kit\n" + READS + "kit.grow(a)\n", Map.of("kit.py", helper)))
        .get()
        .asString()
        .startsWith("--- a/kit.py\n")
        .contains("+            a = a.localCheckpoint()\n     return a");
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
    assertThat(COALESCE.diff(READS + "a = a.coalesce(1, shuffle=False)\n" + end)).isEmpty();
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
        "import uuid\na = a.select(F.udf(lambda x: str(uuid.uuid1()))('x')).cache()",
        "a = spark.read.format('snowflake').load().cache()",
        "a = a.cache()\na.count()\narchive('s3://lake/a')\na.count()",
        "a = a.cache()\na.write.mode('overwrite').parquet('s3://lake/a')"
      })
  void aCacheThatHoldsTheRowsStillIsLeft(String lines) {
    assertThat(CACHE.diff(READS + lines + "\n" + WRITE)).isEmpty();
  }
}
