package dev.gluetriage.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FlowTest {
  private static final String PYTHON =
      """
      import sys
      from awsglue.utils import getResolvedOptions
      from pyspark.sql import Window, functions as F
      from acme import joins
      args = getResolvedOptions(sys.argv, ["lake"])
      KEYS = ["shop", "day"]

      def load(name):
          return spark.read.parquet(f"{args['lake']}/{name}")

      sales = load("sales").join(F.broadcast(load("shops")), KEYS, how="left")
      by_buyer = Window.partitionBy("buyer").orderBy("ts")
      ranked = joins.with_rates(sales, load("rates")).withColumn("n", F.row_number().over(by_buyer))
      ranked.createOrReplaceTempView("ranked")
      totals = spark.sql('''
          SELECT r.region, sum(r.net) FROM ranked r
          FULL JOIN db.targets t ON r.region = t.area
          GROUP BY r.region''')
      totals.write.mode("append").parquet(args["lake"] + "/out")
      """;
  private static final String SCALA =
      """
      import org.apache.spark.sql.functions._
      object GlueApp {
        def main(args: Array[String]): Unit = {
          val calls = spark.read.parquet("s3://lake/calls")
          val plans = spark.table("db.plans")
          val priced = calls
            .join(plans, Seq("plan_id"), "left")
            .groupBy($"account")
            .count()
          priced.write.mode("overwrite").parquet("s3://lake/out")
        }
      }
      """;

  @Test
  void framesAreFollowedThroughFunctionsModulesViewsAndSql() {
    Flow flow =
        Flow.of(
                PYTHON,
                Map.of(
                    "acme/joins.py",
                    "def with_rates(rows, rates):\n    return rows.join(rates, rows.ccy == rates.code)\n"),
                Map.of("--lake", "s3://lake"))
            .orElseThrow();
    Step write = flow.all(Operation.WRITE).findFirst().orElseThrow();

    assertThat(write.target()).isEqualTo("s3://lake/out");
    assertThat(write.upstream(Operation.READ).map(Step::target))
        .containsExactlyInAnyOrder(
            "s3://lake/sales", "s3://lake/shops", "s3://lake/rates", "db.targets");
    assertThat(
            write
                .upstream(Operation.JOIN, Operation.WINDOW, Operation.GROUP)
                .map(FlowTest::described))
        .containsExactly(
            ":18 GROUP [region] null",
            ":17 JOIN [region, area] FULL",
            ":12 WINDOW [buyer] null",
            "acme/joins.py:2 JOIN [ccy, code] INNER",
            ":11 JOIN [shop, day] LEFT");
  }

  @Test
  void scalaIsFollowedToTheLineOfEachCallInAChain() {
    Step write =
        Flow.of(SCALA, Map.of(), Map.of())
            .orElseThrow()
            .all(Operation.WRITE)
            .findFirst()
            .orElseThrow();

    assertThat(write.upstream(Operation.JOIN, Operation.GROUP).map(FlowTest::described))
        .containsExactly(":8 GROUP [account] null", ":7 JOIN [plan_id] LEFT");
  }

  @Test
  void glueStudiosTransformsAreFollowed() {
    Flow flow =
        flow(
            """
            a = glueContext.create_dynamic_frame.from_catalog(database="db", table_name="orders")
            b = glueContext.create_dynamic_frame.from_catalog(database="db", table_name="shops")
            j = Join.apply(frame1=a, frame2=b, keys1=["shop"], keys2=["id"])
            m = ApplyMapping.apply(frame=j, mappings=[])
            glueContext.write_dynamic_frame.from_options(frame=m, connection_type="s3", connection_options={"path": "s3://lake/out"})
            """);

    assertThat(
            flow.all(Operation.WRITE)
                .flatMap(write -> write.upstream(Operation.JOIN))
                .map(FlowTest::described))
        .containsExactly(":3 JOIN [shop, id] INNER");
  }

  @Test
  void aVeryLongQueryIsRead() {
    String query = "/* " + "x".repeat(150_000) + " */ select * from a join b using (k)";
    assertThat(flow("spark.sql('" + query + "')").all(Operation.JOIN)).hasSize(1);
  }

  @Test
  void joiningTextsOrPathsIsNoJoin() {
    assertThat(
            flow("import os\np = os.path.join('a', 'b')\ns = ','.join(['a'])\n# df.join(other)\n")
                .all(Operation.JOIN))
        .isEmpty();
  }

  @Test
  void aScriptWithASyntaxErrorHasNoFlow() {
    assertThat(Flow.of("def f(:\n  pass\n", Map.of(), Map.of())).isEmpty();
  }

  @Test
  void endlessRecursionEnds() {
    assertThat(
            flow("def f(df):\n    return f(f(df.distinct()))\nf(spark.table('t')).count()\n")
                .all(Operation.ACTION))
        .hasSizeLessThan(2);
  }

  @Test
  void aWriteAfterTheFailureIsUnreachedUnlessALoopOrAHandlerMayLeadToIt() {
    String steps =
        "df.write.parquet('a')\n%1$sdf.count()\n%1$sdf.write.mode('append').parquet('b')\n";
    Flow straight = flow("df = spark.table('t')\n" + steps.formatted(""));
    Flow looping = flow("df = spark.table('t')\nfor day in days:\n  " + steps.formatted("  "));
    assertThat(Progress.upTo(3, straight).orElseThrow())
        .extracting(Step::target)
        .contains("a")
        .doesNotContain("b");
    assertThat(Progress.upTo(4, looping).orElseThrow()).extracting(Step::target).contains("a", "b");
  }

  @Test
  void anyDamagedScriptIsEitherRefusedOrFollowedToItsOwnLines() {
    Random random = new Random(15);
    int followed = 0;
    for (int round = 0; round < 600; round++) {
      StringBuilder text = new StringBuilder(round % 3 == 0 ? SCALA : PYTHON);
      int at = random.nextInt(text.length() - 20);
      text.replace(
          at,
          at + random.nextInt(20),
          List.of("", "é", "()", "x", " ", "[0]", "None", "*a", "\n").get(random.nextInt(9)));
      for (Flow flow : Flow.of(text.toString(), Map.of(), Map.of()).stream().toList()) {
        followed++;
        long lines = text.toString().lines().count();
        assertThat(flow.steps())
            .as(text.toString())
            .allMatch(step -> step.definition().line() >= 1 && step.definition().line() <= lines);
      }
    }
    assertThat(followed).isGreaterThan(100);
  }

  @Test
  void aFutureKeepsErrorsInUnlessItsResultIsRead() {
    String start =
        """
      from concurrent.futures import ThreadPoolExecutor
      def save(name): spark.table(name).write.csv("s3://lake/" + name)
      pool = ThreadPoolExecutor()
      """;
    assertThat(GuardedWrite.in(flow(start + "pool.submit(save, 'a')")))
        .singleElement()
        .matches(GuardedWrite::isInUnreadFuture);
    assertThat(GuardedWrite.in(flow(start + "pool.submit(save, 'a').result()"))).isEmpty();
    assertThat(GuardedWrite.in(flow(start + "pool.map(save, ['a'])")))
        .singleElement()
        .matches(GuardedWrite::isInUnreadFuture);
    assertThat(GuardedWrite.in(flow(start + "list(pool.map(save, ['a']))"))).isEmpty();
  }

  private static Flow flow(String script) {
    return Flow.of(script, Map.of(), Map.of()).orElseThrow();
  }

  private static String described(Step step) {
    return "%s:%d %s %s %s"
        .formatted(
            step.definition().file().module(),
            step.definition().line(),
            step.operation(),
            step.keys(),
            step.joinType());
  }
}
